package web

import (
	"cmp"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
)

type exception struct{ name, message string }

// NewException makes a DOMException.
func (a *API) NewException(name, message string) *goja.Object {
	err := a.NewError("Error", "")
	a.Bind(err, exception{name, message})
	sim.Must(err.Delete("message"))
	sim.Must(err.SetPrototype(a.Prototype("DOMException")))
	sim.Define(err, "stack", a.VM.ToValue(name+": "+message))
	return err
}

func (a *API) exceptionClass() *Class {
	members := Members[exception]{
		{Name: "name", Get: func(e exception) Result { return e.name }},
		{Name: "message", Get: func(e exception) Result { return e.message }},
		{Name: "code", Get: func(e exception) Result { return legacyCode(e.name) }},
	}
	return &Class{
		Construct: func(_ *goja.Object, call goja.FunctionCall) any {
			return exception{message: Text(call.Argument(0)), name: cmp.Or(Text(call.Argument(1)), "Error")}
		},
		// Its instances are errors, which consoles know how to print, so its members are not made on demand.
		Prepare: func(prototype *goja.Object) {
			for _, member := range members {
				member.defineOn(a, prototype)
			}
			sim.Define(prototype, "constructor", a.Global("DOMException"))
			sim.Must(prototype.SetPrototype(a.NewError("Error", "").Prototype()))
		},
	}
}

// Text reads a string argument that may be left out.
func Text(value goja.Value) string {
	if goja.IsUndefined(value) {
		return ""
	}
	return value.String()
}

func legacyCode(name string) int {
	return map[string]int{
		"IndexSizeError": 1, "HierarchyRequestError": 3, "InvalidCharacterError": 5, "NoModificationAllowedError": 7,
		"NotFoundError": 8, "NotSupportedError": 9, "InvalidStateError": 11, "SyntaxError": 12, "InvalidAccessError": 15,
		"SecurityError": 18, "NetworkError": 19, "AbortError": 20, "QuotaExceededError": 22, "TimeoutError": 23, "DataCloneError": 25,
	}[name]
}

// worded picks the host's wording of a message.
func (a *API) worded(inBrowsers, inNode string) string {
	if a.Model.Host == model.HostNode {
		return inNode
	}
	return inBrowsers
}
