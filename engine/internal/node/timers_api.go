package node

import (
	"math"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

const unmodelledHandle = "_idleTimeout _idleStart _idleNext _idlePrev _onTimeout _onImmediate _repeat _destroyed _called constructor toString valueOf"

// timersAPI is the timers module, whose functions are globals too.
type timersAPI struct {
	*host
	timeoutHandles   handles[timer]
	immediateHandles handles[immediate]
	byID             map[string]*timer
}

// handles are the objects of one class that a program gets back, such as Timeout, with the state behind each.
type handles[State any] struct {
	class  *goja.Object
	states map[*goja.Object]*State
}

func (c *handles[State]) wrap(h *host, state *State, members sim.Members) *goja.Object {
	if c.class == nil {
		c.class, c.states = h.Class(members), map[*goja.Object]*State{}
	}
	object := h.VM.CreateObject(c.class)
	c.states[object] = state
	return object
}

// find returns nil for a value of another class.
func (c *handles[State]) find(value goja.Value) *State {
	object, _ := value.(*goja.Object)
	return c.states[object]
}

// method gives act the state behind this. It returns this, or else what act does.
func (c *handles[State]) method(h *host, name string, act func(*State) goja.Value) goja.Value {
	return h.Function(name, 0, func(call goja.FunctionCall) goja.Value {
		state := c.find(call.This)
		if state == nil {
			h.Refuse("Timeout.prototype")
		}
		if result := act(state); result != nil {
			return result
		}
		return call.This
	})
}

func (a *timersAPI) member(name string) goja.Value {
	if name == "promises" && a.Has("node:timers/promises") {
		return a.lib.LoadModule(timersLibrary)
	}
	if function := a.function(name); function != nil {
		return function
	}
	return a.lib.Unmodelled("timers.", "active enroll unenroll", name)
}

// function is nil for a name that is no timer function.
func (a *timersAPI) function(name string) goja.Value {
	var body sim.Native
	length := 1
	switch name {
	case "setTimeout", "setInterval":
		body = func(call goja.FunctionCall) goja.Value { return a.setTimer(name, call) }
		length = 2
	case "clearTimeout", "clearInterval":
		body = func(call goja.FunctionCall) goja.Value { return a.clearTimer(name, call) }
	case "setImmediate":
		body = a.setImmediate
	case "clearImmediate":
		body = a.clearImmediate
	default:
		return nil
	}
	return a.lib.Once(name, func() *goja.Object { return a.Function(name, length, body) })
}

func (a *timersAPI) setTimer(api string, call goja.FunctionCall) goja.Value {
	function, args := a.lib.NeedCallback("callback", call.Argument(0)), sim.Rest(call, 2)
	delay := call.Argument(1).ToFloat()
	t := &timer{about: trace.Job{Kind: trace.Interval, API: api, Body: a.BodyOf(function)}, refed: true}
	if math.Abs(delay) < math.MaxInt32 {
		t.about.Asked = int(delay)
	}
	if !(delay >= 0 && delay <= math.MaxInt32) && !goja.IsUndefined(call.Argument(1)) {
		a.process.warn()
	}
	if api == "setTimeout" {
		t.about.Kind = trace.Timeout
		delay = a.TimerDelay(delay)
	}
	t.delay = a.timers.coerce(delay)
	if t.delay > 1 && a.Follows(model.IgnoresDelays) {
		t.delay = 1
	}
	object := a.timeoutHandles.wrap(a.host, t, a.timeoutMember)
	if a.TimerIDs && a.byID == nil {
		a.provideIDs()
	}
	t.call = func() { a.Call(function, object, args...) }
	a.timers.newJob(t)
	if a.Divert(t.job, !t.repeats() && (delay < 1 || math.IsNaN(delay))) {
		if !t.repeats() {
			return object
		}
		a.timers.newJob(t)
	}
	a.timers.start(t, a.timers.readClock())
	return object
}

func (a *timersAPI) clearTimer(api string, call goja.FunctionCall) goja.Value {
	if t := a.findTimer(call.Argument(0)); t != nil && (t.repeats() || api == "clearTimeout" || a.ClearsAnyTimer) {
		a.timers.clear(t)
	}
	return goja.Undefined()
}

// provideIDs adds Timeout.prototype[Symbol.toPrimitive].
func (a *timersAPI) provideIDs() {
	a.byID = map[string]*timer{}
	ids := map[*timer]goja.Value{}
	toID := a.timeoutHandles.method(a.host, "[Symbol.toPrimitive]", func(t *timer) goja.Value {
		if ids[t] == nil {
			ids[t] = a.VM.ToValue(len(ids) + 1)
			a.byID[ids[t].String()] = t
		}
		return ids[t]
	})
	sim.Must(a.timeoutHandles.class.Prototype().SetSymbol(goja.SymToPrimitive, toID))
}

// findTimer takes a Timeout, or its id as a number or a string.
func (a *timersAPI) findTimer(value goja.Value) *timer {
	if goja.IsNumber(value) || goja.IsString(value) {
		return a.byID[value.String()]
	}
	return a.timeoutHandles.find(value)
}

func (a *timersAPI) timeoutMember(name string) goja.Value {
	if !a.Has("timeout." + name) {
		return nil
	}
	if !sim.Among("ref unref hasRef close refresh", name) {
		return a.lib.Unmodelled("Timeout.", unmodelledHandle, name)
	}
	return a.timeoutHandles.method(a.host, name, func(t *timer) goja.Value {
		switch name {
		case "hasRef":
			return a.VM.ToValue(t.refed)
		case "close":
			a.timers.clear(t)
		case "refresh":
			forgotten := a.ForgetsFiredTimers && t.fired && t.list == nil && a.Running() != t.job
			if !t.cleared && !forgotten {
				a.timers.restart(t, a.timers.readClock())
			}
		default:
			a.timers.setRefed(t, name == "ref")
		}
		return nil
	})
}

func (a *timersAPI) setImmediate(call goja.FunctionCall) goja.Value {
	function, i := a.lib.NeedCallback("callback", call.Argument(0)), new(immediate)
	object := a.immediateHandles.wrap(a.host, i, a.immediateMember)
	i.job = a.callback(trace.Job{Kind: trace.Immediate, API: "setImmediate"}, function, object, sim.Rest(call, 1)...)
	if !a.Divert(i.job, true) {
		a.immediates.add(i)
	}
	return object
}

func (a *timersAPI) clearImmediate(call goja.FunctionCall) goja.Value {
	if i := a.immediateHandles.find(call.Argument(0)); i != nil {
		a.Cancel(i.job)
		a.immediates.setRefed(i, false)
	} else if a.timeoutHandles.find(call.Argument(0)) != nil {
		a.Refuse("clearImmediate(timeout)")
	}
	return goja.Undefined()
}

func (a *timersAPI) immediateMember(name string) goja.Value {
	if !a.Has("immediate." + name) {
		return nil
	}
	if !sim.Among("ref unref hasRef", name) {
		return a.lib.Unmodelled("Immediate.", unmodelledHandle, name)
	}
	return a.immediateHandles.method(a.host, name, func(i *immediate) goja.Value {
		if name == "hasRef" {
			return a.VM.ToValue(i.refed)
		}
		a.immediates.setRefed(i, name == "ref")
		return nil
	})
}
