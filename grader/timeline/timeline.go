package timeline

import (
	"slices"
	"sort"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

// Timeline is one run cut into steps, in one language.
type Timeline struct {
	*Run
	Program engine.Program
	Model   *model.Model // the one that was asked for, of which Runtime is a member
	Among   *Runs        // all the runs under that model; nil if the trace stands alone

	Order, Orders int    // it is the order with that index, of so many
	Rare          bool   // it needs the machine to pause at an unlucky moment
	Caveat        string // why there may be still more orders

	lang  i18n.Lang
	steps []int         // the moments worth stopping at; the last is the end of the run
	forks map[int][]int // by moment, the other orders that part from this one there, counted from 1

	promises, variables []lifetime
	promiseNumbers      []int // by id; 0 for one that is never shown
}

// New makes the timeline of a trace that stands alone, such as that of a failing schedule.
// The lines of the trace are the program's.
func New(program engine.Program, recorded *trace.Trace, lang exercises.Lang) *Timeline {
	run := Walk(recorded)
	return (&Timeline{Run: run, Program: program, Model: run.Runtime, Orders: 1, lang: lang}).cut()
}

func (t *Timeline) cut() *Timeline {
	heldUntil := t.followVariables()
	t.followPromises(heldUntil)
	for at := range t.Trace.Events {
		if t.worthShowing(at) {
			t.steps = append(t.steps, at)
		}
	}
	t.steps = append(t.steps, len(t.Trace.Events))
	return t
}

// worthShowing leaves out empty phases, choices that change no output, waits of no length,
// the ends of a promise's hidden steps, and the making of promises and variables, which the next step shows.
func (t *Timeline) worthShowing(at int) bool {
	event := t.Event(at)
	if t.Jobs[event.Job].IsIdle() {
		return false
	}
	switch event.Type {
	case trace.Chose:
		return len(t.forks[at]) > 0
	case trace.Held:
		next := t.Event(at + 1)
		return next.Type != trace.Queued || next.Job != event.Job || event.Running == 0 || next.Running != event.Running
	case trace.Entered:
		return event.Phase != trace.PhaseTask && event.Phase != trace.PhaseScript && t.anythingHappensIn(at)
	case trace.Ended:
		return !t.Jobs[event.Job].IsHidden()
	case trace.Created, trace.Resolved:
		return false
	case trace.Ignored:
		return t.promiseNumbers[event.Promise] > 0
	case trace.Settled:
		return t.isNews(&t.Promises[event.Promise])
	case trace.Assigned:
		return t.Variables[event.Variable].Assigned[0] != at
	}
	return true
}

func (t *Timeline) anythingHappensIn(phase int) bool {
	for at := phase + 1; at < len(t.Trace.Events); at++ {
		if event := t.Event(at); event.Type != trace.Chose && !t.Jobs[event.Job].IsIdle() {
			return event.Type != trace.Entered
		}
	}
	return false
}

// Len is the number of steps, which is at least 1.
func (t *Timeline) Len() int { return len(t.steps) }

// StepAt is the first step at or after a moment.
func (t *Timeline) StepAt(at int) int { return min(sort.SearchInts(t.steps, at), t.Len()-1) }

// NextOutput is the next step that writes to the console, or else the last step.
func (t *Timeline) NextOutput(step int) int {
	if n := upTo(t.console, t.steps[step]); n < len(t.console) {
		return t.StepAt(t.console[n])
	}
	return t.Len() - 1
}

// PreviousOutput is the latest earlier step that writes to the console, or else the first step.
func (t *Timeline) PreviousOutput(step int) int {
	if n, _ := slices.BinarySearch(t.console, t.steps[step]); n > 0 {
		return t.StepAt(t.console[n-1])
	}
	return 0
}

// Caption names the runtime, and the order if there are several.
func (t *Timeline) Caption() string {
	if t.Orders == 1 {
		return t.Runtime.Name
	}
	return t.Runtime.Name + " · " + t.OrderName()
}

// OrderName is how a list of orders shows this one.
func (t *Timeline) OrderName() string {
	if t.Rare {
		return t.lang.T("order %d of %d (rare)", t.Order+1, t.Orders)
	}
	return t.lang.T("order %d of %d", t.Order+1, t.Orders)
}
