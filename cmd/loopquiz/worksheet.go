package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"loopquiz/classroom"
	"loopquiz/classroom/assignment"
	"loopquiz/classroom/exam"
	"loopquiz/cmd/loopquiz/internal/printing"
	"loopquiz/exercises/pick"
	"loopquiz/internal/i18n"
	"loopquiz/reports/paper"
)

type worksheetCommand struct {
	*app
	cmd       *cobra.Command
	selection *selectionFlags
	recipe    exam.Recipe
	sheet     paper.Worksheet

	out, title, code, assignment string
	students                     []string
}

func newWorksheetCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "worksheet --out FILE",
		Short: a.T("Write a worksheet to print, and its key"),
		Long: a.T("Write a worksheet as .html, .pdf or .md, and its key beside it as NAME.key.html, .pdf or .md. " +
			"PDF needs an installed Chrome, Edge or Chromium. The same seed gives the same sheet."),
		Example: `  loopquiz worksheet --count 8 --seed 7 --out quiz.pdf
  loopquiz worksheet --topic promises --style mixed --versions 3 --out exam.pdf
  loopquiz worksheet --assignment week3 --out week3.html
  loopquiz worksheet --code B-4K7Q2-M9XPD --out again.pdf`,
		Args: cobra.NoArgs,
	}
	c := &worksheetCommand{app: a, cmd: cmd, selection: addSelectionFlags(a, cmd), recipe: exam.Recipe{Styles: exam.Only(exam.Write)}}
	flags := cmd.Flags()
	flags.StringVarP(&c.out, "out", "o", "", a.T("write the sheets to `FILE`: .html, .pdf or .md"))
	flags.Var(&c.recipe.Styles, "style", a.T("how to ask: write, order, choice, compare or queues; several with commas between; or mixed"))
	flags.IntVar(&c.recipe.Versions, "versions", 1, a.T("make `K` versions, A, B, C..., of like difficulty"))
	flags.BoolVar(&c.recipe.Same, "same", false, a.T("keep the chosen exercises in every version, and only shuffle them"))
	flags.StringVar(&c.title, "title", "", a.T("the `TEXT` at the head of every page"))
	flags.Var(&c.sheet.Paper, "paper", a.T("a4 or letter (default: HTML fits both, and PDF is a4)"))
	flags.BoolVar(&c.sheet.ShowCount, "show-count", false, a.T("give exactly one blank for each line of output"))
	flags.BoolVar(&c.sheet.TwoSided, "two-sided", false, a.T("start each sheet on a new leaf, for printing on both sides"))
	flags.StringVar(&c.assignment, "assignment", "", a.T("print the assignment in `PATH`, with each student's name"))
	flags.StringSliceVar(&c.students, "student", nil, a.T("with --assignment, print only the sheets of these `IDS`"))
	flags.StringVar(&c.code, "code", "", a.T("print again the version, and the key, that has this `CODE` at its foot"))
	_ = cmd.RegisterFlagCompletionFunc("style", cobra.FixedCompletions(exam.StyleNames, cobra.ShellCompDirectiveNoFileComp))
	cmd.RunE = func(*cobra.Command, []string) error { return c.run() }
	return cmd
}

func (c *worksheetCommand) run() (err error) {
	if err := cmp.Or(printing.CheckName(c.out), classroom.Spare(c.out)); err != nil {
		return err
	}
	c.sheet.Lang = c.Lang
	switch {
	case c.code != "":
		c.sheet.Exam, err = c.reprint()
	case c.assignment != "":
		c.sheet.Exam, err = c.personalSheets()
	default:
		c.sheet.Exam, err = c.versions()
	}
	if err != nil {
		return err
	}
	c.sheet.Title = cmp.Or(c.title, c.sheet.Title)

	written, err := printing.Write(c.cmd.Context(), c.sheet, c.out)
	if err != nil {
		return err
	}
	for _, note := range slices.Concat(c.sheet.Notes, written.Notes) {
		c.warn(note)
	}
	return c.reportFiles(written.Sheets, written.Key)
}

// refuseBeside rejects the flags that choose questions, where another flag has settled them.
func (c *worksheetCommand) refuseBeside(flag string, others ...string) error {
	for _, other := range append(others, "count", "seed", "topic", "level", "model", "id", "generated", "allow-races", "versions", "same") {
		if c.cmd.Flags().Changed(other) {
			return i18n.Errorf("--%s settles the questions, so it cannot go with --%s", flag, other)
		}
	}
	return nil
}

func (c *worksheetCommand) versions() (set *exam.Exam, err error) {
	if c.recipe.Versions < 1 || c.recipe.Versions > exam.MaxVersions {
		return nil, i18n.Errorf("--versions must be from 1 to %d", exam.MaxVersions)
	}
	if len(c.students) > 0 {
		return nil, i18n.Errorf("--student needs --assignment")
	}
	selection, err := c.selection.selection()
	if err != nil {
		return nil, err
	}
	c.recipe.Selection = pick.Selection(selection)
	bank, err := c.bank()
	if err != nil {
		return nil, err
	}
	return exam.Set(c.engine, bank, c.recipe)
}

func (c *worksheetCommand) reprint() (*exam.Exam, error) {
	if err := c.refuseBeside("code", "style", "assignment", "student"); err != nil {
		return nil, err
	}
	bank, err := c.bank()
	if err != nil {
		return nil, err
	}
	return exam.Reprint(c.engine, bank, c.code)
}

func (c *worksheetCommand) personalSheets() (*exam.Exam, error) {
	if err := c.refuseBeside("assignment"); err != nil {
		return nil, err
	}
	set, err := assignment.Load(c.assignment)
	if err != nil {
		return nil, err
	}
	if c.langFlag == "" {
		c.sheet.Lang = set.Language
	}
	students := set.Students
	if len(c.students) > 0 {
		students = nil
	}
	for _, id := range c.students {
		i := slices.IndexFunc(set.Students, func(s *assignment.Student) bool { return s.ID == strings.TrimSpace(id) })
		if i < 0 {
			return nil, i18n.Errorf("%s has no student with the id %q", set.Path, id)
		}
		students = append(students, set.Students[i])
	}
	return exam.ForStudents(c.engine, set, students, c.recipe.Styles)
}
