package main

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"loopquiz/classroom"
	"loopquiz/classroom/assignment"
	"loopquiz/engine"
	"loopquiz/exercises/pick"
	"loopquiz/internal/i18n"
	"loopquiz/reports/highlight"
	"loopquiz/reports/terminal"
)

type assignCommand struct {
	*app
	cmd       *cobra.Command
	selection *selectionFlags
	fresh     assignment.Assignment
	plan      assignment.Plan

	roster, folder string
	legacy         classroom.Encoding
	same           bool
}

func newAssignCommand(a *app) *cobra.Command {
	const usualVariants = 12
	c := &assignCommand{app: a, fresh: assignment.Assignment{Language: a.Lang, Scoring: assignment.Partial, Feedback: assignment.FirstDifference}}
	c.plan.Redact = withoutComments
	c.cmd = &cobra.Command{
		Use:   "assign --roster FILE --out FOLDER",
		Short: a.T("Set an assignment, with a sheet for each student"),
		Long: a.T("Writes FOLDER/assignment.yaml, which you keep, and FOLDER/sheets/STUDENT/answers.md, which you hand out.\n\n" +
			"Each student gets their own variants of the questions. Run it again with a longer roster " +
			"to add the sheets of those who joined late: nothing else changes."),
		Example: "  loopquiz assign --roster class.csv --count 5 --model node --out week1\n" +
			"  loopquiz assign --roster class.xlsx --topic promises --count 3 --points 1,2,2 --scoring exact --out week2",
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return c.run() },
	}
	c.selection = addSelectionFlags(a, c.cmd)
	flags := c.cmd.Flags()
	flags.StringVar(&c.roster, "roster", "", a.T("the class: a CSV or XLSX `FILE` with an id column"))
	flags.StringVarP(&c.folder, "out", "o", "", a.T("write the assignment and its sheets into this `FOLDER`"))
	flags.StringVar(&c.fresh.Title, "title", a.T("Event loop assignment"), a.T("the `TEXT` at the top of each sheet"))
	flags.Float64SliceVar(&c.plan.Points, "points", nil, a.T("the `POINTS` for every question, or for each in turn (default 1)"))
	flags.Var(&c.fresh.Scoring, "scoring", a.T("partial gives credit for the lines in the right order; exact is all or nothing"))
	flags.Var(&c.fresh.Feedback, "feedback", a.T("what students are told: score, first-difference or full"))
	flags.IntVar(&c.plan.Variants, "variants", usualVariants, a.T("make `N` variants of each question"))
	flags.BoolVar(&c.same, "same", false, a.T("give everyone the bank's own exercises, not variants"))
	addEncodingFlag(a, c.cmd, &c.legacy)
	return c.cmd
}

func addEncodingFlag(a *app, cmd *cobra.Command, legacy *classroom.Encoding) {
	cmd.Flags().Var(legacy, "encoding", a.T("the encoding of the files that are not Unicode, such as gbk"))
}

func (c *assignCommand) run() error {
	if c.roster == "" || c.folder == "" {
		return i18n.Errorf("name the class with --roster, and the folder to write with --out")
	}
	students, err := classroom.ReadRoster(c.roster, c.legacy)
	if err != nil {
		return err
	}
	set, err := assignment.Load(filepath.Join(c.folder, assignment.FileName))
	if errors.Is(err, fs.ErrNotExist) {
		set, err = &c.fresh, c.freeze()
	} else if err == nil {
		err = set.CheckOptions(c.options())
	}
	if err != nil {
		return err
	}
	handout, err := classroom.HandOut(set, students, c.folder)
	if err != nil {
		return err
	}
	return c.report(set, handout)
}

// options are the flags that were given and that shape the assignment.
func (c *assignCommand) options() map[string]string {
	options := map[string]string{}
	c.cmd.Flags().Visit(func(flag *pflag.Flag) {
		if !slices.Contains([]string{"roster", "out", "encoding", "json", "lang", "pack"}, flag.Name) {
			options[flag.Name] = flagText(flag)
		}
	})
	return options
}

// flagText is "" for a default value.
func flagText(flag *pflag.Flag) string {
	if list, ok := flag.Value.(pflag.SliceValue); ok {
		return strings.ReplaceAll(strings.Join(list.GetSlice(), ","), ".000000", "")
	}
	if flag.Value.String() == flag.DefValue {
		return ""
	}
	return flag.Value.String()
}

func (c *assignCommand) freeze() error {
	const mostVariants = 500
	if c.plan.Variants < 1 || c.plan.Variants > mostVariants {
		return i18n.Errorf("--variants must be from 1 to %d", mostVariants)
	}
	if c.same {
		c.plan.Variants = 0
	}
	if c.plan.Points == nil {
		c.plan.Points = []float64{1}
	}
	selection, badFlags := c.selection.selection()
	bank, badPack := c.bank()
	if err := cmp.Or(badFlags, badPack); err != nil {
		return err
	}
	if err := c.plan.Choose(c.engine, bank, pick.Selection(selection)); err != nil {
		return err
	}
	c.fresh.Options = c.options()
	maps.DeleteFunc(c.fresh.Options, func(_, value string) bool { return value == "" })
	alike, err := c.fresh.Freeze(c.engine, c.plan)
	if len(alike) > 0 {
		numbers := make([]string, len(alike))
		for i, number := range alike {
			numbers[i] = strconv.Itoa(number)
		}
		c.warn(i18n.M("everyone gets the same program in question %s, because no variants of it can be generated", c.Join(numbers)))
	}
	return err
}

// withoutComments is for a teacher's own program, whose comments may give its output away.
func withoutComments(program engine.Program) string {
	var source strings.Builder
	written := highlight.Lines(program)
	for i, line := range highlight.WithoutComments(program) {
		if line.Text() != "" || written[i].Text() == "" {
			source.WriteString(line.Text() + "\n")
		}
	}
	return strings.TrimLeft(source.String(), "\n")
}

// warn writes a diagnostic that does not stop the command.
func (a *app) warn(message i18n.Message) {
	a.stderr.Line(a.stderr.Note("loopquiz: "), terminal.Clean(a.Say(message)))
}

func (c *assignCommand) report(set *assignment.Assignment, handout classroom.Handout) error {
	file, sheets := filepath.Join(c.folder, assignment.FileName), filepath.Join(c.folder, classroom.SheetsFolder)
	for _, s := range handout.Joiners {
		if s.Folder != "" {
			c.warn(i18n.M("the id %q cannot be the name of a folder, so its sheet is in %s", s.ID, filepath.Join(sheets, s.Folder)))
		}
	}
	if handout.Unlisted > 0 {
		c.warn(i18n.M("the roster lacks %d of the assignment's students. They stay in it", handout.Unlisted))
	}
	if c.json {
		return emit(c.app, struct {
			Assignment string `json:"assignment"`
			Questions  int    `json:"questions"`
			Students   int    `json:"students"`
			Written    int    `json:"written"`
			Kept       int    `json:"kept"`
		}{file, len(set.Questions), len(set.Students), handout.Written, handout.Kept})
	}
	c.out.Line(c.N(handout.Written, "Wrote %d sheet in %s.", "Wrote %d sheets in %s.", sheets))
	if handout.Kept > 0 {
		c.out.Line(c.N(handout.Kept, "Left %d sheet as it was.", "Left %d sheets as they were."))
	}
	c.out.Line(c.T("Hand out the sheets, and keep %s. When they come back:", file))
	c.out.Line("  ", c.out.Accent("loopquiz grade "+file+" "+sheets+" --gradebook marks.csv --html report.html"))
	return nil
}
