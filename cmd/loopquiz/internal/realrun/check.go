package realrun

import (
	"context"
	"slices"
	"time"

	"loopquiz/engine"
	"loopquiz/engine/trace"
	"loopquiz/internal/i18n"
)

// A pause on a busy machine can produce any order, so one that was not predicted gets extraRuns chances to recur.
const extraRuns = 10

// Status is the outcome of a check.
type Status string

// The outcomes.
const (
	Agreed  Status = "agreed"  // every order that recurred was predicted
	Missed  Status = "missed"  // one was not
	Skipped Status = "skipped" // the engine has no sure answer to compare with
	Failed  Status = "failed"  // the real runtime gave none
)

// Report is the comparison of one program on one runtime.
type Report struct {
	Program   string
	Runtime   Identity
	Status    Status
	Reason    error // why it was skipped or failed
	Runs      int
	Seen      []Seen // the most frequent first
	Predicted []engine.Order
}

// Seen is an output of real runs.
type Seen struct {
	Lines     []string
	ExitCode  int
	Count     int
	Calm      int // how many of the runs had no known pause
	Predicted bool
}

// Checker compares the engine with real runtimes.
type Checker struct {
	Engine  *engine.Engine
	Runs    int
	Timeout time.Duration // for one run
}

// check runs a program for real, but only if the engine can predict it: one that it refuses or stops is never executed.
func (c Checker) check(ctx context.Context, runtime Runtime, name string, program engine.Program) Report {
	report := Report{Program: name, Runtime: runtime.Identity(), Status: Skipped}
	result, err := c.Engine.Explore(program, report.Runtime.Model)
	switch {
	case err != nil:
		report.Reason = err
	case result.Unpredictable != "":
		report.Reason = i18n.Errorf("its output depends on chance or on the clock, so there is nothing to compare")
	case excerptOf(result.Orders[0]).For > c.Timeout:
		report.Reason = i18n.Errorf("the program never ends, and its start takes longer than --timeout")
	}
	if report.Reason != nil {
		return report
	}
	report.Predicted = result.Orders
	timed := c.dependsOnTime(program, result.Orders[0])
	for report.Runs < c.Runs || report.inDoubt() && report.Runs < c.Runs+extraRuns {
		output, err := c.run(ctx, runtime, program, excerptOf(result.Orders[0]))
		report.Runtime = runtime.Identity()
		if err != nil {
			report.Status, report.Reason = Failed, err
			return report
		}
		output.Paused = output.Paused && timed
		report.add(output)
	}
	slices.SortStableFunc(report.Seen, func(a, b Seen) int { return b.Count - a.Count })
	switch {
	case report.inDoubt() && len(report.unpredicted()) == len(report.Seen):
		report.Reason = i18n.Errorf("the machine was too busy: a pause disturbed every run")
	case len(report.misses()) == 0:
		report.Status = Agreed
	case result.Complete:
		report.Status = Missed
	default:
		report.Reason = i18n.Errorf("the program has too many orders to list, and the real one is not among those found")
	}
	return report
}

func (c Checker) run(ctx context.Context, runtime Runtime, program engine.Program, excerpt Excerpt) (Output, error) {
	ctx, cancel := context.WithTimeout(ctx, c.Timeout+excerpt.For)
	defer cancel()
	return runtime.Run(ctx, program, excerpt)
}

// dependsOnTime reports whether the program waits for a timer or for I/O, so that a pause can change its order.
func (c Checker) dependsOnTime(program engine.Program, order engine.Order) bool {
	run, err := c.Engine.Trace(program, order)
	return err != nil || slices.ContainsFunc(run.Events, func(event trace.Event) bool {
		return event.Type == trace.Held && event.Holder != trace.PendingPromise
	})
}

func (r *Report) compared() bool { return r.Status == Agreed || r.Status == Missed }

func (r *Report) add(output Output) {
	r.Runs++
	i := slices.IndexFunc(r.Seen, func(seen Seen) bool { return slices.Equal(seen.Lines, output.Lines) })
	if i < 0 {
		i = len(r.Seen)
		r.Seen = append(r.Seen, Seen{Lines: output.Lines, ExitCode: output.ExitCode, Predicted: isPredicted(output.Lines, r.Predicted)})
	}
	r.Seen[i].Count++
	if !output.Paused {
		r.Seen[i].Calm++
	}
}

func isPredicted(lines []string, orders []engine.Order) bool {
	return slices.ContainsFunc(orders, func(order engine.Order) bool { return matcher(withReadingsOf(order, lines))(order.Lines) })
}

func (r *Report) unpredicted() []Seen {
	return slices.DeleteFunc(slices.Clone(r.Seen), func(seen Seen) bool { return seen.Predicted })
}

func (r *Report) inDoubt() bool { return len(r.unpredicted()) > 0 && len(r.misses()) == 0 }

// misses are the unpredicted orders that recurred in undisturbed runs.
// Where many runs never gave a predicted order, one such run is enough.
func (r *Report) misses() []Seen {
	unpredicted, needed := r.unpredicted(), 2
	if r.Runs > extraRuns && len(unpredicted) == len(r.Seen) {
		needed = 1
	}
	return slices.DeleteFunc(unpredicted, func(seen Seen) bool { return seen.Calm < needed })
}
