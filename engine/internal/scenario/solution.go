package scenario

import (
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/promise"
	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/syntax"
	"loopquiz/engine/trace"
)

// solution is a file that has been loaded.
type solution struct {
	*run
	moduleObject *goja.Object // CommonJS's module
	lookup       goja.Value   // finds a top-level name; see syntax.Expose
	body         *promise.Promise
}

// loadSolution runs the learner's file, and gives an object that has each name however the file exposed it.
func (r *run) loadSolution() *goja.Object {
	if r.chosen < 0 {
		return r.Namespace(func(string) goja.Value { return r.emptyClass() })
	}
	s := &solution{run: r, moduleObject: r.VM.NewObject()}
	if r.isModule {
		s.runModule()
	} else {
		s.runCommonJS()
	}
	return r.Namespace(s.member)
}

// emptyClass does nothing, whether it is called with new or without.
func (r *run) emptyClass() *goja.Object {
	return r.VM.ToValue(func(goja.ConstructorCall) *goja.Object { return nil }).(*goja.Object)
}

func (s *solution) runCommonJS() {
	body, exports := s.LoadCommonJS(s.name, s.exposed), s.VM.NewObject()
	sim.Define(s.moduleObject, "exports", exports)
	s.lockBuiltins()
	s.lookup = s.Call(body, exports, exports, s.requireWith(s.builtin), s.moduleObject, s.VM.ToValue("/"+s.name), s.VM.ToValue("/"))
}

func (s *solution) runModule() {
	meta := s.Meta
	s.Meta = func(name string) goja.Value {
		switch name {
		case syntax.ExposeHook:
			return s.procedure(name, func(call goja.FunctionCall) {
				if s.lookup == nil {
					s.lookup = call.Argument(0)
					s.lockBuiltins()
				}
			})
		case "main":
			return s.VM.ToValue(false)
		}
		return meta(name)
	}
	s.Import = s.builtin
	if s.body = s.RunModule(script.Source{Text: s.exposed}); s.body.State == promise.Rejected {
		s.threw(s.body.Result)
	}
	s.body.Then(nil, s.threw)
}

// builtin is all that a solution can require. Tests of its own are left unrun.
func (s *solution) builtin(specifier string) *goja.Object {
	switch {
	case specifier == "node:test":
		ignore := s.procedure("test", func(goja.FunctionCall) {})
		for name := range strings.FieldsSeq("test it describe suite before after beforeEach afterEach mock") {
			sim.Define(ignore, name, ignore)
		}
		return ignore
	case specifier == "loopquiz" || strings.HasPrefix(specifier, ".") || strings.HasPrefix(specifier, "/"):
		panic(s.NewError("Error", "Cannot find module '"+specifier+"'"))
	}
	return s.module(specifier)
}

func (s *solution) member(name string) goja.Value {
	value := s.find(name)
	switch {
	case value != nil:
		return value
	case s.body != nil && s.body.State == promise.Pending:
		return s.deferred(name)
	}
	s.fail(trace.Breach{Kind: trace.BreachMissing, Name: name})
	return nil
}

// find prefers an export of that name to a variable, and a variable to the file's only export.
func (s *solution) find(name string) goja.Value {
	whole := s.moduleObject.Get("exports")
	if s.isModule {
		whole = s.variable("default")
	}
	if exports, ok := whole.(*goja.Object); ok && !sim.Absent(exports.Get(name)) {
		return exports.Get(name)
	}
	if value := s.variable(name); value != nil {
		return value
	}
	if exports, ok := whole.(*goja.Object); ok && sim.Callable(exports.Get("default")) { // as compilers write export default
		return exports.Get("default")
	}
	if sim.Callable(whole) {
		return whole
	}
	return nil
}

func (s *solution) variable(name string) (value goja.Value) {
	if sim.Callable(s.lookup) {
		s.Try(func() { value = s.Call(s.lookup, nil, s.VM.ToValue(name)) })
	}
	if sim.Absent(value) {
		return nil
	}
	return value
}

// deferred stands for a function or class that a module defines only after a top-level await.
func (s *solution) deferred(name string) goja.Value {
	target := func() *goja.Object {
		s.body = nil
		return s.member(name).ToObject(s.VM)
	}
	return s.VM.ToValue(s.VM.NewProxy(s.emptyClass(), &goja.ProxyTrapConfig{
		Apply: func(_ *goja.Object, this goja.Value, args []goja.Value) goja.Value {
			return s.Call(target(), this, args...)
		},
		Construct: func(_ *goja.Object, args []goja.Value, _ *goja.Object) *goja.Object {
			made, err := s.VM.New(target(), args...)
			sim.Must(err)
			return made
		},
	}))
}
