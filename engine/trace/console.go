package trace

import (
	"cmp"
	"strconv"
	"strings"
)

// Entry is what one call, or one uncaught error, put on the console.
type Entry struct {
	Stream Stream `json:",omitempty"`
	Text   string // in Node's notation; it may have several lines
	Line   int    `json:",omitempty"` // of the program; 0 if the runtime wrote it by itself
	Time   int    `json:",omitempty"` // the soonest that it appears, in virtual milliseconds since the start

	// Browser is the entry in Chrome's notation, where a browser printed it and that differs from Text.
	Browser string `json:",omitempty"`
	// Also is how other consoles write the same values: Chrome's and Firefox's, folded and unfolded, new and old.
	Also []string `json:",omitempty"`

	Readings []Reading `json:",omitempty"` // the numbers in Text that are elapsed times, from left to right
	Thrown   *Thrown   `json:",omitempty"` // what was not caught, or the error that was logged
}

// Stream says where an Entry went.
type Stream string

// The streams. Only the first two are output.
const (
	Log      Stream = ""         // console.log and its kin, process.stdout
	Alert    Stream = "alert"    // a dialog
	Error    Stream = "error"    // console.error, console.warn, process.stderr
	Uncaught Stream = "uncaught" // an exception or rejection that the program did not handle
)

// IsOutput reports whether an answer has to give what goes to the stream.
func (s Stream) IsOutput() bool { return s == Log || s == Alert }

// Reading is a number that comes from the clock, and so differs a little between real runs.
type Reading struct {
	Text     string  // as it stands in the entry: "1003", or "1.003s" for console.time
	Offset   int     // of Text in the entry's Text, in bytes
	Nominal  float64 // what it would be if nothing but waiting took time
	Min, Max float64
	Unit     string `json:",omitempty"` // "ms" for console.time, whose Text includes a unit; otherwise the program's own
}

// Thrown describes a thrown value.
type Thrown struct {
	Name    string // "TypeError"; empty for a value that is no error
	Message string // for a value that is no error, the value

	Rejection bool      `json:",omitempty"` // an unhandled rejection, not an exception
	Fatal     bool      `json:",omitempty"` // it ended the process
	Promise   PromiseID `json:",omitempty"` // in a trace, the one that was rejected
	// Builtin is set if the runtime threw it, not the program: a name, method or module is missing, or the like.
	Builtin bool `json:",omitempty"`
	// Undefined is the variable that a ReferenceError is about.
	Undefined string `json:",omitempty"`
}

// Shown is the entry as people should see it: in the notation of the console that printed it, and with "~1000" for
// an elapsed time.
func (e Entry) Shown() string {
	if len(e.Readings) == 0 {
		return cmp.Or(e.Browser, e.Text)
	}
	return e.Replace(func(r Reading) string { return "~" + strconv.FormatFloat(r.Nominal, 'f', -1, 64) + r.Unit })
}

// Replace gives Text with something else in the place of each reading.
func (e Entry) Replace(with func(Reading) string) string {
	var text strings.Builder
	end := 0
	for _, r := range e.Readings {
		text.WriteString(e.Text[end:r.Offset] + with(r))
		end = r.Offset + len(r.Text)
	}
	return text.String() + e.Text[end:]
}

// Endless describes a run that never ends, of which only the start is recorded.
type Endless struct {
	// After the first Prefix entries, the same Repeat console calls come round for ever. The record holds at least
	// three rounds. Repeat is 0 if the program goes on without printing.
	Prefix, Repeat int
	// Exact is set if each round prints the same text, as a traffic light does and a counter does not.
	Exact bool

	// Starves is set if the loop never gets to another task.
	Starves Starvation `json:",omitempty"`
	Line    int        // where the work that never ends is asked for
	Starved *Job       `json:",omitempty"` // a task that waits in vain, if there is one
}

// Starvation says what keeps the loop from turning.
type Starvation string

// The ways to starve the loop.
const (
	ByMicrotasks Starvation = "microtasks"
	ByTicks      Starvation = "ticks"
	ByLoop       Starvation = "loop" // synchronous code that never returns
)
