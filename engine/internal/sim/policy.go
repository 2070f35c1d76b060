package sim

import (
	"slices"
	"strconv"

	"github.com/dop251/goja"

	"loopquiz/engine/fault"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// departures is the state of a run under a policy. A real runtime's run uses none of it but Scheduled.
type departures struct {
	// Turn runs one turn of the host's loop from inside a job, and reports false if nothing is left to wait for.
	Turn func() bool
	// RunDueTimers runs the timers that are due from inside a job.
	RunDueTimers func()
	// Scheduled, if set, sees each callback that the program gives to the host.
	Scheduled func(*Job)

	childJobs  []*Job // what the running tick or task has queued for its own queue
	nestedJobs int    // how many jobs run inside others
	timing     timerDepartures
	works      works
}

// Follows reports whether the run departs from the real rules in that way. Ask only where the answer makes a
// difference: a run notes what it asked, and only those departures are worth trying.
func (r *Run) Follows(departure model.Policy) bool {
	r.outcome.Consulted |= departure
	return r.Departs(departure)
}

// Departs is Follows without the note. It is true if the policy has any of the departures.
func (r *Run) Departs(departures model.Policy) bool {
	return r.Model.Policy&departures != 0
}

// Divert puts a callback where the policy says that it goes, and reports whether it did.
// Hosts offer it each callback that the program schedules; ready says that it has no delay or I/O to wait for.
func (r *Run) Divert(job *Job, ready bool) bool {
	if r.Scheduled != nil {
		r.Scheduled(job)
	}
	if job.Kind != trace.Microtask {
		r.Track(job)
		r.runChildrenAfter(job)
	}
	switch {
	case r.Follows(model.RunsInPlace):
		r.RunNow(job)
	case r.divertTimer(job):
	case !ready || job.Kind == trace.Microtask:
		return false
	case r.running != nil && r.running.Kind == job.Kind && r.Follows(model.NestedGoFirst):
		r.childJobs = append(r.childJobs, job)
	case job.Kind == trace.Tick && r.Follows(model.TicksJoinMicrotasks), job.Kind != trace.Tick && r.Follows(model.TasksJoinMicrotasks):
		r.queue.Push(job)
	case job.Kind == trace.Timeout && r.Follows(model.TimersBeforeMicrotasks):
		r.eager.Push(job)
	default:
		return false
	}
	return true
}

// runChildrenAfter makes what a tick or task queues for its own queue come next in that queue.
func (r *Run) runChildrenAfter(job *Job) {
	if !r.Departs(model.NestedGoFirst) {
		return
	}
	call := job.Call
	job.Call = func() {
		call()
		children := r.childJobs
		r.childJobs = nil
		if job.Kind != trace.Tick && (r.Model.Host == model.HostBrowser || r.Model.Node.DrainsEachCallback) {
			r.late = slices.Concat(children, r.late)
			return
		}
		for _, child := range children {
			r.RunNow(child)
		}
	}
}

// RunNow runs a job inside the running code, as only a policy does.
func (r *Run) RunNow(job *Job) {
	const deepest = 24 // a callback that schedules itself must be stopped early: unwinding takes quadratic time
	if r.nestedJobs++; r.nestedJobs > deepest {
		r.Fail(fault.Limit("stopped at the limit of %s jobs", strconv.Itoa(deepest)))
	}
	r.runOrReport(job)
	r.nestedJobs--
}

func (r *Run) runOrReport(job *Job) {
	if thrown := r.RunJob(job); thrown != nil {
		r.Uncaught(thrown)
	}
}

// Defer runs later what a real runtime runs at once.
func (r *Run) Defer(call func()) {
	if !r.Follows(model.DefersAsTask) {
		r.QueueMicrotask(r.NewJob(trace.Job{Kind: trace.Microtask}, call))
		return
	}
	r.Call(r.VM.Get("setTimeout"), nil, r.Function("", 0, func(goja.FunctionCall) goja.Value {
		call()
		return goja.Undefined()
	}))
}
