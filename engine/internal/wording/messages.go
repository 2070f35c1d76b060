package wording

import (
	"slices"
	"strings"
	"sync"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
)

// Messages of goja's that have several causes.
const (
	notCoercible = "Cannot convert undefined or null to object"
	notIterable  = "object is not iterable"
	notObject    = "Value is not an object: "
)

const (
	errorClasses   = "TypeError RangeError ReferenceError SyntaxError URIError"
	builtinClasses = "Object Array Number Boolean String Symbol BigInt Date RegExp JSON Math Map Set WeakMap WeakSet Proxy Reflect " +
		"Iterator ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array " +
		"Float32Array Float64Array BigInt64Array BigUint64Array"
	callbackMethods = "forEach map filter find findIndex findLast findLastIndex some every reduce reduceRight"
)

// builtins are the names of goja's own functions. Those of Promise are left out, since ours stand in their place.
var builtins = sync.OnceValue(func() map[string]bool {
	vm := goja.New()
	names := map[string]bool{"next": true, "call": true, "apply": true, "bind": true}
	add := func(value goja.Value) {
		if object, ok := value.(*goja.Object); ok {
			for _, name := range object.GetOwnPropertyNames() {
				names[name] = true
			}
		}
	}
	add(vm.GlobalObject())
	add(vm.Get("Int8Array").ToObject(vm).Prototype().Get("prototype"))
	for class := range strings.FieldsSeq(builtinClasses) {
		add(vm.Get(class))
		add(vm.Get(class).ToObject(vm).Get("prototype"))
	}
	for _, ours := range []string{"Promise", "Function", "eval"} {
		delete(names, ours)
	}
	return names
})

// interpreterPrefixes start the messages that goja gives outside its built-in functions.
var interpreterPrefixes = []string{
	"Value is not ", "Object has no member ", "Not a function", "Could not convert ", "Cannot convert undefined",
	"Cannot read property '", "Cannot access a variable", "Cannot assign to ", "Cannot delete property '", "Cannot define ",
	"Cannot add private ", "Cannot write private ", "Cannot redefine global ", "Private ", "'#", "Receiver ",
	"Class constructor cannot", "Class extends value ", "Super constructor is", "wrong callee", "Must call super ",
	"Expecting a function in instanceof", "prototype is not", "iterator.next is", "Illegal generator state",
	"Invalid array or", "exponent must", "Integer ", "'", "proxy ", "Invalid property descriptor", "Invalid regular expression (",
}

func isOfInterpreter(message string) bool {
	if strings.Contains(message, "'Symbol(") { // goja leaves the word out
		return false
	}
	notExtensible := strings.HasSuffix(message, " is not extensible") && !strings.HasPrefix(message, "Cannot add")
	return message == notIterable || message == "" || notExtensible ||
		slices.ContainsFunc(interpreterPrefixes, func(prefix string) bool { return strings.HasPrefix(message, prefix) })
}

// words is V8's message for the failure, or empty.
func (f failure) words(m *model.Model) string {
	if words := fixedWords(f.message); words != "" {
		return words
	}
	if words := f.builtinWords(m); words != "" {
		return words
	}
	uncallable := strings.HasPrefix(f.message, notObject) || strings.HasPrefix(f.message, "Object has no member ") ||
		strings.HasPrefix(f.message, "Not a function") || f.message == "Value is not a constructor"
	switch site := f.site.(type) {
	case *ast.Identifier:
		if f.message != "Cannot access a variable before initialization" {
			return ""
		}
		if m.Language.Messages.NamesCauses {
			return "Cannot access '" + site.Name.String() + "' before initialization"
		}
		return site.Name.String() + " is not defined"
	case *ast.CallExpression:
		if uncallable {
			return about(site.Callee, " is not a function")
		}
	case *ast.NewExpression:
		if uncallable && (f.builtin == "" || f.builtin == "Symbol") {
			return about(site.Callee, " is not a constructor")
		}
	}
	return ""
}

func about(subject ast.Expression, predicate string) string {
	if text := Expression(subject); text != "" {
		return strings.TrimSuffix(text, "?") + predicate
	}
	return ""
}

// fixedWords translates the messages that every version words alike, wherever they arise.
func fixedWords(message string) string {
	switch {
	case strings.HasPrefix(message, "Must call super "):
		return "Must call super constructor in derived class before accessing 'this' or returning from derived constructor"
	case strings.HasPrefix(message, "Could not convert ") && strings.HasSuffix(message, " to primitive"):
		return "Cannot convert object to primitive value"
	case strings.HasPrefix(message, "Expecting a function in instanceof"):
		return "Right-hand side of 'instanceof' is not callable"
	case strings.HasPrefix(message, "Invalid value used as weak map key"):
		return "Invalid value used as weak map key"
	case strings.HasPrefix(message, "Invalid value used in weak set"):
		return "Invalid value used in weak set"
	case strings.HasPrefix(message, "Cannot add property "), strings.HasPrefix(message, "Cannot redefine property: "),
		strings.HasPrefix(message, "Constructor ") && strings.HasSuffix(message, " requires 'new'"):
		return message
	}
	switch message {
	case "Illegal generator state":
		return "Generator is already running"
	case "No initial value":
		return "Reduce of empty array with no initial value"
	case "Malformed URI":
		return "URI malformed"
	case "toFixed() precision must be between 0 and 100":
		return "toFixed() digits argument must be between 0 and 100"
	case "Invalid array length", "Invalid time value", "Do not know how to serialize a BigInt", "Symbol is not a constructor",
		"Cannot convert a Symbol value to a string", "Cannot convert a Symbol value to a number",
		"Cannot convert object to primitive value", "toString() radix argument must be between 2 and 36":
		return message
	}
	return ""
}

func (f failure) builtinWords(m *model.Model) string {
	switch {
	case f.message == notObject+"undefined" && sim.Among(callbackMethods, f.builtin):
		return "undefined is not a function"
	case f.message == notCoercible && sim.Among("keys values entries assign getPrototypeOf getOwnPropertyNames", f.builtin),
		f.message == "Converting circular structure to JSON" && !m.Language.Messages.NamesCauses,
		f.message == "Invalid count value" && !m.Language.Messages.NamesCauses:
		return f.message
	}
	return ""
}
