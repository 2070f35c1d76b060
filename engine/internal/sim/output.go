package sim

import (
	"slices"
	"strings"

	"loopquiz/engine/trace"
)

// usualEntries is more than most programs print.
const usualEntries = 16

type output struct {
	unfinished strings.Builder // text written since the last line end
	bytes      int
	reads      []trace.VariableID // by the console call that is running
}

// Show adds an entry to the console. It fills in the time, and the running line where the entry has none.
func (r *Run) Show(entry trace.Entry) {
	r.beforeEntry()
	r.countOutput(entry.Text)
	if entry.Stream.IsOutput() && r.unfinished.Len() > 0 {
		entry = trace.Entry{Text: r.unfinished.String() + entry.Text}
		r.unfinished.Reset()
	}
	r.addEntry(entry)
	if entry.Stream != trace.Uncaught && r.AfterPrint != nil {
		r.AfterPrint()
	}
}

// Shown counts the entries so far.
func (r *Run) Shown() int { return len(r.outcome.Entries) }

// Print writes text and a line end to standard output.
func (r *Run) Print(text string) { r.Show(trace.Entry{Text: text}) }

// Warn writes a line to standard error.
func (r *Run) Warn(text string) { r.Show(trace.Entry{Stream: trace.Error, Text: text}) }

// Report shows something that went uncaught and is no thrown value.
func (r *Run) Report(text string) {
	r.Show(trace.Entry{Stream: trace.Uncaught, Text: text, Thrown: &trace.Thrown{Message: text}})
}

// Write writes to standard output, where text becomes an entry once its line ends.
func (r *Run) Write(text string) {
	end := strings.LastIndexByte(text, '\n')
	if end >= 0 {
		r.Print(text[:end])
	} else if r.AfterPrint != nil {
		r.AfterPrint()
	}
	if rest := text[end+1:]; rest != "" {
		r.countOutput(rest)
		r.unfinished.WriteString(rest)
	}
}

func (r *Run) addEntry(entry trace.Entry) {
	if entry.Line == 0 {
		entry.Line = r.Line()
	}
	entry.Time, _ = r.Clock.Bounds(r.Clock.Now())
	event := trace.Event{Type: trace.Warned, Text: entry.Text, Entry: len(r.outcome.Entries), Reads: r.reads}
	if entries := r.outcome.Entries; len(entries) == cap(entries) { // append alone would copy a long output many times over
		r.outcome.Entries = slices.Grow(entries, max(len(entries), usualEntries))
	}
	r.outcome.Entries, r.reads = append(r.outcome.Entries, entry), nil
	switch {
	case entry.Stream.IsOutput():
		for line := range strings.SplitSeq(entry.Text, "\n") {
			event.Type, event.Text, event.Output = trace.Printed, line, len(r.outcome.Lines)
			r.outcome.Lines = append(r.outcome.Lines, line)
			r.Record(event)
		}
	case entry.Stream == trace.Uncaught:
		event.Type, event.Line, event.Promise = trace.Threw, entry.Line, entry.Thrown.Promise
		fallthrough
	default:
		r.Record(event)
	}
}

// closeConsole counts text without a line end as the last line.
func (r *Run) closeConsole() {
	if r.unfinished.Len() > 0 {
		r.addEntry(trace.Entry{Text: r.unfinished.String()})
	}
}

// Key is equal for two runs whose consoles show the same.
func (o Outcome) Key() string {
	var key strings.Builder
	for _, entry := range o.Entries {
		key.WriteString(string(entry.Stream))
		key.WriteByte(0)
		key.WriteString(entry.Text)
		key.WriteByte(0)
	}
	return key.String()
}
