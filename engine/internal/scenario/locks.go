package scenario

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/dop251/goja"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/nodelib"
	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/syntax"
)

// A solution shares its realm with the scenarios, so before it runs, every built-in that they can name is made
// unchangeable. Locking only those keeps a run cheap. Assigning to most does nothing, so a polyfill is harmless.

const (
	// lockable are the globals whose members are locked too.
	lockable = "Object Function Array String Number Boolean Symbol BigInt Promise Error TypeError RangeError SyntaxError " +
		"ReferenceError AggregateError Map Set WeakMap WeakSet Date Math JSON Reflect RegExp Proxy parseInt parseFloat isNaN " +
		"setTimeout clearTimeout setInterval clearInterval setImmediate clearImmediate queueMicrotask structuredClone " +
		"console process performance AbortController AbortSignal EventTarget Event DOMException Buffer globalThis global"
	// unnamed are those whose methods a literal has.
	unnamed = "Object Function Array String Number RegExp Promise Error"
	// rigid are those that nobody mocks or overrides by assignment. Their members are simply made read-only.
	rigid         = "Array String Number RegExp Map Set WeakMap WeakSet Reflect"
	lockedModules = "timers timers/promises events util fs fs/promises"
)

// vocabulary is what the scenarios can name: by themselves, through their libraries, or through the language.
type vocabulary struct{ words, properties map[string]bool }

func vocabularyOf(scenarios string) vocabulary {
	var v vocabulary
	v.words, v.properties = syntax.Names(scenarios + "\n;_.then, _.resolve, _.toString, _.valueOf, _.exec")
	if v.words["loopquiz"] {
		v.add(helpersVocabulary())
	}
	if strings.Contains(scenarios, "assert") {
		v.add(assertVocabulary())
	}
	return v
}

func (v vocabulary) add(words, properties map[string]bool) {
	maps.Copy(v.words, words)
	maps.Copy(v.properties, properties)
}

var (
	helpersVocabulary = sync.OnceValues(func() (_, _ map[string]bool) { return syntax.Names(Helpers) })
	assertVocabulary  = sync.OnceValues(func() (_, _ map[string]bool) { return syntax.Names(nodelib.AssertSource) })
)

// lock names the properties to lock on one built-in object.
type lock struct {
	find           func(*run) *goja.Object
	rigid          bool
	names, getters []string
}

type property struct {
	owner *goja.Object
	name  string
}

// iterators gives one iterator of each kind that the scenarios can meet. Its async function makes the realm set up
// its own Function.prototype.toString before that is locked.
var iterators = script.Library{Name: "iterators", Text: `(maps, generators) => (async () => {}, [
	[].keys(), ''[Symbol.iterator](),
	...(maps ? [new Map().keys(), new Set().keys()] : []),
	...(generators ? [(function* () {}).prototype] : []),
])`}

func (r *run) lockBuiltins() {
	made := r.Call(r.Load(&iterators), nil, r.VM.ToValue(r.words["Map"] || r.words["Set"]), r.VM.ToValue(r.words["yield"]))
	r.hideSources()
	r.ignoreLocale("Date", "toLocaleString", "toLocaleDateString", "toLocaleTimeString")
	r.ignoreLocale("Number", "toLocaleString")
	if r.locks == nil {
		r.locks = r.planLocks()
	}
	r.held = map[property]*goja.Value{}
	for _, l := range r.locks {
		r.apply(l)
	}
	for _, class := range [...]string{"Array", "Promise"} { // their methods make what this names
		fix(r.prototypeOf(class), "constructor")
	}
	// Nothing may come between an array or a plain object and its properties, nor steer an iteration.
	sealed := []*goja.Object{r.prototypeOf("Object"), r.prototypeOf("Array")}
	for _, iterator := range r.elements(made) {
		prototype := iterator.(*goja.Object).Prototype()
		fix(prototype, "next")
		pinSymbol(prototype, goja.SymIterator)
		sealed = append(sealed, prototype)
	}
	seal := r.global("Object").Get("preventExtensions")
	for _, object := range sealed {
		r.Call(seal, nil, object)
	}
}

func (r *run) apply(l lock) {
	owner := l.find(r)
	for _, name := range l.names {
		if l.rigid {
			fix(owner, name)
		} else {
			r.lockProperty(owner, name)
		}
	}
	for _, name := range l.getters {
		r.Try(func() { owner.Get(name) }) // which makes it, if it is made on demand
		_ = owner.DefineDataProperty(name, nil, goja.FLAG_NOT_SET, goja.FLAG_FALSE, goja.FLAG_NOT_SET)
	}
	for _, symbol := range [...]*goja.Symbol{goja.SymIterator, goja.SymSpecies, goja.SymHasInstance} {
		pinSymbol(owner, symbol)
	}
}

// fix makes a data property read-only.
func fix(owner *goja.Object, name string) {
	sim.Must(owner.DefineDataProperty(name, nil, goja.FLAG_FALSE, goja.FLAG_FALSE, goja.FLAG_NOT_SET))
}

func (r *run) global(name string) *goja.Object { return r.VM.GlobalObject().Get(name).ToObject(r.VM) }

func (r *run) prototypeOf(class string) *goja.Object { return prototypeOf(r.global(class)) }

// prototypeOf is nil for an object that is no class.
func prototypeOf(class *goja.Object) *goja.Object {
	prototype, _ := class.Get("prototype").(*goja.Object)
	return prototype
}

// planLocks finds, once for all runs, which of the scenarios' words are properties of which built-ins.
func (r *run) planLocks() []lock {
	words := slices.Sorted(maps.Keys(r.properties))
	globals := lock{find: func(r *run) *goja.Object { return r.VM.GlobalObject() }}
	var plan []lock
	add := func(rigid bool, find func(*run) *goja.Object) {
		if owner := find(r); owner != nil && owner != r.VM.GlobalObject() {
			l := lock{find: find, rigid: rigid}
			for _, word := range words {
				l.add(r, owner, word)
			}
			plan = append(plan, l)
		}
	}
	for name := range strings.FieldsSeq(lockable) {
		if r.words[name] {
			globals.names = append(globals.names, name)
		}
		if r.words[name] || name == "Array" || name == "Promise" {
			add(sim.Among(rigid, name) || name == "Object", func(r *run) *goja.Object { return r.global(name) })
		}
		if r.words[name] || sim.Among(unnamed, name) {
			add(sim.Among(rigid, name), func(r *run) *goja.Object { return r.prototypeOf(name) })
		}
	}
	for name := range strings.FieldsSeq(lockedModules) {
		if r.words["node:"+name] || r.words["require"] && strings.Contains(r.scenarios, "('"+name+"')") {
			add(false, func(r *run) *goja.Object { return r.process.Require(name) })
			add(false, func(r *run) *goja.Object { return prototypeOf(r.process.Require(name)) })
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
	switch value := owner.GetSymbol(symbol); {
	case value == nil:
	case symbol == goja.SymSpecies:
		_ = owner.DefineDataPropertySymbol(symbol, nil, goja.FLAG_NOT_SET, goja.FLAG_FALSE, goja.FLAG_NOT_SET) // its getter serves subclasses
	default:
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
