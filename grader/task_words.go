package grader

import (
	"cmp"
	"slices"
	"strings"

	"loopquiz/engine/fault"
	"loopquiz/engine/trace"
	"loopquiz/internal/i18n"
)

// How much of a failing schedule is told.
const (
	momentsInWords = 3
	timelineRows   = 12
	callsInWords   = 6
)

// Summary says in plain text whether the solution is right, or else which rule it breaks first, and how.
func (v CodeVerdict) Summary(lang i18n.Lang) string {
	switch {
	case v.Correct && v.Complete:
		return lang.N(v.Schedules, "Every scenario passes, under its %d schedule.", "Every scenario passes, under all %d schedules.")
	case v.Correct:
		return lang.T("Every scenario passes under the %d schedules that were tried, but there are more.", v.Schedules)
	}
	f := v.Failures[0]
	if !f.BreaksRule() {
		return f.Message(lang)
	}
	return lang.T("It breaks the rule “%s”. %s", f.Scenario.In(lang), f.Message(lang))
}

// BreaksRule reports whether the failure is about its scenario's rule, and not about the file as a whole.
func (f CodeFailure) BreaksRule() bool {
	cause := f.Breach.Fault
	return f.Breach.Kind != "" && f.Breach.Kind != trace.BreachMissing && (cause == nil || cause.Kind == fault.KindLimit)
}

// Message tells the failing schedule in plain text: what happened when, and what was wrong.
func (f CodeFailure) Message(lang i18n.Lang) string {
	if schedule := f.schedule(lang); schedule != "" {
		return lang.T("%s; %s.", schedule, f.Finding(lang))
	}
	return lang.T("%s.", i18n.Capitalize(f.Finding(lang)))
}

// schedule tells when promises settled. Calls are left to the finding and the timeline.
func (f CodeFailure) schedule(lang i18n.Lang) string {
	settled := slices.DeleteFunc(slices.Clone(f.Moments), func(m trace.Moment) bool { return m.Kind == trace.MomentCall })
	if f.Breach.Kind == trace.BreachFault {
		return ""
	}
	var text string
	for _, m := range settled[max(0, len(settled)-momentsInWords):] {
		who := cmp.Or(m.Call, m.Value)
		event := lang.T("%s finishes at %d ms", who, m.At)
		switch {
		case m.Kind == trace.MomentThrow:
			event = lang.T("%s throws at %d ms", who, m.At)
		case m.Kind == trace.MomentRejected && m.Call == "":
			event = lang.T("a promise rejects with %s at %d ms", who, m.At)
		case m.Kind == trace.MomentRejected:
			event = lang.T("%s fails at %d ms", who, m.At)
		}
		if text != "" {
			event = lang.T("%s, then %s", text, event)
		}
		text = event
	}
	return text
}

// Finding says what was wrong, as a clause.
func (f CodeFailure) Finding(lang i18n.Lang) string {
	text := cmp.Or(unmet(f.Breach, lang), mishap(f.Breach, lang))
	if f.Breach.Note != "" && f.Breach.Kind != trace.BreachFailed {
		text = lang.T("%s (%s)", text, f.Breach.Note)
	}
	if f.Line > 0 {
		text = lang.T("%s (line %d)", text, f.Line)
	}
	return text
}

// unmet words what an assertion or an expectation found.
func unmet(b trace.Breach, lang i18n.Lang) string {
	switch b.Kind {
	case trace.BreachDiffers:
		return lang.T("expected %s, got %s", b.Expected, b.Actual)
	case trace.BreachCopy:
		return lang.T("expected %s itself, got something that only looks like it", b.Expected)
	case trace.BreachEquals:
		return lang.T("expected anything but %s", b.Actual)
	case trace.BreachFailed:
		return cmp.Or(strings.TrimSuffix(b.Note, "."), lang.T("an assertion fails"))
	case trace.BreachNoError:
		return lang.T("expected an error, and there is none")
	case trace.BreachNotPromise:
		return lang.T("expected a promise, got %s", b.Actual)
	case trace.BreachRejected:
		return lang.T("expected %s, but the promise rejects with %s", b.Expected, b.Actual)
	case trace.BreachFulfilled:
		return lang.T("expected a rejection with %s, but the promise is fulfilled with %s", b.Expected, b.Actual)
	case trace.BreachTime:
		return lang.T("the promise should settle at %s ms, and does at %d ms", b.Expected, b.At)
	case trace.BreachCalls:
		return wrongCalls(b, lang)
	case trace.BreachOverlap:
		return lang.T("%s starts at %d ms, while %s is still running", b.Name, b.At, b.Actual)
	case trace.BreachTimer:
		return lang.T("a timer is still running at %d ms", b.At)
	case trace.BreachForbidden:
		return lang.T("this task must be solved without calling %s", b.Name)
	}
	return ""
}

// mishap words what went wrong by itself.
func mishap(b trace.Breach, lang i18n.Lang) string {
	switch b.Kind {
	case trace.BreachMissing:
		return lang.T("the file does not define %s", b.Name)
	case trace.BreachThrew:
		return lang.T("nothing catches %s", b.Actual)
	case trace.BreachUnhandled:
		return lang.T("a rejection is left unhandled: %s", b.Actual)
	case trace.BreachPending:
		return lang.T("a promise never settles")
	case trace.BreachExit:
		return lang.T("the solution calls process.exit")
	case trace.BreachFault:
		if b.Fault.Kind == fault.KindUnsupported && len(b.Fault.Args) == 1 {
			return lang.T("a solution that uses %s cannot be checked", b.Fault.Args[0])
		}
		return lang.Error(&fault.Error{Format: b.Fault.Format, Args: b.Fault.Args})
	}
	return lang.T("a hidden scenario fails")
}

func wrongCalls(b trace.Breach, lang i18n.Lang) string {
	timed := slices.ContainsFunc(b.Wanted, func(m trace.Moment) bool { return m.At >= 0 }) || len(b.Wanted) == 0
	// Long lists start just before their first difference.
	from := 0
	for max(len(b.Wanted), len(b.Made))-from > callsInWords && from+1 < min(len(b.Wanted), len(b.Made)) &&
		alike(b.Wanted[from], b.Made[from]) && alike(b.Wanted[from+1], b.Made[from+1]) {
		from++
	}
	list := func(calls []trace.Moment) string {
		var words []string
		for _, call := range calls[from:min(len(calls), from+callsInWords)] {
			if timed {
				call.Call = lang.T("%s at %d ms", call.Call, call.At)
			}
			words = append(words, call.Call)
		}
		if from > 0 {
			words = slices.Insert(words, 0, "…")
		}
		if len(calls) > from+callsInWords {
			words = append(words, "…")
		}
		return strings.Join(words, lang.T(", "))
	}
	switch {
	case len(b.Wanted) == 0:
		return lang.T("expected no call of %s; got %s", b.Name, list(b.Made))
	case len(b.Made) == 0:
		return lang.T("expected %s; got no call", list(b.Wanted))
	}
	return lang.T("expected %s; got %s", list(b.Wanted), list(b.Made))
}

func alike(wanted, made trace.Moment) bool {
	return (wanted.At < 0 || wanted.At == made.At) && strings.HasPrefix(made.Call, strings.TrimSuffix(wanted.Call, ")"))
}

// TimelineRow is one thing that happened under a failing schedule.
type TimelineRow struct {
	At   int    `json:"at"` // milliseconds
	Text string `json:"text"`
}

// Timeline lists what ran when. A long one loses its middle, to a row whose time is that of the row before.
func (f CodeFailure) Timeline(lang i18n.Lang) []TimelineRow {
	rows := make([]TimelineRow, len(f.Moments))
	for i, m := range f.Moments {
		rows[i] = TimelineRow{m.At, momentInWords(m, lang)}
	}
	if extra := len(rows) - timelineRows; extra > 1 {
		const kept = timelineRows / 2
		rows = slices.Replace(rows, kept, kept+extra, TimelineRow{rows[kept-1].At, lang.T("… %d more", extra)})
	}
	return rows
}

func momentInWords(m trace.Moment, lang i18n.Lang) string {
	who := cmp.Or(m.Call, lang.T("a promise"))
	switch {
	case m.Kind == trace.MomentThrow:
		return lang.T("%s throws %s", who, m.Value)
	case m.Kind == trace.MomentRejected:
		return lang.T("%s rejects with %s", who, m.Value)
	case m.Kind == trace.MomentFulfilled && m.Value == "":
		return lang.T("%s is fulfilled", who)
	case m.Kind == trace.MomentFulfilled:
		return lang.T("%s is fulfilled with %s", who, m.Value)
	}
	return lang.T("%s is called", who)
}
