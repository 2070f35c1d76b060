package parallel

import "testing"

func TestResultsKeepTheirOrderAndTheCallerMayStop(t *testing.T) {
	items := make([]int, 5*lookAhead)
	for i := range items {
		items[i] = i
	}
	for _, wanted := range []int{1, lookAhead + 1, len(items)} {
		seen := 0
		for square := range Map(items, func(n int) int { return n * n }) {
			if square != seen*seen {
				t.Fatalf("result %d is %d", seen, square)
			}
			if seen++; seen == wanted {
				break
			}
		}
		if seen != wanted {
			t.Errorf("got %d results, want %d", seen, wanted)
		}
	}
}
