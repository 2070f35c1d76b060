package node

import (
	"loopquiz/engine/internal/clock"
	"loopquiz/engine/trace"
)

// A timer that is close to due runs either in this pass over the lists or in the next. The two commute unless other
// work can come between them, so only then is it a choice. Otherwise one run stands for both, or the choice is
// provisional: it counts only if a later callback schedules something.

// pass is one look at the timers. It reads the clock once, so a timer that falls due during it waits (step 12).
type pass struct {
	reading  clock.Instant
	listDue  clock.Instant // of the list that is running
	anyFired bool          // a timer has run
	shortest int           // of the delays that were set since it began; 0 if none was
}

// choosesAlways turns the pruning off, for the test that it loses no order.
var choosesAlways bool

func (p *pass) noteDelay(delay int) {
	if p.shortest == 0 || delay < p.shortest {
		p.shortest = delay
	}
}

func (s *timers) firstListDue() bool {
	first, ok := s.agenda.First()
	s.listDue = first.Due
	return ok && s.isDue(first.Due, nil)
}

// isDue decides whether a deadline is due in this pass. If it is that of a timer, list is the timer's.
func (s *timers) isDue(due clock.Instant, list *timerList) bool {
	c := s.Clock
	usually := c.Usually(due, s.reading)
	switch {
	case list != nil && due == s.listDue:
		return true
	case choosesAlways, s.workWaits(), s.newTimerIsNear(due), list != nil && s.otherListCanPass(list, due):
		s.provisional = nil
		return c.NotAfter(due, s.reading, trace.TimerDue)
	case s.moreWouldBeDue(due): // the choice is provisional
	case !usually && (!s.anyFired || c.Ordinarily(s.reading.Add(1), due)):
		return false // this binds nothing: the next pass allows for a deadline that has passed
	case usually && (c.Ordinarily(due, s.reading) || !s.anyFired && c.Ordinarily(due.Add(1), s.pace.latestTurn)):
		c.Keep(due, s.reading) // to wait would be the same as to start the pass late, or to pause in the callback
		return true
	case list != nil && c.Ordinarily(s.reading, due.Add(1)):
		if usually { // go on with a reading that can be this pass's or the next one's
			s.reading = c.Later(s.reading, due, mayTick)
			c.WaitUntil(s.reading, clock.Span{})
		}
		return usually
	}
	number := s.ChoicesMade()
	answer := c.NotAfter(due, s.reading, trace.TimerDue)
	if s.ChoicesMade() > number {
		s.provisional = append(s.provisional, number)
	}
	return answer
}

// settle withdraws the provisional choices if the loop has come to rest, and the timers that ran since left no work.
// Whatever their passes, they ran in the same order and left the same state.
func (s *timers) settle() {
	next, waits := s.wakeUp()
	switch {
	case s.immediates.queue.Len() > 0 || s.io.busy() || s.ticks.waiting() || waits && !s.alive():
		s.provisional = nil
	case !waits || len(s.provisional) > 0 && s.Clock.Surely(s.Clock.Now().Add(2), next):
		for _, number := range s.provisional {
			s.Withdraw(number)
		}
		s.provisional = nil
	}
}

// workWaits reports whether anything but a timer would come before the next pass.
func (s *timers) workWaits() bool {
	return s.immediates.queue.Len() > 0 || s.io.busy() || !s.alive() || s.ticks.waiting()
}

// newTimerIsNear reports whether a timer that was set in this pass could be due in the next, together with this one.
func (s *timers) newTimerIsNear(due clock.Instant) bool {
	return s.shortest > 0 && !s.isOverBy(due, s.reading.Add(s.shortest))
}

// moreWouldBeDue reports whether a callback has taken so long that another list could be due in the next pass too.
func (s *timers) moreWouldBeDue(due clock.Instant) bool {
	lists := s.agenda.Entries
	return s.anyFired && len(lists) > 1 && !s.Clock.Ordinarily(s.Clock.Now(), s.reading) && !s.isOverBy(due, lists[1].Due)
}

// otherListCanPass reports whether another list could go first if the rest of this one had to wait.
func (s *timers) otherListCanPass(list *timerList, due clock.Instant) bool {
	for _, other := range s.agenda.Entries {
		switch {
		case other.Item == list:
		case s.HandlePerList: // a list that waits goes behind any that falls due by the next millisecond
			return !s.isOverBy(due.Add(-1), other.Due)
		default:
			return !s.Clock.Surely(due.Add(1), other.Due)
		}
	}
	return false
}

// isOverBy reports whether the next pass for a deadline surely begins before a moment.
func (s *timers) isOverBy(due, moment clock.Instant) bool {
	return s.Clock.Surely(due.Add(2), moment) && s.Clock.Surely(s.Clock.Now().Add(2), moment)
}
