package misconception

import (
	"slices"

	"github.com/dop251/goja/ast"

	"loopquiz/engine/model"
	"loopquiz/exercises/misconception/internal/rewrite"
	"loopquiz/internal/i18n"
)

// The misconceptions about the queues and their order.
const (
	SourceOrder          ID = "source-order"
	OneQueue             ID = "one-queue"
	TasksFirst           ID = "tasks-first"
	NestedMicrotaskWaits ID = "nested-microtask-waits"
	DepthFirst           ID = "depth-first"
	PromiseBeforeTick    ID = "promise-before-tick"
	TicksWithPromises    ID = "ticks-with-promises"
	TickCutsIn           ID = "tick-cuts-in"
)

func aboutQueues() []*Misconception {
	return []*Misconception{{
		ID: SourceOrder, Commonness: 2, constructs: "setTimeout setInterval setImmediate then catch finally",
		Belief: i18n.M("Callbacks run where they are written."),
		Rule:   i18n.M("A timer, `then` or `queueMicrotask` only schedules its callback. The running code finishes first, then the microtasks run, then the next task."),
		Example: example(`
setTimeout(() => console.log('timer'), 0);
console.log('script');`, "timer, script", "script, timer"),
		readings: []reading{{policy: model.RunsInPlace}},
	}, {
		ID: OneQueue, Commonness: 5, constructs: "setTimeout setInterval setImmediate",
		Belief: i18n.M("Tasks and microtasks wait in one queue."),
		Rule:   i18n.M("Microtasks have a queue of their own. It is emptied before the loop goes on to its tasks, however early those were queued."),
		Example: example(`
setTimeout(() => console.log('timer'), 0);
Promise.resolve().then(() => console.log('then'));`, "timer, then", "then, timer"),
		readings: []reading{{policy: model.TasksJoinMicrotasks, variants: model.TicksJoinMicrotasks}},
	}, {
		ID: TasksFirst, Commonness: 3, constructs: "setTimeout",
		Belief: i18n.M("Timers that are due run before microtasks."),
		Rule:   i18n.M("It is the other way round: the loop turns to its timers only when the microtask queue is empty."),
		Example: example(`
Promise.resolve().then(() => console.log('then'));
setTimeout(() => console.log('timer'), 0);`, "timer, then", "then, timer"),
		readings: []reading{{policy: model.TimersBeforeMicrotasks}},
	}, {
		ID: NestedMicrotaskWaits, Commonness: 4, constructs: "then catch finally queueMicrotask async",
		Belief: i18n.M("A microtask queued by a microtask waits until after the next task."),
		Rule:   i18n.M("The microtask queue runs until it is empty, new arrivals included. Only then does the next task start."),
		Example: example(`
setTimeout(() => console.log('timer'), 0);
queueMicrotask(() => queueMicrotask(() => console.log('nested')));`, "timer, nested", "nested, timer"),
		readings: []reading{{policy: model.PostponesNested, needs: hasPromptTask}, {policy: model.PostponesNested, unusual: true}},
	}, {
		ID: DepthFirst, Commonness: 4, constructs: "then catch finally queueMicrotask nextTick setTimeout setImmediate async",
		Belief: i18n.M("What a callback queues runs before what was already waiting in that queue."),
		Rule:   i18n.M("A queue is first in, first out. What a callback queues joins the back, behind all that was already waiting there."),
		Example: example(`
queueMicrotask(() => queueMicrotask(() => console.log('nested')));
queueMicrotask(() => console.log('waiting'));`, "nested, waiting", "waiting, nested"),
		readings: []reading{{policy: model.NestedGoFirst, variants: model.FinishesChains}},
	}, {
		ID: PromiseBeforeTick, Commonness: 4, constructs: "nextTick",
		Belief: i18n.M("Promise callbacks run before `process.nextTick` callbacks."),
		Rule:   i18n.M("After a CommonJS script, and after a callback of the loop, Node empties the nextTick queue first and the microtask queue second."),
		Example: example(`
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('then'));`, "then, tick", "tick, then"),
		readings: []reading{{policy: model.MicrotasksBeforeTicks}},
	}, {
		ID: TicksWithPromises, Commonness: 6, constructs: "nextTick",
		Belief: i18n.M("Ticks and promise callbacks wait in one queue."),
		Rule:   i18n.M("`process.nextTick` has a queue of its own. Node empties one queue before it turns to the other, and after a CommonJS script or a callback of the loop it starts with the ticks."),
		Example: example(`
Promise.resolve().then(() => console.log('then'));
process.nextTick(() => console.log('tick'));`, "then, tick", "tick, then"),
		readings: []reading{{policy: model.TicksJoinMicrotasks}},
	}, {
		ID: TickCutsIn, Commonness: 6, constructs: "nextTick",
		Belief: i18n.M("A tick queued by a microtask runs before the remaining microtasks."),
		Rule:   i18n.M("Once microtasks are running, Node empties their queue before it goes back to the nextTick queue."),
		Example: example(`
Promise.resolve().then(() => process.nextTick(() => console.log('tick')));
Promise.resolve().then(() => console.log('then'));`, "tick, then", "then, tick"),
		readings: []reading{{policy: model.TicksBetweenMicrotasks}},
	}}
}

// hasPromptTask reports whether a program asks for a task with no delay.
func hasPromptTask(code *rewrite.Code) bool {
	return slices.ContainsFunc(code.Calls, func(call *rewrite.Call) bool {
		endsInZero := len(call.Args) > 0 && isZero(call.Args[len(call.Args)-1]) // also sleep(0)
		return endsInZero || call.Is("setImmediate postMessage requestAnimationFrame") || call.Is("setTimeout") && len(call.Args) < 2
	})
}

func isZero(n *rewrite.Node) bool {
	number, ok := n.AST.(*ast.NumberLiteral)
	return ok && number.Value == int64(0)
}
