package reason

import (
	"loopquiz/engine/trace"
	"loopquiz/grader/timeline"
)

// Absence says why the run does not get to the console call on a line of the program.
func (r Run) Absence(line int) Reason {
	var uncalled Reason
	around := trace.Span{To: timeline.Never} // the innermost code that holds the line and does run
	for _, f := range r.around(line) {
		if reason := r.stopsShort(f, line); reason != nil {
			return reason
		}
		if reason := r.neverRuns(f); reason != nil {
			return reason
		}
		if f.Calls > 0 {
			around = f.Span
			break
		}
		uncalled = Reason{{Kind: NeverCalled, Line: f.From}}
	}
	ending := r.Ending()
	switch {
	case ending != nil && (uncalled != nil || ending[0].Kind == Starved), ending == nil && r.Trace.Cut:
		return ending
	case uncalled != nil:
		return uncalled
	case ending != nil:
		thrower := r.thrower(ending[0].At)
		if thrower.IsProgram() || thrower.Body == around || r.thrown(r.Event(ending[0].At)).Rejection {
			return ending
		}
		if around.From <= thrower.Line && thrower.Line < line && thrower.Cause.Ended < thrower.Started {
			return append(ending, Clause{Kind: TryIsOver, A: thrower})
		}
	}
	for _, p := range r.Promises {
		if r.IsRejected(&p) && p.Waiters == nil && p.API == "async" && max(1, around.From) <= p.Line && p.Line <= line {
			return Reason{{Kind: RejectsUnawaited, At: p.Settled, Line: p.Line}}
		}
	}
	return append(r.awaitedValue(around, line), Clause{Kind: NeverReached, Line: line})
}

// awaitedValue tells what the last await before a line gives, since a branch or a catch block may depend on that.
func (r Run) awaitedValue(function trace.Span, line int) Reason {
	await := r.lastAwait(function, line)
	if await == nil {
		return nil
	}
	source := r.source(r.Awaited(await))
	if source.Settled == timeline.Never || r.Event(source.Settled).Text == "undefined" {
		return nil
	}
	return Reason{{Kind: SettledWith, A: await, At: source.Settled}}
}

// around lists the functions that hold a line, innermost first.
func (r Run) around(line int) []trace.Function {
	var functions []trace.Function
	for i := len(r.Trace.Functions) - 1; i >= 0; i-- {
		if f := r.Trace.Functions[i]; f.From <= line && line <= f.To {
			functions = append(functions, f)
		}
	}
	return functions
}

// neverRuns explains a function that was given as a callback, and that the runtime never calls.
func (r Run) neverRuns(f trace.Function) Reason {
	j := r.FindJob(func(j *job) bool {
		// Callbacks on one line have the same span, so leave out a job that did call its only one.
		calledIt := j.Started != timeline.Never && !j.IsHidden() && j.Otherwise == trace.Span{}
		return j.Kind != trace.Await && !calledIt && (j.Body == f.Span || j.Otherwise == f.Span)
	})
	switch {
	case j == nil || f.Calls > 0:
		return nil
	case r.Event(j.Cancelled).Line > 0:
		return Reason{{Kind: Cancelled, A: j}}
	case j.Started == timeline.Never:
		return r.neverStarts(j)
	}
	p := r.Awaited(j)
	if p.Settled == timeline.Never {
		return nil
	}
	reason := Reason{{Kind: Skipped, A: j, At: r.source(p).Settled, Line: f.From}}
	if own := &r.Promises[j.Settles]; j.Kind == trace.Reaction && r.IsRejected(own) && !r.IsRejected(p) {
		return append(reason, Clause{Kind: OtherHandler, A: j, At: own.Settled})
	}
	return reason
}

func (r Run) neverStarts(j *job) Reason {
	switch ending := r.Ending(); {
	case ending != nil || r.Trace.Cut:
		return ending
	case j.Holder == trace.PendingPromise && j.Queued == timeline.Never && r.isAbandoned():
		return Reason{{Kind: NeverSettles, A: j, Line: r.firstPending(r.Awaited(j)).Line}}
	}
	return Reason{{Kind: EndsFirst, A: j}}
}

// isAbandoned reports whether the run ended for want of work, and not by process.exit or with an unref'd timer left.
func (r Run) isAbandoned() bool {
	isLeft := func(j *job) bool {
		return j.Ended == timeline.Never && j.Cancelled == timeline.Never && j.Made != timeline.Never &&
			(j.Holder != trace.PendingPromise || j.Queued != timeline.Never)
	}
	return r.FindJob(isLeft) == nil
}

// firstPending follows a promise that never settles back to the one that holds it up.
func (r Run) firstPending(p *timeline.Promise) *timeline.Promise {
	for range len(r.Promises) { // promises may wait for each other in a ring
		earlier := &r.Promises[r.Event(p.Resolved).Follows]
		if earlier.ID == 0 {
			earlier = r.Awaited(p.Feeder)
		}
		if earlier.ID == 0 || earlier.Settled != timeline.Never || earlier.Line == 0 {
			break
		}
		p = earlier
	}
	return p
}

// lastAwait is the latest await of a function up to a line, or nil.
func (r Run) lastAwait(function trace.Span, line int) (await *job) {
	for id := range r.Jobs {
		if j := &r.Jobs[id]; isAwait(j) && j.Body == function && function.From <= j.Line && j.Line <= line {
			await = j
		}
	}
	return await
}

// stopsShort explains a function that is called, and does not get as far as a line.
func (r Run) stopsShort(f trace.Function, line int) Reason {
	isBefore := func(l int) bool { return f.From <= l && l <= line }
	switch await := r.lastAwait(f.Span, line); {
	case f.Calls == 0:
		return nil
	case await != nil && await.Started == timeline.Never:
		return r.neverStarts(await)
	case await != nil && r.IsRejected(r.Awaited(await)):
		return Reason{{Kind: AwaitThrows, A: await, At: r.source(r.Awaited(await)).Settled, Line: line}}
	}
	for id := range r.Promises {
		p := &r.Promises[id]
		isOwn := p.Feeder.Body == f.Span || p.API == "async" && f.Async && p.Function == f.Name
		switch ended := r.Event(min(p.Resolved, p.Settled)); {
		case !isOwn || !r.IsRejected(p) || !isBefore(ended.Line) || p.Feeder.IsHidden() && p.API != "async":
		case ended.Type == trace.Settled:
			return Reason{{Kind: ThrowsFirst, At: p.Settled, Line: line}}
		case f.Async:
			return Reason{{Kind: ReturnedUnawaited, At: p.Resolved}}
		}
	}
	return nil
}

// Ending says what cuts the run short or keeps the loop from turning, if anything does.
func (r Run) Ending() Reason {
	if endless := r.Trace.Endless; endless != nil && endless.Starves != "" {
		return Reason{{Kind: Starved, Line: endless.Line}}
	}
	isException := func(e *trace.Event) bool {
		thrown := r.thrown(e)
		return thrown != nil && (thrown.Fatal || !thrown.Rejection)
	}
	if at := r.find(0, timeline.Never, isException); at != timeline.Never {
		return Reason{{Kind: Uncaught, At: at}}
	}
	return nil
}

// thrown is nil for an event that is no uncaught error.
func (r Run) thrown(e *trace.Event) *trace.Thrown {
	if e.Type != trace.Threw {
		return nil
	}
	return r.Trace.Console[e.Entry].Thrown
}

// thrower is the job whose exception is reported at a moment: the last to end without handling an error itself.
func (r Run) thrower(at int) *job {
	for at--; at >= 0; at-- {
		event := r.Event(at)
		if j := &r.Jobs[event.Job]; event.Type == trace.Ended && j.Kind != trace.Exit && j.Outer.Kind != trace.Exit && j.Detail != "error" {
			return j
		}
	}
	return &r.Jobs[0]
}
