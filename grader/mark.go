package grader

import (
	"slices"
	"strings"

	"loopquiz/engine"
	"loopquiz/grader/internal/align"
	"loopquiz/grader/internal/answer"
	"loopquiz/internal/i18n"
)

// MaxAnswerBytes is the size of the longest answer to any program.
const MaxAnswerBytes = 8 << 20

// Nothing is the answer for a program that prints nothing.
const Nothing = answer.Nothing

// The answers that get no verdict.
var (
	ErrBlank      = i18n.Errorf("the answer is empty")
	ErrTooLong    = i18n.Errorf("the answer is too long to compare with the output")
	ErrUnreadable = i18n.Errorf("cannot tell how to read the answer") // a quiz asks again, and a teacher should look
	ErrAmbiguous  = i18n.Errorf("%v: it can be split into lines in more than one way. Put each on a line of its own, or in quotes", ErrUnreadable)
	ErrCannotTell = i18n.Errorf("cannot tell: the program has too many possible orders to try them all, and the answer is not among those found")
)

// Verdict is the mark of one answer.
type Verdict struct {
	Correct bool
	Rare    bool    // it is correct, but only an unlucky run prints it
	Score   float64 // from 0 to 1

	Lines   []string     // the answer as it was read
	Unknown []string     // those of them that the program neither prints nor has written in it
	Order   engine.Order // the order that it is, or else the nearest
	Typos   []Typo       // likely slips of the hand, which practice lets the learner mend

	typed string
}

// Mark reads an answer and scores it. It fails with ErrBlank, ErrTooLong, ErrAmbiguous or ErrCannotTell.
func (k *Key) Mark(typed string) (Verdict, error) {
	if len(typed) > k.longestAnswer {
		return Verdict{}, ErrTooLong
	}
	if strings.TrimSpace(typed) == "" {
		return Verdict{}, ErrBlank
	}
	if i := slices.IndexFunc(k.Result.Orders, func(o engine.Order) bool { return isVerbatim(typed, o.Lines) }); i >= 0 {
		return k.right(i), nil
	}
	reading, ok := k.reader().Read(typed)
	switch {
	case !ok:
		return Verdict{}, ErrTooLong
	case len(reading.Spells) == 0 && !k.Result.Complete:
		return Verdict{}, ErrCannotTell
	case len(reading.Spells) == 0:
		return k.wrong(typed, reading)
	case reading.Ambiguous && k.simple().areTypedAlike(typed):
		return Verdict{}, ErrAmbiguous
	}
	return k.right(reading.Spells[0]), nil
}

// longestAnswer leaves room for any way of typing the lines, and for many wrong ones.
func longestAnswer(lines []string) int {
	size := 32 << 10
	for _, line := range lines {
		size += 3*len(line) + 16
	}
	return min(size, MaxAnswerBytes)
}

// isVerbatim reports whether the answer is the output itself, which needs no reading however long it is.
func isVerbatim(typed string, lines []string) bool {
	for _, line := range lines {
		first, rest, _ := strings.Cut(typed, "\n")
		if first != line {
			return false
		}
		typed = rest
	}
	return typed == ""
}

func (k *Key) right(i int) Verdict {
	order := k.Result.Orders[i]
	return Verdict{Correct: true, Rare: order.Rare, Score: 1, Lines: k.outputs[i], Order: order}
}

// wrong scores a reading against the nearest order.
func (k *Key) wrong(typed string, reading answer.Reading) (Verdict, error) {
	verdict := Verdict{Score: -1, Unknown: reading.Unknown, typed: typed}
	for i, output := range k.outputs {
		lines := reading.Lines
		if reading.OmitsEmpty {
			lines = withEmptyLines(lines, output)
		}
		matches, ok := align.Common(lines, output)
		if !ok {
			return Verdict{}, ErrTooLong
		}
		if score := float64(len(matches)) / float64(max(len(lines), len(output), 1)); score > verdict.Score {
			verdict.Score, verdict.Lines, verdict.Order = score, lines, k.Result.Orders[i]
		}
	}
	verdict.Typos = k.typos(reading, verdict.Order.Lines)
	return verdict, nil
}

// withEmptyLines gives an answer that could not show empty lines those of the output, at the same places.
func withEmptyLines(lines, output []string) []string {
	filled := make([]string, 0, len(output))
	for _, line := range output {
		if line == "" {
			filled = append(filled, "")
		} else if len(lines) > 0 {
			filled, lines = append(filled, lines[0]), lines[1:]
		}
	}
	return append(filled, lines...)
}

// readAgainst reads an answer as an attempt at other orders than the key's. It returns those that the answer is,
// and its lines, each known one spelled as in Order.Lines.
func (k *Key) readAgainst(v Verdict, orders []engine.Order) (spells []int, lines []string) {
	if len(orders) == 0 {
		return nil, v.Lines
	}
	outputs := make([][]string, len(orders))
	for i, order := range orders {
		outputs[i] = order.Lines
	}
	reading, _ := k.newReader(outputs).Read(v.typed)
	return reading.Spells, reading.Lines
}
