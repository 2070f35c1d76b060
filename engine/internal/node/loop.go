package node

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// spin is libuv's uv_run: the loop turns until nothing keeps it alive, or stop says so.
func (h *host) spin(stop func() bool) {
	if h.TimersEndTurn && h.alive() {
		h.timers.phase()
	}
	for h.alive() && !stop() {
		h.turn()
	}
}

// turn is one iteration of "The I/O loop".
func (h *host) turn() {
	if !h.TimersEndTurn {
		h.timers.phase()
	}
	h.io.pendingPhase()
	h.Enter(trace.PhaseIdlePrepare) // libuv's own: no callback of a program runs here
	h.io.pollPhase()
	h.immediates.checkPhase()
	h.io.closePhase()
	if h.TimersEndTurn {
		h.timers.phase()
	}
}

// alive is true while there are "active and ref'd handles, active requests or closing handles".
func (h *host) alive() bool {
	return h.timers.refed > 0 || h.immediates.refed > 0 || h.io.busy() || h.io.openHandles > 0
}

// runToExit spins the loop again for as long as beforeExit listeners give it work.
func (h *host) runToExit() {
	for {
		h.spin(func() bool { return false })
		if h.ReleasePostponed() {
			h.ticks.drain()
			continue
		}
		h.Enter(trace.PhaseExit)
		h.process.emitBeforeExit()
		if !h.alive() {
			h.process.exitNaturally()
			return
		}
	}
}

// nestedTurn is for a policy that runs the loop from inside a callback.
func (h *host) nestedTurn() bool {
	h.ticks.drain()
	alive := h.alive()
	if alive {
		h.turn()
	}
	return alive
}

// enterCallback is one call from the loop into JavaScript: the job, then a drain.
func (h *host) enterCallback(job *sim.Job) {
	if h.returned(h.startTask(job)) || h.DrainsAfterThrow {
		h.ticks.drain()
	}
}

// startTask runs a job of the loop, and leaves what it throws to the caller.
func (h *host) startTask(job *sim.Job) (thrown goja.Value) {
	h.ReleasePostponed()
	h.pace.worked = true
	return h.RunJob(job)
}

// returned raises what a job threw, and reports whether that was nothing.
func (h *host) returned(thrown goja.Value) bool {
	if thrown != nil {
		h.process.uncaught(thrown)
	}
	return thrown == nil
}
