package grader

import (
	"slices"

	"loopquiz/grader/internal/align"
)

// Row is one line of an alignment.
type Row struct {
	Given, Real int // indexes of Verdict.Lines and Explanation.Order.Lines, or -1 for a gap
	Fit         Fit
}

// Fit says how the two sides of a Row compare.
type Fit int

// The fits.
const (
	Agrees      Fit = iota
	Differs         // the given line has no place in the order, and the real one is not in the answer
	TooEarly        // the given line belongs further down
	TooLate         // the given line belongs further up
	Extra           // the given line belongs nowhere
	Missing         // the real line is not in the answer
	BelongsHere     // the real line is elsewhere in the answer
)

// rows lines an answer up with an order along their longest common subsequence.
func rows(given, output []string) []Row {
	matches, _ := align.Common(given, output)
	givenFits, realFits := fits(given, output, matches)
	var list []Row
	for a, b := 0, 0; a < len(given) || b < len(output); {
		hasGiven, hasReal := a < len(given), b < len(output)
		switch {
		case hasGiven && hasReal && givenFits[a] == Extra && realFits[b] == Missing:
			list = append(list, Row{a, b, Differs})
			a, b = a+1, b+1
		case hasGiven && givenFits[a] != Agrees:
			list = append(list, Row{a, -1, givenFits[a]})
			a++
		case realFits[b] != Agrees:
			list = append(list, Row{-1, b, realFits[b]})
			b++
		default:
			list = append(list, Row{a, b, Agrees})
			a, b = a+1, b+1
		}
	}
	return list
}

// fits pairs the lines outside the common subsequence that are merely misplaced.
func fits(given, output []string, matches []align.Match) (givenFits, realFits []Fit) {
	givenFits, realFits = slices.Repeat([]Fit{Extra}, len(given)), slices.Repeat([]Fit{Missing}, len(output))
	for _, m := range matches {
		givenFits[m.A], realFits[m.B] = Agrees, Agrees
	}
	unmatched := map[string][]int{}
	for b, line := range output {
		if realFits[b] == Missing {
			unmatched[line] = append(unmatched[line], b)
		}
	}
	passed := -1 // the real line of the last match
	for a, line := range given {
		if givenFits[a] == Agrees {
			passed, matches = matches[0].B, matches[1:]
		} else if places := unmatched[line]; len(places) > 0 {
			givenFits[a], realFits[places[0]], unmatched[line] = TooLate, BelongsHere, places[1:]
			if places[0] > passed {
				givenFits[a] = TooEarly
			}
		}
	}
	return givenFits, realFits
}
