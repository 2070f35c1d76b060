package node

import (
	"math"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
)

// timerObjects are what setTimeout and setInterval return.
type timerObjects struct {
	timerClass *goja.Object
	timerOf    map[*goja.Object]*timer
}

// timersMember gives the functions of the timers module, which are globals too.
func (h *host) timersMember(name string) goja.Value {
	switch name {
	case "setTimeout":
		return h.withPromiseForm(name, h.Function(name, 2, h.setTimer(name, false)))
	case "setInterval":
		return h.Function(name, 2, h.setTimer(name, true))
	case "setImmediate":
		return h.withPromiseForm(name, h.Function(name, 1, h.setImmediate))
	case "clearTimeout", "clearInterval":
		return h.Function(name, 1, func(call goja.FunctionCall) goja.Value {
			object, _ := call.Argument(0).(*goja.Object)
			if t := h.timerOf[object]; t != nil && (t.repeats || name == "clearTimeout" || h.Model.Since(10)) {
				h.clearTimer(t)
			}
			return goja.Undefined()
		})
	case "clearImmediate":
		return h.Function(name, 1, h.clearImmediate)
	}
	return nil
}

// withPromiseForm tells util.promisify about timers/promises, in a program that can ask.
func (h *host) withPromiseForm(name string, function *goja.Object) *goja.Object {
	if h.mentions("promisify") {
		sim.Must(function.SetSymbol(h.lib.PromisifyCustom(), h.timerPromises().Get(name)))
	}
	return function
}

func (h *host) setTimer(api string, repeats bool) sim.Native {
	return func(call goja.FunctionCall) goja.Value {
		callback, args := h.callbackArgument(call.Argument(0)), sim.Rest(call, 2)
		if h.timerClass == nil {
			h.timerClass, h.timerOf = h.Class(h.timerMember), map[*goja.Object]*timer{}
		}
		object := h.VM.CreateObject(h.timerClass)
		t := &timer{api: api, repeats: repeats, refed: true, call: func() { h.Call(callback, object, args...) }}
		h.timerOf[object] = t
		h.schedule(t, call.Argument(1).ToFloat())
		return object
	}
}

func (h *host) schedule(t *timer, delay float64) {
	if !t.repeats {
		delay = h.TimerDelay(delay)
	}
	t.delay = h.coerceDelay(delay)
	if t.delay > 1 && h.Follows(model.IgnoresDelays) {
		t.delay = 1
	}
	h.newTimerJob(t)
	if h.Divert(t.job, !t.repeats && (delay < 1 || math.IsNaN(delay))) {
		if !t.repeats {
			return
		}
		h.newTimerJob(t)
	}
	h.startTimer(t, h.readClock())
}

func (h *host) timerMember(name string) goja.Value {
	method := func(act func(*timer)) goja.Value {
		return h.Function(name, 0, func(call goja.FunctionCall) goja.Value {
			act(receiver(h, h.timerOf, call))
			return call.This
		})
	}
	switch {
	case name == "ref" || name == "unref":
		return method(func(t *timer) { h.setRefed(t, name == "ref") })
	case name == "close":
		return method(h.clearTimer)
	case name == "refresh" && h.Model.Since(10):
		return method(h.refresh)
	case name == "hasRef" && h.Model.Since(11):
		return h.Function(name, 0, func(call goja.FunctionCall) goja.Value {
			return h.VM.ToValue(receiver(h, h.timerOf, call).refed)
		})
	}
	return h.unmodelled("Timeout.", handleMembers, name)
}

func (h *host) refresh(t *timer) {
	// Node 11 forgets the callback of a timer that has fired.
	if t.cleared || t.fired && t.list == nil && h.Model.Release == 11 && h.Running() != t.job {
		return
	}
	h.unlink(t)
	h.Cancel(t.job)
	h.newTimerJob(t)
	h.startTimer(t, h.readClock())
}

// receiver finds the state behind a method's this.
func receiver[T any](h *host, states map[*goja.Object]*T, call goja.FunctionCall) *T {
	object, _ := call.This.(*goja.Object)
	state := states[object]
	if state == nil {
		h.Refuse("Timeout.prototype")
	}
	return state
}
