package browser

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

const (
	clampedDelay    = 4
	shallowestClamp = 4 // no browser clamps a timer that is nested less deeply
)

// scriptTimer is a timer from setTimeout or setInterval.
type scriptTimer struct {
	timer
	about   trace.Job
	handler func()
	asked   int // the delay before clamping
	level   int
}

// setTimer is setTimeout and setInterval (HTML 8.7 Timers #timer-initialisation-steps).
func (b *browser) setTimer(kind trace.Kind, api string, call arguments) int {
	t := &scriptTimer{about: trace.Job{Kind: kind, API: api, Line: b.Line()}, level: b.timers.nesting}
	t.lane = timerTasks
	if handler, args := call.Argument(0), sim.Rest(call, 2); sim.Callable(handler) {
		t.about.Body = b.BodyOf(handler)
		t.handler = func() { b.Call(handler, b.window.Object, args...) }
	} else {
		code := handler.String()
		t.about.NoCallback = !goja.IsString(handler)
		t.handler = func() { b.Eval(code) }
	}
	t.asked = max(0, int(toInt32(call.Argument(1))))
	t.about.Asked = t.asked
	if kind == trace.Timeout {
		t.asked = int(b.TimerDelay(float64(t.asked)))
	}
	id := b.timers.byID.add(&t.timer)
	b.prepareTick(t)
	if !b.Divert(t.Job, t.Delay == 0) {
		b.start(&t.timer)
	}
	return id
}

// toInt32 is JavaScript's conversion, which wraps around.
func toInt32(value goja.Value) int32 {
	if n := value.ToFloat(); n > -(1<<62) && n < 1<<62 {
		return int32(int64(n))
	}
	return 0
}

// prepareTick makes the timer's next job, one level deeper than the last. The standard clamps the seventh timer of
// a chain, as Chromium does; Firefox clamps the fifth.
func (b *browser) prepareTick(t *scriptTimer) {
	t.about.Delay = t.asked
	if t.asked < clampedDelay && t.level >= shallowestClamp && t.level >= b.BrowserTraits().UnclampedDepth {
		t.about.Delay = clampedDelay
	}
	t.level++
	t.Job = b.NewJob(t.about, func() { b.tick(t) })
}

// tick runs a timer. The standard sets an interval again after its callback, for a whole period from then.
// Neither browser does: both count from an earlier moment.
func (b *browser) tick(t *scriptTimer) {
	b.timers.nesting = t.level
	t.about.Parent = t.ID
	switch began := b.turn.began; {
	case t.about.Kind != trace.Interval:
	case b.BrowserTraits().IntervalsKeepGrid:
		b.repeatOnGrid(t)
	default:
		b.afterTask = func() {
			if !t.cleared {
				b.prepareTick(t)
				b.startAt(&t.timer, b.notBeforeNow(began.Add(t.Delay)))
			}
		}
	}
	t.handler()
}

// repeatOnGrid skips the ticks that were missed.
func (b *browser) repeatOnGrid(t *scriptTimer) {
	period := t.Delay
	b.prepareTick(t)
	if period == 0 || period != t.Delay {
		b.start(&t.timer)
		return
	}
	t.due = t.due.Add((max(0, b.since(t.due))/period + 1) * period)
	// This tick may be later than the present schedule has it, and so miss more. Only another timer can tell.
	for len(b.timers.agenda.Entries) > 0 && b.Clock.NotAfter(t.due, b.Clock.Now(), trace.TimerDue) {
		t.due = t.due.Add(period)
	}
	b.hold(&t.timer)
	b.timers.agenda.Add(b.Clock, &t.timer, t.due, t.rank)
}

func (b *browser) clearTimer(call arguments) {
	if t, found := b.timers.byID.find(call.Argument(0)); found {
		b.stop(t)
	}
}
