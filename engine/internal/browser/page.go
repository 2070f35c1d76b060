package browser

import (
	"strings"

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
}

func (p *page) needsFrame() bool { return p.document != nil && p.document.NeedsFrame() }

// ReadyState is how far the page has loaded.
func (b *browser) ReadyState() string { return b.page.state }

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
	b.page.state, b.page.clicks = loading, clicksIn(b.Source)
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
	b.proceed(b.parserYields(began), "parsing", then)
}

// scriptLine is where a script of a page begins, and 0 for a bare program.
func (b *browser) scriptLine(source script.Source) int {
	if len(source.Text) == len(b.Source) {
		return 0
	}
	return source.Line + 1
}

// parserYields decides whether tasks run after a script, before the next step of loading.
func (b *browser) parserYields(scriptBegan clock.Instant) bool {
	moreCode := len(b.page.modules) > 0 || b.page.document != nil && b.page.document.ScriptsLeft()
	if !b.hasWork() || !moreCode && !b.watchesLoading() {
		return false
	}
	usually := b.since(scriptBegan) >= slowScript && b.Traits().ParserYields
	return usually != b.Rarely(trace.PageLoading)
}

func (b *browser) hasWork() bool { return b.tasks.waiting > 0 || b.hasDeadline() }

// watchesLoading reports whether the program may tell where the last steps of loading fall among its tasks. It only
// saves runs, so it errs towards yes: a listener can still be added, or readyState read, by code that has not run yet.
func (b *browser) watchesLoading() bool {
	for _, name := range []string{"load", "DOMContentLoaded", "readyState", "readystatechange", "pageshow"} {
		if b.listens(name) || strings.Contains(b.Source, name) {
			return true
		}
	}
	return len(b.page.held) > 0
}

func (b *browser) listens(eventType string) bool {
	return b.window.Listens(eventType) || b.page.document != nil && b.page.document.Listens(eventType)
}

// proceed takes the next step of loading, at once or behind the tasks that are waiting.
func (b *browser) proceed(yield bool, name string, step func()) {
	if yield {
		b.queueDispatch(b.NewJob(trace.Job{Kind: trace.PageEvent, Detail: name}, step))
	} else {
		step()
	}
}

// finishParsing begins HTML's "The end": modules, then DOMContentLoaded, then load.
func (b *browser) finishParsing() {
	b.setReadyState(interactive)
	began, modules := b.Clock.Now(), b.page.modules
	b.page.modules = nil
	for _, module := range modules {
		b.runModule(module)
	}
	yield := len(modules) > 0 && b.parserYields(began)
	b.Clock.Pass(loadingStep)
	b.proceed(yield || b.hasWork() && b.watchesLoading() && b.Traits().QueuesContentLoaded, "DOMContentLoaded", b.contentLoaded)
}

// runModule reports an exception from a microtask. A module that pauses at an await holds nothing up.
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
	b.proceed(b.hasWork() && b.watchesLoading() && b.Traits().QueuesContentLoaded && b.Rarely(trace.PageLoading), "load", b.loaded)
}

func (b *browser) loaded() {
	b.setReadyState(complete)
	for _, eventType := range []string{"load", "pageshow"} {
		b.firePageEvent(eventType, func() { b.window.DispatchAs(b.document().Target, b.NewEvent("Event", eventType)) })
	}
	b.page.loadedAt = b.Clock.Pass(loadingStep)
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
