package browser

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/clock"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/web"
	"loopquiz/engine/trace"
)

// An idle period lasts 50 ms at most (HTML 8.1.7.3 Processing model #event-loop-processing-model). The standard also
// ends it at the next timer or frame. Here a skewed run gets a short one, which shows whether the output depends on it.
const (
	longIdlePeriod  = 50
	shortIdlePeriod = 20
)

type idle struct {
	requests sim.Queue[*idleRequest]
	byID     ids[*idleRequest]
	running  bool
	period   clock.Instant // the start of the period that is running
	ahead    bool          // a request was waiting at the end of a turn in which no frame was wanted
}

type idleRequest struct {
	job      *sim.Job
	due      clock.Instant // the start of its idle period
	timeout  *timer
	timedOut bool
	began    int
}

// requestIdleCallback sets an idle period and the timeout, if there is one, to race: each cancels the other
// (Idle Callbacks 5.3 Invoke idle callback timeout algorithm #invoke-idle-callback-timeout-algorithm).
func (b *browser) requestIdleCallback(call arguments) result {
	r := &idleRequest{}
	about := trace.Job{Kind: trace.Idle, API: "requestIdleCallback"}
	deadline := func() goja.Value { return b.Wrap("IdleDeadline", r) }
	r.job = b.callback(about, call.Argument(0), deadline)
	id := b.idle.byID.add(r)
	if b.Divert(r.job, false) {
		return id
	}
	b.Queued(r.job, trace.IdleCallbacks)
	r.due = b.idleStart()
	b.idle.requests.Push(r)

	if about.Delay = int(toInt32(web.Option(call.Argument(1), "timeout"))); about.Delay > 0 {
		about.Detail = "timeout"
		forced := b.callback(about, call.Argument(0), func() goja.Value {
			r.timedOut = true
			b.Cancel(r.job)
			return deadline()
		})
		r.timeout = &timer{task: task{Job: forced, lane: plainTasks}}
		b.start(r.timeout)
	}
	return id
}

// idleStart says when a callback that is requested now can run. One requested by another waits for the next period
// (Idle Callbacks 5.1 Start an idle period algorithm #start-an-idle-period-algorithm).
func (b *browser) idleStart() clock.Instant {
	wait := idlePeriod
	switch waiting := b.idle.requests.Items(); {
	case len(waiting) > 0 && (!b.idle.running || waiting[len(waiting)-1].due != b.idle.period):
		return waiting[len(waiting)-1].due
	case b.idle.running:
		wait = nextIdlePeriod
	case b.justLoaded() && b.frames.streak == 0:
		wait = firstIdlePeriod
	}
	return b.Clock.After(b.Clock.Now(), wait)
}

func (b *browser) cancelIdleCallback(call arguments) {
	if r, found := b.idle.byID.find(call.Argument(0)); found {
		b.Cancel(r.job)
		b.stopTimeout(r)
	}
}

func (b *browser) stopTimeout(r *idleRequest) {
	if r.timeout != nil {
		b.stop(r.timeout)
	}
}

// idleTurn runs one callback, so that a task can cut in before the next
// (Idle Callbacks 5.2 Invoke idle callbacks algorithm #invoke-idle-callbacks-algorithm).
func (b *browser) idleTurn() *turn {
	requests := &b.idle.requests
	for requests.Len() > 0 && requests.Items()[0].job.Cancelled {
		requests.Pop()
	}
	// A still page that is asked for a frame makes that first, unless an idle period was already on its way.
	if requests.Len() == 0 || b.frames.wanted && b.frames.streak == 0 && !b.justLoaded() && !b.idle.ahead {
		return nil
	}
	return &turn{due: requests.Items()[0].due, run: func() {
		r := requests.Pop()
		b.Enter(trace.PhaseIdle)
		b.stopTimeout(r)
		r.began = b.Clock.Millis(b.Clock.Now())
		b.idle.running, b.idle.period = true, r.due
		b.passOn(r.job, fixedPriority(background)) // Scheduling 4.2.1 #sec-patches-invoke-idle-callbacks
		b.Invoke(r.job)
		b.idle.running = false
	}}
}

func (b *browser) deadlineClass() *web.Class {
	return &web.Class{Members: web.Members[*idleRequest]{
		{Name: "didTimeout", Get: func(r *idleRequest) result { return r.timedOut }},
		{Name: "timeRemaining", Call: func(r *idleRequest, _ arguments) result { return b.timeRemaining(r) }},
	}}
}

func (b *browser) timeRemaining(r *idleRequest) float64 {
	if r.timedOut {
		return 0
	}
	length := longIdlePeriod
	if b.Skewed {
		length = shortIdlePeriod
	}
	return max(0, float64(r.began+length)-b.Elapsed())
}
