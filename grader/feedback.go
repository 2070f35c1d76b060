package grader

import (
	"slices"
	"sync"

	"loopquiz/exercises"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
)

// Feedback is everything that there is to say about one answer.
type Feedback struct {
	Key *Key
	Verdict
	Explanation Explanation
	Diagnosis   Diagnosis
	Next        *exercises.Exercise // one to try next, or nil
}

// Feedback explains and diagnoses a verdict. The exercise to try next comes from the bank, which may be nil.
// The history is that of Diagnose.
func (k *Key) Feedback(v Verdict, bank *exercises.Bank, history ...misconception.ID) Feedback {
	f := Feedback{Key: k, Verdict: v}
	var explaining sync.WaitGroup
	explaining.Go(func() { f.Explanation = k.Explain(v) })
	f.Diagnosis = k.Diagnose(v, history...)
	explaining.Wait()
	if f.Diagnosis.Found() && !f.Diagnosis.Partial && len(v.Typos)+len(v.Unknown) > 0 {
		f.readAsBelieved()
		f.Explanation = k.Explain(f.Verdict)
	}
	if held := f.Diagnosis.Misconceptions; bank != nil && len(held) > 0 {
		f.Next = k.nextExercise(bank, held[0])
	}
	return f
}

// readAsBelieved reads the words that the program never prints by the run that does print them: they are no typos, and
// that run shows where their lines end. The mark stays as it was.
func (f *Feedback) readAsBelieved() {
	f.Typos = nil
	isOnlyOutput := len(f.given) == len(f.Lines)
	if believed := f.Diagnosis.lines; believed != nil && isOnlyOutput && f.Order.Endless == nil {
		f.Lines, f.given = believed, believed
	}
}

// OtherTypos are those that the reason, which is about the first difference, does not name.
func (f Feedback) OtherTypos() []Typo {
	first := f.Explanation.First
	return slices.DeleteFunc(slices.Clone(f.Typos), func(t Typo) bool { return first >= 0 && first < len(f.Lines) && f.Lines[first] == t.Typed })
}

// Summary is the feedback as one paragraph. It is empty for an answer that is simply right.
func (f Feedback) Summary() Sentences {
	if f.Rare {
		return append(Sentences{i18n.M("This order is possible, but rare.")}, f.Key.WhyPossible(f.Order)...)
	}
	summary := slices.Concat(f.Remarks, f.Explanation.Reason)
	for _, typo := range f.OtherTypos() {
		summary = append(summary, typo.Question()...)
	}
	if f.Diagnosis.RightElsewhere {
		return slices.Concat(f.Diagnosis.Difference, summary)
	}
	return slices.Concat(summary, f.Diagnosis.Difference, f.Diagnosis.Sentences())
}

// nextExercise is the first other one that teaches a misconception.
func (k *Key) nextExercise(bank *exercises.Bank, m misconception.ID) *exercises.Exercise {
	for e := range bank.Teaching(m) {
		if e.Program.Source != k.Program.Source {
			return e
		}
	}
	return nil
}
