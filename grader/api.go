package grader

import (
	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

// Diagnosis is what would make a wrong answer right. Everything in it was reproduced by a run.
type Diagnosis struct {
	RightOn    []*model.Model // every other model that prints the answer
	Difference Sentences      // names those models and says how they differ

	// Misconceptions is the simplest belief that prints the answer: one misconception, or two held together.
	Misconceptions []model.Misconception
	// Alternatives are the other misconceptions that print it on their own, the narrowest first.
	Alternatives []model.Misconception
}

// Diagnose finds the models and misconceptions under which a wrong answer is right.
func (k *Key) Diagnose(Verdict) Diagnosis { return Diagnosis{} }

// Distractor is a wrong order that a learner might well give.
type Distractor struct {
	Lines []string
	Diagnosis
}

// Distractors lists wrong orders for a multiple-choice question, the likeliest first.
func (k *Key) Distractors() []Distractor { return nil }

// Sentences is a short paragraph. Code and printed lines stand in backticks.
type Sentences []i18n.Message

// In words the paragraph in a language.
func (s Sentences) In(i18n.Lang) string { return "" }

// Explanation shows where and why an answer leaves the nearest possible order.
type Explanation struct {
	Rows   []Row // the answer beside the order
	First  int   // the row of the first difference, or -1
	Reason Sentences

	Order engine.Order
	Event int // the index, in the order's trace, of the event at the first difference
}

// Row is one line of an alignment. Its fields are indexes of Verdict.Lines and Order.Lines, or -1 for a gap.
type Row struct{ Given, Real int }

// Explain aligns an answer with the nearest order and gives the reason for the first difference.
func (k *Key) Explain(v Verdict) Explanation { return Explanation{First: -1, Order: v.Order} }

// Why says why line i of an order is printed before line j.
func (k *Key) Why(engine.Order, int, int) (Sentences, error) { return nil, nil }

// Lesson corrects one misconception.
type Lesson struct {
	Misconception model.Misconception
	Belief, Rule  i18n.Message

	Program  engine.Program // the smallest one that shows the difference
	Model    *model.Model
	Believed []string // what it would print if the belief were true
	Really   []string
}

// LessonFor returns the lesson about a misconception.
func LessonFor(m model.Misconception) Lesson { return Lesson{Misconception: m} }

// Feedback is everything that there is to say about one answer.
type Feedback struct {
	Key *Key
	Verdict
	Explanation Explanation
	Diagnosis   Diagnosis
	Lessons     []Lesson
	Next        *exercises.Exercise // one to try next, or nil
}

// Feedback explains and diagnoses a verdict. The exercise to try next comes from the bank, which may be nil.
func (k *Key) Feedback(v Verdict, _ *exercises.Bank) Feedback {
	return Feedback{Key: k, Verdict: v, Explanation: k.Explain(v), Diagnosis: k.Diagnose(v)}
}
