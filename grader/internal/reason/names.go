package reason

import (
	"strings"

	"loopquiz/engine/trace"
	"loopquiz/internal/i18n"
)

// Code puts text in a Markdown code span, cut to a length that suits a sentence.
func Code(text string) i18n.Message {
	const longest = 80
	if text == "" {
		return i18n.M("an empty line")
	}
	if runes := []rune(text[:min(len(text), 4*longest+4)]); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	fence := "`"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	if fence != "`" {
		text = " " + text + " "
	}
	return i18n.Verbatim(fence + text + fence)
}

// JobName is a noun phrase for a job: "the `then` callback of line 4".
func JobName(j trace.Job) i18n.Message {
	switch j.Kind {
	case trace.Script:
		if j.Line > 1 {
			return i18n.M("the script that starts on line %d", j.Line)
		}
		return i18n.M("the main script")
	case trace.Module:
		return i18n.M("the module's top-level code")
	case trace.Mutation:
		return i18n.M("the `MutationObserver` callback")
	case trace.Input:
		return i18n.M("the user's click")
	case trace.Rejection:
		return i18n.M("the report of an unhandled rejection")
	case trace.Exit, trace.PageEvent:
		return eventName(j)
	}
	switch {
	case j.Line == 0:
		return i18n.M("a step of the runtime's own")
	case j.Kind == trace.Listener:
		return i18n.M("the %s listener of line %d", Code(j.Detail), j.Line)
	case j.Kind == trace.Await:
		return i18n.M("the code after the `await` on line %d", j.Line)
	case j.Kind == trace.Adopt || j.Kind == trace.Relay:
		return i18n.M("a hidden promise step of line %d", j.Line)
	case j.Kind == trace.Timeout && j.Delay > 1:
		return i18n.M("the %d ms timer of line %d", j.Delay, j.Line)
	case j.Kind == trace.Timeout:
		return i18n.M("the timer of line %d", j.Line)
	case j.Kind == trace.Message:
		return i18n.M("the message of line %d", j.Line)
	case j.Kind == trace.Response:
		return i18n.M("the network response for line %d", j.Line)
	case j.API == "":
		return i18n.M("the callback of line %d", j.Line)
	}
	return i18n.M("the %s callback of line %d", Code(j.API), j.Line)
}

func eventName(j trace.Job) i18n.Message {
	if j.Detail == "" {
		return i18n.M("a step of the runtime's own")
	}
	return i18n.M("the %s event", Code(j.Detail))
}

func phaseName(phase trace.Phase) i18n.Message {
	switch phase {
	case trace.PhaseTimers:
		return i18n.M("the timers phase")
	case trace.PhasePoll:
		return i18n.M("the poll phase (I/O callbacks)")
	case trace.PhaseCheck:
		return i18n.M("the check phase (immediates)")
	}
	return i18n.M("the %s phase", phase)
}

// Origin is a clause that says which line scheduled the side, and in which queue.
func (s Side) Origin() i18n.Message {
	clause := s.scheduling()
	switch {
	case s.SettledAt > 0:
		return i18n.M("%s once line %d had settled the promise", clause, s.SettledAt)
	case s.After.ID != 0:
		return i18n.M("%s once %s had run", clause, JobName(s.After))
	}
	return clause
}

func (s Side) scheduling() i18n.Message {
	text, j := Code(s.Text), s.Job
	switch {
	case j.ID == 0:
		return i18n.M("%s has no line end, so it is complete only when the program ends", text)
	case s.Carrier.Kind == trace.Message && s.Carrier.Line > 0:
		return i18n.M("line %d posted the message that queued %s as a task", s.Carrier.Line, text)
	case s.Carrier.Kind == trace.Tick:
		return i18n.M("%s comes from %s, which Node calls from the nextTick queue", text, JobName(j))
	case j.Line == 0 || j.Kind == trace.Script || j.Kind == trace.Module:
		return s.printing()
	}
	switch j.Kind {
	case trace.Reaction, trace.Microtask, trace.Adopt, trace.Relay:
		return i18n.M("line %d queued %s as a microtask", j.Line, text)
	case trace.Await:
		return i18n.M("the `await` on line %d queued %s as a microtask", j.Line, text)
	case trace.Mutation:
		return i18n.M("the change to the page on line %d queued %s as a microtask", j.Line, text)
	case trace.Tick:
		return i18n.M("line %d put %s in the nextTick queue", j.Line, text)
	case trace.Interval:
		return i18n.M("line %d set an interval of %d ms for %s", j.Line, j.Delay, text)
	case trace.Timeout:
		if j.Delay != 1 { // in Node, that is what became of 0
			return i18n.M("line %d set a timer of %d ms for %s", j.Line, j.Delay, text)
		}
		return i18n.M("line %d set a timer for %s", j.Line, text)
	case trace.Immediate:
		return i18n.M("line %d queued %s as an immediate", j.Line, text)
	case trace.IO:
		return i18n.M("line %d left %s to an I/O callback", j.Line, text)
	case trace.AnimationFrame:
		return i18n.M("line %d asked for %s in an animation frame", j.Line, text)
	case trace.PostedTask:
		return i18n.M("line %d queued %s as a task", j.Line, text)
	}
	return i18n.M("%s comes from %s", text, JobName(j))
}

func (s Side) printing() i18n.Message {
	if s.Line == 0 || s.Line == s.Job.Line && s.Job.Kind != trace.Script && s.Job.Kind != trace.Module {
		return i18n.M("%s comes from %s", Code(s.Text), JobName(s.Job))
	}
	return i18n.M("line %d prints %s in %s", s.Line, Code(s.Text), JobName(s.Job))
}

// OtherValue says that the side is printed where a learner expected the same line with another value.
func (s Side) OtherValue() []i18n.Message {
	sentences := []i18n.Message{i18n.M("Instead, %s.", s.printing())}
	switch s.Job.Kind {
	case trace.Script, trace.Module, trace.Reaction, trace.Await: // the last two are more often given a value
		return sentences
	}
	return append(sentences, i18n.M("A callback sees each variable as it is when the callback runs, not as it was when it was scheduled."))
}

// name tells a line from others with the same text.
func (s Side) name() i18n.Message {
	if s.Position == 0 {
		return Code(s.Text)
	}
	return i18n.M("%s (no. %d in the output)", Code(s.Text), s.Position)
}
