package node

import "loopquiz/engine/internal/clock"

// How long things take in Node, in whole milliseconds of its clock. docs/models.md states these bounds.
var (
	loopStart  = clock.Span{Max: 2} // from the end of the main script to the first look at the timers
	mayTick    = clock.Span{Max: 1} // a step well under a millisecond, in which the clock may tick
	mustTick   = clock.Span{Min: 1, Usual: 1, Max: 1}
	fileWork   = clock.Span{Usual: 1, Max: 8} // an operation in the thread pool
	roundUp    = clock.Span{Usual: 1, Max: 2} // Node 8 and 10 spin on a fractional delay until the clock ticks
	loadCode   = clock.Span{Usual: 1, Max: 8} // the first use of a built-in module that is not preloaded
	loadCrypto = clock.Span{Usual: 3, Max: 20}
)

// hashRounds is the time of pbkdf2, whose rounds take 0.1 to 3 microseconds each.
func hashRounds(rounds int) clock.Span {
	return clock.Span{Min: rounds / 10_000, Usual: rounds / 2_500, Max: 3*rounds/1000 + fileWork.Max}
}

const (
	usualFirstLog = 3
	writesPerTick = 16
	coldTurns     = 4  // after a sleep, the clock may tick in each of this many busy turns
	turnsPerTick  = 8  // and then in one of this many
	mostTurns     = 64 // and it must in one of this many, or a chain of immediates would stop time
)

// pace makes time pass as the loop works.
type pace struct {
	*host
	latestTurn clock.Instant // the loop could have looked at its timers as late as this
	started    bool
	worked     bool // a callback ran since the loop last read the clock
	busyTurns  int
	writes     int
	warned     bool
}

// passTurn lets the time of one turn pass, before the loop looks at its timers.
func (p *pace) passTurn() {
	worked := p.worked
	p.worked = false
	p.latestTurn = p.Clock.Now()
	if !p.started {
		p.started = true
		p.latestTurn = p.latestTurn.Add(loopStart.Max)
		p.Clock.Pass(loopStart)
		return
	}
	if !worked {
		return
	}
	p.busyTurns++
	switch {
	case p.busyTurns%mostTurns == 0:
		p.Clock.Pass(mustTick)
	case p.busyTurns <= coldTurns || p.busyTurns%turnsPerTick == 0:
		p.Clock.Pass(mayTick)
	case p.timers.refed > 0:
		p.Clock.Read()
	}
}

// sleepUntil blocks the loop.
func (p *pace) sleepUntil(due clock.Instant) {
	if !p.Clock.Usually(due, p.Clock.Now()) {
		p.busyTurns = 0
		p.Idled()
	}
	p.Clock.WaitUntil(due, mayTick)
	p.worked = false
}

// chargeWarning lets the time pass that Node's first warning takes.
func (p *pace) chargeWarning() {
	if !p.warned {
		p.warned = true
		p.Clock.Pass(loadCode)
	}
}

func (p *pace) chargeOutput() {
	p.writes++
	switch {
	case p.writes == 1:
		p.Clock.Pass(clock.Span{Usual: usualFirstLog, Max: p.FirstLogMillis})
	case p.writes%writesPerTick == 0:
		p.Clock.Pass(mayTick)
	}
}
