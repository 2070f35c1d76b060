package reason

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"loopquiz/engine/trace"
	"loopquiz/grader/timeline"
)

// Value says which assignment or settlement gives a line of the output its value. The learner's own line helps to
// choose among the variables that it shows.
func (r Run) Value(line int, expected string) Reason {
	at := r.Prints[line]
	printer, story := r.Running(at), r.ofVariables(at, expected)
	isGiven := len(story) == 1 && r.Running(story[0].At) == printer // as an argument, or by await
	p := r.Awaited(printer)
	hasResult := p.Settled < at && (r.Event(p.Settled).Text != "undefined" || r.gives(p.Settled, r.Event(at).Text))
	if hasResult && (isGiven || len(story)+len(r.Event(at).Reads) == 0) {
		story = r.settlement(printer)
		if earlier := r.ofVariables(r.source(p).Settled, expected); len(story) == 1 && len(earlier) > 1 {
			story = append(story, earlier...)
		}
	}
	if unread := r.unreadResult(at, expected); unread != nil && len(story) <= 1 {
		story = unread
	}
	isWrite := func(e *trace.Event) bool { return e.Type == trace.Wrote }
	if wrote := r.find(printer.Made, printer.Started, isWrite); story == nil && wrote != timeline.Never {
		story = Reason{{Kind: PageChanged, A: printer, At: wrote}}
	}
	return append(Reason{{Kind: PrintsInstead, First: at, A: printer}}, story...)
}

// ofVariables tells of the variable behind a value that is printed, or that settles a promise, at a moment.
// The more there is to say of one, the likelier it is the one in question.
func (r Run) ofVariables(at int, expected string) (longest Reason) {
	for _, id := range r.suspects(at, expected) {
		if story := r.assignment(&r.Variables[id], at, expected); len(story) > len(longest) {
			longest = story
		}
	}
	for i := range longest {
		longest[i].First = at
	}
	return longest
}

// suspects are the variables that a console call reads, and one that holds the printed value then and the expected
// one at another time.
func (r Run) suspects(at int, expected string) []trace.VariableID {
	event := r.Event(at)
	isOnlyExpected := func(at int) bool { return r.gives(at, expected) && !r.gives(at, event.Text) }
	for _, v := range r.Variables[1:] {
		if last := v.AssignedBy(at); r.gives(last, event.Text) && !r.gives(last, expected) && slices.ContainsFunc(v.Assigned, isOnlyExpected) {
			return append(slices.Clip(event.Reads), v.ID)
		}
	}
	return event.Reads
}

// unreadResult finds a call of an async function, in the code that prints a line, whose promise nothing waits for
// although its result is the expected value, would have turned a condition, or holds what is printed as undefined.
func (r Run) unreadResult(at int, expected string) Reason {
	for _, p := range slices.Backward(r.Promises) {
		isUnread := p.API == "async" && p.Waiters == nil && p.Settled != timeline.Never && !r.IsRejected(&p)
		if !isUnread || p.Created > at || r.Running(p.Created) != r.Running(at) || p.Line == 0 {
			continue
		}
		result, printed := r.Event(p.Settled).Text, r.Event(at).Text
		isExpected := r.gives(p.Settled, expected) && !r.gives(p.Settled, printed)
		isTakenApart := slices.ContainsFunc(r.Event(at).Reads, func(id trace.VariableID) bool {
			assigned := r.Event(r.Variables[id].AssignedBy(at))
			return assigned.Line == p.Line && assigned.Text == "undefined"
		})
		if result == "false" || result != "undefined" && (isExpected || isTakenApart) {
			return Reason{{Kind: PromiseForValue, At: p.Settled, Line: p.Line}}
		}
	}
	return nil
}

// gives reports whether the value that is assigned at a moment stands in a line; a number must be all there.
func (r Run) gives(at int, line string) bool {
	value := strings.Trim(r.Event(at).Text, "'")
	isBreak := func(r rune) bool { return !unicode.IsDigit(r) }
	if strings.ContainsFunc(value, isBreak) {
		return strings.Contains(line, value)
	}
	return slices.Contains(strings.FieldsFunc(line, isBreak), value)
}

// Unprinted finds a value that the learner expected in a variable, and says why it is not printed from there.
func (r Run) Unprinted(expected string) Reason {
	at := r.find(0, timeline.Never, func(e *trace.Event) bool { return e.Type == trace.Assigned && strings.Trim(e.Text, "'") == expected })
	if at == timeline.Never || r.Trace.Cut {
		return nil
	}
	id, by := r.Event(at).Variable, r.Running(at)
	if r.find(at, timeline.Never, func(e *trace.Event) bool { return slices.Contains(e.Reads, id) }) != timeline.Never {
		return nil
	}
	reason := Reason{{Kind: NotShown, At: at}}
	if next := r.FindJob(func(j *job) bool { return j.Parent == by.ID && j.Made > at }); next != nil && r.Event(next.Cancelled).Line > 0 {
		reason = append(reason, Clause{Kind: Cancelled, A: next})
	}
	return reason
}

// assignment tells how a variable came by its value.
func (r Run) assignment(v *timeline.Variable, at int, expected string) Reason {
	last, printer := v.AssignedBy(at), r.Running(at)
	if last == timeline.Never || r.Event(last).Promise == 0 && strings.HasSuffix(r.Event(last).Text, "{…}") { // its contents are not recorded
		return nil
	}
	story := Reason{{Kind: Assigned, At: last}}
	if r.Event(last).Promise != 0 {
		return append(story, Clause{Kind: HoldsPromise, At: last})
	}
	n := slices.Index(v.Assigned, last)
	isExpected := func(at int) bool { return r.gives(at, expected) }
	if later := v.Assigned[n+1:]; len(later) > 0 && (n == 0 || slices.ContainsFunc(later, isExpected)) {
		return append(story, Clause{Kind: AssignedLater, At: later[max(0, slices.IndexFunc(later, isExpected))]})
	}
	if n > 0 && printer.Made < last && last < printer.Started {
		story = append(story, Clause{Kind: ReadWhenRun, A: printer, At: last})
		if v.Keyword == "var" && n > 1 && r.Event(last).Line == v.Line {
			story = append(story, Clause{Kind: OneVariable, At: last})
		}
	}
	return story
}

// settlement tells where the result that a callback gets was made, and what it went through.
func (r Run) settlement(printer *job) Reason {
	const longestTrail = 5
	p := r.Awaited(printer)
	source := r.source(p)
	story := Reason{{Kind: SettledWith, A: printer, At: source.Settled}}
	var trail []int
	var notes Reason
	for ; p.Settled != timeline.Never && len(trail) < longestTrail; p = r.Awaited(p.Feeder) {
		trail = append(trail, p.Settled)
		if by := r.Running(p.Settled); by.API == "Promise.race" && by.Settles == p.ID {
			notes = append(notes, Clause{Kind: TakesFirstInput, A: by})
		}
		if !isLink(p.Feeder) {
			break
		}
		if r.input(p) == r.Awaited(p.Feeder) && (p.Feeder.IsHidden() || p.API == "finally") {
			notes = append(notes, Clause{Kind: PassedOn, A: p.Feeder})
		}
	}
	if slices.ContainsFunc(trail, func(at int) bool { return r.Event(at).Text != r.Event(source.Settled).Text }) && len(trail) > 2 {
		slices.Reverse(trail)
		story = append(story, Clause{Kind: HandedOn, Trail: trail})
	}
	if at := r.ignored(source); at != timeline.Never {
		notes = Reason{{Kind: SettlesOnce, At: at}}
	} else if r.listsResults(source) {
		notes = Reason{{Kind: KeepsInputOrder, At: source.Settled}}
	}
	return append(story, notes[:min(1, len(notes))]...)
}

// listsResults reports whether a promise is fulfilled with the results of several others.
func (r Run) listsResults(p *timeline.Promise) bool {
	return (p.API == "Promise.all" || p.API == "Promise.allSettled") && !r.IsRejected(p)
}

// isLink reports whether a job is a link in a chain of promises.
func isLink(j *job) bool {
	return j.Kind != trace.Adopt && (j.API == "then" || j.API == "catch" || j.API == "finally")
}

// input is the promise whose result p merely takes over, or nil.
func (r Run) input(p *timeline.Promise) *timeline.Promise {
	settled := r.Event(p.Settled)
	candidates := []trace.PromiseID{r.Event(p.Resolved).Follows, 0}
	if by := r.Running(p.Settled); by.IsHidden() {
		candidates[1] = by.Promise
	}
	if p.API == "finally" {
		candidates = append([]trace.PromiseID{p.Feeder.Promise}, candidates...)
	}
	for _, id := range candidates {
		other := &r.Promises[id]
		if e := r.Event(other.Settled); other.Settled < p.Settled && e.Text == settled.Text && e.Rejected == settled.Rejected {
			return other
		}
	}
	return nil
}

// source is the first promise to have the result of a settled one.
func (r Run) source(p *timeline.Promise) *timeline.Promise {
	for earlier := r.input(p); earlier != nil; earlier = r.input(p) {
		p = earlier
	}
	return p
}

// ignored is the moment of a call that comes too late to settle a promise, or Never.
func (r Run) ignored(p *timeline.Promise) int {
	return r.find(p.Created, timeline.Never, func(e *trace.Event) bool { return e.Type == trace.Ignored && e.Promise == p.ID })
}

// settlingLine is the line that settles a promise at a moment, as far as it is known.
func (r Run) settlingLine(at int) int {
	return cmp.Or(r.Event(at).Line, r.Promises[r.Event(at).Promise].Line)
}
