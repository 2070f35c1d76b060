package generate

import (
	"slices"
	"strings"
	"sync"

	"loopquiz/engine/model"
	"loopquiz/exercises/misconception"
)

// A topic is a recipe for programs.
type topic struct {
	id     string
	models func(*model.Model) bool // those that it can be written for
	// uses is what makes a program one of this topic: it must have at least one of these.
	uses    []string
	traps   []trap
	palette []move // a move that is listed twice comes up twice as often

	usesES2018  bool // under an older model, its programs do without what it uses
	module      bool // its programs are ES modules
	comparesOld bool // its programs print one thing on Node 8 and another on today's Node
}

func (t topic) isUsedIn(source string, m *model.Model) bool {
	if t.usesES2018 && !m.Language.Syntax.ES2018 {
		return true
	}
	return slices.ContainsFunc(t.uses, func(construct string) bool { return strings.Contains(source, construct) })
}

// A trap is the moves that give a misconception a chance to show.
type trap struct {
	catches     misconception.ID
	moves       []move
	needsES2018 bool
}

func catching(m misconception.ID, moves ...move) trap { return trap{catches: m, moves: moves} }

func anywhere(*model.Model) bool      { return true }
func onlyNode(m *model.Model) bool    { return m.Host == model.HostNode }
func onlyBrowser(m *model.Model) bool { return m.Host == model.HostBrowser }

// hasTopLevelAwait also rules out the Nodes whose ES modules need a flag.
func hasTopLevelAwait(m *model.Model) bool { return m.Language.Syntax.Modules }

// topics are the bank's, but for races, which never have exactly one order.
var topics = sync.OnceValue(func() []topic {
	return append(languageTopics(), hostTopics()...)
})

func languageTopics() []topic {
	closure := either(loopClosure, loopClosure, sharedVariable, capturedArgument)
	return []topic{
		{
			id: "call-stack", models: anywhere,
			uses: []string{"function "},
			traps: []trap{
				catching(misconception.SourceOrder, either(call, syncCallback), either(zeroTimer, deferredCallback)),
				catching(misconception.AllCallbacksLater, either(syncCallback, forEach)),
				catching(misconception.TimerInterrupts, busyWait),
			},
			palette: []move{call, syncCallback, forEach, zeroTimer, deferredCallback},
		},
		{
			id: "timers", models: anywhere,
			uses: []string{"setTimeout(", "setInterval("},
			traps: []trap{
				catching(misconception.SourceOrder, either(zeroTimer, delayedTimer, interval)),
				catching(misconception.DelayIgnored, delayedTimer, either(zeroTimer, delayedTimer)),
				catching(misconception.DelayFromStart, nestedTimer(), delayedTimer),
				catching(misconception.IntervalFiresAtOnce, interval),
			},
			palette: []move{zeroTimer, zeroTimer, delayedTimer, delayedTimer, delayedTimer, interval, clearedTimer},
		},
		{
			id: "promises", models: anywhere,
			uses: []string{".then("},
			traps: []trap{
				catching(misconception.OneQueue, zeroTimer, either(then, thenChain)),
				catching(misconception.TasksFirst, either(then, thenChain, executor), zeroTimer),
				catching(misconception.SyncThen, either(then, thenChain, branches)),
				catching(misconception.LateExecutor, either(executor, timedExecutor)),
				catching(misconception.WholeChain, thenChain, either(then, thenChain)),
				catching(misconception.FreeAdoption, adoption, thenChain),
				catching(misconception.NestedMicrotaskWaits, busyThen, zeroTimer),
				catching(misconception.DepthFirst, busyThen, microtask),
				catching(misconception.UnreturnedWaits, unreturnedWork()),
				catching(misconception.LazyPromise, askedLater()),
				catching(misconception.ResolveReturns, afterResolve()),
				catching(misconception.ResolveCallsNow, resolvedInTimer()),
				catching(misconception.ThenQueuesAtCall, pendingThen(), then),
				catching(misconception.SettlesAgain, settledTwice()),
				catching(misconception.ThenTakesValue, thenOfValue()),
				catching(misconception.LosersCancelled, losingWork()),
				catching(misconception.AllInFinishOrder, allOutOfOrder()),
				catching(misconception.CallIsDeferred, calledTooSoon()),
				{catches: misconception.FinallyPassesValue, moves: []move{finallyReturning()}, needsES2018: true},
			},
			palette: []move{then, microtask, thenChain, thenChain, executor, branches, combinator, zeroTimer, pendingThen()},
		},
		{
			id: "async-await", models: anywhere,
			uses: []string{"async "},
			traps: []trap{
				catching(misconception.LateAsyncBody, asyncCall),
				catching(misconception.AwaitContinues, asyncCall),
				catching(misconception.FreeAdoption, asyncReturn, either(asyncCall, thenChain)),
				catching(misconception.AwaitBlocks, either(sleeper, sleepingLoop())),
				catching(misconception.AwaitWaitsForTimer, awaitedTimer()),
				catching(misconception.UnawaitedWaits, forgottenAwait()),
				catching(misconception.ForEachAwaits, asyncCallbacks()),
				catching(misconception.AsyncReturnsValue, promiseForValue()),
			},
			palette: []move{asyncCall, asyncCall, sleeper, sleepingLoop(), then, thenChain, microtask, zeroTimer},
		},
		{
			id: "closures", models: anywhere,
			uses:    []string{"for (", "selected", ".forEach("},
			traps:   []trap{catching(misconception.SourceOrder, closure), catching(misconception.SyncThen, closure), catching(misconception.ClosureCopies, closure)},
			palette: []move{closure, closure, zeroTimer, delayedTimer, then},
		},
		{
			id: "errors", models: anywhere,
			uses: []string{"Error("},
			traps: []trap{
				catching(misconception.SyncThen, either(rejection, throwing, asyncThrow)),
				catching(misconception.WholeChain, either(rejection, throwing), either(then, thenChain)),
				catching(misconception.AwaitContinues, either(awaitedFailure, asyncThrow)),
				catching(misconception.CatchEndsChain, either(rejection, throwing, asyncThrow)),
				catching(misconception.ReturnedErrorRejects, returnedError()),
				catching(misconception.SiblingCatches, twoHandlers()),
				catching(misconception.TryCatchesLater, unawaitedInTry()),
			},
			palette: []move{rejection, then, then, thenChain, zeroTimer},
		},
		{
			id: "async-iteration", models: anywhere, usesES2018: true,
			uses: []string{"for await", "async function*"},
			traps: []trap{
				catching(misconception.AwaitContinues, either(awaitInLoop, asyncGenerator)),
				catching(misconception.LateAsyncBody, either(awaitInLoop, asyncGenerator)),
			},
			palette: []move{then, thenChain, thenChain, microtask, zeroTimer},
		},
		{
			id: "modules", models: hasTopLevelAwait, module: true,
			uses: []string{"\nawait "},
			traps: []trap{
				catching(misconception.AwaitContinues, topLevelAwait, microtask),
				catching(misconception.SyncThen, topLevelAwait, either(then, thenChain)),
			},
			palette: []move{nextTick, nextTick, nextTick, then, thenChain, microtask, zeroTimer},
		},
		{
			id: "interview", models: anywhere,
			uses: []string{"async ", "new Promise("},
			traps: []trap{
				catching(misconception.OneQueue, zeroTimer, either(asyncCall, executor)),
				catching(misconception.LateExecutor, executor, zeroTimer),
				catching(misconception.LateAsyncBody, asyncCall, zeroTimer),
				catching(misconception.AwaitContinues, asyncCall, executor),
			},
			palette: []move{asyncCall, executor, thenChain, then, zeroTimer, nextTick, sleeper, sleepingLoop(), loopClosure},
		},
	}
}

func hostTopics() []topic {
	return []topic{
		{
			id: "ticks", models: onlyNode,
			uses: []string{"nextTick("},
			traps: []trap{
				catching(misconception.PromiseBeforeTick, nextTick, microtask),
				catching(misconception.TickCutsIn, tickInThen, microtask),
				catching(misconception.TicksWithPromises, microtask, nextTick),
				catching(misconception.AsyncDispatch, dispatch, nextTick),
			},
			palette: []move{nextTick, nextTick, then, thenChain, microtask, zeroTimer},
		},
		{
			id: "phases", models: onlyNode,
			uses: []string{"setImmediate("},
			traps: []trap{
				catching(misconception.OneQueue, immediate, microtask),
				catching(misconception.NestedMicrotaskWaits, immediate, busyThen),
				catching(misconception.TimerBeforeImmediate, afterFileRead),
			},
			palette: []move{immediate, immediate, immediate, nextTick, then, delayedTimer},
		},
		{
			id: "io", models: onlyNode,
			uses:    []string{"fs."},
			traps:   []trap{catching(misconception.TimerBeforeImmediate, afterFileRead), catching(misconception.SourceOrder, fileRead)},
			palette: []move{immediate, nextTick, nextTick, then, microtask, zeroTimer, fileRead},
		},
		{
			id: "node-versions", models: onlyNode, comparesOld: true,
			uses:    []string{"setImmediate("},
			traps:   []trap{catching(misconception.OneQueue, twoImmediates), catching(misconception.SyncThen, twoImmediates)},
			palette: []move{immediate, nextTick, then, thenChain, asyncCall},
		},
		{
			id: "frames", models: onlyBrowser,
			uses:    []string{"requestAnimationFrame("},
			traps:   []trap{catching(misconception.SourceOrder, frame, frame), catching(misconception.SyncThen, frame, then)},
			palette: []move{frame, frame, then, microtask, thenChain},
		},
		{
			id: "dom-events", models: onlyBrowser,
			uses: []string{"addEventListener("},
			traps: []trap{
				catching(misconception.AsyncDispatch, either(dispatch, scriptedClick)),
				catching(misconception.ScriptedClickDrains, scriptedClick),
				catching(misconception.RealClickBatches, realClick),
			},
			palette: []move{then, microtask, mutation, zeroTimer},
		},
		{
			id: "messages", models: onlyBrowser,
			uses:    []string{"postMessage(", "fetch("},
			traps:   []trap{catching(misconception.OneQueue, message, microtask), catching(misconception.SourceOrder, either(message, request))},
			palette: []move{then, microtask, thenChain, executor, zeroTimer},
		},
	}
}
