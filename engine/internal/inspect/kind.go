package inspect

import (
	"math/big"
	"reflect"

	"loopquiz/engine/internal/sim"

	"github.com/dop251/goja"
)

// Kind is what an object is inside, whatever its prototype says.
type Kind string

// The kinds.
const (
	Plain       Kind = "Object"
	Arguments   Kind = "Arguments"
	Array       Kind = "Array"
	ArrayBuffer Kind = "ArrayBuffer"
	Boxed       Kind = "Boxed" // a primitive in an object
	Date        Kind = "Date"
	Error       Kind = "Error"
	Function    Kind = "Function"
	Map         Kind = "Map"
	Promise     Kind = "Promise"
	Proxy       Kind = "Proxy"
	RegExp      Kind = "RegExp"
	Set         Kind = "Set"
	TypedArray  Kind = "TypedArray"
	WeakMap     Kind = "WeakMap"
	WeakSet     Kind = "WeakSet"
	Host        Kind = "Host" // its content is in Go
)

// goja shows the inside of an object only through the Go type that it would export.
var (
	plainType       = reflect.TypeFor[map[string]any]()
	mapType         = reflect.TypeFor[[][2]any]()
	setType         = reflect.TypeFor[[]any]()
	arrayBufferType = reflect.TypeFor[goja.ArrayBuffer]()
	bigIntType      = reflect.TypeFor[*big.Int]()
)

// KindOf classifies an object without running any of the program's code.
func (in *Inspector) KindOf(object *goja.Object) Kind {
	exported := object.ExportType()
	switch {
	case sim.IsProxy(object):
		return Proxy
	case in.Promises.Of(object) != nil:
		return Promise
	case exported.Kind() == reflect.Func:
		return Function
	}
	switch class := Kind(object.ClassName()); class {
	case Arguments, Array, Date, Error, RegExp:
		return class
	case "Number", "String", "Boolean":
		return Boxed
	}
	switch {
	case exported == plainType:
		return in.weakKind(object)
	case exported == mapType:
		return Map
	case exported == setType:
		return Set
	case exported == arrayBufferType:
		return ArrayBuffer
	case exported.Kind() == reflect.Slice:
		return TypedArray
	case exported == bigIntType, exported.Kind() == reflect.String:
		return Boxed
	}
	return Host
}

// weakKind goes by the prototype, since nothing else tells a weak collection from a plain object.
func (in *Inspector) weakKind(object *goja.Object) Kind {
	if parent := object.Prototype(); parent == nil || parent.Prototype() == nil {
		return Plain
	}
	for _, kind := range []Kind{WeakMap, WeakSet} {
		if in.VM.InstanceOf(object, in.builtin(string(kind))) {
			return kind
		}
	}
	return Plain
}
