// Package explore finds the orders that a program can print, by replaying it with other choices.
//
// It leaves out no choice that a run makes. Where options cannot differ in what follows, the loops make no choice.
package explore

import (
	"errors"
	"slices"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/worker"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// MaxPauses is how often the machine may pause in one run. It is one of the timing bounds of docs/models.md.
const MaxPauses = 2

// Budget bounds an exploration. It counts work, not time, so the result is the same on every machine.
type Budget struct {
	Runs, Steps int
	Pauses      int // in one run
}

// Found is one distinct output, with the first run that printed it.
type Found struct {
	sim.Outcome
	Path   []int
	Rare   bool
	Causes []trace.Cause // of the choices that went the unusual way
}

// Result is all that an exploration found.
type Result struct {
	Found    []Found // the usual order first, rare ones last
	Complete bool    // every choice went each way
	Runs     int

	// Each of these is true of the result if it is true of any run.
	Consulted       model.Policy
	ReadClock       bool
	Random          bool
	BrowserSpecific bool
}

// branch is a run still to make: the same choices as its parent, up to one that goes another way.
type branch struct {
	parent     []sim.Choice
	at, option int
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
	replay  func(path []int) (sim.Outcome, error)
	budget  Budget
	waiting [MaxPauses + 1]sim.Queue[branch] // by the number of pauses
	seen    map[string]bool
}

// Orders replays a program until every choice has gone each way, or the budget is spent.
// It goes breadth first, so that the runs nearest to the usual one are made whatever the budget.
func Orders(replay func(path []int) (sim.Outcome, error), budget Budget) (Result, error) {
	e := explorer{replay: replay, budget: budget, seen: map[string]bool{}}
	e.Complete = true
	e.waiting[0].Push(branch{})
	for pauses := range budget.Pauses + 1 {
		for e.waiting[pauses].Len() > 0 {
			if e.Runs >= budget.Runs || e.budget.Steps <= 0 || e.Random {
				e.Complete = false
				return e.Result, nil
			}
			if err := e.try(e.waiting[pauses].Pop().path(), pauses); err != nil {
				return Result{}, err
			}
		}
	}
	return e.Result, nil
}

func (e *explorer) try(path []int, pauses int) error {
	outcome, err := e.replay(path)
	worker.Progress()
	e.Runs++
	e.budget.Steps -= outcome.Steps
	if failure, ok := errors.AsType[*fault.Error](err); ok && failure.Kind == fault.KindLimit && e.Runs > 1 {
		e.Complete = false
		return nil
	}
	if err != nil {
		return err
	}
	e.Consulted |= outcome.Consulted
	e.ReadClock = e.ReadClock || outcome.ReadClock
	e.Random = e.Random || outcome.Random
	e.BrowserSpecific = e.BrowserSpecific || outcome.BrowserSpecific
	e.Complete = e.Complete && !outcome.GaveUp

	if printed := outcome.Key(); !e.seen[printed] {
		e.seen[printed] = true
		e.Found = append(e.Found, Found{Outcome: outcome, Path: path, Rare: pauses > 0, Causes: causes(outcome.Choices)})
	}
	e.branchOut(outcome.Choices, len(path), pauses)
	return nil
}

// branchOut queues the other options of each choice that a run made after its given path.
func (e *explorer) branchOut(choices []sim.Choice, from, pauses int) {
	for at := from; at < len(choices); at++ {
		tier := pauses
		if choices[at].Rare {
			tier++
		}
		// A queue that is longer than the budget already makes the result incomplete.
		for option := 1; option < choices[at].Options && tier <= e.budget.Pauses && e.waiting[tier].Len() <= e.budget.Runs; option++ {
			e.waiting[tier].Push(branch{choices, at, option})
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
