package reason

import (
	"slices"
	"strings"

	"loopquiz/engine/trace"
	"loopquiz/internal/i18n"
)

// Sentences words the facts: the claim, where each line comes from, and the rule between them.
func (f Facts) Sentences() []i18n.Message {
	claim := i18n.M("%s comes before %s.", f.First.name(), f.Second.name())
	if f.Rule == Race || f.Rule == RarePause {
		claim = i18n.M("In this run %s comes before %s, but it can go either way.", f.First.name(), f.Second.name())
	}
	return []i18n.Message{claim, f.origins(), f.rule()}
}

func (f Facts) origins() i18n.Message {
	a, b := f.First, f.Second
	switch {
	case f.Rule == NotInterrupted:
		return i18n.M("%s and %s both come from one run of %s, but %s comes from %s.",
			Code(f.Previous), Code(a.Text), JobName(f.Running), Code(b.Text), JobName(b.Job))
	case a.Job.ID != b.Job.ID || a.Line == 0 || b.Line == 0:
		return i18n.M("%s, and %s.", a.Origin(), b.Origin())
	case a.Line == b.Line:
		return i18n.M("Line %d prints both, as part of %s.", a.Line, JobName(a.Job))
	}
	return i18n.M("Line %d prints %s and line %d prints %s, both as part of %s.", a.Line, Code(a.Text), b.Line, Code(b.Text), JobName(a.Job))
}

func (f Facts) rule() i18n.Message {
	switch {
	case f.Rule < MicrotasksInOrder:
		return f.runningCodeRule()
	case f.Rule < TimersInOrder:
		return f.microtaskRule()
	case f.Rule < TasksInOrder:
		return f.timerRule()
	case f.Rule < Race:
		return f.taskRule()
	}
	return f.chanceRule()
}

func (f Facts) runningCodeRule() i18n.Message {
	first, second := Code(f.First.Text), Code(f.Second.Text)
	switch f.Rule {
	case ExecutorAtOnce:
		return i18n.M("`new Promise` on line %d calls its function at once, like any synchronous call; only `then` callbacks wait.", f.Line)
	case AsyncBodyAtOnce:
		return i18n.M("The async function that line %d calls starts at once, and runs synchronously until its first `await`.", f.Line)
	case DispatchAtOnce:
		return i18n.M("Line %d fires the event from code, which calls the listeners at once and returns only when they are done.", f.Line)
	case ListenerWaits:
		return i18n.M("Adding a listener does not call it: it runs only when line %d fires the event.", f.Line)
	case ListenersInOrder:
		if f.InNode {
			return i18n.M("An event calls its listeners one after another, in the order they were added.")
		}
		return i18n.M("An event visits capturing listeners from the outside in, then the others from the target out, each node's in the order they were added.")
	case ListenerPrepended:
		return i18n.M("Line %d puts its listener in front of those that were added earlier.", f.Line)
	case EventsInOrder:
		return i18n.M("The %s event fires before the %s event.", Code(f.First.Job.Detail), Code(f.Second.Job.Detail))
	case RunsToCompletion:
		return i18n.M("A callback never interrupts running code, so %s has to wait at least until %s has finished.", second, JobName(f.Running))
	case ScheduledInside:
		if f.Second.SettledAt > 0 {
			return i18n.M("Settling a promise only queues its callbacks, so %s has to wait until %s has finished.", second, JobName(f.Running))
		}
		return i18n.M("%s is scheduled only as a result of %s, and has to wait until that code has finished.", second, JobName(f.Running))
	case NotInterrupted:
		return i18n.M("Running code is never interrupted, so %s has to wait until that code has finished, even if it is ready sooner.", second)
	case AwaitYields:
		return i18n.M("`await` always pauses its function, even for a value that is ready, and the code that is running finishes first.")
	case NeedsResult:
		return i18n.M("%s waits for a promise that is still pending when %s is printed.", second, first)
	case ScriptedClickHolds:
		return i18n.M("Line %d fires the event from code, so that code stays on the call stack and no microtask can run between the listeners.", f.Line)
	case RealEventDrains:
		return i18n.M("The browser itself fires this event, so the call stack is empty after each listener and microtasks run before the next one.")
	}
	if f.Line > 0 {
		return i18n.M("Nothing is queued between them: the call on line %d runs to its end before the code goes on.", f.Line)
	}
	return i18n.M("Nothing is queued between them: synchronous code runs step by step, and gets to %s first.", first)
}

func (f Facts) microtaskRule() i18n.Message {
	first, second := Code(f.First.Text), Code(f.Second.Text)
	switch f.Rule {
	case MicrotasksInOrder:
		return i18n.M("Microtasks run in the order they joined the queue, and %s joined first.", first)
	case LaterRound:
		later := i18n.M("%s in round %d", second, f.Second.Round)
		if f.Extra > 0 {
			later = i18n.M("%s, counting %s that line %d adds unseen", later, rounds(f.Extra), f.Hidden.Line)
		}
		return i18n.M("Each step joins the back of the microtask queue only when the step before it is done, so %s runs in round %d and %s.",
			first, f.First.Round, later)
	case HiddenRounds:
		return i18n.M("%s, which takes %s that you cannot see, so %s joins the queue behind %s.", hiddenWork(f.Hidden), rounds(f.Extra), second, first)
	case TicksInOrder:
		return i18n.M("Ticks run in the order they joined the nextTick queue, and %s joined first.", first)
	case TicksFirst:
		return i18n.M("Node empties the nextTick queue before it starts on the microtask queue.")
	case TickWaits:
		return i18n.M("Microtasks were already running when that tick was queued, and Node empties the microtask queue before it goes back to ticks.")
	case ModuleTickWaits:
		return i18n.M("An ES module itself runs inside a microtask, so Node empties the microtask queue before it gets to the ticks.")
	case RejectionTick:
		return i18n.M("In Node 8, rejecting a promise that has no handler yet makes the microtasks run ahead of any tick queued after it.")
	case TicksBeforeLoop:
		return i18n.M("Node empties the nextTick queue before the event loop goes on to a timer, an immediate or I/O.")
	case NestedMicrotasksFirst:
		return i18n.M("The microtask queue is emptied before the next task, including microtasks that other microtasks add.")
	case DrainAfterEach:
		return drainAfterEach(f.Second.Decider.Kind)
	case DrainAfterList:
		return i18n.M("Before Node 11, microtasks and ticks run after each batch of timers that share a delay, and the next timer is in a later batch.")
	case DrainAfterBatch:
		if f.First.Decider.Kind == trace.Immediate {
			return i18n.M("Before Node 11, the whole batch of immediates runs before any microtask or tick.")
		}
		return i18n.M("Before Node 11, all due timers with the same delay run as one batch, before any microtask or tick.")
	case DrainSkipped:
		return i18n.M("After an uncaught exception Node skips the microtasks and ticks that were due, and gets to them only after the next callback.")
	}
	if f.Second.Phase == trace.PhaseRender {
		return i18n.M("Every waiting microtask runs as soon as the call stack is empty, before the browser can render a frame.")
	}
	return i18n.M("Every waiting microtask runs as soon as the call stack is empty, before the event loop takes its next task.")
}

func drainAfterEach(kind trace.Kind) i18n.Message {
	switch kind {
	case trace.AnimationFrame:
		return i18n.M("Microtasks run after each frame callback, even between two callbacks of one frame.")
	case trace.Immediate:
		return i18n.M("Since Node 11, microtasks and ticks run after each immediate, before the next one.")
	}
	return i18n.M("Since Node 11, microtasks and ticks run after each timer, before the next one.")
}

// hiddenWork says what a line does that costs microtasks of its own.
func hiddenWork(j trace.Job) i18n.Message {
	switch {
	case j.API == "return":
		return i18n.M("line %d returns a promise and the outer promise has to adopt it", j.Line)
	case j.API == "resolve" || j.API == "Promise.resolve":
		return i18n.M("line %d resolves a promise with another promise or thenable and has to adopt it", j.Line)
	case j.API == "await":
		return i18n.M("the `await` on line %d first wraps its value in a new promise", j.Line)
	case j.API == "then" || j.API == "catch":
		return i18n.M("the %s on line %d has no callback for this result but still passes it on", Code(j.API), j.Line)
	case strings.HasPrefix(j.API, "Promise."):
		return i18n.M("%s on line %d first has to hear from its inputs", Code(j.API), j.Line)
	}
	return i18n.M("%s on line %d hands its result on through promises of its own", Code(j.API), j.Line)
}

func rounds(n int) i18n.Message {
	if n == 1 {
		return i18n.M("an extra microtask round")
	}
	return i18n.M("%d extra microtask rounds", n)
}

func (f Facts) timerRule() i18n.Message {
	first, second := f.First.Decider, f.Second.Decider
	switch f.Rule {
	case TimersInOrder:
		return i18n.M("Timers with the same delay fire in the order they were set, and the one for %s was set first.", Code(f.First.Text))
	case IntervalRepeats:
		return i18n.M("An interval runs again and again, each time as a task of its own, and this run is the earlier one.")
	case ZeroIsOne:
		return i18n.M("Node turns a delay of 0 into 1 ms, so both have the same delay and fire in the order they were set.")
	case ShorterDelay:
		return i18n.M("Timers fire when their delay is up, wherever they are written, and %d ms is up before %d ms.", first.Delay, second.Delay)
	case DueEarlier:
		return i18n.M("A delay counts from the moment its timer is set, so the first is due about %d ms after the start and the second about %d ms.",
			f.First.Due, f.Second.Due)
	case TimerListFirst:
		return i18n.M("Both are overdue, and Node runs all the due timers of one delay before it turns to another delay.")
	case ZeroTimerJumps:
		return i18n.M("Chromium queues a zero timer as a task at once, but looks at delayed timers only between tasks.")
	case TimerClamped:
		return i18n.M("That timer is nested deep inside other timers, where browsers stretch any shorter delay to 4 ms.")
	}
	return i18n.M("The timer's %d ms are not up yet, and meanwhile the event loop runs whatever is ready.", second.Delay)
}

func (f Facts) taskRule() i18n.Message {
	first := Code(f.First.Text)
	switch f.Rule {
	case TasksInOrder:
		return i18n.M("Both are tasks, which run in the order they were queued, and the one for %s was queued first.", first)
	case ImmediatesInOrder:
		return i18n.M("The check phase runs immediates in the order they were queued, and the one for %s was queued first.", first)
	case PhaseFinishes:
		return i18n.M("Node is in %s, and finishes that before it goes on to %s.", phaseName(f.First.Phase), phaseName(f.Second.Phase))
	case PhasesInOrder:
		return f.phasesRule()
	case ClosesInReverse:
		return i18n.M("Handles that close in the same turn of the loop get their callbacks in reverse order.")
	case WaitsForIO:
		if f.InNode {
			return i18n.M("File work happens on another thread and takes one or more turns of the loop, which meanwhile runs whatever is ready.")
		}
		return i18n.M("The response has not arrived yet, and meanwhile the event loop runs whatever is ready.")
	case HigherPriority:
		return i18n.M("The scheduler runs tasks of higher priority first, whichever was queued first.")
	case PortNotStarted:
		return i18n.M("A port holds its messages back until it is started.")
	case FramesInOrder:
		return i18n.M("A frame runs its callbacks in the order they were requested, all of them before the paint.")
	case NextFrame:
		return i18n.M("A callback that is requested during a frame waits for the next frame, after the paint.")
	case FrameIsWhole:
		return i18n.M("Once a frame has begun, the browser runs all its callbacks and then paints, and no task can run in between.")
	case WaitsForFrame:
		return i18n.M("Frame callbacks are not tasks: they wait for the next frame and run just before the paint, and this task is ready sooner.")
	case ResizeAfterFrame:
		return i18n.M("In each frame, the animation callbacks run first, then the resize observers, then the paint.")
	case WaitsForIdle:
		return i18n.M("An idle callback waits until the browser has nothing else to do.")
	case WaitsForUser:
		return i18n.M("Each real click is a task of its own, which comes only once the page has loaded and earlier work is done.")
	case PageInOrder:
		return i18n.M("A page runs its classic scripts in order, then its modules, and then fires `DOMContentLoaded` and `load`.")
	case ReportedAfterDrain:
		if f.InNode {
			return i18n.M("Node reports a rejection as unhandled only after all ticks and microtasks have had their chance to handle it.")
		}
		return i18n.M("A browser reports a rejection in a task of its own, which it queues only when the microtasks are done.")
	case ReportedBeforeTasks:
		return i18n.M("Node reports an unhandled rejection as soon as the microtasks are done, before the event loop goes on.")
	case ExitComesLast:
		return i18n.M("`beforeExit` fires each time the event loop has nothing left to do, and `exit` comes last of all.")
	case UncaughtAtOnce:
		return i18n.M("When code throws, the listeners for uncaught errors are called at once, ahead of everything that is queued.")
	case ThrownLater:
		return i18n.M("That listener runs only when an exception goes uncaught, which happens after %s is printed.", first)
	}
	return i18n.M("The event loop runs one job at a time, and the one for %s is ready first.", first)
}

func (f Facts) phasesRule() i18n.Message {
	first, second := phaseName(f.First.Phase), phaseName(f.Second.Phase)
	switch f.From {
	case trace.PhaseScript:
		return i18n.M("After the main script, Node's loop reaches %s before %s.", first, second)
	case f.Second.Phase:
		return i18n.M("It was too late for %s of that turn of the loop, and Node reaches %s before it comes round again.", second, first)
	}
	return i18n.M("Once both were waiting, Node's loop was in %s, and from there it reaches %s before %s.", phaseName(f.From), first, second)
}

func (f Facts) chanceRule() i18n.Message {
	either := func(kinds ...trace.Kind) bool {
		return slices.Contains(kinds, f.First.Decider.Kind) || slices.Contains(kinds, f.Second.Decider.Kind)
	}
	switch {
	case f.Rule == RarePause:
		return i18n.M("This way round is rare: it needs the machine to pause at just the wrong moment, such as between two calls that set timers.")
	case either(trace.IO):
		return i18n.M("It is a race: file work happens on another thread, and can finish in this turn of the loop or in a later one.")
	case either(trace.Response):
		return i18n.M("It is a race: a response can arrive before or after any other task.")
	case either(trace.AnimationFrame, trace.Resize):
		return i18n.M("It is a race: frame callbacks run just before a paint, and the browser may paint between any two tasks.")
	case either(trace.Idle):
		return i18n.M("It is a race: the browser decides when it is idle.")
	case either(trace.Timeout, trace.Interval) && either(trace.Immediate):
		return i18n.M("It is a race: a timer takes at least 1 ms, which may or may not be up when the loop looks at timers on its way to the check phase.")
	case f.InNode:
		return i18n.M("It is a race: the two are due so close together that the speed of the machine decides.")
	}
	return i18n.M("It is a race: the standard leaves the choice between these tasks to the browser.")
}
