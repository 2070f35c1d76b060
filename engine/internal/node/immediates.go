package node

import (
	"slices"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

type immediates struct {
	queued          sim.Queue[*immediate]
	refedImmediates int
	checked         bool // the loop has been through a check phase
	immediateClass  *goja.Object
	immediateOf     map[*goja.Object]*immediate
}

type immediate struct {
	job   *sim.Job
	refed bool
}

// checkPhase runs the immediates that were queued before it began. New ones wait a turn.
func (h *host) checkPhase() {
	if list := h.lists[1]; list != nil && list.tail != nil && h.queued.Len() > 0 && h.Follows(model.TimersBeforeCheck) {
		h.Clock.Advance(1)
		h.timersPhase()
	}
	h.Enter(trace.PhaseCheck)
	first := !h.checked
	h.checked = true
	if h.queued.Len() == 0 {
		return
	}
	if first && h.DrainsAfterThrow && !h.drain() || h.DrainsBeforeCheck {
		h.drain()
	}
	// After a throw in the last of a batch, Node 11 and later go straight on to the next batch.
	returned := h.runImmediates()
	for !returned && h.DrainsEachCallback {
		returned = h.runImmediates()
	}
	if returned {
		h.drain()
	}
}

// runImmediates runs one batch, and reports whether its last callback returned.
func (h *host) runImmediates() bool {
	batch := slices.DeleteFunc(h.queued.Take(), func(i *immediate) bool { return i.job.Cancelled })
	returned := true
	for at, next := range batch {
		if at > 0 && returned && h.DrainsEachCallback {
			h.drain()
		}
		h.setImmediateRefed(next, false)
		if !h.ThrowDefersBatch {
			returned = h.runTask(next.job)
		} else if !h.runImmediateOrDefer(next, batch[at+1:]) {
			return false
		}
	}
	return returned
}

// runImmediateOrDefer is Node 8: a throw puts the rest of the batch back, and queues a tick to run it.
func (h *host) runImmediateOrDefer(next *immediate, rest []*immediate) bool {
	h.abandoned = false
	thrown := h.startTask(next.job)
	if thrown == nil && !h.abandoned {
		return true
	}
	if len(rest) > 0 {
		for _, waiting := range slices.Concat(rest, h.queued.Take()) {
			h.queued.Push(waiting)
		}
		h.NextTick(func() { h.runImmediates() })
	}
	if thrown != nil {
		h.uncaught(thrown)
	}
	return false
}

// Task queues an immediate on behalf of the runtime.
func (h *host) Task(call func()) { h.QueueTask(h.NewJob(trace.Job{Kind: trace.Immediate}, call)) }

func (h *host) queueImmediate(i *immediate) {
	h.Queued(i.job, trace.Immediates)
	h.queued.Push(i)
	h.setImmediateRefed(i, true)
}

func (h *host) setImmediateRefed(i *immediate, refed bool) {
	switch {
	case refed && !i.refed && i.job.Call != nil && !i.job.Cancelled:
		i.refed = true
		h.refedImmediates++
	case !refed && i.refed:
		i.refed = false
		h.refedImmediates--
	}
}

func (h *host) setImmediate(call goja.FunctionCall) goja.Value {
	callback, args := h.callbackArgument(call.Argument(0)), sim.Rest(call, 1)
	if h.immediateClass == nil {
		h.immediateClass, h.immediateOf = h.Class(h.immediateMember), map[*goja.Object]*immediate{}
	}
	object := h.VM.CreateObject(h.immediateClass)
	i := &immediate{job: h.NewJob(trace.Job{Kind: trace.Immediate, API: "setImmediate"}, func() { h.Call(callback, object, args...) })}
	h.immediateOf[object] = i
	if !h.Divert(i.job, true) {
		h.queueImmediate(i)
	}
	return object
}

func (h *host) clearImmediate(call goja.FunctionCall) goja.Value {
	object, _ := call.Argument(0).(*goja.Object)
	if i := h.immediateOf[object]; i != nil {
		h.Cancel(i.job)
		h.setImmediateRefed(i, false)
	} else if h.timerOf[object] != nil {
		h.Refuse("clearImmediate(timeout)")
	}
	return goja.Undefined()
}

func (h *host) immediateMember(name string) goja.Value {
	switch {
	case (name == "ref" || name == "unref") && h.Model.Since(10):
		return h.Function(name, 0, func(call goja.FunctionCall) goja.Value {
			h.setImmediateRefed(receiver(h, h.immediateOf, call), name == "ref")
			return call.This
		})
	case name == "hasRef" && h.Model.Since(11):
		return h.Function(name, 0, func(call goja.FunctionCall) goja.Value {
			return h.VM.ToValue(receiver(h, h.immediateOf, call).refed)
		})
	}
	return h.unmodelled("Immediate.", handleMembers, name)
}
