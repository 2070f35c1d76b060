package assignment

import (
	"slices"
	"strings"

	"loopquiz/grader"
	"loopquiz/internal/i18n"
)

// Styles are the kinds of question that a paper asks about programs. It serves as a flag, and none means grader.Predict.
type Styles []grader.Kind

// allStyles has those that suit the fewest programs last.
func allStyles() Styles {
	return Styles{grader.Predict, grader.Order, grader.Choose, grader.Queues, grader.Compare}
}

// StyleNames are what the flag calls each style, and then all together.
func StyleNames() []string { return []string{"write", "order", "choice", "queues", "compare", "mixed"} }

func (s Styles) String() string {
	var names []string
	for _, kind := range s {
		names = append(names, StyleNames()[slices.Index(allStyles(), kind)])
	}
	return strings.Join(names, ",")
}

// Set reads names with commas between.
func (s *Styles) Set(text string) error {
	var named []int
	for name := range strings.SplitSeq(strings.ToLower(text), ",") {
		i := slices.Index(StyleNames(), strings.TrimSpace(name))
		if i < 0 {
			return i18n.Errorf("there is no style %q. The styles are: %s", name, strings.Join(StyleNames(), ", "))
		}
		named = append(named, i)
	}
	*s = nil
	for i, kind := range allStyles() {
		if slices.Contains(named, i) || slices.Contains(named, len(allStyles())) {
			*s = append(*s, kind)
		}
	}
	return nil
}

// Type names the flag's value in help.
func (*Styles) Type() string { return "STYLES" }

func (s Styles) orPredict() Styles {
	if len(s) == 0 {
		return Styles{grader.Predict}
	}
	return s
}

// share gives each of some given programs a style, so that every style comes up if it can, and about equally often.
// Styles take turns, the choosiest first, each at the program that suits it best and suits the fewest others.
// A program that suits none is asked for its output.
func (s Styles) share(count int, suits func(program int, kind grader.Kind) grader.Suitability) []grader.Kind {
	styles, kinds := s.orPredict(), make([]grader.Kind, count)
	merit := func(program int, kind grader.Kind) int {
		merit := int(suits(program, kind)) * len(styles)
		for _, other := range styles {
			if other != kind && suits(program, other) > grader.Unsuited {
				merit--
			}
		}
		return merit
	}
	for given := true; given; {
		given = false
		for _, kind := range slices.Backward(styles) {
			best := -1
			for i := range kinds {
				if kinds[i] == "" && suits(i, kind) > grader.Unsuited && (best < 0 || merit(i, kind) > merit(best, kind)) {
					best = i
				}
			}
			if best >= 0 {
				kinds[best], given = kind, true
			}
		}
	}
	for i := range kinds {
		if kinds[i] == "" {
			kinds[i] = grader.Predict
		}
	}
	return kinds
}
