package node

import (
	"slices"

	"loopquiz/engine/internal/clock"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// polling is the work that the loop waits for, other than timers and immediates.
type polling struct {
	requests []*request // in the thread pool
	// finishes are the moments at which the first, second... request that is on its last step will be done.
	// Which request that is, is a choice of its own.
	finishes    sim.Queue[clock.Instant]
	socketNews  sim.Queue[*sim.Job] // on loopback, the kernel has these ready by the next poll
	polled      []*sim.Job          // those of the present poll
	pending     sim.Queue[*sim.Job]
	closing     sim.Queue[*sim.Job]
	mailboxes   []*mailbox
	openHandles int // servers, sockets and ports that keep the process alive
}

// request is a file operation. Most are several steps in the thread pool, each of which needs a turn of the loop.
type request struct {
	job       *sim.Job
	stepsLeft int
}

func (h *host) hasIO() bool { return len(h.requests) > 0 || h.hasReadyIO() }

func (h *host) hasReadyIO() bool {
	return len(h.polled)+h.socketNews.Len()+h.pending.Len()+h.closing.Len() > 0 || slices.ContainsFunc(h.mailboxes, (*mailbox).ready)
}

func (h *host) startRequest(job *sim.Job, steps int) {
	if h.Divert(job, false) {
		return
	}
	h.Hold(job, trace.ThreadPool)
	r := &request{job: job, stepsLeft: steps + 1}
	h.requests = append(h.requests, r)
	h.step(r)
}

// step starts a request's next step. All of its uncertain time is counted against the last.
func (h *host) step(r *request) {
	if r.stepsLeft--; r.stepsLeft == 1 {
		h.finishes.Push(h.Clock.After(h.Clock.Now(), fileWork))
	}
}

// pollPhase waits, if the loop has nothing else to do, and runs the callbacks of I/O that has finished.
func (h *host) pollPhase() {
	h.Enter(trace.PhasePoll)
	var finishing []*request
	midway := false
	for _, r := range h.requests {
		if r.stepsLeft == 1 {
			finishing = append(finishing, r)
		} else {
			h.step(r)
			midway = true
		}
	}
	h.worked = h.worked || midway
	woken := false
	if !midway && h.refedImmediates == 0 && !h.hasReadyIO() && h.alive() {
		woken = h.block(len(finishing) > 0)
	}

	h.polled = h.socketNews.Take()
	for _, job := range h.polled {
		h.Queued(job, trace.PollCallbacks)
	}
	// A step that finishes calls into JavaScript too, so it runs what an exception left queued.
	if midway && (h.ticks.Len() > 0 || h.HasMicrotasks()) && h.Choose(trace.IOTiming, 2) == 0 {
		h.drain()
	}
	h.deliverMessages()
	h.finishRequests(finishing, woken)
	for len(h.polled) > 0 {
		job := h.polled[0]
		h.polled = h.polled[1:]
		h.enterCallback(job)
	}
	if h.TimersEndTurn && h.pending.Len() > 0 {
		h.pendingPhase()
	}
}

// block sleeps until the next timer or finished request, and reports whether it was a request.
func (h *host) block(requested bool) (woken bool) {
	wake, timed := h.nextTimer()
	if requested {
		if done := h.finishes.Items()[0]; !timed || h.Clock.NotAfter(done, wake, trace.IOTiming) {
			wake, woken = done, true
		}
	} else if !timed {
		h.Exit(0) // the real process waits for ever, and prints no more
	}
	h.sleepUntil(wake)
	return woken
}

// finishRequests runs the callbacks of those that are done, in any order. libuv fixes the batch before it calls the
// first, so all are measured against one moment.
func (h *host) finishRequests(finishing []*request, oneIsDone bool) {
	now := h.Clock.Now()
	for ; len(finishing) > 0; oneIsDone = false {
		done := h.finishes.Items()[0]
		if oneIsDone || !h.finishMatters(done, len(finishing)) {
			h.Clock.WaitUntil(done, clock.Span{})
		} else if !h.Clock.Beats(done, now, trace.IOTiming) {
			return
		}
		h.finishes.Pop()
		pick := h.Choose(trace.IOTiming, min(len(finishing), poolReach))
		r := finishing[pick]
		finishing = remove(finishing, pick)
		h.requests = remove(h.requests, slices.Index(h.requests, r))
		h.Queued(r.job, trace.PollCallbacks)
		h.enterCallback(r.job)
	}
}

// poolReach is how many of the oldest requests can be the next to finish.
const poolReach = 12

// finishMatters reports whether anything would happen first if a request finished only in a later turn.
func (h *host) finishMatters(done clock.Instant, finishing int) bool {
	if h.queued.Len() > 0 || len(h.requests) > finishing || h.hasReadyIO() {
		return true
	}
	wake, timed := h.nextTimer()
	return timed && !h.Clock.Surely(done, wake)
}

// remove takes time in proportion to the index, not to the length.
func remove[T any](list []T, index int) []T {
	copy(list[1:], list[:index])
	return list[1:]
}
