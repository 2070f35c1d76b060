package reason

import (
	"slices"
	"strings"

	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// witness checks one clause against the bare events and the source, with none of the walker's indexing.
type witness struct {
	*trace.Trace
	source []string
	Clause
}

const none = 1 << 30

// when is the moment of the last event of a type about a job.
func (w witness) when(j *job, kind trace.EventType) int {
	for at, e := range slices.Backward(w.Events) {
		if e.Job == j.ID && e.Type == kind {
			return at
		}
	}
	return none
}

func (w witness) event(at int) trace.Event {
	if at >= len(w.Events) {
		return trace.Event{}
	}
	return w.Events[at]
}

func (w witness) made(j *job) int {
	return slices.IndexFunc(w.Events, func(e trace.Event) bool { return e.Job == j.ID })
}

func (w witness) started(j *job) int       { return w.when(j, trace.Started) }
func (w witness) queued(j *job) int        { return w.when(j, trace.Queued) }
func (w witness) queue(j *job) trace.Queue { return w.event(w.queued(j)).Queue }
func (w witness) due(j *job) int {
	return min(w.Events[w.made(j)].Time+j.Delay, w.Events[w.queued(j)].Time)
}
func (w witness) runs(j *job, at int) bool { return w.started(j) < at && at < w.when(j, trace.Ended) }

func (w witness) isUrgent(j *job) bool {
	return w.queue(j) == trace.Microtasks || w.queue(j) == trace.Ticks
}

func (w witness) phase(at int) trace.Phase {
	for w.Events[at].Type != trace.Entered {
		at--
	}
	return w.Events[at].Phase
}

func (w witness) says(line int, code ...string) bool {
	return line > 0 && slices.ContainsFunc(code, func(c string) bool { return strings.Contains(w.source[line-1], c) })
}

func (w witness) settled(id trace.PromiseID) int {
	if at := slices.IndexFunc(w.Events, func(e trace.Event) bool { return e.Type == trace.Settled && e.Promise == id }); at >= 0 {
		return at
	}
	return none
}

// gets reports whether a job's promise has the result that was given at a moment.
func (w witness) gets(j *job, at int) bool {
	own, source := w.event(w.settled(j.Promise)), w.event(at)
	return source.Type == trace.Settled && at <= w.settled(j.Promise) && own.Text == source.Text && own.Rejected == source.Rejected
}

// leadsTo reports whether a job is running at a moment, or has scheduled what is, directly or not.
func (w witness) leadsTo(j *job, at int) bool {
	for id := w.event(at).Running; id != 0; {
		if id == j.ID {
			return true
		}
		other := &job{Job: w.Job(id)}
		switch outer := w.event(w.started(other)).Running; {
		case w.queue(other) == trace.Microtasks:
			id = w.event(w.queued(other)).Running
		case outer != 0 && w.queue(other) == "":
			id = outer
		default:
			id = other.Parent
		}
	}
	return false
}

// isChain reports whether each job of Chain leads to the next, and the last to the line.
func (w witness) isChain(at int) bool {
	for _, j := range slices.Backward(w.Chain) {
		if !w.leadsTo(j, at) {
			return false
		}
		at = w.started(j) + 1
		for w.event(at).Running != j.ID && at < len(w.Events) {
			at++
		}
		if at == len(w.Events) { // it did nothing that the trace records
			return true
		}
	}
	return len(w.Chain) > 0
}

func (w witness) all(is func(*job) bool) bool {
	return !slices.ContainsFunc(w.Chain, func(j *job) bool { return !is(j) })
}

func (w witness) hasFrame(at int, is func(trace.Frame) bool) bool {
	return slices.ContainsFunc(w.event(at).Stack, is)
}

func (w witness) calls(at, line int) bool {
	return w.hasFrame(at, func(f trace.Frame) bool { return f.Line == line })
}

func (w witness) agrees() bool {
	topics := []func() bool{w.onOrigins, w.onCode, w.onMicrotasks, w.onTimers, w.onTasks, w.onValues, w.onPresence}
	isBetweenJobs := w.Kind >= MicrotasksInOrder && w.Kind < UncaughtAtOnce
	if isBetweenJobs && (w.started(w.A) > w.started(w.B) || !w.leadsTo(w.A, w.First) || !w.leadsTo(w.B, w.Second)) {
		return false
	}
	return topics[w.Kind/kindsInTopic]()
}

func (w witness) onOrigins() bool {
	a, b := w.A, w.B
	switch w.Kind {
	case ComesBefore, ComesBeforeInThisRun:
		return w.First < w.Second && w.event(w.First).Type == trace.Printed && w.event(w.Second).Type == trace.Printed
	case ComesFrom:
		return w.event(w.First).Running == a.ID && a.Queue == w.queue(a) && (b == nil || w.leadsTo(b, w.First))
	case BothComeFrom:
		return w.runs(a, w.First) && w.runs(a, w.Second)
	case WaitsForTimers:
		late := w.due(w.Chain[len(w.Chain)-1]) - w.Count
		return w.isChain(w.First) && w.all((*job).IsTimer) && -3 <= late && late <= 15+3*len(w.Chain)
	case TakesSteps:
		return w.isChain(w.First) && w.all(func(j *job) bool { return w.queue(j) == trace.Microtasks })
	case ScheduledFirst:
		return w.leadsTo(a, w.First) && w.leadsTo(b, w.Second) && waitingSince(a) < waitingSince(b) &&
			(w.Line == a.Line || w.calls(waitingSince(a), w.Line)) && (w.Other == b.Line || w.calls(waitingSince(b), w.Other))
	case SamePromise:
		return a.Promise == b.Promise && w.made(a) < w.made(b) && w.leadsTo(a, w.First) && w.leadsTo(b, w.Second)
	case ScheduledByEarlierJob:
		return w.leadsTo(a.Cause, w.First) && w.leadsTo(b.Cause, w.Second) && w.started(a.Cause) < w.started(b.Cause)
	case AwaitGetsNoPromise:
		return w.says(a.Line, "await") && w.settled(a.Promise) < w.started(b) && w.leadsTo(a, w.First) && w.leadsTo(b, w.Second)
	case QueuedThoughSettled:
		return w.settled(b.Promise) < w.made(b) && w.says(b.Line, b.API)
	case NotReturned:
		return b.Parent == a.ID && w.leadsTo(b, w.Second) && w.settled(a.Settles) < w.First
	}
	return w.Kind == JoinsWhenSettled && w.First < w.settled(b.Promise) && w.settled(b.Promise) < w.queued(b)
}

func (w witness) onCode() bool {
	a, b := w.A, w.B
	atOnce := a == b && w.calls(w.First, w.Line)
	switch w.Kind {
	case Synchronous:
		return w.runs(a.Turn(), w.First) && w.runs(a.Turn(), w.Second)
	case CallRunsToItsEnd:
		return atOnce
	case CalledLater:
		return w.calls(w.Second, w.Line) && w.hasFrame(w.Second, func(f trace.Frame) bool { return f.Function == w.Name })
	case CallbackAtOnce:
		return atOnce && w.says(w.Line, w.Name)
	case CalledAsArgument:
		return b.NoCallback && w.calls(w.First, b.Line) && w.says(b.Line, b.API)
	case ExecutorAtOnce:
		return atOnce && w.says(w.Line, "new ")
	case AsyncBodyAtOnce:
		return atOnce && w.hasFrame(w.First, func(f trace.Frame) bool { return f.Async })
	case DispatchAtOnce:
		return a.Kind == trace.Listener && w.event(w.started(a)).Line == w.Line
	case ListenerWaits:
		return b.Kind == trace.Listener && w.event(w.started(b)).Line == w.Line && w.First < w.started(b)
	case ListenersInOrder, ListenerPrepended, CaptureFirst:
		return a.Kind == trace.Listener && b.Kind == trace.Listener && a.Detail == b.Detail &&
			(w.Kind != ListenerPrepended || w.says(a.Line, "prepend")) && (w.Kind != CaptureFirst || a.Capture && !b.Capture)
	case EventsInOrder:
		return a.Kind == trace.Listener && b.Kind == trace.Listener && a.Detail != b.Detail
	}
	return w.onOwnCallbacks()
}

func (w witness) onOwnCallbacks() bool {
	a, b := w.A, w.B
	waits := func() bool { return w.runs(a, w.First) && w.when(a, trace.Ended) < w.Second }
	switch w.Kind {
	case RunsToCompletion, NotInterrupted:
		return waits()
	case ScheduledInside:
		return waits() && w.leadsTo(a, w.Second)
	case SettlingOnlyQueues:
		return waits() && w.At == w.settled(b.Promise) && w.runs(a, w.At) && w.At < w.First
	case AwaitYields, AwaitPausesOneFunction:
		isReady := w.settled(b.Promise) < w.made(b)
		return w.says(b.Line, "await") && w.made(b) < w.First && w.leadsTo(b, w.Second) && isReady == (w.Kind == AwaitYields) &&
			(w.Line == 0 || w.calls(w.made(b), w.Line)) && (w.Name == "" || w.says(w.Line, w.Name))
	case NeedsResult:
		return w.At == w.settled(b.Promise) && w.First < w.At && w.made(b) < w.Second && w.leadsTo(b, w.Second)
	case IntervalRepeats:
		return a.Kind == trace.Interval && b.Kind == trace.Interval && a.Line == b.Line
	case ScriptedEventHolds:
		return w.calls(w.First, w.Line) && w.Job(w.event(w.First).Running).Kind == trace.Listener
	}
	return w.Kind == RealEventDrains && w.queue(a) == trace.Microtasks && w.runs(b, w.First)
}

func (w witness) onMicrotasks() bool {
	a, b := w.A, w.B
	queues := [2]trace.Queue{w.queue(a), w.queue(b)}
	inOrder := func(queue trace.Queue) bool {
		return queues == [2]trace.Queue{queue, queue} && w.queued(a) < w.queued(b)
	}
	drainsEach := model.ByID(w.Model).Node.DrainsEachCallback || model.ByID(w.Model).Host == model.HostBrowser
	switch w.Kind {
	case MicrotasksInOrder:
		return inOrder(trace.Microtasks)
	case MoreSteps:
		return inOrder(trace.Microtasks) && a.Round < b.Round
	case HiddenSteps:
		return inOrder(trace.Microtasks) && w.isChain(w.Second) && w.all((*job).IsHidden)
	case TicksInOrder:
		return inOrder(trace.Ticks)
	case TicksFirst:
		return queues == [2]trace.Queue{trace.Ticks, trace.Microtasks}
	case TickWaits:
		return queues == [2]trace.Queue{trace.Microtasks, trace.Ticks} && w.queue(b.Cause.Turn()) == trace.Microtasks
	case ModuleTickWaits:
		return queues == [2]trace.Queue{trace.Microtasks, trace.Ticks} && w.Job(b.Parent).Kind == trace.Module
	case RejectionTick:
		return w.Model == "node8" && queues == [2]trace.Queue{trace.Microtasks, trace.Ticks}
	case TicksBeforeLoop:
		return queues[0] == trace.Ticks && !w.isUrgent(b)
	case MicrotasksFirst, NestedMicrotasksFirst:
		return queues[0] == trace.Microtasks && !w.isUrgent(b) && (w.Kind == MicrotasksFirst || w.queue(a.Cause.Turn()) == trace.Microtasks)
	case DrainAfterEach, DrainAfterList:
		return w.isUrgent(a) && w.phase(w.started(a)) == w.phase(w.started(b)) && drainsEach == (w.Kind == DrainAfterEach)
	}
	return w.isUrgent(b) && !w.isUrgent(a) && w.queued(b) < w.started(a) && (w.Kind == DrainSkipped || !drainsEach)
}

func (w witness) onTimers() bool {
	a, b := w.A, w.B
	switch inOrder := a.Delay == b.Delay && w.made(a) < w.made(b); w.Kind {
	case TimerClamped:
		return b.IsTimer() && b.Asked < 4 && b.Delay == 4
	case TimerNotDue:
		return b.IsTimer() && w.event(w.started(a)).Time < w.due(b)
	case TimersInOrder:
		return a.IsTimer() && b.IsTimer() && inOrder
	case ZeroIsOne:
		return inOrder && a.Asked == 1 && b.Asked == 0
	case ShorterDelay:
		return a.IsTimer() && a.Delay < b.Delay
	case DueEarlier:
		return a.IsTimer() && b.IsTimer() && w.due(a) <= w.due(b)
	case DueTogether:
		return w.made(a) < w.made(b) && w.due(a) <= w.due(b) && w.due(b)-w.due(a) < 30
	case TimerListFirst:
		return w.due(b) < w.due(a) && a.Delay != b.Delay && w.due(a) <= w.event(w.started(a)).Time
	}
	return w.Kind == ZeroTimerJumps && a.Delay == 0 && b.Delay > 0 && w.Model == "chromium"
}

func (w witness) onTasks() bool {
	a, b := w.A, w.B
	phases := func() [2]trace.Phase { return [2]trace.Phase{w.phase(w.started(a)), w.phase(w.started(b))} }
	switch w.Kind {
	case TasksInOrder, ImmediatesInOrder, FramesInOrder:
		return w.queue(a) == w.queue(b) && w.queued(a) < w.queued(b)
	case PhaseFinishes:
		return phases()[0] != phases()[1] && w.phase(w.At) == phases()[0]
	case PhasesInOrder:
		return phases()[0] != phases()[1] && w.At <= w.started(a) && w.made(a) <= w.At
	case ClosesInReverse:
		return a.Kind == trace.Close && b.Kind == trace.Close && w.made(b) < w.made(a)
	case WaitsForIO, PortNotStarted:
		return w.when(b, trace.Held) < w.Second && w.started(a) < w.queued(b)
	case HigherPriority:
		return w.queued(b) < w.queued(a) && (a.Kind == trace.PostedTask || b.Kind == trace.PostedTask)
	case NextFrame:
		return b.Kind == trace.AnimationFrame && w.phase(w.made(b)) == trace.PhaseRender
	case FrameIsWhole:
		return phases()[0] == trace.PhaseRender && phases()[1] != trace.PhaseRender
	case WaitsForFrame:
		return phases()[0] != trace.PhaseRender && phases()[1] == trace.PhaseRender
	case ResizeAfterFrame:
		return a.Kind == trace.AnimationFrame && b.Kind == trace.Resize
	case WaitsForIdle:
		return b.Kind == trace.Idle
	case WaitsForUser:
		return b.Kind == trace.Input
	case PageInOrder:
		return (a.IsProgram() || a.Kind == trace.PageEvent) && (b.IsProgram() || b.Kind == trace.PageEvent)
	case ReportedAfterDrain:
		return b.Kind == trace.Rejection
	case ReportedBeforeTasks:
		return a.Kind == trace.Rejection
	case ExitComesLast:
		return b.Kind == trace.Exit || b.Detail == "exit"
	case UncaughtAtOnce:
		return a.Detail == "error" || a.Detail == "uncaughtException"
	case ThrownLater:
		return (b.Detail == "error" || b.Detail == "uncaughtException") && w.First < w.started(b)
	}
	return w.started(a) <= w.started(b)
}

func (w witness) onValues() bool {
	event := w.event(w.At)
	isAssignment := event.Type == trace.Assigned && slices.Contains(w.event(w.First).Reads, event.Variable)
	switch w.Kind {
	case PrintsInstead:
		return w.event(w.First).Running == w.A.ID
	case Assigned:
		return isAssignment && w.At < w.First && !slices.ContainsFunc(w.Events[w.At+1:w.First], func(e trace.Event) bool { return e.Variable == event.Variable })
	case AssignedLater:
		return isAssignment && w.First < w.At
	case ReadWhenRun:
		return isAssignment && w.made(w.A) < w.At && w.At < w.started(w.A)
	case OneVariable:
		return isAssignment && w.says(event.Line, "for (var", "for(var")
	case NotShown:
		return event.Type == trace.Assigned && !slices.ContainsFunc(w.Events[w.At:], func(e trace.Event) bool { return slices.Contains(e.Reads, event.Variable) })
	case HoldsPromise:
		return isAssignment && event.Promise != 0
	case PromiseForValue:
		isWaiter := func(j trace.Job) bool { return j.Promise == event.Promise && j.Kind != trace.Adopt }
		return event.Type == trace.Settled && w.Promise(event.Promise).API == "async" && !slices.ContainsFunc(w.Jobs, isWaiter)
	case SettledWith:
		return w.gets(w.A, w.At)
	case HandedOn:
		return slices.IsSorted(w.Trail) && !slices.ContainsFunc(w.Trail, func(at int) bool { return w.event(at).Type != trace.Settled })
	case PassedOn:
		return w.says(w.A.Line, w.A.API) && w.event(w.settled(w.A.Promise)).Text == w.event(w.settled(w.A.Settles)).Text
	case TakesFirstInput:
		return w.says(w.A.Line, "race") && w.runs(w.A, w.settled(w.A.Settles))
	case PageChanged:
		return event.Type == trace.Wrote && w.At < w.started(w.A)
	case KeepsInputOrder:
		return !event.Rejected && strings.HasPrefix(w.Promise(event.Promise).API, "Promise.all")
	}
	return w.Kind == SettlesOnce && event.Type == trace.Ignored
}

func (w witness) onPresence() bool {
	a, event := w.A, w.event(w.At)
	switch w.Kind {
	case ResolveGoesOn:
		return event.Running == w.event(w.First).Running && w.At < w.First && event.Promise != 0
	case CatchRecovers:
		return w.event(w.settled(a.Promise)).Rejected && w.settled(a.Settles) < w.First && !w.event(w.settled(a.Settles)).Rejected
	case OthersGoOn:
		return w.says(a.Line, a.API) && w.settled(a.Settles) < w.First && w.settled(a.Settles) < w.started(a)
	case RepeatsUntilCleared:
		return a.Kind == trace.Interval
	case ListenerInPlace:
		return a.Kind == trace.Listener && w.runs(a, w.First)
	case HoldsUpOneFunction:
		return w.says(a.Line, "await") && w.made(a) < w.First && w.started(a) == none
	case ErrorEndsOneJob:
		return event.Type == trace.Threw && w.At < w.First
	case Cancelled:
		return w.event(w.when(a, trace.Cancelled)).Line > 0 && w.started(a) == none
	case Skipped:
		return w.gets(a, w.At) && w.says(a.Line, a.API) && event.Rejected == (a.API == "then" && a.Body.From == w.Line)
	case OtherHandler:
		return w.At == w.settled(a.Settles) && event.Rejected && a.Otherwise != trace.Span{}
	case AwaitThrows:
		return w.gets(a, w.At) && event.Rejected && w.says(a.Line, "await") && a.Line <= w.Line
	case ThrowsFirst:
		return event.Rejected && event.Line <= w.Line
	case ReturnedUnawaited:
		return event.Type == trace.Resolved && w.says(event.Line, "return") && w.event(w.settled(event.Promise)).Rejected
	case RejectsUnawaited:
		isWaiter := func(j trace.Job) bool { return j.Promise == event.Promise && j.Kind != trace.Adopt }
		return event.Rejected && w.Promise(event.Promise).Line == w.Line && !slices.ContainsFunc(w.Jobs, isWaiter)
	case NeverSettles:
		return w.settled(a.Promise) == none && !w.Cut
	case NeverCalled:
		return !w.Cut && slices.ContainsFunc(w.Functions, func(f trace.Function) bool { return f.From == w.Line && f.Calls == 0 })
	case Uncaught:
		return event.Type == trace.Threw
	case TryIsOver:
		return w.when(a.Cause, trace.Ended) < w.started(a)
	case Starved:
		return w.Endless != nil && w.Endless.Starves != ""
	case EndsFirst:
		return w.started(a) == none && !w.Cut
	}
	return w.Kind == NeverReached && !w.Cut
}
