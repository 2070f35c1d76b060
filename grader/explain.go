package grader

import (
	"fmt"
	"slices"
	"sync"

	"loopquiz/engine"
	"loopquiz/engine/trace"
	"loopquiz/grader/internal/align"
	"loopquiz/grader/internal/reason"
	"loopquiz/grader/timeline"
	"loopquiz/internal/i18n"
)

// Sentences is a short paragraph. Code and printed lines stand in Markdown's backticks.
type Sentences = timeline.Sentences

// Explanation shows where and why an answer leaves the possible orders.
type Explanation struct {
	First  int // the answer's line at the first difference, or -1
	Reason Sentences

	// Order is the one that the answer follows for longest, so no order excuses the first difference.
	Order engine.Order
	Event int // the index, in the order's trace, of the event at the first difference
}

// Explain gives the reason for the first place where an answer leaves every possible order.
func (k *Key) Explain(v Verdict) Explanation {
	order, output := v.Order, visible(v.Order.Lines)
	at := align.Prefix(v.Lines, output)
	for i, other := range k.outputs {
		if prefix := align.Prefix(v.Lines, other); prefix > at {
			order, output, at = k.Result.Orders[i], other, prefix
		}
	}
	explanation := Explanation{First: -1, Order: order}
	if v.Correct || slices.Equal(v.Lines, output) {
		return explanation
	}
	explanation.First = at
	run, err := k.recorded(order)
	if err != nil { // the difference can still be named, as it is past the end of any long trace
		run = reason.Run{Run: timeline.Walk(&trace.Trace{Model: order.Runtime, Cut: true})}
	}
	explanation.Event = len(run.Trace.Events)
	if at < len(run.Prints) {
		explanation.Event = run.Prints[at]
	}
	explanation.Reason = mistake{k, run, order, v, output, at}.reason()
	return explanation
}

// Why says why line i of an order is printed before line j, or after it if j is the smaller.
func (k *Key) Why(order engine.Order, i, j int) (Sentences, error) {
	if i, j = min(i, j), max(i, j); i < 0 || i == j || j >= len(order.Lines) {
		return nil, i18n.Errorf("name two different lines of the output, from 1 to %d", len(order.Lines))
	}
	run, err := k.recorded(order)
	if err != nil {
		return nil, err
	}
	if j >= len(run.Prints) {
		return Sentences{tooLong()}, nil
	}
	return run.Say(run.Order(i, j, timing(k.Result.Ordinary(), order, i, j))), nil
}

// Trace is the record of the usual order.
func (k *Key) Trace() (*trace.Trace, error) {
	run, err := k.recorded(k.Result.Orders[0])
	if err != nil {
		return nil, err
	}
	return run.Trace, nil
}

// Surprises gives the reasons for the first few lines of the usual order that print out of source order.
func (k *Key) Surprises() (reasons []Sentences, err error) {
	const most = 3
	usual := k.Result.Orders[0]
	run, err := k.recorded(usual)
	if err != nil {
		return nil, err
	}
	for i := 1; i < len(run.Prints) && len(reasons) < most; i++ {
		before, after := run.Event(run.Prints[i-1]), run.Event(run.Prints[i])
		if after.Line < before.Line && after.Running != before.Running {
			reasons = append(reasons, run.Say(run.Order(i-1, i, timing(k.Result.Ordinary(), usual, i-1, i))))
		}
	}
	return reasons, nil
}

func tooLong() i18n.Message {
	return i18n.M("The run is too long to trace that far.")
}

// WhyPossible says what makes one order differ from the usual one, or the usual one from the next.
// It is empty if the program has no other order, or the two differ in more than the places of their lines.
func (k *Key) WhyPossible(order engine.Order) Sentences {
	i := slices.IndexFunc(k.Result.Orders, func(o engine.Order) bool { return !slices.Equal(o.Lines, order.Lines) })
	if i < 0 {
		return nil
	}
	other := k.Result.Orders[i].Lines
	at := align.Prefix(order.Lines, other)
	if at == len(other) {
		return nil
	}
	why, _ := k.Why(order, at, occurrenceAt(other, at).in(order.Lines))
	return why
}

// timing looks among other orders for one that prints the two lines the other way round.
func timing(others []engine.Order, order engine.Order, i, j int) reason.Timing {
	first, second := occurrenceAt(order.Lines, i), occurrenceAt(order.Lines, j)
	reverses := func(other engine.Order) bool {
		a, b := first.in(other.Lines), second.in(other.Lines)
		return b >= 0 && (a < 0 || b < a)
	}
	switch {
	case !slices.ContainsFunc(others, reverses):
		return reason.Certain
	case order.Rare && !slices.ContainsFunc(others, func(o engine.Order) bool { return !reverses(o) }):
		return reason.Unlucky
	}
	return reason.Racing
}

// occurrence names a line of output in a way that carries over to another order.
type occurrence struct {
	text    string
	earlier int // lines with the same text
}

func occurrenceAt(lines []string, i int) occurrence {
	return occurrence{lines[i], count(lines[:i], lines[i])}
}

// in returns -1 if the lines lack it.
func (o occurrence) in(lines []string) int {
	for i, line := range lines {
		if line != o.text {
			continue
		}
		if o.earlier == 0 {
			return i
		}
		o.earlier--
	}
	return -1
}

func count[T comparable](list []T, item T) (n int) {
	for _, other := range list {
		if other == item {
			n++
		}
	}
	return n
}

// recorded traces an order, once.
func (k *Key) recorded(order engine.Order) (reason.Run, error) {
	record, _ := k.recordings.LoadOrStore(fmt.Sprint(order.Runtime, order.Path), sync.OnceValues(func() (reason.Run, error) {
		recorded, err := k.engine.Trace(k.Program, order)
		if err != nil {
			return reason.Run{}, err
		}
		return reason.Run{Run: timeline.Walk(recorded)}, nil
	}))
	return record.(func() (reason.Run, error))()
}
