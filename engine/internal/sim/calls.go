package sim

import (
	"reflect"

	"github.com/dop251/goja"
)

// Native is a function of the host, as JavaScript calls it. It throws by panicking with a value.
type Native = func(goja.FunctionCall) goja.Value

// Function makes a JavaScript function.
func (r *Run) Function(name string, length int, body Native) *goja.Object {
	function := r.VM.ToValue(body).(*goja.Object)
	Must(function.DefineDataProperty("name", r.VM.ToValue(name), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	if length > 0 {
		Must(function.DefineDataProperty("length", r.VM.ToValue(length), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	}
	return function
}

// Procedure makes a native function that returns undefined.
func Procedure(body func(goja.FunctionCall)) Native {
	return func(call goja.FunctionCall) goja.Value {
		body(call)
		return goja.Undefined()
	}
}

// Define sets a property the way built-ins have them: writable and configurable, but not enumerable.
func Define(object *goja.Object, name string, value goja.Value) {
	Must(object.DefineDataProperty(name, value, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE))
}

// Method defines a function on an object.
func (r *Run) Method(object *goja.Object, name string, length int, body Native) {
	Define(object, name, r.Function(name, length, body))
}

// Accessor defines a property with a getter and, unless set is nil, a setter.
func (r *Run) Accessor(object *goja.Object, name string, get, set Native) {
	var setter goja.Value
	if set != nil {
		setter = r.VM.ToValue(set)
	}
	Must(object.DefineAccessorProperty(name, r.VM.ToValue(get), setter, goja.FLAG_TRUE, goja.FLAG_FALSE))
}

// SetTag gives an object the name by which it converts to a string.
func (r *Run) SetTag(object *goja.Object, name string) {
	Must(object.DefineDataPropertySymbol(goja.SymToStringTag, r.VM.ToValue(name), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
}

// Must passes on an error from goja, which is an exception or the end of the run.
func Must(err error) {
	if err != nil {
		panic(err)
	}
}

// Callable reports whether the value is a function.
func Callable(value goja.Value) bool {
	_, ok := goja.AssertFunction(value)
	return ok
}

// Absent reports whether the value is missing, undefined or null.
func Absent(value goja.Value) bool {
	return value == nil || goja.IsUndefined(value) || goja.IsNull(value)
}

// OrUndefined turns the nil that goja gives for a missing property into undefined.
func OrUndefined(value goja.Value) goja.Value {
	if value == nil {
		return goja.Undefined()
	}
	return value
}

// Call calls a JavaScript function, and throws what it throws. A nil receiver is undefined.
func (r *Run) Call(function, this goja.Value, args ...goja.Value) goja.Value {
	call, ok := goja.AssertFunction(function)
	if !ok {
		panic(r.VM.NewTypeError("%s is not a function", function))
	}
	if this == nil {
		this = goja.Undefined()
	}
	result, err := call(this, args...)
	Must(err)
	return result
}

// Try returns what body throws, or nil. The end of the run passes through.
func (r *Run) Try(body func()) (thrown goja.Value) {
	exception := r.VM.Try(body)
	if exception == nil {
		return nil
	}
	if r.Caught != nil {
		r.Caught(exception.Value())
	}
	return exception.Value()
}

// NewError makes an error of a built-in class, such as "RangeError".
func (r *Run) NewError(class, message string) *goja.Object {
	err, failure := r.VM.New(r.VM.GlobalObject().Get(class), r.VM.ToValue(message))
	Must(failure)
	return err
}

// Rest copies the arguments from that index on. goja reuses the original slice after the call.
func Rest(call goja.FunctionCall, from int) []goja.Value {
	return append([]goja.Value(nil), call.Arguments[min(from, len(call.Arguments)):]...)
}

// IsProxy reports whether looking at the object would call traps of the program's.
func IsProxy(object *goja.Object) bool { return object.ExportType() == reflect.TypeFor[goja.Proxy]() }
