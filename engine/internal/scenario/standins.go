package scenario

import (
	"strings"
	"sync"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
)

// A solution gets stand-ins for some things that a program to predict is refused. No output is a key here, and a right
// solution must not fail over its logging, an id, a test of how it was started, or a demonstration that needs a network.

// standIns are listed by member, such as "os.EOL". None of them queues anything.
var standIns = sync.OnceValue(func() map[string]*script.Library {
	libraries := map[string]*script.Library{}
	add := func(members, source string) {
		for member := range strings.FieldsSeq(members) {
			owner, _, _ := strings.Cut(member, ".")
			libraries[member] = &script.Library{Name: owner, Text: "(" + source + ")"}
		}
	}
	add("process.emitWarning events.setMaxListeners", `() => {}`)
	add("util.debuglog util.debug", `() => Object.assign(() => {}, { enabled: false })`)
	add("util.deprecate", `(fn) => fn`)
	add("process.argv", `['node', 'scenarios.js']`)
	add("process.pid", `1000`)
	add("process.platform", `'linux'`)
	add("process.version", `'v20.0.0'`)
	add("process.versions", `{ node: '20.0.0' }`)
	add("url.pathToFileURL", `(path) => ({ href: 'file://' + path, toString() { return this.href; } })`)
	add("os.EOL", `'\n'`)
	add("os.availableParallelism", `() => 4`)
	add("os.cpus", `() => [{}, {}, {}, {}]`)
	add("crypto.randomUUID", `((made) => () => '00000000-0000-4000-8000-' + (++made).toString(16).padStart(12, '0'))(0)`)
	add("crypto.randomInt", `(from, to) => to === undefined ? Math.floor(Math.random() * from) : from + Math.floor(Math.random() * (to - from))`)
	add("crypto.getRandomValues", `(array) => (array.set(array.map(() => Math.random() * 2 ** 32)), array)`)
	// Only AsyncLocalStorage, which is refused, could tell an AsyncResource's scopes apart.
	add("async_hooks.AsyncResource", `class AsyncResource {
			static bind(fn, type, receiver) { return receiver === undefined ? fn : fn.bind(receiver); }
			bind(fn, receiver) { return AsyncResource.bind(fn, '', receiver); }
			runInAsyncScope(fn, receiver, ...args) { return fn.apply(receiver, args); }
			emitDestroy() { return this; }
		}`)
	return libraries
})

func (r *run) standInsOf(owner string) sim.Members {
	return func(name string) goja.Value {
		if library := standIns()[owner+"."+name]; library != nil {
			return r.Load(library)
		}
		return nil
	}
}

// module is a built-in module with its stand-ins.
func (r *run) module(specifier string) *goja.Object {
	switch name := strings.TrimPrefix(specifier, "node:"); name {
	case "util", "events", "url", "crypto":
		return r.once(name, func() *goja.Object {
			module := r.process.Require(specifier)
			if name == "util" {
				r.Extend(module, r.lenientPrinters(module.Prototype()))
			}
			r.Extend(module, r.standInsOf(name))
			return module
		})
	case "os", "async_hooks": // these have nothing else
		return r.once(name, func() *goja.Object {
			module := r.Namespace(func(member string) goja.Value {
				if member != "then" && member != "default" && member != "__esModule" { // which importing asks for
					r.Refuse(name + "." + member)
				}
				return nil
			})
			r.Extend(module, r.standInsOf(name))
			return module
		})
	}
	return r.process.Require(specifier)
}

// lenientPrinters are util.format and util.inspect, which give one short line where they would be refused.
func (r *run) lenientPrinters(util *goja.Object) sim.Members {
	return func(name string) goja.Value {
		if name != "format" && name != "inspect" {
			return nil
		}
		printer := r.Function(name, 0, func(call goja.FunctionCall) goja.Value {
			text, ok := r.inspector.Attempt(func() string {
				if name == "format" {
					return r.inspector.Format(call.Arguments, r.inspector.Defaults())
				}
				return r.Call(r.inspector.Function(), nil, call.Arguments...).String()
			})
			if !ok {
				text = r.showAll(call.Arguments)
			}
			return r.VM.ToValue(text)
		})
		r.Extend(printer, util.Get(name).ToObject(r.VM).Get) // for inspect.custom
		return printer
	}
}

func (r *run) provideGlobals() {
	global := r.VM.GlobalObject()
	r.Extend(r.global("process"), r.standInsOf("process"))
	sim.Define(global, "console", r.Namespace(r.consoleMethod))
	sim.Define(global, "crypto", r.module("crypto"))
	r.Method(global, "fetch", 1, func(goja.FunctionCall) goja.Value {
		offline := r.Promises.NewPromise()
		offline.Reject(r.VM.NewTypeError("fetch failed"))
		return offline.Object()
	})
}

// consoleMethod gives a console that prints only for the stepper, and never refuses.
func (r *run) consoleMethod(name string) goja.Value {
	prints := sim.Among("log info debug warn error", name)
	if !prints && !sim.Among("trace dir table group groupCollapsed groupEnd time timeLog timeEnd count countReset assert clear", name) {
		return nil
	}
	return r.procedure(name, func(call goja.FunctionCall) {
		if r.Traced && prints {
			r.Print(r.showAll(call.Arguments))
		}
	})
}

// showAll joins values as a console does.
func (r *run) showAll(values []goja.Value) string {
	parts := make([]string, len(values))
	for i, value := range values {
		if goja.IsString(value) {
			parts[i] = value.String()
		} else {
			parts[i] = r.show(value)
		}
	}
	return strings.Join(parts, " ")
}

// ignoreLocale makes methods format as American English, where the engine would refuse another locale.
func (r *run) ignoreLocale(class string, methods ...string) {
	prototype := r.prototypeOf(class)
	for _, name := range methods {
		original := prototype.Get(name)
		r.Method(prototype, name, 0, func(call goja.FunctionCall) goja.Value { return r.Call(original, call.This) })
	}
}
