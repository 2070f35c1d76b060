package promise

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
)

// class keeps the original objects, whatever the program does to them.
type class struct {
	constructor, prototype, then, resolve *goja.Object
}

func (r *Realm) installClass() {
	run := r.run
	constructor := run.VM.ToValue(r.construct).(*goja.Object)
	prototype := constructor.Get("prototype").(*goja.Object)
	r.class = class{constructor, prototype, run.Function("then", 2, r.then), run.Function("resolve", 1, r.resolve)}
	fix(constructor, "name", run.VM.ToValue("Promise"), goja.FLAG_TRUE)
	fix(constructor, "length", run.VM.ToValue(1), goja.FLAG_TRUE)
	fix(constructor, "prototype", prototype, goja.FLAG_FALSE)
	species := run.Function("get [Symbol.species]", 0, func(call goja.FunctionCall) goja.Value { return call.This })
	sim.Must(constructor.DefineAccessorPropertySymbol(goja.SymSpecies, species, nil, goja.FLAG_TRUE, goja.FLAG_FALSE))
	r.run.SetTag(prototype, "Promise")

	sim.Define(prototype, "then", r.class.then)
	run.Method(prototype, "catch", 1, r.catch)
	sim.Define(constructor, "resolve", r.class.resolve)
	sim.Define(run.VM.GlobalObject(), "Promise", constructor)
}

// OnDemand are the methods that are missing until Supply is called. Most runs use few of them.
const OnDemand = "finally reject all race allSettled any withResolvers try"

// Supply defines one of the OnDemand methods, if the runtime has it.
func (r *Realm) Supply(name string) {
	run, prototype, constructor := r.run, r.class.prototype, r.class.constructor
	if sim.Among(run.Model.Promises.MissingMethods, name) {
		return
	}
	switch name {
	case "finally":
		run.Method(prototype, name, 1, r.finally)
	case "reject":
		run.Method(constructor, name, 1, r.reject)
	case "all":
		run.Method(constructor, name, 1, r.all)
	case "race":
		run.Method(constructor, name, 1, r.race)
	case "allSettled":
		run.Method(constructor, name, 1, r.allSettled)
	case "any":
		run.Method(constructor, name, 1, r.any)
	case "withResolvers":
		run.Method(constructor, name, 0, r.withResolvers)
	case "try":
		run.Method(constructor, name, 1, r.try)
	}
}

// construct calls the executor at once (ECMA-262 #sec-promise-executor).
func (r *Realm) construct(call goja.ConstructorCall) *goja.Object {
	if call.NewTarget == nil && r.run.CalledWithoutNew("Promise") {
		if r.run.Model.Promises.NamesMissingNew {
			panic(r.typeError("Promise constructor cannot be invoked without 'new'"))
		}
		panic(r.typeError("undefined is not a promise"))
	}
	executor := call.Argument(0)
	if !sim.Callable(executor) {
		panic(r.typeError("Promise resolver %s is not a function", executor))
	}
	p := r.newPromise(origin{api: "new Promise"})
	p.attach(call.This)
	switch plain := call.This.Prototype() == r.class.prototype; {
	case plain && r.run.Departs(model.DefersExecutor):
		r.run.Defer(func() { p.execute(executor) })
	case plain && r.run.Departs(model.LazyExecutor):
		p.lazy = func() { p.execute(executor) }
	default:
		p.execute(executor)
	}
	return call.This
}

func (p *Promise) execute(executor goja.Value) {
	r := p.realm
	resolve, reject := p.resolvingFunctions()
	leave := p.enterExecutor()
	var returned goja.Value
	if thrown := r.run.Try(func() { returned = r.run.Call(executor, nil, resolve, reject) }); thrown != nil {
		p.settleByProgram(Rejected, thrown)
	} else if isError(returned) && r.run.Follows(model.ReturnedErrorFails) {
		p.Reject(returned)
	}
	leave()
}

// resolvingFunctions is CreateResolvingFunctions, for a promise that the program settles itself.
func (p *Promise) resolvingFunctions() (resolve, reject goja.Value) {
	settling := func(state State) goja.Value {
		return p.realm.function(procedure(func(value goja.Value) { p.settleByProgram(state, value) }))
	}
	return settling(Fulfilled), settling(Rejected)
}

func (r *Realm) then(call goja.FunctionCall) goja.Value {
	p := r.Of(call.This)
	if p == nil {
		panic(r.typeError("Method Promise.prototype.then called on incompatible receiver %s", call.This))
	}
	return p.then(r.handlerOf(call), r.callbackOf(call.Argument(1)), origin{api: "then"}.given(call.Arguments...)).value()
}

func (r *Realm) catch(call goja.FunctionCall) goja.Value {
	return r.passToThen(call.This, goja.Undefined(), call.Argument(0), "catch")
}

// passToThen invokes then with arguments that need not be functions.
func (r *Realm) passToThen(thenable, fulfilled, rejected goja.Value, api string) goja.Value {
	then := r.get(thenable, "then")
	if p := r.Of(thenable); p != nil && then == goja.Value(r.class.then) {
		onRejected := r.callbackOf(rejected)
		if onRejected == nil && api == "catch" && !sim.Absent(rejected) && r.run.Follows(model.ThenTakesValue) {
			onRejected = &callback{body: func(goja.Value) goja.Value { return rejected }}
		}
		return p.then(r.callbackOf(fulfilled), onRejected, origin{api: api}.given(fulfilled, rejected)).value()
	}
	return r.run.Call(r.callable(then), thenable, fulfilled, rejected)
}

// finally waits for what its callback returns, which costs two more jobs than then does
// (ECMA-262 #sec-promise.prototype.finally).
func (r *Realm) finally(call goja.FunctionCall) goja.Value {
	class := r.speciesOf(r.receiver(call, "Promise.prototype.finally"))
	cleanUp := call.Argument(0)
	if !sim.Callable(cleanUp) {
		return r.passToThen(call.This, cleanUp, cleanUp, "finally")
	}
	from := r.here("finally")
	after := func(finish func(goja.Value) goja.Value) *callback {
		return &callback{visible: true, cleansUp: cleanUp, body: func(result goja.Value) goja.Value {
			returned, replaces := r.cleanUp(cleanUp, result)
			if replaces {
				return returned
			}
			cleaned := r.promiseResolve(class, returned, from.hide())
			thunk := &callback{body: func(goja.Value) goja.Value { return finish(result) }}
			thunk.function = r.run.Function("", 0, func(goja.FunctionCall) goja.Value { return finish(result) })
			return r.invokeThen(cleaned, thunk, nil, from.hide())()
		}}
	}
	return r.invokeThen(call.This,
		after(func(value goja.Value) goja.Value { return value }),
		after(func(reason goja.Value) goja.Value { panic(reason) }), from)()
}

// here is the origin of jobs that will be made after the running line has finished.
func (r *Realm) here(api string) origin {
	if !r.run.Traced {
		return origin{api: api}
	}
	return origin{api: api, line: r.run.Line()}
}

func (r *Realm) receiver(call goja.FunctionCall, method string) *goja.Object {
	object, ok := call.This.(*goja.Object)
	if !ok {
		panic(r.typeError(method + " called on non-object"))
	}
	return object
}

func (r *Realm) resolve(call goja.FunctionCall) goja.Value {
	if isError(call.Argument(0)) && r.run.Follows(model.ResolvedErrorFails) {
		return r.reject(call)
	}
	return r.promiseResolve(r.receiver(call, "PromiseResolve"), call.Argument(0), origin{api: "Promise.resolve"})
}

func (r *Realm) reject(call goja.FunctionCall) goja.Value {
	c := r.newCapability(r.receiver(call, "PromiseReject"), origin{api: "Promise.reject"})
	c.reject(call.Argument(0))
	return c.value()
}

func (r *Realm) withResolvers(call goja.FunctionCall) goja.Value {
	c := r.newCapability(r.receiver(call, "Promise.withResolvers"), origin{api: "Promise.withResolvers"})
	var resolve, reject goja.Value
	if c.promise != nil {
		resolve, reject = c.promise.resolvingFunctions()
	} else {
		resolve, reject = r.function(c.resolver), r.function(c.rejecter)
	}
	result := r.run.VM.NewObject()
	put(result, "promise", c.value())
	put(result, "resolve", resolve)
	put(result, "reject", reject)
	return result
}

func (r *Realm) try(call goja.FunctionCall) goja.Value {
	c := r.newCapability(r.receiver(call, "Promise.try"), origin{api: "Promise.try"})
	var result goja.Value
	if thrown := r.run.Try(func() { result = r.run.Call(r.callable(call.Argument(0)), nil, sim.Rest(call, 1)...) }); thrown != nil {
		c.reject(thrown)
	} else {
		c.resolveFrom(result, r.returnOf(result, 0))
	}
	return c.value()
}
