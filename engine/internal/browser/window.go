package browser

import (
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
	web.SetTag(b.VM, b.Ambient, "Window")
	b.ownMentionedNames()
}

// giveWindowItsClass waits until a program looks further than the usual globals, as most never do.
func (b *browser) giveWindowItsClass() {
	if !b.window.hasClass {
		b.window.hasClass = true
		sim.Must(b.Ambient.Prototype().SetPrototype(b.Prototype("Window")))
	}
}

// ownMentionedNames gives the window, as its own, the properties that the program may use as variables. Were they
// only inherited, a top-level var would hide them, and strict code could not assign to them.
func (b *browser) ownMentionedNames() {
	lasting := windowMembers()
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
		case b.globalFunction(word) != nil:
			b.Ambient.Get(word)
		}
	}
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
	}
}

func (b *browser) windowClass() *web.Class {
	return &web.Class{Parent: "EventTarget", Named: b.page.namedElement, Members: append(windowMembers(), web.Member[*window]{
		Name: "event",
		Get:  func(w *window) result { return w.browser.CurrentEvent },
		Set:  func(w *window, v goja.Value) { sim.Define(w.Object, "event", v) }, // it becomes a plain variable
	})}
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
	return dom.Class(name, b.document)
}
