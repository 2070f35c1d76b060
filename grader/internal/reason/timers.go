package reason

import (
	"loopquiz/engine/trace"
	"loopquiz/grader/timeline"
)

// jitter is the milliseconds that pass unnoticed between two calls.
const jitter = 3

func (r Run) betweenTimers(first, second *job) Clause {
	c := Clause{Kind: ReadyFirst, A: first, B: second}
	gap := r.Event(second.Made).Time - r.Event(first.Made).Time
	setTogether := taskBehind(first.Cause) == taskBehind(second.Cause) && gap >= -jitter
	dueFirst, dueSecond := r.roughlyDue(first), r.roughlyDue(second)
	switch inOrder := first.Delay == second.Delay && first.Made < second.Made; {
	case first.Kind == trace.Interval && first.Line == second.Line && second.Made > first.Queued:
		c.Kind = IntervalRepeats
	case inOrder && r.InNode() && first.Delay == 1 && first.Asked == 1 && second.Asked == 0:
		c.Kind = ZeroIsOne
	case inOrder && (first.Delay <= 1 || dueFirst == dueSecond):
		c.Kind = TimersInOrder
	case r.isClamped(second) && first.Delay < second.Delay:
		c.Kind = TimerClamped
	case setTogether && first.Delay < second.Delay:
		c.Kind = ShorterDelay
	case dueFirst < dueSecond && r.due(first) <= r.due(second):
		c.Kind = DueEarlier
	case dueFirst == dueSecond && first.Made < second.Made && r.due(first) <= r.due(second):
		c.Kind = DueTogether
	case inOrder:
		c.Kind = TimersInOrder
	case r.due(first) > r.due(second) && r.InNode() && first.Delay != second.Delay:
		c.Kind = TimerListFirst
	case first.Delay == 0 && r.due(first) >= r.due(second):
		c.Kind = ZeroTimerJumps
	}
	return c
}

// due is when a timer's delay is up. That of an interval may count from before its last run ended.
func (r Run) due(timer *job) int {
	due := r.Event(timer.Made).Time + timer.Delay
	if timer.Kind == trace.Interval && timer.Queued != timeline.Never {
		return min(due, r.Event(timer.Queued).Time)
	}
	return due
}

// roughlyDue is the sum of the delays that lead to a timer, as people count, unless the program was busy meanwhile.
func (r Run) roughlyDue(timer *job) int {
	const startUp = 15 // Node's first console call may take this long
	sum, slack := 0, startUp
	for _, j := range ancestry(timer) {
		if j.IsTimer() {
			sum += delay(j)
			slack += jitter
		}
	}
	if due := r.due(timer); due < sum-jitter || due > sum+slack {
		return due
	}
	return sum
}

// delay is a timer's, but 0 where Node has made 1 ms of that.
func delay(timer *job) int {
	if timer.Delay == 1 && timer.Asked == 0 {
		return 0
	}
	return timer.Delay
}

// isClamped reports whether a browser has made a timer longer than the program asked.
func (r Run) isClamped(timer *job) bool {
	const minimum = 4
	return !r.InNode() && timer.Delay == minimum && timer.Asked < minimum
}
