package answer

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// Bounds on the search for mistyped labels. An answer past them is wrong however it is split.
const (
	maxTypos     = 24  // unknown words
	maxTypoWords = 10  // words in a label
	maxTypoChars = 120 // characters in a label
	maxCompared  = 200 // labels
)

// groupUnknown decides how many lines the unknown words make: `scrpt start` is one line, and `0 1 2` three.
func (v *vocabulary) groupUnknown(l *lattice, lines []step) []step {
	if !slices.ContainsFunc(lines, isUnknown) {
		return lines
	}
	isOneWord := func(a, b step) bool {
		return a.unknown && b.unknown && a.end == b.start && l.insideWord(b.start) && isHan(l.at(b.start))
	}
	lines = joinRuns(lines, isOneWord)
	if l.style.runTogether {
		// Where each line is one digit, `5` and `6` are two lines, but `undefined` is one.
		printsLetters := slices.ContainsFunc(v.labels, func(known *label) bool { return unicode.IsLetter(known.at(0)) })
		isWord := func(a, b step) bool {
			return a.unknown && b.unknown && (v.longest > 1 || unicode.IsLetter(l.at(a.start)) && !printsLetters)
		}
		return joinRuns(lines, isWord)
	}
	lines = v.joinMistyped(l, lines)
	if l.style.separator == "" {
		return lines
	}
	sameItem := func(a, b step) bool { return !l.style.ends[a.end] && !l.style.starts[b.start] }
	return joinRuns(lines, sameItem)
}

func isUnknown(s step) bool { return s.unknown }

func joined(lines []step) step {
	if len(lines) == 1 && lines[0].unknown {
		return lines[0]
	}
	return step{start: lines[0].start, end: lines[len(lines)-1].end, unknown: true, times: 1}
}

// joinRuns finds the runs of neighbours that belong together, and makes one unknown line of each that has at most
// one known line.
func joinRuns(lines []step, together func(a, b step) bool) []step {
	var result []step
	for len(lines) > 0 {
		n := 1
		for n < len(lines) && lines[n-1].times == 1 && lines[n].times == 1 && together(lines[n-1], lines[n]) {
			n++
		}
		if n > 1 && len(slices.DeleteFunc(slices.Clone(lines[:n]), isUnknown)) <= 1 {
			result = append(result, joined(lines[:n]))
		} else {
			result = append(result, lines[:n]...)
		}
		lines = lines[n:]
	}
	return result
}

// joinMistyped joins an unknown word with the neighbours with which it most resembles a label.
func (v *vocabulary) joinMistyped(l *lattice, lines []step) []step {
	words := min(v.mostWords, maxTypoWords)
	done, typos := 0, 0
	for i := 0; i < len(lines) && typos < maxTypos && words > 1; i++ {
		if !lines[i].unknown {
			continue
		}
		bestFrom, bestTo, best := i, i+1, 0
		for from := i; from >= max(done, i-words+1); from-- {
			for to := i + 1; to <= min(len(lines), from+words); to++ {
				if score := v.resemblance(l, joined(lines[from:to])) - knownChars(lines[from:to]); score > best {
					bestFrom, bestTo, best = from, to, score
				}
			}
		}
		lines = slices.Replace(lines, bestFrom, bestTo, joined(lines[bestFrom:bestTo]))
		i, done, typos = bestFrom, bestFrom+1, typos+1
	}
	return lines
}

// knownChars is what is lost by taking lines that are right as they stand for part of a typo.
func knownChars(lines []step) int {
	chars := 0
	for _, line := range lines {
		if !line.unknown {
			chars += line.end - line.start
		}
	}
	return chars
}

// resemblance is positive if over half of the characters agree with one label, and grows with their number.
func (v *vocabulary) resemblance(l *lattice, s step) int {
	s = l.withBrackets(s)
	size := s.end - s.start
	if size > maxTypoChars {
		return 0
	}
	typed := l.folded(s.start, s.end)
	if strings.Contains(typed, "\n") {
		return 0
	}
	best := 0
	for _, known := range v.labels[:min(len(v.labels), maxCompared)] {
		if size-2*max(size-len(known.chars), len(known.chars)-size) > best {
			best = max(best, size-2*levenshtein.ComputeDistance(typed, known.String()))
		}
	}
	return best
}

// typed is an unknown line as it was typed, with the punctuation that clings to it: "/orders", "done!", "[1, 2]".
func (l *lattice) typed(s step) string {
	if s.word != nil {
		s = *s.word
	}
	s = l.withBrackets(s)
	for strings.ContainsRune("/#@_$&%\\", l.at(s.start-1)) && l.padding(s.start) == "" && l.isPunctuation(s.start-2) && l.at(s.start-2) != '/' {
		s.start--
	}
	for strings.ContainsRune("!%_", l.at(s.end)) && l.padding(s.end) == "" {
		s.end++
	}
	return strings.Join(strings.Fields(l.slice(s.start, s.end)), " ")
}

// withBrackets widens words to the brackets that close them or stand around them.
func (l *lattice) withBrackets(s step) step {
	const opening, closing = "[{(", "]})"
	open := 0
	for _, c := range l.chars[s.start:s.end] {
		if strings.ContainsRune(opening, c.folded) {
			open++
		} else if strings.ContainsRune(closing, c.folded) {
			open--
		}
	}
	for ; open < 0 && strings.ContainsRune(opening, l.at(s.start-1)); open++ {
		s.start--
	}
	for ; open > 0 && strings.ContainsRune(closing, l.at(s.end)); open-- {
		s.end++
	}
	for strings.ContainsRune(opening, l.at(s.start-1)) && strings.ContainsRune(closing, l.at(s.end)) {
		s.start, s.end = s.start-1, s.end+1
	}
	return s
}
