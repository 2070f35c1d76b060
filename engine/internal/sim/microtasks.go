package sim

import (
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

type microtasks struct {
	queue    Queue[*Job]
	draining bool

	// Only misconceptions put jobs in these.
	ahead     []*Job      // a stack that runs before the queue
	eager     Queue[*Job] // tasks that run before any microtask
	postponed Queue[*Job] // microtasks that wait for the next drain
}

// QueueMicrotask adds a job to the microtask queue.
func (r *Run) QueueMicrotask(job *Job) {
	r.Queued(job, trace.Microtasks)
	if r.draining && r.Believes(model.NestedMicrotaskWaits) {
		r.postponed.Push(job)
		return
	}
	r.queue.Push(job)
}

// QueueMicrotaskFirst makes a job the next microtask, which only a misconception does.
func (r *Run) QueueMicrotaskFirst(job *Job) {
	r.Queued(job, trace.Microtasks)
	r.ahead = append(r.ahead, job)
}

// HasMicrotasks reports whether a drain would run anything.
func (r *Run) HasMicrotasks() bool { return r.queue.Len()+len(r.ahead)+r.eager.Len() > 0 }

// Draining reports whether a microtask is running.
func (r *Run) Draining() bool { return r.draining }

// DrainMicrotasks runs microtasks until none is left. A drain never starts inside another.
// If between is not nil, it is called after each one.
func (r *Run) DrainMicrotasks(between func()) {
	if r.draining {
		return
	}
	r.draining = true
	defer func() { r.draining = false }()
	for r.HasMicrotasks() {
		if thrown := r.RunJob(r.nextMicrotask()); thrown != nil {
			r.Uncaught(thrown)
		}
		if between != nil {
			between()
		}
	}
}

func (r *Run) nextMicrotask() *Job {
	if r.eager.Len() > 0 {
		return r.eager.Pop()
	}
	if last := len(r.ahead) - 1; last >= 0 {
		job := r.ahead[last]
		r.ahead = r.ahead[:last]
		return job
	}
	return r.queue.Pop()
}

// ReleasePostponed returns to the queue the microtasks that a misconception kept for the next task, and reports
// whether there were any. Hosts call it before each task, and when no task is left.
func (r *Run) ReleasePostponed() bool {
	released := r.postponed.Len() > 0
	for r.postponed.Len() > 0 {
		r.queue.Push(r.postponed.Pop())
	}
	return released
}
