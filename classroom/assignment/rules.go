package assignment

import (
	"strings"

	"loopquiz/internal/i18n"
)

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
