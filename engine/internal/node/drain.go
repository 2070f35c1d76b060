package node

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

type drainState struct {
	ticks     sim.Queue[*sim.Job]
	abandoned bool // a tick threw
	rejections
}

// drain runs ticks, then microtasks, then reports rejections, until none of these is left.
// It reports false if a tick threw, which abandons the drain.
func (h *host) drain() bool {
	for {
		if h.ticks.Len() > 0 && h.HasMicrotasks() && h.Follows(model.MicrotasksBeforeTicks) {
			h.runMicrotasks()
		}
		if h.abandoned = !h.runTicks(); h.abandoned {
			return false
		}
		h.runMicrotasks()
		// Node 8 reports rejections even while ticks wait.
		if h.ticks.Len() > 0 && !h.RejectionQueuesTick {
			continue
		}
		if !h.reportRejections() && h.ticks.Len() == 0 {
			return true
		}
	}
}

func (h *host) runTicks() bool {
	for h.ticks.Len() > 0 {
		if !h.runJob(h.ticks.Pop()) {
			return false
		}
	}
	return true
}

func (h *host) runMicrotasks() {
	h.DrainMicrotasks(func() {
		if h.ticks.Len() > 0 && h.HasMicrotasks() && h.Follows(model.TicksBetweenMicrotasks) {
			h.runTicks()
		}
	})
}

// NextTick queues a tick on behalf of the runtime.
func (h *host) NextTick(call func()) { h.queueTick(h.NewJob(trace.Job{Kind: trace.Tick}, call)) }

func (h *host) queueTick(job *sim.Job) {
	if !h.exiting {
		h.Queued(job, trace.Ticks)
		h.ticks.Push(job)
	}
}

// nextTick is process.nextTick.
func (h *host) nextTick(call goja.FunctionCall) goja.Value {
	callback, args := h.callbackArgument(call.Argument(0)), sim.Rest(call, 1)
	job := h.NewJob(trace.Job{Kind: trace.Tick, API: "process.nextTick"}, func() { h.Call(callback, nil, args...) })
	if !h.Divert(job, true) {
		h.queueTick(job)
	}
	return goja.Undefined()
}

func (h *host) queueMicrotask(call goja.FunctionCall) goja.Value {
	callback := h.callbackArgument(call.Argument(0))
	if h.Model.Release == 11 && !h.warned {
		h.NextTick(h.chargeWarning) // Node 11 warns that it is experimental
	}
	job := h.NewJob(trace.Job{Kind: trace.Microtask, API: "queueMicrotask"}, func() { h.Call(callback, nil) })
	if !h.Divert(job, true) {
		h.QueueMicrotask(job)
	}
	return goja.Undefined()
}

func (h *host) callbackArgument(value goja.Value) goja.Value {
	if !sim.Callable(value) {
		panic(h.lib.InvalidCallback("callback", value))
	}
	return value
}
