package main

import (
	"cmp"
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"loopquiz/cmd/loopquiz/internal/realrun"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

type verifyOptions struct {
	wanted  realrun.Wanted
	checker realrun.Checker
	all     bool
	record  string
}

func newVerifyCommand(a *app) *cobra.Command {
	options := verifyOptions{checker: realrun.Checker{Engine: a.engine}}
	cmd := &cobra.Command{
		Use:   "verify PROGRAM...",
		Short: a.T("Compare the engine with the real Node and Chromium"),
		Long: a.T("Runs programs on the real Node and Chromium, and reports any real order that the engine did not predict. " +
			"A pause on a busy machine can produce any order, so a miss counts only when it recurs.\n\n" +
			"Unlike every other command, this really executes the program, with your rights and with no sandbox " +
			"around Node. Verify only programs that you trust.\n\n" +
			"Exits with 1 after a miss, and with 2 if a program could not be compared."),
		Example: "  loopquiz verify puzzle.js\n" +
			"  loopquiz verify --node ~/node8/bin/node --runs 20 puzzle.js\n" +
			"  loopquiz verify --all --pack my-course",
		ValidArgsFunction: a.completeExercises,
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&options.wanted.Nodes, "node", nil, a.T("use the Node at this `PATH`; may be repeated"))
	flags.StringVar(&options.wanted.Chromium, "chromium", "", a.T("use the Chromium, Chrome or Edge at this `PATH`"))
	flags.BoolVar(&options.all, "all", false, a.T("verify every exercise, under each of its models"))
	flags.IntVar(&options.checker.Runs, "runs", 5, a.T("run each program `N` times on each runtime"))
	flags.DurationVar(&options.checker.Timeout, "timeout", time.Minute, a.T("give up on a real run after this `DURATION`"))
	flags.StringVar(&options.record, "record", "", a.T("save each program and its real output in `DIR`"))
	only := addModelFlag(cmd, a.T("use only the runtimes of this model"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGPIPE)
		defer stop()
		options.wanted.Model = only.model
		return a.verify(ctx, options, args)
	}
	return cmd
}

func (a *app) verify(ctx context.Context, options verifyOptions, args []string) error {
	if options.checker.Runs < 1 || options.checker.Timeout <= 0 {
		return i18n.Errorf("--runs and --timeout must be above zero")
	}
	list, err := a.exercisesToVerify(options.all, args)
	if err != nil {
		return err
	}
	runtimes, err := realrun.Open(ctx, options.wanted)
	if err != nil {
		return err
	}
	for _, runtime := range runtimes {
		defer runtime.Close()
	}
	tally, err := options.checker.Verify(ctx, runtimes, list, func(exercise *exercises.Exercise, report realrun.Report) error {
		if err := a.showVerified(report); err != nil || options.record == "" || exercise.Task != nil {
			return err
		}
		return realrun.Record(options.record, exercise.Program, report)
	})
	if err != nil {
		return err
	}
	if !a.json {
		tally.Print(a.out)
	}
	switch {
	case tally.Count[realrun.Missed] > 0:
		return errNo
	case tally.Count[realrun.Failed] > 0, tally.Count[realrun.Agreed] == 0, tally.Unchecked > 0 && !options.all:
		return errReported
	}
	return nil
}

func (a *app) exercisesToVerify(all bool, args []string) ([]*exercises.Exercise, error) {
	if all == (len(args) > 0) {
		return nil, i18n.Errorf("name the programs to verify, or give --all for every exercise")
	}
	if all {
		bank, err := a.bank()
		if err != nil {
			return nil, err
		}
		return bank.All()
	}
	list := make([]*exercises.Exercise, len(args))
	for i, argument := range args {
		var err error
		if list[i], err = a.exercise(argument); err != nil {
			return nil, err
		}
	}
	return list, nil
}

type verifiedRecord struct {
	Program string         `json:"program"`
	Runtime string         `json:"runtime,omitempty"`
	Model   string         `json:"model,omitempty"`
	Status  realrun.Status `json:"status"`
	Reason  string         `json:"reason,omitempty"`
	Runs    int            `json:"runs"`
	Orders  []seenRecord   `json:"orders"`
}

type seenRecord struct {
	Lines     []string `json:"lines"`
	Count     int      `json:"count"`
	Predicted bool     `json:"predicted"`
}

// showVerified flushes, since real runs are slow.
func (a *app) showVerified(report realrun.Report) error {
	if !a.json {
		report.Print(a.out)
		return a.stdout.Flush()
	}
	record := verifiedRecord{Program: report.Program, Runtime: report.Runtime.Name, Status: report.Status, Runs: report.Runs, Orders: []seenRecord{}}
	if report.Runtime.Model != nil {
		record.Model = report.Runtime.Model.ID
	}
	if report.Reason != nil {
		record.Reason = a.Error(report.Reason)
	}
	for _, seen := range report.Seen {
		record.Orders = append(record.Orders, seenRecord{seen.Lines, seen.Count, seen.Predicted})
	}
	return cmp.Or(emit(a, record), a.stdout.Flush())
}
