package scenario

import (
	_ "embed"
	"slices"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// Helpers is the source of require('loopquiz'): a function of a host, which a real Node can supply too.
//
//go:embed helpers.js
var Helpers string

var helpersLibrary = script.Library{Name: "loopquiz", Text: Helpers}

// Chosen is the cause of the choices that a scenario makes with choose.
const Chosen trace.Cause = "choose"

// expectations is the state behind require('loopquiz').
type expectations struct {
	helpers      *goja.Object
	awaited      int // promises that are expected to settle, and have not
	timersBefore int // those that the solution's demonstration left
}

func (r *run) loadHelpers() *goja.Object {
	r.helpers = r.Call(r.Load(&helpersLibrary), nil, r.helpersHost()).ToObject(r.VM)
	return r.helpers.Get("exports").ToObject(r.VM)
}

func (r *run) callHelpers(name string) {
	if r.helpers != nil {
		r.Call(r.helpers.Get(name), nil)
	}
}

func (r *run) helpersHost() *goja.Object {
	host := r.VM.NewObject()
	offer := func(name string, body sim.Native) { sim.Define(host, name, r.VM.ToValue(body)) }
	offer("fail", r.failExpectation)
	offer("elapsed", func(goja.FunctionCall) goja.Value { return r.VM.ToValue(r.elapsed()) })
	offer("timers", func(goja.FunctionCall) goja.Value { return r.VM.ToValue(r.process.Timers() - r.timersBefore) })
	offer("choose", func(call goja.FunctionCall) goja.Value {
		return r.VM.ToValue(r.Choose(Chosen, int(call.Argument(0).ToInteger())))
	})
	offer("awaiting", func(call goja.FunctionCall) goja.Value {
		r.awaited += int(call.Argument(0).ToInteger())
		return goja.Undefined()
	})
	offer("equal", func(call goja.FunctionCall) goja.Value {
		return r.VM.ToValue(r.process.Library().DeepStrictEqual(call.Argument(0), call.Argument(1)))
	})
	offer("call", func(call goja.FunctionCall) goja.Value {
		return r.narrateCall(call.Argument(0).String(), call.Argument(1), call.Argument(2), r.elements(call.Argument(3)))
	})
	return host
}

// failExpectation takes a trace.BreachKind, what was expected, what was found, a name, and for calls
// how many agree.
func (r *run) failExpectation(call goja.FunctionCall) goja.Value {
	breach := trace.Breach{Kind: trace.BreachKind(call.Argument(0).String())}
	expected, actual := call.Argument(1), call.Argument(2)
	if name := call.Argument(3); !sim.Absent(name) {
		breach.Name = name.String()
	}
	switch breach.Kind {
	case trace.BreachCalls:
		r.compareCalls(&breach, r.elements(expected), r.elements(actual), int(call.Argument(4).ToInteger()))
		r.fail(breach)
	case trace.BreachOverlap:
		breach.Actual = r.showCall(breach.Name, r.elements(actual))
		breach.Name = r.showCall(breach.Name, r.elements(expected))
		r.fail(breach)
	case trace.BreachForbidden:
		breach.Line = r.Line()
	}
	r.mismatch(breach, expected, actual)
	return nil
}

// compareCalls keeps short lists of calls whole, and of long ones the first that differs.
// A call is { at, args }, and one that may come at any time is at -1.
func (r *run) compareCalls(breach *trace.Breach, wanted, made []goja.Value, agreed int) {
	const short = 3
	from, to := 0, short
	if max(len(wanted), len(made)) > short {
		from, to = agreed, agreed+1
		breach.Number = agreed + 1
	}
	moments := func(calls []goja.Value) (list []trace.Moment) {
		for _, value := range calls[from:min(to, len(calls))] {
			call := value.ToObject(r.VM)
			text := r.showCall(breach.Name, r.elements(call.Get("args")))
			list = append(list, trace.Moment{At: int(call.Get("at").ToInteger()), Kind: trace.MomentCall, Call: text})
		}
		return list
	}
	breach.Wanted, breach.Made = moments(wanted), moments(made)
	if breach.Number > 0 && len(breach.Made) > 0 { // what happens later is no part of the lesson
		r.moments = slices.DeleteFunc(r.moments, func(m trace.Moment) bool { return m.At > breach.Made[0].At })
	}
}
