package grader

import (
	"cmp"
	"slices"
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/trace"
	"loopquiz/grader/internal/align"
	"loopquiz/grader/internal/answer"
)

// Row is one line of an alignment.
type Row struct {
	Given, Real int // indexes of the answer and the order, or -1 for a gap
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
	LeftOut         // the real line is an error, which an answer need not give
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

// Pair is a Row as people see it: in the notation of the model's console, with the errors in their places.
type Pair struct {
	Given, Real string // empty for a gap, and `""` for an empty line
	Fit         Fit
	IsError     bool // the real line is an error or a warning
	Time        int  // when the real line prints, in virtual milliseconds
}

// SideBySide lines an answer up with an order.
func (v Verdict) SideBySide(order engine.Order) []Pair {
	console, entries := consoleFor(order, v.given), answer.EntriesOf(order)
	shown := shownLines(console, entries)
	show := func(text string) string {
		if other, ok := shown[text]; ok {
			return other
		}
		return cmp.Or(text, `""`)
	}
	var pairs []Pair
	add := func(pair Pair, given string, line *answer.ConsoleLine) {
		if line != nil {
			pair.Real, pair.IsError, pair.Time = show(line.Text), line.Optional, entries[line.Entry].Time
		}
		if pair.Given = given; pair.Given+pair.Real != "" {
			pairs = append(pairs, pair)
		}
	}
	wanted, next := wantedOf(console, v.given), 0
	for _, row := range rows(v.given, wanted) {
		var line *answer.ConsoleLine
		for ; row.Real >= 0 && line == nil; next++ {
			if line = &console[next]; line.Text != wanted[row.Real] {
				add(Pair{Fit: LeftOut}, "", line)
				line = nil
			}
		}
		given := ""
		if row.Given >= 0 {
			given = show(v.given[row.Given])
		}
		add(Pair{Fit: row.Fit}, given, line)
	}
	for i := next; i < len(console); i++ {
		add(Pair{Fit: LeftOut}, "", &console[i])
	}
	return pairs
}

// shownLines maps the lines that a console shows otherwise than as their text. An entry that it shows on one line
// stands in the place of its first.
func shownLines(console []answer.ConsoleLine, entries []trace.Entry) map[string]string {
	shown := map[string]string{}
	for i, line := range console {
		entry := entries[line.Entry]
		switch text := entry.Shown(); {
		case line.Optional && entry.Stream == trace.Uncaught && entry.Browser == "":
		case line.Optional:
			shown[line.Text], _, _ = strings.Cut(text, "\n")
		case text == entry.Text:
		case i == 0 || console[i-1].Entry != line.Entry:
			shown[line.Text] = strings.Join(strings.Fields(text), " ")
		default:
			shown[line.Text] = ""
		}
	}
	return shown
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
