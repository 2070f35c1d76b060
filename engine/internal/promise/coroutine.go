package promise

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// completion is a way to resume a generator, with its value.
type completion struct {
	how   resumption
	value goja.Value
}

type resumption int

const (
	byNext resumption = iota
	byThrow
	byReturn
)

var resumptionNames = [...]string{byNext: "next", byThrow: "throw", byReturn: "return"}

func completionOf(state State, result goja.Value) completion {
	if state == Rejected {
		return completion{byThrow, result}
	}
	return completion{byNext, result}
}

type coroutines struct {
	current    *coroutine // the one whose body is running
	resumers   [len(resumptionNames)]goja.Callable
	generators map[*goja.Object]*generator
	classes    asyncClasses
}

// coroutine is one call of an async function or generator. Package lower has made its body a plain generator,
// which says what it waits for by calling Await, Yield or the like, and then yields.
type coroutine struct {
	realm     *Realm
	body      *goja.Object
	generator *generator // nil for an async function
	promise   *Promise   // nil for a generator
	ended     func(completion)

	running bool
	steps   int
	// scheduledFrom is how many callbacks of the realm's list were scheduled before the running step.
	scheduledFrom int
	// ready is a resumption that came while the body was running.
	ready *completion
}

func (c *coroutine) resume(with completion) {
	if c.running {
		c.ready = &with
		return
	}
	for next := &with; next != nil; {
		end, done := c.step(*next)
		if done {
			c.ended(end)
			return
		}
		next, c.ready = c.ready, nil
	}
}

// step runs the body until it yields or ends.
func (c *coroutine) step(with completion) (end completion, done bool) {
	r := c.realm
	outer := r.current
	c.steps++
	c.scheduledFrom = len(r.scheduled)
	defer r.run.SwitchWork(r.run.Work()) // a try block under catchLater may stay open across an await
	r.current, c.running = c, true
	thrown := r.run.Try(func() {
		result, err := r.resumers[with.how](c.body, with.value)
		sim.Must(err)
		if done = isDone(result.(*goja.Object)); done {
			end = completion{byNext, valueOf(result.(*goja.Object))}
		}
	})
	r.current, c.running = outer, false
	if outer == nil {
		r.scheduled = r.scheduled[:0]
	}
	if thrown != nil {
		return completion{byThrow, thrown}, true
	}
	return end, done
}

// Await arranges for the running async body to go on when the value is ready.
func (r *Realm) Await(value goja.Value, api string) {
	resume := r.current.resume
	if jobs := r.scheduledByOperand(); jobs != nil {
		r.run.AfterJobs(jobs, func() { r.awaitOrThrow(value, origin{api: api}, resume) })
		return
	}
	r.await(value, origin{api: api}, resume)
}

// await resumes in a reaction, even if the value is ready (ECMA-262 #await).
// It throws if the value is a promise whose constructor cannot be read.
func (r *Realm) await(value goja.Value, from origin, resume func(completion)) {
	source := r.Of(value)
	if source != nil && source.goesStraightOn() {
		source.markHandled()
		resume(completionOf(source.State, source.Result))
		return
	}
	p := r.awaitable(value, from)
	if source == nil && p.goesStraightOn() {
		resume(completionOf(p.State, p.Result))
		return
	}
	waiter := &reaction{call: func(state State, result goja.Value) {
		if !p.caught || !r.run.Follows(model.CatchEndsAwait) {
			resume(completionOf(state, result))
		}
	}}
	if c := r.current; c != nil {
		waiter.laterAwait, waiter.target = c.steps > 1, c.promise
	}
	p.subscribe(trace.Await, from, waiter)
}

// awaitOrThrow is await for code outside the body: what it would throw becomes the result.
func (r *Realm) awaitOrThrow(value goja.Value, from origin, resume func(completion)) {
	if thrown := r.run.Try(func() { r.await(value, from, resume) }); thrown != nil {
		resume(completion{byThrow, thrown})
	}
}

// awaitable is the promise that await subscribes to.
func (r *Realm) awaitable(value goja.Value, from origin) *Promise {
	if !r.run.Model.Promises.AwaitWraps && r.isOfClass(value, r.class.constructor) {
		return r.Of(value)
	}
	wrapper := r.newPromise(from.hide())
	wrapper.Handled = !r.run.Model.Promises.AdoptsSettled
	wrapper.resolve(value, from)
	return wrapper
}

// Start runs the body of an async function up to its first await, and settles the promise when the body ends
// (ECMA-262 #sec-asyncblockstart).
func (r *Realm) Start(p *Promise, body, this goja.Value, args ...goja.Value) {
	r.findResumers(body.(*goja.Object))
	c := &coroutine{realm: r, promise: p, ended: func(end completion) {
		if end.how == byThrow || isError(end.value) && r.run.Follows(model.ReturnedErrorFails) {
			p.Reject(end.value)
		} else {
			p.resolveOnce(end.value, r.returnOf(end.value, 0))
		}
	}}
	defer r.run.SwitchWork(r.run.SwitchWork(p.work))
	if thrown := r.run.Try(func() { c.body = r.run.Call(body, this, args...).(*goja.Object) }); thrown != nil {
		p.Reject(thrown)
		return
	}
	c.resume(completion{byNext, goja.Undefined()})
}

// findResumers keeps the methods of generators, in case the program replaces them.
func (r *Realm) findResumers(body *goja.Object) {
	if r.resumers[byNext] != nil {
		return
	}
	prototype := body.Prototype().Get("prototype").(*goja.Object)
	for how, name := range resumptionNames {
		r.resumers[how], _ = goja.AssertFunction(prototype.Get(name))
	}
}

// AsyncFunction makes the function that the program sees, given its lowered body.
func (r *Realm) AsyncFunction(body *goja.Object) *goja.Object {
	from := origin{api: "async", function: body.Get("name").String()}
	return r.wrap(body, r.asyncFunctionPrototype(), func(call goja.FunctionCall) goja.Value {
		p := r.newPromise(from)
		if !p.startsLater(body, call) {
			r.Start(p, body, call.This, call.Arguments...)
		}
		if p.State == Pending && r.run.Follows(model.AsyncCallBlocks) {
			p.block()
		}
		return p.Object()
	})
}

func (r *Realm) wrap(body, prototype *goja.Object, call sim.Native) *goja.Object {
	r.findResumers(body)
	function := r.run.Function(body.Get("name").String(), int(body.Get("length").ToInteger()), call)
	sim.Must(function.SetPrototype(prototype))
	return function
}
