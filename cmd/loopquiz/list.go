package main

import (
	"slices"

	"github.com/spf13/cobra"

	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
	"loopquiz/reports/terminal"
)

func newListCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "list",
		Short: a.T("List the exercises, in teaching order"),
		Example: `  loopquiz list
  loopquiz list --topic promises,async-await --level 1
  loopquiz list --track frontend --search finally
  loopquiz list --model node8 --json`,
		Args: cobra.NoArgs,
	}
	var aim, search string
	filter := addFilterFlags(a, cmd)
	cmd.Flags().Lookup("model").Usage = a.T("only exercises that suit this runtime")
	cmd.Flags().StringVar(&aim, "misconception", "", a.T("only exercises that catch the misconception with this `ID`"))
	cmd.Flags().StringVar(&search, "search", "", a.T("only exercises with every word of this `TEXT` in their id, prose or code"))
	_ = cmd.RegisterFlagCompletionFunc("misconception", cobra.FixedCompletions(misconceptionIDs(), cobra.ShellCompDirectiveNoFileComp))

	cmd.RunE = func(*cobra.Command, []string) error {
		selection, err := filter.selection()
		if err != nil {
			return err
		}
		taught, err := aimAt(aim)
		if err != nil {
			return err
		}
		bank, err := a.bank()
		if err != nil {
			return err
		}
		items, err := selection.Matching(bank)
		if err != nil {
			return err
		}
		return a.list(bank, slices.DeleteFunc(items, func(item exercises.Item) bool {
			e := item.Exercise
			return taught != nil && !slices.Contains(e.Teaches, taught[0]) && !slices.Contains(e.Mends, taught[0]) || !e.Mentions(search)
		}))
	}
	return cmd
}

func (a *app) list(bank *exercises.Bank, items []exercises.Item) error {
	if len(items) == 0 {
		a.stderr.Line(a.T("No exercise matches."))
		return nil
	}
	if a.json {
		return emitEach(a, items, func(item exercises.Item) exerciseRecord { return describeExercise(item.Exercise, a.Lang) })
	}
	var chapters []terminal.Chapter
	for i, item := range items {
		if i == 0 || items[i-1].Exercise.Topic != item.Exercise.Topic {
			topic, err := bank.Topic(item.Exercise.Topic, a.Lang)
			if err != nil {
				return err
			}
			chapters = append(chapters, terminal.Chapter{Topic: topic})
		}
		last := &chapters[len(chapters)-1]
		last.Exercises = append(last.Exercises, item.Exercise)
	}
	a.out.Contents(chapters)
	return nil
}

type exerciseRecord struct {
	ID      string             `json:"id"`
	Topic   string             `json:"topic"`
	Level   int                `json:"level"`
	Models  []string           `json:"models"`
	Ask     exercises.Ask      `json:"ask"`
	Teaches []misconception.ID `json:"teaches"`
	Title   string             `json:"title"`
}

func describeExercise(e *exercises.Exercise, lang i18n.Lang) exerciseRecord {
	teaches := append([]misconception.ID{}, e.Teaches...) // never null
	return exerciseRecord{e.ID, e.Topic, e.Level, model.IDs(e.Models), e.Ask, teaches, e.Text(lang).Title}
}
