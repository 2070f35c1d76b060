package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"loopquiz/classroom"
	"loopquiz/classroom/assignment"
	"loopquiz/cmd/loopquiz/internal/printing"
	"loopquiz/internal/i18n"
	"loopquiz/reports/paper"
)

type worksheetCommand struct {
	*app
	flags *planFlags
	job   printing.Job

	code, assignment string
	students         []string
}

func newWorksheetCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "worksheet --out FILE",
		Short: a.T("Write a worksheet to print, and its key"),
		Long: a.T("Write a worksheet as .html, .pdf or .md, its key beside it as NAME.key.html, .pdf or .md, " +
			"and NAME.yaml, which you keep to mark it or print it again. PDF needs an installed Chrome, Edge or Chromium."),
		Example: `  loopquiz worksheet --count 8 --out quiz.pdf
  loopquiz worksheet --track frontend --style mixed --versions 3 --out exam.pdf
  loopquiz worksheet --assignment exam.yaml --code B-4C7E21F0 --out again.pdf
  loopquiz worksheet --assignment week3 --out week3.html`,
		Args: cobra.NoArgs,
	}
	c := &worksheetCommand{app: a, flags: addPlanFlags(a, cmd)}
	flags, plan, sheet := cmd.Flags(), &c.flags.plan, &c.job.Worksheet
	plan.OnPaper = true
	flags.StringVarP(&c.job.Path, "out", "o", "", a.T("write the sheets to `FILE`: .html, .pdf or .md"))
	flags.Var(&plan.Styles, "style", a.T("how to ask: write, order, choice, compare or queues; several with commas between; or mixed"))
	flags.IntVar(&plan.Variants, "versions", 1, a.T("make `K` versions, A, B, C..., of like difficulty"))
	flags.StringVar(&sheet.Title, "title", "", a.T("the `TEXT` at the head of every page"))
	flags.Var(&sheet.Paper, "paper", a.T("a4 or letter (default: HTML fits both, and PDF is a4)"))
	flags.BoolVar(&sheet.ShowCount, "show-count", false, a.T("give exactly one blank for each line of output"))
	flags.BoolVar(&sheet.TwoSided, "two-sided", false, a.T("start each sheet on a new leaf, for printing on both sides"))
	flags.StringVar(&c.assignment, "assignment", "", a.T("print the assignment, or the worksheet's .yaml, in `PATH`"))
	flags.StringSliceVar(&c.students, "student", nil, a.T("with --assignment, print only the sheets of these `IDS`"))
	flags.StringVar(&c.code, "code", "", a.T("with --assignment, print only the version that has this `CODE` at its foot"))
	_ = cmd.RegisterFlagCompletionFunc("style", cobra.FixedCompletions(assignment.StyleNames(), cobra.ShellCompDirectiveNoFileComp))
	cmd.RunE = func(*cobra.Command, []string) error { return c.run() }
	return cmd
}

func (c *worksheetCommand) run() error {
	if err := cmp.Or(printing.CheckName(c.job.Path), classroom.CheckNotASheet(c.job.Path)); err != nil {
		return err
	}
	open := c.setAfresh
	if c.assignment != "" {
		open = c.load
	}
	set, err := open()
	if err != nil {
		return err
	}
	sheet := &c.job.Worksheet
	sheet.Title, sheet.Lang = cmp.Or(sheet.Title, set.Title), set.Language
	if c.langFlag != "" {
		sheet.Lang = c.Lang
	}
	if err := c.deal(set, sheet); err != nil {
		return err
	}
	written, err := c.job.Write(c.flags.cmd.Context())
	if err != nil {
		return err
	}
	c.warn(written.Notes...)
	return c.reportFiles(written.Files...)
}

func (c *worksheetCommand) setAfresh() (set *assignment.Assignment, err error) {
	switch versions := c.flags.plan.Variants; {
	case versions < 1 || versions > assignment.MaxVersions:
		return nil, i18n.Errorf("--versions must be from 1 to %d", assignment.MaxVersions)
	case len(c.students) > 0:
		return nil, i18n.Errorf("--student needs --assignment")
	case c.code != "":
		return nil, i18n.Errorf("a code only names a version. Add the .yaml file that was written beside the worksheet, as in --assignment exam.yaml. " +
			"A sheet that has no such file can be printed again only by the release that made it")
	}
	c.flags.fresh.Title = cmp.Or(c.job.Worksheet.Title, c.T("The JavaScript event loop"))
	c.job.TeachersFile, err = c.flags.freeze(c.flags.options("style", "versions"))
	return c.job.TeachersFile, err
}

// load reads the teacher's file. Asked in other styles, an assignment becomes a new one with a file of its own.
func (c *worksheetCommand) load() (*assignment.Assignment, error) {
	set, err := assignment.Load(c.assignment)
	if err != nil {
		return nil, err
	}
	settled, styles := append([]string{"versions"}, c.flags.names...), c.flags.plan.Styles
	if set.Versions != nil {
		settled = append(settled, "style", "student")
	}
	if i := slices.IndexFunc(settled, c.flags.cmd.Flags().Changed); i >= 0 {
		return nil, i18n.Errorf("--%s settles the questions, so it cannot go with --%s", "assignment", settled[i])
	}
	if len(styles) == 0 || styles.String() == "write" && !slices.ContainsFunc(set.Questions, (*assignment.Question).IsStyled) {
		return set, nil
	}
	if isSameFile(c.job.TeachersPath(), set.Path) {
		return nil, i18n.Errorf("in other styles it needs a file of its own, and that would be %s. Choose another --out", set.Path)
	}
	notes, err := set.Restyle(c.engine, styles)
	c.warn(notes...)
	c.job.TeachersFile = set
	return set, err
}

// deal gives the worksheet the sheets that were asked for.
func (c *worksheetCommand) deal(set *assignment.Assignment, sheet *paper.Worksheet) (err error) {
	letters := set.Versions
	if c.code != "" {
		letter, err := set.VersionOf(c.code)
		if err != nil {
			return err
		}
		letters = []string{letter}
	}
	if letters != nil {
		sheet.Sheets, err = set.VersionSheets(c.engine, letters)
		return err
	}
	students := set.Students
	if len(c.students) > 0 {
		students = nil
	}
	for _, id := range c.students {
		i := slices.IndexFunc(set.Students, func(s *assignment.Student) bool { return s.ID == strings.TrimSpace(id) })
		if i < 0 {
			return i18n.Errorf("%s has no student with the id %q", set.Path, id)
		}
		students = append(students, set.Students[i])
	}
	sheet.Sheets, err = set.StudentSheets(c.engine, students)
	return err
}
