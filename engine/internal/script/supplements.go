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
)

// supplement is a built-in that goja lacks, or has in another form than V8.
type supplement struct {
	since int
	when  string // the words that show that a program may need it
	adjustment
}

func supplements() []supplement {
	row := func(since int, when, owner, name string, apply func(*Realm, *goja.Object, member)) supplement {
		return supplement{since, when, adjustment{member{owner, name}, apply}}
	}
	return []supplement{
		row(22, "fromAsync", "Array", "fromAsync", (*Realm).supplyFromLibrary),
		row(22, "WeakRef", "", "WeakRef", (*Realm).supplyFromLibrary),
		row(0, "captureStackTrace stackTraceLimit", "Error", "captureStackTrace", (*Realm).supplyStackCapture),
		row(0, "parse json", "JSON", "parse", (*Realm).rewordJSON),
		row(10, "Date", "Date.prototype", "toString", (*Realm).nameZone),
		row(10, "toTimeString", "Date.prototype", "toTimeString", (*Realm).nameZone),
		row(0, "toLocaleString", "Number.prototype", "toLocaleString", (*Realm).supplyLocaleNumber),
		row(10, "toLocaleString", "BigInt.prototype", "toLocaleString", (*Realm).refuseMember),
		row(0, "toLocaleString", "Date.prototype", "toLocaleString", localeDate("1/2/2006, 3:04:05 PM")),
		row(0, "toLocaleDateString", "Date.prototype", "toLocaleDateString", localeDate("1/2/2006")),
		row(0, "toLocaleTimeString", "Date.prototype", "toLocaleTimeString", localeDate("3:04:05 PM")),
		row(0, "sort", "Array.prototype", "sort", (*Realm).limitOldSort),
		row(0, "caller", "Function.prototype", "caller", (*Realm).limitCaller),
		row(0, "arguments", "Function.prototype", "arguments", (*Realm).limitCaller),
		row(0, "localeCompare", "String.prototype", "localeCompare", (*Realm).limitLocaleCompare),
	}
}

//go:embed supplements.js
var supplementsText string

var supplementsLibrary = Library{Name: "supplements", Text: supplementsText}

func (r *Realm) supplyFromLibrary(owner *goja.Object, m member) {
	sim.Define(owner, m.name, r.Load(&supplementsLibrary).(*goja.Object).Get(m.name))
}

func (r *Realm) supplyStackCapture(class *goja.Object, m member) {
	sim.Must(class.Set("stackTraceLimit", 10))
	r.Method(class, m.name, 2, procedure(func(call goja.FunctionCall) { r.errors.CaptureStack(call.Argument(0).ToObject(r.VM)) }))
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

// limitOldSort refuses the comparisons under which the sort of Node 10 and before, which is unstable, gives another order.
func (r *Realm) limitOldSort(owner *goja.Object, m member) {
	const longestStable = 10
	if r.Model.Since(11) {
		return
	}
	r.around(owner, m.name, func(sort goja.Value, call goja.FunctionCall) goja.Value {
		compare := call.Argument(0)
		if !sim.Callable(compare) {
			return r.Call(sort, call.This)
		}
		length := call.This.ToObject(r.VM).Get("length")
		return r.Call(sort, call.This, r.Function("", 2, func(pair goja.FunctionCall) goja.Value {
			order := r.Call(compare, nil, pair.Arguments...)
			tie := order.ToFloat() == 0 && !pair.Argument(0).SameAs(pair.Argument(1))
			if !goja.IsNumber(order) || tie && length.ToInteger() > longestStable {
				r.Refuse("Array.prototype.sort (" + r.Model.Name + ")")
			}
			return order
		}))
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
			if !r.Model.Since(10) {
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
