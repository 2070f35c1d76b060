package web

import (
	"slices"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// Nested is an owner whose events travel through a parent.
type Nested interface {
	// EventParent returns nil at the top.
	EventParent(e *Event) *Target
}

// Activator is an owner that acts on some events, as a checkbox does on a click.
type Activator interface {
	// Activate is called before the listeners. It returns what to do after them, or nil if it does not act on the event.
	Activate(e *Event) (finish func())
}

// Fire dispatches a plain event of the runtime's.
func (t *Target) Fire(eventType string) { t.Dispatch(t.api.NewEvent("Event", eventType)) }

// Dispatch calls the listeners of an event, at once: those that capture from the top down, then the others from the
// target up (DOM 2.9 Dispatching events #concept-event-dispatch). It reports whether the event was not cancelled.
func (t *Target) Dispatch(e *Event) bool { return t.DispatchAs(t, e) }

// DispatchAs dispatches an event that names another target, as a window's load event names the document.
func (t *Target) DispatchAs(named *Target, e *Event) bool {
	e.target, e.path = named, t.path(e)
	finish := activate(e)
	for _, at := range slices.Backward(e.path[1:]) {
		at.pass(e, capturing, (*listener).captures)
	}
	if t.ignoresCapture(e) {
		t.pass(e, atTarget, func(*listener) bool { return true })
	} else {
		t.pass(e, atTarget, (*listener).captures)
		t.pass(e, atTarget, (*listener).bubbles)
	}
	if e.Bubbles {
		for _, at := range e.path[1:] {
			at.pass(e, bubbling, (*listener).bubbles)
		}
	}
	e.current, e.path = nil, nil
	e.phase = noPhase
	e.stopped, e.stoppedAtOnce = false, false
	if finish != nil {
		finish()
	}
	return !e.Cancelled
}

// DispatchForScript is Dispatch for a call that the program made, such as click().
func (t *Target) DispatchForScript(e *Event, api string) bool {
	heard := slices.ContainsFunc(t.path(e), func(at *Target) bool { return at.Listens(e.Type) })
	if heard && t.api.Follows(model.DefersListeners) {
		t.api.host.QueueTask(t.api.NewJob(trace.Job{Kind: trace.Listener, API: api, Detail: e.Type}, func() { t.Dispatch(e) }))
		return true
	}
	return t.Dispatch(e)
}

func (t *Target) dispatchEvent(call goja.FunctionCall) bool {
	const failed = "Failed to execute 'dispatchEvent' on 'EventTarget': "
	e, ok := Inside[*Event](t.api, call.Argument(0))
	if !ok {
		panic(t.api.VM.NewTypeError(failed + "parameter 1 is not of type 'Event'."))
	}
	if e.path != nil {
		panic(t.api.NewException("InvalidStateError", failed+"The event is already being dispatched."))
	}
	e.Trusted = false
	return t.DispatchForScript(e, "dispatchEvent")
}

func (t *Target) path(e *Event) []*Target {
	var path []*Target
	for at := t; at != nil; {
		path = append(path, at)
		nested, ok := at.Owner.(Nested)
		if !ok {
			break
		}
		at = nested.EventParent(e)
	}
	return path
}

// ignoresCapture reports whether the listeners run in the order that they were added, which departs from the standard.
func (t *Target) ignoresCapture(e *Event) bool {
	if _, isNode := t.Owner.(Nested); isNode || t.find(e.Type, (*listener).captures) == nil {
		return false
	}
	return t.api.Model.Host == model.HostNode || t.api.BrowserTraits().PlainTargetsIgnoreCapture
}

func (l *listener) captures() bool { return l.capture }
func (l *listener) bubbles() bool  { return !l.capture }

// activate finds the nearest target that acts on the event.
func activate(e *Event) (finish func()) {
	for _, at := range e.path {
		if activator, ok := at.Owner.(Activator); ok {
			finish = activator.Activate(e)
		}
		if finish != nil || !e.Bubbles {
			break
		}
	}
	return finish
}

// pass calls the listeners that the target has as the event arrives, but for those removed meanwhile
// (DOM 2.9 Dispatching events #concept-event-listener-invoke).
func (t *Target) pass(e *Event, phase int, wanted func(*listener) bool) {
	if e.stopped {
		return
	}
	e.current, e.phase = t, phase
	for _, l := range t.listeners[e.Type] {
		if l.removed || !wanted(l) {
			continue
		}
		if l.once {
			t.remove(e.Type, l)
		}
		t.notify(l, e)
		if e.stoppedAtOnce {
			return
		}
	}
}

func (t *Target) notify(l *listener, e *Event) {
	about := trace.Job{Kind: trace.Listener, API: "addEventListener", Detail: e.Type, Line: l.line, Capture: l.capture}
	call := t.callListener
	if l.handler {
		about.API, call = "on"+e.Type, t.callHandler
	}
	outer := t.api.CurrentEvent
	t.api.CurrentEvent = e
	e.inPassiveListener = l.passive
	t.api.host.RunListener(t.api.NewJob(about, func() { call(l.callback, e) }))
	e.inPassiveListener = false
	t.api.CurrentEvent = outer
}

func (t *Target) callListener(callback goja.Value, e *Event) {
	if sim.Callable(callback) {
		t.api.Call(callback, t.Object, e.Value())
	} else {
		t.api.Call(Option(callback, "handleEvent"), callback, e.Value())
	}
}

// callHandler cancels the event if the handler returns false. A window's onerror is the exception in every way.
func (t *Target) callHandler(handler goja.Value, e *Event) {
	if !sim.Callable(handler) {
		return
	}
	args, cancelling := []goja.Value{e.Value()}, false
	if e.className == "ErrorEvent" && e.Type == "error" && t.Object == t.api.Ambient {
		args, cancelling = nil, true
		for _, name := range []string{"message", "filename", "lineno", "colno", "error"} {
			args = append(args, Option(e.Value(), name))
		}
	}
	if t.api.Call(handler, t.Object, args...).StrictEquals(t.api.VM.ToValue(cancelling)) {
		e.cancel()
	}
}
