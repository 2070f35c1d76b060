package node

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// spin is uv_run (src/unix/core.c): the loop turns until nothing keeps it alive, or stop says so. Since libuv 1.45 the
// timers run once before the first turn (step 2) and at the end of each (step 12). Until then they began each turn.
func (h *host) spin(stop func() bool) {
	if h.TimersEndTurn && h.alive() {
		h.timers.phase()
	}
	for h.alive() && !stop() {
		h.turn()
	}
}

// turn is one iteration of that loop, steps 4 to 12.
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

// alive is uv__loop_alive (step 3): there is a ref'd handle, a request, a pending callback or a closing handle.
func (h *host) alive() bool {
	return h.timers.refed > 0 || h.immediates.refed > 0 || h.io.busy() || h.io.openHandles > 0
}

// runToExit spins the loop again for as long as beforeExit listeners give it work (SpinEventLoopInternal, in
// src/api/embed_helpers.cc).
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

// enterCallback is one call from the loop into JavaScript: the job, then a drain (InternalCallbackScope::Close, in
// src/api/callback.cc).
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
