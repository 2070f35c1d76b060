package reason

import "loopquiz/grader/timeline"

// Reason is a few clauses, each of which becomes a sentence.
type Reason []Clause

// Clause is one statement about a run. Its Kind says which of the other fields it uses.
type Clause struct {
	Kind          Kind
	First, Second int             // the moments of the lines of output that it is about
	A, B          *timeline.Job   // the jobs that it is about, the earlier first
	At            int             // the moment of an assignment, a settlement or the like
	Line, Other   int             // of the program
	Count         int             // of steps or milliseconds
	Name          string          // of a function
	Chain         []*timeline.Job // the steps or timers that lead to First
	Trail         []int           // the settlements that lead to a value
}

// Timing says whether two lines could have been printed the other way round.
type Timing int

// The timings.
const (
	Certain Timing = iota
	Racing         // an ordinary run prints them the other way round
	Unlucky        // and this run is a rare one
)

// Kind is what a clause states. Its wording is the best account of it.
type Kind int

// Kinds are numbered by topic, so that each topic can be worded apart.
const kindsInTopic = 100

// Where a line comes from.
const (
	ComesBefore Kind = iota + 1
	ComesBeforeInThisRun
	ComesFrom
	BothComeFrom
	WaitsForTimers
	TakesSteps
	ScheduledFirst
	SamePromise
	ScheduledByEarlierJob
	AwaitGetsNoPromise
	NotReturned
	JoinsWhenSettled
	QueuedThoughSettled
)

// Rules about running code.
const (
	Synchronous Kind = iota + 1*kindsInTopic
	CallRunsToItsEnd
	CalledLater
	CallbackAtOnce
	CalledAsArgument
	ExecutorAtOnce
	AsyncBodyAtOnce
	DispatchAtOnce
	ListenerWaits
	ListenersInOrder
	ListenerPrepended
	CaptureFirst
	EventsInOrder
	RunsToCompletion
	ScheduledInside
	SettlingOnlyQueues
	NotInterrupted
	AwaitYields
	AwaitPausesOneFunction
	NeedsResult
	IntervalRepeats
	ScriptedEventHolds
	RealEventDrains
)

// Rules about microtasks and ticks.
const (
	MicrotasksInOrder Kind = iota + 2*kindsInTopic
	TicksInOrder
	MoreSteps
	HiddenSteps
	TicksFirst
	TickWaits
	ModuleTickWaits
	RejectionTick
	TicksBeforeLoop
	MicrotasksFirst
	NestedMicrotasksFirst
	DrainAfterEach
	DrainAfterList
	DrainAfterBatch
	DrainSkipped
)

// Rules about timers.
const (
	TimersInOrder Kind = iota + 3*kindsInTopic
	ZeroIsOne
	ShorterDelay
	DueEarlier
	DueTogether
	TimerListFirst
	ZeroTimerJumps
	TimerClamped
	TimerNotDue
)

// Rules about other tasks.
const (
	TasksInOrder Kind = iota + 4*kindsInTopic
	ImmediatesInOrder
	FramesInOrder
	PhaseFinishes
	PhasesInOrder
	ClosesInReverse
	WaitsForIO
	HigherPriority
	PortNotStarted
	NextFrame
	FrameIsWhole
	WaitsForFrame
	ResizeAfterFrame
	WaitsForIdle
	WaitsForUser
	PageInOrder
	ReportedAfterDrain
	ReportedBeforeTasks
	UncaughtAtOnce
	ThrownLater
	ExitComesLast
	ReadyFirst // no more particular rule applies
	Race
	RarePause
)

// Why a line has its value.
const (
	PrintsInstead Kind = iota + 5*kindsInTopic
	Assigned
	AssignedLater
	ReadWhenRun
	OneVariable
	NotShown
	HoldsPromise
	PromiseForValue
	SettledWith
	HandedOn
	PassedOn
	KeepsInputOrder
	TakesFirstInput
	PageChanged
	SettlesOnce
)

// Why a line prints, or does not.
const (
	ResolveGoesOn Kind = iota + 6*kindsInTopic
	CatchRecovers
	OthersGoOn
	RepeatsUntilCleared
	ListenerInPlace
	HoldsUpOneFunction
	ErrorEndsOneJob
	Cancelled
	Skipped
	OtherHandler
	AwaitThrows
	ThrowsFirst
	ReturnedUnawaited
	RejectsUnawaited
	NeverSettles
	NeverCalled
	Uncaught
	TryIsOver
	Starved
	EndsFirst
	NeverReached
)

// joinsInOrder reports whether the rule is that of a queue, which leaves open why one job joined it first.
func (k Kind) joinsInOrder() bool {
	switch k {
	case MicrotasksInOrder, TicksInOrder, TimersInOrder, TasksInOrder, ImmediatesInOrder, FramesInOrder:
		return true
	}
	return false
}

// isAboutQueues reports whether the rule decides between two jobs that both wait for their turn.
func (k Kind) isAboutQueues() bool { return MicrotasksInOrder <= k && k < ThrownLater }

func (k Kind) isAboutTimers() bool { return TimersInOrder <= k && k < TasksInOrder }
