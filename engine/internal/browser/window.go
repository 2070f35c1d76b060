package browser

import (
	"slices"
	"strings"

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
	browser      *browser
	name, status string
	hasClass     bool
}

// Listening refuses listeners that would miss their events, and notes those that watch the page load.
func (w *window) Listening(eventType string, _ bool) {
	dom.RefuseUnfired(w.browser.API, eventType)
	w.browser.Listening(eventType)
}

func (b *browser) openWindow() {
	b.Ambient = b.VM.GlobalObject()
	b.window = &window{browser: b}
	b.window.Target = b.TargetFor(b.Ambient, b.window)
	b.Globals(b.global)
	b.SetTag(b.Ambient, "Window")
	b.Window = b.window
}

// giveWindowItsClass waits until a program looks further than the usual globals, as most never do.
func (b *browser) giveWindowItsClass() {
	if !b.window.hasClass {
		b.window.hasClass = true
		sim.Must(b.Ambient.Prototype().SetPrototype(b.Prototype("Window")))
	}
}

// unforgeable are the properties that no declaration may replace.
const unforgeable = "window document top location"

// Protect makes it an error to declare one of them.
func (w *window) Protect(name string) {
	if sim.Among(unforgeable, name) {
		w.Own(name)
	}
}

// Declare lets a var take the name of a property that is not modelled. Reading it first is still refused.
func (w *window) Declare(name string) {
	if w.inherits(name) && !w.define(name) {
		refused := replaceable(name, func(*window) result { w.browser.Refuse(name); return nil })
		web.Members[*window]{refused}.Define(w.browser.API, name, w.Object)
	}
}

// Own makes a property the window's own, as browsers have it.
func (w *window) Own(name string) {
	if w.inherits(name) {
		w.define(name)
	}
}

func (w *window) inherits(name string) bool {
	return web.Real("Window", name) && !slices.Contains(w.Object.GetOwnPropertyNames(), name)
}

// define reports false for a property that is not modelled.
func (w *window) define(name string) bool {
	switch b := w.browser; {
	case windowMembers().Define(b.API, name, w.Object):
		if sim.Among(unforgeable, name) {
			sim.Must(w.Object.DefineAccessorProperty(name, nil, nil, goja.FLAG_FALSE, goja.FLAG_NOT_SET))
		}
	case strings.HasPrefix(name, "on"):
		b.DefineHandler(w.Object, name)
	case b.global(name) != nil:
		w.Object.Get(name) // the first lookup makes it
	default:
		return false
	}
	return true
}

// replaceable is a property that becomes a plain variable when it is assigned to.
func replaceable(name string, get func(*window) result) web.Member[*window] {
	return web.Member[*window]{Name: name, Get: get, Set: func(w *window, v goja.Value) { sim.Define(w.Object, name, v) }}
}

func windowMembers() web.Members[*window] {
	return web.Members[*window]{
		{Name: "name", Get: func(w *window) result { return w.name }, Set: func(w *window, v goja.Value) { w.name = v.String() }},
		{Name: "status", Get: func(w *window) result { return w.status }, Set: func(w *window, v goja.Value) { w.status = v.String() }},
		{Name: "closed", Get: func(*window) result { return false }},
		{Name: "top", Get: func(w *window) result { return w.Object }},
		{Name: "window", Get: func(w *window) result { return w.Object }},
		{Name: "document", Get: func(w *window) result { return w.browser.document().Object }},
		{Name: "location", Get: func(w *window) result { return w.browser.Wrap("Location", w.browser) },
			Set: func(w *window, _ goja.Value) { w.browser.Refuse("location.href") }},
		{Name: "history", Get: func(w *window) result { w.browser.Refuse("history"); return nil }},
		replaceable("event", func(w *window) result { return w.browser.CurrentEvent }),
	}
}

// global makes a global on first use. Names that it does not know go on to the Window class, which refuses
// those that real browsers have.
func (b *browser) global(name string) goja.Value {
	if function := b.globalFunction(name); function != nil {
		return b.Function(name, 1, func(call arguments) goja.Value {
			if !sim.Absent(call.This) && call.This != b.Ambient {
				panic(b.VM.NewTypeError("Illegal invocation"))
			}
			return b.ToValue(function(call))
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
	b.giveWindowItsClass()
	return b.Global(name)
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
	case "clearTimeout", "clearInterval":
		return procedure(b.clearTimer)
	case "cancelAnimationFrame":
		return procedure(b.cancelAnimationFrame)
	case "cancelIdleCallback":
		return procedure(b.cancelIdleCallback)
	case "queueMicrotask":
		return procedure(b.queueMicrotask)
	case "postMessage":
		return procedure(b.postToWindow)
	case "reportError":
		return procedure(func(call arguments) { b.report(call.Argument(0)) })
	case "alert":
		return procedure(func(call arguments) { console.Alert(b.Realm, call) })
	}
	return nil
}

// procedure makes a function that returns undefined.
func procedure(body func(arguments)) func(arguments) result {
	return func(call arguments) result {
		body(call)
		return nil
	}
}

// queueMicrotask shares the queue of promises (HTML 8.8 Microtask queuing #microtask-queuing).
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
		return &web.Class{Parent: "EventTarget", Members: windowMembers(), Named: b.page.namedElement}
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
	return dom.Class(name, b.document)
}
