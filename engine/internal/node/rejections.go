package node

import (
	"slices"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/console"
	"loopquiz/engine/internal/promise"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// rejections tracks the promises that were rejected with no handler (ECMAScript, HostPromiseRejectionTracker), as
// lib/internal/process/promises.js does.
type rejections struct {
	*host
	unhandled    sim.Queue[rejection]
	handledLate  sim.Queue[*promise.Promise]
	reported     map[*promise.Promise]bool
	microtaskDue bool // Node 8's tick that runs microtasks is queued
}

type rejection struct {
	*promise.Promise
	line int
}

func (j *rejections) noteUnhandled(p *promise.Promise) {
	found := rejection{Promise: p}
	if j.Traced {
		found.line = j.Line()
	}
	j.unhandled.Push(found)
	if j.RejectionQueuesTick {
		j.queueMicrotaskTick()
	}
}

func (j *rejections) noteHandled(p *promise.Promise) {
	switch {
	case !j.reported[p]:
	case j.RejectionQueuesTick: // Node 8's rejectionHandled
		j.ticks.later(func() { j.reportHandled(p) })
	default:
		j.handledLate.Push(p)
	}
}

// queueMicrotaskTick is Node 8's scheduleMicrotasks (lib/internal/process/next_tick.js), which each such rejection calls.
// It is how microtasks come to run before ticks that were queued later.
func (j *rejections) queueMicrotaskTick() {
	if j.microtaskDue {
		return
	}
	j.microtaskDue = true
	j.ticks.add(j.NewJob(trace.Job{Kind: trace.Tick, API: trace.RejectionTick}, func() {
		j.microtaskDue = false
		j.ticks.runMicrotasks()
		if j.ticks.queue.Len() > 0 || j.report() {
			j.queueMicrotaskTick()
		}
	}))
}

// report is processPromiseRejections: it emits the events about those handled late, and then about the unhandled ones.
// It reports whether there were any.
func (j *rejections) report() bool {
	if j.unhandled.Len()+j.handledLate.Len() == 0 {
		return false
	}
	late := j.handledLate.Take()
	for _, p := range late {
		about := trace.Job{Kind: trace.Rejection, Detail: "rejectionHandled"}
		j.returned(j.RunJob(j.NewJob(about, func() { j.reportHandled(p) })))
	}
	handled := func(r rejection) bool { return r.Handled }
	batch := slices.DeleteFunc(j.unhandled.Take(), handled)
	for _, r := range batch {
		if j.FixesRejectionBatch || !r.Handled {
			about := trace.Job{Kind: trace.Rejection, Detail: "unhandledRejection", Line: r.line}
			j.returned(j.RunJob(j.NewJob(about, func() { j.reportUnhandled(r.Promise) })))
		}
	}
	return len(late)+len(batch) > 0
}

func (j *rejections) reportHandled(p *promise.Promise) {
	if !j.process.emit("rejectionHandled", p.Object()) {
		j.process.warn()
	}
}

// reportUnhandled is throwUnhandledRejectionsMode, or the warning of older versions.
func (j *rejections) reportUnhandled(p *promise.Promise) {
	if j.process.crash != nil {
		j.process.crash(p.Result, p)
	}
	if j.reported == nil {
		j.reported = map[*promise.Promise]bool{}
	}
	j.reported[p] = true
	switch {
	case j.process.emit("unhandledRejection", p.Result, p.Object()):
	case j.RejectionIsFatal:
		j.process.raise(j.asError(p.Result), p.Result, trace.Thrown{Rejection: true, Promise: p.ID})
	default:
		console.Uncaught(j.Realm, "UnhandledPromiseRejectionWarning: ", p.Result, trace.Thrown{Rejection: true, Promise: p.ID})
		j.pace.chargeWarning()
		j.process.warn()
	}
}

// asError wraps a reason that is no error, by the test of isErrorLike.
func (j *rejections) asError(reason goja.Value) goja.Value {
	object, isObject := reason.(*goja.Object)
	if isObject && (object.ClassName() == "Error" || slices.Contains(object.GetOwnPropertyNames(), "stack")) {
		return reason
	}
	shown := "#<Object>"
	if !isObject {
		shown = reason.String()
	}
	err := j.NewError("Error", "This error originated either by throwing inside of an async function without a catch block, "+
		"or by rejecting a promise which was not handled with .catch(). The promise rejected with the reason \""+shown+"\".")
	sim.Must(err.Set("code", "ERR_UNHANDLED_REJECTION"))
	sim.Must(err.Set("name", "UnhandledPromiseRejection"))
	return err
}
