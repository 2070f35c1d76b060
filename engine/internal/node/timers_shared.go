package node

// sharedHandle runs the timers of Node 11 and later, where one libuv timer serves all the lists.
type sharedHandle struct{ *timers }

func (s sharedHandle) run() {
	// Before 1.45, libuv looks again if a callback has made it read the clock.
	for s.processTimers() && !s.TimersEndTurn {
		continue
	}
}

// processTimers is Node's function of that name: one call into JavaScript, with a drain between lists.
// It reports whether any list was due.
func (s sharedHandle) processTimers() bool {
	s.pass = pass{reading: s.loopTime}
	if !s.firstListDue() || !s.isDue(s.armed, nil) {
		return false
	}
	s.showDue()
	s.armed = s.loopTime.Add(1)
	for returned, due := false, true; due; due = s.firstListDue() {
		first, _ := s.agenda.First()
		if returned = (!returned || s.ticks.drain()) && s.listOnTimeout(first.Item); returned {
			s.drainEarly()
		}
	}
	s.ticks.drain()
	return true
}

// listOnTimeout runs a list's due timers, with a drain between them. It reports false if an exception cut it short.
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
		if ran && !s.ticks.drain() || t == list.head && !s.runTimer(t) {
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
