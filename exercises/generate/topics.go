package generate

import (
	"sync"

	"loopquiz/engine/model"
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
	catches model.Misconception
	moves   []move
}

func catching(m model.Misconception, moves ...move) trap { return trap{m, moves} }

func anywhere(*model.Model) bool      { return true }
func onlyNode(m *model.Model) bool    { return m.Host == model.HostNode }
func onlyBrowser(m *model.Model) bool { return m.Host == model.HostBrowser }

// hasTopLevelAwait also rules out the Nodes whose ES modules need a flag.
func hasTopLevelAwait(m *model.Model) bool { return m.Since(18) }

// topics are the bank's, but for races, which never have exactly one order.
var topics = sync.OnceValue(func() []topic {
	return append(languageTopics(), hostTopics()...)
})

func languageTopics() []topic {
	closure := either(loopClosure, loopClosure, sharedVariable, capturedArgument)
	return []topic{
		{
			id: "call-stack", models: anywhere,
			traps:   []trap{catching(model.SourceOrder, either(call, syncCallback), either(zeroTimer, deferredCallback))},
			palette: []move{call, syncCallback, forEach, zeroTimer, deferredCallback},
		},
		{
			id: "timers", models: anywhere,
			traps: []trap{
				catching(model.SourceOrder, either(zeroTimer, delayedTimer, interval)),
				catching(model.DelayIgnored, delayedTimer, either(zeroTimer, delayedTimer)),
			},
			palette: []move{zeroTimer, zeroTimer, delayedTimer, delayedTimer, delayedTimer, interval, clearedTimer},
		},
		{
			id: "promises", models: anywhere,
			traps: []trap{
				catching(model.OneQueue, zeroTimer, either(then, thenChain)),
				catching(model.TasksFirst, either(then, thenChain, executor), zeroTimer),
				catching(model.SyncThen, either(then, thenChain, branches)),
				catching(model.LateExecutor, either(executor, timedExecutor)),
				catching(model.WholeChain, thenChain, either(then, thenChain)),
				catching(model.FreeAdoption, adoption, thenChain),
				catching(model.NestedMicrotaskWaits, busyThen, zeroTimer),
			},
			palette: []move{then, microtask, thenChain, thenChain, executor, branches, combinator, zeroTimer},
		},
		{
			id: "async-await", models: anywhere,
			traps: []trap{
				catching(model.LateAsyncBody, asyncCall),
				catching(model.AwaitContinues, asyncCall),
				catching(model.FreeAdoption, asyncReturn, either(asyncCall, thenChain)),
			},
			palette: []move{asyncCall, asyncCall, sleeper, then, thenChain, microtask, zeroTimer},
		},
		{
			id: "closures", models: anywhere,
			traps:   []trap{catching(model.SourceOrder, closure), catching(model.SyncThen, closure)},
			palette: []move{closure, closure, zeroTimer, delayedTimer, then},
		},
		{
			id: "errors", models: anywhere,
			traps: []trap{
				catching(model.SyncThen, either(rejection, throwing, asyncThrow)),
				catching(model.WholeChain, either(rejection, throwing), either(then, thenChain)),
				catching(model.AwaitContinues, either(awaitedFailure, asyncThrow)),
			},
			palette: []move{rejection, then, then, thenChain, zeroTimer},
		},
		{
			id: "async-iteration", models: anywhere,
			traps: []trap{
				catching(model.AwaitContinues, either(awaitInLoop, asyncGenerator)),
				catching(model.LateAsyncBody, either(awaitInLoop, asyncGenerator)),
			},
			palette: []move{then, thenChain, thenChain, microtask, zeroTimer},
		},
		{
			id: "modules", models: hasTopLevelAwait, module: true,
			traps: []trap{
				catching(model.AwaitContinues, topLevelAwait, microtask),
				catching(model.SyncThen, topLevelAwait, either(then, thenChain)),
			},
			palette: []move{nextTick, nextTick, nextTick, then, thenChain, microtask, zeroTimer},
		},
		{
			id: "interview", models: anywhere,
			traps: []trap{
				catching(model.OneQueue, zeroTimer, either(asyncCall, executor)),
				catching(model.LateExecutor, executor, zeroTimer),
				catching(model.LateAsyncBody, asyncCall, zeroTimer),
				catching(model.AwaitContinues, asyncCall, executor),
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
				catching(model.PromiseBeforeTick, nextTick, microtask),
				catching(model.TickCutsIn, tickInThen, microtask),
				catching(model.AsyncDispatch, dispatch, nextTick),
			},
			palette: []move{nextTick, nextTick, then, thenChain, microtask, zeroTimer},
		},
		{
			id: "phases", models: onlyNode,
			traps: []trap{
				catching(model.OneQueue, immediate, microtask),
				catching(model.NestedMicrotaskWaits, immediate, busyThen),
				catching(model.TimerBeforeImmediate, afterFileRead),
			},
			palette: []move{immediate, immediate, immediate, nextTick, then, delayedTimer},
		},
		{
			id: "io", models: onlyNode,
			traps:   []trap{catching(model.TimerBeforeImmediate, afterFileRead), catching(model.SourceOrder, fileRead)},
			palette: []move{immediate, nextTick, nextTick, then, microtask, zeroTimer, fileRead},
		},
		{
			id: "node-versions", models: onlyNode, comparesOld: true,
			traps:   []trap{catching(model.OneQueue, twoImmediates), catching(model.SyncThen, twoImmediates)},
			palette: []move{immediate, nextTick, then, thenChain, asyncCall},
		},
		{
			id: "frames", models: onlyBrowser,
			traps:   []trap{catching(model.SourceOrder, frame, frame), catching(model.SyncThen, frame, then)},
			palette: []move{frame, frame, then, microtask, thenChain},
		},
		{
			id: "dom-events", models: onlyBrowser,
			traps: []trap{
				catching(model.AsyncDispatch, either(dispatch, scriptedClick)),
				catching(model.ScriptedClickDrains, scriptedClick),
				catching(model.RealClickBatches, realClick),
			},
			palette: []move{then, microtask, mutation, zeroTimer},
		},
		{
			id: "messages", models: onlyBrowser,
			traps:   []trap{catching(model.OneQueue, message, microtask), catching(model.SourceOrder, either(message, request))},
			palette: []move{then, microtask, thenChain, executor, zeroTimer},
		},
	}
}
