package sim

import (
	"loopquiz/engine/fault"
	"loopquiz/engine/trace"
)

// Choice is a point where a run could have gone another way.
type Choice struct {
	Options int
	Taken   int  // 0 is the usual option
	Rare    bool // the other options need a pause
	Cause   trace.Cause
}

// Choose picks one of several options that a fast, idle machine takes by chance. Option 0 is the usual one.
func (r *Run) Choose(cause trace.Cause, options int) int {
	if options < 2 {
		return 0
	}
	return r.choose(Choice{Options: options, Cause: cause})
}

// Rarely reports whether something happens that takes an unlucky moment.
func (r *Run) Rarely(cause trace.Cause) bool { return r.chooseTiming(cause, true) }

func (r *Run) chooseTiming(cause trace.Cause, rare bool) bool {
	return r.choose(Choice{Options: 2, Rare: rare, Cause: cause}) == 1
}

// choose is the one function that all choices go through, which lets exploration replay a run.
func (r *Run) choose(choice Choice) int {
	if made := len(r.outcome.Choices); made < len(r.Path) {
		// Only a run with another clock may meet other choices than the one that it replays.
		if choice.Taken = min(r.Path[made], choice.Options-1); choice.Taken != r.Path[made] && !r.Skewed && r.Reading == 0 {
			r.Fail(fault.Bug("a replay met other choices"))
		}
	}
	r.outcome.Choices = append(r.outcome.Choices, choice)
	r.Record(trace.Event{Type: trace.Chose, Cause: choice.Cause, Rare: choice.Rare})
	return choice.Taken
}

// Withdraw says that a choice has turned out to change nothing, so that its other options need no run.
func (r *Run) Withdraw(number int) { r.outcome.Choices[number].Options = 1 }

// ChoicesMade is how many choices the run has made so far.
func (r *Run) ChoicesMade() int { return len(r.outcome.Choices) }
