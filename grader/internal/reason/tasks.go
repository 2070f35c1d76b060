package reason

import (
	"slices"
	"strings"

	"loopquiz/engine/trace"
)

// betweenTasks decides between two jobs of the loop itself.
func (r *Run) betweenTasks(first, second *job) (Rule, trace.Phase) {
	switch {
	case second.Kind == trace.Exit:
		return ExitComesLast, ""
	case second.Kind == trace.Rejection && first.Kind != trace.Rejection:
		return ReportedAfterDrain, ""
	case first.Kind == trace.Rejection && second.Kind != trace.Rejection && r.inNode():
		return ReportedBeforeTasks, ""
	case second.holder == trace.ClosedPort && second.queued > first.started && first.holder != trace.ClosedPort:
		return PortNotStarted, ""
	case first.isTimer() && second.isTimer():
		return r.betweenTimers(first, second), ""
	case second.isTimer() && r.isClamped(second):
		return TimerClamped, ""
	case second.isTimer() && second.Delay > 1 && r.due(second) > r.events[first.started].Time:
		return TimerNotDue, ""
	case r.inNode():
		return r.betweenPhases(first, second)
	}
	return r.betweenBrowserTasks(first, second), ""
}

func (r *Run) betweenTimers(first, second *job) Rule {
	const moment = 3 // milliseconds that pass unnoticed between two calls
	setTogether := r.events[first.made].Time-r.events[second.made].Time <= moment
	asksForOne := func(timer *job) bool { return strings.Contains(r.code(timer.Line), ", 1)") }
	switch inOrder := first.Delay == second.Delay && first.made < second.made; {
	case first.Kind == trace.Interval && first.Line == second.Line && second.made > first.queued:
		return IntervalRepeats
	case inOrder && r.inNode() && first.Delay == 1 && asksForOne(first) != asksForOne(second):
		return ZeroIsOne
	case inOrder:
		return TimersInOrder
	case r.isClamped(second) && first.Delay < second.Delay:
		return TimerClamped
	case setTogether && first.Delay < second.Delay:
		return ShorterDelay
	case r.due(first) < r.due(second):
		return DueEarlier
	case r.due(first) > r.due(second) && r.inNode():
		return TimerListFirst
	case first.Delay == 0:
		return ZeroTimerJumps
	}
	return ReadyFirst
}

// isClamped reports whether a browser timer has the 4 ms that deep nesting forces on it.
func (r *Run) isClamped(timer *job) bool {
	const minimum = 4
	depth := 0
	for j := timer.cause.turn().task(); j.isTimer() && depth < r.runtime.Browser.UnclampedDepth; j = j.cause.turn().task() {
		depth++
	}
	return !r.inNode() && timer.Delay == minimum && depth == r.runtime.Browser.UnclampedDepth
}

// ring is one turn of Node's loop.
var ring = []trace.Phase{trace.PhaseTimers, trace.PhasePending, trace.PhaseIdlePrepare, trace.PhasePoll, trace.PhaseCheck, trace.PhaseClose}

// phasesAhead counts the phases from one to the next visit to another. The main script is just before the ring.
func phasesAhead(from, to trace.Phase) int {
	return (slices.Index(ring, to)-slices.Index(ring, from)-1+len(ring))%len(ring) + 1
}

func (r *Run) betweenPhases(first, second *job) (Rule, trace.Phase) {
	phase, later := r.phaseOf(first), r.phaseOf(second)
	from, began := r.phaseAt(min(max(first.made, second.made), first.started))
	switch {
	case first.Kind == trace.Immediate && second.Kind == trace.Immediate:
		return ImmediatesInOrder, ""
	case first.Kind == trace.Close && second.Kind == trace.Close && first.made > second.made:
		return ClosesInReverse, ""
	case second.holder == trace.ThreadPool && second.queued > first.started:
		return WaitsForIO, ""
	case first.queue == second.queue && first.queued < second.queued:
		return TasksInOrder, ""
	case phase == later:
	case began == first.entered:
		return PhaseFinishes, ""
	case phasesAhead(from, phase) < phasesAhead(from, later):
		return PhasesInOrder, from
	}
	return ReadyFirst, ""
}

func (r *Run) betweenBrowserTasks(first, second *job) Rule {
	isLoading := func(j *job) bool { return j.isProgram() || j.Kind == trace.PageEvent }
	inFrame, sameTurn := r.phaseOf(first) == trace.PhaseRender, first.entered == second.entered
	switch {
	case second.Kind == trace.Input:
		return WaitsForUser
	case isLoading(first) && isLoading(second):
		return PageInOrder
	case first.isProgram():
		return RunsToCompletion
	case first.Kind == trace.AnimationFrame && second.Kind == trace.AnimationFrame && sameTurn:
		return FramesInOrder
	case first.Kind == trace.AnimationFrame && second.Kind == trace.Resize && sameTurn:
		return ResizeAfterFrame
	case inFrame && second.Kind == trace.AnimationFrame && second.made > first.entered:
		return NextFrame
	case second.Kind == trace.Idle && first.Kind != trace.Idle:
		return WaitsForIdle
	case inFrame && r.phaseOf(second) != trace.PhaseRender:
		return FrameIsWhole
	case !inFrame && r.phaseOf(second) == trace.PhaseRender:
		return WaitsForFrame
	case second.Kind == trace.Response && second.queued > first.started:
		return WaitsForIO
	case first.queue != second.queue:
	case first.queued < second.queued:
		return TasksInOrder
	case first.Kind == trace.PostedTask || second.Kind == trace.PostedTask:
		return HigherPriority
	}
	return ReadyFirst
}
