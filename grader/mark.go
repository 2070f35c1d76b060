package grader

import (
	"slices"
	"strings"

	"loopquiz/engine"
	"loopquiz/internal/i18n"
)

// MaxAnswerBytes is the size of the longest answer.
const MaxAnswerBytes = 4 << 20

// Nothing is the answer for a program that prints nothing.
const Nothing = "(nothing)"

// The answers that get no verdict.
var (
	ErrBlank      = i18n.Errorf("the answer is empty")
	ErrTooLong    = i18n.Errorf("the answer is too long to compare with the output")
	ErrCannotTell = i18n.Errorf("cannot tell: the program has too many possible orders to try them all, and the answer is not among those found")
)

// Verdict is the mark of one answer.
type Verdict struct {
	Correct bool
	Rare    bool    // it is correct, but only an unlucky run prints it
	Score   float64 // from 0 to 1

	Lines []string     // the answer as it was read
	Order engine.Order // the order that it is, or else the nearest
	Typos []Typo       // likely slips of the hand, which practice lets the learner mend
}

// Typo is a word of an answer that the program never prints.
type Typo struct {
	Typed   string
	Nearest string // the line that was probably meant; empty if the program prints nothing
}

// Mark reads an answer and scores it. It fails with ErrBlank, ErrTooLong or ErrCannotTell.
func (k *Key) Mark(answer string) (Verdict, error) {
	if strings.TrimSpace(answer) == "" {
		return Verdict{}, ErrBlank
	}
	if len(answer) > MaxAnswerBytes {
		return Verdict{}, ErrTooLong
	}
	verdict := Verdict{Order: k.Result.Orders[0]}
	for line := range strings.FieldsFuncSeq(answer, func(r rune) bool { return r == '\n' || r == ',' }) {
		verdict.Lines = append(verdict.Lines, strings.TrimSpace(line))
	}
	for _, order := range k.Result.Orders {
		if slices.Equal(order.Lines, verdict.Lines) {
			return Verdict{Correct: true, Rare: order.Rare, Score: 1, Lines: order.Lines, Order: order}, nil
		}
	}
	if !k.Result.Complete {
		return Verdict{}, ErrCannotTell
	}
	return verdict, nil
}

// RaceVerdict is the mark of an attempt to name every ordinary order.
type RaceVerdict struct {
	Correct  bool // every ordinary order was given, and no impossible one
	Score    float64
	Verdicts []Verdict      // one for each order given
	Missed   []engine.Order // the ordinary orders that were not given
}

// MarkRace marks an attempt to name every ordinary order. One answer may hold several, with "|" between them.
func (k *Key) MarkRace(answers ...string) (RaceVerdict, error) {
	race := RaceVerdict{Missed: slices.Clone(k.Result.Ordinary())}
	wrong := 0
	for answer := range strings.SplitSeq(strings.Join(answers, "|"), "|") {
		verdict, err := k.Mark(answer)
		if err != nil {
			return RaceVerdict{}, err
		}
		race.Verdicts = append(race.Verdicts, verdict)
		race.Missed = slices.DeleteFunc(race.Missed, func(o engine.Order) bool { return slices.Equal(o.Lines, verdict.Lines) })
		if !verdict.Correct {
			wrong++
		}
	}
	wanted := len(k.Result.Ordinary())
	race.Score = float64(wanted-len(race.Missed)) / float64(wanted+wrong)
	race.Correct = race.Score == 1
	return race, nil
}
