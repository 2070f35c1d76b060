package engine

import (
	"slices"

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
	// Relevant are the misconceptions that had a chance to change a run. No other one can.
	Relevant model.Beliefs
	Runs     int
}

// Unpredictable says why a program's output cannot be known.
type Unpredictable string

// The reasons.
const (
	UsesRandom  Unpredictable = "random" // it calls Math.random
	PrintsClock Unpredictable = "clock"  // its output shows a reading of the clock
)

// Order is one possible output.
type Order struct {
	Lines    []string
	Rare     bool          // it needs the machine to pause at an unlucky moment
	Causes   []trace.Cause // what went otherwise than in the usual order
	Errors   []string      // what went to standard error, such as an uncaught exception
	ExitCode int

	Runtime string // the id of the first of the model's runtimes that prints it
	Path    []int  // the choices that lead to it, for Trace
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
