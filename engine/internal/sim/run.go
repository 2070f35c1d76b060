// Package sim holds what both event loops share during one run: the JavaScript runtime, the clock, the choices,
// the microtask queue, the output and the trace.
package sim

import (
	"fmt"

	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/clock"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// Config says which run to make.
type Config struct {
	Name     string // the program's file name; stack frames with another name are the engine's own
	Source   string
	Format   trace.Format
	Model    *model.Model // one runtime, not a family
	Path     []int        // the options to take at the first choices; later ones go the usual way
	Traced   bool
	Horizon  Horizon
	MaxSteps int  // if not 0, a lower limit on the steps of the run
	Skewed   bool // it runs on another date and at another pace, to find out whether its output shows that
	Reading  Reading
	TimerIDs bool // a Node timer converts to an id, which is not the number that Node would print
	// NeedsWorker, if not nil, says that the run's process cannot survive a huge allocation. See RequireWorker.
	NeedsWorker *bool
}

// Outcome is what one run did.
type Outcome struct {
	Lines           []string
	Entries         []trace.Entry
	Endless         *trace.Endless
	Unfinished      bool // it was stopped at its Horizon
	ExitCode        int
	Choices         []Choice
	Consulted       model.Policy // the departures that had a chance to change the run
	Steps           int
	ReadClock       bool
	Random          bool
	BrowserSpecific bool // it depended on which browser ran it
	GaveUp          bool // it had too many close comparisons of times, so some choices were missed
	Trace           *trace.Trace
}

// Run is one execution of a program in a fresh runtime.
type Run struct {
	Config
	VM    *goja.Runtime
	Clock *clock.Clock

	// Uncaught is the host's answer to a microtask that throws.
	Uncaught func(thrown goja.Value)
	// Caught, if set, sees each exception that reaches a host, before the host does.
	Caught func(thrown goja.Value)
	// AfterPrint, if set, lets the host charge time for output.
	AfterPrint func()
	// Waiting, if set, gives a task that is waiting for its turn, to name what a runaway queue starves.
	Waiting func() *Job
	// Preview writes a value on one short line for the trace, without running any of the program's code.
	Preview func(goja.Value) string
	// PromiseOf gives the id of a value that is a promise, and otherwise 0.
	PromiseOf func(goja.Value) trace.PromiseID

	outcome Outcome
	globals []Members
	frames  []goja.StackFrame // reused by Line
	jobs
	microtasks
	output
	readings
	symbols
	progress
}

// stop unwinds a run. It is no JavaScript value, so no catch or finally block sees it.
type stop struct{ err *fault.Error }

// Execute makes a run and hands it to a host, which returns when the program is over.
func Execute(config Config, host func(*Run)) (outcome Outcome, err error) {
	r := &Run{Config: config, VM: goja.New(), Preview: func(goja.Value) string { return "" }}
	r.Clock = clock.New(r.chooseTiming)
	r.VM.SetParserOptions(parser.WithDisableSourceMaps)
	r.VM.SetMaxCallStackSize(maxCallDepth)
	r.VM.SetTimeSource(r.date)
	r.VM.SetRandSource(r.Random)
	r.Extend(r.VM.GlobalObject(), r.findGlobal)
	if config.Traced {
		r.outcome.Trace = &trace.Trace{Model: config.Model.ID}
	}

	defer func() {
		if failure := r.failure(recover()); failure != nil {
			err = failure
		}
		r.closeConsole()
		r.closeTrace()
		r.outcome.Steps += r.Clock.Steps()
		r.outcome.GaveUp = r.Clock.GaveUp()
		outcome = r.outcome
	}()
	host(r)
	return outcome, nil
}

func (r *Run) failure(recovered any) *fault.Error {
	switch cause := recovered.(type) {
	case nil:
		return nil
	case stop:
		return cause.err
	case *goja.StackOverflowError:
		return r.stackOverflow(cause)
	}
	// A fault in the engine or in goja must cost one program its answer, not a whole batch.
	return fault.Bug(fmt.Sprint(recovered))
}

// Exit ends the run at once, as the end of a process does.
func (r *Run) Exit(code int) {
	r.outcome.ExitCode = code
	panic(stop{})
}

// Fail ends the run with an error, at the line that is running unless the error names another.
func (r *Run) Fail(err *fault.Error) {
	if err.Line == 0 {
		err.Line = r.Line()
	}
	panic(stop{err})
}

// Refuse ends the run because the program used something that the real runtime has and the engine does not model.
func (r *Run) Refuse(name string) {
	r.Fail(fault.Unsupported("%s is not modelled, so the output cannot be predicted", name))
}

// BrowserTraits are asked for only where they make a difference. A program that never needs them runs alike in all
// browsers, so only one is explored.
func (r *Run) BrowserTraits() *model.BrowserTraits {
	r.outcome.BrowserSpecific = true
	return &r.Model.Browser
}
