package main

import (
	"errors"

	"github.com/spf13/cobra"

	"loopquiz/engine/fault"
	"loopquiz/engine/model"
	"loopquiz/internal/parallel"
	"loopquiz/reports/terminal"
)

func newRunCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "run PROGRAM...",
		Short: a.T("Show what a program prints"),
		Long: a.T("Show every order that a program can print, the usual one first. PROGRAM is a file, an exercise id, " +
			"or - for standard input. Without --model, the browser, Node 11 and later, and Node 8 stand side by side."),
		Example:           "  loopquiz run puzzle.js\n  loopquiz run --model node --json *.js",
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: a.completeExercises,
	}
	chosen := addModelFlag(cmd, a.T("run under this model only; see loopquiz models"))
	all := cmd.Flags().Bool("all", false, a.T("list every order, however many there are"))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if a.pack != "" { // opened once, before the runs that share it
			if _, err := a.bank(); err != nil {
				return err
			}
		}
		var failed error
		runs := parallel.Map(args, func(argument string) terminal.Runs { return a.runProgram(argument, chosen.model) })
		for program := range runs {
			if program.Failure() != nil {
				failed = errReported
			}
			if err := a.showOutputs(program, len(args) > 1, *all); err != nil {
				return err
			}
		}
		return failed
	}
	return cmd
}

func (a *app) runProgram(argument string, chosen *model.Model) terminal.Runs {
	exercise, err := a.exercise(argument)
	models := model.Main
	if chosen != nil {
		models = []*model.Model{chosen}
	} else if err == nil && exercise.Program.IsPage() {
		models = []*model.Model{model.Browser}
	}
	program := terminal.Runs{Argument: argument}
	under := func(m *model.Model) terminal.ModelRun {
		column := terminal.ModelRun{Model: m, Err: err}
		if err == nil {
			column.Result, column.Err = a.engine.Explore(exercise.Program, m)
		}
		if failure := (*fault.Error)(nil); errors.As(column.Err, &failure) && failure.Kind == fault.KindLimit {
			err = column.Err // it would only take as long again under the next model
		}
		return column
	}
	for _, m := range models {
		program.Models = append(program.Models, under(m))
	}
	if len(models) > 1 && !a.json {
		program.Node11 = under(model.Node11)
	}
	return program
}

func (a *app) showOutputs(program terminal.Runs, titled, all bool) error {
	if a.json {
		for _, record := range program.Records(a.Lang) {
			if err := emit(a, record); err != nil {
				return err
			}
		}
		return nil
	}
	if err := program.Failure(); err != nil {
		flushErr := a.stdout.Flush()
		a.stderr.Error(err)
		return flushErr
	}
	a.out.Runs(program, titled, all)
	return nil
}
