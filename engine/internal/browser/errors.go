package browser

import (
	"slices"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/console"
	"loopquiz/engine/internal/promise"
	"loopquiz/engine/trace"
)

type errorReports struct {
	reporting bool
	rejected  []rejection // since the last checkpoint
	announced map[*promise.Promise]bool
}

type rejection struct {
	*promise.Promise
	line int
}

// report fires error at the window, at once, for an exception that nothing caught
// (HTML 8.1.4.6 Runtime script errors #report-an-exception). No microtask runs meanwhile.
func (b *browser) report(thrown goja.Value) {
	if b.fireError("Uncaught "+console.Describe(b.Realm, thrown), thrown) {
		console.Uncaught(b.Realm, "Uncaught ", thrown, trace.Thrown{})
	}
}

// ReportMessage fires error at the window for something that is no exception.
func (b *browser) ReportMessage(message string) {
	if b.fireError(message, goja.Null()) {
		b.Report(message)
	}
}

// fireError reports whether the error goes on to the console. One that is thrown meanwhile fires no event.
func (b *browser) fireError(message string, thrown goja.Value) bool {
	if b.errors.reporting || !b.window.Listens("error") {
		return true
	}
	e := b.NewEvent("ErrorEvent", "error").With("message", message).With("error", thrown)
	for _, field := range []string{"filename", "lineno", "colno"} {
		e.With(field, b.unknown("ErrorEvent."+field))
	}
	e.Cancelable = true
	b.errors.reporting = true
	b.depth++
	unhandled := b.window.Dispatch(e)
	b.depth--
	b.errors.reporting = false
	return unhandled
}

// unknown stands for a value that every onerror handler is given and few use. Using it is refused.
func (b *browser) unknown(name string) *goja.Object {
	return b.Namespace(func(string) goja.Value {
		b.Refuse(name)
		return nil
	})
}

func (b *browser) rejected(p *promise.Promise) {
	r := rejection{Promise: p}
	if b.Traced {
		r.line = b.Line()
	}
	b.errors.rejected = append(b.errors.rejected, r)
}

// announceRejections queues one task for all the rejections that a checkpoint leaves unhandled
// (HTML 8.1.4.7 Unhandled promise rejections #notify-about-rejected-promises).
func (b *browser) announceRejections() {
	unhandled := slices.DeleteFunc(b.errors.rejected, func(r rejection) bool { return r.Handled })
	b.errors.rejected = nil
	if len(unhandled) == 0 {
		return
	}
	b.queueDispatch(b.NewJob(trace.Job{Kind: trace.Rejection, Detail: "unhandledrejection", Line: unhandled[0].line}, func() {
		for _, r := range unhandled {
			if !r.Handled {
				b.announce(r.Promise)
			}
		}
	}))
}

func (b *browser) announce(p *promise.Promise) {
	if b.fireRejection("unhandledrejection", p) {
		console.Uncaught(b.Realm, "Uncaught (in promise) ", p.Result, trace.Thrown{Rejection: true, Promise: p.ID})
	}
	if b.errors.announced == nil {
		b.errors.announced = map[*promise.Promise]bool{}
	}
	b.errors.announced[p] = !p.Handled
}

// handledLate queues rejectionhandled for a rejection that has been announced
// (HTML 8.1.6.4 HostPromiseRejectionTracker #the-hostpromiserejectiontracker-implementation).
func (b *browser) handledLate(p *promise.Promise) {
	if b.errors.announced[p] {
		delete(b.errors.announced, p)
		about := trace.Job{Kind: trace.Rejection, Detail: "rejectionhandled", Line: b.Line()}
		b.queueDispatch(b.NewJob(about, func() { b.fireRejection(about.Detail, p) }))
	}
}

func (b *browser) fireRejection(eventType string, p *promise.Promise) bool {
	e := b.NewEvent("PromiseRejectionEvent", eventType).With("promise", p.Object()).With("reason", p.Result)
	e.Cancelable = eventType == "unhandledrejection"
	return b.window.Dispatch(e)
}
