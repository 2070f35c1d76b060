package reason

import "loopquiz/engine/trace"

// Facts are why one line of output comes before another.
type Facts struct {
	Rule          Rule
	First, Second Side

	Line     int         // the call that the rule is about: a dispatch, `new Promise`, an async function
	Running  trace.Job   // the bottom of the call stack when the first line is printed
	Previous string      // the line that the same code printed just before the first
	Hidden   trace.Job   // the last of the hidden microtasks that delay the second line
	Extra    int         // how many rounds that line of the source adds
	From     trace.Phase // where the loop was once both were waiting
	InNode   bool
}

// Side is how one of the two lines came to be printed.
type Side struct {
	Text     string
	Position int // in the output, from 1; 0 unless the same text is printed more than once
	Line     int // of the source

	Job       trace.Job // the job that prints it
	Carrier   trace.Job // the job in which the runtime calls Job, if that is a listener
	After     trace.Job // an earlier job that had to run first, if that matters
	SettledAt int       // or else the line that settled the promise that it waited for

	// Decider is the job that the rule puts before or behind the other side's: Job, or one that leads to it.
	Decider trace.Job
	Phase   trace.Phase // in which Decider runs
	Round   int         // of microtasks, if Decider is one
	Due     int         // in milliseconds since the start, if Decider is a timer
}

// Timing says whether the two lines could have been printed the other way round.
type Timing int

// The timings.
const (
	Certain Timing = iota
	Racing         // an ordinary run prints them the other way round
	Unlucky        // and this run is a rare one
)

// Rule is what decides between two lines.
type Rule int

// Within one turn of running code.
const (
	SameCode         Rule = iota // the code reaches one line first
	ExecutorAtOnce               // new Promise calls its function at once
	AsyncBodyAtOnce              // an async function runs at once up to its first await
	DispatchAtOnce               // emit, dispatchEvent and click() call listeners before they return
	ListenerWaits                // a listener runs only when its event is dispatched
	ListenersInOrder             // of one event
	ListenerPrepended
	EventsInOrder      // that the runtime fires one after another
	RunsToCompletion   // no callback interrupts running code
	ScheduledInside    // and the running code is the callback that leads to the second
	NotInterrupted     // and the running code has already printed a line
	AwaitYields        // even for a value that is ready
	NeedsResult        // the second waits for a promise that the first's job settles
	ScriptedClickHolds // no microtasks between the listeners of a scripted event
	RealEventDrains    // microtasks after each listener of a real one

	// Microtasks and ticks.

	MicrotasksInOrder
	LaterRound
	HiddenRounds
	TicksInOrder
	TicksFirst
	TickWaits       // for the microtask queue that is running
	ModuleTickWaits // because the module's body is a microtask
	RejectionTick   // Node 8 runs microtasks from a tick after a rejection
	TicksBeforeLoop
	MicrotasksFirst
	NestedMicrotasksFirst
	DrainAfterEach // timer, immediate or frame callback
	DrainAfterList // Node 8 and 10 drain between timers of different delays
	DrainAfterBatch
	DrainSkipped // after an uncaught exception

	// Tasks.

	TimersInOrder
	IntervalRepeats
	ZeroIsOne // Node's shortest delay
	ShorterDelay
	DueEarlier
	TimerListFirst // Node finishes one delay's list
	ZeroTimerJumps // Chromium queues a zero timer at once
	TimerClamped
	TimerNotDue
	TasksInOrder
	ImmediatesInOrder
	PhaseFinishes
	PhasesInOrder
	ClosesInReverse
	WaitsForIO
	HigherPriority
	PortNotStarted
	FramesInOrder
	NextFrame
	FrameIsWhole
	WaitsForFrame
	ResizeAfterFrame
	WaitsForIdle
	WaitsForUser
	PageInOrder
	ReportedAfterDrain
	ReportedBeforeTasks
	UncaughtAtOnce // its listeners run straight after the throw
	ThrownLater
	ExitComesLast
	ReadyFirst // no more particular rule applies

	// Chance.

	Race
	RarePause
)
