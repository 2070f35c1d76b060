package node

import (
	"loopquiz/engine/internal/clock"
	"loopquiz/engine/trace"
)

// handlePerList runs the timers of Node 8 and 10, where each list has a libuv timer of its own. The names cited
// here are in their lib/timers.js.
type handlePerList struct{ *timers }

// run lets libuv call each list that is due. Each call ends with a drain.
func (s handlePerList) run() {
	s.pass = pass{reading: s.loopTime}
	for s.firstListDue() {
		s.loopTime = s.Clock.Now()
		s.enterList(s.agenda.Entries[0].Item)
		s.reading, s.shortest = s.loopTime, 0
	}
}

func (s handlePerList) enterList(list *timerList) {
	switch {
	case list.deferred:
		s.deferList(list)
	case !s.ThrowDefersBatch:
		// Node 10 calls the list again until neither a timer nor a tick throws.
		for !s.listOnTimeout(list) || !s.ticks.drain() {
			s.loopTime = s.Clock.Pass(mayTick)
		}
	case !s.listOnTimeout(list):
		s.deferLongerLists(list)
		return
	}
	s.ticks.drain()
}

// listOnTimeout is the function of that name: it runs a list's due timers, with no drain between them. It reports false
// if one threw.
func (s handlePerList) listOnTimeout(list *timerList) bool {
	s.reading, s.shortest = s.loopTime, 0
	s.showDue()
	for t := list.head; t != nil; t = list.head {
		if !s.isDue(t.due, list) {
			s.postpone(list, s.nextLook(t.due), s.agenda.NextRank())
			return true
		}
		if !s.runTimer(t) {
			return false
		}
	}
	s.drop(list)
	return true
}

// nextLook is when libuv calls a list again whose head was not due (timeRemaining, in listOnTimeout). Node 8 lets one
// whose time is exactly up run again at once.
func (s handlePerList) nextLook(due clock.Instant) clock.Instant {
	now := s.readClock()
	lastOverdue := now
	if s.IntervalFromEnd {
		lastOverdue = now.Add(-1)
	}
	if s.Clock.NotAfter(due, lastOverdue, trace.TimerDue) {
		return now.Add(1)
	}
	return due
}

// runTimer is ontimeout. An interval that has overrun is due a millisecond later (Node 10's rearm).
func (s handlePerList) runTimer(t *timer) bool {
	start := s.fire(t)
	thrown := s.startTask(t.job)
	switch list := s.lists[t.delay]; {
	case thrown != nil && list != nil && s.ThrowDefersBatch:
		s.deferList(list) // its tick goes ahead of any from the listeners
	case thrown == nil && t.repeats() && !t.cleared:
		end := s.readClock()
		if s.IntervalFromEnd {
			start = end
		} else if overran := end.Add(-int(t.delay)); s.Clock.NotAfter(start, overran, trace.TimerDue) {
			start = overran.Add(1)
		}
		s.restart(t, start)
	}
	return s.returned(thrown)
}

// deferList leaves the rest of a Node 8 list to a tick (tryOnTimeout).
func (s handlePerList) deferList(list *timerList) {
	list.deferred = false
	s.agenda.Remove(list)
	s.ticks.later(func() {
		s.pass = pass{reading: s.readClock()}
		if !s.listOnTimeout(list) {
			s.deferLongerLists(list)
		}
	})
}

// deferLongerLists makes the lists with longer delays wait for a tick too, as tryOnTimeout does.
func (s handlePerList) deferLongerLists(failed *timerList) {
	s.agenda.Remove(failed)
	for delay, list := range s.lists {
		list.deferred = list.deferred || delay > failed.delay
	}
}

// leaveList gives a timer that is unref'd a libuv timer of its own (Timeout.prototype.unref).
func (s handlePerList) leaveList(t *timer) {
	waits := t.list != nil && !t.alone
	t.alone = true
	if waits {
		s.stop(t)
		s.start(t, t.due.Add(-int(t.delay)))
	}
}
