package main

import (
	"os"

	"github.com/spf13/cobra"

	"loopquiz/cmd/loopquiz/internal/stepper"
	"loopquiz/internal/i18n"
)

func newStepCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "step PROGRAM",
		Short: a.T("Step through a run, with the call stack and every queue in view"),
		Long: a.T("Step through a run on the full screen: the current line, the call stack, the event table, every queue, " +
			"the promises, the variables and the console. Press ? there for the keys."),
		Example:           "  loopquiz step puzzle.js\n  loopquiz step puzzle.js --model node --order 2",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: a.completeExercises,
	}
	flags := addRunFlags(a, cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		exercise, line, err := flags.open(a, args[0])
		if err != nil {
			return err
		}
		// Bubble Tea takes keys from the terminal itself where the program came through a pipe.
		if a.json || !isTerminal(os.Stdout) || os.Getenv("TERM") == "dumb" {
			return i18n.Errorf("step needs a terminal. For the same steps as text, JSON or a web page, use: loopquiz explain %s", args[0])
		}
		return stepper.Run(stepper.Config{Timeline: line, Title: a.titleOf(exercise), Lang: a.Lang, Color: a.out.Color})
	}
	return cmd
}
