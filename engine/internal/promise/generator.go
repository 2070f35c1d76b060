package promise

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
)

// generator is the inside of an async generator object.
type generator struct {
	coroutine
	requests sim.Queue[request]
	state    generatorState
	busy     bool // serving the first request
	// delegate, if set, gets the requests in place of the body: the generator is at a yield*.
	delegate *delegation
}

type generatorState int

const (
	unstarted generatorState = iota
	started
	finished
)

// request is one call of next, throw or return.
type request struct {
	completion
	promise *Promise
	from    origin
}

// AsyncGeneratorFunction makes the function that the program sees, given its lowered body.
func (r *Realm) AsyncGeneratorFunction(body *goja.Object) *goja.Object {
	var function *goja.Object
	function = r.wrap(body, r.generatorFunctionPrototype(), func(call goja.FunctionCall) goja.Value {
		g := &generator{}
		g.coroutine = coroutine{realm: r, generator: g, ended: g.end, body: r.run.Call(body, call.This, call.Arguments...).(*goja.Object)}
		prototype, ok := function.Get("prototype").(*goja.Object)
		if !ok {
			prototype = r.classes.generator
		}
		object := r.run.VM.CreateObject(prototype)
		r.generators[object] = g
		return object
	})
	prototype := r.run.VM.CreateObject(r.classes.generator)
	sim.Must(function.DefineDataProperty("prototype", prototype, goja.FLAG_TRUE, goja.FLAG_FALSE, goja.FLAG_FALSE))
	return function
}

// request queues a call behind those that are not yet answered (ECMA-262 #sec-asyncgeneratorenqueue).
func (r *Realm) request(how resumption, call goja.FunctionCall) goja.Value {
	p := r.newPromise(origin{api: resumptionNames[how]})
	object, _ := call.This.(*goja.Object)
	if g := r.generators[object]; g != nil {
		g.requests.Push(request{completion{how, call.Argument(0)}, p, r.here(resumptionNames[how])})
		g.serve()
	} else {
		p.Reject(r.typeError("[AsyncGenerator].prototype."+resumptionNames[how]+" method called on incompatible receiver %s", call.This))
	}
	return p.Object()
}

// serve takes up the waiting requests, until one has to wait for something (ECMA-262 #sec-asyncgeneratordrainqueue).
func (g *generator) serve() {
	for !g.busy && g.requests.Len() > 0 {
		next := g.requests.Items()[0]
		g.busy = true
		if g.state == unstarted && next.how != byNext {
			g.state = finished
		}
		switch {
		case next.how == byReturn:
			g.realm.awaitOrThrow(next.value, next.from, g.proceedToReturn)
		case g.state != finished:
			g.proceed(next.completion)
		case next.how == byThrow:
			g.answer(next.completion, true)
		default:
			g.answer(completion{byNext, goja.Undefined()}, true)
		}
	}
}

func (g *generator) proceedToReturn(awaited completion) {
	if g.state == finished {
		g.answer(awaited, true)
		g.serve()
		return
	}
	if awaited.how == byNext {
		awaited.how = byReturn
	} else if run := g.realm.run; g.delegate != nil && !run.Model.Promises.GeneratorsAwaitAll && !run.BrowserTraits().DelegatesRejections {
		awaited.how = byNext // a fault of V8's: yield* takes the rejection for a call of next
	}
	g.proceed(awaited)
}

func (g *generator) proceed(with completion) {
	g.state = started
	if g.delegate != nil {
		g.delegate.send(with)
	} else {
		g.resume(with)
	}
}

// answer settles the promise of the first request (ECMA-262 #sec-asyncgeneratorcompletestep).
func (g *generator) answer(with completion, done bool) {
	served := g.requests.Pop()
	if with.how == byThrow {
		served.promise.Reject(with.value)
	} else {
		served.promise.resolveOnce(g.realm.iterationResult(with.value, done), served.from)
	}
	g.busy = false
}

func (g *generator) end(with completion) {
	g.state = finished
	g.answer(with, true)
	g.serve()
}

// yield awaits the value, and then answers with it (ECMA-262 #sec-asyncgeneratoryield).
func (g *generator) yield(value goja.Value, from origin, failed func(completion)) {
	g.realm.await(value, from, func(awaited completion) {
		if awaited.how == byThrow {
			failed(awaited)
			return
		}
		g.answer(awaited, false)
		g.serve()
	})
}

// Yield arranges for the running async generator to give the value to its caller, and go on when asked.
func (r *Realm) Yield(value goja.Value) {
	g := r.current.generator
	g.yield(value, origin{api: "yield"}, g.resume)
}

// delegation is a yield* in progress.
type delegation struct {
	generator *generator
	source    *AsyncIterator
	from      origin
}

// Delegate arranges for the running async generator to pass its requests to an iterator until that is done.
func (r *Realm) Delegate(source *AsyncIterator) {
	d := &delegation{r.current.generator, source, r.here("yield*")}
	d.generator.delegate = d
	d.send(completion{byNext, goja.Undefined()})
}

func (d *delegation) send(received completion) {
	r := d.generator.realm
	d.guard(func() {
		result := d.source.invoke(received.how, d.from, received.value)
		switch {
		case result != nil:
			r.await(result, d.from, func(awaited completion) { d.receive(received.how, awaited) })
		case received.how == byReturn && r.run.Model.Promises.GeneratorsAwaitAll:
			d.finish(received) // the one await that old versions lack
		case received.how == byReturn:
			d.finishByReturn(received.value)
		default:
			d.closeForLackOfThrow()
		}
	})
}

func (d *delegation) receive(how resumption, awaited completion) {
	if awaited.how == byThrow {
		d.finish(awaited)
		return
	}
	g := d.generator
	var value goja.Value
	var done bool
	if !d.guard(func() {
		result := g.realm.resultObject(awaited.value)
		done = isDone(result)
		value = valueOf(result)
	}) {
		return
	}
	switch {
	case done && how == byReturn:
		d.finish(completion{byReturn, value})
	case done:
		d.finish(completion{byNext, value})
	case g.realm.run.Model.Promises.GeneratorsAwaitAll:
		g.yield(value, d.from, d.send)
	default:
		g.answer(completion{byNext, value}, false)
		g.serve()
	}
}

func (d *delegation) finishByReturn(value goja.Value) {
	d.generator.realm.awaitOrThrow(value, d.from, func(awaited completion) {
		if awaited.how == byNext {
			awaited.how = byReturn
		}
		d.finish(awaited)
	})
}

func (d *delegation) closeForLackOfThrow() {
	r := d.generator.realm
	lack := r.typeError("The iterator does not provide a 'throw' method")
	result := d.source.invoke(byReturn, d.from)
	if result == nil {
		panic(lack)
	}
	r.await(result, d.from, func(awaited completion) {
		if awaited.how == byThrow {
			d.finish(awaited)
			return
		}
		d.guard(func() {
			r.resultObject(awaited.value)
			panic(lack)
		})
	})
}

// guard throws into the body what a step of the delegation throws, and reports whether all went well.
func (d *delegation) guard(step func()) bool {
	thrown := d.generator.realm.run.Try(step)
	if thrown != nil {
		d.finish(completion{byThrow, thrown})
	}
	return thrown == nil
}

func (d *delegation) finish(with completion) {
	d.generator.delegate = nil
	d.generator.resume(with)
}
