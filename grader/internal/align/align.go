// Package align finds the longest common subsequence of two outputs.
package align

import "slices"

// maxPairs bounds the pairs of equal lines to look at. Only thousands of repeats, out of order, reach it.
const maxPairs = 25_000_000

// Match says that line A of one output is line B of the other.
type Match struct{ A, B int }

// Prefix is the number of lines at the start that agree.
func Prefix(a, b []string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// Common returns a longest common subsequence. It fails if that would take too long.
func Common(a, b []string) (matches []Match, ok bool) {
	head, tail := Prefix(a, b), 0
	for head+tail < min(len(a), len(b)) && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	middle, ok := huntSzymanski(a[head:len(a)-tail], b[head:len(b)-tail])
	matches = make([]Match, 0, head+len(middle)+tail)
	for i := range head {
		matches = append(matches, Match{i, i})
	}
	for _, m := range middle {
		matches = append(matches, Match{head + m.A, head + m.B})
	}
	for i := tail; i > 0; i-- {
		matches = append(matches, Match{len(a) - i, len(b) - i})
	}
	return matches, ok
}

// link is the last match of a common subsequence.
type link struct {
	Match
	before *link
}

// huntSzymanski takes time for each pair of equal lines, so n log n where lines seldom repeat.
func huntSzymanski(a, b []string) ([]Match, bool) {
	last := make(map[string]int, len(b)) // the last place of each line in b, plus 1
	earlier := make([]int, len(b))       // the place before that, plus 1
	for j, line := range b {
		earlier[j], last[line] = last[line], j+1
	}
	var ends []*link // ends[n] is the subsequence of length n+1 that ends earliest in b
	pairs := 0
	for i, line := range a {
		for j := last[line] - 1; j >= 0; j = earlier[j] - 1 {
			if pairs++; pairs > maxPairs {
				return nil, false
			}
			n, taken := slices.BinarySearchFunc(ends, j, func(l *link, j int) int { return l.B - j })
			if taken || n > 0 && earlier[j]-1 > ends[n-1].B {
				continue // no gain, or an earlier place of this line gains more
			}
			end := &link{Match: Match{i, j}}
			if n > 0 {
				end.before = ends[n-1]
			}
			ends = slices.Replace(ends, n, min(n+1, len(ends)), end)
		}
	}
	matches := make([]Match, len(ends))
	if len(ends) > 0 {
		for n, l := len(ends)-1, ends[len(ends)-1]; l != nil; n, l = n-1, l.before {
			matches[n] = l.Match
		}
	}
	return matches, true
}
