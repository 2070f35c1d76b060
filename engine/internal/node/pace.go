package node

import "loopquiz/engine/internal/clock"

// How long things take in Node, in whole milliseconds of its clock. docs/models.md states these bounds.
var (
	loopStart = clock.Span{Max: 2} // from the end of the main script to the first look at the timers
	mayTick   = clock.Span{Max: 1} // a step well under a millisecond, in which the clock may tick
	mustTick  = clock.Span{Min: 1, Usual: 1, Max: 1}
	fileWork  = clock.Span{Usual: 1, Max: 8} // an operation in the thread pool
	roundUp   = clock.Span{Usual: 1, Max: 2} // Node 8 and 10 spin on a fractional delay until the clock ticks
	loadCode  = clock.Span{Usual: 1, Max: 8} // the first use of a built-in module that is not preloaded
)

const (
	usualFirstLog = 3
	writesPerTick = 16
	coldTurns     = 4  // after a sleep, the clock may tick in each of this many busy turns
	turnsPerTick  = 8  // and then in one of this many
	mostTurns     = 64 // and it must in one of this many, or a chain of immediates would stop time
)

// pace makes time pass as the loop works.
type pace struct {
	started   bool
	worked    bool // a callback ran since the loop last read the clock
	busyTurns int
	writes    int
	warned    bool
}

// passTurn lets the time of one turn pass, before the loop looks at its timers.
func (h *host) passTurn() {
	worked := h.worked
	h.worked = false
	if !h.started {
		h.started = true
		h.Clock.Pass(loopStart)
		return
	}
	if !worked {
		return
	}
	switch h.busyTurns++; {
	case h.busyTurns%mostTurns == 0:
		h.Clock.Pass(mustTick)
	case h.busyTurns <= coldTurns || h.busyTurns%turnsPerTick == 0:
		h.Clock.Pass(mayTick)
	case h.refedTimers > 0:
		h.Clock.Read()
	}
}

// sleepUntil blocks the loop.
func (h *host) sleepUntil(due clock.Instant) {
	if !h.Clock.Usually(due, h.Clock.Now()) {
		h.busyTurns = 0
		h.Idled()
	}
	h.Clock.WaitUntil(due, mayTick)
	h.worked = false
}

// chargeWarning lets the time pass that Node's first warning takes.
func (h *host) chargeWarning() {
	if !h.warned {
		h.warned = true
		h.Clock.Pass(loadCode)
	}
}

func (h *host) chargeOutput() {
	switch h.writes++; {
	case h.writes == 1:
		h.Clock.Pass(clock.Span{Usual: usualFirstLog, Max: h.FirstLogMillis})
	case h.writes%writesPerTick == 0:
		h.Clock.Pass(mayTick)
	}
}
