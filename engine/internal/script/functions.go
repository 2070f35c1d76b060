package script

import (
	"strings"
	"sync"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/lower"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/syntax"
)

// functions is what the realm keeps to make lowered functions look like the originals, and to lower code that the
// program makes from text.
type functions struct {
	sourceOf goja.Value                    // the original Function.prototype.toString
	bodies   map[*goja.Object]*goja.Object // of async functions
	drivers  map[*goja.Object]*goja.Object // the other way round

	function           *goja.Object // our Function
	prototype          *goja.Object // of functions
	ownEval, gojaEval  goja.Value
	hidesEval, dynamic bool
}

const evalName = "<eval>"

var evalPrelude = sync.OnceValue(lower.EvalPrelude)

// compilers are the names that reach eval and Function, which have to be replaced, or they would bypass the lowering.
const compilers = "eval Function constructor"

// prepare readies the built-ins that a unit names.
func (r *Realm) prepare(u *unit) {
	r.reach(u.notable...)
	r.announce(u)
	if u.DirectEval && !r.hidesEval {
		r.hidesEval = true
		r.execute(evalPrelude())
		sim.Must(r.VM.Set("eval", r.gojaEval))
	}
}

func (r *Realm) replaceCompilers() {
	if r.dynamic {
		return
	}
	r.dynamic = true
	global := r.VM.GlobalObject()
	r.gojaEval = global.Get("eval")
	r.ownEval = r.Function("eval", 1, func(call goja.FunctionCall) goja.Value {
		if text := call.Argument(0); goja.IsString(text) {
			return r.Eval(text.String())
		}
		return call.Argument(0)
	})
	sim.Define(global, "eval", r.ownEval)

	prototype := r.functionPrototype()
	r.function = r.functionConstructor("Function", "function", prototype)
	sim.Define(prototype, "constructor", r.function)
	sim.Define(global, "Function", r.function)

	generators := r.Load(&generatorFunction).(*goja.Object).Prototype()
	constructor := r.functionConstructor("GeneratorFunction", "function*", generators)
	sim.Must(generators.DefineDataProperty("constructor", constructor, goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
}

var generatorFunction = Library{Name: "generator", Text: "(function*(){})"}

func (r *Realm) functionPrototype() *goja.Object {
	if r.prototype == nil {
		r.prototype = r.Function("", 0, nil).Prototype()
	}
	return r.prototype
}

// functionClass makes a subclass of Function.
func (r *Realm) functionClass(name, keywords string) (constructor, prototype *goja.Object) {
	prototype = r.VM.CreateObject(r.functionPrototype())
	return r.functionConstructor(name, keywords, prototype), prototype
}

// functionConstructor makes a constructor that is CreateDynamicFunction.
func (r *Realm) functionConstructor(name, keywords string, prototype *goja.Object) *goja.Object {
	constructor := r.VM.ToValue(func(call goja.ConstructorCall) *goja.Object {
		function := r.dynamicFunction(keywords, call.Arguments)
		if call.NewTarget != nil && call.This.Prototype() != prototype {
			sim.Must(function.SetPrototype(call.This.Prototype()))
		}
		return function
	}).(*goja.Object)
	sim.Must(constructor.DefineDataProperty("length", r.VM.ToValue(1), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	sim.Must(constructor.DefineDataProperty("name", r.VM.ToValue(name), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	sim.Must(constructor.DefineDataProperty("prototype", prototype, goja.FLAG_FALSE, goja.FLAG_FALSE, goja.FLAG_FALSE))
	if r.function != nil {
		sim.Must(constructor.SetPrototype(r.function))
	}
	return constructor
}

func (r *Realm) dynamicFunction(keywords string, args []goja.Value) *goja.Object {
	parts := make([]string, max(1, len(args)))
	for i, arg := range args {
		parts[i] = arg.ToString().String()
	}
	last := len(parts) - 1
	head, body := "("+keywords+" anonymous("+strings.Join(parts[:last], ",")+"\n) {\n", parts[last]
	// Neither part may close what the other opens.
	r.evalUnit(head + "})")
	r.evalUnit("0, " + keywords + "() {\n" + body + "\n}")
	return r.Eval(head + body + "\n})").ToObject(r.VM)
}

// Eval runs text that the program made, such as a string given to setTimeout. A syntax error is thrown.
func (r *Realm) Eval(text string) goja.Value { return r.start(r.evalUnit(text)) }

func (r *Realm) evalUnit(text string) *unit {
	u := compile(r.recipe(evalName, Source{Text: text}, syntax.Eval))
	switch {
	case u.failure == nil:
		return u
	case u.failure.Problem == syntax.Unmodelled, u.failure.Problem == syntax.TooDeep:
		r.Fail(faultOf(u.failure).At(0, 0))
	}
	panic(r.NewError("SyntaxError", u.failure.Message))
}

// directEval vets the text that goja's eval is about to run in the caller's scope, where it cannot be lowered.
func (r *Realm) directEval(call goja.FunctionCall) goja.Value {
	text := call.Argument(0)
	if !goja.IsString(text) {
		return text
	}
	if strings.Contains(text.String(), "super") || strings.Contains(text.String(), "new.target") || strings.Contains(text.String(), ".#") {
		r.Refuse("eval('super, new.target, #private')") // they parse only in their place
	}
	u := r.evalUnit(text.String())
	r.reachAll() // its computed keys are not watched
	for _, word := range [...]string{"async", "import", "catch", "eval", "stack"} {
		if u.words[word] {
			r.Refuse("eval('" + word + " ...')")
		}
	}
	r.prepare(u)
	return text
}

// asyncFunction is the Async helper.
func (r *Realm) asyncFunction(value goja.Value) goja.Value {
	body, ok := value.(*goja.Object)
	if !ok || !sim.Callable(body) {
		return value
	}
	if r.bodies == nil {
		r.showSources()
	}
	function := r.drivers[body]
	if function != nil {
		return function
	}
	switch source := r.Call(r.sourceOf, body).String(); {
	case strings.HasPrefix(source, lower.AsyncMark):
		function = r.Promises.AsyncFunction(body)
	case strings.HasPrefix(source, lower.AsyncGeneratorMark):
		function = r.Promises.AsyncGeneratorFunction(body)
	default:
		return value
	}
	r.bodies[function], r.drivers[body] = body, function
	return function
}

// showSources makes the toString of an async function give its text.
func (r *Realm) showSources() {
	r.bodies, r.drivers = map[*goja.Object]*goja.Object{}, map[*goja.Object]*goja.Object{}
	prototype := r.functionPrototype()
	r.sourceOf = prototype.Get("toString")
	r.Method(prototype, "toString", 0, func(call goja.FunctionCall) goja.Value {
		function, _ := call.This.(*goja.Object)
		if body := r.bodies[function]; body != nil {
			return r.VM.ToValue(r.Call(r.sourceOf, body).String()[len(lower.AsyncMark):])
		}
		return r.Call(r.sourceOf, call.This)
	})
}

var asyncMethods = Library{Name: "methods", Text: `(({ getOwnPropertyNames, getOwnPropertySymbols, getOwnPropertyDescriptor, defineProperty }) => (object, wrap) => {
	const keys = getOwnPropertyNames(object), symbols = getOwnPropertySymbols(object);
	for (let i = 0; i < symbols.length; i++) keys[keys.length] = symbols[i];
	for (let i = 0; i < keys.length; i++) {
		const { value: method, configurable } = getOwnPropertyDescriptor(object, keys[i]);
		if (typeof method === "function" && configurable) defineProperty(object, keys[i], { __proto__: null, value: wrap(method) });
	}
	return object;
})({}.constructor)`}
