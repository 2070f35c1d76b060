package node

import (
	"math"

	"loopquiz/engine/internal/clock"
	"loopquiz/engine/trace"
)

// timersPhase runs the lists that are due. A list runs all its due timers before another gets a turn.
func (h *host) timersPhase() {
	h.Enter(trace.PhaseTimers)
	h.passTurn()
	h.loopTime = h.Clock.Now()
	if h.HandlePerList {
		h.runListsSeparately()
		return
	}
	// Before 1.45, libuv looks again if a callback has made it read the clock.
	for h.runListsTogether() && !h.TimersEndTurn {
		continue
	}
}

// runListsTogether is Node 11 and later: one call into JavaScript, with one reading of the clock.
// It reports whether any list was due.
func (h *host) runListsTogether() bool {
	now := h.loopTime
	if !h.firstListDue(now) || !h.isDue(h.armed, now, h.waitMatters(now)) {
		return false
	}
	h.showDue(now)
	for returned := false; ; {
		first, _ := h.agenda.First()
		if returned && !h.drain() {
			returned = false
		} else {
			returned = h.runList(first.Item, now)
		}
		if !h.firstListDue(now) {
			break
		}
	}
	h.armed = h.loopTime.Add(1)
	h.drain()
	return true
}

// runListsSeparately is Node 8 and 10: libuv calls each list, and each call ends with a drain.
func (h *host) runListsSeparately() {
	for h.firstListDue(h.loopTime) {
		first, _ := h.agenda.First()
		list := first.Item
		h.loopTime = h.Clock.Now()
		h.showDue(h.loopTime)
		switch {
		case list.deferred:
			h.deferList(list)
		case h.ThrowDefersBatch:
			if !h.runList(list, h.loopTime) {
				h.deferLongerLists(list)
				continue
			}
		default:
			// Node 10 calls the list again until neither a timer nor a tick throws.
			for !h.runList(list, h.loopTime) || !h.drain() {
				h.loopTime = h.Clock.Pass(mayTick)
			}
		}
		h.drain()
	}
}

// runList runs a list's due timers, and reports false if it was cut short by an exception.
func (h *host) runList(list *timerList, now clock.Instant) bool {
	for ran := false; list.head != nil; ran = true {
		t := list.head
		if !h.isDue(t.due, now, h.waitMatters(now) || h.splitMatters(list, t)) {
			h.postponeList(list)
			return true
		}
		if ran && h.DrainsEachCallback && !h.drain() {
			return false
		}
		if t == list.head && !h.runTimer(t) {
			return false
		}
	}
	h.dropList(list)
	return true
}

func (h *host) runTimer(t *timer) bool {
	h.unlink(t)
	h.showQueued(t)
	t.fired = true
	var start clock.Instant
	if t.repeats {
		start = h.readClock()
	}
	thrown := h.startTask(t.job)
	if t.repeats && !t.cleared && (thrown == nil || !h.HandlePerList) {
		h.repeat(t, start)
	}
	if thrown != nil {
		h.beforeTimerThrows(t)
		h.uncaught(thrown)
	}
	return thrown == nil
}

func (h *host) repeat(t *timer, start clock.Instant) {
	h.unlink(t) // the callback may have refreshed it
	h.Cancel(t.job)
	if h.HandlePerList {
		end := h.readClock()
		if h.IntervalFromEnd {
			start = end
		} else if overran := end.Add(-int(t.delay)); h.Clock.NotAfter(start, overran, trace.TimerDue) {
			start = overran.Add(1)
		}
	}
	h.newTimerJob(t)
	h.startTimer(t, start)
}

// postponeList puts a list whose head is not due back on the agenda, behind others that are due with it.
func (h *host) postponeList(list *timerList) {
	due := list.head.due
	if h.HandlePerList {
		now := h.readClock()
		// Node 8 lets a list whose time is exactly up run again in this phase.
		lastOverdue := now
		if h.IntervalFromEnd {
			lastOverdue = now.Add(-1)
		}
		if h.Clock.NotAfter(due, lastOverdue, trace.TimerDue) {
			due = now.Add(1)
		}
	}
	h.agenda.Remove(list)
	h.agenda.Add(h.Clock, list, due, h.agenda.NextRank())
	for t := list.head; t != nil && t.queued; t = t.next {
		t.queued = false
		h.Hold(t.job, trace.TimerHeap)
	}
}

func (h *host) firstListDue(now clock.Instant) bool {
	first, ok := h.agenda.First()
	return ok && h.isDue(first.Due, now, h.waitMatters(now))
}

// isDue makes a choice only if it matters, so that timers with nothing to race do not multiply the runs.
func (h *host) isDue(due, now clock.Instant, matters bool) bool {
	if matters {
		return h.Clock.NotAfter(due, now, trace.TimerDue)
	}
	usual := h.Clock.Usually(due, now)
	if usual {
		h.Clock.Keep(due, now)
	}
	return usual
}

// waitMatters reports whether anything could go otherwise if a timer had to wait for the next turn: other work would
// come first, ticks or microtasks could queue some, or a timer set since the pass began would be due together with it.
func (h *host) waitMatters(now clock.Instant) bool {
	return h.queued.Len() > 0 || h.hasIO() || !h.alive() || h.ticks.Len() > 0 || h.HasMicrotasks() || h.loopTime != now
}

// splitMatters reports whether another list could go first if the rest of this one had to wait.
func (h *host) splitMatters(list *timerList, next *timer) bool {
	for _, other := range h.agenda.Entries {
		if other.Item != list {
			// Node 8 and 10 put a list that waits behind any that falls due by the next millisecond.
			return !h.Clock.Surely(next.due.Add(1), other.Due) || h.HandlePerList && !h.Clock.Surely(h.Clock.Now().Add(2), other.Due)
		}
	}
	return false
}

// beforeTimerThrows leaves the rest of a Node 8 list to a tick, which goes ahead of any from the listeners.
func (h *host) beforeTimerThrows(t *timer) {
	if list := h.lists[t.delay]; list != nil && h.ThrowDefersBatch {
		h.deferList(list)
	}
}

func (h *host) deferList(list *timerList) {
	list.deferred = false
	h.agenda.Remove(list)
	h.NextTick(func() {
		if !h.runList(list, h.readClock()) {
			h.deferLongerLists(list)
		}
	})
}

func (h *host) deferLongerLists(failed *timerList) {
	h.agenda.Remove(failed)
	for delay, list := range h.lists {
		list.deferred = list.deferred || delay > failed.delay
	}
}

// showDue tells the trace which timers are due.
func (h *host) showDue(now clock.Instant) {
	if !h.Traced {
		return
	}
	for _, entry := range h.agenda.Entries {
		if !h.Clock.Usually(entry.Due, now) {
			return
		}
		for t := entry.Item.head; t != nil && h.Clock.Usually(t.due, now); t = t.next {
			h.showQueued(t)
		}
	}
}

func (h *host) showQueued(t *timer) {
	if !t.queued {
		t.queued = true
		h.Queued(t.job, trace.DueTimers)
	}
}

// nextTimer is when the loop must wake up for its timers.
func (h *host) nextTimer() (clock.Instant, bool) {
	first, ok := h.agenda.First()
	if ok && !h.Clock.Usually(h.armed, first.Due) {
		return h.armed, true
	}
	return first.Due, ok
}

// coerceDelay turns anything outside 1 to 2^31-1 into 1.
func (h *host) coerceDelay(delay float64) float64 {
	switch {
	case !(delay >= 1 && delay <= math.MaxInt32):
		return 1
	case h.HandlePerList:
		return delay
	}
	return math.Trunc(delay)
}
