package node

// sharedHandle runs the timers of Node 11 and later, where one libuv timer serves all the lists. The names cited here
// are in lib/internal/timers.js.
type sharedHandle struct{ *timers }

func (s sharedHandle) run() {
	// The uv__run_timers of Node 11 looks again after each callback, which may have made it read the clock.
	// Today's picks all that are due before it calls the first.
	for s.processTimers() && !s.TimersEndTurn {
		continue
	}
}

// processTimers is the function of that name: one call into JavaScript, with a drain between lists.
// It reports whether any list was due.
func (s sharedHandle) processTimers() bool {
	s.pass = pass{reading: s.loopTime}
	if !s.firstListDue() || !s.isDue(s.armed, nil) {
		return false
	}
	s.showDue()
	s.armed = s.loopTime.Add(1)
	ranList := false // after a throw, Node calls the function afresh
	for due := true; due; due = s.firstListDue() {
		list := s.agenda.Entries[0].Item
		if ranList && !s.ticks.drain() {
			ranList = false
			continue
		}
		ranList = s.listOnTimeout(list)
		if ranList {
			s.drainEarly()
		}
	}
	s.ticks.drain()
	return true
}

// listOnTimeout is the function of that name: it runs a list's due timers, with a drain between them. It reports false if
// an exception cut it short.
func (s sharedHandle) listOnTimeout(list *timerList) bool {
	for ran := false; list.head != nil; ran = true {
		t, due, rank := list.head, list.head.due, s.agenda.NextRank()
		if ran {
			s.drainEarly()
		}
		if list.head != nil && !s.isDue(due, list) {
			s.postpone(list, due, rank)
			return true
		}
		if ran && !s.ticks.drain() {
			return false
		}
		if t == list.head && !s.runTimer(t) { // unless a drain has cleared it
			return false
		}
	}
	s.drop(list)
	return true
}

// drainEarly drains before asking whether the next timer is due, since a drain comes next whatever the answer.
// That often shows that the answer does not matter. Only an exception that a listener handles could tell.
func (s sharedHandle) drainEarly() {
	if !s.process.listening && !choosesAlways {
		s.ticks.drain()
	}
}

func (s sharedHandle) runTimer(t *timer) bool {
	start := s.fire(t)
	thrown := s.startTask(t.job)
	if t.repeats() && !t.cleared {
		s.restart(t, start)
	}
	s.armed = s.loopTime.Add(1)
	return s.returned(thrown)
}
