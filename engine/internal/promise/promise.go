// Package promise is the Promise of the language, on the run's own microtask queue, and what drives async functions
// and generators. It follows ECMA-262. The comments cite its sections by anchor, as in tc39.es/ecma262/#await,
// since their numbers change with each edition.
package promise

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// State is whether and how a promise has settled.
type State int

// The states.
const (
	Pending State = iota
	Fulfilled
	Rejected
)

// Promise is the inside of a promise object.
type Promise struct {
	State   State
	Result  goja.Value
	Handled bool
	ID      trace.PromiseID // 0 in a run without a trace

	realm     *Realm
	object    *goja.Object // made when the program first sees it
	reactions []*reaction
	resolved  bool // the first pair of resolving functions has been used
	chained   bool // then made it
	hidden    bool // the engine made it for its own use
	line      int  // that of the code which resolved it; 0 is the running line
	imagined
}

// Realm is the Promise class of one run.
type Realm struct {
	// Unhandled is called when a promise with no handler is rejected, and Handled when it gets its first one later.
	Unhandled, Handled func(*Promise)
	// Settled, if set, is called when a promise has settled, before its reactions are queued.
	Settled func(*Promise)
	// FunctionClass makes a subclass of Function whose instances are written with those keywords.
	FunctionClass func(name, keywords string) (constructor, prototype *goja.Object)

	run      *sim.Run
	promises map[*goja.Object]*Promise
	class    class
	returned returned
	coroutines
	departures
}

// returned is the last object that a return statement gave, so that a trace can blame that line for its adoption.
type returned struct {
	value goja.Value
	line  int
}

// New installs the global Promise.
func New(run *sim.Run) *Realm {
	r := &Realm{run: run, promises: map[*goja.Object]*Promise{}}
	r.installClass()
	r.installDepartures()
	return r
}

// NewPromise makes a pending promise.
func (r *Realm) NewPromise() *Promise { return r.newPromise(origin{}) }

func (r *Realm) newPromise(from origin) *Promise {
	id := r.run.PromiseMade(trace.Promise{API: from.api, Function: from.function, Line: from.line, Hidden: true})
	return &Promise{ID: id, realm: r, hidden: from.hidden, imagined: imagined{work: r.run.NewWork()}}
}

// id is 0 for no promise.
func (p *Promise) id() trace.PromiseID {
	if p == nil {
		return 0
	}
	return p.ID
}

// Of returns the promise that a value is, or nil.
func (r *Realm) Of(value goja.Value) *Promise {
	object, _ := value.(*goja.Object)
	return r.promises[object]
}

// Returning notes that a return statement on that line gives the value.
func (r *Realm) Returning(value goja.Value, line int) { r.returned = returned{value, line} }

// returnOf is the origin of the jobs that adopt what a function returned.
func (r *Realm) returnOf(value goja.Value, otherwise int) origin {
	if object, ok := value.(*goja.Object); ok && r.returned.value == goja.Value(object) {
		return origin{api: "return", line: r.returned.line}
	}
	return origin{api: "return", line: otherwise}
}

// Object is the promise as the program sees it.
func (p *Promise) Object() *goja.Object {
	if p.object == nil {
		p.attach(p.realm.run.VM.CreateObject(p.realm.class.prototype))
	}
	return p.object
}

func (p *Promise) attach(object *goja.Object) {
	p.object = object
	p.realm.promises[object] = p
	if !p.hidden {
		p.realm.run.PromiseSeen(p.ID)
	}
}

// Resolve does what the resolve function of an executor does. Only the first Resolve or Reject counts.
func (p *Promise) Resolve(value goja.Value) { p.resolveOnce(value, origin{api: "resolve"}) }

func (p *Promise) resolveOnce(value goja.Value, from origin) {
	if !p.resolved {
		p.resolved = true
		p.resolve(sim.OrUndefined(value), from)
	}
}

// Reject does what the reject function of an executor does.
func (p *Promise) Reject(reason goja.Value) {
	if !p.resolved {
		p.resolved = true
		p.settle(Rejected, sim.OrUndefined(reason))
	}
}

// Then calls one of the host's functions in a microtask once the promise has settled. Either may be nil.
func (p *Promise) Then(fulfilled, rejected func(goja.Value)) {
	p.subscribe(trace.Relay, origin{}, &reaction{byHost: true, call: func(state State, result goja.Value) {
		if state == Fulfilled && fulfilled != nil {
			fulfilled(result)
		} else if state == Rejected && rejected != nil {
			rejected(result)
		}
	}})
}

// resolve is the body of a promise resolve function (ECMA-262 #sec-promise-abstract-operations).
func (p *Promise) resolve(value goja.Value, from origin) {
	r := p.realm
	p.line = from.line
	object, ok := value.(*goja.Object)
	if !ok {
		p.settle(Fulfilled, value)
		return
	}
	if object == p.object {
		p.settle(Rejected, r.typeError("Chaining cycle detected for promise #<Promise>"))
		return
	}
	var then goja.Value
	if thrown := r.run.Try(func() { then = object.Get("then") }); thrown != nil {
		p.settle(Rejected, thrown)
		return
	}
	if !sim.Callable(then) {
		p.settle(Fulfilled, value)
		return
	}
	p.adopt(object, then, from)
}

// adopt makes the promise follow a thenable: one job to call its then, and usually another to forward the result.
func (p *Promise) adopt(thenable *goja.Object, then goja.Value, from origin) {
	r := p.realm
	source := r.promises[thenable]
	r.run.PromiseResolved(p.ID, source.id(), from.line)
	if r.run.Model.Promises.AdoptsSettled && source != nil && source.State != Pending && source.unmodified(then) {
		p.copy(source)
		return
	}
	p.work.Needs(source.workOrNil())
	free := r.run.Follows(model.AdoptsAtOnce)
	if free && source != nil {
		p.copy(source)
		return
	}
	var job *sim.Job
	job = r.run.NewJob(from.job(trace.Adopt, source, p), func() { p.follow(thenable, then, origin{api: from.api, line: job.Line, hidden: true}) })
	r.trackIn(p.work, job)
	if free || r.run.Follows(model.RunsInPlace) {
		r.run.RunNow(job)
	} else {
		r.run.QueueTracked(job, p.chained)
	}
}

// follow calls the thenable, in a job of its own (ECMA-262 #sec-newpromiseresolvethenablejob).
func (p *Promise) follow(thenable *goja.Object, then goja.Value, from origin) {
	used := false
	once := func(body func(goja.Value)) *callback {
		return &callback{settles: p, body: func(value goja.Value) goja.Value {
			if !used {
				used = true
				body(value)
			}
			return goja.Undefined()
		}}
	}
	resolve := once(func(value goja.Value) { p.resolve(value, from) })
	reject := once(func(reason goja.Value) { p.settle(Rejected, reason) })
	if thrown := p.realm.run.Try(func() { p.realm.callThen(thenable, then, resolve, reject, from) }); thrown != nil {
		reject.body(thrown)
	}
}

// copy takes the state of another promise in no time.
func (p *Promise) copy(source *Promise) {
	source.startLazy()
	source.markHandled()
	if source.State == Pending {
		source.reactions = append(source.reactions, &reaction{call: p.settle})
		return
	}
	p.settle(source.State, source.Result)
}

// unmodified reports whether V8 would see the shape of a fresh promise.
func (p *Promise) unmodified(then goja.Value) bool {
	class := &p.realm.class
	return then == goja.Value(class.then) && p.object.Prototype() == class.prototype &&
		len(p.object.GetOwnPropertyNames())+len(p.object.Symbols()) == 0
}

// settle tells the host of a rejection before it queues the reactions (ECMA-262 #sec-fulfillpromise, #sec-rejectpromise).
func (p *Promise) settle(state State, result goja.Value) {
	p.State, p.Result = state, result
	p.realm.run.PromiseSettled(p.ID, state == Rejected, result, p.line)
	if p.realm.Settled != nil {
		p.realm.Settled(p)
	}
	if state == Rejected && !p.Handled && p.realm.Unhandled != nil {
		p.realm.Unhandled(p)
		p.offerToCatcher()
	}
	p.triggerReactions()
}

func (p *Promise) markHandled() {
	late := p.State == Rejected && !p.Handled
	p.Handled = true
	if late && p.realm.Handled != nil {
		p.realm.Handled(p)
	}
}
