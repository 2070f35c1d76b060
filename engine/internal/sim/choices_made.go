package sim

// ChoicesMade is how many choices the run has made so far.
func (r *Run) ChoicesMade() int { return len(r.outcome.Choices) }

// StepsTaken is how many steps it has taken so far.
func (r *Run) StepsTaken() int { return r.outcome.Steps }
