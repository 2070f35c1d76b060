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
		chapters, err := a.chapters(selection, func(e *exercises.Exercise) bool {
			return (taught == nil || slices.Contains(e.Teaches, taught[0]) || slices.Contains(e.Mends, taught[0])) && e.Mentions(search)
		})
		if err != nil {
			return err
		}
		return a.list(chapters)
	}
	return cmd
}

// chapters groups the selected exercises that are wanted by topic.
func (a *app) chapters(selection exercises.Selection, wanted func(*exercises.Exercise) bool) ([]terminal.Chapter, error) {
	bank, err := a.bank()
	if err != nil {
		return nil, err
	}
	questions, err := selection.Matching(bank)
	if err != nil {
		return nil, err
	}
	var chapters []terminal.Chapter
	for _, q := range questions {
		if !wanted(q.Exercise) {
			continue
		}
		if len(chapters) == 0 || chapters[len(chapters)-1].Topic.ID != q.Exercise.Topic {
			topic, err := bank.Topic(q.Exercise.Topic, a.Lang)
			if err != nil {
				return nil, err
			}
			chapters = append(chapters, terminal.Chapter{Topic: topic})
		}
		last := &chapters[len(chapters)-1]
		last.Exercises = append(last.Exercises, q.Exercise)
	}
	return chapters, nil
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

func (a *app) list(chapters []terminal.Chapter) error {
	switch {
	case len(chapters) == 0:
		a.stderr.Line(a.T("No exercise matches."))
	case !a.json:
		a.out.Contents(chapters)
		return nil
	}
	for _, chapter := range chapters {
		for _, e := range chapter.Exercises {
			if err := emit(a, describeExercise(e, a.Lang)); err != nil {
				return err
			}
		}
	}
	return nil
}
