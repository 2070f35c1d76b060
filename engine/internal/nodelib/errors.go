package nodelib

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
)

// codedError makes one of Node's coded errors, of a built-in class such as "TypeError".
func (l *Library) codedError(class, code, message string) *goja.Object {
	err := l.NewError(class, message)
	headline := l.VM.ToValue(class + " [" + code + "]: " + message)
	sim.Define(err, "stack", l.VM.ToValue(headline.String()+"\n    at node:internal"))
	if l.Model.Library.Errors != model.DescribedErrors {
		sim.Define(err, "name", l.VM.ToValue(class+" ["+code+"]"))
		sim.Define(err, "code", l.VM.ToValue(code))
		return err
	}
	sim.Must(err.Set("code", code))
	l.Method(err, "toString", 0, func(goja.FunctionCall) goja.Value { return headline })
	return err
}

// NeedCallback returns the argument of a timer or the like, or throws because it is no function.
func (l *Library) NeedCallback(name string, value goja.Value) goja.Value {
	switch style := l.Model.Library.Errors; {
	case sim.Callable(value):
		return value
	case style == model.DescribedErrors:
		panic(l.invalidArgument(name, "function", value))
	case style == model.CodedErrors:
		panic(l.codedError("TypeError", "ERR_INVALID_CALLBACK", "Callback must be a function"))
	}
	panic(l.NewError("TypeError", `"`+name+`" argument must be a function`))
}

func (l *Library) needFunction(name string, value goja.Value) {
	if !sim.Callable(value) {
		panic(l.invalidArgument(name, "function", value))
	}
}

// invalidArgument is the error for an argument that is not of the wanted type, such as "string".
func (l *Library) invalidArgument(name, wanted string, value goja.Value) *goja.Object {
	subject := `"` + name + `" argument`
	if strings.HasSuffix(name, " argument") {
		subject = name
	}
	received := ""
	switch l.Model.Library.Errors {
	case model.DescribedErrors:
		received = ". Received " + l.received(value)
	case model.CodedErrors:
		wanted = strings.Replace(wanted, "function", "Function", 1)
		received = ". Received type " + typeOf(value)
	}
	return l.codedError("TypeError", "ERR_INVALID_ARG_TYPE", "The "+subject+" must be of type "+wanted+received)
}

func (l *Library) received(value goja.Value) string {
	const longest, kept = 28, 25
	object, isObject := value.(*goja.Object)
	switch {
	case sim.Absent(value):
		return value.String()
	case sim.Callable(value):
		return fmt.Sprint("function ", object.Get("name"))
	case isObject:
		if class, ok := object.Get("constructor").(*goja.Object); ok {
			return fmt.Sprint("an instance of ", class.Get("name"))
		}
		options := l.inspector.Defaults()
		options.Depth = -1
		return l.inspector.Inspect(value, options)
	case goja.IsString(value):
		text := value.String()
		if letters := []rune(text); len(letters) > longest {
			text = string(letters[:kept]) + "..."
		}
		if strings.Contains(text, "'") {
			return "type string (" + strconv.Quote(text) + ")"
		}
		return "type string ('" + text + "')"
	}
	return "type " + typeOf(value) + " (" + l.inspector.Inspect(value, l.inspector.Defaults()) + ")"
}

func typeOf(value goja.Value) string {
	_, isSymbol := value.(*goja.Symbol)
	_, isObject := value.(*goja.Object)
	switch {
	case isSymbol:
		return "symbol"
	case sim.Callable(value):
		return "function"
	case isObject, goja.IsNull(value):
		return "object"
	case goja.IsUndefined(value):
		return "undefined"
	case goja.IsString(value):
		return "string"
	case goja.IsNumber(value):
		return "number"
	case goja.IsBigInt(value):
		return "bigint"
	}
	return "boolean"
}
