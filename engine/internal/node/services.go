package node

import (
	"slices"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// services lends the loop to the packages nodelib and web, and to the modules that are written in JavaScript.
type services struct{ *host }

// QueueTask runs the job as an immediate.
func (s services) QueueTask(job *sim.Job) { s.immediates.add(&immediate{job: job}) }

// RunListener runs a listener of an EventTarget. Node throws its exception again from a tick.
func (s services) RunListener(job *sim.Job) {
	if thrown := s.RunJob(job); thrown != nil {
		s.ticks.later(func() { panic(thrown) })
	}
}

// StartTimer starts the timer of AbortSignal.timeout, which does not keep the process alive.
func (s services) StartTimer(job *sim.Job) {
	s.timers.start(&timer{job: job, delay: s.timers.coerce(float64(job.Delay))}, s.timers.readClock())
}

// OfferPromiseForms tells util.promisify about the functions whose callbacks take no error.
func (s services) OfferPromiseForms(custom *goja.Symbol) {
	for _, name := range []string{"setTimeout", "setImmediate"} {
		sim.Must(s.timersAPI.function(name).ToObject(s.VM).SetSymbol(custom, s.lib.LoadModule(timersLibrary).Get(name)))
	}
	exists := s.modules.require("fs").Get("exists").ToObject(s.VM)
	sim.Must(exists.SetSymbol(custom, s.fs.promiseForm("fs.", "exists")))
}

// Binding gives a helper of the modules in JavaScript.
func (s services) Binding(name string) goja.Value {
	switch name {
	case "tick":
		return s.scheduler(trace.Tick, s.ticks.add)
	case "onPoll":
		return s.scheduler(trace.IO, func(job *sim.Job) {
			s.Hold(job, trace.Kernel)
			s.io.socketEvents.Push(job)
		})
	case "onThisPoll":
		return s.scheduler(trace.IO, func(job *sim.Job) {
			s.Queued(job, trace.PollCallbacks)
			s.io.polled = slices.Insert(s.io.polled, 0, job)
		})
	case "lookUp":
		return s.scheduler(trace.IO, func(job *sim.Job) { s.pool.request(job, 1) })
	case "onPending":
		return s.scheduler(trace.IO, func(job *sim.Job) {
			s.Queued(job, trace.PendingCallbacks)
			s.io.pending.Push(job)
		})
	case "onClose":
		return s.scheduler(trace.Close, func(job *sim.Job) {
			s.Queued(job, trace.CloseCallbacks)
			s.io.closing.Push(job)
		})
	case "keepAlive":
		return s.VM.ToValue(func(change int) { s.io.openHandles += change })
	case "warn":
		return s.VM.ToValue(s.process.warn)
	case "mailbox":
		return s.Function(name, 0, s.ports.newMailbox)
	case "clone":
		return s.Function(name, 1, func(call goja.FunctionCall) goja.Value { return s.modules.webAPI().Clone(call.Argument(0)) })
	}
	return s.timersAPI.function(name)
}

// scheduler makes a function of (api, callback) that queues the callback.
func (s services) scheduler(kind trace.Kind, queue func(*sim.Job)) goja.Value {
	return s.lib.Procedure(string(kind), 2, func(call goja.FunctionCall) {
		callback := call.Argument(1)
		queue(s.NewJob(trace.Job{Kind: kind, API: call.Argument(0).String()}, func() { s.Call(callback, nil) }))
	})
}
