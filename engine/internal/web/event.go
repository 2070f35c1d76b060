package web

import (
	"maps"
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

	api                    *API
	className              string
	fields                 map[string]goja.Value // those that its class adds, such as detail; nil for an unknown one
	object                 *goja.Object
	composed               bool
	timeStamp              goja.Value
	target, current        *Target
	path                   []*Target // while it is being dispatched
	phase                  int
	stopped, stoppedAtOnce bool
	inPassiveListener      bool
}

// NewEvent makes an event as the runtime does. Its object is made only if a listener gets it.
func (a *API) NewEvent(className, eventType string) *Event {
	return &Event{Type: eventType, Trusted: true, api: a, className: className, fields: map[string]goja.Value{}}
}

// With sets a field.
func (e *Event) With(field string, value Result) *Event {
	e.fields[field] = e.api.ToValue(value)
	return e
}

// Without marks fields that only a real browser could know. Reading one is refused.
func (e *Event) Without(fields ...string) {
	for _, field := range fields {
		e.fields[field] = nil
	}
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
				e.Type = call.Argument(0).String()
				e.Bubbles = call.Argument(1).ToBoolean()
				e.Cancelable = call.Argument(2).ToBoolean()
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
	e.object = this
	e.Trusted = false
	e.Bubbles = Option(init, "bubbles").ToBoolean()
	e.Cancelable = Option(init, "cancelable").ToBoolean()
	e.composed = Option(init, "composed").ToBoolean()
	return e
}

// defaults are the fields that a subclass of Event adds.
type defaults map[string]Result

// eventSubclass describes the subclasses of Event, which only add fields. It returns nil for any other name.
func (a *API) eventSubclass(name string) *Class {
	null := goja.Null()
	switch name {
	case "CustomEvent":
		return a.extendEvent(name, "Event", defaults{"detail": null})
	case "MessageEvent":
		return a.extendEvent(name, "Event", defaults{"data": null, "origin": "", "lastEventId": "", "source": null, "ports": a.VM.NewArray()})
	case "ErrorEvent":
		return a.extendEvent(name, "Event", defaults{"message": "", "filename": "", "lineno": 0, "colno": 0, "error": nil})
	case "PromiseRejectionEvent":
		return a.extendEvent(name, "Event", defaults{"promise": nil, "reason": nil})
	case "ProgressEvent":
		return a.extendEvent(name, "Event", defaults{"loaded": 0, "total": 0, "lengthComputable": false})
	case "TaskPriorityChangeEvent":
		return a.extendEvent(name, "Event", defaults{"previousPriority": nil})
	case "SubmitEvent":
		return a.extendEvent(name, "Event", nil)
	case "UIEvent":
		return a.extendEvent(name, "Event", defaults{"detail": 0, "view": null})
	case "FocusEvent":
		return a.extendEvent(name, "UIEvent", defaults{"relatedTarget": null})
	case "KeyboardEvent":
		return a.extendEvent(name, "UIEvent", defaults{"key": "", "code": "", "repeat": false,
			"altKey": false, "ctrlKey": false, "metaKey": false, "shiftKey": false})
	case "MouseEvent":
		return a.extendEvent(name, "UIEvent", defaults{"button": 0, "clientX": 0, "clientY": 0, "relatedTarget": null,
			"altKey": false, "ctrlKey": false, "metaKey": false, "shiftKey": false})
	case "PointerEvent":
		return a.extendEvent(name, "MouseEvent", nil)
	}
	return nil
}

func (a *API) extendEvent(name, parent string, fields defaults) *Class {
	var members Members[*Event]
	for _, field := range slices.Sorted(maps.Keys(fields)) {
		members = append(members, Member[*Event]{Name: field, Get: func(e *Event) Result { return e.field(field, fields[field]) }})
	}
	construct := func(this *goja.Object, call goja.FunctionCall) any {
		e := a.class(parent).Construct(this, call).(*Event)
		e.className = name
		for _, member := range members {
			if value := Option(call.Argument(1), member.Name); !goja.IsUndefined(value) {
				e.With(member.Name, value)
			}
		}
		return e
	}
	return &Class{Parent: parent, Members: members, Construct: construct}
}

func (e *Event) field(name string, otherwise Result) Result {
	value, set := e.fields[name]
	if !set {
		return otherwise
	}
	if value == nil {
		e.api.Refuse(e.className + "." + name)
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
