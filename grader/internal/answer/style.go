package answer

import (
	"slices"
	"strings"
)

// style is how an answer parts its lines.
type style struct {
	separator   string // the line end, comma or arrow that it uses; empty if spaces do the job
	runTogether bool   // nothing parts them, as in "1432"
	// The positions where a line may start or end, since a separator or an end of the answer is on that side.
	starts, ends []bool
}

// gap is a stretch between two words: punctuation, or only spaces if it is empty.
type gap struct{ start, end int }

// findStyle goes by the gaps that lie in no label. Line ends outrank list marks, and those outrank spaces.
func findStyle(t text, inLabel []bool) style {
	gaps := findGaps(t)
	s := style{runTogether: true, starts: make([]bool, len(t.chars)+1), ends: make([]bool, len(t.chars)+1)}
	counts := map[string]int{}
	for _, g := range gaps {
		start, end := g.start, g.end
		for start < end && inLabel[start] {
			start++
		}
		if start == 0 || end == len(t.chars) || inLabel[start] {
			continue
		}
		for end > start && inLabel[end] {
			end--
		}
		s.runTogether = false
		marks := t.folded(start, end)
		if strings.Contains(marks, "\n") {
			s.separator = "\n"
			break
		}
		if marks = listMarks(marks); marks != "" {
			if counts[marks]++; counts[marks] > counts[s.separator] {
				s.separator = marks
			}
		}
	}
	separator := []rune(s.separator)
	for _, g := range gaps {
		s.markSides(t, g, separator)
	}
	return s
}

func (s *style) markSides(t text, g gap, separator []rune) {
	standsAt := func(at int) bool {
		return at >= g.start && at+len(separator) <= g.end &&
			slices.EqualFunc(t.chars[at:at+len(separator)], separator, func(c char, r rune) bool { return c.folded == r })
	}
	for at, parted := g.start, g.start == 0; at <= g.end; at++ {
		parted = parted || standsAt(at-len(separator))
		s.starts[at] = parted
	}
	for at, parted := g.end, g.end == len(t.chars); at >= g.start; at-- {
		parted = parted || standsAt(at)
		s.ends[at] = parted
	}
}

func findGaps(t text) []gap {
	gaps := make([]gap, 0, len(t.chars)/4+2)
	for at := 0; at <= len(t.chars); at++ {
		if t.insideWord(at) {
			continue
		}
		start := at
		for at < len(t.chars) && t.isPunctuation(at) {
			at++
		}
		gaps = append(gaps, gap{start, at})
	}
	return gaps
}

// listMarks finds the first list mark in punctuation, with the shaft of an arrow such as "->".
func listMarks(punctuation string) string {
	for i, r := range punctuation {
		if isListMark(r) {
			shaft := len(strings.TrimRight(punctuation[:i], "-=—"))
			return punctuation[shaft:i] + string(r)
		}
	}
	return ""
}
