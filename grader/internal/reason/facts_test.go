package reason

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
	"loopquiz/grader/internal/programs"
	_ "loopquiz/internal/seeded"
)

// witness checks facts against the bare events, with none of the package's own indexing.
type witness struct {
	*trace.Trace
	source []string
}

// find returns the last event of a type about a job, and its index; -1 if there is none.
func (w witness) find(job trace.Job, kind trace.EventType) (int, trace.Event) {
	for i, e := range slices.Backward(w.Events) {
		if e.Job == job.ID && e.Type == kind {
			return i, e
		}
	}
	return -1, trace.Event{}
}

func (w witness) at(job trace.Job, kind trace.EventType) int {
	i, _ := w.find(job, kind)
	return i
}

func (w witness) queue(job trace.Job) trace.Queue {
	_, queued := w.find(job, trace.Queued)
	return queued.Queue
}

func (w witness) printing(text string) (int, trace.Event) {
	i := slices.IndexFunc(w.Events, func(e trace.Event) bool { return e.Type == trace.Printed && e.Text == text })
	return i, w.Events[i]
}

func (w witness) phase(at int) trace.Phase {
	for w.Events[at].Type != trace.Entered {
		at--
	}
	return w.Events[at].Phase
}

// round counts the microtasks, each queued by the last, that end with this one.
func (w witness) round(job trace.Job) int {
	for job.Kind == trace.Listener {
		job = w.Job(job.Parent)
	}
	_, queued := w.find(job, trace.Queued)
	if queued.Queue != trace.Microtasks {
		return 0
	}
	if queued.Running == 0 {
		return 1
	}
	return 1 + w.round(w.Job(queued.Running))
}

func (w witness) says(line int, code string) bool {
	return line > 0 && strings.Contains(w.source[line-1], code)
}

func (w witness) agreesWithSide(s Side) bool {
	at, printed := w.printing(s.Text)
	_, queued := w.find(s.Job, trace.Queued)
	isScheduledOnItsLine := !slices.Contains([]string{"then", "catch", "await", "setTimeout", "setImmediate", "process.nextTick"}, s.Job.API) ||
		w.says(s.Job.Line, s.Job.API)
	return printed.Line == s.Line && w.says(s.Line, "'"+s.Text+"'") && printed.Running == s.Job.ID && isScheduledOnItsLine &&
		(s.After.ID == 0 || w.at(s.After, trace.Started) < w.at(s.Job, trace.Started)) &&
		(s.SettledAt == 0 || queued.Line == s.SettledAt) &&
		w.at(s.Decider, trace.Started) < at && s.Round == w.round(s.Decider) && s.Phase == w.phase(w.at(s.Decider, trace.Started))
}

// agreesOnCode checks the rules about running code; known is false for any other rule.
func (w witness) agreesOnCode(f Facts) (agrees, known bool) {
	a, b := f.First.Job, f.Second.Job
	printed, _ := w.printing(f.First.Text)
	_, startA := w.find(a, trace.Started)
	_, startB := w.find(b, trace.Started)
	switch f.Rule {
	case SameCode:
		return f.First.Decider == f.Second.Decider, true
	case ExecutorAtOnce:
		return a == b && w.says(f.Line, "new Promise"), true
	case AsyncBodyAtOnce:
		return a == b && w.says(f.Line, "})();"), true
	case DispatchAtOnce:
		return a.Kind == trace.Listener && startA.Line == f.Line, true
	case ListenerWaits:
		return b.Kind == trace.Listener && startB.Line == f.Line, true
	case ListenersInOrder:
		return a.Kind == trace.Listener && b.Kind == trace.Listener && a.Detail == b.Detail && a.Parent == b.Parent, true
	case RunsToCompletion, ScheduledInside:
		return w.at(f.Running, trace.Started) < printed && printed < w.at(f.Running, trace.Ended) &&
			w.at(f.Running, trace.Ended) < w.at(b, trace.Started), true
	case AwaitYields:
		return f.Second.Decider.Kind == trace.Await && w.at(f.Second.Decider, trace.Queued) < printed, true
	case NeedsResult:
		return w.at(f.Second.Decider, trace.Queued) > printed, true
	case ScriptedClickHolds:
		return a.Kind == trace.Listener && len(startA.Stack) > 0 && startA.Line == f.Line, true
	case RealEventDrains:
		return w.queue(f.First.Decider) == trace.Microtasks && w.at(f.Second.Decider, trace.Ended) > printed, true
	}
	return false, false
}

func (w witness) agreesOnQueues(f Facts) bool {
	a, b := f.First.Decider, f.Second.Decider
	queues := [2]trace.Queue{w.queue(a), w.queue(b)}
	both := func(queue trace.Queue) bool { return queues == [2]trace.Queue{queue, queue} }
	isUrgent := func(queue trace.Queue) bool { return queue == trace.Microtasks || queue == trace.Ticks }
	queuedFirst := w.at(a, trace.Queued) < w.at(b, trace.Queued)
	drainsEach := model.ByID(w.Model).Since(11)
	switch f.Rule {
	case MicrotasksInOrder:
		return both(trace.Microtasks) && queuedFirst
	case LaterRound:
		return both(trace.Microtasks) && queuedFirst && f.First.Round < f.Second.Round
	case HiddenRounds:
		return both(trace.Microtasks) && queuedFirst && (f.Hidden.Kind == trace.Adopt || f.Hidden.Kind == trace.Relay) &&
			w.at(f.Hidden, trace.Ended) < w.at(b, trace.Started) && f.Extra > 0 && f.Extra < f.Second.Round && w.says(f.Hidden.Line, f.Hidden.API)
	case TicksInOrder:
		return both(trace.Ticks) && queuedFirst
	case TicksFirst:
		return queues == [2]trace.Queue{trace.Ticks, trace.Microtasks}
	case TickWaits:
		_, queued := w.find(b, trace.Queued)
		return queues == [2]trace.Queue{trace.Microtasks, trace.Ticks} && (w.round(w.Job(queued.Running)) > 0 || !queuedFirst)
	case RejectionTick:
		return w.Model == "node8" && queues == [2]trace.Queue{trace.Microtasks, trace.Ticks}
	case TicksBeforeLoop:
		return queues[0] == trace.Ticks && !isUrgent(queues[1])
	case MicrotasksFirst, NestedMicrotasksFirst:
		return queues[0] == trace.Microtasks && !isUrgent(queues[1]) && f.First.Round > 1 == (f.Rule == NestedMicrotasksFirst)
	case DrainAfterEach, DrainAfterList:
		return isUrgent(queues[0]) && f.First.Phase == f.Second.Phase && drainsEach == (f.Rule == DrainAfterEach)
	case DrainAfterBatch:
		return !drainsEach && isUrgent(queues[1]) && w.at(b, trace.Queued) < w.at(a, trace.Started)
	}
	return !isUrgent(queues[0]) && !isUrgent(queues[1]) && w.agreesOnTasks(f)
}

func (w witness) agreesOnTasks(f Facts) bool {
	a, b := f.First.Decider, f.Second.Decider
	kinds := [2]trace.Kind{a.Kind, b.Kind}
	timers := kinds == [2]trace.Kind{trace.Timeout, trace.Timeout}
	started, start := w.find(a, trace.Started)
	switch f.Rule {
	case TimersInOrder:
		return timers && a.Delay == b.Delay && a.ID < b.ID
	case ShorterDelay:
		return timers && a.Delay < b.Delay
	case DueEarlier:
		return timers && f.First.Due < f.Second.Due
	case TimerListFirst, ZeroTimerJumps:
		return timers && a.Delay != b.Delay && f.First.Due >= f.Second.Due && f.InNode == (f.Rule == TimerListFirst)
	case TimerNotDue:
		return b.Kind == trace.Timeout && start.Time < f.Second.Due && w.at(b, trace.Queued) > started
	case TasksInOrder, ImmediatesInOrder, FramesInOrder:
		return w.queue(a) == w.queue(b) && w.at(a, trace.Queued) < w.at(b, trace.Queued)
	case PhaseFinishes, PhasesInOrder:
		return f.InNode && f.First.Phase != f.Second.Phase
	case WaitsForIO:
		return b.Kind == trace.IO && w.at(b, trace.Queued) > started
	case NextFrame, FrameIsWhole:
		return a.Kind == trace.AnimationFrame && b.Kind == trace.AnimationFrame == (f.Rule == NextFrame)
	case WaitsForFrame:
		return a.Kind != trace.AnimationFrame && b.Kind == trace.AnimationFrame
	case WaitsForUser:
		return b.Kind == trace.Input
	}
	return f.Rule == ReadyFirst
}

func (w witness) printsBoth(f Facts) bool {
	previous, _ := w.printing(f.Previous)
	first, _ := w.printing(f.First.Text)
	return w.at(f.Running, trace.Started) < previous && previous < first && first < w.at(f.Running, trace.Ended)
}

func (w witness) agrees(f Facts) bool {
	if !w.agreesWithSide(f.First) || !w.agreesWithSide(f.Second) {
		return false
	}
	if agrees, known := w.agreesOnCode(f); known {
		return agrees
	}
	return w.at(f.First.Decider, trace.Started) < w.at(f.Second.Decider, trace.Started) && w.agreesOnQueues(f)
}

func TestFactsAgreeWithTheTrace(t *testing.T) {
	var e engine.Engine
	rapid.Check(t, func(t *rapid.T) {
		program, m := programs.Draw(t)
		result, err := e.Explore(program, m)
		if err != nil {
			t.Fatal(err)
		}
		order := rapid.SampledFrom(result.Ordinary()).Draw(t, "order")
		recorded, err := e.Trace(program, order)
		if err != nil {
			t.Fatal(err)
		}
		run, w := NewRun(recorded, program.Source), witness{recorded, strings.Split(program.Source, "\n")}
		for j := range order.Lines {
			for i := range j {
				if facts := run.Compare(i, j, Certain); !w.agrees(facts) {
					t.Fatalf("%s\n%s: %v\n%+v", program.Source, order.Runtime, facts.Sentences(), facts)
				}
				if facts := run.CompareCutIn(i, j); facts.Rule == NotInterrupted && !w.printsBoth(facts) {
					t.Fatalf("%s\n%s: %v", program.Source, order.Runtime, facts.Sentences())
				}
			}
		}
	})
}
