package node

import (
	"slices"

	"loopquiz/engine/internal/clock"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// poller is the work that the loop waits for, other than timers and immediates.
type poller struct {
	*host
	requests []*request // in the thread pool
	// finishes are the moments at which the first, second... request that is on its last step will be done.
	// Which request that is, is a choice of its own.
	finishes    sim.Queue[clock.Instant]
	socketNews  sim.Queue[*sim.Job] // on loopback, the kernel has these ready by the next poll
	polled      []*sim.Job          // those of the present poll
	pending     sim.Queue[*sim.Job]
	closing     sim.Queue[*sim.Job]
	openHandles int // servers, sockets and ports that keep the process alive
}

// request is a file operation. Most are several steps in the thread pool, each of which needs a turn of the loop.
type request struct {
	job       *sim.Job
	stepsLeft int
}

func (p *poller) busy() bool { return len(p.requests) > 0 || p.hasReady() }

func (p *poller) hasReady() bool {
	return len(p.polled)+p.socketNews.Len()+p.pending.Len()+p.closing.Len() > 0 || slices.ContainsFunc(p.ports.mailboxes, (*mailbox).ready)
}

func (p *poller) startRequest(job *sim.Job, steps int) {
	if p.Divert(job, false) {
		return
	}
	p.Hold(job, trace.ThreadPool)
	r := &request{job: job, stepsLeft: steps + 1}
	p.requests = append(p.requests, r)
	p.step(r)
}

// step starts a request's next step. All of its uncertain time is counted against the last.
func (p *poller) step(r *request) {
	if r.stepsLeft--; r.stepsLeft == 1 {
		p.finishes.Push(p.Clock.After(p.Clock.Now(), fileWork))
	}
}

// pendingPhase runs the I/O callbacks that "the previous iteration deferred".
func (p *poller) pendingPhase() {
	p.Enter(trace.PhasePending)
	for _, job := range p.pending.Take() {
		p.enterCallback(job)
	}
}

// closePhase goes backwards, because libuv's uv_close puts each handle at the front of its list.
func (p *poller) closePhase() {
	p.Enter(trace.PhaseClose)
	for _, job := range slices.Backward(p.closing.Take()) {
		p.enterCallback(job)
	}
}

// pollPhase runs the callbacks of I/O that has finished. "The loop blocks for I/O" first, unless it has other work.
func (p *poller) pollPhase() {
	p.Enter(trace.PhasePoll)
	var finishing []*request
	midway := false
	for _, r := range p.requests {
		if r.stepsLeft == 1 {
			finishing = append(finishing, r)
		} else {
			p.step(r)
			midway = true
		}
	}
	p.pace.worked = p.pace.worked || midway
	woken := false
	if !midway && p.immediates.refed == 0 && !p.hasReady() && p.alive() {
		woken = p.block(len(finishing) > 0)
	}

	p.polled = p.socketNews.Take()
	for _, job := range p.polled {
		p.Queued(job, trace.PollCallbacks)
	}
	// A step that finishes calls into JavaScript too, so it runs what an exception left queued.
	if midway && p.ticks.waiting() && p.Choose(trace.IOTiming, 2) == 0 {
		p.ticks.drain()
	}
	p.ports.deliver()
	p.finishRequests(finishing, woken)
	for len(p.polled) > 0 {
		job := p.polled[0]
		p.polled = p.polled[1:]
		p.enterCallback(job)
	}
	if p.TimersEndTurn && p.pending.Len() > 0 {
		p.pendingPhase()
	}
}

// block sleeps until the next timer or finished request, and reports whether it was a request.
func (p *poller) block(requested bool) (woken bool) {
	wake, timed := p.timers.wakeUp()
	if requested {
		if done := p.finishes.Items()[0]; !timed || p.Clock.NotAfter(done, wake, trace.IOTiming) {
			wake, woken = done, true
		}
	} else if !timed {
		p.Exit(0) // the real process waits for ever, and prints no more
	}
	p.pace.sleepUntil(wake)
	return woken
}

// finishRequests runs the callbacks of those that are done, in any order. libuv fixes the batch before it calls the
// first, so all are measured against one moment.
func (p *poller) finishRequests(finishing []*request, oneIsDone bool) {
	now := p.Clock.Now()
	for ; len(finishing) > 0; oneIsDone = false {
		done := p.finishes.Items()[0]
		if oneIsDone || !p.finishMatters(done, len(finishing)) {
			p.Clock.WaitUntil(done, clock.Span{})
		} else if !p.Clock.Beats(done, now, trace.IOTiming) {
			return
		}
		p.finishes.Pop()
		pick := p.Choose(trace.IOTiming, len(finishing))
		r := finishing[pick]
		finishing = remove(finishing, pick)
		p.requests = remove(p.requests, slices.Index(p.requests, r))
		p.Queued(r.job, trace.PollCallbacks)
		p.enterCallback(r.job)
	}
}

// finishMatters reports whether anything would happen first if a request finished only in a later turn.
func (p *poller) finishMatters(done clock.Instant, finishing int) bool {
	if choosesAlways || p.immediates.queue.Len() > 0 || len(p.requests) > finishing || p.hasReady() {
		return true
	}
	wake, timed := p.timers.wakeUp()
	return timed && !p.Clock.Surely(done, wake)
}

// remove takes time in proportion to the index, not to the length.
func remove[T any](list []T, index int) []T {
	copy(list[1:], list[:index])
	return list[1:]
}
