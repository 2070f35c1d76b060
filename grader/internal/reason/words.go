package reason

import (
	"slices"

	"loopquiz/engine/trace"
	"loopquiz/grader/timeline"
	"loopquiz/internal/i18n"
)

// Say words a reason.
func (r Run) Say(reason Reason) timeline.Sentences {
	var sentences timeline.Sentences
	for _, c := range reason {
		if rule, isFixed := fixedRules()[c.Kind]; isFixed {
			sentences = append(sentences, rule)
			continue
		}
		w := wording{r, c, r.printed(c.First), r.printed(c.Second)}
		topics := []func() i18n.Message{w.origin, w.codeRule, w.microtaskRule, w.timerRule, w.taskRule, w.value, w.presence}
		sentences = append(sentences, topics[c.Kind/kindsInTopic]())
	}
	return sentences
}

// wording is a clause, with its two lines of output as a sentence quotes them.
type wording struct {
	Run
	Clause
	first, second i18n.Message
}

func (r Run) printed(at int) i18n.Message { return timeline.Code(r.Shown(at)) }

// numbered tells a line from others with the same text.
func (r Run) numbered(at int) i18n.Message {
	if slices.ContainsFunc(r.Prints, func(other int) bool { return other != at && r.Event(other).Text == r.Event(at).Text }) {
		return i18n.M("%s (no. %d in the output)", r.printed(at), slices.Index(r.Prints, at)+1)
	}
	return r.printed(at)
}

func (w wording) origin() i18n.Message {
	switch w.Kind {
	case ComesBefore:
		return i18n.M("%s comes before %s.", w.numbered(w.First), w.numbered(w.Second))
	case ComesBeforeInThisRun:
		return i18n.M("In this run %s comes before %s, but it can go either way.", w.numbered(w.First), w.numbered(w.Second))
	case BothComeFrom:
		return i18n.M("%s and %s both come from one run of %s.", w.first, w.second, w.A.Name())
	case WaitsForTimers:
		return w.timers()
	case TakesSteps:
		return w.steps()
	case ScheduledFirst:
		return w.scheduledFirst()
	case SamePromise:
		return i18n.M("Both go back to one promise, which queues its callbacks in the order they were attached: line %d, then line %d.", w.A.Line, w.B.Line)
	case ScheduledByEarlierJob:
		return i18n.M("The work for %s is scheduled by %s, and that for %s only later, by %s.", w.first, w.causeName(w.A, w.B), w.second, w.causeName(w.B, w.A))
	case AwaitGetsNoPromise:
		return i18n.M("The `await` on line %d gets no promise for %s, so it does not wait for that.", w.A.Line, w.timerName(w.B))
	case JoinsWhenSettled:
		return i18n.M("%s is in no queue until its promise settles.", w.B.Name())
	case QueuedThoughSettled:
		return i18n.M("The promise has already settled, but even then the %s on line %d only queues its callback.", timeline.Code(w.B.API), w.B.Line)
	case NotReturned:
		return i18n.M("%s starts the work for %s but returns no promise for it, so its chain goes on without waiting.", w.A.Name(), w.second)
	}
	return w.comesFrom()
}

// causeName tells what scheduled a job from what scheduled another, where both are callbacks of one line.
func (r Run) causeName(j, other *job) i18n.Message {
	if cause := j.Cause; cause.Line == other.Cause.Line && cause.API == other.Cause.API && cause.FirstPrint != timeline.Never {
		return i18n.M("%s (which leads to %s)", cause.Name(), r.printed(cause.FirstPrint))
	}
	return j.Cause.Name()
}

func (w wording) comesFrom() i18n.Message {
	line, turn := w.Event(w.First).Line, w.A.Turn()
	switch {
	case w.A.ID == 0:
		return i18n.M("%s has no line end, so it is complete only when the program ends.", w.first)
	case turn.IsProgram() && line > 0:
		return i18n.M("Line %d prints %s in %s.", line, w.first, w.A.Name())
	case turn.IsTick():
		return i18n.M("%s comes from %s, by way of the nextTick queue.", w.first, w.A.Name())
	case !turn.IsMicrotask() || turn.IsProgram():
		return i18n.M("%s comes from %s.", w.first, w.A.Name())
	case w.B != nil:
		return i18n.M("%s comes from %s, a microtask that first has to wait for %s.", w.first, w.A.Name(), w.B.Name())
	}
	return i18n.M("%s comes from %s, a microtask.", w.first, w.A.Name())
}

func (w wording) scheduledFirst() i18n.Message {
	by := w.A.Cause.Turn().Name()
	switch {
	case w.Count > 1 && (w.Line == 0 || w.Other == 0 || w.Line == w.Other):
		return i18n.M("The two move in step, so they keep the order in which they began: %s starts the work for %s first.", by, w.first)
	case w.Line == 0 || w.Other == 0 || w.Line == w.Other:
		return i18n.M("%s schedules the work for %s before that for %s.", by, w.first, w.second)
	case w.Count > 1:
		return i18n.M("The two move in step, so they keep the order in which they began: line %d starts the work for %s before line %d starts that for %s.",
			w.Line, w.first, w.Other, w.second)
	}
	return i18n.M("Line %d schedules %s before line %d schedules %s.", w.Line, w.first, w.Other, w.second)
}

// longestChain is how many steps or timers a sentence lists.
const longestChain = 5

func (w wording) steps() i18n.Message {
	var names []i18n.Message
	if len(w.Chain) > longestChain {
		names = append(names, i18n.Verbatim("…"))
	}
	for _, j := range w.Chain[max(0, len(w.Chain)-longestChain):] {
		switch {
		case j.Line == 0:
			names = append(names, i18n.M("a hidden step"))
		case j.Kind == trace.Relay && (j.API == "then" || j.API == "catch"):
			names = append(names, i18n.M("%s on line %d (skipped)", timeline.Code(j.API), j.Line))
		case j.IsHidden():
			names = append(names, i18n.M("a hidden step of line %d", j.Line))
		default:
			names = append(names, i18n.M("%s on line %d", timeline.Code(j.API), j.Line))
		}
	}
	if len(names) == 1 {
		return i18n.M("%s is one microtask away: %s.", w.first, names[0])
	}
	return i18n.M("%s is %d microtasks away: %s.", w.first, len(w.Chain), arrows(names))
}

func arrows(items []i18n.Message) i18n.Message {
	all := items[0]
	for _, item := range items[1:] {
		all = i18n.M("%s → %s", all, item)
	}
	return all
}

func (w wording) timers() i18n.Message {
	const mostListed = 3
	chain := slices.CompactFunc(slices.Clone(w.Chain), func(a, b *job) bool { return a.Kind == trace.Interval && a.Line == b.Line })
	names := w.timerName(chain[len(chain)-1])
	if len(chain) > mostListed {
		names = i18n.M("%d timers in a row, the last of which is %s", len(chain), names)
	} else {
		for _, timer := range slices.Backward(chain[:len(chain)-1]) {
			names = i18n.M("%s and then %s", w.withOutcome(timer), names)
		}
	}
	if set := w.roughlyDue(chain[0]) - delay(chain[0]); set > jitter && len(w.Chain) == 1 && chain[0].Kind == trace.Timeout {
		names = i18n.M("%s, which is set at about %d ms", names, set)
	}
	if w.Count <= jitter {
		return i18n.M("%s has to wait for %s.", w.first, names)
	}
	return i18n.M("%s has to wait until about %d ms, for %s.", w.first, w.Count, names)
}

// timerName names the timer inside a helper such as sleep by the call of that helper.
func (r Run) timerName(timer *job) i18n.Message {
	if stack := r.Event(timer.Made).Stack; timer.IsTimer() && len(stack) > 2 && stack[0].Executor && stack[1].Function != "" && !stack[1].Async {
		return i18n.M("the %d ms timer behind %s on line %d", delay(timer), timeline.Code(stack[1].Function), stack[2].Line)
	}
	return timer.Name()
}

// withOutcome tells a timer from others of the same line by the first thing that is printed because of it.
func (r Run) withOutcome(timer *job) i18n.Message {
	if next, _ := slices.BinarySearch(r.Prints, timer.Started); next < len(r.Prints) && taskBehind(r.Running(r.Prints[next])) == timer {
		return i18n.M("%s (which leads to %s)", r.timerName(timer), r.printed(r.Prints[next]))
	}
	return r.timerName(timer)
}
