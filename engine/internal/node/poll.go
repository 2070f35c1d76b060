package node

import (
	"slices"

	"loopquiz/engine/internal/clock"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// poller runs the phases of I/O: pending, poll and close.
type poller struct {
	*host
	socketEvents sim.Queue[*sim.Job] // on loopback, the kernel has these ready by the next poll
	polled       []*sim.Job          // those of the present poll
	pending      sim.Queue[*sim.Job]
	closing      sim.Queue[*sim.Job]
	openHandles  int // servers, sockets and ports that keep the process alive
}

// waker is what ended the loop's sleep.
type waker int

const (
	noWork waker = iota // a timer did, or the loop did not sleep
	aRequest
	aComputation
)

func (p *poller) busy() bool { return p.pool.busy() || p.hasReady() }

func (p *poller) hasReady() bool {
	return len(p.polled)+p.socketEvents.Len()+p.pending.Len()+p.closing.Len() > 0 || slices.ContainsFunc(p.ports.mailboxes, (*mailbox).ready)
}

// pendingPhase is step 4, uv__run_pending: the I/O callbacks that libuv deferred.
func (p *poller) pendingPhase() {
	p.Enter(trace.PhasePending)
	for _, job := range p.pending.Take() {
		p.enterCallback(job)
	}
}

// closePhase is step 10, uv__run_closing_handles. It goes backwards, because uv__make_close_pending puts each handle at
// the front of the list.
func (p *poller) closePhase() {
	p.Enter(trace.PhaseClose)
	for _, job := range slices.Backward(p.closing.Take()) {
		p.enterCallback(job)
	}
}

// pollPhase is steps 7 and 8. The loop sleeps unless it has other work (uv__backend_timeout), and then runs the callbacks
// of the I/O that has finished.
func (p *poller) pollPhase() {
	p.Enter(trace.PhasePoll)
	finishing, midway := p.pool.advance()
	p.pace.worked = p.pace.worked || midway
	woken := noWork
	if !midway && p.immediates.refed == 0 && !p.hasReady() && p.alive() {
		woken = p.sleep()
	}

	p.polled = p.socketEvents.Take()
	for _, job := range p.polled {
		p.Queued(job, trace.PollCallbacks)
	}
	// A step that finishes calls into JavaScript too, so it runs what an exception left queued.
	if midway && p.ticks.waiting() && p.Choose(trace.IOTiming, 2) == 0 {
		p.ticks.drain()
	}
	p.ports.deliver()
	p.pool.finish(finishing, woken)
	for len(p.polled) > 0 {
		job := p.polled[0]
		p.polled = p.polled[1:]
		p.enterCallback(job)
	}
	const pendingRounds = 8 // as in uv_run
	for round := 0; p.PendingAfterPoll && round < pendingRounds && p.pending.Len() > 0; round++ {
		p.pendingPhase()
	}
}

// sleep lasts until the next timer, or until some work in the thread pool is done.
func (p *poller) sleep() (woken waker) {
	wake, wakes := p.timers.wakeUp()
	consider := func(done clock.Instant, work waker) {
		if !wakes || p.Clock.NotAfter(done, wake, trace.IOTiming) {
			wake, wakes, woken = done, true, work
		}
	}
	if p.pool.finishes.Len() > 0 {
		consider(p.pool.finishes.Items()[0], aRequest)
	}
	if first, ok := p.pool.computations.First(); ok {
		consider(first.Due, aComputation)
	}
	if !wakes {
		p.Exit(0) // the real process waits for ever, and prints no more
	}
	p.pace.sleepUntil(wake)
	return woken
}
