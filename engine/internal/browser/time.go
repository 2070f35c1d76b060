package browser

import "loopquiz/engine/internal/clock"

// How many milliseconds things take on a fast, idle machine. docs/browser.md states the same bounds.
var (
	wakingUp    = clock.Span{Max: 1}
	loadingTime = clock.Span{Usual: 1, Max: 7} // before DOMContentLoaded, and again after load
	userWaiting = clock.Span{Min: 200, Usual: 200, Max: 200}

	firstFrameOfPage = clock.Span{Usual: 10, Max: 25}
	firstFrame       = clock.Span{Usual: 8, Max: 17}
	eagerFrame       = clock.Span{Max: 17}
	secondFrame      = clock.Span{Min: 1, Usual: 16, Max: 17} // the first may have come late in its period
	eagerSecondFrame = clock.Span{Usual: 16, Max: 17}
	framePeriod      = clock.Span{Min: 16, Usual: 17, Max: 17}

	firstIdlePeriod = clock.Span{Usual: 12, Max: 25}
	idlePeriod      = clock.Span{Usual: 1, Max: 25}
	nextIdlePeriod  = clock.Span{Usual: 16, Max: 50}

	responseHead = clock.Span{Usual: 6, Max: 40}
	responseBody = clock.Span{Usual: 1, Max: 5}
	requestStep  = clock.Span{Max: 2} // from one state of an XMLHttpRequest to the next
)

const (
	turnsPerMillisecond     = 64
	slowTurnsPerMillisecond = 24
	// readsPerTurn bounds the moments that one turn tells apart, which keeps thousands of timers cheap.
	readsPerTurn = 64
	slowScript   = 10 // milliseconds after which Chromium's parser lets tasks run
	buttonHeld   = 80 // milliseconds for which a person holds a mouse button down
	timerBatch   = 4  // milliseconds for which Firefox runs timers together
)

// turnClock is what the loop knows about the time of the present turn.
type turnClock struct {
	began   clock.Instant
	sleptTo clock.Instant // the last deadline waited for
	reads   int
	streak  int // turns since the last sleep
}

// betweenTurns lets the little time pass that turns take, so that even a chain of messages reaches a timer.
func (b *browser) betweenTurns() {
	b.timers.nesting = 0
	b.turn.reads = 0
	b.idle.ahead = b.idle.requests.Len() > 0 && (b.idle.ahead || !b.frames.wanted)
	pace := turnsPerMillisecond
	if b.Skewed {
		pace = slowTurnsPerMillisecond
	}
	switch b.turn.streak++; {
	case b.turn.streak%pace == 0:
		b.Epoch() // counts as reading the clock, so that a skewed run checks whether the output depends on the pace
		b.Clock.Advance(1)
	case b.tasks.waiting > 0 && b.turn.streak < pace && b.hasDeadline():
		b.Clock.Read()
	}
	b.turn.began = b.Clock.Now()
	b.showDueTimers()
}

func (b *browser) hasDeadline() bool {
	return len(b.timers.agenda.Entries)+len(b.arrivals.Entries) > 0 || b.frames.wanted
}

func (b *browser) sleepUntil(due clock.Instant) {
	b.paintBefore(due)
	if due == b.Clock.Now() || due == b.turn.sleptTo {
		return
	}
	if !b.Clock.Usually(due, b.Clock.Now()) {
		b.turn.streak = 0
		b.Idled()
	}
	b.turn.began = b.Clock.WaitUntil(due, wakingUp)
	b.turn.sleptTo = due
	b.showDueTimers()
}

// readClock is the moment of a call that sets a deadline.
func (b *browser) readClock() clock.Instant {
	if b.turn.reads++; b.turn.reads > readsPerTurn {
		return b.Clock.Now()
	}
	return b.Clock.Read()
}

// since is how many milliseconds have passed since a moment, in the present schedule.
func (b *browser) since(moment clock.Instant) int {
	return b.Clock.Millis(b.Clock.Now()) - b.Clock.Millis(moment)
}

// notBeforeNow is the moment, or now if that has passed.
func (b *browser) notBeforeNow(moment clock.Instant) clock.Instant {
	if b.Clock.Usually(moment, b.Clock.Now()) {
		return b.Clock.Now()
	}
	return moment
}
