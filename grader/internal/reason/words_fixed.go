package reason

import (
	"sync"

	"loopquiz/internal/i18n"
)

// fixedRules words the kinds of clause that say the same of every run.
var fixedRules = sync.OnceValue(func() map[Kind]i18n.Message {
	return map[Kind]i18n.Message{
		IntervalRepeats: i18n.M("An interval runs again and again, each time as a task of its own, and this run is the earlier one."),
		RealEventDrains: i18n.M("The browser itself fires this event, so the call stack is empty after each listener and microtasks run before the next one."),

		MicrotasksInOrder:     i18n.M("Microtasks run in the order they joined the queue."),
		MoreSteps:             i18n.M("Each step joins the back of the queue only when the one before it is done, so chains take turns and the shorter gets there first."),
		TicksInOrder:          i18n.M("Ticks run in the order they joined the nextTick queue."),
		TicksFirst:            i18n.M("Node empties the nextTick queue before it starts on the microtask queue."),
		TickWaits:             i18n.M("Microtasks were already running when that tick was queued, and Node empties the microtask queue before it goes back to ticks."),
		ModuleTickWaits:       i18n.M("An ES module itself runs inside a microtask, so Node empties the microtask queue before it gets to the ticks."),
		RejectionTick:         i18n.M("In Node 8, rejecting a promise that has no handler yet makes the microtasks run ahead of any tick queued after it."),
		TicksBeforeLoop:       i18n.M("Node empties the nextTick queue before the event loop goes on to a timer, an immediate or I/O."),
		NestedMicrotasksFirst: i18n.M("The microtask queue is emptied before the next task, including microtasks that other microtasks add."),
		DrainAfterList:        i18n.M("Before Node 11, microtasks and ticks run after each batch of timers that share a delay, and the next timer is in a later batch."),
		DrainSkipped:          i18n.M("After an uncaught exception Node skips the microtasks and ticks that were due, and gets to them only after the next callback."),

		TimersInOrder:  i18n.M("Timers with the same delay fire in the order they were set."),
		ZeroIsOne:      i18n.M("Node turns a delay of 0 into 1 ms, so both have the same delay and fire in the order they were set."),
		TimerListFirst: i18n.M("Both are overdue, and Node runs all the due timers of one delay before it turns to another delay."),
		ZeroTimerJumps: i18n.M("Chromium queues a zero timer as a task at once, but looks at delayed timers only between tasks."),
		TimerClamped:   i18n.M("That timer is nested deep inside other timers, where browsers stretch any shorter delay to 4 ms."),

		TasksInOrder:        i18n.M("Tasks run in the order they were queued."),
		ImmediatesInOrder:   i18n.M("The check phase runs immediates in the order they were queued."),
		ClosesInReverse:     i18n.M("Handles that close in the same turn of the loop get their callbacks in reverse order."),
		HigherPriority:      i18n.M("The scheduler runs tasks of higher priority first, whichever was queued first."),
		PortNotStarted:      i18n.M("A port holds its messages back until it is started."),
		FramesInOrder:       i18n.M("A frame runs its callbacks in the order they were requested, all of them before the paint."),
		NextFrame:           i18n.M("A callback that is requested during a frame waits for the next frame, after the paint."),
		FrameIsWhole:        i18n.M("Once a frame has begun, the browser runs all its callbacks and then paints, and no task can run in between."),
		WaitsForFrame:       i18n.M("Frame callbacks are not tasks: they wait for the next frame and run just before the paint, and this task is ready sooner."),
		ResizeAfterFrame:    i18n.M("In each frame, the animation callbacks run first, then the resize observers, then the paint."),
		WaitsForIdle:        i18n.M("An idle callback waits until the browser has nothing else to do."),
		WaitsForUser:        i18n.M("Each real click is a task of its own, which comes only once the page has loaded and earlier work is done."),
		PageInOrder:         i18n.M("A page runs its classic scripts in order, then its modules, and then fires `DOMContentLoaded` and `load`."),
		ReportedBeforeTasks: i18n.M("Node reports an unhandled rejection as soon as the microtasks are done, before the event loop goes on."),
		ExitComesLast:       i18n.M("`beforeExit` fires each time the event loop has nothing left to do, and `exit` comes last of all."),
		UncaughtAtOnce:      i18n.M("When code throws, the listeners for uncaught errors are called at once, ahead of everything that is queued."),

		ReadWhenRun: i18n.M("A callback sees a variable as it is when the callback runs, not as it was when it was scheduled."),

		RepeatsUntilCleared: i18n.M("An interval runs again and again until it is cleared."),
		ErrorEndsOneJob:     i18n.M("The uncaught error before it ends only the code that threw it, and the event loop goes on."),
		OtherHandler:        i18n.M("An error from its first callback rejects the promise that this `then` returns, so only a later handler can see it."),
		TryIsOver:           i18n.M("The code that scheduled it has finished by then, so a `try` there cannot catch that."),
	}
})
