// Package explore finds the orders that a program can print, by replaying it with other choices.
package explore

import (
	"errors"
	"slices"
	"time"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// Budget bounds an exploration. It counts work, so the result is the same on every machine; only a program that is
// slow in ways that steps do not count reaches the deadline.
type Budget struct {
	Runs, Steps int
	Ordinary    bool      // leaves out the runs that need a pause
	Deadline    time.Time // zero for none
}

const (
	// patience is how many runs in a row may find nothing new before choices that changed nothing by themselves
	// are no longer tried in combination. It keeps ten silent reads from costing 10! runs.
	patience = 40
	// fewPauses is the most runs with one pause after which runs with two are still tried.
	fewPauses = 24
)

// Found is one distinct output, with the first run that printed it.
type Found struct {
	sim.Outcome
	Path   []int
	Rare   bool
	Causes []trace.Cause // of the choices that went the unusual way
}

// Result is all that an exploration found.
type Result struct {
	Found     []Found // the usual order first, rare ones last
	Complete  bool
	Runs      int
	Consulted model.Beliefs
	ReadClock bool
	Random    bool
	Peculiar  bool
}

// Prints reports whether the lines are among the outputs found.
func (r *Result) Prints(lines []string) bool {
	return slices.ContainsFunc(r.Found, func(f Found) bool { return slices.Equal(f.Lines, lines) })
}

// branch is a run still to make: the same choices as its parent, up to one that goes another way.
type branch struct {
	parent     []sim.Choice
	at, option int
	parentSaid string
	optional   bool // the parent printed the same as its own parent
}

func (b branch) path() []int {
	if b.parent == nil {
		return nil
	}
	path := make([]int, b.at+1)
	for i, choice := range b.parent[:b.at] {
		path[i] = choice.Taken
	}
	path[b.at] = b.option
	return path
}

type explorer struct {
	Result
	replay   func(path []int) (sim.Outcome, error)
	budget   Budget
	waiting  [3]sim.Queue[branch] // by the number of pauses
	seen     map[string]bool
	sinceNew int
}

// Orders replays a program until every choice has gone each way, or the budget is spent.
func Orders(replay func(path []int) (sim.Outcome, error), budget Budget) (Result, error) {
	e := explorer{replay: replay, budget: budget, seen: map[string]bool{}}
	e.Complete = true
	e.waiting[0].Push(branch{})
	for pauses := range e.waiting {
		before := e.Runs
		if err := e.follow(pauses); err != nil {
			return Result{}, err
		}
		if budget.Ordinary || pauses == 1 && e.Runs-before > fewPauses {
			break
		}
	}
	return e.Result, nil
}

func (e *explorer) follow(pauses int) error {
	e.sinceNew = 0
	for queue := &e.waiting[pauses]; queue.Len() > 0; {
		next := queue.Pop()
		if next.optional && e.sinceNew >= patience {
			continue
		}
		if e.Runs > 0 && e.spent() {
			e.Complete = e.Complete && pauses == len(e.waiting)-1
			return nil
		}
		if err := e.try(next, pauses); err != nil {
			return err
		}
	}
	return nil
}

func (e *explorer) spent() bool {
	late := !e.budget.Deadline.IsZero() && time.Now().After(e.budget.Deadline)
	return late || e.Runs >= e.budget.Runs || e.budget.Steps <= 0 || e.Random
}

func (e *explorer) try(b branch, pauses int) error {
	path := b.path()
	outcome, err := e.replay(path)
	e.Runs++
	e.sinceNew++
	e.budget.Steps -= outcome.Steps
	if failure := (*fault.Error)(nil); e.Runs > 1 && errors.As(err, &failure) && failure.Kind == fault.KindLimit {
		e.Complete = false
		return nil
	}
	if err != nil {
		return err
	}
	e.Consulted |= outcome.Consulted
	e.ReadClock = e.ReadClock || outcome.ReadClock
	e.Random = e.Random || outcome.Random
	e.Peculiar = e.Peculiar || outcome.Peculiar
	e.Complete = e.Complete && !outcome.Overworked

	said := outcome.Key()
	if !e.seen[said] {
		e.seen[said] = true
		e.sinceNew = 0
		e.Found = append(e.Found, Found{Outcome: outcome, Path: path, Rare: pauses > 0, Causes: causes(outcome.Choices)})
	}
	e.branchOut(outcome.Choices, len(path), pauses, branch{parentSaid: said, optional: e.Runs > 1 && said == b.parentSaid})
	return nil
}

// branchOut queues the other options of each choice that a run made after its given path.
func (e *explorer) branchOut(choices []sim.Choice, from, pauses int, child branch) {
	child.parent = choices
	for child.at = from; child.at < len(choices); child.at++ {
		tier := pauses
		if choices[child.at].Rare {
			tier++
		}
		for child.option = 1; child.option < choices[child.at].Options && tier < len(e.waiting); child.option++ {
			// More branches than the budget has runs would only take memory.
			if e.waiting[tier].Len() > 8*e.budget.Runs {
				e.Complete = e.Complete && (child.optional || tier == len(e.waiting)-1)
				break
			}
			e.waiting[tier].Push(child)
		}
	}
}

func causes(choices []sim.Choice) []trace.Cause {
	var list []trace.Cause
	for _, choice := range choices {
		if choice.Taken > 0 && !slices.Contains(list, choice.Cause) {
			list = append(list, choice.Cause)
		}
	}
	return list
}
