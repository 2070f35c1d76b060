package progress

import (
	"time"

	"loopquiz/engine/model"
	"loopquiz/exercises/misconception"
)

// Outcome is how a question went. The values are stored, so they never change.
type Outcome string

// The outcomes.
const (
	Right    Outcome = "right"
	Hinted   Outcome = "hinted"   // right, after a hint
	Repeated Outcome = "repeated" // right, after seeing the answer
	Rare     Outcome = "rare"     // right, but not the usual order
	Wrong    Outcome = "wrong"
	Typo     Outcome = "typo" // handed back to be mended
	GaveUp   Outcome = "gave-up"
	Skipped  Outcome = "skipped"
)

// Correct reports whether the outcome earns full marks.
func (o Outcome) Correct() bool { return o == Right || o == Hinted || o == Repeated || o == Rare }

// Card is where the learner stands with one exercise, and when it comes up for review.
type Card struct {
	Exercise string
	Topic    string
	Level    int
	Model    *model.Model

	Solved bool
	Last   Outcome
	Streak int                // right answers in a row, each given when the card was due
	Due    time.Time          // zero for a card that has only been skipped
	Held   []misconception.ID // the misconceptions behind the last wrong answer
}

// A card's Exercise is an id in the bank, or starts with one of these. Format 1 also wrote "misconception:", for a
// program that it did not keep.
const (
	ProgramPrefix = "program:" // a program that the learner brought or the generator made
	WhyPrefix     = "why:"     // a question to answer aloud
)

// IsDue reports whether the card wants reviewing.
func (c Card) IsDue(now time.Time) bool { return !c.Due.IsZero() && !c.Due.After(now) }

// restDays[n] is how long a card rests after a streak of n.
var restDays = [...]int{0, 1, 3, 7, 16, 35, 90}

// after moves a card on by one outcome.
func (c Card) after(outcome Outcome, held []misconception.ID, now time.Time) Card {
	isNew := c.Due.IsZero()
	c.Solved = c.Solved || outcome.Correct()
	switch {
	case outcome == Wrong:
		c.Streak, c.Held = 0, held
	case outcome == Rare, outcome == GaveUp, outcome == Repeated && isNew:
		c.Streak = 0
	case outcome == Hinted:
		c.Streak = 1
	case outcome == Right && isNew:
		c.Streak = 2 // what is known at first sight need not come back tomorrow
	case outcome == Right && c.IsDue(now):
		c.Streak = min(c.Streak+1, len(restDays)-1)
	default:
		return c
	}
	c.Last, c.Due = outcome, now.AddDate(0, 0, restDays[c.Streak])
	return c
}
