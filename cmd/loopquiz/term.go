package main

import (
	"io"

	"github.com/spf13/cobra"

	"loopquiz/classroom"
	"loopquiz/classroom/assignment"
	"loopquiz/internal/safefile"
	"loopquiz/reports/marks"
)

type termCommand struct {
	*app
	gradebookFlags
	weights    []float64
	dropLowest int
	html       string
}

func newTermCommand(a *app) *cobra.Command {
	c := &termCommand{app: a}
	cmd := &cobra.Command{
		Use:   "term ASSIGNMENT...",
		Short: a.T("Add up a term's recorded marks"),
		Long: a.T("Adds up the marks that grade recorded for each ASSIGNMENT, which is its file or its folder. Name them in the order in which they were set.\n\n" +
			"An assignment weighs as much as its points, unless weights are given here or in the assignments."),
		Example: "  loopquiz term week1 week2 week3 --gradebook term.xlsx --html term.html\n" +
			"  loopquiz term week1 week2 exam.yaml --weights 1,1,3 --drop-lowest 1",
		Args: cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error { return c.run(args) },
	}
	flags := cmd.Flags()
	flags.Float64SliceVar(&c.weights, "weights", nil, a.T("the `WEIGHTS` of the assignments, in turn"))
	flags.IntVar(&c.dropLowest, "drop-lowest", 0, a.T("leave out each student's `N` lowest marks"))
	flags.StringVar(&c.html, "html", "", a.T("write the term's report, for the teacher, to this `FILE`"))
	addEncodingFlag(a, cmd, &c.filling.Encoding)
	c.add(a, flags)
	flags.Lookup("column").Usage = a.T("the `HEADING` of the export's column to fill (default: Term)")
	return cmd
}

func (c *termCommand) run(args []string) error {
	var assignments []*assignment.Assignment
	var inputs []string
	for _, path := range args {
		a, err := assignment.Load(path)
		if err != nil {
			return err
		}
		assignments = append(assignments, a)
		inputs = append(inputs, a.Path, classroom.RecordPath(a))
	}
	if err := c.checkOutputs(inputs, c.html); err != nil {
		return err
	}
	term, err := classroom.AddUp(assignments, c.weights, c.dropLowest)
	if err != nil {
		return err
	}
	if err := c.write(term); err != nil {
		return err
	}
	if c.json {
		return marks.TermJSON(c.out.Out, term)
	}
	marks.Screen{Printer: c.out}.Term(term)
	return nil
}

func (c *termCommand) write(term *classroom.Term) (err error) {
	var files []safefile.File
	book := marks.TermGradebook(term)
	if c.filling.Path != "" {
		if book, err = c.fill(c.app, term.Marks()); err != nil {
			return err
		}
	}
	if c.gradebook != "" {
		files = append(files, spreadsheetFile(c.gradebook, book))
	}
	if c.html != "" {
		files = append(files, safefile.File{Path: c.html, Render: func(w io.Writer) error { return marks.TermPage(w, c.Lang, term) }})
	}
	return safefile.WriteAll(files...)
}
