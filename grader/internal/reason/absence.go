package reason

import (
	"slices"
	"strings"

	"loopquiz/engine/trace"
	"loopquiz/internal/i18n"
)

// NeverReached says why the run does not get to a line of the source.
func (r *Run) NeverReached(line int) i18n.Message {
	var owner *job
	for i := range r.jobs {
		if j := &r.jobs[i]; r.holds(j, line) && (owner == nil || j.Line >= owner.Line) && (j.started == never || j.Kind == trace.Relay) {
			owner = j
		}
	}
	switch {
	case owner == nil:
	case owner.cancelled != never && r.events[owner.cancelled].Line > 0:
		return i18n.M("Line %d cancels %s before it can run.", r.events[owner.cancelled].Line, JobName(owner.Job))
	case owner.Kind == trace.Relay && owner.API == "catch":
		return i18n.M("The promise is not rejected, so %s is skipped.", JobName(trace.Job{Kind: trace.Reaction, API: owner.API, Line: owner.Line}))
	case owner.Kind == trace.Relay && owner.API == "then":
		return i18n.M("The promise is rejected, so %s is skipped.", JobName(trace.Job{Kind: trace.Reaction, API: owner.API, Line: owner.Line}))
	case owner.holder == trace.PendingPromise && owner.queued == never && r.Uncaught().IsZero():
		return i18n.M("Line %d waits for a promise that never settles.", owner.Line)
	}
	if thrown := r.Uncaught(); !thrown.IsZero() {
		return thrown
	}
	if owner != nil && owner.started == never {
		return i18n.M("The program ends before %s can run.", JobName(owner.Job))
	}
	return i18n.M("The run never gets to the call on line %d.", line)
}

// PrintsAt reports whether a line of the source prints anything.
func (r *Run) PrintsAt(line int) bool {
	return slices.ContainsFunc(r.prints, func(at int) bool { return r.events[at].Line == line })
}

// Uncaught tells of the first exception that the program does not catch. It is zero if there is none.
func (r *Run) Uncaught() i18n.Message {
	for _, event := range r.events {
		if event.Type != trace.Threw {
			continue
		}
		text, _, _ := strings.Cut(event.Text, "\n")
		if thrown, isFatal := strings.CutPrefix(text, "Uncaught "); isFatal && r.inNode() {
			return i18n.M("Nothing catches %s, so the process ends there.", Code(thrown))
		}
		return i18n.M("The program throws, and nothing catches it: %s.", Code(text))
	}
	return i18n.Message{}
}

// holds reports whether a line of the source is part of a job's callback, as far as indentation shows.
func (r *Run) holds(j *job, line int) bool {
	if j.Line == 0 || j.Line > line {
		return false
	}
	indent := func(code string) int { return len(code) - len(strings.TrimLeft(code, " \t")) }
	least := indent(r.code(j.Line))
	if j.Kind != trace.Await {
		least++
	}
	for between := j.Line + 1; between <= line; between++ {
		if code := r.code(between); strings.TrimSpace(code) != "" && indent(code) < least {
			return false
		}
	}
	return true
}
