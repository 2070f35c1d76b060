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
	unmodelledUtil = "debug debuglog deprecate _extend error print puts isBoolean isBuffer isDate isError isFunction isNull " +
		"isNullOrUndefined isNumber isObject isPrimitive isRegExp isString isSymbol isUndefined log " +
		"formatWithOptions getSystemErrorName MIMEParams MIMEType aborted diff getCallSites getSystemErrorMap " +
		"getSystemErrorMessage parseArgs parseEnv setTraceSigInt stripVTControlCharacters styleText toUSVString " +
		"transferableAbortController transferableAbortSignal getCallSite convertProcessSignalToExitCode debounce " +
		"markPromiseAsHandled throttle"
	unmodelledInspect = "colors defaultOptions styles"
	unmodelledTypes   = "isAnyArrayBuffer isArrayBufferView isBigInt64Array isBigIntObject isBigUint64Array isBooleanObject " +
		"isDataView isExternal isFloat32Array isFloat64Array isGeneratorObject isInt16Array isInt32Array " +
		"isInt8Array isMapIterator isModuleNamespaceObject isNumberObject isSetIterator isSharedArrayBuffer " +
		"isStringObject isSymbolObject isUint16Array isUint32Array isUint8Array isUint8ClampedArray " +
		"isWebAssemblyCompiledModule isCryptoKey isFloat16Array isKeyObject"
)

func (l *Library) utilMember(name string) goja.Value {
	if !l.Model.Node.Has("util." + name) {
		return nil
	}
	switch name {
	case "promisify":
		promisify := l.load(utilSource).Get(name).ToObject(l.VM)
		l.host.OfferPromiseForms(promisify.Get("custom").(*goja.Symbol))
		return promisify
	case "callbackify", "inherits":
		return l.load(utilSource).Get(name)
	case "inspect":
		function := l.inspector.Function()
		sim.Must(function.Set("custom", l.inspector.Custom()))
		l.Extend(function, func(name string) goja.Value { return l.Unmodelled("util.inspect.", unmodelledInspect, name) })
		return function
	case "format":
		return l.Function(name, 0, func(call goja.FunctionCall) goja.Value {
			return l.VM.ToValue(l.inspector.Format(call.Arguments, l.inspector.Defaults()))
		})
	case "isArray":
		return l.builtin("Array").Get(name)
	case "TextEncoder":
		return l.part(name, l.newTextEncoder)
	case "TextDecoder":
		return l.part(name, l.newTextDecoder)
	case "types":
		return l.namespace("util/types", l.typesMember)
	case "isDeepStrictEqual":
		return l.Function(name, 2, func(call goja.FunctionCall) goja.Value {
			return l.VM.ToValue(l.deepEqual(call.Argument(0), call.Argument(1), true))
		})
	}
	return l.Unmodelled("util.", unmodelledUtil, name)
}

func (l *Library) typesMember(name string) goja.Value {
	var test func(*goja.Object) bool
	kind := inspect.Kind(strings.TrimPrefix(name, "is"))
	switch name {
	case "isNativeError":
		kind = inspect.Error
	case "isArgumentsObject":
		kind = inspect.Arguments
	case "isBoxedPrimitive":
		kind = inspect.Boxed
	case "isArrayBuffer", "isDate", "isMap", "isPromise", "isProxy", "isRegExp", "isSet", "isTypedArray", "isWeakMap", "isWeakSet":
	case "isAsyncFunction", "isGeneratorFunction":
		test = func(object *goja.Object) bool {
			tag := object.GetSymbol(goja.SymToStringTag)
			return sim.Callable(object) && tag != nil && strings.Contains(tag.String(), strings.TrimSuffix(string(kind), "Function"))
		}
	default:
		return l.Unmodelled("util.types.", unmodelledTypes, name)
	}
	if test == nil {
		test = func(object *goja.Object) bool { return l.inspector.KindOf(object) == kind }
	}
	return l.Function(name, 1, func(call goja.FunctionCall) goja.Value {
		object, ok := call.Argument(0).(*goja.Object)
		return l.VM.ToValue(ok && test(object))
	})
}
