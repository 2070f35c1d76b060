package main

import (
	"cmp"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/cmd/loopquiz/internal/quiz"
	"loopquiz/exercises"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
)

func newMistakesCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "mistakes",
		Short:   a.T("Show your mistake book: each question that you last answered wrongly"),
		Long:    a.T("Shows the program, your answer and the belief behind it. A question leaves the book once you get it right."),
		Example: "  loopquiz mistakes\n  loopquiz mistakes --practise\n  loopquiz mistakes --out mistakes.html",
		Args:    cobra.NoArgs,
	}
	practise := cmd.Flags().Bool("practise", false, a.T("ask them again"))
	out := cmd.Flags().StringP("out", "o", "", a.T("write them to an .html or .md `FILE`, to print"))
	session := addSessionFlags(a, cmd)
	cmd.Flags().SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		if name == "practice" {
			return "practise"
		}
		return pflag.NormalizedName(name)
	})

	cmd.RunE = a.withStudy(func(study *study, _ []string) error {
		book, err := study.Book()
		switch {
		case *practise && *out != "":
			return i18n.Errorf("--practise asks the questions, so it cannot go with --out")
		case cmp.Or(study.unread, err) != nil:
			return cmp.Or(study.unread, err)
		case len(book) == 0:
			if !a.json {
				a.out.Markdown(a.T("Your mistake book is empty. `%s` goes on with the course.", study.Command))
			}
			return nil
		case *practise:
			return session.run(study, study.Review(cardsOf(book, study.cards), newSeed()))
		case *out != "":
			return a.saveNotes(*out, a.T("Mistake book"), study.BookMarkdown(book))
		case a.json:
			return emitEach(a, book, newMistakeRecord)
		}
		a.out.Markdown(study.BookMarkdown(book))
		a.out.Line()
		a.out.Markdown(a.N(len(book), "%d mistake. `%s mistakes --practise` asks it again.", "%d mistakes. `%s mistakes --practise` asks them again.", study.Command))
		return nil
	})
	return cmd
}

func cardsOf(book []quiz.BookEntry, cards []progress.Card) []progress.Card {
	return slices.DeleteFunc(slices.Clone(cards), func(card progress.Card) bool {
		return !slices.ContainsFunc(book, func(entry quiz.BookEntry) bool { return entry.Exercise == card.Exercise })
	})
}

type mistakeRecord struct {
	ID             string             `json:"id"`
	Title          string             `json:"title"`
	Ask            exercises.Ask      `json:"ask"`
	Time           time.Time          `json:"time"`
	Model          string             `json:"model"`
	File           string             `json:"file"`
	Source         string             `json:"source"`
	Answer         string             `json:"answer"`
	Output         []string           `json:"output"`
	Misconceptions []misconception.ID `json:"misconceptions"`
}

func newMistakeRecord(e quiz.BookEntry) mistakeRecord {
	record := mistakeRecord{
		e.Exercise, e.Title, e.Ask, e.Time, e.Model.ID, filepath.Base(e.Program.Name), e.Program.Source, e.Answer,
		[]string{}, append([]misconception.ID{}, e.Held...), // never null
	}
	if e.Orders != nil {
		record.Output = append(record.Output, e.Orders[0].Lines...)
	}
	return record
}
