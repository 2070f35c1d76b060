package promise

import (
	"slices"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// This file holds the points at which a policy can make a promise depart from the standard.

// imagined is what a promise has only under a policy.
type imagined struct {
	work       *sim.Work
	lazy       func()      // starts the work
	sleepsFrom *sim.Job    // the job in which its executor did nothing but set a timer, until something waits for it
	caught     bool        // a catch callback has run further up its chain
	waiters    []*reaction // all that it ever had
	holding    bool        // it does not settle until its executor's work is over
	last       *completion // what resolve or reject was last called with meanwhile
}

// departures is what the realm keeps for a policy.
type departures struct {
	settling  *Promise // the one whose resolve or reject the program is calling
	executors int      // how many are running
	scheduled []scheduled
	delayed   bool // the last callback that was scheduled has a delay
	started   int  // how many tasks and reactions the program has scheduled
}

func (r *Realm) installDepartures() {
	r.run.Scheduled = r.noteScheduled
	if r.run.Departs(model.Intrinsics) {
		r.run.Globals(r.intrinsic)
	}
}

func (p *Promise) workOrNil() *sim.Work {
	if p == nil {
		return nil
	}
	return p.work
}

func (r *Realm) trackIn(work *sim.Work, job *sim.Job) {
	outer := r.run.SwitchWork(work)
	r.run.Track(job)
	r.run.SwitchWork(outer)
}

func (p *Promise) noteWaiter(waiter *reaction) {
	r := p.realm
	r.started++
	r.run.Work().Needs(p.work)
	r.run.Track(waiter.job)
	if waiter.job.Kind == trace.Reaction && r.run.Departs(model.SettlesAgain) {
		p.waiters = append(p.waiters, waiter)
	}
}

func (p *Promise) startLazy() {
	p.noteLateInterest()
	if start := p.lazy; start != nil {
		p.lazy = nil
		if p.realm.run.Follows(model.StartsLazyLater) {
			p.realm.run.Defer(start)
		} else {
			start()
		}
	}
}

// noteLateInterest asks about laziness if a promise's timer ran on past the job that made it, with nothing waiting.
func (p *Promise) noteLateInterest() {
	if run := p.realm.run; p.sleepsFrom != nil && p.sleepsFrom != run.Running() {
		run.Follows(model.LazyExecutor)
	}
	p.sleepsFrom = nil
}

// enterExecutor returns the function to call when the executor has returned.
func (p *Promise) enterExecutor() (leave func()) {
	r := p.realm
	outer, before, printed := r.run.SwitchWork(p.work), r.started, r.run.Shown()
	r.delayed = false
	r.executors++
	p.holding = r.run.Departs(model.SettlesLast)
	return func() {
		r.executors--
		r.run.SwitchWork(outer)
		// An executor that only sets a timer, as that of sleep does, can start a little later with no effect.
		if r.started == before+1 && r.delayed && r.run.Shown() == printed && !p.resolved {
			p.sleepsFrom = r.run.Running()
		} else {
			r.run.Follows(model.DefersExecutor | model.LazyExecutor)
		}
		if r.run.Departs(model.ExecutorCatchesLate) && r.started > before {
			p.work.Catch = p.Reject
		}
		if p.holding {
			r.run.AfterWork(p.work, p.settleLast)
		}
	}
}

// settleByProgram is the resolve or reject function that the program is given.
func (p *Promise) settleByProgram(state State, value goja.Value) {
	r := p.realm
	p.noteLateInterest()
	if state == Fulfilled && isError(value) && r.run.Follows(model.ResolvedErrorFails) {
		state = Rejected
	}
	if p.holding {
		last := completionOf(state, value)
		p.last = &last
		return
	}
	if p.resolved && p.ID != 0 {
		r.run.Record(trace.Event{Type: trace.Ignored, Promise: p.ID})
	}
	again := p.resolved && r.run.Follows(model.SettlesAgain)
	p.resolved = p.resolved && !again
	outer, awaited := r.settling, len(p.reactions) > 0
	r.settling = p
	if state == Fulfilled {
		p.Resolve(value)
	} else {
		p.Reject(value)
	}
	r.settling = outer
	if awaited && r.run.Follows(model.ResolveDrains) {
		r.run.DrainMicrotasks(nil)
	}
	if again && !r.run.Follows(model.SettlesLast) && len(p.waiters) > 0 && r.run.Follows(model.CallsAgain) {
		p.callAgain()
	}
}

func (p *Promise) settleLast() {
	p.holding = false
	switch last := p.last; {
	case last == nil:
	case last.how == byThrow:
		p.Reject(last.value)
	default:
		p.Resolve(last.value)
	}
}

func (p *Promise) callAgain() {
	run, state, result := p.realm.run, p.State, p.Result
	for _, waiter := range p.waiters {
		run.QueueMicrotask(run.NewJob(waiter.job.Job, func() { waiter.call(state, result) }))
	}
}

// callsWaitersNow reports whether the waiters of a promise that is being settled run on the spot.
func (p *Promise) callsWaitersNow() bool {
	r := p.realm
	if r.settling == p {
		return r.run.Follows(model.ResolveCallsWaiters)
	}
	return r.settling != nil && r.run.Follows(model.ResolveCallsChain)
}

// queueEarly queues the callback of then although the promise is pending.
func (p *Promise) queueEarly(waiter *reaction) {
	run, call := p.realm.run, waiter.call
	waiter.call = func(State, goja.Value) {
		if p.State == Pending && run.Departs(model.ThenForesees) {
			p.foresee()
		}
		call(max(p.State, Fulfilled), sim.OrUndefined(p.Result))
	}
	run.QueueTracked(waiter.job, false)
}

// handlerOf is the first argument of then.
func (r *Realm) handlerOf(call goja.FunctionCall) *callback {
	value := call.Argument(0)
	if handler := r.callbackOf(value); handler != nil || len(call.Arguments) == 0 {
		return handler
	}
	departure := model.ThenTakesValue
	if sim.Absent(value) {
		departure = model.ThenTakesNothing
	}
	if sim.Absent(value) && len(call.Arguments) > 1 || !r.run.Follows(departure) {
		return nil
	}
	return &callback{body: func(goja.Value) goja.Value { return value }}
}

// cleanUp calls the callback of finally, and reports whether what it returned replaces the result.
func (r *Realm) cleanUp(callback, result goja.Value) (returned goja.Value, replaces bool) {
	if r.run.Follows(model.FinallyActsAsThen) {
		return r.run.Call(callback, nil, result), true
	}
	returned = r.run.Call(callback, nil)
	return returned, !goja.IsUndefined(returned) && r.run.Follows(model.FinallyGivesValue)
}

// runProgram is a link whose handler is a function of the program.
func (l *link) runProgram(handler *callback, given State, result goja.Value) {
	r := l.source.realm
	if l.source.caught && r.run.Follows(model.CatchEndsChain) && (handler.cleansUp == nil || r.run.Follows(model.CatchEndsFinally)) {
		l.pass(given, result)
		return
	}
	work, before := r.run.NewWork(), r.started
	outer := r.run.SwitchWork(work)
	state, result := l.run(handler, given, result)
	r.run.SwitchWork(outer)
	if state == Fulfilled && isError(result) && r.run.Follows(model.ReturnedErrorFails) {
		state = Rejected
	}
	if given == Fulfilled && l.rejected != nil && handler.cleansUp == nil {
		state, result = l.offerToSibling(state, result)
	}
	if given == Rejected && state == Fulfilled && handler.cleansUp == nil {
		l.markCaught()
	}
	returnsWork := r.Of(result) != nil && r.Of(result).State != Fulfilled
	if state == Fulfilled && r.started > before && !returnsWork && r.run.Follows(model.ThenWaitsForWork) {
		r.run.AfterWork(work, func() { l.pass(state, result) })
		return
	}
	l.pass(state, result)
}

func (l *link) markCaught() {
	if l.derived.promise != nil {
		l.derived.promise.caught = true
	}
	run := l.source.realm.run
	if adopts := l.target != l.derived.promise && l.blamed.api == "return"; adopts && run.Follows(model.CatchEndsChain) {
		l.target.caught = run.Follows(model.CatchEndsOuter)
	}
}

// offerToSibling gives the failure of the first callback of then to the second.
func (l *link) offerToSibling(state State, result goja.Value) (State, goja.Value) {
	r := l.source.realm
	switch inner := r.Of(result); {
	case state == Rejected && r.run.Follows(model.SiblingCatches):
		return l.run(l.rejected, state, result)
	case state == Fulfilled && inner != nil && inner.State != Fulfilled && r.run.Follows(model.SiblingCatches):
		return state, inner.then(nil, l.rejected, l.blamed).value()
	}
	return state, result
}

func isError(value goja.Value) bool {
	object, ok := value.(*goja.Object)
	return ok && object.ClassName() == "Error"
}

// endings are the functions that settle a combination without waiting for its other elements.
func (c *combination) endings() (resolve, reject *callback) {
	resolve, reject = c.callbacks()
	if c.promise == nil {
		return resolve, reject
	}
	ending := func(settle *callback) *callback {
		return procedure(func(result goja.Value) {
			c.cancelLosers()
			settle.body(result)
		})
	}
	return ending(resolve), ending(reject)
}

func (c *combination) cancelLosers() {
	run, elements := c.realm.run, c.elements
	c.elements = nil
	losers := slices.DeleteFunc(elements, func(p *Promise) bool { return p.State != Pending })
	if len(losers) > 0 && run.Follows(model.CancelsLosers) {
		for _, loser := range losers {
			run.CancelWork(loser.work)
		}
	}
}
