// Package suggest finds the name that someone probably meant.
package suggest

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// longestName bounds the work on a very long word.
const longestName = 200

// Nearest returns the name closest to word, ignoring case. It returns "" only if there are no names.
func Nearest(word string, names []string) string {
	word = strings.ToLower(word[:min(len(word), longestName)])
	best, least := "", 0
	for _, name := range names {
		lower := strings.ToLower(name[:min(len(name), longestName)])
		distance := levenshtein.ComputeDistance(word, lower)
		if len(word) > 2 && strings.Contains(lower, word) {
			distance = min(distance, 2)
		}
		// In a tie, a letter was more likely left out than mistyped.
		if best == "" || distance < least || distance == least && len(name) > len(best) {
			best, least = name, distance
		}
	}
	return best
}
