package sim

import (
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// Misfile puts a callback where a misconception says that it goes, and reports whether it did.
// Hosts offer it each callback that the program schedules; ready says that it has no delay or I/O to wait for.
func (r *Run) Misfile(job *Job, ready bool) bool {
	switch {
	case r.Believes(model.SourceOrder):
		if thrown := r.RunJob(job); thrown != nil {
			r.Uncaught(thrown)
		}
	case !ready || job.Kind == trace.Microtask:
		return false
	case r.Believes(model.OneQueue):
		r.Queued(job, trace.Microtasks)
		r.queue.Push(job)
	case job.Kind == trace.Timeout && r.Believes(model.TasksFirst):
		r.Queued(job, trace.Microtasks)
		r.eager.Push(job)
	default:
		return false
	}
	return true
}
