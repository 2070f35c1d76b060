package generate

import (
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
)

// crux gives the question that a program which catches a misconception turns on, and the rule that settles it.
func crux(m misconception.ID) (question, rule i18n.Message) {
	pair := map[misconception.ID][2]i18n.Message{
		misconception.SourceOrder: {
			i18n.M("Which functions are called on the spot, and which are only handed over for later?"),
			i18n.M("A callback that is handed over for later cannot run until the running code has finished."),
		},
		misconception.OneQueue: {
			i18n.M("Do all of these callbacks wait in the same queue?"),
			i18n.M("Microtasks have a queue of their own, which is emptied before the loop goes on to other work."),
		},
		misconception.TasksFirst: {
			i18n.M("A timer and a promise callback are both waiting. Whose turn is it?"),
			i18n.M("Waiting microtasks run before the loop looks at its timers, even those with no delay."),
		},
		misconception.SyncThen: {
			i18n.M("When does a callback run if its promise has already settled?"),
			i18n.M("A promise callback is always queued as a microtask, even if the promise has already settled."),
		},
		misconception.LateExecutor: {
			i18n.M("When does the function given to `new Promise` run?"),
			i18n.M("`new Promise` calls its function at once. Only the `then` callbacks wait."),
		},
		misconception.LateAsyncBody: {
			i18n.M("How much of an async function has run by the time that the call returns?"),
			i18n.M("An async function starts at once, and runs like any other until it has to wait."),
		},
		misconception.AwaitContinues: {
			i18n.M("What does `await` do when its value is already there?"),
			i18n.M("`await` always pauses, even for a value that is ready. What follows it runs as a microtask."),
		},
		misconception.WholeChain: {
			i18n.M("At what moment does each link of a chain join the queue?"),
			i18n.M("A link of a chain is queued only when the one before it has run, so other microtasks get in between."),
		},
		misconception.FreeAdoption: {
			i18n.M("One promise here is resolved with another. Count the microtasks, the silent ones too."),
			i18n.M("Resolving a promise with another promise takes extra microtasks here, which print nothing."),
		},
		misconception.NestedMicrotaskWaits: {
			i18n.M("A microtask queues another. How long does the new one wait?"),
			i18n.M("The microtask queue runs until it is empty, including the microtasks that join it meanwhile."),
		},
		misconception.PromiseBeforeTick: {
			i18n.M("Ticks and promise callbacks have a queue each. Which does Node look at first?"),
			i18n.M("When a script or callback returns, Node empties the tick queue before the microtask queue."),
		},
		misconception.TickCutsIn: {
			i18n.M("A microtask queues a tick. When does Node next look at the tick queue?"),
			i18n.M("Once Node has begun the microtask queue, it empties it before it goes back to the ticks."),
		},
		misconception.DelayIgnored: {
			i18n.M("Work out when each timer falls due, counting from the start."),
			i18n.M("Timers fire in the order in which they fall due, whichever was set first."),
		},
		misconception.TimerBeforeImmediate: {
			i18n.M("Which phase runs the file callback, and which phase comes next?"),
			i18n.M("I/O callbacks run in the poll phase. The check phase comes next, so their immediates beat their timers."),
		},
		misconception.AsyncDispatch: {
			i18n.M("When do listeners run if the program itself fires the event?"),
			i18n.M("When the program fires an event, the listeners run at once, before the next statement."),
		},
		misconception.ScriptedClickDrains: {
			i18n.M("What is on the call stack between the two listeners?"),
			i18n.M("During `click()` its caller is still on the stack, so microtasks cannot run between the listeners."),
		},
		misconception.RealClickBatches: {
			i18n.M("A person clicks. What is on the call stack between the two listeners?"),
			i18n.M("In a real click the stack is empty after each listener, so microtasks run between them."),
		},
	}[m]
	return pair[0], pair[1]
}
