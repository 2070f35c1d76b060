// Package nodelib is the part of Node's library that needs no event loop: events, util, buffer, assert and path.
package nodelib

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/inspect"
	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// Host is what the library needs from the event loop.
type Host interface {
	NextTick(func())
	Task(func())
	// OfferPromiseForms gives the host's functions their promise forms, under the symbol that util.promisify looks for.
	OfferPromiseForms(custom *goja.Symbol)
}

// Library is the built-in modules of one run. Each part is made on first use.
type Library struct {
	*script.Realm
	host      Host
	inspector *inspect.Inspector
	parts     map[string]*goja.Object

	listeners map[goja.Value]trace.Job // how each was added
	hostEmits bool                     // the event about to be dispatched is the runtime's, not the program's
}

// New costs nothing until a part is used.
func New(realm *script.Realm, host Host) *Library {
	return &Library{Realm: realm, host: host, inspector: inspect.New(realm)}
}

// Module returns the exports of a module, named without "node:", or nil if it is none of this package's.
func (l *Library) Module(name string) *goja.Object {
	switch name {
	case "events":
		return l.EventEmitter()
	case "util":
		return l.namespace(name, l.utilMember)
	case "buffer":
		return l.namespace(name, l.bufferModuleMember)
	case "path":
		return l.namespace(name, l.pathMember)
	case "assert":
		return l.part(name, l.newAssert)
	case "util/types":
		return l.namespace(name, l.typesMember)
	case "path/posix":
		return l.Module("path")
	case "assert/strict":
		return l.Module("assert").Get("strict").ToObject(l.VM)
	}
	return nil
}

// Global returns a global such as Buffer, or nil if it is none of this package's.
func (l *Library) Global(name string) goja.Value {
	switch name {
	case "Buffer":
		return l.bufferClass()
	case "TextEncoder", "TextDecoder":
		return l.utilMember(name)
	}
	return nil
}

// Traits gives the model's library traits to the parts that are written in JavaScript.
func (l *Library) Traits() goja.Value { return l.VM.ToValue(&l.Model.Library) }

// part makes something the first time that it is asked for.
func (l *Library) part(name string, create func() *goja.Object) *goja.Object {
	if l.parts[name] == nil {
		if l.parts == nil {
			l.parts = map[string]*goja.Object{}
		}
		l.parts[name] = create()
	}
	return l.parts[name]
}

func (l *Library) namespace(name string, members sim.Members) *goja.Object {
	return l.part(name, func() *goja.Object { return l.Namespace(members) })
}

// load runs a part that is written in JavaScript: a function of what it needs from Go.
func (l *Library) load(source *script.Library) *goja.Object {
	return l.part(source.Name, func() *goja.Object {
		return l.Call(l.Load(source), nil, l.namespace("internals", l.internal)).ToObject(l.VM)
	})
}

// internal gives the JavaScript parts their helpers.
func (l *Library) internal(name string) goja.Value {
	var body sim.Native
	switch name {
	case "traits":
		return l.Traits()
	case "has":
		body = func(call goja.FunctionCall) goja.Value {
			return l.VM.ToValue(l.Model.Node.Has(call.Argument(0).String()))
		}
	case "inspect":
		return l.inspector.Function()
	case "addedListener":
		body = l.addedListener
	case "dispatch":
		body = l.dispatch
	case "isDeepEqual":
		body = l.isDeepEqual
	case "codedError":
		body = func(call goja.FunctionCall) goja.Value {
			return l.Error(call.Argument(0).String(), call.Argument(1).String(), call.Argument(2).String())
		}
	case "needFunction":
		body = func(call goja.FunctionCall) goja.Value {
			if !sim.Callable(call.Argument(1)) {
				panic(l.InvalidArgument(call.Argument(0).String(), "function", call.Argument(1)))
			}
			return goja.Undefined()
		}
	case "nextTick":
		body = func(call goja.FunctionCall) goja.Value {
			callback := call.Argument(0)
			l.host.NextTick(func() { l.Call(callback, nil) })
			return goja.Undefined()
		}
	case "refuse":
		body = func(call goja.FunctionCall) goja.Value {
			l.Refuse(call.Argument(0).String())
			return nil
		}
	default:
		return nil
	}
	return l.VM.ToValue(body)
}

// Unmodelled is the member of an object, such as "util.", that the engine has no code for. It refuses one of the
// names that this version has. Any other is undefined.
func (l *Library) Unmodelled(owner, names, name string) goja.Value {
	if sim.Among(names, name) && l.Model.Node.Has(owner+name) {
		l.Refuse(owner + name)
	}
	return nil
}

func (l *Library) builtin(name string) *goja.Object {
	return l.VM.GlobalObject().Get(name).ToObject(l.VM)
}
