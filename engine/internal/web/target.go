package web

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
)

// Target is the inside of an EventTarget. The insides of subclasses embed it.
type Target struct {
	Object *goja.Object
	// Owner, if set, is the inside that embeds the target. It may be a Nested, an Activator or a Listened.
	Owner any

	api       *API
	listeners map[string][]*listener // by event type; a slice is never changed in place, since a dispatch may hold it
}

// Targeter is any inside that embeds a Target.
type Targeter interface{ AsTarget() *Target }

// Listened is an owner that wants to know when a listener is added, or a property such as onmessage is set.
type Listened interface {
	Listening(eventType string, byHandler bool)
}

type listener struct {
	callback               goja.Value
	line                   int
	capture, once, passive bool
	handler                bool // it is the value of a property such as onclick
	removed                bool
}

// NewTarget makes an instance of a subclass of EventTarget. The owner must keep the target, and be its Targeter.
func (a *API) NewTarget(className string, owner Targeter) *Target {
	return a.TargetFor(a.VM.CreateObject(a.Prototype(className)), owner)
}

// TargetFor makes an existing object an event target. The owner may be nil.
func (a *API) TargetFor(object *goja.Object, owner Targeter) *Target {
	t := &Target{Object: object, api: a}
	if owner == nil {
		owner = t
	}
	t.Owner = owner
	a.Bind(object, owner)
	return t
}

// AsTarget returns the target itself.
func (t *Target) AsTarget() *Target { return t }

// Value is the target as the program sees it.
func (t *Target) Value() goja.Value {
	if t == nil {
		return goja.Null()
	}
	return t.Object
}

// Listens reports whether the target has a listener for that type of event.
func (t *Target) Listens(eventType string) bool { return len(t.listeners[eventType]) > 0 }

func (a *API) eventTargetClass() *Class {
	return &Class{
		Construct: func(this *goja.Object, _ goja.FunctionCall) any { return a.TargetFor(this, nil) },
		Members: Members[Targeter]{
			{Name: "addEventListener", Do: func(t Targeter, call goja.FunctionCall) { t.AsTarget().addEventListener(call) }},
			{Name: "removeEventListener", Do: func(t Targeter, call goja.FunctionCall) { t.AsTarget().removeEventListener(call) }},
			{Name: "dispatchEvent", Call: func(t Targeter, call goja.FunctionCall) Result { return t.AsTarget().dispatchEvent(call) }},
		},
	}
}

func (t *Target) addEventListener(call goja.FunctionCall) {
	const failed = "Failed to execute 'addEventListener' on 'EventTarget': "
	eventType, callback, options := call.Argument(0).String(), call.Argument(1), call.Argument(2)
	if len(call.Arguments) < 2 {
		panic(t.api.VM.NewTypeError(failed+"2 arguments required, but only %d present.", len(call.Arguments)))
	}
	if _, isObject := callback.(*goja.Object); !isObject && !sim.Absent(callback) {
		panic(t.api.VM.NewTypeError(failed + "parameter 2 is not of type 'Object'."))
	}
	added := &listener{
		callback: callback,
		line:     t.api.Line(),
		capture:  captures(options),
		once:     Option(options, "once").ToBoolean(),
		passive:  Option(options, "passive").ToBoolean(),
	}
	signal := t.api.SignalIn(options)
	if sim.Absent(callback) || signal.Aborted() || t.find(eventType, added.sameAs) != nil {
		return
	}
	t.add(eventType, added)
	t.tellOwner(eventType, false)
	signal.OnAbort(func() { t.remove(eventType, added) })
}

func (t *Target) removeEventListener(call goja.FunctionCall) {
	eventType := call.Argument(0).String()
	wanted := listener{callback: call.Argument(1), capture: captures(call.Argument(2))}
	t.remove(eventType, t.find(eventType, wanted.sameAs))
}

func captures(options goja.Value) bool {
	if _, isObject := options.(*goja.Object); isObject {
		options = Option(options, "capture")
	}
	return options.ToBoolean()
}

func (l *listener) sameAs(other *listener) bool {
	return !other.handler && l.capture == other.capture && l.callback.SameAs(other.callback)
}

func (l *listener) isHandler() bool { return l.handler }

func (t *Target) find(eventType string, match func(*listener) bool) *listener {
	if i := slices.IndexFunc(t.listeners[eventType], match); i >= 0 {
		return t.listeners[eventType][i]
	}
	return nil
}

func (t *Target) add(eventType string, l *listener) {
	if t.listeners == nil {
		t.listeners = map[string][]*listener{}
	}
	t.listeners[eventType] = append(t.listeners[eventType], l)
}

func (t *Target) remove(eventType string, l *listener) {
	if l == nil || l.removed {
		return
	}
	l.removed = true
	list := t.listeners[eventType]
	if at := slices.Index(list, l); at == 0 {
		t.listeners[eventType] = list[1:]
	} else {
		t.listeners[eventType] = slices.Concat(list[:at], list[at+1:])
	}
}

func (t *Target) tellOwner(eventType string, byHandler bool) {
	if owner, ok := t.Owner.(Listened); ok {
		owner.Listening(eventType, byHandler)
	}
}

// Handler is the value of a property such as onclick.
func (t *Target) Handler(eventType string) goja.Value {
	if l := t.find(eventType, (*listener).isHandler); l != nil {
		return l.callback
	}
	return goja.Null()
}

// SetHandler sets a property such as onclick, from a line of the program.
// The handler keeps the place among the listeners where it was first set
// (HTML 8.1.8.1 Event handlers #activate-an-event-handler).
func (t *Target) SetHandler(eventType string, callback goja.Value, line int) {
	old := t.find(eventType, (*listener).isHandler)
	switch _, isObject := callback.(*goja.Object); {
	case !isObject:
		t.remove(eventType, old)
	case old != nil:
		old.callback, old.line = callback, line
	default:
		t.add(eventType, &listener{callback: callback, line: line, handler: true})
	}
	t.tellOwner(eventType, true)
}

// DefineHandler gives an object a property such as onclick.
func (a *API) DefineHandler(object *goja.Object, name string) {
	eventType := strings.TrimPrefix(name, "on")
	Member[Targeter]{
		Name: name,
		Get:  func(t Targeter) Result { return t.AsTarget().Handler(eventType) },
		Set:  func(t Targeter, callback goja.Value) { t.AsTarget().SetHandler(eventType, callback, a.Line()) },
	}.defineOn(a, object)
}
