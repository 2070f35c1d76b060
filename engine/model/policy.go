package model

// Policy is a set of departures from how every real runtime schedules. The loops ask for each by name, so that a
// program can be run as someone imagines it. It is zero in the row of a real runtime.
type Policy uint64

// The departures.
const (
	// Queues.

	RunsInPlace            Policy = 1 << iota // a callback runs as soon as it is scheduled
	TasksJoinMicrotasks                       // a task that is ready joins the microtask queue
	TicksJoinMicrotasks                       // so does a tick
	TimersBeforeMicrotasks                    // a zero timer runs before any microtask
	PostponesNested                           // a microtask queued by a microtask waits for the next task
	MicrotasksBeforeTicks                     // a drain starts with the microtasks
	TicksBetweenMicrotasks                    // ticks run after each microtask
	NestedGoFirst                             // what a callback queues goes to the front of its own queue
	FinishesChains                            // the next link of a chain goes to the front
	DefersAsTask                              // what another departure defers waits as a zero timer, not as a microtask

	// Timers and events.

	IgnoresDelays            // timers fire in the order they were set
	DelaysFromStart          // a delay counts from the start of the program
	TimersInterrupt          // a timer that falls due runs inside a running loop
	LoopsTakeLong            // the same, and a loop that does not seem to end lasts long enough for any timer
	InterruptDrains          // and so do the microtasks that it queues
	TimersBeforeCheck        // a zero timer runs before the next immediate
	DefersListeners          // emit and dispatchEvent call listeners later
	DrainsInScriptedDispatch // microtasks run between the listeners that a script sets off
	BatchesInputListeners    // they do not between those of a real click

	// Making and settling a promise.

	DefersExecutor      // the executor runs later
	LazyExecutor        // it runs when something first waits for the promise
	StartsLazyLater     // and then not at once, but later
	ExecutorCatchesLate // an error in a callback that it schedules rejects the promise
	AdoptsAtOnce        // resolving with a promise takes no rounds
	ResolveCallsWaiters // resolve and reject run the waiting callbacks on the spot
	ResolveCallsChain   // and the rest of their chains
	ResolveDrains       // resolve and reject run all microtasks before they return
	SettlesAgain        // a later resolve or reject replaces the result
	CallsAgain          // and calls the callbacks once more
	SettlesLast         // and the callbacks wait for the last one
	ResolvedErrorFails  // resolving with an error rejects

	// Chains.

	ThenCallsAtOnce    // then on a settled promise calls back on the spot
	ThenQueuesAtOnce   // then on a pending promise queues its callback
	ThenForesees       // which gets the value that the promise will have
	ThenTakesValue     // an argument of then that is no function becomes the value
	ThenTakesNothing   // also undefined or null
	ThenWaitsForWork   // a link waits for all that its callback started
	SiblingCatches     // the second argument of then catches what the first throws
	ReturnedErrorFails // returning an error rejects
	CatchEndsChain     // no then callback runs after a catch callback
	CatchEndsFinally   // and no finally callback
	CatchEndsOuter     // nor any in a chain that adopts that one
	CatchEndsAwait     // nor the code after an await of that chain
	FinallyGivesValue  // what a finally callback returns, if anything, becomes the value
	FinallyActsAsThen  // it is given the value, and even undefined replaces that
	CancelsLosers      // a combinator that settles stops the work of its other promises
	ListsAsFinished    // all and allSettled list results in the order they came

	// Async functions.

	DefersAsyncBody    // the body starts later
	LazyAsyncBody      // it starts when something first waits for the promise
	AsyncCallBlocks    // a call returns only when the body has ended
	AwaitSkipsReady    // await on a settled value does not pause
	AwaitBlocks        // await on a pending promise holds up the whole call stack
	AwaitWaitsForTimer // await also waits for the callbacks that its operand schedules
	BlocksAlone        // while the call stack is held up, only the work that it waits for runs

	// Intrinsics gives a rewritten program two globals that no real runtime could have. $waitFor(promise) holds up the
	// call stack and returns the value. $catchLater(handler) sends the handler the errors of all work that starts
	// before the function that it returns is called; with no handler, that function waits for the work and throws them.
	Intrinsics
)
