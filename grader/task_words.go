package grader

import (
	"cmp"
	"slices"
	"strings"

	"loopquiz/engine/fault"
	"loopquiz/engine/trace"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

// How much of a failing schedule is told.
const (
	momentsInWords = 3
	timelineRows   = 12
)

// Summary says in plain text whether the solution is right, or else which rule it breaks first, and how.
func (v CodeVerdict) Summary(lang exercises.Lang) string {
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
	return f.Breach.Kind != "" && !f.Breach.Early && f.Breach.Kind != trace.BreachMissing && (cause == nil || cause.Kind == fault.KindLimit)
}

// Message tells the failing schedule in plain text: what happened when, and what was wrong.
func (f CodeFailure) Message(lang exercises.Lang) string {
	if schedule := f.schedule(lang); schedule != "" {
		return lang.T("%s; %s.", schedule, f.Finding(lang))
	}
	return lang.T("%s.", i18n.Capitalize(f.Finding(lang)))
}

// schedule tells when promises settled. Calls are left to the finding and the timeline.
func (f CodeFailure) schedule(lang i18n.Lang) string {
	if f.Breach.Kind == trace.BreachFault {
		return ""
	}
	settled := slices.DeleteFunc(slices.Clone(f.Moments), func(m trace.Moment) bool { return m.Kind == trace.MomentCall })
	var text string
	for _, m := range settled[max(0, len(settled)-momentsInWords):] {
		who := cmp.Or(m.Call, m.Value)
		event := lang.T("%s finishes at %d ms", who, m.At)
		switch {
		case m.Kind == trace.MomentThrow:
			event = lang.T("%s throws at %d ms", who, m.At)
		case m.Kind == trace.MomentRejected && m.Call == "":
			event = lang.T("a promise rejects with %s at %d ms", who, m.At)
		case m.Call == "" && !strings.HasPrefix(who, "'"):
			event = lang.T("a promise gives %s at %d ms", who, m.At)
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
func (f CodeFailure) Finding(lang exercises.Lang) string { return lang.Say(f.finding()) }

func (f CodeFailure) finding() i18n.Message {
	text := breachInWords(f.Breach)
	if f.Breach.Note != "" && f.Breach.Kind != trace.BreachFailed {
		text = i18n.M("%s (%s)", text, f.Breach.Note)
	}
	if f.Line > 0 {
		text = i18n.M("%s (line %d)", text, f.Line)
	}
	return text
}

func breachInWords(b trace.Breach) i18n.Message {
	switch b.Kind {
	case trace.BreachDiffers:
		return i18n.M("expected %s, got %s", b.Expected, b.Actual)
	case trace.BreachCopy:
		return i18n.M("expected %s itself, got something that only looks like it", b.Expected)
	case trace.BreachEquals:
		return i18n.M("expected anything but %s", b.Actual)
	case trace.BreachFailed:
		if b.Note != "" {
			return i18n.Verbatim(strings.TrimSuffix(b.Note, "."))
		}
		return i18n.M("an assertion fails")
	case trace.BreachNoError:
		return i18n.M("expected an error, and there is none")
	case trace.BreachNotPromise:
		return i18n.M("expected a promise, got %s", b.Actual)
	case trace.BreachRejected:
		return i18n.M("expected %s, but the promise rejects with %s", b.Expected, b.Actual)
	case trace.BreachFulfilled:
		return i18n.M("expected a rejection with %s, but the promise is fulfilled with %s", b.Expected, b.Actual)
	case trace.BreachTime:
		return i18n.M("the promise should settle at %s ms, and does at %d ms", b.Expected, b.At)
	case trace.BreachCalls:
		return wrongCalls(b)
	case trace.BreachOverlap:
		return i18n.M("the call %s starts at %d ms, while %s is still running", b.Name, b.At, b.Actual)
	case trace.BreachTimer:
		return i18n.M("a timer is still running at %d ms", b.At)
	case trace.BreachForbidden:
		return i18n.M("this task must be solved without calling %s", b.Name)
	case trace.BreachMissing:
		return i18n.M("the file does not define %s", b.Name)
	case trace.BreachThrew:
		return i18n.M("nothing catches %s", b.Actual)
	case trace.BreachUnhandled:
		return i18n.M("a rejection is left unhandled: %s", b.Actual)
	case trace.BreachPending:
		return i18n.M("a promise never settles")
	case trace.BreachBusy:
		return i18n.M("the event loop is kept busy, and never gets to the end of the scenario")
	case trace.BreachExit:
		return i18n.M("the solution calls process.exit")
	case trace.BreachFault:
		if b.Fault.Kind == fault.KindUnsupported && len(b.Fault.Args) == 1 {
			return i18n.M("a solution that uses %s cannot be checked", b.Fault.Args[0])
		}
		return i18n.M("%v", &fault.Error{Format: b.Fault.Format, Args: b.Fault.Args})
	}
	return i18n.M("a hidden scenario fails")
}

func wrongCalls(b trace.Breach) i18n.Message {
	timed := len(b.Wanted) == 0 || b.Wanted[0].At >= 0
	list := func(calls []trace.Moment) (text i18n.Message) {
		for _, call := range calls {
			word := i18n.Verbatim(call.Call)
			if timed {
				word = i18n.M("%s at %d ms", call.Call, call.At)
			}
			if !text.IsZero() {
				word = i18n.M("%s, then %s", text, word)
			}
			text = word
		}
		return text
	}
	wanted, made := list(b.Wanted), list(b.Made)
	switch {
	case made.IsZero():
		return i18n.M("expected %s, but that call never comes", wanted)
	case wanted.IsZero() && b.Number > 1:
		return i18n.M("expected no more calls of %s, got %s", b.Name, made)
	case wanted.IsZero():
		return i18n.M("expected no call of %s, got %s", b.Name, made)
	case b.Number > 0:
		return i18n.M("call %d should be %s, and is %s", b.Number, wanted, made)
	}
	return i18n.M("expected %s; got %s", wanted, made)
}

// TimelineRow is one thing that happened under a failing schedule.
type TimelineRow struct {
	At   int    `json:"at"` // milliseconds
	Text string `json:"text"`
}

// Timeline lists what ran when. A long one loses its middle, to a row whose time is that of the row before.
func (f CodeFailure) Timeline(lang exercises.Lang) []TimelineRow {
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
