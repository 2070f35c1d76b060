// Package node is Node's event loop and the APIs that schedule work on it.
//
// Each ordering rule cites its source. Names that begin with uv_ are libuv's, and a step is one of "The I/O loop" in its
// docs/src/design.rst. Other names are Node's: those of Node 26, unless a version is given.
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
	pool       threadPool
	ports      ports

	// What a program sees.
	process   process
	timersAPI timersAPI
	fs        fileSystem
	modules   modules
	loader    loader
}

func newHost(r *sim.Run, scripts *script.Cache) *host {
	h := &host{Realm: script.New(r, scripts), NodeTraits: &r.Model.Node}
	for _, owner := range [...]**host{
		&h.pace.host, &h.ticks.host, &h.rejections.host, &h.timers.host, &h.immediates.host, &h.io.host, &h.pool.host, &h.ports.host,
		&h.process.host, &h.timersAPI.host, &h.fs.host, &h.modules.host, &h.loader.host,
	} {
		*owner = h
	}
	h.lib = nodelib.New(h.Realm, services{h})

	h.Import = h.loader.importModule
	h.DelayImport = h.loader.delayImport
	h.Meta = h.loader.importMeta
	h.Promises.Unhandled = h.rejections.noteUnhandled
	h.Promises.Handled = h.rejections.noteHandled
	r.Uncaught = h.process.uncaught
	r.AfterPrint = h.pace.chargeOutput
	r.Waiting = h.nextTask
	r.Turn = h.nestedTurn
	r.RunDueTimers = h.timers.phase
	r.Globals(h.modules.global)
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
	if len(h.pool.requests) > 0 {
		return h.pool.requests[0].job
	}
	first, _ := h.pool.computations.First()
	return first.Item
}

// callback makes the job for a function that the program gave to one of the APIs.
func (h *host) callback(about trace.Job, function, this goja.Value, args ...goja.Value) *sim.Job {
	about.Body = h.BodyOf(function)
	return h.NewJob(about, func() { h.Call(function, this, args...) })
}
