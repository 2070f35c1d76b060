package main

import (
	"cmp"
	"slices"

	"github.com/spf13/cobra"

	"loopquiz/exercises"
	"loopquiz/grader"
	"loopquiz/reports/terminal"
)

func newBankCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "bank",
		Short:   a.T("Start or check a pack of your own exercises"),
		Example: "  loopquiz bank new my-course\n  loopquiz bank check my-course\n  loopquiz --pack my-course",
	}
	cmd.AddCommand(&cobra.Command{
		Use:     "new [DIR]",
		Short:   a.T("Start a pack, with a lesson, two exercises and a task to copy"),
		Example: "  loopquiz bank new my-course",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			return a.newPack(cmp.Or(append(args, a.pack, "my-pack")...))
		},
	}, &cobra.Command{
		Use:   "check [DIR]",
		Short: a.T("Report every problem in a pack, with its file and line"),
		Long: a.T("Reads and runs every exercise, and exits with 1 if anything is wrong.\n" +
			"Without DIR or --pack, it checks the current folder if that has a pack.yaml, and else the built-in bank."),
		Example: "  loopquiz bank check my-course\n  loopquiz bank check my-course --json",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			return a.checkPack(cmp.Or(append(args, a.pack)...))
		},
	})
	return cmd
}

func (a *app) newPack(dir string) error {
	files, err := exercises.NewPack(dir)
	if err != nil {
		return err
	}
	if a.json {
		return emit(a, struct {
			Pack  string   `json:"pack"`
			Files []string `json:"files"`
		}{dir, files})
	}
	dir = terminal.Clean(dir)
	a.out.Line(a.T("Started a pack in %s:", dir))
	for _, file := range files {
		a.out.Line("  ", terminal.Clean(file))
	}
	a.out.Line(a.T("Add your own programs, and check them: %s", a.out.Accent("loopquiz bank check "+asArgument(dir))))
	a.out.Line(a.T("Practise them: %s", a.out.Accent(commandFor(dir))))
	return nil
}

type problemRecord struct {
	File    string                `json:"file"`
	Line    int                   `json:"line"`
	Kind    exercises.ProblemKind `json:"kind"`
	Message string                `json:"message"`
}

// checkPack takes "" for the pack in the current folder, or else the built-in bank.
func (a *app) checkPack(dir string) (err error) {
	var checkup exercises.Checkup
	builtin := dir == "" && !exercises.IsPack(".")
	if builtin {
		dir, checkup = a.T("the built-in bank"), exercises.Builtin().Check(a.engine)
	} else if checkup, err = exercises.CheckPack(a.engine, cmp.Or(dir, ".")); err != nil {
		return err
	}
	grader.CheckTasks(a.engine, &checkup, !builtin)
	if a.json {
		for _, p := range slices.Concat(checkup.Problems, checkup.Warnings) {
			if err := emit(a, problemRecord{p.File, p.Line, p.Kind, a.Say(p.Message)}); err != nil {
				return err
			}
		}
	} else {
		a.out.Checkup(cmp.Or(dir, a.T("this folder")), checkup)
	}
	if len(checkup.Problems) > 0 {
		return errNo
	}
	return nil
}
