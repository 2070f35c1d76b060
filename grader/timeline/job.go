package timeline

import "loopquiz/engine/trace"

// Job is the life of a job.
type Job struct {
	trace.Job
	Made, Queued, Started, Ended, Cancelled int // moments, or Never
	FirstPrint                              int // the moment of the first line that it prints, itself or through a listener

	Queue  trace.Queue  // that it joined
	Holder trace.Holder // that kept it before
	Outer  *Job         // what was running when it started
	Depth  int          // how many jobs it runs inside
	Cause  *Job         // what was running when it joined the microtask queue, or else when it was made
	Round  int          // of a microtask: one more than that of the microtask that queued it

	place place // where it is, during the walk
	stay  int
}

// Turn is the job that got its own turn to run: j, or the one that called j as a listener or an inserted script.
func (j *Job) Turn() *Job {
	for (j.Kind == trace.Listener || j.Kind == trace.Script) && j.Outer.ID != 0 {
		j = j.Outer
	}
	return j
}

// IsInside reports whether j is the other job, or runs inside it.
func (j *Job) IsInside(outer *Job) bool {
	for j.ID != 0 && j != outer {
		j = j.Outer
	}
	return j == outer
}

// IsMicrotask reports whether the job joined the microtask queue.
func (j *Job) IsMicrotask() bool { return j.Queue == trace.Microtasks }

// IsTick reports whether the job joined the nextTick queue.
func (j *Job) IsTick() bool { return j.Queue == trace.Ticks }

// IsUrgent reports whether the job is a microtask or a tick.
func (j *Job) IsUrgent() bool { return j.IsMicrotask() || j.IsTick() }

// IsTimer reports whether the job is a timeout, or one run of an interval.
func (j *Job) IsTimer() bool { return j.Kind == trace.Timeout || j.Kind == trace.Interval }

// IsProgram reports whether the job is the top-level code of a script or module.
func (j *Job) IsProgram() bool { return j.Kind == trace.Script || j.Kind == trace.Module }

// IsHidden reports whether the job is the work of promises themselves, with no callback in the source.
func (j *Job) IsHidden() bool { return j.Kind == trace.Adopt || j.Kind == trace.Relay }

// IsIdle reports whether the job is the runtime's own and does nothing, such as an exit event with no listener.
func (j *Job) IsIdle() bool { return j.Line == 0 && !j.IsProgram() && j.Ended == j.Started+1 }
