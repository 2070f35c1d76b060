package browser

import (
	"slices"
	"strings"
	"unicode"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/console"
	"loopquiz/engine/internal/dom"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/web"
	"loopquiz/engine/trace"
)

// origin is where the page is served from.
const origin = "http://localhost"

type (
	result    = web.Result
	arguments = goja.FunctionCall
)

// window is the inside of the global object.
type window struct {
	*web.Target
	api          *web.API
	name, status string
}

// ListenersChanged refuses listeners that would miss their events.
func (w *window) ListenersChanged(eventType string, _ bool) { dom.RefuseUnfired(w.api, eventType) }

func (b *browser) openWindow() {
	b.Ambient = b.VM.GlobalObject()
	b.window = &window{api: b.API}
	b.window.Target = b.TargetFor(b.Ambient, b.window)
	b.Globals(b.global)
	sim.Must(b.Ambient.Prototype().SetPrototype(b.Prototype("Window")))
	sim.Must(b.Ambient.DeleteSymbol(goja.SymToStringTag))
	b.ownMentionedNames()
}

// ownMentionedNames gives the window, as its own, the properties that the program may use as variables. Were they
// only inherited, a top-level var would hide them, and strict code could not assign to them.
func (b *browser) ownMentionedNames() {
	lasting := b.lastingMembers()
	owned := map[string]bool{}
	for word := range strings.FieldsFuncSeq(b.Source, func(r rune) bool { return !unicode.IsLetter(r) }) {
		switch {
		case owned[word]:
		case lasting.Define(b.API, word, b.Ambient):
			owned[word] = true
			if sim.Among("window document top location", word) { // nor may let or const declare these
				sim.Must(b.Ambient.DefineAccessorProperty(word, nil, nil, goja.FLAG_FALSE, goja.FLAG_NOT_SET))
			}
		case strings.HasPrefix(word, "on") && web.Real("Window", word):
			owned[word] = true
			b.DefineHandler(b.Ambient, word)
		case b.globalFunction(word) != nil || b.globalProcedure(word) != nil:
			b.Ambient.Get(word)
		}
	}
}

func (b *browser) lastingMembers() web.Members[*window] {
	return web.Members[*window]{
		{Name: "name", Get: func(w *window) result { return w.name }, Set: func(w *window, v goja.Value) { w.name = v.String() }},
		{Name: "status", Get: func(w *window) result { return w.status }, Set: func(w *window, v goja.Value) { w.status = v.String() }},
		{Name: "closed", Get: func(*window) result { return false }},
		{Name: "top", Get: func(w *window) result { return w.Object }},
		{Name: "window", Get: func(w *window) result { return w.Object }},
		{Name: "document", Get: func(*window) result { return b.document().Object }},
		{Name: "location", Get: func(*window) result { return b.Wrap("Location", b) }, Set: func(*window, goja.Value) { b.Refuse("location.href") }},
		{Name: "history", Get: func(*window) result { b.Refuse("history"); return nil }},
	}
}

func (b *browser) windowClass() *web.Class {
	// Assigning to one of these puts a plain variable in its place.
	replaceable := func(name string, get func(*window) result) web.Member[*window] {
		return web.Member[*window]{Name: name, Get: get, Set: func(w *window, v goja.Value) { sim.Define(w.Object, name, v) }}
	}
	return &web.Class{Parent: "EventTarget", Members: append(b.lastingMembers(),
		replaceable("event", func(*window) result { return b.CurrentEvent }))}
}

// global makes a global on first use. Names that it does not know go on to the Window class, which refuses
// those that real browsers have.
func (b *browser) global(name string) goja.Value {
	if function, procedure := b.globalFunction(name), b.globalProcedure(name); function != nil || procedure != nil {
		return b.Function(name, 1, func(call arguments) goja.Value {
			if !sim.Absent(call.This) && call.This != b.Ambient {
				panic(b.VM.NewTypeError("Illegal invocation"))
			}
			if function != nil {
				return b.ToValue(function(call))
			}
			procedure(call)
			return goja.Undefined()
		})
	}
	switch name {
	case "console":
		return console.New(b.Realm)
	case "self", "parent", "frames":
		return b.Ambient
	case "length":
		return b.VM.ToValue(0)
	case "origin":
		return b.VM.ToValue(origin)
	case "performance":
		return b.Wrap("Performance", b)
	case "scheduler":
		return b.Wrap("Scheduler", b)
	}
	if value := b.Global(name); value != nil || b.page.document == nil || web.Real("Window", name) {
		return value
	}
	return b.page.document.Named(name)
}

func (b *browser) globalFunction(name string) func(arguments) result {
	switch name {
	case "setTimeout":
		return func(call arguments) result { return b.setTimer(trace.Timeout, name, call) }
	case "setInterval":
		return func(call arguments) result { return b.setTimer(trace.Interval, name, call) }
	case "requestAnimationFrame":
		return b.requestAnimationFrame
	case "requestIdleCallback":
		return b.requestIdleCallback
	case "fetch":
		return b.fetch
	}
	return nil
}

func (b *browser) globalProcedure(name string) func(arguments) {
	switch name {
	case "clearTimeout", "clearInterval":
		return b.clearTimer
	case "cancelAnimationFrame":
		return b.cancelAnimationFrame
	case "cancelIdleCallback":
		return b.cancelIdleCallback
	case "queueMicrotask":
		return b.queueMicrotask
	case "postMessage":
		return b.postToWindow
	case "reportError":
		return func(call arguments) { b.report(call.Argument(0)) }
	case "alert":
		return func(call arguments) { console.Alert(b.Realm, call) }
	}
	return nil
}

func (b *browser) queueMicrotask(call arguments) {
	callback := call.Argument(0)
	b.needFunction("queueMicrotask", "Window", callback)
	job := b.NewJob(trace.Job{Kind: trace.Microtask, API: "queueMicrotask", Body: b.BodyOf(callback)}, func() { b.Call(callback, nil) })
	if !b.Divert(job, true) {
		b.QueueMicrotask(job)
	}
}

// class describes the classes that only browsers have.
func (b *browser) class(name string) *web.Class {
	switch name {
	case "Window":
		return b.windowClass()
	case "Performance":
		return &web.Class{Members: web.Members[*browser]{
			{Name: "now", Call: func(*browser, arguments) result { return b.Elapsed() }},
			{Name: "timeOrigin", Get: func(*browser) result { return b.Epoch() }},
		}}
	case "Location":
		return &web.Class{Members: web.Members[*browser]{{Name: "origin", Get: func(*browser) result { return origin }}}}
	case "IdleDeadline":
		return b.deadlineClass()
	case "MessageChannel":
		return b.channelClass()
	case "MessagePort":
		return b.portClass()
	case "Scheduler":
		return b.schedulerClass()
	case "TaskController":
		return b.taskControllerClass()
	case "TaskSignal":
		return b.taskSignalClass()
	case "Response":
		return b.responseClass()
	case "Headers":
		return b.headersClass()
	case "XMLHttpRequestEventTarget":
		return &web.Class{Parent: "EventTarget"}
	case "XMLHttpRequest":
		return b.requestClass()
	}
	if strings.HasSuffix(name, "Event") {
		return b.eventClass(name)
	}
	return dom.Class(name, b.document)
}

func (b *browser) eventClass(name string) *web.Class {
	// fields gives each of the names the same default.
	fields := func(names string, value result) []web.Field {
		var list []web.Field
		for field := range strings.FieldsSeq(names) {
			list = append(list, web.Field{Name: field, Default: b.ToValue(value)})
		}
		return list
	}
	extend := func(parent string, lists ...[]web.Field) *web.Class {
		return b.EventClass(name, parent, slices.Concat(lists...)...)
	}
	const modifiers = "altKey ctrlKey metaKey shiftKey"
	switch name {
	case "ErrorEvent":
		return extend("Event", fields("message filename", ""), fields("lineno colno", 0), fields("error", nil))
	case "PromiseRejectionEvent":
		return extend("Event", fields("promise reason", nil))
	case "ProgressEvent":
		return extend("Event", fields("loaded total", 0), fields("lengthComputable", false))
	case "TaskPriorityChangeEvent":
		return extend("Event", fields("previousPriority", nil))
	case "SubmitEvent":
		return extend("Event")
	case "UIEvent":
		return extend("Event", fields("detail", 0), fields("view", goja.Null()))
	case "FocusEvent":
		return extend("UIEvent", fields("relatedTarget", goja.Null()))
	case "KeyboardEvent":
		return extend("UIEvent", fields("key code", ""), fields(modifiers+" repeat", false))
	case "MouseEvent":
		return extend("UIEvent", fields("button clientX clientY", 0), fields(modifiers, false), fields("relatedTarget", goja.Null()))
	case "PointerEvent":
		return extend("MouseEvent")
	}
	return nil
}
