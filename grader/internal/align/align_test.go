package align

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	_ "loopquiz/internal/seeded"
)

func textbookLength(a, b []string) int {
	row := make([]int, len(b)+1)
	for _, line := range a {
		above := slices.Clone(row)
		for j := range b {
			row[j+1] = max(row[j], above[j+1])
			if line == b[j] {
				row[j+1] = above[j] + 1
			}
		}
	}
	return row[len(b)]
}

func TestCommonIsALongestCommonSubsequence(t *testing.T) {
	lines := rapid.SliceOfN(rapid.SampledFrom([]string{"a", "b", "c", "d"}), 0, 14)
	rapid.Check(t, func(t *rapid.T) {
		a, b := lines.Draw(t, "a"), lines.Draw(t, "b")
		matches, ok := Common(a, b)
		if !ok || len(matches) != textbookLength(a, b) {
			t.Fatalf("%d matches, want %d", len(matches), textbookLength(a, b))
		}
		last := Match{-1, -1}
		for _, m := range matches {
			if a[m.A] != b[m.B] || m.A <= last.A || m.B <= last.B {
				t.Fatalf("%v is no common subsequence", matches)
			}
			last = m
		}
	})
}
