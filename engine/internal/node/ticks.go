package node

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// ticks is the queue of process.nextTick, and the drain that runs it together with the microtasks.
type ticks struct {
	*host
	queue     sim.Queue[*sim.Job]
	abandoned bool // a tick threw
}

// drain is processTicksAndRejections (lib/internal/process/task_queues.js): ticks, then microtasks, then the reports of
// rejections, until none of these is left. It reports false if a tick threw, which abandons the drain.
func (t *ticks) drain() bool {
	for {
		if t.queue.Len() > 0 && t.HasMicrotasks() && t.Follows(model.MicrotasksBeforeTicks) {
			t.runMicrotasks()
		}
		t.abandoned = !t.run()
		if t.abandoned {
			return false
		}
		t.runMicrotasks()
		// Node 8 reports rejections even while ticks wait (_tickCallback, in lib/internal/process/next_tick.js).
		if t.queue.Len() > 0 && !t.RejectionQueuesTick {
			continue
		}
		if !t.rejections.report() && t.queue.Len() == 0 {
			return true
		}
	}
}

// waiting reports whether a tick or a microtask waits for a drain.
func (t *ticks) waiting() bool { return t.queue.Len() > 0 || t.HasMicrotasks() }

func (t *ticks) run() bool {
	for t.queue.Len() > 0 {
		if !t.returned(t.RunJob(t.queue.Pop())) {
			return false
		}
	}
	return true
}

// runMicrotasks runs them in the order they were queued (ECMAScript, HostEnqueuePromiseJob).
func (t *ticks) runMicrotasks() {
	t.DrainMicrotasks(func() {
		if t.queue.Len() > 0 && t.HasMicrotasks() && t.Follows(model.TicksBetweenMicrotasks) {
			t.run()
		}
	})
}

// later queues a tick on behalf of the runtime.
func (t *ticks) later(call func()) { t.add(t.NewJob(trace.Job{Kind: trace.Tick}, call)) }

// add drops a tick once the process is exiting, as nextTick does.
func (t *ticks) add(job *sim.Job) {
	if !t.process.exiting {
		t.Queued(job, trace.Ticks)
		t.queue.Push(job)
	}
}

func (t *ticks) nextTick(call goja.FunctionCall) goja.Value {
	function := t.lib.NeedCallback("callback", call.Argument(0))
	job := t.callback(trace.Job{Kind: trace.Tick, API: "process.nextTick"}, function, nil, sim.Rest(call, 1)...)
	if !t.Divert(job, true) {
		t.add(job)
	}
	return goja.Undefined()
}

func (t *ticks) queueMicrotask(call goja.FunctionCall) goja.Value {
	function := t.lib.NeedCallback("callback", call.Argument(0))
	if t.WarnsOfQueueMicrotask && !t.pace.warned {
		t.later(t.pace.chargeWarning)
		t.process.warn()
	}
	if job := t.callback(trace.Job{Kind: trace.Microtask, API: "queueMicrotask"}, function, nil); !t.Divert(job, true) {
		t.QueueMicrotask(job)
	}
	return goja.Undefined()
}
