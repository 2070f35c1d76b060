package sim

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/worker"
	"loopquiz/engine/trace"
)

// Job is a callback that the runtime will call.
type Job struct {
	trace.Job
	Call      func() // may throw, by panicking as goja's native functions do
	Cancelled bool
	Task      trace.JobID // the job itself, or for a microtask or listener the task of the job that made it
}

type jobs struct {
	made       trace.JobID
	started    int
	lastTask   int // how many jobs had started when the last one that is no microtask did
	stepsAtJob int // the steps taken when the last job started
	running    *Job
	phase      trace.Phase
}

// NewJob makes a job. It fills in the id and the parent, and the running line where about has none.
func (r *Run) NewJob(about trace.Job, call func()) *Job {
	r.made++
	about.ID = r.made
	if r.running != nil {
		about.Parent = r.running.ID
	}
	// Finding a line is slow, so a run without a trace does it only for jobs that an error may have to name.
	if about.Line == 0 && about.API != "" && (r.recording() || !isMicrotask(about.Kind) || r.Horizon.Search == Probe || r.nearStepLimit()) {
		about.Line = r.Line()
	}
	if r.Traced {
		if about.Kind == trace.Await && about.Body == (trace.Span{}) {
			about.Body = r.awaiting()
		}
		r.outcome.Trace.Jobs = append(r.outcome.Trace.Jobs, about)
	}
	r.countJob()
	job := &Job{Job: about, Call: call, Task: about.ID}
	if r.running != nil && (isMicrotask(about.Kind) || about.Kind == trace.Listener) {
		job.Task = r.running.Task
	}
	r.noteMade(job)
	return job
}

// Hold records that a job waits for something to happen.
func (r *Run) Hold(job *Job, holder trace.Holder) {
	r.Record(trace.Event{Type: trace.Held, Job: job.ID, Holder: holder})
}

// Queued records that a job joined one of the host's queues.
func (r *Run) Queued(job *Job, queue trace.Queue) {
	r.Record(trace.Event{Type: trace.Queued, Job: job.ID, Queue: queue})
}

// Cancel makes sure that a job does not run, wherever it waits.
func (r *Run) Cancel(job *Job) {
	if !job.Cancelled && job.Call != nil {
		job.Cancelled = true
		r.Record(trace.Event{Type: trace.Cancelled, Job: job.ID})
	}
}

// RunJob runs a job, unless it was cancelled or has run. It returns what the job threw, or nil.
func (r *Run) RunJob(job *Job) (thrown goja.Value) {
	call := job.Call
	if job.Cancelled || call == nil {
		return nil
	}
	r.beforeJob(job)
	job.Call = nil
	r.started++
	if r.started%jobsPerProgress == 0 {
		worker.Progress()
	}
	if r.stepsAtJob = r.outcome.Steps; isTask(job, r.running) {
		r.lastTask = r.started
	}
	r.Record(trace.Event{Type: trace.Started, Job: job.ID})
	outer := r.running
	r.running = job
	thrown = r.Try(call)
	r.reviewVariables()
	r.running = outer
	r.Record(trace.Event{Type: trace.Ended, Job: job.ID})
	return thrown
}

// Running is the innermost job that is running, or nil.
func (r *Run) Running() *Job { return r.running }

// Enter records that the loop began a phase.
func (r *Run) Enter(phase trace.Phase) {
	r.phase = phase
	r.Record(trace.Event{Type: trace.Entered, Phase: phase})
}

// Record adds an event to the trace, with the time, the running job and the stack.
func (r *Run) Record(event trace.Event) {
	if !r.recording() {
		return
	}
	event.Time = r.Clock.Millis(r.Clock.Now())
	event.Stack = r.Stack()
	if len(event.Stack) > 0 && event.Line == 0 {
		event.Line = event.Stack[0].Line
	}
	if r.running != nil {
		event.Running = r.running.ID
	}
	r.outcome.Trace.Events = append(r.outcome.Trace.Events, event)
	r.outcome.Trace.Cut = len(r.outcome.Trace.Events) >= maxTraceEvents
}

func (r *Run) closeTrace() {
	t := r.outcome.Trace
	if t == nil {
		return
	}
	t.Console, t.ExitCode, t.Endless = r.outcome.Entries, r.outcome.ExitCode, r.outcome.Endless
	t.Cut = t.Cut || t.Endless != nil
	for _, f := range r.functions {
		t.Functions = append(t.Functions, f.Function)
	}
}

// isTask reports whether the loop itself runs a job, given the job that is running already.
func isTask(job, outer *Job) bool {
	return outer == nil && !isMicrotask(job.Kind) && job.Kind != trace.Rejection
}

func isMicrotask(kind trace.Kind) bool {
	switch kind {
	case trace.Reaction, trace.Await, trace.Adopt, trace.Relay, trace.Microtask, trace.Mutation, trace.Tick:
		return true
	}
	return false
}

// Relabel changes the kind of a job that has been waiting. What a reaction does depends on how its promise settles.
func (r *Run) Relabel(job *Job, kind trace.Kind) {
	job.Kind = kind
	if r.Traced {
		r.outcome.Trace.Jobs[job.ID-1].Kind = kind
	}
}
