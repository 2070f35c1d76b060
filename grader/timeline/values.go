package timeline

import (
	"cmp"
	"slices"
	"strconv"

	"loopquiz/engine/trace"
)

// lifetime is when a promise or a variable is worth showing.
type lifetime struct {
	id          int
	from, until int
}

// followVariables keeps each in view until its last known use, and what the top-level code declares to the end.
// It returns, by id, until when the program has hold of each promise.
func (t *Timeline) followVariables() []int {
	lastUse, heldUntil := make([]int, len(t.Variables)), make([]int, len(t.Promises))
	for at := range t.Trace.Events {
		if event := t.Event(at); event.Type == trace.Ignored {
			heldUntil[event.Promise] = at
		}
		for _, id := range t.Event(at).Reads {
			lastUse[id] = t.Running(at).Ended
		}
	}
	resumedUntil := map[trace.Span]int{}
	for id := range t.Jobs {
		if j := &t.Jobs[id]; j.Kind == trace.Await {
			resumedUntil[j.Body] = max(resumedUntil[j.Body], j.Ended)
		}
	}
	wrappers := t.wrapperLines()
	for id, v := range t.Variables {
		if len(v.Assigned) == 0 || v.Keyword == "param" && lastUse[id] == 0 && wrappers[v.Line] {
			continue
		}
		first, last := v.Assigned[0], v.Assigned[len(v.Assigned)-1]
		until := max(lastUse[id], t.Running(last).Ended)
		if lastUse[id] == 0 || t.Running(first).IsProgram() && len(t.Event(first).Stack) <= 1 {
			until = Never
		}
		for body, ended := range resumedUntil {
			if body.From <= v.Line && v.Line <= body.To {
				until = max(until, ended)
			}
		}
		t.variables = append(t.variables, lifetime{id, first, until})
		heldUntil[t.Event(last).Promise] = max(heldUntil[t.Event(last).Promise], until)
	}
	return heldUntil
}

// wrapperLines finds where functions such as sleep begin, whose only closure is an executor. That runs at once, so
// nothing reads their parameters later.
func (t *Timeline) wrapperLines() map[int]bool {
	lines := map[int]bool{}
	for i, f := range t.Trace.Functions {
		rest := t.Trace.Functions[i+1:]
		if !f.Async && len(rest) > 0 && rest[0].Executor && rest[0].To <= f.To && (len(rest) == 1 || rest[1].From > f.To) {
			lines[f.From] = true
		}
	}
	return lines
}

// followPromises numbers those worth showing, and keeps each in view until its result has been handed on.
func (t *Timeline) followPromises(heldUntil []int) {
	t.promiseNumbers = make([]int, len(t.Promises))
	for id, p := range t.Promises {
		if id == 0 || p.Hidden && !slices.ContainsFunc(p.Waiters, func(j *Job) bool { return j.Holder != "" }) {
			continue
		}
		until := max(heldUntil[id], p.Settled)
		for _, waiter := range p.Waiters {
			until = max(until, waiter.Started)
		}
		if t.IsRejected(&p) && len(p.Waiters) == 0 {
			until = Never
		}
		t.promises = append(t.promises, lifetime{id, p.Created, until})
		t.promiseNumbers[id] = len(t.promises)
	}
}

// alive lists the ids of what is in view at any moment of a step, which began just after another.
func alive(all []lifetime, after, at int) (ids []int) {
	for _, l := range all {
		if l.from <= at && after < l.until {
			ids = append(ids, l.id)
		}
	}
	return ids
}

func (t *Timeline) variableList(after, at int) List {
	mark := func(id int) Mark {
		changed := t.Variables[id].AssignedBy(at)
		return markOf(changed > after, changed == at)
	}
	return list(alive(t.variables, after, at), mark, func(id int) Entry {
		v := &t.Variables[id]
		return Entry{Label: clip(v.Name, longestLabel), Value: t.assigned(v.AssignedBy(at)), Note: "L" + strconv.Itoa(v.Line)}
	})
}

// assigned is the value that a variable gets at a moment. A promise goes by its name, since its state will change.
func (t *Timeline) assigned(at int) string {
	return cmp.Or(t.promiseName(t.Event(at).Promise), clip(t.Event(at).Text, longestCode))
}

// promiseName is empty for a promise that is never shown.
func (t *Timeline) promiseName(id trace.PromiseID) string {
	if t.promiseNumbers[id] == 0 {
		return ""
	}
	return "P" + strconv.Itoa(t.promiseNumbers[id])
}

func (t *Timeline) promiseList(after, at int) List {
	event := t.Event(at)
	subject := event.Promise
	if event.Type == trace.Held {
		subject = t.Jobs[event.Job].Promise
	}
	mark := func(id int) Mark {
		p := &t.Promises[id]
		changed := slices.ContainsFunc([]int{p.Created, p.Resolved, p.Settled}, func(moment int) bool { return after < moment && moment <= at })
		return markOf(changed, p.ID == subject && event.Type != trace.Assigned)
	}
	return list(alive(t.promises, after, at), mark, func(id int) Entry { return t.promiseEntry(&t.Promises[id], at) })
}

func (t *Timeline) promiseEntry(p *Promise, at int) Entry {
	const mostWaiters = 3
	maker := p.API
	if p.Function != "" {
		maker = clip(p.Function, longestLabel) + "()"
	}
	entry := Entry{Label: t.promiseName(p.ID), Note: atLine(maker, p.Line), State: "pending", Value: t.lang.T("⟨pending⟩")}
	switch settled, followed := t.Event(p.Settled), t.promiseName(t.Event(p.Resolved).Follows); {
	case p.Settled <= at && settled.Rejected:
		entry.State, entry.Value = "rejected", t.lang.T("⟨rejected⟩ %s", clip(settled.Text, longestCode))
	case p.Settled <= at:
		entry.State, entry.Value = "fulfilled", t.lang.T("⟨fulfilled⟩ %s", clip(settled.Text, longestCode))
	case p.Resolved <= at && followed != "":
		entry.Value = t.lang.T("⟨pending⟩ follows %s", followed)
	}
	waiting := slices.DeleteFunc(slices.Clone(p.Waiters), func(j *Job) bool { return at < j.Made || j.Queued <= at })
	if len(waiting) > mostWaiters {
		entry.Waiters = append(entry.Waiters, "+"+strconv.Itoa(len(waiting)-mostWaiters))
	}
	for _, j := range waiting[max(0, len(waiting)-mostWaiters):] {
		entry.Waiters = append(entry.Waiters, t.label(j))
	}
	return entry
}

// isNews reports whether the settling of a promise deserves a step: not that of Promise.resolve, nor the end of a chain.
func (t *Timeline) isNews(p *Promise) bool {
	isAwaited := slices.ContainsFunc(p.Waiters, func(j *Job) bool { return j.Made < p.Settled })
	return t.promiseNumbers[p.ID] > 0 && (isAwaited || p.API == "new Promise" || t.IsRejected(p) && p.API != "Promise.reject")
}
