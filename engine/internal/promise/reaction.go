package promise

import (
	"slices"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// origin is the code that a job is blamed on. Line 0 is the line that is running.
type origin struct {
	api  string
	line int
}

func (o origin) job(kind trace.Kind) trace.Job {
	return trace.Job{Kind: kind, API: o.api, Line: o.line}
}

// callback is a function of the program, or one of ours that becomes a JavaScript function only if the program
// gets to see it.
type callback struct {
	function goja.Value
	body     func(goja.Value) goja.Value
	visible  bool     // calling it runs the program's code
	settles  *Promise // set on the functions that forward a result to an adopting promise
}

// callbackOf is nil for a value that is no function.
func (r *Realm) callbackOf(value goja.Value) *callback {
	if !sim.Callable(value) {
		return nil
	}
	return &callback{function: value, visible: true}
}

func (r *Realm) call(c *callback, argument goja.Value) goja.Value {
	if c.body != nil {
		return c.body(argument)
	}
	return r.run.Call(c.function, nil, argument)
}

func (r *Realm) function(c *callback) goja.Value {
	if c == nil {
		return goja.Undefined()
	}
	if c.function == nil {
		c.function = r.run.Function("", 1, func(call goja.FunctionCall) goja.Value { return c.body(call.Argument(0)) })
	}
	return c.function
}

// reaction waits for a promise to settle.
type reaction struct {
	call                func(State, goja.Value)
	job                 *sim.Job  // nil if it takes no time
	fulfilled, rejected *callback // of then
	byHost              bool      // no misconception applies
	laterAwait          bool
}

// subscribe makes the job of a reaction, which waits for the promise if that is pending.
func (p *Promise) subscribe(kind trace.Kind, from origin, waiter *reaction) {
	r := p.realm
	waiter.job = r.run.NewJob(from.job(kind), func() { waiter.call(p.State, p.Result) })
	p.markHandled()
	if p.State == Pending {
		p.reactions = append(p.reactions, waiter)
		r.run.Hold(waiter.job, trace.PendingPromise)
		return
	}
	if kind == trace.Reaction && r.run.Believes(model.SyncThen) {
		r.runNow(waiter.job)
		return
	}
	p.enqueue(waiter, waiter.continuesChain() && r.finishesChain())
}

// continuesChain reports whether the reaction is a later link in a chain of thens, or a function's later await.
func (w *reaction) continuesChain() bool {
	return w.laterAwait || w.fulfilled != nil && w.fulfilled.settles != nil && w.fulfilled.settles.chained
}

func (p *Promise) triggerReactions() {
	reactions := p.reactions
	p.reactions = nil
	first := p.chained && len(reactions) > 0 && p.realm.finishesChain()
	if first {
		slices.Reverse(reactions)
	}
	for _, waiter := range reactions {
		if waiter.job == nil {
			waiter.call(p.State, p.Result)
		} else {
			p.enqueue(waiter, first)
		}
	}
}

// finishesChain reports whether the next link of a chain of thens goes before the other microtasks.
func (r *Realm) finishesChain() bool {
	return r.run.HasMicrotasks() && r.run.Believes(model.WholeChain)
}

func (p *Promise) enqueue(waiter *reaction, first bool) {
	r := p.realm
	if handler := waiter.handler(p.State); waiter.job.Kind == trace.Reaction && (handler == nil || !handler.visible) {
		r.run.Relabel(waiter.job, trace.Relay)
	}
	switch {
	case !waiter.byHost && r.run.Believes(model.SourceOrder):
		r.runNow(waiter.job)
	case first:
		r.run.QueueMicrotaskFirst(waiter.job)
	default:
		r.run.QueueMicrotask(waiter.job)
	}
}

func (w *reaction) handler(state State) *callback {
	if state == Fulfilled {
		return w.fulfilled
	}
	return w.rejected
}

// runNow is how a misconception skips the queue.
func (r *Realm) runNow(job *sim.Job) {
	if thrown := r.run.RunJob(job); thrown != nil {
		r.run.Uncaught(thrown)
	}
}

// then is Promise.prototype.then.
func (p *Promise) then(fulfilled, rejected *callback, from origin) *capability {
	r := p.realm
	derived := r.newCapability(r.speciesOf(p.Object()))
	kind := trace.Relay
	if fulfilled != nil && fulfilled.visible || rejected != nil && rejected.visible {
		kind = trace.Reaction
	}
	if derived.promise != nil {
		derived.promise.chained = true
	}
	waiter := &reaction{fulfilled: fulfilled, rejected: rejected}
	waiter.call = func(state State, result goja.Value) { // NewPromiseReactionJob
		blamed := origin{from.api, waiter.job.Line}
		if handler := waiter.handler(state); handler != nil {
			state = Fulfilled
			if thrown := r.run.Try(func() { result = r.call(handler, result) }); thrown != nil {
				state, result = Rejected, thrown
			} else if handler.body == nil {
				blamed = r.returnOf(result, blamed.line)
			}
		}
		if state == Fulfilled {
			derived.resolveFrom(result, blamed)
		} else {
			derived.reject(result)
		}
	}
	p.subscribe(kind, from, waiter)
	return derived
}

// callThen calls a then method. The result is a function, so that no object is made for a promise that is not used.
func (r *Realm) callThen(thenable, then goja.Value, fulfilled, rejected *callback, from origin) func() goja.Value {
	if p := r.Of(thenable); p != nil && then == goja.Value(r.class.then) {
		return p.then(fulfilled, rejected, from).value
	}
	args := []goja.Value{r.function(fulfilled), r.function(rejected)}
	if rejected == nil {
		args = args[:1]
	}
	result := r.run.Call(r.callable(then), thenable, args...)
	return func() goja.Value { return result }
}

func (r *Realm) invokeThen(thenable goja.Value, fulfilled, rejected *callback, from origin) func() goja.Value {
	return r.callThen(thenable, r.get(thenable, "then"), fulfilled, rejected, from)
}
