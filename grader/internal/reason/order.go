package reason

import (
	"slices"

	"loopquiz/engine/trace"
)

// Order says why line i of the output comes before line j.
func (r Run) Order(i, j int, timing Timing) Reason {
	first, second := r.Prints[i], r.Prints[j]
	a, b := r.Running(first), r.Running(second)
	var rules Reason
	switch {
	case timing == Racing:
		rules = Reason{{Kind: Race, A: taskBehind(a), B: taskBehind(b)}}
	case timing == Unlucky:
		rules = Reason{{Kind: RarePause, A: taskBehind(a), B: taskBehind(b)}}
	case a.Turn() == b.Turn():
		rules = Reason{r.withinTurn(first, second)}
	default:
		rules = r.followBack(r.between(first, b))
	}
	claim := ComesBeforeInThisRun
	if timing == Certain {
		claim = ComesBefore
		rules = r.withWhatIsAwaited(rules, a, b)
	}
	origins := r.origins(first, second, rules)
	rules = append(r.calledAtOnce(first, b, rules[0]), rules...)
	for i := range rules {
		rules[i].First, rules[i].Second = first, second
	}
	return slices.Concat(Reason{{Kind: claim, First: first, Second: second}}, origins, rules)
}

// CutIn is Order for a learner who put line j straight after line i-1. If one piece of code prints both that line
// and line i, the point is that nothing interrupts it, whatever the queues would say.
func (r Run) CutIn(i, j int) Reason {
	reason := r.Order(i, j, Certain)
	first, second := r.Prints[i], r.Prints[j]
	code, b := r.bottomOfStack(r.Running(first)), r.Running(second)
	isAboutQueues := slices.ContainsFunc(reason, func(c Clause) bool { return c.Kind >= MicrotasksInOrder })
	isOverdue := b.IsTimer() && b.Made < first && r.due(b) < r.Event(first).Time && b.Delay > 1
	if i == 0 || r.bottomOfStack(r.Running(r.Prints[i-1])) != code || b.IsInside(code.Turn()) || !isAboutQueues && !isOverdue {
		return reason
	}
	return Reason{
		reason[0], {Kind: BothComeFrom, First: r.Prints[i-1], Second: first, A: code}, r.comesFrom(second),
		{Kind: NotInterrupted, First: first, Second: second, A: code, B: b},
	}
}

// Origin says which job prints a line of the output.
func (r Run) Origin(line int) Reason { return Reason{r.comesFrom(r.Prints[line])} }

func (r Run) comesFrom(at int) Clause { return Clause{Kind: ComesFrom, First: at, A: r.Running(at)} }

// origins tell each line's history in the terms that the rule needs: its timers, its steps, or only its job.
func (r Run) origins(first, second int, rules Reason) Reason {
	a, b, rule := r.Running(first), r.Running(second), rules[0]
	if a == b && a.ID != 0 {
		return Reason{{Kind: BothComeFrom, First: first, Second: second, A: a}}
	}
	origins := Reason{r.comesFrom(first), r.comesFrom(second)}
	if rule.Kind == MoreSteps || rule.Kind == HiddenSteps {
		for i, c := range origins {
			chain := ancestry(c.A)
			origins[i].Kind, origins[i].Chain = TakesSteps, chain[len(chain)-c.A.Turn().Round:]
		}
		return origins
	}
	if awaited := taskBehind(b); awaited != b.Turn() && awaited.Started > first {
		origins[1].B = awaited
	}
	_, toA, toB := r.commonCause(a, b)
	isAboutTime := rule.Kind == DueEarlier || rule.Kind == DueTogether
	if rule.Kind.isAboutTimers() && rule.A == taskBehind(a) && rule.A.IsTimer() && (isAboutTime || rule.A != a) {
		origins[0] = r.waitsForTimers(first, rule.A, toA)
	}
	if timer := taskBehind(b); timer.IsTimer() && timer.Started > first && (isAboutTime || timer != b || taskBehind(timer.Cause).Started > first) {
		origins[1] = r.waitsForTimers(second, timer, toB)
	}
	return origins
}

// waitsForTimers lists the timers that lead to a line after the two lines' ways have parted.
func (r Run) waitsForTimers(at int, last *job, way []*job) Clause {
	timers := append(slices.DeleteFunc(way, func(j *job) bool { return !j.IsTimer() || j == last }), last)
	return Clause{Kind: WaitsForTimers, First: at, Chain: timers, Count: r.roughlyDue(last)}
}

// followBack goes on from a rule that says only which job joined a queue first, to where that was decided.
func (r Run) followBack(rule Clause) Reason {
	rule = r.countSteps(rule)
	for last, steps := rule, 1; last.Kind.joinsInOrder(); steps++ {
		x, y := last.A, last.B
		switch {
		case x.Cause.ID == 0 || y.Cause.ID == 0 || waitingSince(x) > waitingSince(y):
			return Reason{rule}
		case x.Cause.Turn() == y.Cause.Turn():
			return Reason{rule, r.scheduledFirst(x, y, steps)}
		}
		if last = r.between(waitingSince(x), y.Cause); last.Kind == MicrotasksInOrder && last.A.Round != last.B.Round {
			last = r.countSteps(last)
		}
		if last.Kind.joinsInOrder() && last.A == x.Cause.Turn() && last.B == y.Cause.Turn() {
			continue
		}
		reason := Reason{rule, {Kind: ScheduledByEarlierJob, A: x, B: y, Count: steps}}
		if last.Kind.isAboutQueues() && !last.Kind.joinsInOrder() {
			reason = append(reason, last)
		}
		return reason
	}
	return Reason{rule}
}

// scheduledFirst finds the lines at which one piece of code schedules two jobs.
func (r Run) scheduledFirst(x, y *job, steps int) Clause {
	c := Clause{Kind: ScheduledFirst, A: x, B: y, Count: steps, Line: x.Line, Other: y.Line}
	if x.Promise != 0 && x.Promise == y.Promise && x.Holder != "" && y.Holder != "" {
		c.Kind = SamePromise
		return c
	}
	stackX, stackY := r.Event(waitingSince(x)).Stack, r.Event(waitingSince(y)).Stack
	if len(stackX) > 0 && len(stackY) > 0 {
		c.Line, c.Other = stackX[0].Line, stackY[0].Line
	}
	if onlyX, onlyY := diverge(stackX, stackY); c.Line >= c.Other && len(onlyX) > 0 && len(onlyY) > 0 {
		c.Line, c.Other = onlyX[len(onlyX)-1].Line, onlyY[len(onlyY)-1].Line // the calls are in order, if the functions are not
	}
	return c
}

// withWhatIsAwaited adds what a promise does or does not wait for, which says more than that microtasks come first.
func (r Run) withWhatIsAwaited(rules Reason, a, b *job) Reason {
	rule, missed := rules[0].Kind, r.notWaitedFor(a, b)
	isGeneral := rule == MicrotasksFirst || rule == NestedMicrotasksFirst
	switch {
	case missed != nil && (isGeneral || rule.isAboutTimers()):
		return missed
	case missed != nil:
		return append(rules, missed...)
	case rule == ShorterDelay:
		return append(rules, r.startedSideBySide(a, b)...)
	case isGeneral && b.Holder == trace.PendingPromise && r.Awaited(b).Settled > a.Ended:
		return append(Reason{{Kind: JoinsWhenSettled, B: b}}, rules...)
	case rule == RunsToCompletion && b.Kind == trace.Reaction && b.Holder == "" && b.Made < a.Ended:
		return append(Reason{{Kind: QueuedThoughSettled, B: b}}, rules...)
	}
	return rules
}

// startedSideBySide finds the await on the way to b that lets its caller go on and start the work for a.
func (r Run) startedSideBySide(a, b *job) Reason {
	common, toA, _ := r.commonCause(a, b)
	if len(toA) == 0 || !isAwait(b) || b.Parent != common.ID || b.Made > toA[0].Made || len(r.Event(b.Made).Stack) < 2 {
		return nil
	}
	return Reason{r.paused(b)}
}

// notWaitedFor finds an await or a chain that looks as if it waited for the work that leads to b, and does not.
func (r Run) notWaitedFor(a, b *job) Reason {
	common, toA, toB := r.commonCause(a, b)
	if len(toA) == 0 || len(toB) == 0 || toB[0].Parent != common.ID {
		return nil
	}
	x, y := toA[0], toB[0]
	switch {
	case isAwait(x) && x.Holder == "" && !y.IsUrgent() && y.Made < x.Made && r.callsLine(y.Made, x.Line):
		return Reason{{Kind: AwaitGetsNoPromise, A: x, B: y}}
	case common.Kind == trace.Reaction && common.Settles != 0 && x.Promise == common.Settles && (len(toB) > 1 || !y.IsUrgent()) &&
		!slices.ContainsFunc(toA, func(j *job) bool { return !j.IsMicrotask() }):
		return Reason{{Kind: NotReturned, A: common, B: y}}
	}
	return nil
}
