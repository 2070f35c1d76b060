package node

import (
	_ "embed"
	"slices"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

var (
	//go:embed js/net.js
	netSource string
	//go:embed js/ports.js
	portsSource string
	//go:embed js/timers.js
	timersSource string

	netLibrary    = script.Library{Name: "node:net", Text: netSource}
	portsLibrary  = script.Library{Name: "node:worker_threads", Text: portsSource}
	timersLibrary = script.Library{Name: "node:timers/promises", Text: timersSource}
)

// bindings are the parts of the loop that the modules written in JavaScript need.
func (h *host) bindings() *goja.Object {
	return h.Namespace(func(name string) goja.Value {
		switch name {
		case "release":
			return h.VM.ToValue(h.Model.Release)
		case "EventEmitter":
			return h.lib.EventEmitter()
		case "abortError":
			return h.lib.AbortError()
		case "Buffer":
			return h.lib.Global(name)
		case "tick":
			return h.scheduler(trace.Tick, h.queueTick)
		case "onPoll":
			return h.scheduler(trace.IO, func(job *sim.Job) {
				h.Hold(job, trace.Kernel)
				h.socketNews.Push(job)
			})
		case "onThisPoll":
			return h.scheduler(trace.IO, func(job *sim.Job) {
				h.Queued(job, trace.PollCallbacks)
				h.polled = slices.Insert(h.polled, 0, job)
			})
		case "lookUp":
			return h.scheduler(trace.IO, func(job *sim.Job) { h.startRequest(job, 1) })
		case "onPending":
			return h.scheduler(trace.IO, func(job *sim.Job) {
				h.Queued(job, trace.PendingCallbacks)
				h.pending.Push(job)
			})
		case "onClose":
			return h.scheduler(trace.Close, func(job *sim.Job) {
				h.Queued(job, trace.CloseCallbacks)
				h.closing.Push(job)
			})
		}
		return h.handleBinding(name)
	})
}

func (h *host) handleBinding(name string) goja.Value {
	switch name {
	case "keepAlive":
		return h.Function(name, 1, func(call goja.FunctionCall) goja.Value {
			h.openHandles += int(call.Argument(0).ToInteger())
			return goja.Undefined()
		})
	case "refuse":
		return h.Function(name, 1, func(call goja.FunctionCall) goja.Value {
			h.Refuse(call.Argument(0).String())
			return nil
		})
	case "guard": // refuses the listed members of an object that it does not have
		return h.Function(name, 3, func(call goja.FunctionCall) goja.Value {
			prefix, names := call.Argument(1).String(), call.Argument(2).String()
			h.Extend(call.Argument(0).(*goja.Object), func(member string) goja.Value { return h.unmodelled(prefix, names, member) })
			return call.Argument(0)
		})
	case "mailbox":
		return h.Function(name, 0, h.newMailbox)
	case "clone":
		return h.Function(name, 1, func(call goja.FunctionCall) goja.Value { return h.webAPI().Clone(call.Argument(0)) })
	}
	return h.timersMember(name)
}

// scheduler makes a function of (api, callback) that queues the callback.
func (h *host) scheduler(kind trace.Kind, queue func(*sim.Job)) goja.Value {
	return h.Function(string(kind), 2, func(call goja.FunctionCall) goja.Value {
		callback := call.Argument(1)
		queue(h.NewJob(trace.Job{Kind: kind, API: call.Argument(0).String()}, func() { h.Call(callback, nil) }))
		return goja.Undefined()
	})
}

// loadModule runs a library that is a function from the bindings to its exports.
func (h *host) loadModule(library *script.Library) *goja.Object {
	return h.once(library.Name, func() *goja.Object { return h.Call(h.Load(library), nil, h.bindings()).(*goja.Object) })
}
