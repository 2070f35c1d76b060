package sim

import (
	"github.com/dop251/goja"

	"loopquiz/engine/trace"
)

// These tell the trace about promises. In a run without one they do nothing, and every id is 0.

// PromiseMade numbers a new promise. It fills in the running line where about has none.
func (r *Run) PromiseMade(about trace.Promise) trace.PromiseID {
	if !r.recording() {
		return 0
	}
	t := r.outcome.Trace
	about.ID = trace.PromiseID(len(t.Promises) + 1)
	if about.Line == 0 {
		about.Line = r.Line()
	}
	t.Promises = append(t.Promises, about)
	r.Record(trace.Event{Type: trace.Created, Promise: about.ID})
	return about.ID
}

// PromiseSeen notes that the program got hold of a promise that was made as Hidden.
func (r *Run) PromiseSeen(id trace.PromiseID) {
	if id != 0 {
		r.outcome.Trace.Promises[id-1].Hidden = false
	}
}

// PromiseResolved notes that a promise follows another, or a thenable if that is 0. Line 0 is the running line.
func (r *Run) PromiseResolved(id, follows trace.PromiseID, line int) {
	if id != 0 {
		r.Record(trace.Event{Type: trace.Resolved, Promise: id, Follows: follows, Line: line})
	}
}

// PromiseSettled notes a promise's result. Line 0 is the running line.
func (r *Run) PromiseSettled(id trace.PromiseID, rejected bool, result goja.Value, line int) {
	if id != 0 && r.recording() {
		r.Record(trace.Event{Type: trace.Settled, Promise: id, Rejected: rejected, Text: r.Preview(result), Line: line})
	}
}

// recording reports whether the run has a trace that is not yet full.
func (r *Run) recording() bool { return r.Traced && !r.outcome.Trace.Cut }
