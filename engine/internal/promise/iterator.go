package promise

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// iterator is an Iterator Record.
type iterator struct {
	object *goja.Object
	next   goja.Value
}

func (r *Realm) openIterator(iterable, method goja.Value, symbol string) iterator {
	object, ok := r.run.Call(method, iterable).(*goja.Object)
	if !ok {
		panic(r.typeError("Result of the " + symbol + " method is not an object"))
	}
	return iterator{object, sim.OrUndefined(object.Get("next"))}
}

// closeQuietly is IteratorClose when something has been thrown already.
func (r *Realm) closeQuietly(object *goja.Object) {
	r.run.Try(func() {
		if method := r.method(object.Get("return")); method != nil {
			r.run.Call(method, object)
		}
	})
}

// AsyncIterator is the source of a for await loop or a yield*.
type AsyncIterator struct {
	iterator
	// Value is the element that a loop has reached.
	Value goja.Value

	realm *Realm
	sync  bool // its results have to be put in promises
	open  bool // leaving the loop has to close it
}

// AsyncIterator is GetIterator. It returns nil for a value that is not iterable.
func (r *Realm) AsyncIterator(iterable goja.Value) *AsyncIterator {
	object := iterable.ToObject(r.run.VM)
	if method := object.GetSymbol(goja.SymAsyncIterator); sim.Callable(method) {
		return &AsyncIterator{iterator: r.openIterator(iterable, method, "Symbol.asyncIterator"), realm: r}
	} else if !sim.Absent(method) {
		return nil
	}
	if method := object.GetSymbol(goja.SymIterator); sim.Callable(method) {
		return &AsyncIterator{iterator: r.openIterator(iterable, method, "Symbol.iterator"), realm: r, sync: true}
	}
	return nil
}

// Next arranges for the running loop to go on with the next result.
func (it *AsyncIterator) Next() {
	it.open = false
	it.realm.Await(it.invoke(byNext, origin{api: "for await"}), "for await")
}

// Receive takes the awaited result of Next, and reports whether it holds a value.
func (it *AsyncIterator) Receive(awaited goja.Value) bool {
	result := it.realm.resultObject(awaited)
	if !isDone(result) {
		it.Value, it.open = valueOf(result), true
	}
	return it.open
}

// Close tells the iterator that the loop was left early (ECMA-262 #sec-asynciteratorclose).
// It reports whether the loop has to wait for a result.
func (it *AsyncIterator) Close() bool {
	if !it.open {
		return false
	}
	it.open = false
	result := it.invoke(byReturn, origin{api: "for await"})
	if result != nil {
		it.realm.Await(result, "for await")
	}
	return result != nil
}

// Closed takes the awaited result of Close.
func (it *AsyncIterator) Closed(awaited goja.Value) { it.realm.resultObject(awaited) }

// invoke calls next, throw or return. It returns nil if there is no such method.
func (it *AsyncIterator) invoke(how resumption, from origin, args ...goja.Value) goja.Value {
	if !it.sync {
		return it.invokeDirectly(how, args)
	}
	r := it.realm
	p := r.newPromise(from.hide())
	if thrown := r.run.Try(func() { it.invokeSync(p, how, from, args) }); thrown != nil {
		p.Reject(thrown)
	}
	return p.Object()
}

func (it *AsyncIterator) invokeDirectly(how resumption, args []goja.Value) goja.Value {
	r := it.realm
	method := it.next
	if how != byNext {
		if method = r.method(it.object.Get(resumptionNames[how])); method == nil {
			return nil
		}
	}
	return r.run.Call(r.callable(method), it.object, args...)
}

// invokeSync awaits the value that a synchronous iterator gives (ECMA-262 #sec-asyncfromsynciteratorcontinuation).
func (it *AsyncIterator) invokeSync(p *Promise, how resumption, from origin, args []goja.Value) {
	r := it.realm
	closes := r.run.Model.Promises.ClosesSyncIterators
	argument := goja.FunctionCall{Arguments: args}.Argument(0)
	returned := it.invokeDirectly(how, args)
	switch {
	case returned == nil && how == byReturn:
		p.Resolve(r.iterationResult(argument, true))
		return
	case returned == nil && closes:
		if closed := it.invokeDirectly(byReturn, nil); closed != nil {
			r.resultObject(closed)
		}
		panic(r.typeError("The iterator does not provide a 'throw' method"))
	case returned == nil:
		panic(argument)
	}

	result := r.resultObject(returned)
	done := isDone(result)
	value := valueOf(result)
	fail := func(reason goja.Value) {
		if closes && !done && how != byReturn {
			r.closeQuietly(it.object)
		}
		p.Reject(reason)
	}
	if thrown := r.run.Try(func() {
		r.awaitable(value, from).subscribe(trace.Relay, from, &reaction{call: func(state State, settled goja.Value) {
			if state == Rejected {
				fail(settled)
			} else {
				p.resolveOnce(r.iterationResult(settled, done), from)
			}
		}})
	}); thrown != nil {
		fail(thrown)
	}
}

// Reopen makes the next Close call the iterator's return method, though the iterator has ended or thrown.
func (it *AsyncIterator) Reopen() { it.open = true }
