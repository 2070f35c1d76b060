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

// Orders replays a program until every choice has gone each way, or the budget is spent.
func Orders(replay func(path []int) (sim.Outcome, error), budget Budget) (Result, error) {
	result, seen := Result{Complete: true}, map[string]bool{}
	frontier := Frontier{Tiers: budget.Pauses + 1, TierOf: countPauses, Longest: budget.Runs}
	for run := range frontier.Runs() {
		if result.Runs > 0 && (result.Runs >= budget.Runs || budget.Steps <= 0 || result.Random) {
			result.Complete = false
			break
		}
		outcome, err := replay(run.Path)
		worker.Progress()
		result.Runs++
		budget.Steps -= outcome.Steps
		if failure, ok := errors.AsType[*fault.Error](err); ok && failure.Kind == fault.KindLimit && result.Runs > 1 {
			result.Complete = false
			continue
		}
		if err != nil {
			return Result{}, err
		}
		result.note(outcome)
		if printed := outcome.Key(); !seen[printed] {
			seen[printed] = true
			result.Found = append(result.Found, Found{Outcome: outcome, Path: run.Path, Rare: run.Tier > 0, Causes: causes(outcome.Choices)})
		}
		frontier.BranchOut(run, outcome.Choices)
	}
	return result, nil
}

func countPauses(choice sim.Choice, pauses int) int {
	if choice.Rare {
		return pauses + 1
	}
	return pauses
}

func (r *Result) note(outcome sim.Outcome) {
	r.Consulted |= outcome.Consulted
	r.ReadClock = r.ReadClock || outcome.ReadClock
	r.Random = r.Random || outcome.Random
	r.BrowserSpecific = r.BrowserSpecific || outcome.BrowserSpecific
	r.Complete = r.Complete && !outcome.GaveUp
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
