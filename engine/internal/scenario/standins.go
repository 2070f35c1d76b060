package scenario

import (
	"fmt"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
)

// provideStandIns gives a solution what a program to predict is refused. No output is a key here, and a right solution
// must not fail over an id, a test of how it was started, or a demonstration that needs a network.
func (r *run) provideStandIns() {
	global := r.VM.GlobalObject()
	sim.Define(global, "console", r.Namespace(r.consoleMethod))
	sim.Define(r.global("process"), "argv", r.VM.NewArray("node", "scenarios.js"))
	sim.Define(global, "crypto", r.once("crypto", r.newCrypto))
	r.Method(global, "fetch", 1, func(goja.FunctionCall) goja.Value {
		offline := r.Promises.NewPromise()
		offline.Reject(r.VM.NewTypeError("fetch failed"))
		return offline.Object()
	})
}

func (r *run) newCrypto() goja.Value {
	made := 0
	return r.Namespace(func(name string) goja.Value {
		if name != "randomUUID" {
			r.Refuse("crypto." + name)
		}
		return r.Function(name, 0, func(goja.FunctionCall) goja.Value {
			made++
			return r.VM.ToValue(fmt.Sprintf("00000000-0000-4000-8000-%012x", made))
		})
	})
}

// ignoreLocales formats every date and number as American English, where the engine would refuse another locale.
func (r *run) ignoreLocales() {
	for _, method := range [...][2]string{{"Date", "toLocaleString"}, {"Date", "toLocaleDateString"}, {"Date", "toLocaleTimeString"}, {"Number", "toLocaleString"}} {
		prototype := r.prototypeOf(method[0])
		original := prototype.Get(method[1])
		r.Method(prototype, method[1], 0, func(call goja.FunctionCall) goja.Value { return r.Call(original, call.This) })
	}
}
