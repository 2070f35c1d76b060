package answer

import (
	"slices"
	"strings"
)

// What a reading pays for each liberty that it takes with the answer. The cheapest readings count.
const (
	recaseCost  = 1
	squeezeCost = 1 // `a,b` for the line `a, b`, in an answer that also has that line as it is printed
	respaceCost = 8
	skipCost    = 16      // punctuation that is neither in a label nor the answer's separator
	cutCost     = 24      // a line that starts or ends without the answer's separator
	unknownCost = 1 << 16 // each character of a word that is in no label
)

// maxWork bounds the characters compared, which only very long labels that overlap themselves reach.
const maxWork = 20_000_000

// step is one way to read the characters from start up to end: as a label, as punctuation or as an unknown word.
type step struct {
	start, end int
	label      *label
	unknown    bool
	cost       int
}

// lattice holds every cheapest reading of an answer.
type lattice struct {
	text
	style style
	steps []step // in the order of their start
	first []int  // the steps from position i are steps[first[i]:first[i+1]]
	cost  int
}

// newLattice returns nil if the answer takes too much work.
func newLattice(raw string, known labels) *lattice {
	l := &lattice{text: newText(raw)}
	matches, inLabel, ok := l.findLabels(known)
	if !ok {
		return nil
	}
	l.style = findStyle(l.text, inLabel)
	l.keepCheapest(matches)
	return l
}

// findLabels lists every place where a label was typed, and marks the positions that lie inside one.
func (l *lattice) findLabels(known labels) (matches []step, inLabel []bool, ok bool) {
	inLabel = make([]bool, len(l.chars)+1)
	work := 0
	var squeezed []int
	typedExactly := map[*label]bool{}
	for start := range l.chars {
		candidates := known
		for end := start + 1; end <= len(l.chars) && len(candidates) > 0; end++ {
			candidates = candidates.narrow(end-1-start, l.at(end-1))
			whole := 0
			for whole < len(candidates) && len(candidates[whole].chars) == end-start {
				whole++
			}
			if found, like := candidates[:whole].closest(l.text, start); found != nil {
				if like.squeezed > 0 {
					squeezed = append(squeezed, len(matches))
				} else if like.slips == 0 {
					typedExactly[found] = true
				}
				matches = append(matches, step{start: start, end: end, label: found, cost: like.recased*recaseCost + like.respaced*respaceCost})
				for i := start + 1; i < end && like.respaced == 0; i++ {
					inLabel[i] = true
				}
			}
			candidates = candidates[whole:]
			if work += 1 + whole*(end-start); work > maxWork {
				return nil, nil, false
			}
		}
	}
	for _, i := range squeezed {
		if typedExactly[matches[i].label] {
			matches[i].cost += squeezeCost
		}
	}
	return matches, inLabel, true
}

// keepCheapest works back from the end, and keeps the steps that begin a cheapest reading of the rest.
func (l *lattice) keepCheapest(matches []step) {
	size := len(l.chars)
	rest := make([]int, size+1)
	l.first = make([]int, size+2)
	l.steps = make([]step, 0, size)
	var options []step
	wordStart, wordEnd := size, size
	for at := size - 1; at >= 0; at-- {
		if at < wordStart {
			wordStart, wordEnd = at, at+1
			for l.insideWord(wordStart) && !l.style.runTogether {
				wordStart--
			}
		}
		options = append(options[:0], l.passOver(at, wordStart, wordEnd))
		for ; len(matches) > 0 && matches[len(matches)-1].start == at; matches = matches[:len(matches)-1] {
			match := matches[len(matches)-1]
			match.cost += l.cutCost(match.start, l.style.starts) + l.cutCost(match.end, l.style.ends)
			options = append(options, match)
		}
		rest[at] = options[0].cost + rest[options[0].end]
		for _, option := range options {
			rest[at] = min(rest[at], option.cost+rest[option.end])
		}
		for _, option := range options {
			if option.cost+rest[option.end] == rest[at] {
				l.steps = append(l.steps, option)
			}
		}
		l.first[at] = len(l.steps)
	}
	slices.Reverse(l.steps)
	for i, fromEnd := range l.first {
		l.first[i] = len(l.steps) - fromEnd
	}
	l.cost = rest[0]
}

// passOver is the step that reads no label at a position.
func (l *lattice) passOver(at, wordStart, wordEnd int) step {
	switch {
	case l.at(at) == '\n' || strings.ContainsRune(l.style.separator, l.at(at)):
		return step{start: at, end: at + 1}
	case l.isPunctuation(at):
		return step{start: at, end: at + 1, cost: skipCost}
	}
	// Part of a word costs as much as all of it, so `timer3` is one unknown word, not `timer` and another.
	return step{start: at, end: wordEnd, unknown: true, cost: (wordEnd - wordStart) * unknownCost}
}

func (l *lattice) cutCost(at int, isParted []bool) int {
	switch {
	case l.style.runTogether || isParted[at]:
		return 0
	case l.insideWord(at):
		return 2 * cutCost
	}
	return cutCost
}

func (l *lattice) from(at int) []step { return l.steps[l.first[at]:l.first[at+1]] }

// spells reports whether one of the readings is exactly these labels.
func (l *lattice) spells(wanted []*label) bool {
	var buffers [2][8]int
	places, next := l.pastPunctuation(append(buffers[0][:0], 0)), buffers[1][:0]
	for _, want := range wanted {
		for _, at := range places {
			if slices.ContainsFunc(l.from(at), func(s step) bool { return s.label == want }) {
				next = append(next, at+len(want.chars))
			}
		}
		if len(next) == 0 {
			return false
		}
		places, next = l.pastPunctuation(next), places[:0]
	}
	return places[len(places)-1] == len(l.chars)
}

// pastPunctuation adds, to ascending positions, those that can be reached from them without reading a line.
func (l *lattice) pastPunctuation(places []int) []int {
	reached := 0
	for _, at := range places {
		for at = max(at, reached); slices.ContainsFunc(l.from(at), step.isPunctuation); at++ {
			places = append(places, at+1)
		}
		reached = at
	}
	slices.Sort(places)
	return slices.Compact(places)
}

func (s step) isPunctuation() bool { return s.label == nil && !s.unknown }

// likeliest follows one reading and returns its lines. Where there is a choice it takes the label that comes next
// in the usual output, or else the longest.
func (l *lattice) likeliest(usual []*label) (lines []step, hadChoice bool) {
	lines = make([]step, 0, min(len(usual), len(l.chars)))
	for at := 0; at < len(l.chars); {
		options := l.from(at)
		hadChoice = hadChoice || len(options) > 1
		taken := options[len(options)-1]
		for _, option := range options {
			if len(lines) < len(usual) && option.label == usual[len(lines)] {
				taken = option
				break
			}
			if option.end > taken.end {
				taken = option
			}
		}
		if !taken.isPunctuation() {
			lines = append(lines, taken)
		}
		at = taken.end
	}
	return lines, hadChoice
}
