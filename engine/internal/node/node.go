// Package node is Node's event loop and the APIs that schedule work on it.
package node

import (
	"github.com/dop251/goja"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/nodelib"
	"loopquiz/engine/internal/promise"
	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/web"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// host is one Node process.
type host struct {
	*script.Realm
	model.NodeTraits
	lib *nodelib.Library
	web *web.API

	pace
	drainState
	timers
	immediates
	polling
	process
	loader
	files   files
	modules map[string]*goja.Object
	crash   func(thrown goja.Value, rejected *promise.Promise)
}

func newHost(r *sim.Run, scripts *script.Cache) *host {
	h := &host{Realm: script.New(r, scripts), NodeTraits: r.Model.Node}
	h.lib = nodelib.New(h.Realm, h)
	h.Import, h.DelayImport, h.Meta = h.importModule, h.delayImport, h.importMeta
	h.Promises.Unhandled, h.Promises.Handled = h.noteUnhandled, h.noteHandled
	r.Uncaught, r.AfterPrint, r.Waiting = h.uncaught, h.chargeOutput, h.nextTask
	r.Turn, r.RunDueTimers = h.nestedTurn, h.timersPhase
	r.Globals(h.global)
	h.Enter(trace.PhaseScript)
	return h
}

// Run runs the program until the process would exit.
func Run(r *sim.Run, scripts *script.Cache) {
	h := newHost(r, scripts)
	source := script.Source{Text: r.Source}
	switch {
	case r.Format == trace.Page:
		h.Fail(fault.Input("a page needs a browser model, not %s", r.Model.ID))
	case r.Format == trace.ESModule, r.Format != trace.CommonJS && r.Model.Since(22) && h.IsModule(source):
		h.runModule(source)
	default:
		h.runCommonJS(source)
	}
	h.runToExit()
}

func (h *host) runCommonJS(source script.Source) {
	main := h.NewJob(trace.Job{Kind: trace.Script}, func() {
		exports := h.VM.NewObject()
		module := h.moduleObject(exports)
		h.RunCommonJS(source, exports, exports, h.requireFunction(module), module, h.VM.ToValue(h.filename()), h.VM.ToValue(workDir))
	})
	h.enterCallback(main)
}

// nextTask is a callback that waits for the loop to go on.
func (h *host) nextTask() *sim.Job {
	if first, ok := h.agenda.First(); ok && first.Item.head != nil {
		return first.Item.head.job
	}
	if h.queued.Len() > 0 {
		return h.queued.Items()[0].job
	}
	if len(h.requests) > 0 {
		return h.requests[0].job
	}
	return nil
}
