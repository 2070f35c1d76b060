package browser

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/promise"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/web"
	"loopquiz/engine/trace"
)

// priority is that of a task given to scheduler.postTask.
type priority string

const (
	userBlocking priority = "user-blocking"
	userVisible  priority = "user-visible"
	background   priority = "background"
)

// lane puts a continuation just ahead of the tasks of its priority
// (Scheduling 2.4.3 Selecting the Next Task to Run #sec-scheduler-alg-select-next-task).
func (p priority) lane(yields bool) lane {
	tasks := plainTasks
	switch p {
	case userBlocking:
		tasks = blockingTasks
	case background:
		tasks = backgroundTasks
	}
	if yields {
		return tasks - 1
	}
	return tasks
}

// scheduling is what a posted task was given, and what its continuations inherit.
type scheduling struct {
	signal *web.Signal
	*taskSignal
}

// taskSignal is a priority, and the waiting tasks that follow it when it changes.
type taskSignal struct {
	priority priority
	waiting  map[*sim.Job]*timer
}

func newTaskSignal(p priority) *taskSignal { return &taskSignal{p, map[*sim.Job]*timer{}} }

func fixedPriority(p priority) *scheduling { return &scheduling{taskSignal: newTaskSignal(p)} }

func (b *browser) readPriority(value goja.Value) priority {
	if goja.IsUndefined(value) {
		return userVisible
	}
	p := priority(value.String())
	if p != userBlocking && p != userVisible && p != background {
		panic(b.VM.NewTypeError("The provided value '%s' is not a valid enum value of type TaskPriority.", p))
	}
	return p
}

// promising makes a promise, and rejects it with what start throws.
func (b *browser) promising(start func(*promise.Promise)) result {
	p := b.Promises.NewPromise()
	if thrown := b.Try(func() { start(p) }); thrown != nil {
		p.Reject(thrown)
	}
	return p.Object()
}

// settle resolves a promise with what work returns, or rejects it with what that throws.
func (b *browser) settle(p *promise.Promise, work func() goja.Value) {
	if thrown := b.Try(func() { p.Resolve(work()) }); thrown != nil {
		p.Reject(thrown)
	}
}

func (b *browser) schedulerClass() *web.Class {
	return &web.Class{Members: web.Members[*browser]{
		{Name: "postTask", Call: (*browser).postTask},
		{Name: "yield", Call: (*browser).yield},
	}}
}

func (b *browser) postTask(call arguments) result {
	return b.promising(func(done *promise.Promise) {
		callback, options := call.Argument(0), call.Argument(1)
		b.needFunction("postTask", "Scheduler", callback)
		how := &scheduling{signal: b.SignalIn(options)}
		how.taskSignal = b.taskSignals[how.signal]
		if given := web.Option(options, "priority"); how.taskSignal == nil || !goja.IsUndefined(given) {
			how.taskSignal = newTaskSignal(b.readPriority(given))
		}
		about := trace.Job{API: "scheduler.postTask", Delay: max(0, int(toInt32(web.Option(options, "delay"))))}
		b.schedule(about, how, done, func() goja.Value { return b.Call(callback, nil) })
	})
}

// passOn lets a task's scheduling follow its awaits, whichever task ends them
// (Scheduling 4.1.5 HostMakeJobCallback #sec-patches-html-hostmakejobcallback).
func (b *browser) passOn(task *sim.Job, how *scheduling) {
	if b.scheduled == nil {
		b.scheduled = map[trace.JobID]*scheduling{}
	}
	b.scheduled[task.ID] = how
}

func (b *browser) yield(arguments) result {
	return b.promising(func(done *promise.Promise) {
		how := b.scheduled[b.Running().Task]
		if how == nil {
			how = fixedPriority(userVisible)
		}
		b.schedule(trace.Job{API: yieldAPI}, how, done, goja.Undefined)
	})
}

const yieldAPI = "scheduler.yield"

// schedule queues a task that settles a promise. Aborting rejects that at once
// (Scheduling 2.4.2 Scheduling Tasks and Continuations #sec-scheduler-alg-scheduling-tasks-and-continuations).
func (b *browser) schedule(about trace.Job, how *scheduling, done *promise.Promise, work func() goja.Value) {
	if how.signal.Aborted() {
		panic(how.signal.Reason)
	}
	about.Kind, about.Detail = trace.PostedTask, string(how.priority)
	t := &timer{task: task{lane: how.priority.lane(about.API == yieldAPI)}}
	t.Job = b.NewJob(about, func() {
		delete(how.waiting, t.Job)
		b.passOn(t.Job, how)
		b.settle(done, work)
	})
	how.signal.OnAbort(func() {
		b.stop(t)
		done.Reject(how.signal.Reason)
	})
	how.waiting[t.Job] = t
	switch {
	case b.Divert(t.Job, about.Delay == 0):
	case about.Delay == 0:
		b.post(t.task)
	default:
		b.start(t)
	}
}

func (b *browser) taskControllerClass() *web.Class {
	return &web.Class{
		Parent: "AbortController",
		Construct: func(_ *goja.Object, call arguments) any {
			signal := b.NewSignal("TaskSignal")
			b.taskSignals[signal] = newTaskSignal(b.readPriority(web.Option(call.Argument(0), "priority")))
			return web.Controller{Signal: signal}
		},
		Members: web.Members[web.Controller]{
			{Name: "setPriority", Do: func(c web.Controller, call arguments) { b.setPriority(c.Signal, b.readPriority(call.Argument(0))) }},
		},
	}
}

func (b *browser) taskSignalClass() *web.Class {
	b.taskSignals = map[*web.Signal]*taskSignal{}
	return &web.Class{Parent: "AbortSignal", Members: web.Members[*web.Signal]{
		{Name: "priority", Get: func(s *web.Signal) result { return string(b.taskSignal(s).priority) }},
	}}
}

func (b *browser) taskSignal(signal *web.Signal) *taskSignal {
	if b.taskSignals[signal] == nil {
		panic(b.VM.NewTypeError("Illegal invocation"))
	}
	return b.taskSignals[signal]
}

// setPriority moves the waiting tasks, and then fires the event (Scheduling 3.3 The TaskSignal Interface #sec-task-signal).
func (b *browser) setPriority(signal *web.Signal, to priority) {
	s := b.taskSignal(signal)
	from := s.priority
	if from == to {
		return
	}
	s.priority = to
	for _, t := range s.waiting {
		t.lane = to.lane(t.API == yieldAPI)
	}
	for _, yields := range []bool{true, false} {
		moving := b.tasks.extract(from.lane(yields), func(t task) bool { return s.waiting[t.Job] != nil })
		b.tasks.insert(to.lane(yields), moving...)
	}
	signal.Dispatch(b.NewEvent("TaskPriorityChangeEvent", "prioritychange").With("previousPriority", string(from)))
}
