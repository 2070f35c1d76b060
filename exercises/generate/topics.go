package generate

import (
	"sync"

	"loopquiz/engine/model"
	"loopquiz/exercises/misconception"
)

// A topic is a recipe for programs.
type topic struct {
	id      string
	models  func(*model.Model) bool // those that it can be written for
	traps   []trap
	palette []move // a move that is listed twice comes up twice as often

	module      bool // its programs are ES modules
	comparesOld bool // its programs print one thing on Node 8 and another on today's Node
}

// A trap is the moves that give a misconception a chance to show.
type trap struct {
	catches misconception.ID
	moves   []move
}

func catching(m misconception.ID, moves ...move) trap { return trap{m, moves} }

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
			traps:   []trap{catching(misconception.SourceOrder, either(call, syncCallback), either(zeroTimer, deferredCallback))},
			palette: []move{call, syncCallback, forEach, zeroTimer, deferredCallback},
		},
		{
			id: "timers", models: anywhere,
			traps: []trap{
				catching(misconception.SourceOrder, either(zeroTimer, delayedTimer, interval)),
				catching(misconception.DelayIgnored, delayedTimer, either(zeroTimer, delayedTimer)),
			},
			palette: []move{zeroTimer, zeroTimer, delayedTimer, delayedTimer, delayedTimer, interval, clearedTimer},
		},
		{
			id: "promises", models: anywhere,
			traps: []trap{
				catching(misconception.OneQueue, zeroTimer, either(then, thenChain)),
				catching(misconception.TasksFirst, either(then, thenChain, executor), zeroTimer),
				catching(misconception.SyncThen, either(then, thenChain, branches)),
				catching(misconception.LateExecutor, either(executor, timedExecutor)),
				catching(misconception.WholeChain, thenChain, either(then, thenChain)),
				catching(misconception.FreeAdoption, adoption, thenChain),
				catching(misconception.NestedMicrotaskWaits, busyThen, zeroTimer),
			},
			palette: []move{then, microtask, thenChain, thenChain, executor, branches, combinator, zeroTimer},
		},
		{
			id: "async-await", models: anywhere,
			traps: []trap{
				catching(misconception.LateAsyncBody, asyncCall),
				catching(misconception.AwaitContinues, asyncCall),
				catching(misconception.FreeAdoption, asyncReturn, either(asyncCall, thenChain)),
			},
			palette: []move{asyncCall, asyncCall, sleeper, then, thenChain, microtask, zeroTimer},
		},
		{
			id: "closures", models: anywhere,
			traps:   []trap{catching(misconception.SourceOrder, closure), catching(misconception.SyncThen, closure)},
			palette: []move{closure, closure, zeroTimer, delayedTimer, then},
		},
		{
			id: "errors", models: anywhere,
			traps: []trap{
				catching(misconception.SyncThen, either(rejection, throwing, asyncThrow)),
				catching(misconception.WholeChain, either(rejection, throwing), either(then, thenChain)),
				catching(misconception.AwaitContinues, either(awaitedFailure, asyncThrow)),
			},
			palette: []move{rejection, then, then, thenChain, zeroTimer},
		},
		{
			id: "async-iteration", models: anywhere,
			traps: []trap{
				catching(misconception.AwaitContinues, either(awaitInLoop, asyncGenerator)),
				catching(misconception.LateAsyncBody, either(awaitInLoop, asyncGenerator)),
			},
			palette: []move{then, thenChain, thenChain, microtask, zeroTimer},
		},
		{
			id: "modules", models: hasTopLevelAwait, module: true,
			traps: []trap{
				catching(misconception.AwaitContinues, topLevelAwait, microtask),
				catching(misconception.SyncThen, topLevelAwait, either(then, thenChain)),
			},
			palette: []move{nextTick, nextTick, nextTick, then, thenChain, microtask, zeroTimer},
		},
		{
			id: "interview", models: anywhere,
			traps: []trap{
				catching(misconception.OneQueue, zeroTimer, either(asyncCall, executor)),
				catching(misconception.LateExecutor, executor, zeroTimer),
				catching(misconception.LateAsyncBody, asyncCall, zeroTimer),
				catching(misconception.AwaitContinues, asyncCall, executor),
			},
			palette: []move{asyncCall, executor, thenChain, then, zeroTimer, nextTick},
		},
	}
}

func hostTopics() []topic {
	return []topic{
		{
			id: "ticks", models: onlyNode,
			traps: []trap{
				catching(misconception.PromiseBeforeTick, nextTick, microtask),
				catching(misconception.TickCutsIn, tickInThen, microtask),
				catching(misconception.AsyncDispatch, dispatch, nextTick),
			},
			palette: []move{nextTick, nextTick, then, thenChain, microtask, zeroTimer},
		},
		{
			id: "phases", models: onlyNode,
			traps: []trap{
				catching(misconception.OneQueue, immediate, microtask),
				catching(misconception.NestedMicrotaskWaits, immediate, busyThen),
				catching(misconception.TimerBeforeImmediate, afterFileRead),
			},
			palette: []move{immediate, immediate, immediate, nextTick, then, delayedTimer},
		},
		{
			id: "io", models: onlyNode,
			traps:   []trap{catching(misconception.TimerBeforeImmediate, afterFileRead), catching(misconception.SourceOrder, fileRead)},
			palette: []move{immediate, nextTick, nextTick, then, microtask, zeroTimer, fileRead},
		},
		{
			id: "node-versions", models: onlyNode, comparesOld: true,
			traps:   []trap{catching(misconception.OneQueue, twoImmediates), catching(misconception.SyncThen, twoImmediates)},
			palette: []move{immediate, nextTick, then, thenChain, asyncCall},
		},
		{
			id: "frames", models: onlyBrowser,
			traps:   []trap{catching(misconception.SourceOrder, frame, frame), catching(misconception.SyncThen, frame, then)},
			palette: []move{frame, frame, then, microtask, thenChain},
		},
		{
			id: "dom-events", models: onlyBrowser,
			traps: []trap{
				catching(misconception.AsyncDispatch, either(dispatch, scriptedClick)),
				catching(misconception.ScriptedClickDrains, scriptedClick),
				catching(misconception.RealClickBatches, realClick),
			},
			palette: []move{then, microtask, mutation, zeroTimer},
		},
		{
			id: "messages", models: onlyBrowser,
			traps:   []trap{catching(misconception.OneQueue, message, microtask), catching(misconception.SourceOrder, either(message, request))},
			palette: []move{then, microtask, thenChain, executor, zeroTimer},
		},
	}
}
