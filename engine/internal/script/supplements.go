package script

import (
	_ "embed"
	"math"
	"math/big"
	"strconv"
	"strings"
	"time"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/wording"
	"loopquiz/engine/model"
)

// addSupplements lists the built-ins that goja lacks, or has in another form than V8.
func (all adjustments) addSupplements() {
	locales := func(t model.BuiltinTraits) bool { return t.Locales }
	all.add(func(t model.BuiltinTraits) bool { return t.ES2024 }, (*Realm).supplyFromLibrary, "Array fromAsync", " WeakRef")
	all.add(always, (*Realm).supplyStackCapture, "Error captureStackTrace")
	all.add(always, (*Realm).rewordJSON, "JSON parse")
	all.add(locales, (*Realm).nameZone, "Date.prototype toTimeString")
	all.add(always, (*Realm).supplyLocaleNumber, "Number.prototype toLocaleString")
	all.add(locales, (*Realm).refuseMember, "BigInt.prototype toLocaleString")
	all.add(always, localeDate("1/2/2006, 3:04:05 PM"), "Date.prototype toLocaleString")
	all.add(always, localeDate("1/2/2006"), "Date.prototype toLocaleDateString")
	all.add(always, localeDate("3:04:05 PM"), "Date.prototype toLocaleTimeString")
	all.add(always, (*Realm).askWindowFirst, "Object hasOwn getOwnPropertyDescriptor", "Object.prototype hasOwnProperty")
	all.add(always, (*Realm).supplySort, "Array.prototype sort")
	all.add(always, (*Realm).limitCaller, "Function.prototype caller arguments")
	all.add(always, (*Realm).limitLocaleCompare, "String.prototype localeCompare")

	// These are used without being named.
	all["stackTraceLimit"], all["json"] = all["captureStackTrace"], all["parse"]
	all["Date"] = []*adjustment{{member{"Date.prototype", "toString"}, locales, (*Realm).nameZone}}
}

//go:embed supplements.js
var supplementsText string

var supplementsLibrary = Library{Name: "supplements", Text: supplementsText}

func (r *Realm) supplyFromLibrary(owner *goja.Object, m member) {
	sim.Define(owner, m.name, r.Load(&supplementsLibrary).(*goja.Object).Get(m.name))
}

func (r *Realm) supplyStackCapture(class *goja.Object, m member) {
	sim.Must(class.Set("stackTraceLimit", 10))
	r.Method(class, m.name, 2, sim.Procedure(func(call goja.FunctionCall) { r.errors.CaptureStack(call.Argument(0).ToObject(r.VM)) }))
}

// around replaces a method by one that is given the original.
func (r *Realm) around(owner *goja.Object, name string, body func(original goja.Value, call goja.FunctionCall) goja.Value) {
	if original, ok := owner.Get(name).(*goja.Object); ok {
		r.Method(owner, name, int(original.Get("length").ToInteger()), func(call goja.FunctionCall) goja.Value { return body(original, call) })
	}
}

func (r *Realm) rewordJSON(owner *goja.Object, m member) {
	r.around(owner, m.name, func(parse goja.Value, call goja.FunctionCall) (result goja.Value) {
		text := call.Argument(0).ToString()
		if exception := r.VM.Try(func() { result = r.Call(parse, nil, text) }); exception != nil {
			r.errors.Reword(exception.Value().ToObject(r.VM), wording.JSONFailure(r.Model, text.String()))
			panic(exception)
		}
		if reviver := call.Argument(1); sim.Callable(reviver) {
			return r.Call(parse, nil, text, reviver)
		}
		return result
	})
}

func (r *Realm) nameZone(owner *goja.Object, m member) {
	r.around(owner, m.name, func(original goja.Value, call goja.FunctionCall) goja.Value {
		return r.VM.ToValue(strings.Replace(r.Call(original, call.This).String(), "(UTC)", "(Coordinated Universal Time)", 1))
	})
}

// requireEnglish refuses the arguments of a locale method, unless they ask for the one locale that is modelled.
func (r *Realm) requireEnglish(m member, locale, options goja.Value) {
	if !goja.IsUndefined(options) || !goja.IsUndefined(locale) && !sim.Among("en en-US", locale.String()) {
		r.Refuse(m.name + "(locales, options)")
	}
}

func (r *Realm) limitLocaleCompare(owner *goja.Object, m member) {
	r.around(owner, m.name, func(original goja.Value, call goja.FunctionCall) goja.Value {
		r.requireEnglish(m, call.Argument(1), call.Argument(2))
		return r.Call(original, call.This, call.Arguments...)
	})
}

// limitCaller refuses f.caller and f.arguments where they do not simply throw, since goja's are always undefined.
func (r *Realm) limitCaller(owner *goja.Object, m member) {
	original := r.Call(owner.Get("__lookupGetter__"), owner, r.VM.ToValue(m.name))
	access := func(call goja.FunctionCall) goja.Value {
		r.Call(original, call.This)
		r.Refuse(m.owner + "." + m.name)
		return nil
	}
	r.Accessor(owner, m.name, access, access)
}

func localeDate(layout string) func(*Realm, *goja.Object, member) {
	return func(r *Realm, owner *goja.Object, m member) {
		r.around(owner, m.name, func(original goja.Value, call goja.FunctionCall) goja.Value {
			r.requireEnglish(m, call.Argument(0), call.Argument(1))
			if !r.Model.Language.Builtins.Locales {
				r.Refuse(m.owner + "." + m.name) // its format depends on how Node was built
			}
			if date, valid := call.This.Export().(time.Time); valid {
				return r.VM.ToValue(date.UTC().Format(layout))
			}
			return r.Call(original, call.This)
		})
	}
}

func (r *Realm) supplyLocaleNumber(owner *goja.Object, m member) {
	r.around(owner, m.name, func(_ goja.Value, call goja.FunctionCall) goja.Value {
		r.requireEnglish(m, call.Argument(0), call.Argument(1))
		number := call.This.ToFloat()
		// The shortest decimal is rounded half away from zero, as ICU does.
		exact, finite := new(big.Rat).SetString(strconv.FormatFloat(math.Abs(number), 'f', -1, 64))
		if !finite {
			return r.VM.ToValue(strings.Replace(call.This.String(), "Infinity", "∞", 1))
		}
		whole, fraction, _ := strings.Cut(exact.FloatString(3), ".")
		for i := len(whole) - 3; i > 0; i -= 3 {
			whole = whole[:i] + "," + whole[i:]
		}
		if math.Signbit(number) {
			whole = "-" + whole
		}
		return r.VM.ToValue(whole + strings.TrimRight(strings.TrimRight("."+fraction, "0"), "."))
	})
}
