package script

import (
	"strconv"
	"strings"
	"sync"

	"github.com/dop251/goja"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/lower"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/syntax"
	"loopquiz/engine/internal/wording"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// Cache keeps a program's compiled code across replays. It is safe for concurrent use, and the zero value is ready.
type Cache struct {
	// Previews, if set, gives a traced run its way to show values.
	Previews func(*Realm) func(goja.Value) string

	mu    sync.Mutex
	units map[recipe]*unit
}

// recipe is all that compiled code depends on.
type recipe struct {
	name    string
	source  Source
	goal    syntax.Goal
	traits  model.SyntaxTraits
	options lower.Options
}

// unit is one compiled script or module, or the reason why there is none.
type unit struct {
	recipe
	lower.Result
	program *goja.Program
	imports []syntax.Import
	globals globalNames
	words   map[string]bool
	failure *syntax.Error

	notable []string // the words that reach built-ins
	sites   func() wording.Sites
}

// unit compiles on first use. A library gives its text apart, so that finding its code does not hash it.
func (c *Cache) unit(key recipe, libraryText string) *unit {
	c.mu.Lock()
	defer c.mu.Unlock()
	u := c.units[key]
	if u == nil {
		if c.units == nil {
			c.units = map[recipe]*unit{}
		}
		full := key
		full.source.Text += libraryText
		u = compile(full)
		c.units[key] = u
	}
	return u
}

func (r recipe) parse() (*syntax.Tree, *syntax.Error) {
	padding := strings.Repeat("\n", r.source.Line) + strings.Repeat(" ", r.source.Column)
	text := padding + r.source.Text
	format, typeScript := trace.FormatOf(r.name)
	if typeScript {
		var failure *syntax.Error
		if text, failure = syntax.StripTypes(text); failure != nil {
			return nil, failure
		}
	}
	tree, failure := syntax.Parse(r.name, text, r.goal, r.traits)
	if failure != nil && !typeScript && format != trace.Page && r.goal != syntax.Eval { // people paste TypeScript too
		if stripped := syntax.JavaScript(text, false); stripped != text {
			return syntax.Parse(r.name, stripped, r.goal, r.traits)
		}
	}
	return tree, failure
}

func compile(r recipe) *unit {
	u := &unit{recipe: r}
	var tree *syntax.Tree
	if tree, u.failure = r.parse(); u.failure != nil {
		return u
	}
	u.imports, u.words = tree.Imports, tree.Words
	u.sites = sync.OnceValue(func() wording.Sites {
		pristine, _ := r.parse() // lowering has changed the first tree
		return wording.SitesOf(pristine.Program)
	})
	if u.Result, u.failure = lower.Tree(tree, r.options); u.failure == nil {
		if r.goal != syntax.CommonJS { // only a window needs them
			u.globals = globalsOf(tree.Program)
		}
		u.program, u.failure = tree.Compile()
	}
	u.notable = notable(u.words)
	return u
}

func (r *Realm) recipe(name string, source Source, goal syntax.Goal) recipe {
	options := lower.Options{
		Traced: r.Traced && name == r.Name, Probed: r.Horizon.Search == sim.Probe && name == r.Name,
		AwaitsEnd: r.Model.Promises.GeneratorsAwaitAll, ContinueCloses: r.Model.Language.ContinueCloses,
	}
	return recipe{name, source, goal, r.Model.Language.Syntax, options}
}

// program compiles part of the program's file, or ends the run.
func (r *Realm) program(source Source, goal syntax.Goal) *unit {
	u := r.cache.unit(r.recipe(r.Name, source, goal), "")
	if u.failure == nil {
		return u
	}
	err := faultOf(u.failure)
	if problem := u.failure.Problem; (problem == syntax.ModuleSyntax || problem == syntax.TopLevelAwait) && r.parsesAsModule(source) {
		switch {
		case !r.Model.Language.Syntax.Modules:
			err = fault.Syntax("SyntaxError: %s (this is an ES module, which needs a newer Node and a file named .mjs)", u.failure.Message)
		case r.Format == trace.Page:
			err = fault.Syntax(`SyntaxError: %s (to run it as a module, write <script type="module">)`, u.failure.Message)
		default:
			err = fault.Syntax("SyntaxError: %s (to run it as a module, name the file .mjs)", u.failure.Message)
		}
	}
	r.Fail(err.At(u.failure.Line, u.failure.Column))
	return nil
}

func faultOf(failure *syntax.Error) *fault.Error {
	var err *fault.Error
	switch failure.Problem {
	case syntax.Unmodelled:
		err = fault.Unsupported("%s is not modelled, so the output cannot be predicted", failure.Message)
	case syntax.TooDeep:
		err = fault.Limit("the program is nested too deeply: the limit is %s brackets or %s levels",
			strconv.Itoa(syntax.MaxBrackets), strconv.Itoa(syntax.MaxDepth))
	default:
		err = fault.Syntax("SyntaxError: %s", failure.Message)
	}
	return err.At(failure.Line, failure.Column)
}

// IsModule reports whether Node 22 and later take a .js file for an ES module: it is no CommonJS, because of an
// import, an export, a top-level await, or a declaration of a name such as require.
func (r *Realm) IsModule(source Source) bool {
	failure := r.cache.unit(r.recipe(r.Name, source, syntax.CommonJS), "").failure
	return failure != nil && (failure.Problem == syntax.ModuleSyntax || r.parsesAsModule(source))
}

func (r *Realm) parsesAsModule(source Source) bool {
	module := r.recipe(r.Name, source, syntax.Module)
	module.traits = syntax.Newest() // the advice is also for versions without modules
	return r.cache.unit(module, "").failure == nil
}
