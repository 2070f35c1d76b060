package assignment

import (
	"strings"

	"loopquiz/internal/i18n"
)

// Scoring says what a partly right answer earns. It serves as a flag.
type Scoring string

// The ways to score.
const (
	Partial Scoring = "partial" // the share of the lines that are in the right order
	Exact   Scoring = "exact"   // all or nothing
)

// Set reads a way to score.
func (s *Scoring) Set(text string) error {
	if *s = Scoring(strings.ToLower(text)); *s != Partial && *s != Exact {
		return i18n.Errorf("scoring is partial or exact, not %q", text)
	}
	return nil
}

func (s *Scoring) String() string { return string(*s) }

// Type is the placeholder of the flag's value.
func (s *Scoring) Type() string { return "RULE" }

// Feedback says how much a student learns about a wrong answer. It serves as a flag.
type Feedback string

// The levels of feedback.
const (
	ScoreOnly       Feedback = "score"
	FirstDifference Feedback = "first-difference" // also the first line that is wrong
	Full            Feedback = "full"             // also the output, the reason and the misconception
)

// Set reads a level of feedback.
func (f *Feedback) Set(text string) error {
	if *f = Feedback(strings.ReplaceAll(strings.ToLower(text), " ", "-")); *f != ScoreOnly && *f != FirstDifference && *f != Full {
		return i18n.Errorf("feedback is score, first-difference or full, not %q", text)
	}
	return nil
}

func (f *Feedback) String() string { return string(*f) }

// Type is the placeholder of the flag's value.
func (f *Feedback) Type() string { return "LEVEL" }
