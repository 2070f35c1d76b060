package reason

import (
	"slices"

	"loopquiz/engine/trace"
)

// withinTurn decides between two lines that one piece of code prints, itself or through listeners.
func (r Run) withinTurn(first, second int) Clause {
	a, b := r.Running(first), r.Running(second)
	c := Clause{Kind: Synchronous, A: a, B: b}
	areListeners := a.Kind == trace.Listener && b.Kind == trace.Listener
	switch lineA, lineB := r.dispatchLine(a), r.dispatchLine(b); {
	case a == b:
		return r.withinJob(c, first, second)
	case areListeners && a.Outer == b.Outer && a.Detail == b.Detail && lineA == lineB && a.Line != b.Line:
		c.Kind = ruleOfListeners(a, b)
	case lineA > 0 && !b.IsInside(a):
		c.Kind, c.Line = DispatchAtOnce, lineA
	case lineB > 0:
		c.Kind, c.Line = ListenerWaits, lineB
	case areListeners && a.Detail == b.Detail:
		c.Kind = ListenersInOrder
	case areListeners:
		c.Kind = EventsInOrder
	}
	return c
}

func ruleOfListeners(first, second *job) Kind {
	switch {
	case first.Prepended:
		return ListenerPrepended
	case first.Capture && !second.Capture:
		return CaptureFirst
	}
	return ListenersInOrder
}

// withinJob looks, among the calls that lead to the first line only, for one that learners expect to run later.
func (r Run) withinJob(c Clause, first, second int) Clause {
	calls, others := diverge(r.Event(first).Stack, r.Event(second).Stack)
	next := r.find(first, second, func(e *trace.Event) bool { return e.Job != 0 })
	if given := &r.Jobs[r.Event(next).Job]; given.NoCallback && r.callsLine(first, given.Line) {
		c.Kind, c.B = CalledAsArgument, given
		return c
	}
	if early, found := atOnce(c, calls); found {
		return early
	}
	switch source := r.source(r.Awaited(c.A)); {
	case r.listsResults(source) && r.Event(first).Line == r.Event(second).Line && len(calls) == 0:
		c.Kind, c.At = KeepsInputOrder, source.Settled
	case len(others) > 1 && others[0].Line < r.Event(first).Line && others[len(others)-2].Function != "":
		c.Kind, c.Name, c.Line = CalledLater, others[len(others)-2].Function, others[len(others)-1].Line
	case len(calls) > 1:
		c.Kind, c.Line = CallRunsToItsEnd, calls[len(calls)-1].Line
	}
	return c
}

func atOnce(c Clause, calls []trace.Frame) (_ Clause, found bool) {
	for n := 1; n < len(calls); n++ {
		switch called := calls[n-1]; {
		case called.Executor:
			c.Kind = ExecutorAtOnce
		case called.Async:
			c.Kind = AsyncBodyAtOnce
		case called.Via != "":
			c.Kind, c.Name = CallbackAtOnce, called.Via
		default:
			continue
		}
		c.Line = calls[n].Line
		return c, true
	}
	return c, false
}

// calledAtOnce says why a line that looks deferred is part of the running code, which a callback has to wait for.
func (r Run) calledAtOnce(first int, b *job, rule Clause) Reason {
	a := r.Running(first)
	_, _, toB := r.commonCause(a, b)
	if rule.Kind != RunsToCompletion || len(toB) == 0 || toB[0].Made > first {
		return nil
	}
	if line := r.dispatchLine(a); line > 0 && !toB[0].Cause.IsInside(a) {
		return Reason{{Kind: DispatchAtOnce, A: a, Line: line}}
	}
	calls, _ := diverge(r.Event(first).Stack, r.Event(toB[0].Made).Stack)
	if c, found := atOnce(Clause{A: a, B: a}, calls); found {
		return Reason{c}
	}
	return nil
}

// beforeOwnCallback decides between running code and a callback that it schedules, directly or not.
// The chain runs from that callback back to what the code scheduled.
func (r Run) beforeOwnCallback(at int, chain []*job) Clause {
	a, second, scheduled := r.Running(at), chain[0], chain[len(chain)-1]
	c := Clause{Kind: ScheduledInside, A: r.bottomOfStack(a), B: second}
	byListener := scheduled.Cause.Kind == trace.Listener && scheduled.Cause != a
	paused := slices.IndexFunc(chain, func(j *job) bool { return isAwait(j) && j.Parent == a.ID && j.Made < at })
	switch {
	case r.dispatchLine(a) > 0 && byListener && scheduled.IsUrgent() && scheduled.Queued < at:
		c.Kind, c.Line = ScriptedEventHolds, r.dispatchLine(a)
	case paused >= 0:
		return r.paused(chain[paused])
	case scheduled.Holder == trace.PendingPromise && scheduled.Queued > at:
		c.Kind, c.B, c.At = NeedsResult, scheduled, r.Awaited(scheduled).Settled
	case scheduled.Holder == trace.PendingPromise && !a.IsProgram():
		c.Kind, c.B, c.At = SettlingOnlyQueues, scheduled, r.Awaited(scheduled).Settled
	case second.Kind == trace.Interval && a.Kind == trace.Interval && second.Line == a.Line:
		c.Kind = IntervalRepeats
	case a.Turn().IsProgram() || !scheduled.Cause.IsInside(c.A):
		c.Kind = RunsToCompletion
	}
	return c
}

// paused tells of an await that lets the caller of its function go on.
func (r Run) paused(await *job) Clause {
	c := Clause{Kind: AwaitPausesOneFunction, B: await}
	if await.Holder == "" {
		c.Kind = AwaitYields
	}
	if stack := r.Event(await.Made).Stack; len(stack) > 1 {
		c.Name, c.Line = stack[0].Via, stack[1].Line
	}
	return c
}
