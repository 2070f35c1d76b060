package node

import (
	"math"

	"loopquiz/engine/internal/clock"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// timers keeps one first-in, first-out list for each delay, and the lists in the order that they fall due.
type timers struct {
	lists       map[float64]*timerList
	agenda      clock.Agenda[*timerList]
	refedTimers int
	loopTime    clock.Instant // libuv's last reading of the clock
	armed       clock.Instant // the loop does not look at its timers before this
	timerObjects
}

type timerList struct {
	delay      float64
	head, tail *timer
	deferred   bool // Node 8 runs it from a tick, because an earlier timer threw
}

type timer struct {
	api     string
	line    int
	delay   float64
	call    func()
	repeats bool
	refed   bool
	cleared bool
	fired   bool
	alone   bool // it has a libuv timer of its own

	job        *sim.Job
	due        clock.Instant
	queued     bool // the trace shows it as due
	list       *timerList
	prev, next *timer
}

func (h *host) readClock() clock.Instant {
	h.loopTime = h.Clock.Read()
	return h.loopTime
}

// startTimer puts a timer that has its job at the end of the list for its delay.
func (h *host) startTimer(t *timer, start clock.Instant) {
	t.due, t.queued = start.Add(int(t.delay)), false
	if t.delay != math.Trunc(t.delay) {
		t.due = h.Clock.After(t.due, roundUp)
	}
	h.Hold(t.job, trace.TimerHeap)
	list, listed := h.lists[t.delay]
	if !listed || t.alone {
		list = &timerList{delay: t.delay}
		h.agenda.Add(h.Clock, list, t.due, h.agenda.NextRank())
	}
	if !listed && !t.alone {
		if h.lists == nil {
			h.lists = map[float64]*timerList{}
		}
		h.lists[t.delay] = list
	}
	if t.list, t.prev = list, list.tail; t.prev == nil {
		list.head = t
	} else {
		t.prev.next = t
	}
	list.tail = t
	if t.refed {
		h.refedTimers++
	}
}

// unlink takes a timer out of its list, which stays on the agenda even if it is now empty.
func (h *host) unlink(t *timer) {
	if t.list == nil {
		return
	}
	if t.prev == nil {
		t.list.head = t.next
	} else {
		t.prev.next = t.next
	}
	if t.next == nil {
		t.list.tail = t.prev
	} else {
		t.next.prev = t.prev
	}
	t.list, t.prev, t.next = nil, nil, nil
	if t.refed {
		h.refedTimers--
	}
}

// stopTimer takes a timer out, and drops its list if nothing else is in it.
func (h *host) stopTimer(t *timer) {
	h.unlink(t)
	if list := h.lists[t.delay]; list != nil && list.head == nil {
		h.dropList(list)
	}
}

func (h *host) dropList(list *timerList) {
	h.agenda.Remove(list)
	if h.lists[list.delay] == list {
		delete(h.lists, list.delay)
	}
}

func (h *host) setRefed(t *timer, refed bool) {
	if t.list != nil && t.refed != refed {
		if refed {
			h.refedTimers++
		} else {
			h.refedTimers--
		}
	}
	t.refed = refed
	if h.HandlePerList && !refed && !t.alone {
		t.alone = true
		if t.list != nil {
			h.stopTimer(t)
			h.startTimer(t, t.due.Add(-int(t.delay)))
		}
	}
}

func (h *host) newTimerJob(t *timer) {
	kind := trace.Timeout
	if t.repeats {
		kind = trace.Interval
	}
	t.job = h.NewJob(trace.Job{Kind: kind, API: t.api, Line: t.line, Delay: int(t.delay)}, t.call)
	t.line = t.job.Line
}

func (h *host) clearTimer(t *timer) {
	t.cleared = true
	h.Cancel(t.job)
	h.stopTimer(t)
}
