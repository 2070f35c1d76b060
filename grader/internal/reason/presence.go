package reason

import (
	"slices"

	"loopquiz/engine/trace"
	"loopquiz/grader/timeline"
)

// Presence says why a line of the output is printed at all.
func (r Run) Presence(line int) Reason {
	at := r.Prints[line]
	reason := append(Reason{r.comesFrom(at)}, r.notPrevented(at)...)
	for i := range reason {
		reason[i].First = at
	}
	return reason
}

// notPrevented looks for something that seems to stop a line and does not, or else for what lets its callback run.
func (r Run) notPrevented(at int) Reason {
	printer := r.Running(at)
	if resolved := r.find(printer.Started, at, func(e *trace.Event) bool {
		before, after := diverge(e.Stack, r.Event(at).Stack)
		return (e.Type == trace.Settled || e.Type == trace.Resolved) && r.Promises[e.Promise].API == "new Promise" &&
			len(before) == 1 && len(after) == 1
	}); resolved != timeline.Never {
		return Reason{{Kind: ResolveGoesOn, At: resolved}}
	}
	if late := r.lateInput(at); late != nil {
		return Reason{{Kind: OthersGoOn, A: late}}
	}
	if reason := r.reachedByResult(printer); reason != nil {
		return reason
	}
	if threw := r.find(0, at, func(e *trace.Event) bool { return e.Type == trace.Threw }); threw != timeline.Never {
		return Reason{{Kind: ErrorEndsOneJob, At: threw}}
	}
	switch stuck := r.FindJob(func(j *job) bool { return isAwait(j) && j.Made < at && j.Queued == timeline.Never }); {
	case printer.Kind == trace.Interval:
		return Reason{{Kind: RepeatsUntilCleared, A: printer}}
	case printer.Kind == trace.Listener && printer.Line > 0:
		return Reason{{Kind: ListenerInPlace, A: printer}}
	case stuck != nil && !r.Trace.Cut:
		return Reason{{Kind: HoldsUpOneFunction, A: stuck}}
	}
	return nil
}

// lateInput finds the step in which Promise.race or the like, already settled, hears from the task that prints a line.
func (r Run) lateInput(at int) *job {
	own, way := taskBehind(r.Running(at)), ancestry(r.Running(at))
	return r.FindJob(func(j *job) bool {
		settled := r.Promises[j.Settles].Settled
		return j.IsHidden() && isCombinator(j.API) && settled < min(at, j.Started) && j.Queued != timeline.Never &&
			taskBehind(j.Cause) == own && !slices.Contains(way, r.Running(settled))
	})
}

// reachedByResult tells how a promise's result gets to a callback.
func (r Run) reachedByResult(j *job) Reason {
	p := r.Awaited(j)
	if p.Settled == timeline.Never {
		return nil
	}
	for link := p; isLink(link.Feeder) && !r.IsRejected(link); link = r.Awaited(link.Feeder) {
		if f := link.Feeder; f.Kind == trace.Reaction && f.API != "finally" && r.IsRejected(r.Awaited(f)) {
			return Reason{{Kind: CatchRecovers, A: f}}
		}
	}
	source := r.source(p)
	if j.API == "finally" || r.IsRejected(p) || j.Holder != "" && (r.Event(source.Settled).Line > 0 || source.Function != "") {
		return Reason{{Kind: SettledWith, A: j, At: source.Settled}}
	}
	return nil
}

func isCombinator(api string) bool {
	return api == "Promise.race" || api == "Promise.any" || api == "Promise.all"
}

// LastTime says why a line of the output is not printed again.
func (r Run) LastTime(line int) Reason {
	at := r.Prints[line]
	printer, reason := r.Running(at), Reason{r.comesFrom(at)}
	if p := r.Awaited(printer); p.Settled < at && r.ignored(r.source(p)) != timeline.Never {
		return append(reason, Clause{Kind: SettlesOnce, At: r.ignored(r.source(p))})
	}
	if stopped := r.FindJob(func(j *job) bool {
		return j.Cancelled != timeline.Never && j.Line == printer.Line && j.Kind == printer.Kind && r.Event(j.Cancelled).Line > 0
	}); stopped != nil {
		return append(reason, Clause{Kind: Cancelled, A: stopped})
	}
	return reason
}
