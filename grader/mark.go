package grader

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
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
	ErrCannotTell = i18n.Errorf("cannot tell: the program has too many possible orders to try them all, and the answer is not among those found")
	ErrUnreadable = i18n.Errorf("cannot tell how to read the answer") // a quiz asks again, and a teacher should look
	ErrAmbiguous  = i18n.Errorf("%v: it can be split into lines in more than one way. Put each on a line of its own, or in quotes", ErrUnreadable)
)

// Verdict is the mark of one answer.
type Verdict struct {
	Correct bool
	Rare    bool    // it is correct, but only an unlucky run prints it
	Score   float64 // InOrder out of Of

	// InOrder counts the lines that are in the right order, and Of those of the answer or the output, whichever has more.
	InOrder, Of int

	Lines   []string     // the answer as it was read, without the errors that the program shows
	Unknown []string     // those of them that the program neither prints nor has written in it
	Order   engine.Order // the order that it is, or else the nearest
	Typos   []Typo       // likely slips of the hand, which practice lets the learner mend
	Remarks Sentences    // what is wrong that Lines do not show: the place of an error, or an end that never comes

	typed string
	given []string // Lines, and the errors among them
}

// Mark reads an answer and scores it. It fails with ErrBlank, ErrTooLong, ErrUnreadable or ErrCannotTell.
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
	if ok && reading.Spells == nil {
		reading.Spells = k.spellsOtherwise(typed, reading)
	}
	switch {
	case !ok:
		return Verdict{}, ErrTooLong
	case reading.Spells == nil && !k.Result.Complete:
		return Verdict{}, ErrCannotTell
	case reading.Doubt != "" && (reading.Spells != nil || haveSameLines(reading.Lines, k.outputs[0])):
		return Verdict{}, i18n.Errorf("%v: the word %q may change its meaning. Give the lines in the order that they print", ErrUnreadable, reading.Doubt)
	case reading.Spells == nil:
		return k.wrong(typed, reading)
	case reading.Ambiguous && k.isBelieved(Verdict{typed: typed}):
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

var alternatives = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)\(?\b(?:either|or)\b|（?(?:或者|或|也可能是?|可能是|要么)`)
})

// spellsOtherwise knows the two right answers that no single reading is: several orders of a race, all of them
// possible, and the output with the console's echo in its place.
func (k *Key) spellsOtherwise(typed string, reading answer.Reading) (spells []int) {
	if echo := strings.Join(reading.Unknown, "\n"); echo == "undefined" || len(reading.Unknown) == 1 && strings.HasPrefix(echo, "Promise {") {
		return k.spellsWithEcho(typed, reading.Lines, echo)
	}
	if len(k.Result.Orders) == 1 || len(reading.Unknown) == 0 {
		return nil
	}
	for _, part := range alternatives().Split(typed, -1) {
		if strings.Trim(part, " \t\r\n,，") == "" {
			continue
		}
		one, _ := k.reader().Read(part)
		if one.Spells == nil || one.Doubt != "" {
			return nil
		}
		spells = append(spells, one.Spells[0])
	}
	slices.Sort(spells)
	return spells
}

// spellsWithEcho accepts a line such as `undefined` where a browser's console shows the program's own value: after the script
// and its microtasks. The program must print only what is written in it, or that could be a wrong value.
func (k *Key) spellsWithEcho(typed string, lines []string, echo string) []int {
	at := slices.Index(lines, echo)
	isComputed := func(line string) bool { return k.written()[line] == 0 }
	if k.Model.Host != model.HostBrowser || !slices.Contains(strings.Split(strings.ReplaceAll(typed, "\r", ""), "\n"), echo) ||
		!slices.Equal(slices.Concat(lines[:at], lines[at+1:]), k.outputs[0]) || slices.ContainsFunc(k.outputs[0], isComputed) {
		return nil
	}
	recorded, err := k.Trace()
	if err != nil || echo != "undefined" && len(recorded.Promises) == 0 {
		return nil
	}
	for _, event := range recorded.Events {
		if event.Type == trace.Entered && event.Phase != trace.PhaseScript {
			break
		}
		if event.Type == trace.Printed {
			at--
		}
	}
	if at != 0 {
		return nil
	}
	return []int{0}
}

func (k *Key) right(i int) Verdict {
	order, lines := k.Result.Orders[i], k.outputs[i]
	return Verdict{Correct: true, Rare: order.Rare, Score: 1, InOrder: len(lines), Of: len(lines), Lines: lines, Order: order, given: lines}
}
