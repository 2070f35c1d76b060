// Package reason says, from a trace alone, why one line of output comes before another, has the value that it has,
// or does or does not come at all. A reason is data until it is worded, so that tests can check each clause.
package reason

import (
	"slices"

	"loopquiz/engine/trace"
	"loopquiz/grader/timeline"
)

// Run is a run to find reasons in.
type Run struct{ *timeline.Run }

type job = timeline.Job

// ancestry lists the jobs that lead to one, from the program's own code on, with that one last.
func ancestry(j *job) []*job {
	var chain []*job
	for j = j.Turn(); j.ID != 0; j = j.Cause.Turn() {
		chain = append(chain, j)
	}
	slices.Reverse(chain)
	return chain
}

// commonCause finds the last job that leads to both a and b, and what leads from there to each.
func (r Run) commonCause(a, b *job) (common *job, toA, toB []*job) {
	common, toA, toB = &r.Jobs[0], ancestry(a), ancestry(b)
	for len(toA) > 0 && len(toB) > 0 && toA[0] == toB[0] {
		common, toA, toB = toA[0], toA[1:], toB[1:]
	}
	return common, toA, toB
}

// taskBehind is the task whose end led to a microtask or tick, or j itself.
func taskBehind(j *job) *job {
	for j = j.Turn(); j.IsUrgent() && j.Cause.ID != 0; {
		j = j.Cause.Turn()
	}
	return j
}

// isAwait leaves out the waits that an async generator makes by itself.
func isAwait(j *job) bool { return j.Kind == trace.Await && (j.API == "await" || j.API == "for await") }

// waitingSince is when a job began to wait for its turn. One that waits for a promise is not in line yet.
func waitingSince(j *job) int {
	if j.IsMicrotask() {
		return j.Queued
	}
	return j.Made
}

// dispatchLine is the line whose call runs a listener, or 0 if the runtime called it.
func (r Run) dispatchLine(listener *job) int {
	if listener.Kind != trace.Listener {
		return 0
	}
	return r.Event(listener.Started).Line
}

// bottomOfStack is the job whose code led, by plain calls, to j's.
func (r Run) bottomOfStack(j *job) *job {
	for j.Outer.ID != 0 && len(r.Event(j.Started).Stack) > 0 {
		j = j.Outer
	}
	return j
}

func (r Run) phaseOf(j *job) trace.Phase {
	phase, _ := r.PhaseAt(j.Started)
	return phase
}

// inOnePhase reports whether two moments fall in one visit to a phase.
func (r Run) inOnePhase(a, b int) bool {
	_, beganA := r.PhaseAt(a)
	_, beganB := r.PhaseAt(b)
	return beganA == beganB
}

// find is the first moment in a range at which something happens, or Never.
func (r Run) find(from, until int, happens func(*trace.Event) bool) int {
	for at := from; at < min(until, len(r.Trace.Events)); at++ {
		if happens(r.Event(at)) {
			return at
		}
	}
	return timeline.Never
}

// callsLine reports whether a line is running, or has called what is running, at a moment.
func (r Run) callsLine(at, line int) bool {
	return slices.ContainsFunc(r.Event(at).Stack, func(f trace.Frame) bool { return f.Line == line })
}

// diverge drops the outer calls that two stacks share.
func diverge(a, b []trace.Frame) (onlyA, onlyB []trace.Frame) {
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return a, b
}
