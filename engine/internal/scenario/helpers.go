package scenario

import (
	_ "embed"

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

// chosen is the cause of the choices that a scenario makes with choose.
const chosen trace.Cause = "choose"

// expectations is the state behind require('loopquiz').
type expectations struct {
	helpers      *goja.Object
	awaited      int // promises that are expected to settle, and have not
	timersBefore int // those that the solution's demonstration left
}

func (r *run) loadHelpers() goja.Value {
	host := r.Namespace(func(name string) goja.Value {
		if body := r.hostFunction(name); body != nil {
			return r.VM.ToValue(body)
		}
		return nil
	})
	r.helpers = r.Call(r.Load(&helpersLibrary), nil, host).ToObject(r.VM)
	return r.helpers.Get("exports")
}

func (r *run) callHelpers(name string) {
	if r.helpers != nil {
		r.Call(r.helpers.Get(name), nil)
	}
}

func (r *run) hostFunction(name string) sim.Native {
	number := func(get func(goja.FunctionCall) int) sim.Native {
		return func(call goja.FunctionCall) goja.Value { return r.VM.ToValue(get(call)) }
	}
	switch name {
	case "choose":
		return number(func(call goja.FunctionCall) int { return r.Choose(chosen, int(call.Argument(0).ToInteger())) })
	case "elapsed":
		return number(func(goja.FunctionCall) int { return r.elapsed() })
	case "timers":
		return number(func(goja.FunctionCall) int { return r.process.Timers() - r.timersBefore })
	case "awaiting":
		return number(func(call goja.FunctionCall) int {
			r.awaited += int(call.Argument(0).ToInteger())
			return r.awaited
		})
	case "equal":
		return func(call goja.FunctionCall) goja.Value {
			return r.VM.ToValue(r.process.Library().DeepStrictEqual(call.Argument(0), call.Argument(1)))
		}
	case "call":
		return func(call goja.FunctionCall) goja.Value {
			return r.narrateCall(call.Argument(0).String(), call.Argument(1), call.Argument(2), r.elements(call.Argument(3)))
		}
	case "fail":
		return r.failExpectation
	}
	return nil
}

// failExpectation takes a trace.BreachKind, what was expected, what was found and a name.
func (r *run) failExpectation(call goja.FunctionCall) goja.Value {
	breach := trace.Breach{Kind: trace.BreachKind(call.Argument(0).String())}
	expected, actual := call.Argument(1), call.Argument(2)
	if name := call.Argument(3); !sim.Absent(name) {
		breach.Name = name.String()
	}
	switch breach.Kind {
	case trace.BreachCalls:
		breach.Wanted, breach.Made = r.callMoments(breach.Name, expected), r.callMoments(breach.Name, actual)
		r.fail(breach)
	case trace.BreachOverlap:
		breach.Name, breach.Actual = r.showCall(breach.Name, r.elements(expected)), r.showCall(breach.Name, r.elements(actual))
		r.fail(breach)
	case trace.BreachForbidden:
		breach.Line = r.Line()
	}
	r.mismatch(breach, expected, actual)
	return nil
}

// callMoments reads a list of { at, args }. A call that may come at any time is at -1.
func (r *run) callMoments(name string, list goja.Value) []trace.Moment {
	calls := r.elements(list)
	moments := make([]trace.Moment, min(len(calls), maxMoments))
	for i := range moments {
		call := calls[i].ToObject(r.VM)
		moments[i] = trace.Moment{At: int(call.Get("at").ToInteger()), Kind: trace.MomentCall, Call: r.showCall(name, r.elements(call.Get("args")))}
	}
	return moments
}
