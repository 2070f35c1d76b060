package model

import "strings"

// NodeTraits are the ways in which the event loop and the API differ between versions of Node.
type NodeTraits struct {
	// DrainsEachCallback runs ticks and microtasks after each timer and immediate, not after each batch.
	DrainsEachCallback bool
	// HandlePerList gives each list of same-delay timers, and each unref'd timer, a libuv timer of its own.
	HandlePerList bool
	// IntervalFromEnd counts an interval from the end of its callback, not from its start.
	IntervalFromEnd bool
	// TimersEndTurn runs timers at the end of a turn, and once before the first (libuv 1.45).
	TimersEndTurn bool
	// PendingAfterPoll runs the pending callbacks right after the poll phase too.
	PendingAfterPoll bool
	// ClearsAnyTimer lets clearInterval clear a timeout.
	ClearsAnyTimer bool
	// ForgetsFiredTimers makes refresh do nothing to a timer that has fired.
	ForgetsFiredTimers bool

	// RejectionQueuesTick makes a rejection with no handler yet queue a tick that runs all microtasks.
	RejectionQueuesTick bool
	// RejectionIsFatal makes an unhandled rejection an uncaught exception.
	RejectionIsFatal bool
	// FixesRejectionBatch reports a rejection even if the listener for an earlier one has just handled it.
	FixesRejectionBatch bool
	// ThrowDefersBatch leaves the rest of a batch of timers or immediates to a tick when one of them throws.
	ThrowDefersBatch bool
	// DrainsAfterThrow runs what a main script or I/O callback left queued, though it threw. It comes with work
	// left over from start-up, which drains twice more before the first immediate.
	DrainsAfterThrow bool
	// DrainsBeforeCheck runs what a throwing tick left queued before the next immediate.
	DrainsBeforeCheck bool
	// ReportsErrorOrigin tells uncaughtException listeners where an error came from, and calls monitors before them.
	ReportsErrorOrigin bool
	// CrashSetsExitCode sets process.exitCode before the exit listeners of a crash, which can then change it.
	CrashSetsExitCode bool

	// RunsModules runs ES modules, and takes a .js file with their syntax for one.
	RunsModules bool
	// WarnsOfQueueMicrotask prints a warning, which takes time, at the first call.
	WarnsOfQueueMicrotask bool
	// FileCallbacksAreOptional lets an asynchronous function of fs go without a callback.
	FileCallbacksAreOptional bool
	// PromisedErrorsHaveFrames gives the errors of fs.promises a stack, which changes how they are printed.
	PromisedErrorsHaveFrames bool

	// The turns of the loop that fs.readFile, its promise form and fs.writeFile need at least.
	ReadTurns, PromisedReadTurns, WriteTurns int
	// The microtask rounds that import() of a built-in module takes, the first time and again.
	ImportRounds, ReimportRounds int
	// FirstLogMillis is the longest that the first console call takes, loading the code of streams.
	FirstLogMillis int

	// Missing is what other versions have and this one lacks, with a space on each side of a name.
	// A module is written as "node:fs", and "node:" is that prefix itself.
	Missing string
}

// Has reports whether this version has a name that some version of Node has, such as "fetch" or "fs.promises".
func (t *NodeTraits) Has(name string) bool { return !strings.Contains(t.Missing, " "+name+" ") }

// HasVersioned reports whether this version has a name that another lacks.
func (t *NodeTraits) HasVersioned(name string) bool {
	const versioned = addedIn10 + addedIn11 + addedBy22 + addedIn24 + addedIn26 + removedBy22 + removedIn24 + removedIn26
	return strings.Contains(versioned, " "+name+" ") && t.Has(name)
}

var (
	node8Loop = NodeTraits{
		HandlePerList: true, IntervalFromEnd: true, RejectionQueuesTick: true, ThrowDefersBatch: true, FileCallbacksAreOptional: true,
		ReadTurns: 4, WriteTurns: 3, FirstLogMillis: 4,
		Missing: addedIn10 + addedIn11 + addedBy22 + addedIn24 + addedIn26 + onlyIn22 + onlyIn10And11,
	}
	node10Loop = NodeTraits{
		HandlePerList: true, ClearsAnyTimer: true, CrashSetsExitCode: true,
		ReadTurns: 4, PromisedReadTurns: 5, WriteTurns: 3, FirstLogMillis: 4,
		Missing: addedIn11 + addedBy22 + addedIn24 + addedIn26 + onlyIn22,
	}
	node11Loop = NodeTraits{
		ClearsAnyTimer: true, DrainsEachCallback: true, ForgetsFiredTimers: true, CrashSetsExitCode: true, WarnsOfQueueMicrotask: true,
		ReadTurns: 4, PromisedReadTurns: 5, WriteTurns: 3, FirstLogMillis: 11,
		Missing: addedBy22 + addedIn24 + addedIn26 + onlyIn22,
	}
	node22Loop = NodeTraits{
		ClearsAnyTimer: true, DrainsEachCallback: true, TimersEndTurn: true, PendingAfterPoll: true,
		RejectionIsFatal: true, FixesRejectionBatch: true, DrainsAfterThrow: true, DrainsBeforeCheck: true,
		ReportsErrorOrigin: true, CrashSetsExitCode: true, RunsModules: true, PromisedErrorsHaveFrames: true,
		ReadTurns: 4, PromisedReadTurns: 4, WriteTurns: 3, ImportRounds: 14, ReimportRounds: 9, FirstLogMillis: 14,
		Missing: addedIn24 + addedIn26 + removedBy22,
	}
	node24Loop = changed(node22Loop, func(t *NodeTraits) {
		t.ImportRounds, t.ReimportRounds = 11, 8
		t.Missing = addedIn26 + removedBy22 + removedIn24
	})
	node26Loop = changed(node24Loop, func(t *NodeTraits) {
		t.DrainsBeforeCheck = false
		t.ReadTurns, t.PromisedReadTurns, t.WriteTurns = 1, 1, 1
		t.Missing = removedBy22 + removedIn24 + removedIn26
	})
)
