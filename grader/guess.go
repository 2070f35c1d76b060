package grader

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"loopquiz/grader/internal/align"
)

// guesses are what strategies that need no understanding make of a program.
type guesses struct {
	sourceOrder []string
	baseline    float64 // the closeness of the best of them
	right       bool    // one of them is an ordinary order
}

// Guessable reports whether a strategy that needs no understanding gives a right answer: the lines in the order of
// the source, or the unindented ones first. Such a program should not be drawn as a question.
func (k *Key) Guessable() bool { return k.guessed().right }

// Guessable reports whether such a strategy gets the whole question right.
func (q *Question) Guessable() bool {
	return len(q.Keys) > 0 && q.Kind != Race && !slices.ContainsFunc(q.Keys, func(k *Key) bool { return !k.Guessable() })
}

// placed is a line of output, and the line of the source where a reader finds it.
type placed struct {
	text string
	line int
}

func (k *Key) guess() guesses {
	printed := k.placedLines()
	source := strings.Split(k.Program.Source, "\n")
	code := func(p placed) string { return source[max(1, min(p.line, len(source)))-1] }
	isIndented := func(p placed) bool { return strings.TrimLeft(code(p), " \t") != code(p) }
	isNested := func(p placed) bool {
		return isIndented(p) || strings.Contains(code(p), "=>") || strings.Contains(code(p), "function")
	}

	slices.SortStableFunc(printed, func(a, b placed) int { return cmp.Compare(a.line, b.line) })
	g := guesses{sourceOrder: putLast(printed, func(placed) bool { return false }), baseline: shuffledCloseness(k.outputs[0])}
	for _, guess := range [][]string{g.sourceOrder, putLast(printed, isIndented), putLast(printed, isNested)} {
		for _, order := range k.Result.Orders {
			near := closeness(guess, wantedOf(consoleFor(order, nil), nil))
			g.right = g.right || near == 1 && !order.Rare
			g.baseline = max(g.baseline, near)
		}
	}
	return g
}

// placedLines finds each line of the usual order where it is written out, or else where it is printed.
func (k *Key) placedLines() []placed {
	order := k.Result.Orders[0]
	printed := make([]placed, 0, len(order.Lines))
	for _, line := range consoleFor(order, nil) {
		if !line.Optional {
			printed = append(printed, placed{line.Text, cmp.Or(k.written()[line.Text], order.Entries[line.Entry].Line)})
		}
	}
	return printed
}

func putLast(lines []placed, isLate func(placed) bool) []string {
	var early, late []string
	for _, p := range lines {
		if isLate(p) {
			late = append(late, p.text)
		} else {
			early = append(early, p.text)
		}
	}
	return append(early, late...)
}

// closeness is the longest common subsequence, out of the longer of the two.
func closeness(a, b []string) float64 {
	if len(a)+len(b) == 0 {
		return 1
	}
	matches, _ := align.Common(a, b)
	return float64(len(matches)) / float64(max(len(a), len(b)))
}

// shuffledCloseness is that of the average shuffle. The seed is fixed, so a mark never changes.
func shuffledCloseness(lines []string) float64 {
	const shuffles, mostLines = 32, 200 // past that, a shuffle is next to nothing unless lines repeat, as the first ones show
	lines = lines[:min(len(lines), mostLines)]
	random, shuffled, total := rand.New(rand.NewPCG(1, 2)), slices.Clone(lines), 0.0
	for range shuffles {
		shuffle(shuffled, random)
		total += closeness(shuffled, lines)
	}
	return total / shuffles
}
