package grader

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
)

// Diagnosis is what would make a wrong answer right. Everything in it was reproduced by a run.
type Diagnosis struct {
	RightOn    []*model.Model // every other model that prints the answer
	Difference Sentences      // names those models and says how they differ
	// RightElsewhere says that an ordinary run of one of them prints it. That is then the main thing to say.
	RightElsewhere bool

	// Misconceptions is the likeliest belief behind the answer: one misconception, or two held together.
	Misconceptions []misconception.ID
	// Alternatives are the other misconceptions that fit as well on their own, the likeliest first.
	Alternatives []misconception.ID
	// Tied are the first Alternatives, which are about as likely as the one named. Trial.TellsApart can settle it.
	Tied []misconception.ID
	// Partial says that the belief explains the answer's first mistake, but not all that follows.
	Partial bool

	// Imagined is the program that the learner had in mind: valid code that the engine has run to the answer.
	// It is Written with a few edits. Both are empty if there is no such program.
	Imagined, Written string

	lines []string // the output that the belief leads to, if it explains the whole answer
}

// Found reports whether the diagnosis names any cause.
func (d Diagnosis) Found() bool { return len(d.RightOn)+len(d.Misconceptions) > 0 }

// Diagnose finds the models and misconceptions under which a wrong answer is right. The history holds the
// misconceptions behind the learner's earlier mistakes, each as often as it was named.
func (k *Key) Diagnose(v Verdict, history ...misconception.ID) Diagnosis {
	if v.Correct {
		return Diagnosis{}
	}
	usual, predictions := k.usualMistakes(), k.Trial().All()
	rivals := usual.orders[len(predictions):]
	spells, lines := k.readAgainst(v, usual)
	var exact []misconception.Prediction
	for _, i := range spells {
		if i < len(predictions) {
			exact = append(exact, predictions[i])
		}
	}

	// Only a runtime that prints the same lines as the answer may print them in its order after some race.
	hasItsLines := func(order engine.Order) bool { return haveSameLines(order.Lines, lines) }
	isRival := len(spells) > len(exact)
	var d Diagnosis
	if isRival || slices.ContainsFunc(rivals, hasItsLines) || exact == nil && slices.ContainsFunc(k.Result.Orders, hasItsLines) {
		d = k.rightElsewhere(v)
	}
	e := k.newEvidence(lines, history)
	if exact == nil && !d.RightElsewhere {
		exact = e.pairs(v, predictions)
	}
	switch {
	case exact != nil:
		likeliest := e.name(&d, exact)
		d.lines = visible(likeliest.Order.Lines)
		if !d.RightElsewhere {
			d.Imagined = k.Trial().Imagined(likeliest)
		}
		if d.Imagined != "" {
			d.Written = k.Program.JavaScript()
		}
	case !d.Found():
		if partial := e.partial(predictions); partial != nil {
			e.name(&d, partial)
			d.Partial = true
		}
	}
	return d
}

// Diff is the change from Written to Imagined as the hunks of a unified diff, or "".
func (d Diagnosis) Diff() string {
	const context = 1
	if d.Imagined == "" {
		return ""
	}
	asLines := func(text string) string {
		return strings.TrimRight(strings.ReplaceAll(text, "\r\n", "\n"), "\n") + "\n"
	}
	before, after := asLines(d.Written), asLines(d.Imagined)
	diff, _ := udiff.ToUnified("", "", before, udiff.Lines(before, after), context)
	return diff[max(0, strings.Index(diff, "@@")):]
}

// Sentences says what the learner may believe and what is true, and how sure that is.
func (d Diagnosis) Sentences() (sentences Sentences) {
	for _, id := range d.Misconceptions {
		m := misconception.Of(id)
		sentences = append(sentences, i18n.M("You may believe: “%s”", m.Belief), m.Rule)
	}
	for _, id := range d.Tied {
		sentences = append(sentences, i18n.M("This belief fits just as well: “%s”", misconception.Of(id).Belief))
	}
	if d.Partial {
		sentences = append(sentences, i18n.M("That explains only your first mistake, not the rest of the answer."))
	}
	return sentences
}

// Distractor is a wrong order that a learner might well give.
type Distractor struct {
	Lines []string
	Diagnosis
}

// Distractors lists wrong orders for a multiple-choice question, the likeliest first, each with the belief behind it.
// There are none if exploration was incomplete, since no order is then known to be wrong.
func (k *Key) Distractors() (distractors []Distractor) {
	const enough, pairedBeliefs = 12, 6
	if !k.Result.Complete {
		return nil
	}
	add := func(predictions []misconception.Prediction) {
		for _, p := range predictions {
			if slices.ContainsFunc(distractors, func(d Distractor) bool { return slices.Equal(d.Lines, p.Order.Lines) }) {
				continue
			}
			d := Distractor{Lines: p.Order.Lines}
			alike := slices.DeleteFunc(slices.Clone(predictions), func(other misconception.Prediction) bool { return !p.PrintsAs(other) })
			k.newEvidence(d.Lines, nil).name(&d.Diagnosis, alike)
			distractors = append(distractors, d)
		}
	}
	singles, caught := k.Trial().All(), k.Trial().Caught()
	add(singles)
	caught = caught[:min(len(caught), pairedBeliefs)]
	for i, id := range caught {
		if len(distractors) < enough {
			first := singles[slices.IndexFunc(singles, func(p misconception.Prediction) bool { return p.Beliefs[0] == id })]
			add(k.Trial().Pairs(first, caught[i+1:]))
		}
	}
	return distractors
}
