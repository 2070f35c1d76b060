package node

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// spin is libuv's loop: it turns until nothing keeps it alive.
func (h *host) spin(stop func() bool) {
	if h.TimersEndTurn && h.alive() {
		h.timersPhase()
	}
	for h.alive() && !stop() {
		h.turn()
	}
}

func (h *host) turn() {
	if !h.TimersEndTurn {
		h.timersPhase()
	}
	h.pendingPhase()
	h.Enter(trace.PhaseIdlePrepare) // libuv's own: no callback of a program runs here
	h.pollPhase()
	h.checkPhase()
	h.closePhase()
	if h.TimersEndTurn {
		h.timersPhase()
	}
}

// nestedTurn is for a policy that runs the loop from inside a callback.
func (h *host) nestedTurn() bool {
	h.drain()
	alive := h.alive()
	if alive {
		h.turn()
	}
	return alive
}

// runToExit spins the loop again for as long as beforeExit listeners give it work.
func (h *host) runToExit() {
	for {
		h.spin(func() bool { return false })
		if h.ReleasePostponed() {
			h.drain()
			continue
		}
		h.Enter(trace.PhaseExit)
		h.emitBeforeExit()
		if !h.alive() {
			h.exitNaturally()
		}
	}
}

func (h *host) alive() bool {
	return h.refedTimers > 0 || h.refedImmediates > 0 || h.hasIO() || h.openHandles > 0
}

func (h *host) pendingPhase() {
	h.Enter(trace.PhasePending)
	for _, job := range h.pending.Take() {
		h.enterCallback(job)
	}
}

// closePhase goes backwards, because libuv keeps closing handles on a stack.
func (h *host) closePhase() {
	h.Enter(trace.PhaseClose)
	closing := h.closing.Take()
	for i := len(closing) - 1; i >= 0; i-- {
		h.enterCallback(closing[i])
	}
}

// enterCallback is one call from the loop into JavaScript: the job, then a drain.
func (h *host) enterCallback(job *sim.Job) {
	if h.runTask(job) || h.DrainsAfterThrow {
		h.drain()
	}
}

// runTask runs a job of the loop, and reports whether it returned.
func (h *host) runTask(job *sim.Job) bool { return h.returned(h.startTask(job)) }

// startTask is runTask for a caller that has something to do before an exception is raised.
func (h *host) startTask(job *sim.Job) (thrown goja.Value) {
	h.ReleasePostponed()
	h.worked = true
	return h.RunJob(job)
}

func (h *host) runJob(job *sim.Job) bool { return h.returned(h.RunJob(job)) }

func (h *host) returned(thrown goja.Value) bool {
	if thrown != nil {
		h.uncaught(thrown)
	}
	return thrown == nil
}
