package grader

import (
	"errors"
	"strings"

	"loopquiz/internal/i18n"
)

// Scoring says what a partly right answer earns. It serves as a flag.
type Scoring string

// The ways to score.
const (
	Fair    Scoring = "fair"    // what the answer gains over the best guess
	Partial Scoring = "partial" // the share of the lines that are in the right order
	Exact   Scoring = "exact"   // all or nothing
)

// Set reads a way to score.
func (s *Scoring) Set(text string) error {
	if *s = Scoring(strings.ToLower(text)); *s != Fair && *s != Partial && *s != Exact {
		return i18n.Errorf("scoring is fair, partial or exact, not %q", text)
	}
	return nil
}

func (s *Scoring) String() string { return string(*s) }

// Type is the placeholder of the flag's value.
func (s *Scoring) Type() string { return "RULE" }

// Mark is the result of an answer to a Question, or to one part of it.
type Mark struct {
	Correct  bool
	Rare     bool    // it is correct, but only an unlucky run prints it
	Score    float64 // how close it is, from 0 to 1
	Baseline float64 // the Score of the best strategy that needs no understanding

	// Verdicts hold the order that the answer comes to, one for each of Question.Keys that was marked: give it to
	// that key's Feedback or Diagnose. Of a race it is the first impossible order, or else the first.
	// There are none for ticks, queues and code.
	Verdicts []Verdict
	Race     *RaceVerdict // set for a Race

	parts []Mark
}

// Credit is the share of the points that the answer earns.
func (m Mark) Credit(scoring Scoring) float64 {
	switch {
	case m.Correct:
		return 1
	case scoring == Exact:
		return 0
	case scoring == Partial:
		return m.Score
	case m.parts != nil:
		total := 0.0
		for _, part := range m.parts {
			total += part.Credit(scoring)
		}
		return total / float64(len(m.parts))
	case m.Score <= m.Baseline:
		return 0
	}
	return (m.Score - m.Baseline) / (1 - m.Baseline)
}

// Mark marks the whole question, given an answer for each part. The parts weigh alike; a blank one earns nothing,
// and has a zero Verdict. It fails as Key.Mark does, with ErrBlank only if every part is blank.
func (q *Question) Mark(answers ...string) (Mark, error) {
	if q.Parts() == 1 {
		return q.MarkPart(0, strings.Join(answers, "\n"))
	}
	if len(answers) == 1 {
		answers = q.splitParts(answers[0])
	}
	whole, blanks := Mark{Correct: true}, 0
	for i := range q.Parts() {
		typed := ""
		if i < len(answers) {
			typed = q.Resolve(answers[i], answers[:i]...)
		}
		part, err := q.MarkPart(i, typed)
		if errors.Is(err, ErrBlank) {
			part.Verdicts = []Verdict{{}}
			blanks++
		} else if err != nil {
			return Mark{}, err
		}
		whole.Correct = whole.Correct && part.Correct
		whole.Rare = whole.Correct && (whole.Rare || part.Rare)
		whole.Score += part.Score / float64(q.Parts())
		whole.Baseline += part.Baseline / float64(q.Parts())
		whole.Verdicts = append(whole.Verdicts, part.Verdicts...)
		whole.parts = append(whole.parts, part)
	}
	if blanks == q.Parts() {
		return Mark{}, ErrBlank
	}
	return whole, nil
}

// Ticks is the number of things that a teacher can tick on paper: lines in order, rows or orders.
func (q *Question) Ticks() int {
	if ticks := q.Kind.definition().ticks; ticks != nil {
		return max(1, ticks(q))
	}
	return 1
}

// Ticked is the mark of an answer on paper that got so many of its Ticks.
func (q *Question) Ticked(ticks int) Mark {
	m := Mark{Correct: ticks >= q.Ticks(), Score: min(1, float64(max(0, ticks))/float64(q.Ticks()))}
	if q.Ticks() > 1 {
		right, _ := q.Mark(q.Solution()...)
		m.Baseline = right.Baseline
	}
	return m
}

func (k *Key) markOf(v Verdict) Mark {
	return Mark{Correct: v.Correct, Rare: v.Rare, Score: v.Score, Baseline: k.guessed().baseline, Verdicts: []Verdict{v}}
}

// Credit is the share of the points that a verdict of this key earns.
func (k *Key) Credit(v Verdict, scoring Scoring) float64 {
	if v.Correct {
		return 1
	}
	return k.markOf(v).Credit(scoring)
}
