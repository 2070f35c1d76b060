package web

import (
	"slices"

	"github.com/dop251/goja"
)

// The values of eventPhase.
const (
	noPhase = iota
	capturing
	atTarget
	bubbling
)

// Event is the inside of an event object.
type Event struct {
	Type                string
	Bubbles, Cancelable bool
	Trusted             bool
	Cancelled           bool
	Fields              map[string]goja.Value // the properties that its class adds, such as detail

	api                    *API
	className              string
	object                 *goja.Object
	composed               bool
	timeStamp              goja.Value
	target, current        *Target
	path                   []*Target // while it is being dispatched
	phase                  int
	stopped, stoppedAtOnce bool
	inPassiveListener      bool
}

// Field is a property that a subclass of Event adds, with its default.
type Field struct {
	Name    string
	Default goja.Value
}

// NewEvent makes an event as the runtime does. Its object is made only if a listener gets it.
func (a *API) NewEvent(className, eventType string) *Event {
	return &Event{Type: eventType, Trusted: true, api: a, className: className, Fields: map[string]goja.Value{}}
}

// With sets a field.
func (e *Event) With(field string, value Result) *Event {
	e.Fields[field] = e.api.ToValue(value)
	return e
}

// Class is the name of the built-in class that the event is an instance of.
func (e *Event) Class() string { return e.className }

// Value is the event as the program sees it.
func (e *Event) Value() goja.Value {
	if e == nil {
		return goja.Undefined()
	}
	if e.object == nil {
		e.object = e.api.Wrap(e.className, e)
	}
	return e.object
}

func (e *Event) cancel() { e.Cancelled = e.Cancelled || e.Cancelable && !e.inPassiveListener }

func (a *API) eventClass() *Class {
	return &Class{
		Construct: a.constructEvent,
		Statics:   a.Constants(0, "NONE", "CAPTURING_PHASE", "AT_TARGET", "BUBBLING_PHASE"),
		Members: Members[*Event]{
			{Name: "type", Get: func(e *Event) Result { return e.Type }},
			{Name: "target", Get: func(e *Event) Result { return e.target }},
			{Name: "srcElement", Get: func(e *Event) Result { return e.target }},
			{Name: "currentTarget", Get: func(e *Event) Result { return e.current }},
			{Name: "eventPhase", Get: func(e *Event) Result { return e.phase }},
			{Name: "bubbles", Get: func(e *Event) Result { return e.Bubbles }},
			{Name: "cancelable", Get: func(e *Event) Result { return e.Cancelable }},
			{Name: "composed", Get: func(e *Event) Result { return e.composed }},
			{Name: "isTrusted", Get: func(e *Event) Result { return e.Trusted }},
			{Name: "defaultPrevented", Get: func(e *Event) Result { return e.Cancelled }},
			{Name: "timeStamp", Get: (*Event).time},
			{Name: "returnValue", Get: func(e *Event) Result { return !e.Cancelled }, Set: func(e *Event, v goja.Value) {
				if !v.ToBoolean() {
					e.cancel()
				}
			}},
			{Name: "cancelBubble", Get: func(e *Event) Result { return e.stopped },
				Set: func(e *Event, v goja.Value) { e.stopped = e.stopped || v.ToBoolean() }},
			{Name: "preventDefault", Do: func(e *Event, _ goja.FunctionCall) { e.cancel() }},
			{Name: "stopPropagation", Do: func(e *Event, _ goja.FunctionCall) { e.stopped = true }},
			{Name: "stopImmediatePropagation", Do: func(e *Event, _ goja.FunctionCall) { e.stopped, e.stoppedAtOnce = true, true }},
			{Name: "composedPath", Call: func(e *Event, _ goja.FunctionCall) Result { return Array(e.api, e.path) }},
			{Name: "initEvent", Do: func(e *Event, call goja.FunctionCall) {
				e.Type, e.Bubbles, e.Cancelable = call.Argument(0).String(), call.Argument(1).ToBoolean(), call.Argument(2).ToBoolean()
			}},
		},
	}
}

// time reads the clock only for a program that asks, since a reading may make its output unpredictable.
func (e *Event) time() Result {
	if e.timeStamp == nil {
		e.timeStamp = e.api.VM.ToValue(e.api.Elapsed())
	}
	return e.timeStamp
}

func (a *API) constructEvent(this *goja.Object, call goja.FunctionCall) any {
	if len(call.Arguments) == 0 {
		panic(a.VM.NewTypeError("Failed to construct 'Event': 1 argument required, but only 0 present."))
	}
	init := call.Argument(1)
	e := a.NewEvent("Event", call.Argument(0).String())
	e.object, e.Trusted = this, false
	e.Bubbles, e.Cancelable = Option(init, "bubbles").ToBoolean(), Option(init, "cancelable").ToBoolean()
	e.composed = Option(init, "composed").ToBoolean()
	return e
}

// EventClass describes a subclass of Event that only adds fields.
func (a *API) EventClass(name, parent string, fields ...Field) *Class {
	members := make(Members[*Event], len(fields))
	for i, field := range fields {
		members[i] = Member[*Event]{Name: field.Name, Get: func(e *Event) Result { return e.field(field) }}
	}
	construct := func(this *goja.Object, call goja.FunctionCall) any {
		e := a.class(parent).Construct(this, call).(*Event)
		e.className = name
		for _, field := range fields {
			if value := Option(call.Argument(1), field.Name); !goja.IsUndefined(value) {
				e.Fields[field.Name] = value
			}
		}
		return e
	}
	return &Class{Parent: parent, Members: members, Construct: construct}
}

// field refuses to give a value that only a real browser could know, which is set to nil.
func (e *Event) field(field Field) goja.Value {
	value, set := e.Fields[field.Name]
	if !set {
		return field.Default
	}
	if value == nil {
		e.api.Refuse(e.className + "." + field.Name)
	}
	return value
}

// Constants gives a class's constants, which are numbered in order from first.
func (a *API) Constants(first int, names ...string) func(string) goja.Value {
	return func(name string) goja.Value {
		if i := slices.Index(names, name); i >= 0 {
			return a.VM.ToValue(first + i)
		}
		return nil
	}
}
