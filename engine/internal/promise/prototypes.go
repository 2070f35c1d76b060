package promise

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
)

// asyncClasses are the hidden classes of async functions and generators, made on first use.
type asyncClasses struct {
	function, generatorFunction, generator *goja.Object // the prototypes
}

func (r *Realm) asyncFunctionPrototype() *goja.Object {
	if r.classes.function == nil {
		r.classes.function = r.functionClass("AsyncFunction", "async function")
	}
	return r.classes.function
}

func (r *Realm) generatorFunctionPrototype() *goja.Object {
	if r.classes.generatorFunction != nil {
		return r.classes.generatorFunction
	}
	run := r.run
	iterators := run.VM.NewObject()
	itself := run.Function("[Symbol.asyncIterator]", 0, func(call goja.FunctionCall) goja.Value { return call.This })
	sim.Must(iterators.DefineDataPropertySymbol(goja.SymAsyncIterator, itself, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE))

	functions, generators := r.functionClass("AsyncGeneratorFunction", "async function*"), run.VM.CreateObject(iterators)
	fix(functions, "prototype", generators, goja.FLAG_TRUE)
	fix(generators, "constructor", functions, goja.FLAG_TRUE)
	for _, how := range []resumption{byNext, byReturn, byThrow} {
		run.Method(generators, resumptionNames[how], 1, func(call goja.FunctionCall) goja.Value { return r.request(how, call) })
	}
	r.run.SetTag(generators, "AsyncGenerator")
	r.classes.generatorFunction, r.classes.generator = functions, generators
	r.generators = map[*goja.Object]*generator{}
	return functions
}

// functionClass makes a subclass of Function, and returns its prototype.
func (r *Realm) functionClass(name, keywords string) *goja.Object {
	constructor, prototype := r.FunctionClass(name, keywords)
	fix(prototype, "constructor", constructor, goja.FLAG_TRUE)
	r.run.SetTag(prototype, name)
	return prototype
}
