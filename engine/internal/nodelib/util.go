package nodelib

import (
	_ "embed"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/inspect"
	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
)

//go:embed util.js
var utilText string

var utilSource = &script.Library{Name: "node:util", Text: utilText}

const (
	unmodelledUtil  = "debug debuglog deprecate _extend"
	unmodelledTypes = "isAnyArrayBuffer isArrayBufferView isBigInt64Array isBigIntObject isBigUint64Array isBooleanObject " +
		"isDataView isExternal isFloat32Array isFloat64Array isGeneratorObject isInt16Array isInt32Array " +
		"isInt8Array isMapIterator isModuleNamespaceObject isNumberObject isSetIterator isSharedArrayBuffer " +
		"isStringObject isSymbolObject isUint16Array isUint32Array isUint8Array isUint8ClampedArray"
)

// utilModule is util and util/types.
type utilModule struct{ *Library }

func (u utilModule) member(name string) goja.Value {
	if !u.Model.Node.Has("util." + name) {
		return nil
	}
	switch name {
	case "promisify":
		promisify := u.LoadModule(utilSource).Get(name).ToObject(u.VM)
		u.host.OfferPromiseForms(promisify.Get("custom").(*goja.Symbol))
		return promisify
	case "callbackify", "inherits":
		return u.LoadModule(utilSource).Get(name)
	case "inspect":
		function := u.inspector.Function()
		sim.Must(function.Set("custom", u.inspector.Custom()))
		return u.guard(function, "util.inspect.", "colors defaultOptions styles")
	case "format":
		return u.Function(name, 0, func(call goja.FunctionCall) goja.Value {
			return u.VM.ToValue(u.inspector.Format(call.Arguments, u.inspector.Defaults()))
		})
	case "isArray":
		return u.builtin("Array").Get(name)
	case "TextEncoder":
		return u.Once(name, u.newTextEncoder)
	case "TextDecoder":
		return u.Once(name, u.newTextDecoder)
	case "types":
		return u.Module("util/types")
	case "isDeepStrictEqual":
		return u.Function(name, 2, func(call goja.FunctionCall) goja.Value {
			return u.VM.ToValue(u.DeepStrictEqual(call.Argument(0), call.Argument(1)))
		})
	}
	return u.Unmodelled("util.", unmodelledUtil, name)
}

func (u utilModule) typesMember(name string) goja.Value {
	switch name {
	case "isNativeError":
		return u.kindTest(name, inspect.Error)
	case "isArgumentsObject":
		return u.kindTest(name, inspect.Arguments)
	case "isBoxedPrimitive":
		return u.kindTest(name, inspect.Boxed)
	case "isArrayBuffer", "isDate", "isMap", "isPromise", "isProxy", "isRegExp", "isSet", "isTypedArray", "isWeakMap", "isWeakSet":
		return u.kindTest(name, inspect.Kind(strings.TrimPrefix(name, "is")))
	case "isAsyncFunction", "isGeneratorFunction":
		word := strings.TrimSuffix(strings.TrimPrefix(name, "is"), "Function")
		return u.objectTest(name, func(object *goja.Object) bool {
			tag := object.GetSymbol(goja.SymToStringTag)
			return sim.Callable(object) && tag != nil && strings.Contains(tag.String(), word)
		})
	}
	return u.Unmodelled("util.types.", unmodelledTypes, name)
}

func (u utilModule) kindTest(name string, kind inspect.Kind) goja.Value {
	return u.objectTest(name, func(object *goja.Object) bool { return u.inspector.KindOf(object) == kind })
}

func (u utilModule) objectTest(name string, test func(*goja.Object) bool) goja.Value {
	return u.Function(name, 1, func(call goja.FunctionCall) goja.Value {
		object, ok := call.Argument(0).(*goja.Object)
		return u.VM.ToValue(ok && test(object))
	})
}
