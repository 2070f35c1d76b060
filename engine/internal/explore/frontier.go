package explore

import (
	"iter"

	"loopquiz/engine/internal/sim"
)

// Frontier holds the runs that are still to be made. It gives them tier by tier, and breadth first within a tier, so
// that the runs nearest to the usual one are made whatever the budget.
type Frontier struct {
	Tiers int
	// TierOf gives the tier of the other options of a choice that a run of that tier made. One past the last is left out.
	TierOf func(choice sim.Choice, tier int) int
	// Longest bounds each tier. Give the budget of runs: a longer tier is never finished anyway.
	Longest int

	waiting []sim.Queue[branch]
}

// Run is a run to make: the options to take at its first choices.
type Run struct {
	Path []int
	Tier int
}

// branch is a run that makes the same choices as its parent, up to one that goes another way.
type branch struct {
	parent     []sim.Choice
	at, option int
}

func (b branch) path() []int {
	path := make([]int, b.at+1)
	for i, choice := range b.parent[:b.at] {
		path[i] = choice.Taken
	}
	path[b.at] = b.option
	return path
}

// Runs yields the usual run, and then those that BranchOut adds.
func (f *Frontier) Runs() iter.Seq[Run] {
	return func(yield func(Run) bool) {
		f.waiting = make([]sim.Queue[branch], f.Tiers)
		if !yield(Run{}) {
			return
		}
		for tier := range f.waiting {
			for f.waiting[tier].Len() > 0 {
				if !yield(Run{f.waiting[tier].Pop().path(), tier}) {
					return
				}
			}
		}
	}
}

// BranchOut adds the other options of each choice that a run made after its given path.
func (f *Frontier) BranchOut(run Run, choices []sim.Choice) {
	for at := len(run.Path); at < len(choices); at++ {
		tier := f.TierOf(choices[at], run.Tier)
		for option := 1; option < choices[at].Options && tier < f.Tiers && f.waiting[tier].Len() <= f.Longest; option++ {
			f.waiting[tier].Push(branch{choices, at, option})
		}
	}
}
