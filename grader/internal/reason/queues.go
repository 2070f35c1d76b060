package reason

import (
	"slices"

	"loopquiz/engine/trace"
	"loopquiz/grader/timeline"
)

// between decides between the code that is running at a moment and a job that gets a later turn.
func (r Run) between(at int, b *job) Clause {
	first := r.Running(at).Turn()
	chain := r.chainTo(b.Turn(), first)
	waiting := chain[len(chain)-1]
	c := Clause{A: first, B: waiting}
	mine, theirs := taskBehind(first), taskBehind(b)
	switch {
	case waiting.Kind == trace.Listener && waiting.Detail == "exit":
		c.Kind = ExitComesLast
	case waiting.Kind == trace.Listener && first.Kind != trace.Listener:
		c.Kind = ThrownLater
	case first.Kind == trace.Listener && waiting.Cause != first:
		c.Kind = UncaughtAtOnce
	case waiting.Started < first.Started:
		c.Kind = RealEventDrains
	case waiting.Cause.Turn() == first && (first.IsProgram() || waitingSince(waiting) > first.Started):
		return r.beforeOwnCallback(at, chain)
	case mine.IsTimer() && theirs.IsTimer() && theirs.Delay > 1 && r.due(theirs) > r.Event(at).Time+jitter && !r.isClamped(theirs):
		return r.betweenTimers(mine, theirs) // in a chain of sleeps, the microtasks on the way are beside the point
	case first.IsUrgent():
		return r.urgentFirst(at, first, chain)
	case waiting.IsUrgent():
		c.Kind = r.taskBeforeUrgent(first, waiting)
	default:
		return r.betweenTasks(first, waiting)
	}
	return c
}

// chainTo lists a job and those that led to it, back to one that was waiting when first began, or that first made.
func (r Run) chainTo(second, first *job) []*job {
	chain := []*job{second}
	for last := second; waitingSince(last) > first.Started; {
		// In Node, a job that is still running around first is only the runtime's way to drain.
		if last = last.Cause.Turn(); last.ID == 0 || last == first || last.Started < first.Started && r.InNode() {
			break
		}
		chain = append(chain, last)
	}
	return chain
}

// urgentFirst decides between a microtask or tick and the chain of jobs that leads to the second line.
func (r Run) urgentFirst(at int, first *job, chain []*job) Clause {
	earliest := func(is func(*job) bool) *job {
		for _, j := range slices.Backward(chain) {
			if is(j) {
				return j
			}
		}
		return nil
	}
	if later := earliest(func(j *job) bool { return !j.IsUrgent() }); later != nil {
		return r.urgentBeforeTask(at, first, later)
	}
	c := Clause{Kind: TickWaits, A: first, B: earliest(func(j *job) bool { return j.Queue != first.Queue })}
	switch {
	case c.B == nil && first.IsTick():
		c.Kind, c.B = TicksInOrder, chain[0]
	case c.B == nil:
		c.Kind, c.B = MicrotasksInOrder, chain[0]
	case first.IsTick():
		c.Kind = TicksFirst
	case first.Outer.API == trace.RejectionTick:
		c.Kind = RejectionTick
	case c.B.Cause.Turn().Kind == trace.Module:
		c.Kind = ModuleTickWaits
	}
	return c
}

// countSteps looks at the chains behind two microtasks. It blames hidden steps only where the second would have
// been level or ahead without them.
func (r Run) countSteps(c Clause) Clause {
	if c.Kind != MicrotasksInOrder {
		return c
	}
	_, _, toB := r.commonCause(c.A, c.B)
	hidden := slices.DeleteFunc(toB, func(j *job) bool { return !j.IsHidden() || j.Round == 0 || j == c.B })
	switch last := len(hidden) - 1; {
	case last >= 0 && hidden[last].Line > 0 && c.B.Round-len(hidden) <= c.A.Round && c.A.Round <= c.B.Round:
		blamed := hidden[last]
		c.Kind, c.Chain = HiddenSteps, slices.DeleteFunc(hidden, func(j *job) bool { return j.Line != blamed.Line || j.API != blamed.API })
	case c.B.Round > c.A.Round:
		c.Kind = MoreSteps
	}
	return c
}

// urgentBeforeTask is about the microtask or tick itself, or about the task that it had to wait for if that task
// has printed nothing, as the timer of a sleep has not.
func (r Run) urgentBeforeTask(at int, first, later *job) Clause {
	c, own := Clause{Kind: MicrotasksFirst, A: first, B: later}, taskBehind(first)
	sameBatch := r.inOnePhase(own.Started, later.Started) && (own.Kind == later.Kind || own.IsTimer() && later.IsTimer())
	printedBefore, _ := slices.BinarySearch(r.Prints, at)
	isSilent := !own.IsUrgent() && !own.IsProgram() && (printedBefore == 0 || r.Prints[printedBefore-1] < own.Started)
	drainsEach := r.Runtime.Node.DrainsEachCallback
	switch {
	case later.Kind == trace.Rejection:
		c.Kind = ReportedAfterDrain
	case isSilent && waitingSince(later) < own.Started && (!sameBatch || own.Delay != later.Delay || later.FirstPrint == timeline.Never && drainsEach):
		return r.betweenTasks(own, later)
	case sameBatch && r.InNode() && !drainsEach && own.IsTimer():
		c.Kind = DrainAfterList
	case sameBatch && (own.Kind == trace.AnimationFrame || drainsEach && (own.IsTimer() || own.Kind == trace.Immediate)):
		c.Kind = DrainAfterEach
	case first.IsTick():
		c.Kind = TicksBeforeLoop
	case first.Round > 1:
		c.Kind = NestedMicrotasksFirst
	}
	return c
}

// taskBeforeUrgent explains a task that ran although a microtask or tick was waiting.
func (r Run) taskBeforeUrgent(first, waiting *job) Kind {
	isHandlerOfThrow := func(e *trace.Event) bool {
		return e.Type == trace.Started && r.Jobs[e.Job].Detail == "uncaughtException"
	}
	switch {
	case first.IsProgram():
		return RunsToCompletion
	case r.find(waiting.Queued, first.Started, isHandlerOfThrow) != timeline.Never:
		return DrainSkipped
	case r.InNode() && !r.Runtime.Node.DrainsEachCallback && (first.IsTimer() || first.Kind == trace.Immediate):
		return DrainAfterBatch
	}
	return ReadyFirst
}
