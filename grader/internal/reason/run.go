// Package reason says, from a trace, why one line of output comes before another, or never comes.
// It finds the facts first and words them after, so that tests can check each fact against the trace.
package reason

import (
	"slices"
	"strings"

	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// never is the place of an event that is not in the trace.
const never = 1 << 30

// Run is a trace with the life of each job worked out.
type Run struct {
	events  []trace.Event
	jobs    []job // by id; jobs[0] stands for the runtime itself
	prints  []int // the event of each line of output
	source  []string
	runtime *model.Model
}

// job is the life of a job. Its moments are indexes of events.
type job struct {
	trace.Job
	made, queued, started, cancelled int

	queue   trace.Queue
	holder  trace.Holder
	outer   *job // what was running when it started
	cause   *job // what was running when it joined a queue of microtasks, or else when it was made
	entered int  // the beginning of the phase that it ran in
	round   int  // of a microtask: one more than that of the microtask that queued it
}

// NewRun indexes the trace of a program.
func NewRun(t *trace.Trace, source string) *Run {
	r := &Run{events: t.Events, jobs: make([]job, len(t.Jobs)+1), source: strings.Split(source, "\n"), runtime: model.ByID(t.Model)}
	r.jobs[0] = job{started: never, queued: never, made: never, outer: &r.jobs[0], cause: &r.jobs[0]}
	for _, about := range t.Jobs {
		r.jobs[about.ID] = job{Job: about, made: never, queued: never, started: never, cancelled: never, outer: &r.jobs[0], cause: &r.jobs[about.Parent]}
	}
	entered := 0
	for at, event := range t.Events {
		switch {
		case event.Type == trace.Printed:
			r.prints = append(r.prints, at)
		case event.Type == trace.Entered:
			entered = at
		case event.Job != 0:
			r.jobs[event.Job].note(event, at, &r.jobs[event.Running], entered)
		}
	}
	return r
}

func (j *job) note(event trace.Event, at int, running *job, entered int) {
	j.made = min(j.made, at)
	switch event.Type {
	case trace.Held:
		j.holder = event.Holder
	case trace.Cancelled:
		j.cancelled = at
	case trace.Started:
		j.started, j.outer, j.entered = at, running, entered
	case trace.Queued:
		j.queued, j.queue = at, event.Queue
		if j.isMicrotask() {
			j.cause, j.round = running, running.turn().round+1
		}
		if j.Kind == trace.Module {
			j.round = 0 // people count rounds from the end of the program's text
		}
	}
}

// EventOf is the event that prints a line of output, or the last event for the line after the last.
func (r *Run) EventOf(line int) int {
	if line < len(r.prints) {
		return r.prints[line]
	}
	return max(0, len(r.events)-1)
}

// Has reports whether the run made a job that fits.
func (r *Run) Has(fits func(trace.Job) bool) bool {
	return slices.ContainsFunc(r.jobs[1:], func(j job) bool { return fits(j.Job) })
}

func (r *Run) printer(line int) *job { return &r.jobs[r.events[r.prints[line]].Running] }

// code is a line of the source, or "".
func (r *Run) code(line int) string {
	if line < 1 || line > len(r.source) {
		return ""
	}
	return r.source[line-1]
}

func (r *Run) inNode() bool { return r.runtime.Host == model.HostNode }

func (r *Run) phaseOf(j *job) trace.Phase { return r.events[j.entered].Phase }

// phaseAt is the phase that the loop was in at an event, and the event that began it.
func (r *Run) phaseAt(at int) (trace.Phase, int) {
	for at > 0 && r.events[at].Type != trace.Entered {
		at--
	}
	return r.events[at].Phase, at
}

// due is when a timer's delay is up.
func (r *Run) due(timer *job) int { return r.events[timer.made].Time + timer.Delay }

// dispatchLine is the line whose call runs a listener, or 0 if the runtime called it.
func (r *Run) dispatchLine(listener *job) int {
	if listener.Kind != trace.Listener {
		return 0
	}
	return r.events[listener.started].Line
}

// bottomOfStack is the job whose code led, by plain calls, to j's.
func (r *Run) bottomOfStack(j *job) *job {
	for j.ID != 0 && j.outer.ID != 0 && r.events[j.started].Line > 0 {
		j = j.outer
	}
	return j
}

// turn is the job that got its own turn to run: j, or the one that called j as a listener or an inserted script.
func (j *job) turn() *job {
	for (j.Kind == trace.Listener || j.Kind == trace.Script) && j.outer.ID != 0 {
		j = j.outer
	}
	return j
}

// task is the task whose end led to a microtask or tick, or j itself.
func (j *job) task() *job {
	for j.isUrgent() && j.cause.ID != 0 {
		j = j.cause.turn()
	}
	return j
}

// since is when a job began to wait for its turn. One that waits for a promise is not in line yet.
func (j *job) since() int {
	if j.isMicrotask() {
		return j.queued
	}
	return j.made
}

func (j *job) isMicrotask() bool { return j.queue == trace.Microtasks }
func (j *job) isTick() bool      { return j.queue == trace.Ticks }
func (j *job) isUrgent() bool    { return j.isMicrotask() || j.isTick() }
func (j *job) isTimer() bool     { return j.Kind == trace.Timeout || j.Kind == trace.Interval }
func (j *job) isProgram() bool   { return j.Kind == trace.Script || j.Kind == trace.Module }

// isHidden reports whether a job is the work of promises themselves, with no callback in the source.
func (j *job) isHidden() bool { return j.Kind == trace.Adopt || j.Kind == trace.Relay }
