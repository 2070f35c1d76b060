package model

// NodeTraits are the ways in which the event loop differs between versions of Node.
type NodeTraits struct {
	// DrainsEachCallback runs ticks and microtasks after each timer and immediate, not after each batch.
	DrainsEachCallback bool
	// HandlePerList gives each list of same-delay timers, and each unref'd timer, a libuv timer of its own.
	HandlePerList bool
	// IntervalFromEnd counts an interval from the end of its callback, not from its start.
	IntervalFromEnd bool
	// TimersEndTurn runs timers at the end of a turn, and once before the first (libuv 1.45).
	TimersEndTurn bool

	// RejectionQueuesTick makes a rejection with no handler yet queue a tick that runs all microtasks.
	RejectionQueuesTick bool
	// RejectionIsFatal makes an unhandled rejection an uncaught exception.
	RejectionIsFatal bool
	// ThrowDefersBatch leaves the rest of a batch of timers or immediates to a tick when one of them throws.
	ThrowDefersBatch bool
	// DrainsAfterThrow runs what a main script or I/O callback left queued, though it threw. It comes with work
	// left over from start-up, which drains twice more before the first immediate.
	DrainsAfterThrow bool
	// DrainsBeforeCheck runs what a throwing tick left queued before the next immediate.
	DrainsBeforeCheck bool

	// The turns of the loop that fs.readFile, its promise form and fs.writeFile need at least.
	ReadTurns, PromisedReadTurns, WriteTurns int
	// The microtask rounds that import() of a built-in module takes, the first time and again.
	ImportRounds, ReimportRounds int
	// FirstLogMillis is the longest that the first console call takes, loading the code of streams.
	FirstLogMillis int
}

var (
	node8Loop = NodeTraits{
		HandlePerList: true, IntervalFromEnd: true, RejectionQueuesTick: true, ThrowDefersBatch: true,
		ReadTurns: 4, WriteTurns: 3, FirstLogMillis: 4,
	}
	node10Loop = NodeTraits{
		HandlePerList: true,
		ReadTurns:     4, PromisedReadTurns: 5, WriteTurns: 3, FirstLogMillis: 4,
	}
	node11Loop = NodeTraits{
		DrainsEachCallback: true,
		ReadTurns:          4, PromisedReadTurns: 5, WriteTurns: 3, FirstLogMillis: 11,
	}
	node22Loop = NodeTraits{
		DrainsEachCallback: true, TimersEndTurn: true, RejectionIsFatal: true, DrainsAfterThrow: true, DrainsBeforeCheck: true,
		ReadTurns: 4, PromisedReadTurns: 4, WriteTurns: 3, ImportRounds: 14, ReimportRounds: 9, FirstLogMillis: 14,
	}
	node24Loop = NodeTraits{
		DrainsEachCallback: true, TimersEndTurn: true, RejectionIsFatal: true, DrainsAfterThrow: true, DrainsBeforeCheck: true,
		ReadTurns: 4, PromisedReadTurns: 4, WriteTurns: 3, ImportRounds: 11, ReimportRounds: 8, FirstLogMillis: 14,
	}
	node26Loop = NodeTraits{
		DrainsEachCallback: true, TimersEndTurn: true, RejectionIsFatal: true, DrainsAfterThrow: true,
		ReadTurns: 1, PromisedReadTurns: 1, WriteTurns: 1, ImportRounds: 11, ReimportRounds: 8, FirstLogMillis: 14,
	}
)
