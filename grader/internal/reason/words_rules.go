package reason

import (
	"math"
	"slices"

	"loopquiz/engine/trace"
	"loopquiz/grader/timeline"
	"loopquiz/internal/i18n"
)

func (w wording) codeRule() i18n.Message {
	first, second := w.first, w.second
	switch w.Kind {
	case CallRunsToItsEnd:
		return i18n.M("The call on line %d is synchronous: it gets to %s before the code after it goes on.", w.Line, first)
	case CalledLater:
		return i18n.M("Defining %s runs none of its code: line %d calls it only after %s is printed.", timeline.Code(w.Name), w.Line, first)
	case CallbackAtOnce:
		return i18n.M("%s on line %d calls its callback at once, and returns only when that is done; not every callback is asynchronous.", timeline.Code(w.Name), w.Line)
	case CalledAsArgument:
		return i18n.M("Line %d gives %s a value, not a function: a call that is written as an argument runs at once.", w.B.Line, timeline.Code(w.B.API))
	case CaptureFirst:
		return i18n.M("The listener of line %d is a capturing one, and an event visits those before the others.", w.A.Line)
	case ExecutorAtOnce:
		return i18n.M("`new Promise` on line %d calls its function at once, like any synchronous call; only `then` callbacks wait.", w.Line)
	case AsyncBodyAtOnce:
		return i18n.M("The async function that line %d calls starts at once, and runs synchronously until its first `await`.", w.Line)
	case DispatchAtOnce:
		return i18n.M("Line %d fires the event from code, which calls the listeners at once and returns only when they are done.", w.Line)
	case ListenerWaits:
		return i18n.M("Adding a listener does not call it: it runs only when line %d fires the event.", w.Line)
	case ListenersInOrder:
		if w.InNode() {
			return i18n.M("An event calls its listeners one after another, in the order they were added.")
		}
		return i18n.M("An event visits capturing listeners from the outside in, then the others from the target out, each node's in the order they were added.")
	case ListenerPrepended:
		return i18n.M("Line %d puts its listener in front of those that were added earlier.", w.A.Line)
	case EventsInOrder:
		return i18n.M("The %s event fires before the %s event.", timeline.Code(w.A.Detail), timeline.Code(w.B.Detail))
	case RunsToCompletion:
		return i18n.M("A callback never interrupts running code, so %s has to wait at least until %s.", second, w.finished())
	case ScheduledInside:
		return i18n.M("Scheduling a callback does not run it, so %s has to wait until %s.", second, w.finished())
	case NotInterrupted:
		return i18n.M("Running code is never interrupted, so %s has to wait until %s, even if it is ready sooner.", second, w.finished())
	case SettlingOnlyQueues:
		return i18n.M("%s settles the promise, but that only queues its callbacks, so %s has to wait until %s.", w.actor(w.At), second, w.finished())
	case AwaitYields:
		return i18n.M("The `await` on line %d pauses its function even though the value is ready, and %s.", w.B.Line, w.caller())
	case AwaitPausesOneFunction:
		return i18n.M("The `await` on line %d pauses only its own function, and %s.", w.B.Line, w.caller())
	case NeedsResult:
		if by := w.Running(w.At); by.Kind == trace.Reaction && by.Settles == w.B.Promise {
			return i18n.M("Line %d waits for the promise of the step before it, which settles only when %s has finished.", w.B.Line, by.Name())
		}
		return i18n.M("Line %d waits for a promise that is still pending when %s is printed; %s settles it afterwards.", w.B.Line, first, w.actor(w.At))
	case ScriptedEventHolds:
		return i18n.M("Line %d fires the event from code, so that code stays on the call stack and no microtask can run between the listeners.", w.Line)
	}
	if a, b := w.Event(w.First).Line, w.Event(w.Second).Line; a != b && a > 0 && b > 0 {
		return i18n.M("Both are synchronous, and the code gets to line %d before line %d.", a, b)
	}
	return i18n.M("Both are synchronous, and the code gets to %s first.", first)
}

func (w wording) finished() i18n.Message {
	if w.A.Kind == trace.Module || w.A.Kind == trace.Await {
		return i18n.M("%s has finished or reached an `await`", w.A.Name())
	}
	return i18n.M("%s has finished", w.A.Name())
}

func (w wording) caller() i18n.Message {
	switch {
	case w.Name != "":
		return i18n.M("%s on line %d goes on without waiting for it", timeline.Code(w.Name), w.Line)
	case w.Line > 0:
		return i18n.M("the code that called it on line %d goes on meanwhile", w.Line)
	}
	return i18n.M("the code that called it goes on meanwhile")
}

func (w wording) microtaskRule() i18n.Message {
	switch w.Kind {
	case HiddenSteps:
		if len(w.Chain) == 1 {
			return i18n.M("%s, which takes an extra microtask.", hiddenWork(w.Chain[0]))
		}
		return i18n.M("%s, which takes %d extra microtasks.", hiddenWork(w.Chain[0]), len(w.Chain))
	case DrainAfterEach:
		return drainAfterEach(w.B.Kind)
	case DrainAfterBatch:
		if w.A.Kind == trace.Immediate {
			return i18n.M("Before Node 11, the whole batch of immediates runs before any microtask or tick.")
		}
		return i18n.M("Before Node 11, all due timers with the same delay run as one batch, before any microtask or tick.")
	}
	if w.phaseOf(w.B) == trace.PhaseRender {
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
func hiddenWork(j *job) i18n.Message {
	switch {
	case j.API == "return":
		return i18n.M("line %d returns a promise and the outer promise has to adopt it", j.Line)
	case j.API == "resolve" || j.API == "Promise.resolve":
		return i18n.M("line %d resolves a promise with another promise or thenable and has to adopt it", j.Line)
	case j.API == "await":
		return i18n.M("the `await` on line %d first wraps its value in a new promise", j.Line)
	case j.API == "then" || j.API == "catch":
		return i18n.M("the %s on line %d has no callback for this result but still passes it on", timeline.Code(j.API), j.Line)
	case isCombinator(j.API) || j.API == "Promise.allSettled":
		return i18n.M("%s on line %d first has to hear from its inputs", timeline.Code(j.API), j.Line)
	}
	return i18n.M("%s on line %d hands its result on through promises of its own", timeline.Code(j.API), j.Line)
}

func (w wording) timerRule() i18n.Message {
	first, second := w.A, w.B
	if (w.Kind == ShorterDelay || w.Kind == DueEarlier) && (first.Kind == trace.Interval || second.Kind == trace.Interval) {
		return i18n.M("An interval waits its full delay before each run, the first included, and timers fire as they fall due.")
	}
	switch w.Kind {
	case ShorterDelay:
		if first.Asked > math.MaxInt32 {
			return i18n.M("A delay of more than %d ms is too large for a timer, which then fires as soon as it can.", math.MaxInt32)
		}
		return i18n.M("Timers count side by side, wherever they are written, and %d ms is up before %d ms.", delay(first), delay(second))
	case DueEarlier:
		return i18n.M("A delay counts from the moment its timer is set, and timers fire as they fall due.")
	case DueTogether:
		return i18n.M("They fall due at about the same time, but each timer in a row starts a moment late, and the one for %s was set first.", w.first)
	}
	return i18n.M("The timer's %d ms are not up yet, and meanwhile the event loop runs whatever is ready.", second.Delay)
}

func (w wording) taskRule() i18n.Message {
	first := w.first
	switch w.Kind {
	case Race, RarePause:
		return w.chanceRule()
	case PhaseFinishes:
		return i18n.M("Node is in %s, and finishes that before it goes on to %s.", timeline.PhaseName(w.phaseOf(w.A)), timeline.PhaseName(w.phaseOf(w.B)))
	case PhasesInOrder:
		return w.phasesRule()
	case WaitsForIO:
		if w.InNode() {
			return i18n.M("File work happens on another thread and takes one or more turns of the loop, which meanwhile runs whatever is ready.")
		}
		return i18n.M("The response has not arrived yet, and meanwhile the event loop runs whatever is ready.")
	case ReportedAfterDrain:
		if w.InNode() {
			return i18n.M("Node reports a rejection as unhandled only after all ticks and microtasks have had their chance to handle it.")
		}
		return i18n.M("A browser reports a rejection in a task of its own, which it queues only when the microtasks are done.")
	case ThrownLater:
		return i18n.M("That listener runs only when an exception goes uncaught, which happens after %s is printed.", first)
	}
	return i18n.M("The event loop runs one job at a time, and the one for %s is ready first.", first)
}

func (w wording) phasesRule() i18n.Message {
	first, second := timeline.PhaseName(w.phaseOf(w.A)), timeline.PhaseName(w.phaseOf(w.B))
	from, _ := w.PhaseAt(w.At)
	switch from {
	case trace.PhaseScript:
		return i18n.M("After the main script, Node's loop reaches %s before %s.", first, second)
	case w.phaseOf(w.B):
		return i18n.M("It was too late for %s of that turn of the loop, and Node reaches %s before it comes round again.", second, first)
	}
	return i18n.M("Once both were waiting, Node's loop was in %s, and from there it reaches %s before %s.", timeline.PhaseName(from), first, second)
}

func (w wording) chanceRule() i18n.Message {
	either := func(kinds ...trace.Kind) bool {
		return slices.Contains(kinds, w.A.Kind) || slices.Contains(kinds, w.B.Kind)
	}
	switch {
	case w.Kind == RarePause:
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
	case w.InNode():
		return i18n.M("It is a race: the two are due so close together that the speed of the machine decides.")
	}
	return i18n.M("It is a race: the standard leaves the choice between these tasks to the browser.")
}
