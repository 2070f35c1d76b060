package engine

import (
	"slices"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// Result is the set of outputs that a program can print under one model.
type Result struct {
	Orders []Order // never empty; the usual order first, rare ones last
	// Complete is false where exploration hit its budget or the output is unpredictable:
	// an output that is not among Orders may then still be possible.
	Complete      bool
	Unpredictable Unpredictable // if set, Orders are only samples and are no key
	// Consulted are the departures from the real rules that a run asked about. No other one can change it.
	Consulted model.Policy
	Steps     int // the work of the usual run
	Runs      int
}

// Unpredictable says why a program's output cannot be known.
type Unpredictable string

// The reasons.
const (
	UsesRandom  Unpredictable = "random" // it calls Math.random
	PrintsClock Unpredictable = "clock"  // its output depends on the date or on the machine's speed, beyond an elapsed time
)

// Order is one possible output.
type Order struct {
	// Lines are the output, in Node's notation under every model: the text of the Entries that are output.
	Lines []string
	// Entries are all that the console shows, errors and warnings in their places.
	Entries []trace.Entry
	// Variants are the Entries of runs that print the same Lines, and differ in their errors or in where those fall.
	Variants [][]trace.Entry `json:",omitempty"`
	// Endless is set if the program never ends. Lines and Entries are then how it starts.
	Endless *trace.Endless `json:",omitempty"`

	Rare     bool          // it needs the machine to pause at an unlucky moment
	Causes   []trace.Cause // what went otherwise than in the usual order
	ExitCode int

	Runtime string       // the id of the first of the model's runtimes that prints it
	Path    []int        // the choices that lead to it, for Trace
	Model   *model.Model `json:"-"` // the runtime that prints it
}

func newOrder(outcome sim.Outcome) Order {
	return Order{Lines: outcome.Lines, Entries: outcome.Entries, Endless: outcome.Endless, ExitCode: outcome.ExitCode}
}

// Uncaught lists the exceptions and rejections that the program did not handle.
func (o Order) Uncaught() (uncaught []trace.Entry) {
	for _, entry := range o.Entries {
		if entry.Stream == trace.Uncaught {
			uncaught = append(uncaught, entry)
		}
	}
	return uncaught
}

// Timed reports whether delays matter: whether someone who watches the console sees it wait.
func (o Order) Timed() bool {
	const noticeable = 10 // milliseconds
	return len(o.Entries) > 0 && o.Entries[len(o.Entries)-1].Time >= noticeable
}

// Find returns the order with exactly these lines.
func (r Result) Find(lines []string) (Order, bool) {
	if i := slices.IndexFunc(r.Orders, func(o Order) bool { return slices.Equal(o.Lines, lines) }); i >= 0 {
		return r.Orders[i], true
	}
	return Order{}, false
}

// Ordinary returns the orders that are not rare.
func (r Result) Ordinary() []Order {
	if i := slices.IndexFunc(r.Orders, func(o Order) bool { return o.Rare }); i >= 0 {
		return r.Orders[:i]
	}
	return r.Orders
}

// Single reports whether the program is known to have exactly one possible order.
func (r Result) Single() bool { return r.Complete && len(r.Orders) == 1 }
