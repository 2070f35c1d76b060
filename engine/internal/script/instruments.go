package script

import (
	"reflect"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/lower"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

func placeAt(call goja.FunctionCall, argument int) sim.Place {
	return sim.Place(call.Argument(argument).ToInteger())
}

// traceHelper makes the helpers of a traced run.
func (r *Realm) traceHelper(name lower.Helper) sim.Native {
	eachHandle := func(note func(handle int)) sim.Native {
		return passing(func(call goja.FunctionCall) {
			for _, handle := range sim.Rest(call, 1) {
				note(int(handle.ToInteger()))
			}
		})
	}
	switch name {
	case lower.Enter:
		return sim.Procedure(func(call goja.FunctionCall) { r.EnterFunction(placeAt(call, 0)) })
	case lower.Declare:
		return func(call goja.FunctionCall) goja.Value {
			get, _ := goja.AssertFunction(call.Argument(2))
			return r.VM.ToValue(r.Declare(call.Argument(0).String(), call.Argument(1).String(), get))
		}
	case lower.Changed:
		return eachHandle(r.Changed)
	case lower.Logging:
		return eachHandle(r.Logging)
	}
	return nil
}

func (r *Realm) promiseID(value goja.Value) trace.PromiseID {
	if p := r.Promises.Of(value); p != nil {
		return p.ID
	}
	return 0
}

// probeHelper makes the helpers of a run that finds out whether it is endless.
func (r *Realm) probeHelper(name lower.Helper) sim.Native {
	switch name {
	case lower.BeginLoop:
		return passing(func(call goja.FunctionCall) {
			r.BeginLoop(placeAt(call, 1), call.Argument(2).ToBoolean() || isCollection(call.Argument(0)))
		})
	case lower.Turn:
		return sim.Procedure(func(call goja.FunctionCall) { r.TurnLoop(placeAt(call, 0)) })
	case lower.LeftOperand:
		return passing(func(call goja.FunctionCall) { r.LeftOperand(placeAt(call, 1), call.Argument(0)) })
	case lower.Decide:
		return passing(func(call goja.FunctionCall) { r.Decide(placeAt(call, 1), call.Argument(0)) })
	}
	return nil
}

// isCollection reports whether a loop over the value ends by itself, unlike one over a generator.
func isCollection(value goja.Value) bool {
	object, ok := value.(*goja.Object)
	if !ok {
		return goja.IsString(value)
	}
	if sim.IsProxy(object) {
		return true
	}
	tag := object.GetSymbol(goja.SymToStringTag)
	return object.ExportType().Kind() == reflect.Slice || tag != nil && goja.IsString(tag) && strings.HasSuffix(tag.String(), " Iterator")
}
