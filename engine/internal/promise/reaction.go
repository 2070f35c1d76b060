package promise

import (
	"cmp"
	"slices"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// origin is the code that a job is blamed on. Line 0 is the line that is running.
type origin struct {
	api        string
	line       int
	function   string // the name of an async function
	noCallback bool
	hidden     bool // the program never gets the promises that it makes
}

// given notes whether then or catch was given no function, or a value where one belongs.
func (o origin) given(args ...goja.Value) origin {
	o.noCallback = !slices.ContainsFunc(args, sim.Callable) || slices.ContainsFunc(args, func(arg goja.Value) bool { return !sim.Absent(arg) && !sim.Callable(arg) })
	return o
}

func (o origin) hide() origin {
	o.hidden = true
	return o
}

// job describes a job that waits for one promise and gives its result to another. Either may be nil.
func (o origin) job(kind trace.Kind, source, target *Promise) trace.Job {
	return trace.Job{Kind: kind, API: o.api, Line: o.line, Promise: source.id(), Settles: target.id()}
}

// callback is a function of the program, or one of ours that becomes a JavaScript function only if the program
// gets to see it.
type callback struct {
	function goja.Value
	body     func(goja.Value) goja.Value
	visible  bool       // calling it runs the program's code
	cleansUp goja.Value // the function given to finally, if it calls that
	settles  *Promise   // set on the functions that forward a result to an adopting or combined promise
}

// callbackOf is nil for a value that is no function.
func (r *Realm) callbackOf(value goja.Value) *callback {
	if !sim.Callable(value) {
		return nil
	}
	return &callback{function: value, visible: true}
}

func (r *Realm) bodyOf(c *callback) trace.Span {
	if c == nil || !c.visible {
		return trace.Span{}
	}
	return r.run.BodyOf(cmp.Or(c.cleansUp, c.function))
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
	target              *Promise  // the one that its result goes to, if any
	byHost              bool      // no misconception applies
	laterAwait          bool
}

// subscribe makes the job of a reaction, which waits for the promise if that is pending, and is queued at once if not
// (ECMA-262 #sec-performpromisethen).
func (p *Promise) subscribe(kind trace.Kind, from origin, waiter *reaction) {
	r := p.realm
	p.startLazy()
	about := from.job(kind, p, waiter.target)
	if kind == trace.Reaction && r.run.Traced {
		about.Body, about.Otherwise = r.bodyOf(waiter.fulfilled), r.bodyOf(waiter.rejected)
		if waiter.fulfilled == nil {
			about.Body, about.Otherwise = about.Otherwise, trace.Span{}
		}
	}
	about.NoCallback = from.noCallback
	waiter.job = r.run.NewJob(about, func() { waiter.call(p.State, p.Result) })
	p.noteWaiter(waiter)
	p.markHandled()
	switch {
	case p.State == Pending && kind == trace.Reaction && r.run.Follows(model.ThenQueuesAtOnce):
		p.queueEarly(waiter)
	case p.State == Pending:
		p.reactions = append(p.reactions, waiter)
		r.run.Hold(waiter.job, trace.PendingPromise)
	case kind == trace.Reaction && r.run.Follows(model.ThenCallsAtOnce):
		r.run.RunNow(waiter.job)
	default:
		p.enqueue(waiter, waiter.continuesChain())
	}
}

// continuesChain reports whether the reaction is a later link in a chain of thens, or a function's later await.
func (w *reaction) continuesChain() bool {
	return w.laterAwait || w.fulfilled != nil && w.fulfilled.settles != nil && w.fulfilled.settles.chained
}

// triggerReactions queues the jobs in the order of their subscription (ECMA-262 #sec-triggerpromisereactions).
func (p *Promise) triggerReactions() {
	reactions := p.reactions
	p.reactions = nil
	for _, waiter := range reactions {
		if waiter.job == nil {
			waiter.call(p.State, p.Result)
		} else {
			p.enqueue(waiter, p.chained)
		}
	}
}

func (p *Promise) enqueue(waiter *reaction, link bool) {
	r := p.realm
	if handler := waiter.handler(p.State); waiter.job.Kind == trace.Reaction && (handler == nil || !handler.visible) {
		r.run.Relabel(waiter.job, trace.Relay)
	}
	if !waiter.byHost && (r.run.Follows(model.RunsInPlace) || p.callsWaitersNow()) {
		r.run.RunNow(waiter.job)
	} else {
		r.run.QueueTracked(waiter.job, link)
	}
}

func (w *reaction) handler(state State) *callback {
	if state == Fulfilled {
		return w.fulfilled
	}
	return w.rejected
}

// then is Promise.prototype.then (ECMA-262 #sec-promise.prototype.then).
func (p *Promise) then(fulfilled, rejected *callback, from origin) *capability {
	r := p.realm
	derived := r.newCapability(r.speciesOf(p.Object()), from)
	kind := trace.Relay
	if fulfilled != nil && fulfilled.visible || rejected != nil && rejected.visible {
		kind = trace.Reaction
	}
	waiter := &reaction{fulfilled: fulfilled, rejected: rejected, target: derived.promise}
	if fulfilled != nil && fulfilled.settles != nil {
		waiter.target = fulfilled.settles
	}
	if derived.promise != nil {
		derived.promise.chained = true
		defer r.run.SwitchWork(r.run.SwitchWork(derived.promise.work))
	}
	waiter.call = func(state State, result goja.Value) { // ECMA-262 #sec-newpromisereactionjob
		l := link{source: p, derived: derived, reaction: waiter, blamed: origin{api: from.api, line: waiter.job.Line}}
		if handler := waiter.handler(state); handler != nil && handler.visible {
			l.runProgram(handler, state, result)
		} else {
			l.pass(l.run(handler, state, result))
		}
	}
	p.subscribe(kind, from, waiter)
	return derived
}

// link is one step of a chain while it runs: a reaction of then, between two promises.
type link struct {
	*reaction
	source  *Promise
	derived *capability
	blamed  origin
}

// run calls a handler, if there is one, and returns what the derived promise is to be given.
func (l *link) run(handler *callback, state State, result goja.Value) (State, goja.Value) {
	r := l.source.realm
	if handler == nil {
		return state, result
	}
	if thrown := r.run.Try(func() { result = r.call(handler, result) }); thrown != nil {
		return Rejected, thrown
	}
	if handler.body == nil {
		l.blamed = r.returnOf(result, l.blamed.line)
	}
	return Fulfilled, result
}

func (l *link) pass(state State, result goja.Value) {
	if state == Rejected {
		l.derived.reject(result)
		return
	}
	if l.source.caught {
		l.markCaught()
	}
	l.derived.resolveFrom(result, l.blamed)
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
