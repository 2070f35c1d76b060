package node

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/web"
)

// globals gives Node's globals, and lends the loop to the packages that hold some of them.
type globals struct {
	*host
	web *web.API
}

func (g *globals) member(name string) goja.Value {
	if function := g.timersAPI.member(name); function != nil || !g.Has(name) {
		return function
	}
	switch name {
	case "console":
		return g.modules.console()
	case "process":
		return g.process.exports()
	case "global", "GLOBAL", "root":
		return g.VM.GlobalObject()
	case "queueMicrotask":
		return g.Function(name, 1, g.ticks.queueMicrotask)
	case "performance":
		return g.modules.performance()
	case "MessageChannel", "MessagePort":
		return g.modules.require("worker_threads").Get(name)
	case "EventTarget", "Event", "CustomEvent", "MessageEvent", "AbortController", "AbortSignal", "DOMException", "structuredClone":
		return g.webAPI().Global(name)
	}
	if value := g.lib.Global(name); value != nil {
		return value
	}
	return g.lib.Unmodelled("", globalNames, name)
}

func (g *globals) webAPI() *web.API {
	if g.web == nil {
		g.web = web.New(g.Realm, g)
	}
	return g.web
}

// NextTick queues a tick on behalf of a library.
func (g *globals) NextTick(call func()) { g.ticks.later(call) }

// Task queues an immediate on behalf of a library.
func (g *globals) Task(call func()) { g.immediates.later(call) }

// QueueTask runs the job as an immediate.
func (g *globals) QueueTask(job *sim.Job) { g.immediates.add(&immediate{job: job}) }

// RunListener runs a listener of an EventTarget. Node throws its exception again from a tick.
func (g *globals) RunListener(job *sim.Job) {
	if thrown := g.RunJob(job); thrown != nil {
		g.ticks.later(func() { panic(thrown) })
	}
}

// StartTimer starts the timer of AbortSignal.timeout, which does not keep the process alive.
func (g *globals) StartTimer(job *sim.Job) {
	g.timers.start(&timer{job: job, delay: g.timers.coerce(float64(job.Delay))}, g.timers.readClock())
}

// OfferPromiseForms tells util.promisify about timers/promises.
func (g *globals) OfferPromiseForms(custom *goja.Symbol) {
	for _, name := range []string{"setTimeout", "setImmediate"} {
		sim.Must(g.timersAPI.member(name).ToObject(g.VM).SetSymbol(custom, g.modules.timerPromises().Get(name)))
	}
}
