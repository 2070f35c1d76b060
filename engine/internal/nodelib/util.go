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

var (
	unmodelledUtil = unmodelled{
		{since: 8, names: "debug debuglog deprecate _extend"},
		{since: 8, until: 11, names: "error print puts"},
		{since: 8, until: 22, names: "isBoolean isBuffer isDate isError isFunction isNull isNullOrUndefined isNumber " +
			"isObject isPrimitive isRegExp isString isSymbol isUndefined log"},
		{since: 10, names: "formatWithOptions getSystemErrorName"},
		{since: 22, names: "MIMEParams MIMEType aborted diff getCallSites getSystemErrorMap getSystemErrorMessage parseArgs parseEnv " +
			"setTraceSigInt stripVTControlCharacters styleText toUSVString transferableAbortController transferableAbortSignal"},
		{since: 22, until: 22, names: "getCallSite"},
		{since: 24, names: "convertProcessSignalToExitCode"},
		{since: 26, names: "debounce markPromiseAsHandled throttle"},
	}
	unmodelledInspect = unmodelled{{since: 8, names: "colors defaultOptions styles"}}
	unmodelledTypes   = unmodelled{
		{since: 10, names: "isAnyArrayBuffer isArrayBufferView isBigInt64Array isBigIntObject isBigUint64Array isBooleanObject " +
			"isDataView isExternal isFloat32Array isFloat64Array isGeneratorObject isInt16Array isInt32Array isInt8Array " +
			"isMapIterator isModuleNamespaceObject isNumberObject isSetIterator isSharedArrayBuffer isStringObject " +
			"isSymbolObject isUint16Array isUint32Array isUint8Array isUint8ClampedArray"},
		{since: 10, until: 11, names: "isWebAssemblyCompiledModule"},
		{since: 22, names: "isCryptoKey isFloat16Array isKeyObject"},
	}
)

// PromisifyCustom returns util.promisify.custom.
func (l *Library) PromisifyCustom() *goja.Symbol {
	return l.load(utilSource).Get("promisify").ToObject(l.VM).Get("custom").(*goja.Symbol)
}

func (l *Library) utilMember(name string) goja.Value {
	switch name {
	case "promisify", "callbackify", "inherits":
		return l.load(utilSource).Get(name)
	case "inspect":
		function := l.inspector.Function()
		sim.Must(function.Set("custom", l.inspector.Custom()))
		l.Extend(function, func(name string) goja.Value { return l.refuse("util.inspect", name, unmodelledInspect) })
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
	}
	switch {
	case name == "types" && l.Model.Since(10):
		return l.namespace("util/types", l.typesMember)
	case name == "isDeepStrictEqual" && l.Model.Since(10):
		return l.Function(name, 2, func(call goja.FunctionCall) goja.Value {
			return l.VM.ToValue(l.deepEqual(call.Argument(0), call.Argument(1), true))
		})
	}
	return l.refuse("util", name, unmodelledUtil)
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
		return l.refuse("util.types", name, unmodelledTypes)
	}
	if test == nil {
		test = func(object *goja.Object) bool { return l.inspector.KindOf(object) == kind }
	}
	return l.Function(name, 1, func(call goja.FunctionCall) goja.Value {
		object, ok := call.Argument(0).(*goja.Object)
		return l.VM.ToValue(ok && test(object))
	})
}
