package sim

import (
	"strings"

	"loopquiz/engine/trace"
)

type output struct {
	unfinished strings.Builder // text written since the last line end
	bytes      int
}

// Print writes text and a line end to standard output.
func (r *Run) Print(text string) { r.Write(text + "\n") }

// Write writes to standard output.
func (r *Run) Write(text string) {
	r.countOutput(text)
	for {
		line, rest, ended := strings.Cut(text, "\n")
		if !ended {
			r.unfinished.WriteString(text)
			break
		}
		if r.unfinished.Len() > 0 {
			line = r.unfinished.String() + line
			r.unfinished.Reset()
		}
		r.printLine(line)
		text = rest
	}
	if r.AfterPrint != nil {
		r.AfterPrint()
	}
}

// Warn writes a line to standard error, which is no part of an answer.
func (r *Run) Warn(text string) {
	r.writeError(trace.Warned, text)
	if r.AfterPrint != nil {
		r.AfterPrint()
	}
}

// Report writes an uncaught exception or rejection to standard error.
func (r *Run) Report(text string) { r.writeError(trace.Threw, text) }

func (r *Run) writeError(as trace.EventType, text string) {
	r.countOutput(text)
	r.outcome.Errors = append(r.outcome.Errors, text)
	r.Record(trace.Event{Type: as, Text: text})
}

func (r *Run) printLine(line string) {
	r.outcome.Lines = append(r.outcome.Lines, line)
	r.Record(trace.Event{Type: trace.Printed, Text: line})
}

// flush counts text without a line end as the last line.
func (r *Run) flush() {
	if r.unfinished.Len() == 0 {
		return
	}
	line := r.unfinished.String()
	r.outcome.Lines = append(r.outcome.Lines, line)
	if r.Traced {
		events := &r.outcome.Trace.Events
		*events = append(*events, trace.Event{Type: trace.Printed, Text: line, Time: r.Clock.Millis(r.Clock.Now())})
	}
}
