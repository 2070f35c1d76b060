// Package nodelib is the part of Node's library that needs no event loop: events, util, buffer, assert and path.
package nodelib

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/inspect"
	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
)

// Host is what the library needs from the event loop.
type Host interface {
	// Binding gives the loop's own helpers to the modules that are written in JavaScript.
	Binding(name string) goja.Value
	// QueueTask runs the job in a later turn of the loop.
	QueueTask(job *sim.Job)
	// OfferPromiseForms gives the host's functions their promise forms, under the symbol that util.promisify looks for.
	OfferPromiseForms(custom *goja.Symbol)
}

// Library is the built-in modules of one run. Each is a type of its own, and is made on first use.
type Library struct {
	*script.Realm
	host      Host
	inspector *inspect.Inspector
	events    eventsModule
	made      map[string]*goja.Object
}

// New costs nothing until a part is used.
func New(realm *script.Realm, host Host) *Library {
	l := &Library{Realm: realm, host: host, inspector: inspect.New(realm)}
	l.events.Library = l
	return l
}

// Module returns the exports of a module, named without "node:", or nil if it is none of this package's.
func (l *Library) Module(name string) *goja.Object {
	switch name {
	case "events":
		return l.events.class()
	case "util":
		return l.NamespaceOnce(name, utilModule{l}.member)
	case "util/types":
		return l.NamespaceOnce(name, utilModule{l}.typesMember)
	case "buffer":
		return l.NamespaceOnce(name, bufferModule{l}.member)
	case "path", "path/posix":
		return l.NamespaceOnce("path", pathModule{l}.member)
	case "assert":
		return l.Once(name, func() *goja.Object { return l.guardAssert(l.LoadModule(assertSource), l.Unmodelled) })
	case "assert/strict":
		return l.Module("assert").Get("strict").ToObject(l.VM)
	}
	return nil
}

// Global returns a global such as Buffer, or nil if it is none of this package's.
func (l *Library) Global(name string) goja.Value {
	switch name {
	case "Buffer":
		return bufferModule{l}.class()
	case "TextEncoder", "TextDecoder":
		return utilModule{l}.member(name)
	}
	return nil
}

// Once makes an object the first time that its name is asked for, and gives the same one later.
func (l *Library) Once(name string, create func() *goja.Object) *goja.Object {
	if l.made[name] == nil {
		if l.made == nil {
			l.made = map[string]*goja.Object{}
		}
		l.made[name] = create()
	}
	return l.made[name]
}

// NamespaceOnce is Once for an object whose properties come from members.
func (l *Library) NamespaceOnce(name string, members sim.Members) *goja.Object {
	return l.Once(name, func() *goja.Object { return l.Namespace(members) })
}

// LoadModule runs, once, a module that is written in JavaScript: a function from the bindings to its exports.
func (l *Library) LoadModule(source *script.Library) *goja.Object {
	return l.Once(source.Name, func() *goja.Object { return l.Call(l.Load(source), nil, l.bindings()).ToObject(l.VM) })
}

func (l *Library) bindings() *goja.Object { return l.NamespaceOnce("bindings", l.binding) }

func (l *Library) binding(name string) goja.Value {
	switch name {
	case "traits":
		return l.VM.ToValue(&l.Model.Library)
	case "has":
		return l.VM.ToValue(l.Model.Node.Has)
	case "refuse":
		return l.VM.ToValue(l.Refuse)
	case "guard":
		return l.VM.ToValue(l.guard)
	case "codedError":
		return l.VM.ToValue(l.codedError)
	case "needFunction":
		return l.VM.ToValue(l.needFunction)
	case "isDeepEqual":
		return l.VM.ToValue(l.deepEqual)
	case "inspect":
		return l.inspector.Function()
	case "addedListener":
		return l.VM.ToValue(l.events.addedListener)
	case "dispatch":
		return l.VM.ToValue(l.events.dispatch)
	case "EventEmitter":
		return l.events.class()
	case "abortError":
		return l.LoadModule(listeningSource).Get(name)
	case "Buffer":
		return l.Global(name)
	}
	return l.host.Binding(name)
}

// Unmodelled is the member of an object, such as "util.", that the engine has no code for. It refuses the listed names,
// and those that the model's row dates, if this version has them. Any other is undefined.
func (l *Library) Unmodelled(owner, names, name string) goja.Value {
	if node := &l.Model.Node; node.HasVersioned(owner+name) || sim.Among(names, name) && node.Has(owner+name) {
		l.Refuse(owner + name)
	}
	return nil
}

// guard refuses the listed members that an object does not have.
func (l *Library) guard(object *goja.Object, owner, names string) *goja.Object {
	l.Extend(object, func(name string) goja.Value { return l.Unmodelled(owner, names, name) })
	return object
}

// Procedure makes a function that returns undefined.
func (l *Library) Procedure(name string, length int, body func(goja.FunctionCall)) *goja.Object {
	return l.Function(name, length, sim.Procedure(body))
}

func (l *Library) builtin(name string) *goja.Object {
	return l.VM.GlobalObject().Get(name).ToObject(l.VM)
}

func (l *Library) newClass(name string, construct func(goja.ConstructorCall) *goja.Object) (class, prototype *goja.Object) {
	class = l.VM.ToValue(construct).ToObject(l.VM)
	sim.Must(class.DefineDataProperty("name", l.VM.ToValue(name), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	return class, class.Get("prototype").ToObject(l.VM)
}
