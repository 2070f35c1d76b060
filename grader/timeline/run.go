// Package timeline reads a trace and puts it into words. Walk works out the life of each job; a Timeline cuts that
// into steps, each with the state of the runtime and a sentence, and into a table with a row for each callback.
// Reasons, questions and views all read a run through it.
package timeline

import (
	"math"
	"slices"

	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// Never is the moment of something that is not in the trace. A moment is the index of an event.
const Never = math.MaxInt32

// Run is a trace with the life of each job, promise and variable worked out. It speaks no language.
type Run struct {
	Trace     *trace.Trace
	Runtime   *model.Model
	Jobs      []Job      // by id; Jobs[0] stands for the runtime itself
	Promises  []Promise  // likewise, with none at 0
	Variables []Variable // likewise
	Prints    []int      // the moment of each line of output

	console []int // the moments of output and of errors
	phases  []int
	paints  []int
	stays   map[place][]stay
}

// place is where a job waits: in a queue or with a holder. The zero value is neither.
type place struct {
	queue  trace.Queue
	holder trace.Holder
}

// stay is the time that a job spends in one place. Keeping these, and no copy of the queues, holds a run to the
// size of its trace.
type stay struct {
	job         *Job
	from, until int
}

// Walk reads a trace, once.
func Walk(recorded *trace.Trace) *Run {
	r := &Run{Trace: recorded, Runtime: model.ByID(recorded.Model), Jobs: make([]Job, len(recorded.Jobs)+1), stays: map[place][]stay{}}
	for id := range r.Jobs {
		j := &r.Jobs[id]
		*j = Job{Made: Never, Queued: Never, Started: Never, Ended: Never, Cancelled: Never, FirstPrint: Never, Outer: &r.Jobs[0]}
		if id > 0 {
			j.Job = recorded.Jobs[id-1]
		}
		j.Cause = &r.Jobs[j.Parent]
	}
	r.listValues()
	for at := range recorded.Events {
		switch event := &recorded.Events[at]; event.Type {
		case trace.Printed:
			r.Prints = append(r.Prints, at)
			r.console = append(r.console, at)
			for j := r.Running(at); j.ID != 0 && j.FirstPrint == Never; j = j.Outer {
				j.FirstPrint = at
			}
		case trace.Warned, trace.Threw:
			r.console = append(r.console, at)
		case trace.Entered:
			r.phases = append(r.phases, at)
		case trace.Painted:
			r.paints = append(r.paints, at)
		case trace.Created:
			r.Promises[event.Promise].Created = at
		case trace.Resolved:
			p := &r.Promises[event.Promise]
			p.Resolved = min(p.Resolved, at)
		case trace.Settled:
			r.Promises[event.Promise].Settled = at
		case trace.Assigned:
			v := &r.Variables[event.Variable]
			v.Assigned = append(v.Assigned, at)
		case trace.Held, trace.Queued, trace.Cancelled, trace.Started, trace.Ended:
			r.move(&r.Jobs[event.Job], event, at)
		}
	}
	return r
}

func (r *Run) move(j *Job, event *trace.Event, at int) {
	j.Made = min(j.Made, at)
	if j.place != (place{}) {
		r.stays[j.place][j.stay].until = at
	}
	j.place = place{event.Queue, event.Holder}
	if j.place != (place{}) {
		j.stay = len(r.stays[j.place])
		r.stays[j.place] = append(r.stays[j.place], stay{j, at, Never})
	}
	switch running := &r.Jobs[event.Running]; event.Type {
	case trace.Held:
		j.Holder = event.Holder
	case trace.Cancelled:
		j.Cancelled = at
	case trace.Started:
		j.Started, j.Outer = at, running
		if running.ID != 0 {
			j.Depth = running.Depth + 1
		}
	case trace.Ended:
		j.Ended = at
	case trace.Queued:
		j.Queued, j.Queue = at, event.Queue
		if j.IsMicrotask() {
			j.Cause = running
		}
		if j.IsMicrotask() && j.Kind != trace.Module { // people count rounds from the end of the program's text
			j.Round = running.Turn().Round + 1
		}
	}
}

// Event is what happened at a moment. Past the last event there is only the time.
func (r *Run) Event(at int) *trace.Event {
	events := r.Trace.Events
	switch {
	case at < len(events):
		return &events[at]
	case len(events) == 0:
		return &trace.Event{}
	}
	return &trace.Event{Time: events[len(events)-1].Time}
}

// Running is the innermost job that is running just after a moment.
func (r *Run) Running(at int) *Job {
	event := r.Event(at)
	if event.Type == trace.Started {
		return &r.Jobs[event.Job]
	}
	return &r.Jobs[event.Running]
}

// PhaseAt is the phase that the loop is in at a moment, and the moment when that began.
func (r *Run) PhaseAt(at int) (phase trace.Phase, began int) {
	if n := upTo(r.phases, at); n > 0 {
		return r.Event(r.phases[n-1]).Phase, r.phases[n-1]
	}
	return trace.PhaseScript, 0
}

// upTo counts the moments that are not after one.
func upTo(moments []int, at int) int {
	n, _ := slices.BinarySearch(moments, at+1)
	return n
}

// InNode reports whether Node made the run.
func (r *Run) InNode() bool { return r.Runtime.Host == model.HostNode }

// FindJob is the first job that fits, or nil.
func (r *Run) FindJob(fits func(*Job) bool) *Job {
	for id := 1; id < len(r.Jobs); id++ {
		if fits(&r.Jobs[id]) {
			return &r.Jobs[id]
		}
	}
	return nil
}

// Output is all that the run prints.
func (r *Run) Output() []string {
	lines := make([]string, len(r.Prints))
	for i, at := range r.Prints {
		lines[i] = r.Event(at).Text
	}
	return lines
}

// Queues lists every queue of the runtime, the most urgent first.
func (r *Run) Queues() []trace.Queue {
	if r.InNode() {
		return []trace.Queue{
			trace.Ticks, trace.Microtasks, trace.DueTimers, trace.PendingCallbacks, trace.PollCallbacks, trace.Immediates, trace.CloseCallbacks,
		}
	}
	return []trace.Queue{trace.Microtasks, trace.Tasks, trace.FrameCallbacks, trace.IdleCallbacks}
}

// inQueue lists the jobs in a queue just after a moment, front first.
func (r *Run) inQueue(queue trace.Queue, at int) []*Job { return r.in(place{queue: queue}, at) }

// inEventTable lists the jobs that the host holds just after a moment. Those that wait for a promise are not among them.
func (r *Run) inEventTable(at int) []*Job {
	var held []*Job
	for _, holder := range []trace.Holder{trace.TimerThread, trace.TimerHeap, trace.NetworkThread, trace.ThreadPool, trace.Kernel, trace.ClosedPort} {
		held = append(held, r.in(place{holder: holder}, at)...)
	}
	return held
}

func (r *Run) in(where place, at int) []*Job {
	var jobs []*Job
	for _, s := range r.stays[where] {
		if s.from > at {
			break
		}
		if at < s.until && !s.job.IsIdle() {
			jobs = append(jobs, s.job)
		}
	}
	return jobs
}
