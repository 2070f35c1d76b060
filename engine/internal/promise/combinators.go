package promise

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/wording"
	"loopquiz/engine/model"
)

// combination is one call of all, allSettled, any or race.
type combination struct {
	*capability
	from      origin
	results   []goja.Value
	remaining int
	// finish, if set, is called when every element has stored a result.
	finish func()

	listed   bool // the results are those of all or allSettled
	stored   int  // how many results have come
	elements []*Promise
}

func (r *Realm) newCombination(call goja.FunctionCall, api string) *combination {
	c := &combination{capability: r.newCapability(r.receiver(call, api), origin{api: api}), from: origin{api: api, hidden: true}, remaining: 1}
	c.finish = func() { c.resolveFrom(r.array(c.results), c.from) }
	return c
}

func (r *Realm) all(call goja.FunctionCall) goja.Value {
	c := r.newCombination(call, "Promise.all")
	_, reject := c.endings()
	c.listed = true
	return c.over(call, func() (_, _ *callback) { return procedure(c.slot()), reject })
}

func (r *Realm) race(call goja.FunctionCall) goja.Value {
	c := r.newCombination(call, "Promise.race")
	c.finish = nil
	resolve, reject := c.endings()
	return c.over(call, func() (_, _ *callback) { return resolve, reject })
}

func (r *Realm) allSettled(call goja.FunctionCall) goja.Value {
	c := r.newCombination(call, "Promise.allSettled")
	c.listed = true
	return c.over(call, func() (_, _ *callback) {
		store := c.slot()
		as := func(status, key string) *callback {
			return procedure(func(result goja.Value) {
				entry := r.run.VM.NewObject()
				put(entry, "status", r.run.VM.ToValue(status))
				put(entry, key, result)
				store(entry)
			})
		}
		return as("fulfilled", "value"), as("rejected", "reason")
	})
}

func (r *Realm) any(call goja.FunctionCall) goja.Value {
	c := r.newCombination(call, "Promise.any")
	c.finish = func() {
		err, failure := r.run.VM.New(r.run.VM.Get("AggregateError"), r.array(nil), r.run.VM.ToValue("All promises were rejected"))
		sim.Must(failure)
		sim.Define(err, "errors", r.array(c.results))
		c.reject(err)
	}
	resolve, _ := c.endings()
	return c.over(call, func() (_, _ *callback) { return resolve, procedure(c.slot()) })
}

// slot reserves the next place among the results, and returns a function that fills it once.
func (c *combination) slot() func(goja.Value) {
	index := len(c.results)
	c.results = append(c.results, nil)
	c.remaining++
	called := false
	return func(result goja.Value) {
		if called {
			return
		}
		if c.listed && index != c.stored && c.realm.run.Follows(model.ListsAsFinished) {
			index = c.stored
		}
		called, c.results[index] = true, result
		c.stored++
		c.countDown()
	}
}

func (c *combination) countDown() {
	if c.remaining--; c.remaining == 0 && c.finish != nil {
		c.finish()
	}
}

// over subscribes to each element of the argument with a new pair of handlers, so a result takes one job to arrive
// (ECMA-262 #sec-performpromiseall, and the like for allSettled, any and race).
func (c *combination) over(call goja.FunctionCall, handlers func() (fulfilled, rejected *callback)) goja.Value {
	r := c.realm
	class, elements := call.This, call.Argument(0)
	defer r.run.SwitchWork(r.run.SwitchWork(c.promise.workOrNil()))
	thrown := r.run.Try(func() {
		resolve := r.get(class, "resolve")
		if !sim.Callable(resolve) {
			panic(r.typeError("Promise resolve or reject function is not callable"))
		}
		r.forEach(elements, func(element goja.Value) {
			if resolve == goja.Value(r.class.resolve) {
				element = r.promiseResolve(class, element, c.from)
			} else {
				element = r.run.Call(resolve, class, element)
			}
			if p := r.Of(element); p != nil {
				c.elements = append(c.elements, p)
			}
			fulfilled, rejected := handlers()
			fulfilled.settles = c.promise
			r.invokeThen(element, fulfilled, rejected, c.from)
		})
		c.countDown()
	})
	if thrown != nil {
		c.reject(thrown)
	}
	return c.value()
}

// forEach is a for-of loop.
func (r *Realm) forEach(iterable goja.Value, body func(goja.Value)) {
	var method goja.Value
	if !sim.Absent(iterable) {
		method = iterable.ToObject(r.run.VM).GetSymbol(goja.SymIterator)
	}
	if !sim.Callable(method) {
		panic(r.run.VM.NewTypeError("%s", wording.NotIterable(r.run.Model, iterable)))
	}
	source := r.openIterator(iterable, method, "Symbol.iterator")
	for {
		r.run.Iterate()
		result := r.resultObject(r.run.Call(r.callable(source.next), source.object))
		if isDone(result) {
			return
		}
		value := valueOf(result)
		if thrown := r.run.Try(func() { body(value) }); thrown != nil {
			r.closeQuietly(source.object)
			panic(thrown)
		}
	}
}
