package node

import (
	"slices"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/console"
	"loopquiz/engine/internal/promise"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

type rejections struct {
	unhandled    sim.Queue[rejection]
	handledLate  sim.Queue[*promise.Promise]
	reported     map[*promise.Promise]bool
	microtaskDue bool // Node 8's tick that runs microtasks is queued
}

type rejection struct {
	*promise.Promise
	line int
}

func (h *host) noteUnhandled(p *promise.Promise) {
	found := rejection{Promise: p}
	if h.Traced {
		found.line = h.Line()
	}
	h.unhandled.Push(found)
	if h.RejectionQueuesTick {
		h.queueMicrotaskTick()
	}
}

func (h *host) noteHandled(p *promise.Promise) {
	switch {
	case !h.reported[p]:
	case h.RejectionQueuesTick:
		h.NextTick(func() { h.emit("rejectionHandled", p.Object()) })
	default:
		h.handledLate.Push(p)
	}
}

// queueMicrotaskTick is how, in Node 8, microtasks come to run before ticks that were queued later.
func (h *host) queueMicrotaskTick() {
	if h.microtaskDue {
		return
	}
	h.microtaskDue = true
	h.queueTick(h.NewJob(trace.Job{Kind: trace.Tick, API: trace.RejectionTick}, func() {
		h.microtaskDue = false
		h.runMicrotasks()
		if h.ticks.Len() > 0 || h.reportRejections() {
			h.queueMicrotaskTick()
		}
	}))
}

// reportRejections emits the events about rejections, and reports whether there were any.
func (h *host) reportRejections() bool {
	late := h.handledLate.Take()
	for _, p := range late {
		h.runJob(h.NewJob(trace.Job{Kind: trace.Rejection, Detail: "rejectionHandled"}, func() {
			h.emit("rejectionHandled", p.Object())
		}))
	}
	handled := func(r rejection) bool { return r.Handled }
	batch := slices.DeleteFunc(h.unhandled.Take(), handled)
	for _, r := range batch {
		// Only newer versions fix the batch before the first listener can handle another of its promises.
		if h.RejectionIsFatal || !r.Handled {
			about := trace.Job{Kind: trace.Rejection, Detail: "unhandledRejection", Line: r.line}
			h.runJob(h.NewJob(about, func() { h.reportUnhandled(r.Promise) }))
		}
	}
	return len(late)+len(batch) > 0
}

func (h *host) reportUnhandled(p *promise.Promise) {
	if h.crash != nil {
		h.crash(p.Result, p)
	}
	if h.reported == nil {
		h.reported = map[*promise.Promise]bool{}
	}
	h.reported[p] = true
	switch {
	case h.emit("unhandledRejection", p.Result, p.Object()):
	case h.RejectionIsFatal:
		h.raiseAs(h.asError(p.Result), p.Result, "unhandledRejection")
	default:
		console.Uncaught(h.Realm, "UnhandledPromiseRejectionWarning: ", p.Result, trace.Thrown{Rejection: true})
		h.chargeWarning()
	}
}

// asError wraps a reason that is no error, as Node does before it raises one.
func (h *host) asError(reason goja.Value) goja.Value {
	object, isObject := reason.(*goja.Object)
	if isObject && (object.ClassName() == "Error" || slices.Contains(object.GetOwnPropertyNames(), "stack")) {
		return reason
	}
	shown := "#<Object>"
	if !isObject {
		shown = reason.String()
	}
	err := h.NewError("Error", "This error originated either by throwing inside of an async function without a catch block, "+
		"or by rejecting a promise which was not handled with .catch(). The promise rejected with the reason \""+shown+"\".")
	sim.Must(err.Set("code", "ERR_UNHANDLED_REJECTION"))
	sim.Must(err.Set("name", "UnhandledPromiseRejection"))
	return err
}
