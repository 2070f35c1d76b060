package main

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"loopquiz/engine/model"
	"loopquiz/internal/parallel"
	"loopquiz/reports/outputs"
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
		if _, err := a.bank(); err != nil {
			return err
		}
		var failed error
		runs := parallel.Map(args, func(argument string) outputs.Program { return a.runProgram(argument, chosen.model) })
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

func (a *app) runProgram(argument string, chosen *model.Model) outputs.Program {
	models := model.Main
	if chosen != nil {
		models = []*model.Model{chosen}
	} else if filepath.Ext(argument) == ".html" {
		models = []*model.Model{model.Browser}
	}
	exercise, err := a.exercise(argument)
	program := outputs.Program{Argument: argument}
	under := func(m *model.Model) outputs.Column {
		column := outputs.Column{Model: m, Err: err}
		if err == nil {
			column.Result, column.Err = a.engine.Explore(exercise.Program, m)
		}
		if outputs.Runaway(column.Err) {
			err = column.Err // it would only take as long again under the next model
		}
		return column
	}
	for _, m := range models {
		program.Columns = append(program.Columns, under(m))
	}
	if len(models) > 1 && !a.json {
		program.Node11 = under(model.Node11)
	}
	return program
}

func (a *app) showOutputs(program outputs.Program, titled, all bool) error {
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
	outputs.Text{Printer: a.out, Titled: titled, All: all}.Write(program)
	return nil
}
