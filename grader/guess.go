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
	sourceOrder, unindentedFirst []string
	baseline                     float64 // the closeness of the best of them
	lucky                        float64 // the credit of the average shuffle
	right                        bool    // one of them is an ordinary order
}

// Guessable reports whether a strategy that needs no understanding gives a right answer: the lines in the order of
// the source, or the unindented ones first. Such a program should not be drawn as a question.
func (k *Key) Guessable() bool { return k.guessed().right }

// Guessable reports whether such a strategy gets the whole question right.
func (q *Question) Guessable() bool {
	return len(q.Keys) > 0 && q.Kind != Race && !slices.ContainsFunc(q.Keys, func(k *Key) bool { return !k.Guessable() })
}

// placed is a line of output, and where in the source a reader finds it.
type placed struct {
	text string
	at   int    // in bytes
	code string // the line of the source, up to there
}

func (k *Key) guess() guesses {
	printed := k.placedLines()
	isIndented := func(p placed) bool { return strings.TrimLeft(p.code, " \t") != p.code }
	isNested := func(p placed) bool {
		return isIndented(p) || strings.Contains(p.code, "=>") || strings.Contains(p.code, "function")
	}

	slices.SortStableFunc(printed, func(a, b placed) int { return cmp.Compare(a.at, b.at) })
	g := guesses{sourceOrder: putLast(printed, func(placed) bool { return false })}
	shuffled := shuffledCloseness(k.outputs[0])
	g.baseline = mean(shuffled)
	g.unindentedFirst = putLast(printed, isIndented)
	for _, guess := range [][]string{g.sourceOrder, g.unindentedFirst, putLast(printed, isNested)} {
		for _, order := range k.Result.Orders {
			near := closeness(guess, wantedOf(consoleFor(order, nil), nil))
			g.right = g.right || near == 1 && !order.Rare
			g.baseline = max(g.baseline, near)
		}
	}
	for _, score := range shuffled {
		g.lucky += Mark{Correct: score == 1, Score: score, Baseline: g.baseline}.Credit(Fair) / float64(len(shuffled))
	}
	return g
}

// placedLines finds each line of the usual order where it is written out, or else where it is printed.
func (k *Key) placedLines() []placed {
	const mostSought = 500
	order, source := k.Result.Orders[0], k.Program.Source
	code := strings.SplitAfter(source, "\n")
	starts := make([]int, len(code)+1)
	for i, line := range code {
		starts[i+1] = starts[i] + len(line)
	}
	printed := make([]placed, 0, len(order.Lines))
	for _, line := range consoleFor(order, nil) {
		if line.Optional {
			continue
		}
		row := max(1, min(order.Entries[line.Entry].Line, len(code))) - 1
		at := starts[row] + max(0, strings.LastIndex(code[row], "log("))
		if len(printed) < mostSought {
			if within := indexOfLiteral(code[row], line.Text); within >= 0 {
				at = starts[row] + within
			} else if anywhere := indexOfLiteral(source, line.Text); anywhere >= 0 {
				at, row = anywhere, strings.Count(source[:anywhere], "\n")
			}
		}
		printed = append(printed, placed{line.Text, at, source[starts[row]:at]})
	}
	return printed
}

func indexOfLiteral(code, text string) int {
	for _, around := range []string{"''", `""`, "``", "()"} {
		if at := strings.Index(code, around[:1]+text+around[1:]); at >= 0 {
			return at
		}
	}
	return -1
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

// shuffledCloseness is that of each of some shuffles. The seed is fixed, so a mark never changes.
func shuffledCloseness(lines []string) (scores []float64) {
	const shuffles, mostLines = 64, 200 // past that, a shuffle is next to nothing unless lines repeat, as the first ones show
	lines = lines[:min(len(lines), mostLines)]
	random, shuffled := rand.New(rand.NewPCG(1, 2)), slices.Clone(lines)
	for range shuffles {
		shuffle(shuffled, random)
		scores = append(scores, closeness(shuffled, lines))
	}
	return scores
}

func mean(values []float64) (mean float64) {
	for _, value := range values {
		mean += value / float64(len(values))
	}
	return mean
}
