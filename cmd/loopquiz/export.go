package main

import (
	"cmp"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"loopquiz/classroom/exam"
	"loopquiz/exercises/pick"
	"loopquiz/internal/i18n"
	"loopquiz/internal/parallel"
	"loopquiz/internal/safefile"
	"loopquiz/reports/lms"
	"loopquiz/reports/terminal"
)

type exportRecord struct {
	Files     []string        `json:"files"`
	Questions int             `json:"questions"`
	LeftOut   []leftOutRecord `json:"leftOut"`
}

type leftOutRecord struct {
	ID     string `json:"id"`
	Reason string `json:"reason"`
}

func newExportCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export moodle|qti|anki --out FILE",
		Short: a.T("Write a question bank for Moodle, Canvas or Anki"),
		Long: a.T("Write exercises as Moodle XML, a QTI zip for Canvas, or a deck for Anki's text import, " +
			"with their explanations as feedback. Any that the format cannot express are named, with the reason."),
		Example:   "  loopquiz export moodle --out bank.xml\n  loopquiz export qti --topic promises --count 10 --out quiz.zip\n  loopquiz export anki --out deck.txt",
		Args:      cobra.ExactArgs(1),
		ValidArgs: []string{"moodle", "qti", "anki"},
	}
	selection := addSelectionFlags(a, cmd)
	count := cmd.Flags().Lookup("count")
	count.Usage, count.DefValue = a.T("export only `N` questions (default: all that match)"), "0"
	out := cmd.Flags().StringP("out", "o", "", a.T("write the bank to `FILE`"))
	title := cmd.Flags().String("title", "", a.T("the `TEXT` that names the category, quiz or deck"))

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		format, err := exportFormat(args[0], *out)
		if err != nil {
			return err
		}
		chosen, err := selection.allOrCounted()
		if err != nil {
			return err
		}
		bank := lms.Bank{Title: cmp.Or(*title, a.T("The JavaScript event loop")), Lang: a.Lang}
		return a.export(format, bank, chosen, selection.given.AllowRaces, *out)
	}
	return cmd
}

func exportFormat(name, path string) (lms.Format, error) {
	for _, format := range lms.Formats() {
		switch {
		case !strings.EqualFold(format.Name, name):
		case !slices.Contains(format.Endings, strings.ToLower(filepath.Ext(path))):
			return format, i18n.Errorf("name the file to write with --out. To be imported, a %s file must end in %s", format.Name, format.Endings[0])
		default:
			return format, nil
		}
	}
	return lms.Format{}, i18n.Errorf("there is no format %q. The formats are moodle, qti (for Canvas) and anki", name)
}

// allOrCounted is every exercise that matches, even one that cannot be marked, unless a number was asked for.
func (f *selectionFlags) allOrCounted() ([]pick.Question, error) {
	s, err := f.selection()
	if err != nil {
		return nil, err
	}
	bank, err := f.a.bank()
	if err != nil {
		return nil, err
	}
	if s.Generated || f.cmd.Flags().Changed("count") {
		return pick.Questions(f.a.engine, bank, pick.Selection(s))
	}
	return s.Matching(bank)
}

func (a *app) export(format lms.Format, bank lms.Bank, chosen []pick.Question, allowRaces bool, path string) error {
	type outcome struct {
		id       string
		question *exam.Question
		err      error
	}
	leftOut := []leftOutRecord{}
	for o := range parallel.Map(chosen, func(q pick.Question) outcome {
		question, err := exam.WithOptions(a.engine, q)
		if err == nil {
			err = format.Check(question, allowRaces)
		}
		return outcome{q.Exercise.ID, question, err}
	}) {
		if o.err == nil {
			bank.Questions = append(bank.Questions, o.question)
			continue
		}
		leftOut = append(leftOut, leftOutRecord{o.id, a.Error(o.err)})
		a.stderr.Line(terminal.Clean(a.T("Left out %s: %v", o.id, o.err)))
	}
	if len(bank.Questions) == 0 {
		return i18n.Errorf("no exercise that can be exported matches that choice")
	}
	if err := safefile.Write(path, func(w io.Writer) error { return format.Write(bank, w) }); err != nil {
		return err
	}
	if a.json {
		return emit(a, exportRecord{[]string{path}, len(bank.Questions), leftOut})
	}
	a.out.Line(a.N(len(bank.Questions), "Wrote %d question to %s", "Wrote %d questions to %s", terminal.Clean(path)))
	return nil
}
