package sim

import (
	"slices"

	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

type microtasks struct {
	queue    Queue[*Job]
	draining bool

	// Only a policy puts jobs in these.
	eager     Queue[*Job] // they run before any microtask
	promoted  []*Job      // they go to the front, in this order, when the running job ends
	front     []*Job      // a stack that runs before the queue
	late      []*Job      // tasks that run as soon as the queue is empty
	postponed Queue[*Job] // microtasks that wait for the next task
	departures
}

// QueueMicrotask adds a job to the microtask queue (HTML #queue-a-microtask).
func (r *Run) QueueMicrotask(job *Job) {
	r.Track(job)
	r.QueueTracked(job, false)
}

// QueueTracked is QueueMicrotask for a job that Track has seen. A link is the next step of a chain of promises.
func (r *Run) QueueTracked(job *Job, link bool) {
	r.Queued(job, trace.Microtasks)
	switch {
	case !r.draining:
		r.queue.Push(job)
	case r.Follows(model.PostponesNested):
		r.postponed.Push(job)
	case r.HasMicrotasks() && (link && r.Follows(model.FinishesChains) || !link && r.Follows(model.NestedGoFirst)):
		r.promoted = append(r.promoted, job)
	default:
		r.queue.Push(job)
	}
}

// HasMicrotasks reports whether a drain would run anything.
func (r *Run) HasMicrotasks() bool {
	return r.queue.Len()+r.eager.Len()+len(r.promoted)+len(r.front)+len(r.late) > 0 && !r.released()
}

// Draining reports whether a microtask is running.
func (r *Run) Draining() bool { return r.draining }

// DrainMicrotasks runs microtasks until none is left (HTML #perform-a-microtask-checkpoint). A drain never starts
// inside another. If between is not nil, it is called after each one.
func (r *Run) DrainMicrotasks(between func()) {
	if r.draining {
		return
	}
	r.draining = true
	defer func() { r.draining = false }()
	for r.HasMicrotasks() {
		r.runOrReport(r.nextMicrotask())
		if between != nil {
			between()
		}
	}
}

func (r *Run) nextMicrotask() (job *Job) {
	if len(r.promoted) > 0 {
		slices.Reverse(r.promoted)
		r.front, r.promoted = append(r.front, r.promoted...), nil
	}
	switch last := len(r.front) - 1; {
	case r.eager.Len() > 0:
		job = r.eager.Pop()
	case last >= 0:
		job, r.front = r.front[last], r.front[:last]
	case r.queue.Len() > 0:
		job = r.queue.Pop()
	default:
		job, r.late = r.late[0], r.late[1:]
	}
	return job
}

// ReleasePostponed returns to the queue the microtasks that a policy kept for the next task, and reports
// whether there were any. Hosts call it before each task, and when no task is left.
func (r *Run) ReleasePostponed() bool {
	released := r.postponed.Len() > 0
	for r.postponed.Len() > 0 {
		r.queue.Push(r.postponed.Pop())
	}
	return released
}
