package wording

import (
	"fmt"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
)

// Value words a value inside an error message.
func Value(value goja.Value) string {
	object, ok := value.(*goja.Object)
	if symbol, isSymbol := value.(*goja.Symbol); isSymbol {
		return "Symbol(" + symbol.String() + ")"
	}
	if !ok || sim.Callable(object) || object.ClassName() == "Error" {
		return value.String()
	}
	if prototype := object.Prototype(); prototype != nil && object.ClassName() != "Array" {
		if class, ok := prototype.Get("constructor").(*goja.Object); ok {
			return fmt.Sprintf("#<%s>", class.Get("name"))
		}
	}
	return "[object " + object.ClassName() + "]"
}

// Typed words a value that has no name in the program's text: `number 1`, `string "a"` or `object`.
func Typed(value goja.Value) string {
	switch value.(type) {
	case *goja.Object:
		if sim.Callable(value) {
			return "function"
		}
		return "object"
	case *goja.Symbol:
		return "symbol"
	}
	switch {
	case goja.IsUndefined(value):
		return "undefined"
	case goja.IsNull(value):
		return "object null"
	case goja.IsString(value):
		return `string "` + value.String() + `"`
	case goja.IsNumber(value):
		return "number " + value.String()
	case goja.IsBigInt(value):
		return "bigint"
	}
	return "boolean " + value.String()
}

// CannotRead is the message for reading a property of null or undefined.
func CannotRead(m *model.Model, base, property string) string {
	return cannot(m, "read", "reading", base, property)
}

func cannot(m *model.Model, verb, participle, base, property string) string {
	if m.Language.Messages.NamesCauses {
		return fmt.Sprintf("Cannot %s properties of %s (%s '%s')", verb, base, participle, property)
	}
	return fmt.Sprintf("Cannot %s property '%s' of %s", verb, property, base)
}

// NotIterable is the message of a built-in function that cannot iterate over its argument.
func NotIterable(m *model.Model, value goja.Value) string {
	switch {
	case m.Language.Messages.NamesCauses:
		return Typed(value) + " is not iterable (cannot read property Symbol(Symbol.iterator))"
	case goja.IsUndefined(value):
		return CannotRead(m, "undefined", "Symbol(Symbol.iterator)")
	case goja.IsNull(value):
		return notIterable
	case m.Language.Messages.NamesIterables:
		return Value(value) + " is not iterable"
	}
	return "undefined is not a function"
}
