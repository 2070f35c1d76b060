package script

import (
	"math"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/lower"
	"loopquiz/engine/internal/promise"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/wording"
)

// helper makes the functions that lowered code calls.
func (r *Realm) helper(name string) goja.Value {
	for _, find := range [...]func(lower.Helper) sim.Native{r.asyncHelper, r.iteratorHelper, r.errorHelper, r.otherHelper, r.traceHelper, r.probeHelper} {
		if body := find(lower.Helper(name)); body != nil {
			return r.VM.ToValue(body)
		}
	}
	return nil
}

// passing makes a helper that returns its first argument.
func passing(body func(goja.FunctionCall)) sim.Native {
	return func(call goja.FunctionCall) goja.Value {
		body(call)
		return call.Argument(0)
	}
}

func (r *Realm) asyncHelper(name lower.Helper) sim.Native {
	switch name {
	case lower.Async:
		return func(call goja.FunctionCall) goja.Value { return r.asyncFunction(call.Argument(0)) }
	case lower.AsyncMethods:
		wrapAll, wrap := r.Load(&asyncMethods), r.helper(string(lower.Async))
		return func(call goja.FunctionCall) goja.Value { return r.Call(wrapAll, nil, call.Argument(0), wrap) }
	case lower.Await:
		return sim.Procedure(func(call goja.FunctionCall) { r.Promises.Await(call.Argument(0), call.Argument(1).String()) })
	case lower.Yield:
		return sim.Procedure(func(call goja.FunctionCall) { r.Promises.Yield(call.Argument(0)) })
	case lower.Delegate:
		return sim.Procedure(func(call goja.FunctionCall) { r.Promises.Delegate(iteratorOf(call)) })
	case lower.Returning:
		return passing(func(call goja.FunctionCall) {
			r.Promises.Returning(call.Argument(0), int(call.Argument(1).ToInteger()))
		})
	case lower.Import:
		return r.dynamicImport
	case lower.ImportMeta:
		return r.importMeta
	}
	return nil
}

// iteratorHandle lets lowered code keep an iterator in a variable. Nothing reads its properties.
type iteratorHandle struct {
	goja.DynamicObject
	iterator *promise.AsyncIterator
}

func iteratorOf(call goja.FunctionCall) *promise.AsyncIterator {
	return call.Argument(0).Export().(*iteratorHandle).iterator
}

func (r *Realm) iteratorHelper(name lower.Helper) sim.Native {
	switch name {
	case lower.OpenIterator:
		return r.openIterator
	case lower.NextResult:
		return sim.Procedure(func(call goja.FunctionCall) { iteratorOf(call).Next() })
	case lower.ReceiveResult:
		return func(call goja.FunctionCall) goja.Value {
			return r.VM.ToValue(iteratorOf(call).Receive(call.Argument(1)))
		}
	case lower.CurrentElement:
		return func(call goja.FunctionCall) goja.Value { return iteratorOf(call).Value }
	case lower.CloseIterator:
		return func(call goja.FunctionCall) goja.Value {
			if call.Argument(1).ToBoolean() {
				iteratorOf(call).Reopen()
			}
			return r.VM.ToValue(iteratorOf(call).Close())
		}
	case lower.ClosedIterator:
		return sim.Procedure(func(call goja.FunctionCall) { iteratorOf(call).Closed(call.Argument(1)) })
	}
	return nil
}

func (r *Realm) openIterator(call goja.FunctionCall) goja.Value {
	var iterator *promise.AsyncIterator
	if iterable := call.Argument(0); !sim.Absent(iterable) {
		iterator = r.Promises.AsyncIterator(iterable)
	}
	if iterator == nil {
		panic(r.VM.NewTypeError("%s", wording.NotAsyncIterable(r.Model, call.Argument(0), call.Argument(1).String())))
	}
	return r.VM.NewDynamicObject(&iteratorHandle{iterator: iterator})
}

func (r *Realm) otherHelper(name lower.Helper) sim.Native {
	switch name {
	case lower.Iterate:
		return sim.Procedure(func(goja.FunctionCall) { r.Iterate() })
	case lower.Sum:
		return passing(func(call goja.FunctionCall) { r.CheckLength(call.Argument(0)) })
	case lower.Key:
		return passing(r.computedKey)
	case lower.Listed:
		return passing(func(call goja.FunctionCall) {
			if object, ok := call.Argument(0).(*goja.Object); ok && sim.IsNamespace(object) {
				r.Refuse("Object.keys(" + call.Argument(1).String() + ")")
			}
		})
	case lower.Continued:
		return passing(func(call goja.FunctionCall) {
			if object, ok := call.Argument(0).(*goja.Object); ok && !isCollection(object) &&
				object.GetSymbol(goja.SymToStringTag) == nil && object.ClassName() == "Object" && sim.Callable(object.GetSymbol(goja.SymIterator)) {
				r.Refuse("for (... of iterable) { continue } (" + r.Model.Name + ")")
			}
		})
	case lower.Skip:
		return r.skip
	case lower.DirectEval:
		return r.directEval
	case lower.EvalValue:
		return func(call goja.FunctionCall) goja.Value {
			if call.Argument(0) == r.gojaEval {
				return r.ownEval
			}
			return call.Argument(0)
		}
	}
	return nil
}

// skip moves the counter of an empty loop to just short of its bound, and lets the time for that pass.
func (r *Realm) skip(call goja.FunctionCall) goja.Value {
	const spared, exact = 2, 1 << 52
	r.Iterate()
	counter, bound, step := call.Argument(0), call.Argument(1), call.Argument(2).ToFloat()
	if !goja.IsNumber(counter) || !goja.IsNumber(bound) {
		return counter
	}
	from, to := counter.ToFloat(), bound.ToFloat()
	skipped := math.Floor((to-from)*step) - spared
	if skipped > 0 && from == math.Trunc(from) && math.Abs(from) < exact && math.Abs(to) < exact {
		r.SkipIterations(int(skipped))
		return r.VM.ToValue(from + skipped*step)
	}
	return counter
}
