package scenario

import (
	"maps"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
)

// A solution shares its realm with the scenarios, so before it runs, every built-in that they can name is made
// unchangeable. Locking only those keeps a run cheap. Assigning to one does nothing, so a polyfill is harmless.

const (
	// lockable are the globals whose members are locked too.
	lockable = "Object Function Array String Number Boolean Symbol BigInt Promise Error TypeError RangeError SyntaxError " +
		"ReferenceError AggregateError Map Set WeakMap WeakSet Date Math JSON Reflect RegExp Proxy parseInt parseFloat isNaN " +
		"setTimeout clearTimeout setInterval clearInterval setImmediate clearImmediate queueMicrotask structuredClone " +
		"console process performance AbortController AbortSignal EventTarget Event DOMException Buffer globalThis global"
	// unnamed are those whose methods a literal has.
	unnamed       = "Object Function Array String Number RegExp Promise Error"
	lockedModules = "timers timers/promises events util fs fs/promises"
)

// lock names the properties to lock on one built-in object.
type lock struct {
	find           func(*run) *goja.Object
	names, getters []string
}

type property struct {
	owner *goja.Object
	name  string
}

// intrinsics gives the prototypes that no global leads to. Its async function makes the realm set up its own
// Function.prototype.toString before that is locked.
var intrinsics = script.Library{Name: "intrinsics", Text: `[
	[].keys(), new Map().keys(), new Set().keys(), (function* () {})().__proto__, async () => {},
].map(Object.getPrototypeOf)`}

func (r *run) lockBuiltins() {
	hidden := r.Load(&intrinsics).(*goja.Object)
	r.hideSources()
	if r.locks == nil {
		r.locks = r.planLocks()
	}
	r.held = map[property]*goja.Value{}
	for _, l := range r.locks {
		owner := l.find(r)
		for _, name := range l.names {
			r.lockProperty(owner, name)
		}
		for _, name := range l.getters {
			r.VM.Try(func() { owner.Get(name) }) // which makes it, if it is made on demand
			_ = owner.DefineDataProperty(name, nil, goja.FLAG_NOT_SET, goja.FLAG_FALSE, goja.FLAG_NOT_SET)
		}
		for _, symbol := range [...]*goja.Symbol{goja.SymIterator, goja.SymSpecies, goja.SymHasInstance, goja.SymToPrimitive} {
			pinSymbol(owner, symbol)
		}
	}
	for _, class := range [...]string{"Array", "Promise"} { // their methods make what this names
		sim.Must(r.prototypeOf(class).DefineDataProperty("constructor", nil, goja.FLAG_FALSE, goja.FLAG_FALSE, goja.FLAG_NOT_SET))
	}
	// Nothing may come between an array or a plain object and its properties, nor steer an iteration.
	extend := r.global("Object").Get("preventExtensions")
	r.Call(extend, nil, r.prototypeOf("Object"))
	r.Call(extend, nil, r.prototypeOf("Array"))
	freeze := r.global("Object").Get("freeze")
	for _, index := range [...]string{"0", "1", "2", "3"} {
		r.Call(freeze, nil, hidden.Get(index))
	}
	pinSymbol(hidden.Get("0").(*goja.Object).Prototype(), goja.SymIterator)
}

func (r *run) global(name string) *goja.Object { return r.VM.GlobalObject().Get(name).ToObject(r.VM) }

func (r *run) prototypeOf(class string) *goja.Object {
	prototype, _ := r.global(class).Get("prototype").(*goja.Object)
	return prototype
}

// planLocks finds, once for all runs, which of the scenarios' words are properties of which built-ins.
func (r *run) planLocks() []lock {
	words := slices.Sorted(maps.Keys(r.words))
	globals := lock{find: func(r *run) *goja.Object { return r.VM.GlobalObject() }}
	var plan []lock
	add := func(find func(*run) *goja.Object) {
		if owner := find(r); owner != nil && owner != r.VM.GlobalObject() {
			l := lock{find: find}
			for _, word := range words {
				l.add(r, owner, word)
			}
			plan = append(plan, l)
		}
	}
	for name := range strings.FieldsSeq(lockable) {
		if r.words[name] || sim.Among(unnamed, name) {
			globals.names = append(globals.names, name)
			add(func(r *run) *goja.Object { return r.global(name) })
			add(func(r *run) *goja.Object { return r.prototypeOf(name) })
		}
	}
	for name := range strings.FieldsSeq(lockedModules) {
		if r.words["node:"+name] || r.words["require"] && strings.Contains(r.scenarios, "('"+name+"')") {
			add(func(r *run) *goja.Object { return r.process.Require(name) })
			add(func(r *run) *goja.Object {
				prototype, _ := r.process.Require(name).Get("prototype").(*goja.Object)
				return prototype
			})
		}
	}
	return append(plan, globals)
}

// add notes how a word is to be locked, if the object has it and does not merely inherit it from Object or Function.
func (l *lock) add(r *run, owner *goja.Object, name string) {
	defer func() { _ = recover() }() // a member that is not modelled ends the run, and needs no lock
	if sim.Among("prototype constructor length", name) || name == "name" && sim.Callable(owner) {
		return
	}
	var value goja.Value
	if r.VM.Try(func() { value = owner.Get(name) }) == nil && value == nil {
		return
	}
	inherited := r.prototypeOf("Object")
	if sim.Callable(owner) {
		inherited = r.prototypeOf("Function")
	}
	own, _ := r.Call(r.global("Object").Get("getOwnPropertyDescriptor"), nil, owner, r.VM.ToValue(name)).(*goja.Object)
	switch {
	case own != nil && own.Get("get") != nil:
		l.getters = append(l.getters, name)
	case own != nil, sim.Callable(value) && value != inherited.Get(name): // a host's class keeps its methods behind a link
		l.names = append(l.names, name)
	}
}

// lockProperty makes a property an accessor, since a read-only one would also stop an heir from having its own.
func (r *run) lockProperty(owner *goja.Object, name string) {
	value := owner.Get(name)
	get := r.VM.ToValue(func(goja.FunctionCall) goja.Value { return value })
	set := r.VM.ToValue(func(call goja.FunctionCall) goja.Value {
		switch heir, ok := call.This.(*goja.Object); {
		case ok && heir != owner:
			_ = heir.DefineDataProperty(name, call.Argument(0), goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_TRUE) // unless it is frozen
		case r.calledByScenarios():
			r.misuse(fault.Unsupported("once the solution is loaded, scenarios can replace %s only with mock.method", name))
		}
		return goja.Undefined()
	})
	// This fails for a property that is fixed already.
	if owner.DefineAccessorProperty(name, get, set, goja.FLAG_FALSE, goja.FLAG_NOT_SET) == nil {
		r.held[property{owner, name}] = &value
	}
}

// pinSymbol fixes what a well-known symbol means for an object, if it means anything.
func pinSymbol(owner *goja.Object, symbol *goja.Symbol) {
	if value := owner.GetSymbol(symbol); value != nil && symbol == goja.SymSpecies {
		_ = owner.DefineDataPropertySymbol(symbol, nil, goja.FLAG_NOT_SET, goja.FLAG_FALSE, goja.FLAG_NOT_SET) // its getter serves subclasses
	} else if value != nil {
		_ = owner.DefineDataPropertySymbol(symbol, value, goja.FLAG_FALSE, goja.FLAG_FALSE, goja.FLAG_FALSE) // unless it is fixed already
	}
}

// replace sets a property for the scenarios, locked or not.
func (r *run) replace(owner *goja.Object, name string, value goja.Value) {
	if held := r.held[property{owner, name}]; held != nil {
		*held = value
	} else {
		sim.Must(owner.Set(name, value))
	}
}

// hideSources keeps a solution from reading the scenarios through the functions that they pass to it.
func (r *run) hideSources() {
	prototype := r.prototypeOf("Function")
	original := prototype.Get("toString")
	r.Method(prototype, "toString", 0, func(call goja.FunctionCall) goja.Value {
		source := r.Call(original, call.This)
		if text := source.String(); strings.Contains(r.scenarios, text) && !strings.Contains(r.source, text) {
			return r.VM.ToValue("function () { [native code] }")
		}
		return source
	})
}
