package model

// BrowserTraits are the ways in which browsers' event loops differ.
type BrowserTraits struct {
	// UnclampedDepth is how many timers in a chain run before the 4 ms minimum applies.
	UnclampedDepth int
	// IntervalsKeepGrid sets an interval's next tick before its callback runs, a whole number of periods after
	// the first. Otherwise it is set after the callback, one period after that began.
	IntervalsKeepGrid bool
	// TimersJoinMidTask queues a timer the moment it is due. Otherwise a delayed timer joins only between tasks,
	// behind any zero timer or message from a long task.
	TimersJoinMidTask bool
	// TimersRunTogether runs the timers that are due one after another, ahead of tasks queued between them.
	TimersRunTogether bool
	// PortsQueueBacklog queues all of a port's waiting messages once one is delivered, not only the next.
	PortsQueueBacklog bool
	// ClosedPortsDeliver still delivers the messages that were posted before a port was closed.
	ClosedPortsDeliver bool
	// WaitingObserversJoin queues no new microtask for a mutation whose observer is still to be called in the running one.
	WaitingObserversJoin bool
	// ParserYields lets waiting tasks run after a slow script.
	ParserYields bool
	// QueuesContentLoaded puts DOMContentLoaded behind the tasks that are waiting when parsing ends.
	QueuesContentLoaded bool
	// HoldsMessagesUntilLoad keeps back window messages while the page loads.
	HoldsMessagesUntilLoad bool
	// EagerFirstFrame starts a frame at once when a still page asks for one.
	EagerFirstFrame bool
	// PlainTargetsIgnoreCapture runs the listeners of a target that is no node in the order that they were added.
	PlainTargetsIgnoreCapture bool
	// LooseIntersections calls the intersection observers of a frame in any order, and skips one that was disconnected since.
	LooseIntersections bool
	// DelegatesRejections has yield* pass a rejected return value on as a throw, as the language says and V8 does not.
	DelegatesRejections bool
}

var (
	chromiumLoop = BrowserTraits{
		UnclampedDepth:            6,
		IntervalsKeepGrid:         true,
		PortsQueueBacklog:         true,
		ParserYields:              true,
		PlainTargetsIgnoreCapture: true,
		LooseIntersections:        true,
	}
	firefoxLoop = BrowserTraits{
		UnclampedDepth:         4,
		TimersJoinMidTask:      true,
		TimersRunTogether:      true,
		ClosedPortsDeliver:     true,
		WaitingObserversJoin:   true,
		QueuesContentLoaded:    true,
		HoldsMessagesUntilLoad: true,
		EagerFirstFrame:        true,
		DelegatesRejections:    true,
	}
)
