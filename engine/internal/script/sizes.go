package script

import (
	"slices"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
)

// addSizeChecks lists the built-ins that can take much memory in one step, which only a worker survives.
func (all adjustments) addSizeChecks() {
	all.add(always, (*Realm).checkSizes, "Array.prototype map join sort toSorted toReversed toSpliced with",
		"String.prototype concat repeat padStart padEnd")
	all.add(always, func(r *Realm, _ *goja.Object, _ member) { r.RequireWorker() },
		" apply construct BigInt Buffer ArrayBuffer Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array",
		" Int32Array Uint32Array Float16Array Float32Array Float64Array BigInt64Array BigUint64Array")
}

// checkSizes lets a method run outside a worker only on small operands.
func (r *Realm) checkSizes(owner *goja.Object, m member) {
	if r.NeedsWorker == nil {
		return
	}
	r.around(owner, m.name, func(original goja.Value, call goja.FunctionCall) goja.Value {
		if mayBeLarge(call.This) || len(call.Arguments) > sim.SmallSize || slices.ContainsFunc(call.Arguments, mayBeLarge) {
			r.RequireWorker()
		}
		return r.Call(original, call.This, call.Arguments...)
	})
}

// mayBeLarge runs none of the program's code, so it cannot tell for an object that is no array or function.
func mayBeLarge(value goja.Value) bool {
	switch value := value.(type) {
	case goja.String:
		return value.Length() > sim.SmallSize || value.ToFloat() > sim.SmallSize
	case *goja.Object:
		if sim.IsProxy(value) {
			return true
		}
		if value.ClassName() == "Array" {
			return mayBeLarge(value.Get("length"))
		}
		return !sim.Callable(value)
	}
	return goja.IsNumber(value) && value.ToFloat() > sim.SmallSize
}
