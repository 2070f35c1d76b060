package grader

import (
	"cmp"
	"slices"

	"loopquiz/engine/model"
)

// Diagnosis is what would make a wrong answer right. Everything in it was reproduced by a run.
type Diagnosis struct {
	RightOn    []*model.Model // every other model that prints the answer
	Difference Sentences      // names those models and says how they differ
	// RightElsewhere says that an ordinary run of one of them prints it. That is then the main thing to say.
	RightElsewhere bool

	// Misconceptions is the simplest belief that prints the answer: one misconception, or two held together.
	Misconceptions []model.Misconception
	// Alternatives are the other misconceptions that print it on their own, the narrowest first.
	Alternatives []model.Misconception
}

// Found reports whether the diagnosis names any cause.
func (d Diagnosis) Found() bool { return len(d.RightOn)+len(d.Misconceptions) > 0 }

// Diagnose finds the models and misconceptions under which a wrong answer is right.
func (k *Key) Diagnose(v Verdict) Diagnosis {
	if v.Correct {
		return Diagnosis{}
	}
	diagnosis := k.diagnosisOf(k.simple().spelledBy(v.typed))
	if diagnosis.Misconceptions == nil && v.Typos == nil {
		if pairs := k.paired().spelledBy(v.typed); len(pairs) > 0 {
			diagnosis.Misconceptions = pairs[0].beliefs
		}
	}
	return diagnosis
}

// diagnosisOf sums up rivals that all print the same.
func (k *Key) diagnosisOf(found []rival) Diagnosis {
	var diagnosis Diagnosis
	var elsewhere []rival
	for i, r := range found {
		switch {
		case i > 0 && found[i-1].trial == r.trial:
		case r.beliefs == nil:
			elsewhere = append(elsewhere, r)
		case diagnosis.Misconceptions == nil:
			diagnosis.Misconceptions = r.beliefs
		case len(r.beliefs) == 1:
			diagnosis.Alternatives = append(diagnosis.Alternatives, r.beliefs[0])
		}
	}
	if len(elsewhere) == 0 {
		return diagnosis
	}
	for _, m := range model.All {
		if slices.ContainsFunc(elsewhere, func(r rival) bool { return slices.Contains(m.Runtimes(), r.runtime) }) {
			diagnosis.RightOn = append(diagnosis.RightOn, m)
		}
	}
	diagnosis.Difference = k.difference(elsewhere)
	diagnosis.RightElsewhere = slices.ContainsFunc(elsewhere, func(r rival) bool { return !r.order.Rare })
	return diagnosis
}

// Distractor is a wrong order that a learner might well give.
type Distractor struct {
	Lines []string
	Diagnosis
}

// Distractors lists wrong orders for a multiple-choice question, the likeliest first.
// There are none if exploration was incomplete, since no order is then known to be wrong.
func (k *Key) Distractors() []Distractor {
	const enough = 4
	if !k.Result.Complete {
		return nil
	}
	distractors := k.addDistractors(nil, k.simple())
	if len(distractors) < enough {
		distractors = k.addDistractors(distractors, k.paired())
	}
	// An order with other lines than the right one is the easiest to rule out.
	oddness := func(d Distractor) int {
		if haveSameLines(d.Lines, k.Result.Orders[0].Lines) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(distractors, func(a, b Distractor) int { return cmp.Compare(oddness(a), oddness(b)) })
	return distractors
}

func (k *Key) addDistractors(distractors []Distractor, from *rivals) []Distractor {
	for _, r := range from.orders {
		lines := r.order.Lines
		isUsual := slices.Equal(lines, r.result.Orders[0].Lines)
		if !isUsual || slices.ContainsFunc(distractors, func(d Distractor) bool { return slices.Equal(d.Lines, lines) }) {
			continue
		}
		alike := slices.DeleteFunc(slices.Clone(from.orders), func(other rival) bool { return !slices.Equal(other.order.Lines, lines) })
		distractors = append(distractors, Distractor{lines, k.diagnosisOf(alike)})
	}
	return distractors
}
