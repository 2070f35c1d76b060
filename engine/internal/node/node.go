// Package node is Node's event loop and the APIs that schedule work on it.
//
// Comments cite libuv's "Design overview" (The I/O loop) and Node's own lib/ by function.
package node

import (
	"github.com/dop251/goja"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/nodelib"
	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// host is one Node process. Each of its parts embeds it, to reach the others.
type host struct {
	*script.Realm
	*model.NodeTraits
	lib *nodelib.Library

	// The loop.
	pace       pace
	ticks      ticks
	rejections rejections
	timers     timers
	immediates immediates
	io         poller
	ports      ports

	// What a program sees.
	process   process
	timersAPI timersAPI
	fs        fileSystem
	modules   modules
	loader    loader
	globals   globals
}

func newHost(r *sim.Run, scripts *script.Cache) *host {
	h := &host{Realm: script.New(r, scripts), NodeTraits: &r.Model.Node}
	h.pace.host, h.ticks.host, h.rejections.host, h.timers.host, h.immediates.host, h.io.host, h.ports.host = h, h, h, h, h, h, h
	h.process.host, h.timersAPI.host, h.fs.host, h.modules.host, h.loader.host, h.globals.host = h, h, h, h, h, h
	h.lib = nodelib.New(h.Realm, &h.globals)

	h.Import, h.DelayImport, h.Meta = h.loader.importModule, h.loader.delayImport, h.loader.importMeta
	h.Promises.Unhandled, h.Promises.Handled = h.rejections.noteUnhandled, h.rejections.noteHandled
	r.Uncaught, r.AfterPrint, r.Waiting = h.process.uncaught, h.pace.chargeOutput, h.nextTask
	r.Turn, r.RunDueTimers = h.nestedTurn, h.timers.phase
	r.Globals(h.globals.member)
	h.Enter(trace.PhaseScript)
	return h
}

// Run runs the program until the process would exit.
func Run(r *sim.Run, scripts *script.Cache) {
	h := newHost(r, scripts)
	switch source := (script.Source{Text: r.Source}); {
	case r.Format == trace.Page:
		h.Fail(fault.Input("a page needs a browser model, not %s", r.Model.ID))
	case r.Format == trace.ESModule, r.Format != trace.CommonJS && h.RunsModules && h.IsModule(source):
		h.loader.runModule(source)
	default:
		h.loader.runCommonJS(source)
	}
	h.runToExit()
}

// nextTask is a callback that waits for the loop to go on.
func (h *host) nextTask() *sim.Job {
	if first, ok := h.timers.agenda.First(); ok && first.Item.head != nil {
		return first.Item.head.job
	}
	if waiting := h.immediates.queue.Items(); len(waiting) > 0 {
		return waiting[0].job
	}
	if len(h.io.requests) > 0 {
		return h.io.requests[0].job
	}
	return nil
}

// callback makes the job for a function that the program gave to one of the APIs.
func (h *host) callback(about trace.Job, function, this goja.Value, args ...goja.Value) *sim.Job {
	about.Body = h.BodyOf(function)
	return h.NewJob(about, func() { h.Call(function, this, args...) })
}

func (h *host) needCallback(value goja.Value) goja.Value {
	if !sim.Callable(value) {
		panic(h.lib.InvalidCallback("callback", value))
	}
	return value
}
