// Package clock keeps virtual time without fixing it.
//
// Real steps take a little more or less time on each run, so each moment is a variable with bounds on its distance
// from earlier ones. The clock holds one schedule that meets all bounds. When a loop asks which of two moments
// comes first and the bounds allow either answer, that is a choice; the answer becomes one more bound, so the rest
// of the run agrees with it.
package clock

import "loopquiz/engine/trace"

// MaxPause is how many milliseconds one run may lose, in all, beyond the ordinary bounds.
// An order that needs any of them is rare.
const MaxPause = 4

// Chooser is the run's choice function. It reports whether to go the other way.
type Chooser func(cause trace.Cause, rare bool) bool

// Span is how many whole milliseconds a step can take on a fast, idle machine.
type Span struct{ Min, Usual, Max int }

// Instant is a moment of a run. The zero value is the start.
type Instant struct {
	point  int
	offset int
}

// Add returns the moment exactly ms later.
func (i Instant) Add(ms int) Instant { return Instant{i.point, i.offset + ms} }

// Clock is the time of one run.
type Clock struct {
	network
	now       Instant
	pauseLeft int
	choose    Chooser
}

// New returns a clock at the start of a run.
func New(choose Chooser) *Clock {
	const usualPoints = 12
	c := &Clock{pauseLeft: MaxPause, choose: choose}
	c.points = append(make([]point, 0, usualPoints), point{onThread: true})
	c.bounds = make([]bound, 1, 2*usualPoints)
	return c
}

// Now is the present moment.
func (c *Clock) Now() Instant { return c.now }

// Millis is when i falls in the present schedule. A later choice can increase it.
func (c *Clock) Millis(i Instant) int { return c.points[i.point].time + i.offset }

// Bounds are the soonest and the latest that a moment can come on an idle machine, in milliseconds since the start.
func (c *Clock) Bounds(i Instant) (earliest, latest int) { return c.earliest(i), c.latest(i) }

// Read looks at the clock from synchronous code, where it ticks only in a rare run.
func (c *Clock) Read() Instant { return c.Pass(Span{}) }

// Advance moves on by exactly ms.
func (c *Clock) Advance(ms int) { c.now = c.now.Add(ms) }

// Pass moves on by a step of uncertain length, and returns the new present.
func (c *Clock) Pass(span Span) Instant {
	c.now = c.After(c.now, span)
	c.points[c.now.point].onThread = true
	return c.now
}

// After returns the moment of something outside the thread, such as a response, that comes a span after base.
func (c *Clock) After(base Instant, span Span) Instant {
	from := c.points[base.point]
	next := Instant{point: len(c.points)}
	c.points = append(c.points, point{
		time:     from.time + base.offset + span.Usual,
		earliest: from.earliest + base.offset + span.Min,
		latest:   from.latest + base.offset + span.Max,
	})
	c.bind(base.Add(span.Min), next, firm)
	c.bind(next, base.Add(span.Max), stretchable)
	return next
}

// WaitUntil sleeps until due, or not at all if that has passed, and wakes up late by the given span.
func (c *Clock) WaitUntil(due Instant, late Span) Instant {
	c.now = c.Later(c.now, due, late)
	c.points[c.now.point].onThread = true
	return c.now
}

// Later returns a moment that is no earlier than since, and comes a span after due unless that was past by then.
func (c *Clock) Later(since, due Instant, late Span) Instant {
	// No single bound can say "the later of two". Allowing for the most that each can be after the other keeps every real schedule.
	overdue := max(0, c.mostAfter(since, due))
	usual := max(late.Usual, c.Millis(since)-c.Millis(due))
	later := c.After(due, Span{late.Min, usual, late.Max + overdue})
	c.bind(since, later, firm)
	if overdue > 0 {
		c.bind(later, since.Add(max(0, c.mostAfter(due, since))+late.Max), stretchable)
	}
	p := &c.points[later.point]
	p.earliest = max(p.earliest, c.earliest(since))
	p.latest = min(p.latest, max(c.latest(since), c.latest(due))+late.Max)
	return later
}

// Usually reports whether a is no later than b in the present schedule. It makes no choice, so it is for
// comparisons that cannot change the output.
func (c *Clock) Usually(a, b Instant) bool { return c.Millis(a) <= c.Millis(b) }

// Ordinarily reports whether a is no later than b in every schedule without a pause.
func (c *Clock) Ordinarily(a, b Instant) bool {
	if !c.Usually(a, b) {
		return false
	}
	pause, possible := c.pauseNeeded(b.Add(1), a)
	return !possible || pause > 0
}

// Keep makes sure that a, which is no later than b in the present schedule, stays so whatever is chosen later.
func (c *Clock) Keep(a, b Instant) {
	if !c.fixedBefore(a.Add(-1), b) {
		c.bind(a, b, firm)
	}
}

// Surely reports whether a is no later than b in every schedule, rare ones too.
func (c *Clock) Surely(a, b Instant) bool {
	if !c.Usually(a, b) {
		return false
	}
	_, possible := c.pauseNeeded(b.Add(1), a)
	return !possible
}

// NotAfter decides whether a is no later than b. Where both answers are possible, it is a choice.
func (c *Clock) NotAfter(a, b Instant, cause trace.Cause) bool { return c.decide(a, b, 1, cause) }

// Beats is NotAfter for things that do not wait for the clock to tick: within one millisecond, either can be first.
func (c *Clock) Beats(a, b Instant, cause trace.Cause) bool { return c.decide(a, b, 0, cause) }

// decide says yes with a no later than b, or no with a at least margin after b.
func (c *Clock) decide(a, b Instant, margin int, cause trace.Cause) bool {
	usual := c.Usually(a, b)
	kept, other := [2]Instant{a, b}, [2]Instant{b.Add(margin), a}
	if !usual {
		kept, other = other, kept
	}
	pause, possible := c.pauseNeeded(other[0], other[1])
	if !possible {
		return usual
	}
	if !c.choose(cause, pause > 0) {
		c.bind(kept[0], kept[1], firm)
		return usual
	}
	c.force(other[0], other[1], pause)
	return !usual
}

// Steps is the work of the run's searches, in steps that each cost about as much as one iteration of a loop.
func (c *Clock) Steps() int { return c.work / 8 }

// GaveUp reports that the run had too many close comparisons, and that some went the usual way unexamined.
func (c *Clock) GaveUp() bool { return c.work > maxWork }

// pauseNeeded says how long a pause would put a no later than b. It is no earlier than b in the present schedule.
func (c *Clock) pauseNeeded(a, b Instant) (pause int, possible bool) {
	if c.earliest(a) > c.latest(b)+MaxPause || c.fixedBefore(b, a) || c.GaveUp() {
		return 0, false
	}
	gap := c.Millis(a) - c.Millis(b)
	pause = gap - c.slack(b.point, a.point, gap, stretchable)
	if pause == 0 {
		return 0, true
	}
	return pause, pause <= c.pauseLeft && c.slack(b.point, a.point, gap, firm) == gap
}

// force changes the schedule so that a is no later than b, stretching steps by the pause.
func (c *Clock) force(a, b Instant, pause int) {
	c.push(b.point, c.Millis(a)-c.Millis(b)-pause, stretchable)
	c.push(b.point, pause, firm)
	c.pauseLeft -= pause
	c.bind(a, b, firm)
}

// mostAfter is the most that a can be later than b in an ordinary schedule, or a negative number.
func (c *Clock) mostAfter(a, b Instant) int {
	gap := c.Millis(a) - c.Millis(b)
	room := c.latest(a) - c.earliest(b) - gap
	if gap+room <= 0 || room <= 0 {
		return gap
	}
	if c.GaveUp() {
		return gap + room
	}
	return gap + c.slack(a.point, b.point, room, stretchable)
}

// fixedBefore spots, without a search, that a must be earlier than b because the thread reached its point first.
func (c *Clock) fixedBefore(a, b Instant) bool {
	inOrder := a.point == b.point || a.point < b.point && c.points[a.point].onThread && c.points[b.point].onThread
	return inOrder && a.offset < b.offset
}

func (c *Clock) earliest(i Instant) int { return c.points[i.point].earliest + i.offset }
func (c *Clock) latest(i Instant) int   { return c.points[i.point].latest + i.offset }
