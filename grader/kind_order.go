package grader

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"loopquiz/internal/i18n"
)

// Order shows the lines shuffled, and asks for the place of each.
const Order Kind = "order"

var _ = define(definition{
	kind: Order,
	suits: func(_ *Subject, key *Key) Suitability {
		// With fewer than three different lines, a shuffle that is never the answer would give it away.
		different := len(slices.Compact(slices.Sorted(slices.Values(key.Usual()))))
		return rate(isListable(key.Usual(), mostListed) && different >= 3 && key.Result.Single(), different >= 4)
	},
	arrange: func(q *Question, random *rand.Rand) Layout {
		const tries = 100 // equal lines have no other order
		lines := slices.Clone(q.Keys[0].Usual())
		for i := 0; i < tries && slices.Equal(lines, q.Keys[0].Usual()); i++ {
			shuffle(lines, random)
		}
		return Layout{Shuffled: lines}
	},
	prompt: func(*Question) Prompt {
		return Prompt{
			Ask:     i18n.M("In what order are these lines printed?"),
			OnPaper: i18n.M("Number the boxes, starting from 1."),
			Typed:   i18n.M("Type the place of each line, from the top, such as 3 1 2."),
		}
	},
	mark: func(q *Question, part int, typed string) (Mark, error) {
		if lines, ok := q.numbered(typed); ok {
			typed = Verbatim(lines)
		}
		return markOutput(q, part, typed)
	},
	solution: func(q *Question, _ int) string {
		var numbers []string
		taken := map[string]int{}
		for i, places := range q.Places() {
			numbers = append(numbers, strconv.Itoa(places[taken[q.Shuffled[i]]%len(places)]))
			taken[q.Shuffled[i]]++
		}
		return strings.Join(numbers, " ")
	},
	ticks: countLines,
})

// Places gives each shuffled line its places in the output, from 1. Equal lines share theirs, in any way.
func (q *Question) Places() [][]int {
	places := make([][]int, len(q.Shuffled))
	for i, shuffled := range q.Shuffled {
		for place, line := range q.Keys[0].Usual() {
			if line == shuffled {
				places[i] = append(places[i], place+1)
			}
		}
	}
	return places
}

// numbered reads a number for each box, or "-" for an empty one, and puts the lines in that order.
// Lines that share a number have no place.
func (q *Question) numbered(typed string) (lines []string, ok bool) {
	boxes := strings.FieldsFunc(width.Narrow.String(typed), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;､", r) })
	if len(boxes) == 1 && len(q.Shuffled) < 10 {
		boxes = strings.Split(boxes[0], "")
	}
	if len(boxes) != len(q.Shuffled) {
		return nil, false
	}
	atPlace := make([][]string, len(boxes))
	for i, box := range boxes {
		if place, err := strconv.Atoi(box); err == nil && 1 <= place && place <= len(boxes) {
			atPlace[place-1] = append(atPlace[place-1], q.Shuffled[i])
		} else if strings.Trim(box, "-_?") != "" {
			return nil, false
		}
	}
	for _, found := range atPlace {
		if len(found) == 1 {
			lines = append(lines, found[0])
		}
	}
	return lines, true
}

// Verbatim writes lines as an answer that can be read in only one way.
func Verbatim(lines []string) string {
	encoded, _ := json.Marshal(append([]string{}, lines...)) // strings always encode
	return string(encoded)
}
