package answer

import "strings"

// style is how an answer parts its lines.
type style struct {
	separator   string // the line end, comma or arrow that it uses; empty if spaces do the job
	runTogether bool   // nothing parts them, as in "1432"
	parts       []bool // the positions that touch the separator or an end of the answer
}

// gap is a stretch between two words: punctuation, or only spaces if it is empty.
type gap struct{ start, end int }

// findStyle goes by the gaps that lie in no label. Line ends outrank list marks, and those outrank spaces.
func findStyle(t text, inLabel []bool) style {
	gaps := findGaps(t)
	s := style{runTogether: true, parts: make([]bool, len(t.chars)+1)}
	counts := map[string]int{}
	for _, g := range gaps {
		start, end := g.start, g.end
		for start < end && inLabel[start] {
			start++
		}
		if start == 0 || end == len(t.chars) || inLabel[start] {
			continue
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
	for _, g := range gaps {
		if g.start == 0 || g.end == len(t.chars) || strings.Contains(t.folded(g.start, g.end), s.separator) {
			for at := g.start; at <= g.end; at++ {
				s.parts[at] = true
			}
		}
	}
	return s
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
