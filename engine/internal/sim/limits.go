package sim

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/fault"
	"loopquiz/engine/trace"
)

// The limits of one run. They count work, not time, so a program gets the same result on every machine.
const (
	maxJobs        = 250_000
	maxSteps       = 12_000_000 // loop iterations and jobs
	maxCallDepth   = 10_000
	maxOutputBytes = 4 << 20
	maxOutputLines = 100_000
	maxTraceEvents = 200_000

	// A misconception often makes a program endless, and diagnosis tries many.
	maxBelievedSteps = 30_000
	jobSteps         = 4 // a job costs about as much as this many iterations
)

func (r *Run) countStep() {
	r.outcome.Steps++
	if limit := cmp.Or(r.MaxSteps, maxSteps); r.outcome.Steps > limit || r.Beliefs != 0 && r.outcome.Steps > maxBelievedSteps {
		r.Fail(r.runaway(trace.Job{}, fault.Limit("endless loop: stopped at the limit of %s iterations", strconv.Itoa(limit))))
	}
}

func (r *Run) nearJobLimit() bool { return r.made > maxJobs-16 }

func (r *Run) countJob(job trace.Job) {
	r.outcome.Steps += jobSteps - 1
	r.countStep()
	if r.made > maxJobs {
		r.Fail(r.runaway(job, fault.Limit("stopped at the limit of %s jobs", strconv.Itoa(maxJobs))))
	}
}

// runaway says which queue never empties, where one is to blame for passing a limit.
func (r *Run) runaway(job trace.Job, otherwise *fault.Error) *fault.Error {
	const manyJobs = 10_000
	if r.started < manyJobs {
		return otherwise
	}
	kind := job.Kind
	if r.running != nil {
		kind = r.running.Kind
	}
	count := strconv.Itoa(r.started)
	var starved *Job
	if r.Waiting != nil {
		starved = r.Waiting()
	}
	var err *fault.Error
	switch tick := kind == trace.Tick; {
	case !isMicrotask(kind):
		err = fault.Limit("endless tasks: the event loop never runs out of work (stopped at the limit, after %s jobs)", count)
	case tick && starved != nil:
		err = fault.Limit("endless nextTick callbacks: they starve the %s callback of line %s (stopped at the limit, after %s jobs)",
			starved.API, strconv.Itoa(starved.Line), count)
	case tick:
		err = fault.Limit("endless nextTick callbacks: they starve the event loop (stopped at the limit, after %s jobs)", count)
	case starved != nil:
		err = fault.Limit("endless microtasks: they starve the %s callback of line %s (stopped at the limit, after %s jobs)",
			starved.API, strconv.Itoa(starved.Line), count)
	default:
		err = fault.Limit("endless microtasks: they starve the event loop (stopped at the limit, after %s jobs)", count)
	}
	return err.At(job.Line, 0)
}

func (r *Run) countOutput(text string) {
	r.bytes += len(text)
	if r.bytes > maxOutputBytes || max(len(r.outcome.Lines), len(r.outcome.Entries))+strings.Count(text, "\n") > maxOutputLines {
		r.Fail(r.runaway(trace.Job{}, fault.Limit("endless output: stopped at the limit of %s lines or %s MB",
			strconv.Itoa(maxOutputLines), strconv.Itoa(maxOutputBytes>>20))))
	}
}

func (r *Run) checkTraceSize() {
	if len(r.outcome.Trace.Events) > maxTraceEvents {
		r.Fail(fault.Limit("the run is too long to trace: the limit is %s steps", strconv.Itoa(maxTraceEvents)))
	}
}

func (r *Run) stackOverflow(overflow *goja.StackOverflowError) *fault.Error {
	err := fault.Limit("endless recursion: stopped at the limit of %s nested calls", strconv.Itoa(maxCallDepth))
	if frames := r.ownFrames(overflow.Stack()); len(frames) > 0 {
		err.Line = frames[0].Line
	}
	return err
}
