package answer

import (
	"cmp"
	"slices"
	"strings"
)

// What a reading pays for each liberty that it takes with the answer. The cheapest readings count.
const (
	certainCost = -64 // an aside that is one even though it looks like a line
	recaseCost  = 1
	squeezeCost = 1 // `a,b` for the line `a, b`, in an answer that also has that line as it is printed
	asideCost   = 2
	respaceCost = 8
	shortCost   = 8       // `1` for the line `1. start`
	skipCost    = 16      // punctuation that is neither in a label nor the answer's separator
	cutCost     = 24      // a line that starts or ends without the answer's separator
	doubtCost   = 1 << 12 // a word of a sentence that might change its meaning
	unknownCost = 1 << 16 // each character of a word that is in no label
)

// maxWork bounds the characters compared, which only very long labels that overlap themselves reach.
const maxWork = 20_000_000

// step is one way to read the characters from start up to end: as lines, as an unknown word, or as neither.
type step struct {
	start, end int
	cost       int
	says       []*line
	unknown    bool
	times      int   // how often it says that
	word       *step // the unknown word within a count of it
}

func (s step) isItem() bool { return s.times > 0 }

// lattice holds every cheapest reading of an answer.
type lattice struct {
	text
	claims
	style        style
	isQuotedList bool

	steps []step  // in the order of their start
	first []int32 // the steps from position i are steps[first[i]:first[i+1]]
	cost  int
}

// newLattice returns nil if the answer takes too much work.
func (r *Reader) newLattice(raw string, mayHaveAsides bool) *lattice {
	v := r.vocabulary()
	l := &lattice{text: newText(raw)}
	if v.hasBrackets {
		l.text = l.unwrapped()
	}
	matches, inLabel, ok := l.findLabels(v.labels)
	if !ok {
		return nil
	}
	if len(v.timings) > 0 {
		matches = inOrder(append(matches, v.findTimings(l.text)...))
	}
	l.style = findStyle(l.text, inLabel)
	var asides []step
	if mayHaveAsides {
		matches, asides, l.claims = r.parse(l.text, matches)
		if len(asides) > 0 && l.style.runTogether && slices.ContainsFunc(l.chars, func(c char) bool { return isHan(c.folded) }) {
			l.style.runTogether = false
		}
	}
	for i := range matches {
		matches[i].cost += l.cutCost(matches[i].start, l.style.starts) + l.cutCost(matches[i].end, l.style.ends)
	}
	if asides != nil {
		matches = inOrder(append(matches, asides...))
	}
	l.keepCheapest(matches)
	return l
}

func inOrder(steps []step) []step {
	slices.SortStableFunc(steps, func(a, b step) int { return cmp.Compare(a.start, b.start) })
	return steps
}

// findLabels lists every place where a label was typed, and marks the positions that lie inside one.
func (l *lattice) findLabels(known labels) (matches []step, inLabel []bool, ok bool) {
	inLabel = make([]bool, len(l.chars)+1)
	work := 0
	squeezed := map[int]*label{}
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
				typedExactly[found] = typedExactly[found] || like.slips == 0
				matches = found.appendSteps(matches, start, like, squeezed)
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
	for i, found := range squeezed {
		if typedExactly[found] {
			matches[i].cost += squeezeCost
		}
	}
	return matches, inLabel, true
}

func (l *label) appendSteps(matches []step, start int, like likeness, squeezed map[int]*label) []step {
	cost := l.cost + like.recased*recaseCost + like.respaced*respaceCost
	for _, says := range l.says {
		if like.squeezed > 0 {
			squeezed[len(matches)] = l
		}
		matches = append(matches, step{start: start, end: start + len(l.chars), says: says, times: 1, cost: cost})
	}
	return matches
}

// keepCheapest works back from the end, and keeps the steps that begin a cheapest reading of the rest.
func (l *lattice) keepCheapest(matches []step) {
	size := len(l.chars)
	rest := make([]int, size+1)
	l.first = make([]int32, size+2)
	var options []step
	wordStart, wordEnd := size, size
	for at := size - 1; at >= 0; at-- {
		if at < wordStart {
			wordStart, wordEnd = at, at+1
			for !l.isEdge(wordStart) && !l.style.runTogether {
				wordStart--
			}
		}
		options = append(options[:0], l.passOver(at, wordStart, wordEnd))
		for ; len(matches) > 0 && matches[len(matches)-1].start == at; matches = matches[:len(matches)-1] {
			options = append(options, matches[len(matches)-1])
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
		l.first[at] = int32(len(l.steps))
	}
	slices.Reverse(l.steps)
	for i, fromEnd := range l.first {
		l.first[i] = int32(len(l.steps)) - fromEnd
	}
	l.cost = rest[0]
}

// passOver is the step that reads no label at a position.
func (l *lattice) passOver(at, wordStart, wordEnd int) step {
	if end, isValue := l.values[at]; isValue {
		return unknownStep(at, end)
	}
	switch {
	case l.at(at) == '\n' || strings.ContainsRune(l.style.separator, l.at(at)):
		return step{start: at, end: at + 1}
	case l.isPunctuation(at):
		return step{start: at, end: at + 1, cost: skipCost}
	}
	// Part of a word costs as much as all of it, so `timer3` is one unknown word, not `timer` and another.
	return step{start: at, end: wordEnd, unknown: true, times: 1, cost: (wordEnd - wordStart) * unknownCost}
}

func unknownStep(start, end int) step {
	return step{start: start, end: end, unknown: true, times: 1, cost: (end - start) * unknownCost}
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

// spells reports whether one of the readings is this output.
func (l *lattice) spells(out *output) bool {
	reached := map[int][]int{0: {0}} // the states of the output at each position ahead
	for at := 0; at < len(l.chars) && len(reached) > 0; at++ {
		states, isReached := reached[at]
		if !isReached {
			continue
		}
		delete(reached, at)
		for _, s := range l.from(at) {
			next := states
			for i := 0; i < s.times && len(next) > 0; i++ {
				next = out.after(next, s.says)
			}
			for _, state := range next {
				if !s.unknown && !slices.Contains(reached[s.end], state) {
					reached[s.end] = append(reached[s.end], state)
				}
			}
		}
	}
	return out.isWhole(reached[len(l.chars)])
}

// path is one reading.
type path struct {
	items     []step
	hadChoice bool
	doubt     string
}

// likeliest follows one reading. Where there is a choice it takes the line that comes next in the usual output,
// or else the longest.
func (l *lattice) likeliest(usual *output) (p path) {
	given := 0
	for at := 0; at < len(l.chars); {
		options := l.from(at)
		taken := options[len(options)-1]
		for _, option := range options {
			if len(option.says) > 0 && given < len(usual.slots) && option.says[0] == usual.slots[given].line {
				taken = option
				break
			}
			if option.end > taken.end {
				taken = option
			}
		}
		p.hadChoice = p.hadChoice || slices.ContainsFunc(options, func(s step) bool { return s.isItem() && s.end != taken.end })
		if taken.isItem() {
			p.items, given = append(p.items, taken), given+taken.times*max(1, len(taken.says))
		} else if taken.cost == doubtCost && p.doubt == "" {
			p.doubt = l.slice(taken.start, taken.end)
		}
		at = taken.end
	}
	return p
}

// saysNothing reports whether the answer is a way to say that there is no output.
func (l *lattice) saysNothing(items []step) bool {
	if strings.TrimSpace(l.raw) == Nothing {
		return len(items) != 1 || items[0].unknown || items[0].says[0].text != Nothing
	}
	return len(items) == 0 && (l.isSilent || l.saysForever)
}
