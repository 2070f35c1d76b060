package main

import (
	"cmp"
	"errors"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"loopquiz/cmd/loopquiz/internal/stepper"
	"loopquiz/engine"
	"loopquiz/engine/trace"
	"loopquiz/grader"
	"loopquiz/grader/timeline"
	"loopquiz/internal/i18n"
	"loopquiz/internal/safefile"
	"loopquiz/internal/textfile"
	"loopquiz/reports/page"
	"loopquiz/reports/terminal"
)

type codeFlags struct {
	file, page   string
	step, reveal bool
}

// addCodeCheck gives check its second form, for a solution to a task.
func (a *app) addCodeCheck(cmd *cobra.Command) {
	var f codeFlags
	cmd.Flags().StringVar(&f.file, "code", "", a.T("check the solution to a task in this `FILE`, or - for standard input"))
	cmd.Flags().StringVar(&f.page, "html", "", a.T("with --code, write the failing schedule to `FILE` as a web page"))
	cmd.Flags().BoolVar(&f.step, "step", false, a.T("with --code, open the failing schedule in the stepper"))
	cmd.Flags().BoolVar(&f.reveal, "reveal", false, a.T("with --code, show hidden scenarios too"))
	cmd.Example += "\n  loopquiz check write-debounce --code debounce.js"
	checkAnswer := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		given := cmd.Flags().Changed
		switch {
		case given("code") && (given("answer") || given("answer-file")):
			return i18n.Errorf("give either an answer or --code, not both")
		case given("code"):
			return a.checkCode(args[0], f)
		case slices.ContainsFunc([]string{"html", "step", "reveal"}, given):
			return i18n.Errorf("--html, --step and --reveal need --code")
		}
		if args[0] != "-" && !a.isFile(args[0]) {
			if task, err := a.exercise(args[0]); err == nil && task.Task != nil {
				return i18n.Errorf("%s is a task. Give your solution with --code FILE", task.ID)
			}
		}
		return checkAnswer(cmd, args)
	}
}

func (a *app) checkCode(id string, f codeFlags) error {
	task, err := a.exercise(id)
	if err != nil {
		return err
	}
	if task.Task == nil {
		return i18n.Errorf("%s is a program to predict, not a task", id)
	}
	code, err := readSolution(f.file)
	if err != nil {
		return err
	}
	key := grader.NewTaskKey(a.engine, task.Task.Scenarios, task.Program.Source)
	verdict, err := key.Check(code)
	if err != nil {
		return err
	}
	if !f.reveal {
		verdict = verdict.ForStudent()
	}
	if a.json {
		err = emit(a, newCodeRecord(verdict, a.Lang))
	} else {
		a.out.CodeVerdict(verdict)
	}
	if err != nil {
		return err
	}
	wantsSteps := f.step || f.page != ""
	if verdict.Correct {
		if wantsSteps {
			a.stderr.Line(a.T("There is no failing schedule to step through."))
		}
		return nil
	}
	switch failure := verdict.Failures[0]; {
	case failure.Replayable():
		err = a.showSchedule(key, code, failure, f)
	case wantsSteps && failure.Hidden && !f.reveal:
		a.stderr.Line(a.T("This scenario is hidden. Add --reveal to step through it."))
	case wantsSteps:
		a.stderr.Line(a.T("This failure has no run to step through."))
	}
	return cmp.Or(err, errNo)
}

func readSolution(file string) (code engine.Program, err error) {
	code.Name = file
	if file == "-" {
		code.Name = "stdin"
		code.Source, err = textfile.Read(os.Stdin, code.Name, engine.MaxSourceBytes)
	} else {
		code.Source, err = textfile.ReadFile(file, engine.MaxSourceBytes)
	}
	if errors.Is(err, textfile.ErrTooLarge) {
		err = engine.TooLarge(code.Name)
	}
	return code, err
}

// showSchedule writes the page or opens the stepper, or says how to.
func (a *app) showSchedule(key *grader.TaskKey, code engine.Program, failure grader.CodeFailure, f codeFlags) error {
	canStep := !a.json && isTerminal(os.Stdout) && os.Getenv("TERM") != "dumb"
	switch {
	case f.step && !canStep:
		return i18n.Errorf("--step needs a terminal. For the same steps as a web page, use --html FILE")
	case !f.step && f.page == "":
		if canStep {
			a.out.Line()
			a.out.Line(a.out.Faint(a.T("To step through this schedule, add --step, or --html FILE for a web page.")))
		}
		return nil
	}
	run, err := key.Trace(code, failure)
	if err != nil {
		return err
	}
	line, title := timeline.New(code, run, a.Lang), failure.Scenario.In(a.Lang)
	start := max(0, slices.IndexFunc(run.Events, func(e trace.Event) bool { return e.Line > 0 && e.Time > 0 })) // past the loading
	if f.page != "" {
		if err := checkOutput(f.page, code.Name); err != nil {
			return err
		}
		if err := safefile.Write(f.page, page.Stepper{Title: title, Lang: a.Lang, Timelines: []*timeline.Timeline{line}, Event: start}.Write); err != nil {
			return err
		}
		a.stderr.Line(a.T("Wrote %s", terminal.Clean(f.page)))
	}
	if !f.step {
		return nil
	}
	if err := a.stdout.Flush(); err != nil {
		return err
	}
	return stepper.Run(stepper.Config{Timeline: line, Event: start, Title: title, Lang: a.Lang, Color: a.out.Color})
}

type codeRecord struct {
	Correct     bool            `json:"correct"`
	Credit      float64         `json:"credit"`
	Complete    bool            `json:"complete"`
	Schedules   int             `json:"schedules"`
	Scenarios   int             `json:"scenarios"`
	Failures    []failureRecord `json:"failures"`
	Explanation string          `json:"explanation"`
}

type failureRecord struct {
	Scenario string               `json:"scenario"`
	Message  string               `json:"message"`
	Hidden   bool                 `json:"hidden"`
	Line     int                  `json:"line,omitempty"`
	Timeline []grader.TimelineRow `json:"timeline"`
}

func newCodeRecord(v grader.CodeVerdict, lang i18n.Lang) codeRecord {
	record := codeRecord{v.Correct, v.Credit, v.Complete, v.Schedules, len(v.Scenarios), []failureRecord{}, v.Summary(lang)}
	for _, f := range v.Failures {
		record.Failures = append(record.Failures, failureRecord{f.Scenario.In(lang), f.Message(lang), f.Hidden, f.Line, f.Timeline(lang)})
	}
	return record
}
