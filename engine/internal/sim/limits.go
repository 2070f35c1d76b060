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
	maxTraceEvents = 50_000

	maxStringLength = 1 << 28 // about that of Node 8, the shortest

	jobSteps = 4 // a job costs about as much as this many iterations

	// The worker is told that the run is getting on after this many.
	iterationsPerProgress = 1 << 20
	jobsPerProgress       = 1 << 14
)

// SmallSize is a length of strings and arrays with which no one step takes much memory.
const SmallSize = 4096

// RequireWorker ends a run that could ask for more memory at once than the system has, unless it is in a worker.
// A process that watches itself can stop any other run, but such a request kills it.
func (r *Run) RequireWorker() {
	if r.NeedsWorker != nil {
		*r.NeedsWorker = true
		panic(stop{fault.Bug("a run that needs a worker was not made again")})
	}
}

// CheckLength limits the result of an addition. goja joins strings without copying, so one can grow past all memory
// unnoticed, until it is read.
func (r *Run) CheckLength(sum goja.Value) {
	text, ok := sum.(goja.String)
	if !ok || text.Length() <= SmallSize {
		return
	}
	r.RequireWorker()
	if text.Length() > maxStringLength {
		r.Fail(fault.Limit("a string is longer than the limit of %s characters", strconv.Itoa(maxStringLength)))
	}
}

// StepsTaken is how many steps the run has taken so far.
func (r *Run) StepsTaken() int { return r.outcome.Steps }

func (r *Run) countStep() {
	r.outcome.Steps++
	if limit := cmp.Or(r.MaxSteps, maxSteps); r.outcome.Steps > limit {
		r.overrun(fault.Limit("endless loop: stopped at the limit of %s iterations", strconv.Itoa(limit)))
	}
}

// nearStepLimit reports whether a job may be the one that an error has to name.
func (r *Run) nearStepLimit() bool {
	const margin = 64
	return r.made > maxJobs-margin || r.outcome.Steps > cmp.Or(r.MaxSteps, maxSteps)-margin*jobSteps
}

func (r *Run) countJob() {
	r.outcome.Steps += jobSteps - 1
	r.countStep()
	if r.made > maxJobs {
		r.overrun(fault.Limit("stopped at the limit of %s jobs", strconv.Itoa(maxJobs)))
	}
}

// overrun ends a run that has passed a limit. Where jobs are to blame, the error says which kind.
func (r *Run) overrun(otherwise *fault.Error) {
	const manyJobs = 1000
	count := strconv.Itoa(r.started)
	var starved *Job
	if r.Waiting != nil {
		starved = r.Waiting()
	}
	switch tick := r.running != nil && r.running.Kind == trace.Tick; {
	case r.started < manyJobs || r.outcome.Steps-r.stepsAtJob > manyJobs:
		r.Fail(otherwise)
	case r.started-r.lastTask < manyJobs:
		r.Fail(fault.Limit("the event loop still had work at the limit, after %s jobs", count))
	case tick && starved != nil:
		r.Fail(fault.Limit("nextTick callbacks still starved the %s callback of line %s at the limit, after %s jobs",
			starved.API, strconv.Itoa(starved.Line), count))
	case tick:
		r.Fail(fault.Limit("nextTick callbacks still starved the event loop at the limit, after %s jobs", count))
	case starved != nil:
		r.Fail(fault.Limit("microtasks still starved the %s callback of line %s at the limit, after %s jobs",
			starved.API, strconv.Itoa(starved.Line), count))
	default:
		r.Fail(fault.Limit("microtasks still starved the event loop at the limit, after %s jobs", count))
	}
}

func (r *Run) countOutput(text string) {
	r.bytes += len(text)
	if r.bytes > maxOutputBytes || max(len(r.outcome.Lines), len(r.outcome.Entries))+strings.Count(text, "\n") > maxOutputLines {
		r.overrun(fault.Limit("endless output: stopped at the limit of %s lines or %s MB",
			strconv.Itoa(maxOutputLines), strconv.Itoa(maxOutputBytes>>20)))
	}
}

func (r *Run) stackOverflow(overflow *goja.StackOverflowError) *fault.Error {
	err := fault.Limit("endless recursion: stopped at the limit of %s nested calls", strconv.Itoa(maxCallDepth))
	if frames := r.OwnFrames(overflow.Stack()); len(frames) > 0 {
		err.Line = frames[0].Line
	}
	return err
}
