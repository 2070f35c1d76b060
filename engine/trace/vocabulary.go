package trace

// Kind says what sort of callback a Job is.
type Kind string

// Jobs on both hosts.
const (
	Script    Kind = "script"    // the program, or one script of a page
	Module    Kind = "module"    // the body of an ES module
	Reaction  Kind = "reaction"  // a callback given to then, catch or finally
	Await     Kind = "await"     // the rest of an async function or generator
	Adopt     Kind = "adopt"     // calls then on the promise or thenable that another promise was resolved with
	Relay     Kind = "relay"     // passes a result on and runs none of the program's code
	Microtask Kind = "microtask" // a callback given to queueMicrotask
	Timeout   Kind = "timeout"
	Interval  Kind = "interval"
	Message   Kind = "message"   // delivers a message to a port or window
	Listener  Kind = "listener"  // one listener of an event; runs inside the job that dispatches it
	Rejection Kind = "rejection" // reports a rejection as unhandled, or as handled late
)

// Jobs in Node.
const (
	Tick      Kind = "tick"
	Immediate Kind = "immediate"
	IO        Kind = "io"    // a file or socket operation has finished
	Close     Kind = "close" // a socket or port has closed
	Exit      Kind = "exit"  // emits beforeExit or exit
)

// RejectionTick is the API of the tick that Node 8 queues when a promise is rejected before it has a handler.
// Microtasks run inside it, ahead of later ticks.
const RejectionTick = "reject"

// Jobs in browsers.
const (
	AnimationFrame Kind = "frame"
	Resize         Kind = "resize"
	Mutation       Kind = "mutation"
	Intersection   Kind = "intersection"
	Idle           Kind = "idle"
	Input          Kind = "input"    // a real click
	Response       Kind = "response" // a step of fetch or XMLHttpRequest
	PostedTask     Kind = "posted"   // scheduler.postTask or scheduler.yield
	PageEvent      Kind = "page"     // dispatches DOMContentLoaded, load or the like
)

// Queue is where a job that is ready waits for its turn.
type Queue string

// The queues.
const (
	Microtasks Queue = "microtasks"

	Ticks            Queue = "ticks"
	DueTimers        Queue = "timers"
	PendingCallbacks Queue = "pending"
	PollCallbacks    Queue = "poll"
	Immediates       Queue = "immediates"
	CloseCallbacks   Queue = "close"

	Tasks          Queue = "tasks"
	FrameCallbacks Queue = "frame"
	IdleCallbacks  Queue = "idle"
)

// Holder is what keeps a job that is not ready yet.
type Holder string

// The holders.
const (
	PendingPromise Holder = "promise"

	TimerHeap  Holder = "timer-heap"  // libuv's timers
	ThreadPool Holder = "thread-pool" // libuv's file work
	Kernel     Holder = "kernel"      // sockets that libuv polls

	TimerThread   Holder = "timer-thread"
	NetworkThread Holder = "network-thread"
	ClosedPort    Holder = "port" // a port that has not been started
)

// Phase is a part of one turn of a loop.
type Phase string

// The phases.
const (
	PhaseScript Phase = "script" // before the loop starts

	PhaseTimers      Phase = "timers"
	PhasePending     Phase = "pending callbacks"
	PhaseIdlePrepare Phase = "idle/prepare"
	PhasePoll        Phase = "poll"
	PhaseCheck       Phase = "check"
	PhaseClose       Phase = "close callbacks"
	PhaseExit        Phase = "exit"

	PhaseTask   Phase = "task"
	PhaseRender Phase = "render"
	PhaseIdle   Phase = "idle"
)

// Cause names a matter of timing that can go more than one way.
type Cause string

// The causes.
const (
	TimerDue     Cause = "timer-due"   // whether a timer is due yet when the loop looks
	TimerOrder   Cause = "timer-order" // which of two close deadlines comes first
	IOTiming     Cause = "io"          // when a file or socket operation finishes
	FrameTiming  Cause = "frame"       // where a frame falls among tasks
	IdleTiming   Cause = "idle"        // where an idle period falls
	NetworkDelay Cause = "network"     // when a response arrives
	PageLoading  Cause = "loading"     // where the steps of loading a page fall among tasks
	InputTiming  Cause = "input"       // how long a mouse button is held down
	WhichBrowser Cause = "browser"     // Chromium and Firefox differ
)
