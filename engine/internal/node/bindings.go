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
func (m *modules) bindings() *goja.Object {
	return m.Namespace(func(name string) goja.Value {
		switch name {
		case "traits":
			return m.lib.Traits()
		case "EventEmitter":
			return m.lib.EventEmitter()
		case "abortError":
			return m.lib.AbortError()
		case "Buffer":
			return m.lib.Global(name)
		case "tick":
			return m.scheduler(trace.Tick, m.ticks.add)
		case "onPoll":
			return m.scheduler(trace.IO, func(job *sim.Job) {
				m.Hold(job, trace.Kernel)
				m.io.socketNews.Push(job)
			})
		case "onThisPoll":
			return m.scheduler(trace.IO, func(job *sim.Job) {
				m.Queued(job, trace.PollCallbacks)
				m.io.polled = slices.Insert(m.io.polled, 0, job)
			})
		case "lookUp":
			return m.scheduler(trace.IO, func(job *sim.Job) { m.io.startRequest(job, 1) })
		case "onPending":
			return m.scheduler(trace.IO, func(job *sim.Job) {
				m.Queued(job, trace.PendingCallbacks)
				m.io.pending.Push(job)
			})
		case "onClose":
			return m.scheduler(trace.Close, func(job *sim.Job) {
				m.Queued(job, trace.CloseCallbacks)
				m.io.closing.Push(job)
			})
		}
		return m.handleBinding(name)
	})
}

func (m *modules) handleBinding(name string) goja.Value {
	switch name {
	case "keepAlive":
		return m.Function(name, 1, func(call goja.FunctionCall) goja.Value {
			m.io.openHandles += int(call.Argument(0).ToInteger())
			return goja.Undefined()
		})
	case "refuse":
		return m.Function(name, 1, func(call goja.FunctionCall) goja.Value {
			m.Refuse(call.Argument(0).String())
			return nil
		})
	case "guard": // refuses the listed members of an object that it does not have
		return m.Function(name, 3, func(call goja.FunctionCall) goja.Value {
			prefix, names := call.Argument(1).String(), call.Argument(2).String()
			m.Extend(call.Argument(0).(*goja.Object), func(member string) goja.Value { return m.lib.Unmodelled(prefix, names, member) })
			return call.Argument(0)
		})
	case "mailbox":
		return m.Function(name, 0, m.ports.newMailbox)
	case "clone":
		return m.Function(name, 1, func(call goja.FunctionCall) goja.Value { return m.globals.webAPI().Clone(call.Argument(0)) })
	}
	return m.timersAPI.member(name)
}

// scheduler makes a function of (api, callback) that queues the callback.
func (m *modules) scheduler(kind trace.Kind, queue func(*sim.Job)) goja.Value {
	return m.Function(string(kind), 2, func(call goja.FunctionCall) goja.Value {
		callback := call.Argument(1)
		queue(m.NewJob(trace.Job{Kind: kind, API: call.Argument(0).String()}, func() { m.Call(callback, nil) }))
		return goja.Undefined()
	})
}

// loadModule runs a library that is a function from the bindings to its exports.
func (m *modules) loadModule(library *script.Library) *goja.Object {
	return m.once(library.Name, func() *goja.Object { return m.Call(m.Load(library), nil, m.bindings()).(*goja.Object) })
}
