package browser

import (
	"loopquiz/engine/internal/clock"
	"loopquiz/engine/trace"
)

// loop takes turns until the page is quiet and the user has no click left to make
// (HTML 8.1.7.3 Processing model #event-loop-processing-model).
func (b *browser) loop() {
	for {
		next := b.nextTurn()
		released := b.ReleasePostponed()
		switch {
		case next != nil:
			b.take(next)
		case released:
			b.checkpoint()
		case len(b.page.clicks) > 0:
			b.paint()
			b.click()
		default:
			b.paint()
			return
		}
	}
}

// nextTurn picks what the thread does next: a task, unless a response or a frame gets in first, and an idle
// callback only if nothing else is due. The processing model leaves the choice of a task queue to the browser.
func (b *browser) nextTurn() *turn {
	b.betweenTurns()
	next := b.taskTurn()
	if first, ok := b.arrivals.First(); ok {
		next = b.earlier(&first.Item.turn, next)
	}
	next = b.earlier(b.frameTurn(), next)
	if idle := b.idleTurn(); idle != nil && (next == nil || !b.dueBy(next, idle.due, trace.IdleTiming)) {
		return idle
	}
	return next
}

// turn is something that the thread can do once it is due.
type turn struct {
	due   clock.Instant
	run   func()
	cause trace.Cause
	// yields decides whether it lets a rival go first when both are overdue.
	yields func(trace.Cause) bool
}

func (b *browser) take(t *turn) {
	b.sleepUntil(t.due)
	t.run()
}

// earlier returns the challenger if it is due by the time that its rival could begin.
func (b *browser) earlier(challenger, rival *turn) *turn {
	if challenger == nil {
		return rival
	}
	if rival == nil {
		return challenger
	}
	var wins bool
	if now := b.Clock.Now(); b.Clock.Usually(challenger.due, now) && b.Clock.NotAfter(rival.due, now, challenger.cause) {
		wins = !challenger.yields(challenger.cause)
	} else {
		wins = b.dueBy(challenger, rival.due, challenger.cause)
	}
	if wins {
		return challenger
	}
	return rival
}

// dueBy decides whether a turn is due by a moment, or is due already.
func (b *browser) dueBy(t *turn, moment clock.Instant, cause trace.Cause) bool {
	now := b.Clock.Now()
	return b.Clock.Surely(t.due, now) || b.Clock.NotAfter(t.due, moment, cause) || b.Clock.NotAfter(t.due, now, cause)
}

// sometimes and mostly are races. They differ in the answer that the usual run gets.
func (b *browser) sometimes(cause trace.Cause) bool { return b.Choose(cause, 2) == 1 }
func (b *browser) mostly(cause trace.Cause) bool    { return b.Choose(cause, 2) == 0 }
