package lower

import (
	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// Global variables that lowered code needs. No program can spell a name that starts with %.
const (
	Helpers = "%"     // holds the helpers
	scratch = "%base" // holds a value for a moment
)

// Helper is a function of the engine that lowered code calls.
type Helper string

// The helpers, with their arguments.
const (
	Async        Helper = "async"   // (body): the async function for a marked generator function; anything else as it is
	AsyncMethods Helper = "methods" // (object): the object, with Async applied to its own properties
	Await        Helper = "await"   // (value, api)
	Yield        Helper = "yield"   // (value)
	Delegate     Helper = "yield*"  // (iterator)
	Returning    Helper = "return"  // (value, line): the value

	OpenIterator   Helper = "open"    // (iterable, text): an iterator for Delegate or the next five
	NextResult     Helper = "next"    // (iterator)
	ReceiveResult  Helper = "receive" // (iterator, result): whether there is an element
	CurrentElement Helper = "element" // (iterator): the element
	CloseIterator  Helper = "close"   // (iterator, even if ended): whether there is a result to wait for
	ClosedIterator Helper = "closed"  // (iterator, result)

	Iterate   Helper = "iterate"   // ()
	Continued Helper = "continued" // (iterable): the same, unless closing its iterator at the end could show
	Sum       Helper = "sum"       // (value): the result of an addition, unless it is too long a string
	Skip      Helper = "skip"      // (counter, bound, step): a later value of the counter, short of the bound

	Enter   Helper = "enter"   // (place): a function begins
	Declare Helper = "declare" // (name, keyword, getter): a handle for a variable
	Changed Helper = "changed" // (value, handles...): the value, which may have changed those variables
	Logging Helper = "logging" // (value, handles...): the value, the last argument of a console call that reads them

	BeginLoop   Helper = "begin"  // (source, place, keys): the source, whose elements or keys a loop goes through, if any
	Turn        Helper = "turn"   // (place)
	LeftOperand Helper = "left"   // (value, place): the value
	Decide      Helper = "decide" // (value, place): the value, a condition or the right operand of a comparison

	Import     Helper = "import" // (specifier): a promise of the module
	ImportMeta Helper = "meta"   // (): import.meta

	Caught     Helper = "caught"   // (thrown): the same, in V8's words
	Attempt    Helper = "attempt"  // (value, use, text, key): the value, which may be about to cause an error
	Recurse    Helper = "recurse"  // ()
	Key        Helper = "key"      // (key, guarded): the key, which may name a built-in
	Listed     Helper = "listed"   // (object, text): the object, unless its properties are made on demand
	ReadStack  Helper = "stack"    // (object): the object, unless it is an error
	DirectEval Helper = "eval"     // (text): the text, unless it needs lowering
	EvalValue  Helper = "indirect" // (value): the value, or the lowering eval in the place of goja's
)

// The source text of a lowered body starts with one of these.
const (
	AsyncMark          = "\x00"
	AsyncGeneratorMark = "\x01"
)

// Prelude declares the variables that lowered code needs.
func Prelude() *goja.Program { return declaration(Helpers, scratch) }

// EvalPrelude declares a variable eval that hides the global property. goja's own eval has to be in it,
// since no other function can see a caller's scope.
func EvalPrelude() *goja.Program { return declaration("eval") }

func declaration(names ...unistring.String) *goja.Program {
	program := &ast.Program{File: file.NewFile("", "", 1)}
	for _, name := range names {
		program.Body = append(program.Body, at(1).declare(token.LET, at(1).name(name), nil))
	}
	compiled, err := goja.CompileAST(program, false)
	if err != nil {
		panic(err)
	}
	return compiled
}
