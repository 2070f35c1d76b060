package node

import (
	"math"

	"loopquiz/engine/internal/clock"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// timers keeps one first-in, first-out list for each delay, and the lists in the order that they fall due, as
// lib/internal/timers.js does (insert, compareTimersLists). How the lists are run is in timers_shared.go for Node 11 and
// later, and in timers_perlist.go before.
type timers struct {
	*host
	lists    map[float64]*timerList
	agenda   clock.Agenda[*timerList]
	refed    int
	loopTime clock.Instant // libuv's last reading of the clock
	armed    clock.Instant // the loop does not look at its timers before this
	pass

	provisional []int // the numbers of the choices that may yet be withdrawn
}

type timerList struct {
	delay      float64
	head, tail *timer
	deferred   bool // Node 8 runs it from a tick, because an earlier timer threw
}

type timer struct {
	about   trace.Job // of each of its jobs
	call    func()
	delay   float64
	refed   bool
	cleared bool
	fired   bool
	alone   bool // it has a libuv timer of its own

	job        *sim.Job
	due        clock.Instant
	shown      bool // the trace has it as due
	list       *timerList
	prev, next *timer
}

func (t *timer) repeats() bool { return t.about.Kind == trace.Interval }

// phase is steps 11 and 12, uv__run_timers (src/timer.c). A list runs all its due timers before another gets a turn.
func (s *timers) phase() {
	s.Enter(trace.PhaseTimers)
	s.pace.passTurn()
	s.loopTime = s.Clock.Now()
	if s.HandlePerList {
		handlePerList{s}.run()
	} else {
		sharedHandle{s}.run()
	}
	s.settle()
}

func (s *timers) readClock() clock.Instant {
	s.loopTime = s.Clock.Read()
	return s.loopTime
}

// coerce turns a delay outside 1 to 2^31-1 into 1, as the constructor Timeout does. Since Node 11, insert drops
// its fraction.
func (s *timers) coerce(delay float64) float64 {
	switch {
	case !(delay >= 1 && delay <= math.MaxInt32):
		return 1
	case s.HandlePerList:
		return delay
	}
	return math.Trunc(delay)
}

func (s *timers) newJob(t *timer) {
	t.about.Delay = int(t.delay)
	t.job = s.NewJob(t.about, t.call)
	t.about.Line = t.job.Line
}

// restart gives a timer a new job, whose delay counts from start.
func (s *timers) restart(t *timer, start clock.Instant) {
	s.unlink(t)
	s.Cancel(t.job)
	s.newJob(t)
	s.start(t, start)
}

// start puts a timer that has its job at the end of the list for its delay.
func (s *timers) start(t *timer, start clock.Instant) {
	t.due, t.shown = start.Add(int(t.delay)), false
	if t.delay != math.Trunc(t.delay) {
		t.due = s.Clock.After(t.due, roundUp)
	}
	s.noteDelay(int(t.delay))
	s.provisional = nil
	s.Hold(t.job, trace.TimerHeap)
	list, listed := s.lists[t.delay]
	if !listed || t.alone {
		list = &timerList{delay: t.delay}
		s.agenda.Add(s.Clock, list, t.due, s.agenda.NextRank())
	}
	if !listed && !t.alone {
		if s.lists == nil {
			s.lists = map[float64]*timerList{}
		}
		s.lists[t.delay] = list
	}
	t.list, t.prev = list, list.tail
	if t.prev == nil {
		list.head = t
	} else {
		t.prev.next = t
	}
	list.tail = t
	if t.refed {
		s.refed++
	}
}

// unlink takes a timer out of its list, which stays on the agenda even if it is now empty.
func (s *timers) unlink(t *timer) {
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
		s.refed--
	}
}

// stop takes a timer out, and drops its list if nothing else is in it (unenroll, in lib/timers.js).
func (s *timers) stop(t *timer) {
	s.unlink(t)
	if list := s.lists[t.delay]; list != nil && list.head == nil {
		s.drop(list)
	}
}

func (s *timers) clear(t *timer) {
	t.cleared = true
	s.provisional = nil
	s.Cancel(t.job)
	s.stop(t)
}

func (s *timers) drop(list *timerList) {
	s.agenda.Remove(list)
	if s.lists[list.delay] == list {
		delete(s.lists, list.delay)
	}
}

// postpone moves a list whose head is not due. Its rank puts it behind others with that deadline (listOnTimeout; in
// libuv, timer_less_than).
func (s *timers) postpone(list *timerList, due clock.Instant, rank int) {
	s.agenda.Remove(list)
	s.agenda.Add(s.Clock, list, due, rank)
	for t := list.head; t != nil && t.shown; t = t.next {
		t.shown = false
		s.Hold(t.job, trace.TimerHeap)
	}
}

// fire takes a timer out to run it. For an interval it reads the clock, as listOnTimeout does before the callback.
func (s *timers) fire(t *timer) (start clock.Instant) {
	s.unlink(t)
	s.show(t)
	t.fired = true
	s.anyFired = true
	if t.repeats() {
		t.about.Parent = t.job.ID
		start = s.readClock()
	}
	return start
}

func (s *timers) setRefed(t *timer, refed bool) {
	if t.list != nil && t.refed != refed {
		if refed {
			s.refed++
		} else {
			s.refed--
		}
	}
	t.refed = refed
	if s.HandlePerList && !refed {
		handlePerList{s}.leaveList(t)
	}
}

func (s *timers) hasZeroTimer() bool { return s.lists[1] != nil && s.lists[1].head != nil }

// wakeUp is when the loop must stop waiting for I/O: step 7, uv__next_timeout.
func (s *timers) wakeUp() (clock.Instant, bool) {
	first, ok := s.agenda.First()
	if ok && !s.Clock.Usually(s.armed, first.Due) {
		return s.armed, true
	}
	return first.Due, ok
}

// showDue tells the trace which timers are due.
func (s *timers) showDue() {
	if !s.Traced {
		return
	}
	for _, entry := range s.agenda.Entries {
		if !s.Clock.Usually(entry.Due, s.reading) {
			return
		}
		for t := entry.Item.head; t != nil && s.Clock.Usually(t.due, s.reading); t = t.next {
			s.show(t)
		}
	}
}

func (s *timers) show(t *timer) {
	if !t.shown {
		t.shown = true
		s.Queued(t.job, trace.DueTimers)
	}
}
