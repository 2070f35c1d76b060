package reason

import (
	"slices"
	"strings"

	"loopquiz/engine/trace"
)

// Compare finds why line i of the output comes before line j.
func (r *Run) Compare(i, j int, timing Timing) Facts {
	f := Facts{First: r.Side(i), Second: r.Side(j), InNode: r.inNode()}
	a, b := r.printer(i), r.printer(j)
	first, second := a.turn(), b.turn()
	f.Running = r.bottomOfStack(a).Job
	switch {
	case timing == Racing:
		f.Rule, first, second = Race, first.task(), second.task()
	case timing == Unlucky:
		f.Rule, first, second = RarePause, first.task(), second.task()
	case first == second:
		f.Rule, f.Line = r.withinTurn(i, j)
	default:
		first, second = r.betweenTurns(&f, i, b)
	}
	r.decidedBy(&f.First, a, first)
	r.decidedBy(&f.Second, b, second)
	return f
}

// CompareCutIn is Compare for a learner who put line j straight after line i-1. If one piece of code prints both
// that line and line i, the point is that nothing interrupts it, whatever the queues would say.
func (r *Run) CompareCutIn(i, j int) Facts {
	f := r.Compare(i, j, Certain)
	if i > 0 && f.Rule >= MicrotasksInOrder && r.bottomOfStack(r.printer(i-1)).ID == f.Running.ID {
		f.Rule, f.Previous = NotInterrupted, r.events[r.prints[i-1]].Text
	}
	return f
}

// Side finds how a line of the output came to be printed.
func (r *Run) Side(line int) Side {
	event, printer := r.events[r.prints[line]], r.printer(line)
	side := Side{Text: event.Text, Line: event.Line, Job: printer.Job}
	if slices.ContainsFunc(r.prints, func(at int) bool { return at != r.prints[line] && r.events[at].Text == event.Text }) {
		side.Position = line + 1
	}
	if printer.Kind == trace.Listener && r.dispatchLine(printer) == 0 {
		side.Carrier = printer.turn().Job
	}
	if printer.holder != trace.PendingPromise {
		return side
	}
	if side.SettledAt = r.events[printer.queued].Line; side.SettledAt == 0 {
		cause := printer.cause
		for cause.isHidden() {
			cause = cause.cause
		}
		if !cause.isProgram() {
			side.After = cause.Job
		}
	}
	return side
}

func (r *Run) decidedBy(side *Side, printer, decider *job) {
	side.Decider, side.Phase, side.Round = decider.Job, r.phaseOf(decider), decider.round
	if decider.isTimer() {
		side.Due = r.due(decider)
	}
	if decider != printer.turn() && !decider.isProgram() {
		side.After, side.SettledAt = decider.Job, 0
	}
}

// withinTurn decides between two lines that one piece of code prints, itself or through listeners.
func (r *Run) withinTurn(i, j int) (rule Rule, line int) {
	a, b := r.printer(i), r.printer(j)
	switch lineA, lineB := r.dispatchLine(a), r.dispatchLine(b); {
	case a == b:
		return r.withinJob(r.events[r.prints[i]], r.events[r.prints[j]])
	case a.Kind == trace.Listener && b.Kind == trace.Listener && a.outer == b.outer && a.Detail == b.Detail && lineA == lineB && a.Line != b.Line:
		if strings.Contains(r.code(a.Line), "prepend") {
			return ListenerPrepended, a.Line
		}
		return ListenersInOrder, 0
	case lineA > 0 && !b.isInside(a):
		return DispatchAtOnce, lineA
	case lineB > 0:
		return ListenerWaits, lineB
	case a.Kind == trace.Listener && b.Kind == trace.Listener && a.Detail == b.Detail:
		return ListenersInOrder, 0
	case a.Kind == trace.Listener && b.Kind == trace.Listener:
		return EventsInOrder, 0
	}
	return SameCode, 0
}

func (j *job) isInside(outer *job) bool {
	for j.ID != 0 && j != outer {
		j = j.outer
	}
	return j == outer
}

// withinJob looks, among the calls that lead to the first line only, for one that learners expect to run later.
func (r *Run) withinJob(first, second trace.Event) (rule Rule, line int) {
	calls, others := first.Stack, second.Stack
	for len(calls) > 0 && len(others) > 0 && calls[len(calls)-1] == others[len(others)-1] {
		calls, others = calls[:len(calls)-1], others[:len(others)-1]
	}
	for n := 1; n < len(calls); n++ {
		switch called, caller := calls[n-1], calls[n]; {
		case called.Function == "" && strings.Contains(r.code(caller.Line), "new Promise"):
			return ExecutorAtOnce, caller.Line
		case r.isAsync(called):
			return AsyncBodyAtOnce, caller.Line
		}
	}
	if len(calls) > 1 && calls[len(calls)-1].Line != first.Line {
		line = calls[len(calls)-1].Line
	}
	return SameCode, line
}

// isAsync reports whether the source declares the running function with async. A trace does not say.
func (r *Run) isAsync(frame trace.Frame) bool {
	name := frame.Function
	signs := []string{"async function " + name + "(", "async function " + name + " (", name + " = async", "async " + name + "("}
	for line := frame.Line; line > 0; line-- {
		code := r.code(line)
		if name == "" && (strings.Contains(code, "=>") || strings.Contains(code, "function")) {
			return strings.Contains(code, "(async")
		}
		if name != "" && slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(code, sign) }) {
			return true
		}
	}
	return false
}

// betweenTurns decides between line i and a line that a later job prints. It returns the two jobs that the rule is about.
func (r *Run) betweenTurns(f *Facts, i int, b *job) (first, second *job) {
	a := r.printer(i)
	first = a.turn()
	chain := r.chainTo(b.turn(), first)
	waiting := chain[len(chain)-1]
	switch {
	case waiting.Kind == trace.Listener && waiting.Detail == "exit":
		f.Rule = ExitComesLast
	case waiting.Kind == trace.Listener && first.Kind != trace.Listener:
		f.Rule = ThrownLater
	case first.Kind == trace.Listener && waiting.cause != first:
		f.Rule = UncaughtAtOnce
	case waiting.started < first.started:
		f.Rule = RealEventDrains
	case waiting.cause.turn() == first && (first.isProgram() || waiting.since() > first.started):
		f.Rule, f.Line = r.beforeOwnCallback(a, r.prints[i], chain)
		return first, chain[0]
	case first.isUrgent():
		return r.urgentFirst(f, i, first, chain)
	case waiting.isUrgent():
		f.Rule = r.taskBeforeUrgent(first, waiting)
	default:
		f.Rule, f.From = r.betweenTasks(first, waiting)
	}
	return first, waiting
}

// chainTo lists a job and those that led to it, back to one that was waiting when first began, or that first made.
func (r *Run) chainTo(second, first *job) []*job {
	chain := []*job{second}
	for last := second; last.since() > first.started; {
		// In Node, a job that is still running around first is only the runtime's way to drain.
		if last = last.cause.turn(); last.ID == 0 || last == first || last.started < first.started && r.inNode() {
			break
		}
		chain = append(chain, last)
	}
	return chain
}

// beforeOwnCallback decides between running code and a callback that it schedules, directly or not.
func (r *Run) beforeOwnCallback(a *job, printed int, chain []*job) (rule Rule, line int) {
	second, scheduled := chain[0], chain[len(chain)-1]
	byListener := scheduled.cause.Kind == trace.Listener && scheduled.cause != a
	switch {
	case r.dispatchLine(a) > 0 && byListener && scheduled.isUrgent() && scheduled.queued < printed:
		return ScriptedClickHolds, r.dispatchLine(a)
	case second.Kind == trace.Await && second == scheduled && second.holder == "" && second.queued < printed:
		return AwaitYields, 0
	case second.isMicrotask() && scheduled.holder == trace.PendingPromise && scheduled.queued > printed:
		return NeedsResult, 0
	case second.Kind == trace.Interval && a.Kind == trace.Interval && second.Line == a.Line:
		return IntervalRepeats, 0
	case a.turn().isProgram() || !scheduled.cause.isInside(r.bottomOfStack(a)):
		return RunsToCompletion, 0
	}
	return ScheduledInside, 0
}

// urgentFirst decides between a microtask or tick and the chain of jobs that leads to the second line.
func (r *Run) urgentFirst(f *Facts, i int, first *job, chain []*job) (*job, *job) {
	earliest := func(is func(*job) bool) *job {
		for _, j := range slices.Backward(chain) {
			if is(j) {
				return j
			}
		}
		return nil
	}
	if task := earliest(func(j *job) bool { return !j.isUrgent() }); task != nil {
		return r.urgentBeforeTask(f, i, first, task), task
	}
	second := earliest(func(j *job) bool { return j.queue != first.queue })
	switch {
	case second == nil && first.isTick():
		f.Rule, second = TicksInOrder, chain[0]
	case second == nil:
		second = chain[0]
		f.Rule, f.Hidden, f.Extra = betweenMicrotasks(first, second)
	case first.isTick():
		f.Rule = TicksFirst
	case first.outer.API == trace.RejectionTick:
		f.Rule = RejectionTick
	case second.cause.turn().Kind == trace.Module:
		f.Rule = ModuleTickWaits
	default:
		f.Rule = TickWaits
	}
	return first, second
}

// betweenMicrotasks blames hidden rounds only where the second would have been level or ahead without them.
func betweenMicrotasks(first, second *job) (rule Rule, blamed trace.Job, extra int) {
	hidden := 0
	for j := second.cause.turn(); j.round > 0; j = j.cause.turn() {
		if !j.isHidden() {
			continue
		}
		if hidden++; blamed.ID == 0 && j.Line > 0 {
			blamed = j.Job
		}
		if j.Line == blamed.Line && j.API == blamed.API {
			extra++
		}
	}
	switch {
	case blamed.ID != 0 && second.round-hidden <= first.round && first.cause != second.cause:
		return HiddenRounds, blamed, extra
	case second.round > first.round:
		return LaterRound, blamed, extra
	}
	return MicrotasksInOrder, trace.Job{}, 0
}

// urgentBeforeTask returns the job that decides for the first line: its own, or the task that it had to wait for
// if that task printed nothing, as the timer of a sleep does not.
func (r *Run) urgentBeforeTask(f *Facts, i int, first, task *job) *job {
	own := first.task()
	sameBatch := own.entered == task.entered && (own.Kind == task.Kind || own.isTimer() && task.isTimer())
	isSilent := !own.isUrgent() && !own.isProgram() && (i == 0 || r.prints[i-1] < own.started)
	switch {
	case task.Kind == trace.Rejection:
		f.Rule = ReportedAfterDrain
	case isSilent && task.since() < own.started && (!sameBatch || own.Delay != task.Delay):
		f.Rule, f.From = r.betweenTasks(own, task)
		return own
	case sameBatch && r.inNode() && !r.runtime.Node.DrainsEachCallback && own.isTimer():
		f.Rule = DrainAfterList
	case sameBatch && (own.Kind == trace.AnimationFrame || r.runtime.Node.DrainsEachCallback && (own.isTimer() || own.Kind == trace.Immediate)):
		f.Rule = DrainAfterEach
	case first.isTick():
		f.Rule = TicksBeforeLoop
	case first.round > 1:
		f.Rule = NestedMicrotasksFirst
	default:
		f.Rule = MicrotasksFirst
	}
	return first
}

// taskBeforeUrgent explains a task that ran although a microtask or tick was waiting.
func (r *Run) taskBeforeUrgent(task, waiting *job) Rule {
	threw := slices.ContainsFunc(r.events[min(waiting.queued, task.started):task.started], func(e trace.Event) bool {
		return e.Type == trace.Started && r.jobs[e.Job].Detail == "uncaughtException"
	})
	switch {
	case task.isProgram():
		return RunsToCompletion
	case threw:
		return DrainSkipped
	case r.inNode() && !r.runtime.Node.DrainsEachCallback && (task.isTimer() || task.Kind == trace.Immediate):
		return DrainAfterBatch
	}
	return ReadyFirst
}
