package browser

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/clock"
	"loopquiz/engine/internal/dom"
	"loopquiz/engine/internal/promise"
	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// The values of document.readyState.
const (
	loading     = "loading"
	interactive = "interactive"
	complete    = "complete"
)

type page struct {
	document *dom.Document // nil until the program reaches for it
	state    string
	loadedAt clock.Instant
	inScript bool            // the one classic script of a bare program is running
	modules  []script.Source // they wait until parsing ends
	held     []*sim.Job      // window messages that wait for load
	clicks   []click

	watched bool          // the program can tell how far loading has come
	skipped []loadingStep // those taken at once because it could not
}

func (p *page) needsFrame() bool { return p.document != nil && p.document.NeedsFrame() }

// namedElement makes each element that has an id a global, for as long as it is in the page.
func (p *page) namedElement(id string) goja.Value {
	if p.document == nil {
		return nil
	}
	return p.document.Named(id)
}

func (b *browser) justLoaded() bool {
	return b.page.state != complete || b.since(b.page.loadedAt) < framePeriod.Usual
}

// document is made on first use for a bare program, which stands at the end of an empty body.
func (b *browser) document() *dom.Document {
	if b.page.document == nil {
		b.page.document = dom.New(b.API, b, b.window.Target)
		b.page.document.OpenAround(b.Source)
		if !b.page.inScript {
			b.page.document.EndScript()
		}
	}
	return b.page.document
}

// loadPage goes through the steps of loading until one of them lets tasks run. The rest then follow in a task.
func (b *browser) loadPage() {
	b.page.state = loading
	b.page.clicks = clicksIn(b.Source)
	b.Enter(trace.PhaseScript)
	switch whole := (script.Source{Text: b.Source}); b.Format {
	case trace.Page:
		b.page.document = dom.New(b.API, b, b.window.Target)
		b.page.document.Open(b.Source)
		b.parse()
	case trace.ESModule:
		b.page.modules = append(b.page.modules, whole)
		b.finishParsing()
	default:
		b.page.inScript = true
		b.runScript(whole, b.finishParsing)
	}
}

// parse runs each classic script as the parser reaches its end, after a checkpoint
// (HTML 13.2.6.4.8 The "text" insertion mode #parsing-main-incdata). Modules wait until parsing ends
// (HTML 4.12.1.1 Processing model #script-processing-model).
func (b *browser) parse() {
	for {
		found := b.page.document.ParseToScript()
		b.checkpoint() // observers hear of the new markup before the next script runs
		switch {
		case found == nil:
			b.finishParsing()
			return
		case !found.Module:
			b.runScript(found.Source, b.parse)
			return
		}
		b.page.modules = append(b.page.modules, found.Source)
	}
}

func (b *browser) runScript(source script.Source, then func()) {
	began := b.Clock.Now()
	b.Invoke(b.NewJob(trace.Job{Kind: trace.Script, Line: b.scriptLine(source)}, func() { b.RunScript(source) }))
	b.page.inScript = false
	if b.page.document != nil {
		b.page.document.EndScript()
	}
	slow := b.since(began) >= slowScript
	b.proceed(loadingStep{name: "parsing", run: then, waits: func() bool { return b.parserYields(slow) }})
}

// scriptLine is where a script of a page begins, and 0 for a bare program.
func (b *browser) scriptLine(source script.Source) int {
	if len(source.Text) == len(b.Source) {
		return 0
	}
	return source.Line + 1
}

func (b *browser) listens(eventType string) bool {
	return b.window.Listens(eventType) || b.page.document != nil && b.page.document.Listens(eventType)
}

// finishParsing runs the modules, and goes on to DOMContentLoaded and load (HTML 13.2.7 The end #the-end). The standard
// queues a task for each of the two events. Firefox does for the first; otherwise both are mostly fired at once.
func (b *browser) finishParsing() {
	b.setReadyState(interactive)
	began, modules := b.Clock.Now(), b.page.modules
	b.page.modules = nil
	for _, module := range modules {
		b.runModule(module)
	}
	slow := b.since(began) >= slowScript
	b.Clock.Pass(loadingTime)
	b.proceed(loadingStep{name: "DOMContentLoaded", run: b.contentLoaded, waits: func() bool {
		return len(modules) > 0 && b.parserYields(slow) || b.BrowserTraits().QueuesContentLoaded
	}})
}

// runModule reports an exception from a microtask. A module that pauses at an await holds nothing up
// (HTML 8.1.4.4 Calling scripts #run-a-module-script).
func (b *browser) runModule(source script.Source) {
	b.Invoke(b.NewJob(trace.Job{Kind: trace.Module, Line: b.scriptLine(source)}, func() {
		evaluated := b.RunModule(source)
		// The end of a module that awaits takes one more microtask to reach the browser.
		if evaluated.State == promise.Pending || evaluated.State == promise.Rejected && b.HasTopLevelAwait(source) {
			relay := b.Promises.NewPromise()
			evaluated.Then(nil, relay.Reject)
			evaluated = relay
		}
		evaluated.Then(nil, b.report)
	}))
}

func (b *browser) contentLoaded() {
	b.firePageEvent("DOMContentLoaded", func() {
		e := b.NewEvent("Event", "DOMContentLoaded")
		e.Bubbles = true
		b.document().Dispatch(e)
	})
	b.proceed(loadingStep{name: "load", run: b.loaded, waits: func() bool {
		return b.BrowserTraits().QueuesContentLoaded && b.Rarely(trace.PageLoading)
	}})
}

func (b *browser) loaded() {
	b.setReadyState(complete)
	for _, eventType := range []string{"load", "pageshow"} {
		b.firePageEvent(eventType, func() { b.window.DispatchAs(b.document().Target, b.NewEvent("Event", eventType)) })
	}
	b.page.loadedAt = b.Clock.Pass(loadingTime)
	for _, message := range b.page.held {
		b.queueDispatch(message)
	}
	b.page.held = nil
}

func (b *browser) setReadyState(state string) {
	b.page.state = state
	b.firePageEvent("readystatechange", func() { b.document().Fire("readystatechange") })
}

// firePageEvent does nothing where nobody listens, so that a program without a document needs none.
func (b *browser) firePageEvent(eventType string, dispatch func()) {
	if !b.listens(eventType) {
		return
	}
	if running := b.Running(); running != nil && running.Detail == eventType {
		dispatch()
		return
	}
	job := b.NewJob(trace.Job{Kind: trace.PageEvent, Detail: eventType}, dispatch)
	b.runTask(task{Job: job, dispatches: true})
}
