// Package wording gives the messages of built-in errors in V8's words. Where those are not known, a program that
// reads the message is refused: goja's own words never reach the output.
package wording

import (
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"

	"loopquiz/engine/internal/sim"
)

// Translator rewrites the errors of one run.
type Translator struct {
	// Attempt is the latest thing that lowered code has announced.
	Attempt Attempt

	run     *sim.Run
	siteAt  func(file.Position) ast.Node
	seen    map[*goja.Object]bool
	traced  map[*goja.Object]bool // given a stack by Error.captureStackTrace
	lenient bool
}

// NewTranslator needs a way to find the code at a position, which gives nil if there is none.
func NewTranslator(run *sim.Run, siteAt func(file.Position) ast.Node) *Translator {
	return &Translator{run: run, siteAt: siteAt}
}

// failure is an error and where it was made.
type failure struct {
	message string
	builtin string   // the function of goja's that was running, if any
	site    ast.Node // the program's code, if that was running
}

// Caught rewrites a thrown value, if goja made it. It has to see each one before the program does.
func (t *Translator) Caught(thrown goja.Value) {
	attempt := t.Attempt
	t.Attempt = Attempt{}
	err, ok := thrown.(*goja.Object)
	if !ok || err.ClassName() != "Error" || t.seen[err] {
		return
	}
	remember(&t.seen, err)
	f, byGoja := t.examine(err)
	if !byGoja {
		return
	}
	if flags, ok := between(f.message, "Invalid flags supplied to RegExp constructor '", "'"); ok && strings.ContainsAny(flags, "dv") {
		t.run.Refuse("RegExp /" + flags)
	}
	words := attempt.words(t.run, f.message)
	if words == "" {
		words = f.words(t.run.Model)
	}
	t.Reword(err, words)
}

func remember(set *map[*goja.Object]bool, object *goja.Object) {
	if *set == nil {
		*set = map[*goja.Object]bool{}
	}
	(*set)[object] = true
}

func (t *Translator) examine(err *goja.Object) (f failure, byGoja bool) {
	if !isPlainError(err) {
		return f, false
	}
	f.message = err.Get("message").String()
	if stack := t.stackOf(err); len(stack) > 0 {
		if top := &stack[0]; top.SrcName() != "<native>" {
			f.site = t.siteAt(top.Position())
		} else if name := top.FuncName(); strings.HasSuffix(name, "Error") {
			return f, false
		} else if builtins()[name] {
			f.builtin = name
		}
	}
	if made, ok := f.site.(*ast.NewExpression); ok {
		class := Expression(made.Callee)
		if sim.Among(errorClasses, class) {
			return f, false
		}
		if sim.Among(builtinClasses, class) {
			f.builtin = class
		}
	}
	return f, f.builtin != "" || isOfInterpreter(f.message)
}

// stackOf throws an error again, which gives the stack that it was made with.
func (t *Translator) stackOf(err *goja.Object) []goja.StackFrame {
	return t.run.VM.Try(func() { panic(err) }).Stack()
}

// Origin gives the line where an error was made, and whether the runtime made it because a name, method or module is
// missing, or a value is of the wrong type.
func (t *Translator) Origin(err *goja.Object) (line int, builtin bool) {
	stack := t.stackOf(err)
	if frames := t.run.OwnFrames(stack); len(frames) > 0 {
		line = frames[0].Line
	}
	if code := err.Get("code"); code != nil {
		return line, strings.HasSuffix(code.String(), "MODULE_NOT_FOUND") || code.String() == "ERR_UNKNOWN_BUILTIN_MODULE"
	}
	if !isPlainError(err) || !sim.Among("TypeError ReferenceError", err.Get("name").String()) {
		return line, false
	}
	if len(stack) == 0 || stack[0].SrcName() == "<native>" {
		return line, len(stack) == 0 || !strings.HasSuffix(stack[0].FuncName(), "Error")
	}
	made, isNew := t.siteAt(stack[0].Position()).(*ast.NewExpression)
	return line, !isNew || !sim.Among(errorClasses, Expression(made.Callee))
}

// isPlainError reports whether the error is of a class that goja throws, and has nothing but a message.
func isPlainError(err *goja.Object) bool {
	prototype := err.Prototype()
	if prototype == nil || len(prototype.Symbols()) > 0 || len(prototype.GetOwnPropertyNames()) != 3 {
		return false
	}
	name := prototype.Get("name")
	return goja.IsString(name) && sim.Among(errorClasses, name.String()) && err.Get("code") == nil
}

// Reword gives an error its message. Without words, it makes the message one that cannot be read.
func (t *Translator) Reword(err *goja.Object, words string) {
	remember(&t.seen, err)
	original, stack := err.Get("message").String(), err.Get("stack").String()
	if words != "" {
		sim.Define(err, "message", t.run.VM.ToValue(words))
		sim.Define(err, "stack", t.run.VM.ToValue(strings.Replace(stack, ": "+original, ": "+words, 1)))
		return
	}
	what := err.Get("name").String() + ".message (" + original + ")"
	t.refuseReading(err, "message", original, what)
	t.refuseReading(err, "stack", stack, what)
}

func (t *Translator) refuseReading(err *goja.Object, property, text, what string) {
	t.run.Accessor(err, property, func(goja.FunctionCall) goja.Value {
		if !t.lenient {
			t.run.Refuse(what)
		}
		return t.run.VM.ToValue(text)
	}, func(call goja.FunctionCall) goja.Value {
		sim.Define(err, property, call.Argument(0))
		return goja.Undefined()
	})
}

// Leniently runs code that formats errors for standard error. It may read messages in goja's words.
func (t *Translator) Leniently(format func()) {
	defer func(was bool) { t.lenient = was }(t.lenient)
	t.lenient = true
	format()
}

// CaptureStack is Error.captureStackTrace.
func (t *Translator) CaptureStack(object *goja.Object) {
	if object.ClassName() == "Error" {
		return // goja words the stack when it is first read
	}
	remember(&t.traced, object)
	toString := t.run.NewError("Error", "").Get("toString")
	sim.Define(object, "stack", t.run.VM.ToValue(t.run.Call(toString, object).String()+"\n\tat native\n"))
}

// GuardStack refuses a program that is about to read a stack, whose frames name files and internals of the runtime.
func (t *Translator) GuardStack(value goja.Value) {
	object, ok := value.(*goja.Object)
	if !ok || t.lenient || object.ClassName() != "Error" && !t.traced[object] {
		return
	}
	if stack := object.Get("stack"); stack != nil && strings.HasSuffix(stack.String(), "\n") {
		t.run.Refuse("error.stack")
	}
}
