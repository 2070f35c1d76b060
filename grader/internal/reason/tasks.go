package reason

import (
	"slices"

	"loopquiz/engine/trace"
	"loopquiz/grader/timeline"
)

// betweenTasks decides between two jobs of the loop itself.
func (r Run) betweenTasks(first, second *job) Clause {
	c := Clause{A: first, B: second, At: min(max(first.Made, second.Made), first.Started)}
	switch {
	case second.Kind == trace.Exit:
		c.Kind = ExitComesLast
	case second.Kind == trace.Rejection && first.Kind != trace.Rejection:
		c.Kind = ReportedAfterDrain
	case first.Kind == trace.Rejection && second.Kind != trace.Rejection && r.InNode():
		c.Kind = ReportedBeforeTasks
	case second.Holder == trace.ClosedPort && second.Queued > first.Started && first.Holder != trace.ClosedPort:
		c.Kind = PortNotStarted
	case first.IsTimer() && second.IsTimer():
		return r.betweenTimers(first, second)
	case second.IsTimer() && r.isClamped(second):
		c.Kind = TimerClamped
	case second.IsTimer() && second.Delay > 1 && r.due(second) > r.Event(first.Started).Time:
		c.Kind = TimerNotDue
	case r.InNode():
		c.Kind = r.betweenPhases(first, second, c.At)
	default:
		c.Kind = r.betweenBrowserTasks(first, second)
	}
	return c
}

// phasesAhead counts the phases from one to the next visit to another. The main script is just before the ring.
func phasesAhead(from, to trace.Phase) int {
	ring := timeline.NodePhases()
	return (slices.Index(ring, to)-slices.Index(ring, from)-1+len(ring))%len(ring) + 1
}

func (r Run) betweenPhases(first, second *job, bothWait int) Kind {
	phase, later := r.phaseOf(first), r.phaseOf(second)
	from, _ := r.PhaseAt(bothWait)
	switch {
	case first.Kind == trace.Immediate && second.Kind == trace.Immediate:
		return ImmediatesInOrder
	case first.Kind == trace.Close && second.Kind == trace.Close && first.Made > second.Made:
		return ClosesInReverse
	case second.Holder == trace.ThreadPool && second.Queued > first.Started:
		return WaitsForIO
	case first.Queue == second.Queue && first.Queued < second.Queued:
		return TasksInOrder
	case phase == later:
	case r.inOnePhase(bothWait, first.Started):
		return PhaseFinishes
	case phasesAhead(from, phase) < phasesAhead(from, later):
		return PhasesInOrder
	}
	return ReadyFirst
}

func (r Run) betweenBrowserTasks(first, second *job) Kind {
	isLoading := func(j *job) bool { return j.IsProgram() || j.Kind == trace.PageEvent }
	inFrame, sameTurn := r.phaseOf(first) == trace.PhaseRender, r.inOnePhase(first.Started, second.Started)
	switch {
	case second.Kind == trace.Input:
		return WaitsForUser
	case isLoading(first) && isLoading(second):
		return PageInOrder
	case first.IsProgram():
		return RunsToCompletion
	case first.Kind == trace.AnimationFrame && second.Kind == trace.AnimationFrame && sameTurn:
		return FramesInOrder
	case first.Kind == trace.AnimationFrame && second.Kind == trace.Resize && sameTurn:
		return ResizeAfterFrame
	case inFrame && second.Kind == trace.AnimationFrame && (second.Made > first.Started || r.inOnePhase(second.Made, first.Started)):
		return NextFrame
	case second.Kind == trace.Idle && first.Kind != trace.Idle:
		return WaitsForIdle
	case inFrame && r.phaseOf(second) != trace.PhaseRender:
		return FrameIsWhole
	case !inFrame && r.phaseOf(second) == trace.PhaseRender:
		return WaitsForFrame
	case second.Kind == trace.Response && second.Queued > first.Started:
		return WaitsForIO
	case first.Queue != second.Queue:
	case first.Queued < second.Queued:
		return TasksInOrder
	case first.Kind == trace.PostedTask || second.Kind == trace.PostedTask:
		return HigherPriority
	}
	return ReadyFirst
}
