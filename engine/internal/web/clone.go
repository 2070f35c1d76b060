package web

import (
	_ "embed"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
)

//go:embed clone.js
var cloneText string

var cloneLibrary = script.Library{Name: "clone.js", Text: cloneText}

// Clone makes a structured clone, or throws a DataCloneError.
func (a *API) Clone(value goja.Value) goja.Value { return a.CloneFor("", value) }

// CloneFor is Clone with the words that a browser puts before an error's message.
func (a *API) CloneFor(failed string, value goja.Value) goja.Value {
	switch value.(type) {
	case *goja.Object, *goja.Symbol:
	default:
		return value
	}
	if a.cloner == nil {
		a.cloner = a.Load(&cloneLibrary)
	}
	fail := func(what string) { panic(a.NewException("DataCloneError", failed+what+" could not be cloned.")) }
	special := func(object *goja.Object) goja.Value {
		switch inside := a.insides[object].(type) {
		case exception:
			return a.NewException(inside.name, inside.message)
		case nil:
			if a.Promises.Of(object) != nil {
				fail("#<Promise>")
			}
			if sim.IsProxy(object) {
				fail("#<Object>")
			}
		default:
			a.Refuse("structuredClone(" + object.GetSymbol(goja.SymToStringTag).String() + ")")
		}
		return goja.Undefined()
	}
	return a.Call(a.cloner, nil, value, a.VM.ToValue(special), a.VM.ToValue(fail))
}

func (a *API) structuredClone(call goja.FunctionCall) goja.Value {
	if !sim.Absent(Option(call.Argument(1), "transfer")) {
		a.Refuse("structuredClone(value, { transfer })")
	}
	return a.CloneFor(a.worded("Failed to execute 'structuredClone' on 'Window': ", ""), call.Argument(0))
}
