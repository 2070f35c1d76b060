package node

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/console"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/web"
)

// global gives Node's globals, each from the version that has it.
func (h *host) global(name string) goja.Value {
	if value := h.timersMember(name); value != nil {
		return value
	}
	switch {
	case name == "console":
		return h.console()
	case name == "process":
		return h.processObject()
	case name == "global", (name == "GLOBAL" || name == "root") && !h.Model.Since(14):
		return h.VM.GlobalObject()
	case name == "queueMicrotask" && h.Model.Since(11):
		return h.Function(name, 1, h.queueMicrotask)
	}
	if value := h.lib.Global(name); value != nil {
		return value
	}
	if h.Model.Since(18) {
		if value := h.webGlobal(name); value != nil {
			return value
		}
	}
	for _, group := range unmodelledGlobals {
		if h.Model.Since(group.since) {
			h.unmodelled("", group.names, name)
		}
	}
	return nil
}

func (h *host) webGlobal(name string) goja.Value {
	switch name {
	case "performance":
		return h.performance()
	case "MessageChannel", "MessagePort":
		return h.require("worker_threads").Get(name)
	case "EventTarget", "Event", "CustomEvent", "MessageEvent", "AbortController", "AbortSignal", "DOMException", "structuredClone":
		return h.webAPI().Global(name)
	}
	return nil
}

func (h *host) console() *goja.Object {
	return h.once("console", func() *goja.Object { return console.New(h.Realm) })
}

func (h *host) webAPI() *web.API {
	if h.web == nil {
		h.web = web.New(h.Realm, h)
	}
	return h.web
}

// RunListener runs a listener of an EventTarget. Node throws its exception again from a tick.
func (h *host) RunListener(job *sim.Job) {
	if thrown := h.RunJob(job); thrown != nil {
		h.NextTick(func() { panic(thrown) })
	}
}

// StartTimer starts the timer of AbortSignal.timeout, which does not keep the process alive.
func (h *host) StartTimer(job *sim.Job) {
	h.startTimer(&timer{job: job, delay: h.coerceDelay(float64(job.Delay))}, h.readClock())
}

// QueueTask runs the job as an immediate.
func (h *host) QueueTask(job *sim.Job) { h.queueImmediate(&immediate{job: job}) }
