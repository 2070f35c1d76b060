// Package script compiles programs and runs them in a realm that has the engine's own promises.
package script

import (
	"strings"
	"sync"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/lower"
	"loopquiz/engine/internal/promise"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/syntax"
	"loopquiz/engine/internal/wording"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// Source is code in the program's file: all of it, or one script of a page.
type Source struct {
	Text         string
	Line, Column int // how many lines of the file, and characters of its line, come before it
}

// Importer gives the exports of a built-in module, or throws or refuses.
type Importer func(specifier string) *goja.Object

// Realm is the language of one run.
type Realm struct {
	*sim.Run
	Promises *promise.Realm

	// The host sets these.

	// Import gives what require would. The realm makes a namespace of it, with the object itself as default.
	Import Importer
	// Meta gives the properties of import.meta.
	Meta sim.Members
	// DelayImport calls finish when an import() has loaded its module. Without it, that takes no time.
	DelayImport func(finish func())
	// Window is nil in Node, where a program's variables are no globals.
	Window Window

	cache      *Cache
	errors     *wording.Translator
	started    []*unit // the scripts of the program
	adjusted   []*adjustment
	removed    map[string]*goja.Object // the globals that this runtime lacks
	reachedAll bool
	modules
	functions
}

var prelude = sync.OnceValue(lower.Prelude)

// New sets up the language for a run.
func New(run *sim.Run, cache *Cache) *Realm {
	r := &Realm{Run: run, Promises: promise.New(run), cache: cache}
	r.errors = wording.NewTranslator(run, r.siteAt)
	r.Caught = r.errors.Caught
	if run.Traced {
		r.PromiseOf = r.promiseID
	}
	if run.Traced && cache.Previews != nil {
		r.Preview = cache.Previews(r)
	}
	r.Promises.FunctionClass = r.functionClass
	r.execute(prelude())
	sim.Must(r.VM.Set(lower.Helpers, r.Namespace(r.helper)))
	return r
}

func (r *Realm) execute(program *goja.Program) goja.Value {
	result, err := r.VM.RunProgram(program)
	sim.Must(err)
	return result
}

// RunScript runs a classic script and throws what it throws. A syntax error ends the run.
// A browser runs a bare script that awaits at its top level as its console does.
func (r *Realm) RunScript(source Source) {
	script := r.cache.unit(r.recipe(r.Name, source, syntax.Script), "")
	if r.Model.Host == model.HostBrowser && r.Format != trace.Page && (script.failure != nil || script.NamesAwait) {
		pasted := r.cache.unit(r.recipe(r.Name, source, syntax.Console), "")
		if pasted.failure == nil || script.failure != nil && script.failure.Problem == syntax.TopLevelAwait {
			done := r.Promises.NewPromise()
			done.Then(nil, r.Uncaught)
			r.Promises.Start(done, r.start(r.program(source, syntax.Console)), r.VM.GlobalObject())
			return
		}
	}
	r.start(r.program(source, syntax.Script))
}

// RunCommonJS runs the body of a function whose parameters are exports, require, module, __filename and __dirname.
func (r *Realm) RunCommonJS(source Source, this goja.Value, args ...goja.Value) {
	r.Call(r.start(r.program(source, syntax.CommonJS)), this, args...)
}

// LoadCommonJS compiles a file and returns its wrapper function, uncalled. A file other than the program has no
// lines in the trace. A syntax error ends the run.
func (r *Realm) LoadCommonJS(name, text string) goja.Value {
	u := r.cache.unit(r.recipe(name, Source{Text: text}, syntax.CommonJS), "")
	if u.failure != nil {
		r.Fail(faultOf(u.failure))
	}
	return r.start(u)
}

// start gives the realm what a unit needs, and runs it.
func (r *Realm) start(u *unit) goja.Value {
	if u.name != evalName {
		r.started = append(r.started, u)
	}
	r.AddOutline(u.Outline)
	r.prepare(u)
	return r.execute(u.program)
}

// Library is an expression in JavaScript that is part of the engine. It is compiled once for the process,
// on first use, and its frames are no lines of the program.
type Library struct {
	Name, Text string

	compiled Cache
}

// Load evaluates a library.
func (r *Realm) Load(library *Library) goja.Value {
	options := lower.Options{Library: true, AwaitsEnd: r.Model.Promises.GeneratorsAwaitAll}
	u := library.compiled.unit(recipe{name: "<" + library.Name + ">", traits: syntax.Newest(), options: options}, library.Text)
	if u.failure != nil {
		panic("library " + library.Name + ": " + faultOf(u.failure).Error())
	}
	r.reach(strings.Fields(promise.OnDemand)...)
	return r.execute(u.program)
}
