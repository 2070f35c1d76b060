package main

import (
	"cmp"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"loopquiz/exercises"
	"loopquiz/grader/timeline"
	"loopquiz/internal/i18n"
	"loopquiz/internal/safefile"
	"loopquiz/reports/page"
	"loopquiz/reports/terminal"
)

// runFlags choose one run of a program: a model, and one of its orders.
type runFlags struct {
	model *modelFlag
	order int // from 1
}

func addRunFlags(a *app, cmd *cobra.Command) *runFlags {
	f := &runFlags{model: addModelFlag(cmd, a.T("run under this model (default: the one that suits the program)"))}
	cmd.Flags().IntVar(&f.order, "order", 1, a.T("follow order `N`, where the program has several"))
	return f
}

// open runs the program, and traces the order that was asked for.
func (f *runFlags) open(a *app, argument string) (*exercises.Exercise, *timeline.Timeline, error) {
	exercise, err := a.exercise(argument)
	if err != nil {
		return nil, nil, err
	}
	runs, err := timeline.Explore(a.engine, exercise.Program, f.model.orDefault(exercise), a.Lang)
	if err != nil {
		return nil, nil, err
	}
	if f.order < 1 || f.order > len(runs.Orders) {
		return nil, nil, i18n.Errorf("there is no order %d: under the model %s, the last is order %d", f.order, runs.Model.ID, len(runs.Orders))
	}
	line, err := runs.Timeline(f.order - 1)
	return exercise, line, err
}

func (a *app) titleOf(exercise *exercises.Exercise) string {
	return cmp.Or(exercise.Text(a.Lang).Title, filepath.Base(exercise.Program.Name))
}

type explanationRecord struct {
	Program  string         `json:"program"`
	Model    string         `json:"model"`
	Runtime  string         `json:"runtime"`
	Complete bool           `json:"complete"`
	Order    int            `json:"order"`
	Orders   int            `json:"orders"`
	Rare     bool           `json:"rare"`
	Lines    []string       `json:"lines"`
	Cut      bool           `json:"cut,omitempty"`
	Steps    []timeline.Row `json:"steps"`
}

func newExplainCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain PROGRAM",
		Short: a.T("Show a run as a table of steps, or write it as a web page"),
		Long: a.T("Show a run step by step: the phase of the loop, what runs, what it queues and what it prints. " +
			"With --html, write one self-contained page on which to step through it, for a lecture or a link."),
		Example:           "  loopquiz explain puzzle.js --model node8\n  loopquiz explain puzzle.js --order 2\n  loopquiz explain puzzle.js --html puzzle-steps.html",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: a.completeExercises,
	}
	flags := addRunFlags(a, cmd)
	pageFile := cmd.Flags().String("html", "", a.T("write the stepper to `FILE` as a web page"))
	unfolded := cmd.Flags().Bool("all", false, a.T("fold no steps away"))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		exercise, line, err := flags.open(a, args[0])
		if err != nil {
			return err
		}
		if cmd.Flags().Changed("html") {
			return a.writeStepperPage(*pageFile, exercise, line)
		}
		rows := line.Rows()
		if !*unfolded {
			rows = line.Fold(rows)
		}
		if a.json {
			return emit(a, explanationRecord{
				Program: args[0], Model: line.Model.ID, Runtime: line.Runtime.ID, Complete: line.Among.Complete,
				Order: flags.order, Orders: line.Orders, Rare: line.Rare, Cut: line.Trace.Cut,
				Lines: append([]string{}, line.Among.Orders[line.Order].Lines...), Steps: append([]timeline.Row{}, rows...),
			})
		}
		a.out.Steps(a.titleOf(exercise), line, rows)
		a.explanationOf(exercise)
		return nil
	}
	return cmd
}

// explanationOf prints an exercise's own prose. A bare program has none.
func (a *app) explanationOf(exercise *exercises.Exercise) {
	if prose := exercise.Text(a.Lang).Explanation; prose != "" {
		a.out.Line()
		a.out.Markdown(prose)
	}
}

func (a *app) writeStepperPage(path string, exercise *exercises.Exercise, opens *timeline.Timeline) error {
	if err := checkOutput(path, exercise.Program.Name); err != nil {
		return err
	}
	all, err := opens.WithAlternatives()
	if err != nil {
		return err
	}
	stepper := page.Stepper{Title: a.titleOf(exercise), Lang: a.Lang, Timelines: all, Opens: opens}
	if err := safefile.Write(path, stepper.Write); err != nil {
		return err
	}
	return a.reportFiles(path)
}

// checkOutput keeps a command from writing over the file that it reads.
func checkOutput(path, input string) error {
	if path == "" {
		return i18n.Errorf("the name of the file to write is empty")
	}
	written, writtenErr := os.Stat(path)
	read, readErr := os.Stat(input)
	if writtenErr == nil && readErr == nil && os.SameFile(written, read) {
		return i18n.Errorf("%s is the program itself. Choose another name for the page", path)
	}
	return nil
}

type filesRecord struct {
	Files []string `json:"files"`
}

// reportFiles says which files a command wrote.
func (a *app) reportFiles(paths ...string) error {
	if a.json {
		return emit(a, filesRecord{paths})
	}
	for _, path := range paths {
		a.out.Line(a.T("Wrote %s", terminal.Clean(path)))
	}
	return nil
}
