// Package browser is the event loop and the APIs of the browser host.
//
// Comments cite the standards as they stood in mid-2026. Numbers move; the anchors stay.
package browser

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/clock"
	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/web"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// browser is one page in one run.
type browser struct {
	*web.API
	window *window
	page   page

	turn        turnClock
	tasks       tasks
	timers      timers
	frames      frames
	idle        idle
	arrivals    clock.Agenda[*arrival]
	errors      errorReports
	scheduled   map[trace.JobID]*scheduling // by task, for scheduler.yield to inherit
	taskSignals map[*web.Signal]*taskSignal

	afterTask func() // what the running task leaves until its microtasks have run
	depth     int    // how many scripts and callbacks are on the stack
}

// Run runs the program until nothing is left to do.
func Run(r *sim.Run, scripts *script.Cache) {
	b := &browser{}
	b.API = web.New(script.New(r, scripts), b)
	b.HostClass = b.class
	b.openWindow()
	b.Uncaught, b.Waiting = b.report, b.waiting
	b.Turn, b.RunDueTimers = b.nestedTurn, b.nestedTimers
	b.Promises.Unhandled, b.Promises.Handled = b.rejected, b.handledLate
	b.loadPage()
	b.loop()
}

// Invoke calls into the program. The microtasks run as soon as no other script is on the stack
// (HTML 8.1.4.4 Calling scripts #clean-up-after-running-script).
func (b *browser) Invoke(job *sim.Job) {
	b.call(job)
	if b.stackIsEmpty() {
		b.checkpoint()
	}
}

// call runs a job, and reports what it throws before any of its microtasks run
// (HTML 8.1.4.4 Calling scripts #run-a-classic-script). Browsers do the same for a callback.
func (b *browser) call(job *sim.Job) {
	b.depth++
	if thrown := b.RunJob(job); thrown != nil {
		b.report(thrown)
	}
	b.depth--
}

func (b *browser) stackIsEmpty() bool { return b.depth == 0 && !b.Draining() }

// checkpoint runs the microtasks, and then looks for unhandled rejections
// (HTML 8.1.7.3 Processing model #perform-a-microtask-checkpoint).
func (b *browser) checkpoint() {
	b.DrainMicrotasks(nil)
	b.announceRejections()
}

// RunListener is Invoke, but for the two policies about microtasks between listeners.
func (b *browser) RunListener(job *sim.Job) {
	b.call(job)
	drains := b.stackIsEmpty()
	if dispatcher := b.Running(); b.HasMicrotasks() && !b.Draining() && !b.errors.reporting {
		switch {
		case !drains:
			drains = b.Follows(model.DrainsInScriptedDispatch)
		case dispatcher != nil && dispatcher.Kind == trace.Input:
			drains = !b.Follows(model.BatchesInputListeners)
		}
	}
	if drains {
		b.checkpoint()
	}
}

// callback makes the job for a function that the program gave to one of the APIs.
func (b *browser) callback(about trace.Job, function goja.Value, argument func() goja.Value) *sim.Job {
	b.needFunction(about.API, "Window", function)
	about.Body = b.BodyOf(function)
	return b.NewJob(about, func() { b.Call(function, nil, argument()) })
}

func (b *browser) needFunction(method, class string, value goja.Value) {
	if !sim.Callable(value) {
		panic(b.VM.NewTypeError("Failed to execute '%s' on '%s': parameter 1 is not of type 'Function'.", method, class))
	}
}
