package generate

import "slices"

// The engine decides whether a draft has one possible order. The bookkeeping in this file only steers drafts
// clear of the plain races, and keeps timers far enough apart for a busy machine.

// place is where a move is written.
type place struct {
	depth int // in callbacks and functions
	*turn
}

// turn is one task with its microtasks.
type turn struct {
	time   int    // in milliseconds from the start
	source source // what started it
	feeds  source // what it has asked to call back as soon as possible
}

// source is something that starts a task as soon as it can. Two different ones race.
type source int

const (
	noSource source = iota
	zeroTimers
	immediates
	files
	frames
	messages
	network
)

// slow sources take a time that depends on the machine.
func (s source) slow() bool { return s == files || s == frames || s == network }

// timeline is what the whole program waits for.
type timeline struct {
	deadlines []int
	waitsSlow bool
}

const (
	timerGap     = 100
	lastDeadline = 6 * timerGap
)

// soon returns the place inside a callback of the source, unless that would race with what is already asked for.
func (t *timeline) soon(at place, s source) (place, bool) {
	afterIO := at.source == files && !s.slow() && !at.feeds.slow() // the check phase comes before the timers
	repeats := at.feeds == s && s != files && s != network
	if at.feeds != noSource && !repeats && !afterIO || s.slow() && len(t.deadlines) > 0 {
		return at, false
	}
	at.feeds = s
	t.waitsSlow = t.waitsSlow || s.slow()
	return place{at.depth, &turn{time: at.time, source: s}}, true
}

// later books a delay whose first few multiples fall due when no other timer does, and returns the place inside
// the timer's callback.
func (w *writer) later(at place, repeats int) (inside place, delay int, ok bool) {
	const usualDelays = 4
	for _, i := range w.Perm(usualDelays) {
		delay = (i + 1) * timerGap
		var due []int
		for repeat := 1; repeat <= repeats; repeat++ {
			due = append(due, at.time+repeat*delay)
		}
		taken := slices.ContainsFunc(due, func(t int) bool { return t > lastDeadline || slices.Contains(w.deadlines, t) })
		if !taken && !w.waitsSlow {
			w.deadlines = append(w.deadlines, due...)
			return place{at.depth, &turn{time: due[0]}}, delay, true
		}
	}
	return at, 0, false
}
