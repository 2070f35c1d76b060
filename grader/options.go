package grader

import (
	"math"
	"slices"
)

const (
	mostOptions = 4
	mostPooled  = 14 // the likeliest distractors, from which options are taken

	// mostBias is how far from chance a guessing strategy may come on one question, as a share of the draws.
	mostBias = 0.5
)

// optionSets are sets of wrong options for one question, to draw from evenly. Misconceptions print orders that are
// like the right one and nearer to the source, so the likeliest three would give it away. Over these sets, each way to
// guess finds it about as often as chance does.
type optionSets struct {
	all  [][]int // indexes of distractors
	bias float64 // how much more often than chance the best strategy is right
}

// measures say how much each order stands out, in the ways that a guesser can see. Order 0 is the right one.
type measures struct {
	alone   [][]float64   // by measure and order
	between [][][]float64 // by measure and pair of orders
}

func (s *Subject) findOptionSets() optionSets {
	const draws = 12
	key, _ := s.key()
	orders := [][]string{key.outputs[0]}
	for _, d := range s.wrong()[:min(len(s.wrong()), mostPooled)] {
		orders = append(orders, visible(d.Lines))
	}
	if len(orders) == 1 {
		return optionSets{}
	}
	candidates := subsets(len(orders)-1, min(len(orders), mostOptions)-1)
	m := measure(orders, key.guessed())
	excess := make([][]float64, len(candidates))
	for i, set := range candidates {
		excess[i] = m.excess(set)
	}

	// Each draw is the set that brings the totals nearest to chance; of equal ones, the likeliest.
	var sets optionSets
	totals := make([]float64, len(excess[0]))
	for range draws {
		best, least := 0, math.Inf(1)
		for i := range candidates {
			squares := 0.0
			for strategy, total := range totals {
				squares += (total + excess[i][strategy]) * (total + excess[i][strategy])
			}
			if squares < least-1e-9 {
				best, least = i, squares
			}
		}
		for strategy := range totals {
			totals[strategy] += excess[best][strategy]
		}
		sets.all = append(sets.all, candidates[best])
	}
	sets.bias = slices.Max(totals) / draws
	return sets
}

// subsets lists the ways to choose some of n things, those of the first things first.
func subsets(n, size int) (all [][]int) {
	if size == 0 {
		return [][]int{nil}
	}
	for last := size - 1; last < n; last++ {
		for _, rest := range subsets(last, size-1) {
			all = append(all, append(slices.Clip(rest), last))
		}
	}
	return all
}

func measure(orders [][]string, g guesses) (m measures) {
	each := func(f func([]string) float64) (values []float64) {
		for _, order := range orders {
			values = append(values, f(order))
		}
		return values
	}
	m.alone = [][]float64{each(func(order []string) float64 { return float64(len(order)) })}
	for _, likeness := range []func(a, b []string) float64{closeness, pairsInOrder, samePlaces} {
		m.alone = append(m.alone, each(func(order []string) float64 { return likeness(order, g.sourceOrder) }))
		var table [][]float64
		for _, a := range orders {
			table = append(table, each(func(b []string) float64 { return likeness(a, b) }))
		}
		m.between = append(m.between, table)
	}
	m.alone = append(m.alone, each(func(order []string) float64 { return closeness(order, g.unindentedFirst) }))
	return m
}

// excess says, for taking the highest and the lowest by each measure, how much likelier than chance that is right.
func (m measures) excess(wrong []int) (excess []float64) {
	options := []int{0}
	for _, i := range wrong {
		options = append(options, i+1)
	}
	add := func(valueOf func(option int) float64) {
		higher, lower, tied := 0, 0, 1.0
		for _, option := range options[1:] {
			switch difference := valueOf(option) - valueOf(0); {
			case math.Abs(difference) < 1e-9:
				tied++
			case difference > 0:
				higher++
			default:
				lower++
			}
		}
		for _, ahead := range []int{higher, lower} {
			right := 0.0
			if ahead == 0 {
				right = 1 / tied
			}
			excess = append(excess, right-1/float64(len(options)))
		}
	}
	for _, values := range m.alone {
		add(func(option int) float64 { return values[option] })
	}
	for _, table := range m.between {
		add(func(option int) (total float64) {
			for _, other := range options {
				total += table[option][other]
			}
			return total
		})
	}
	return excess
}

// pairsInOrder is the share of the pairs of a's lines that b has in the same order.
func pairsInOrder(a, b []string) float64 {
	places := make([]int, len(a))
	for i, line := range a {
		places[i] = slices.Index(b, line)
	}
	agreed, pairs := 0, 0
	for i, first := range places {
		for _, second := range places[i+1:] {
			pairs++
			if first >= 0 && first <= second {
				agreed++
			}
		}
	}
	return float64(agreed) / float64(max(1, pairs))
}

// samePlaces is the share of the places at which both have the same line.
func samePlaces(a, b []string) float64 {
	same := 0
	for i := range min(len(a), len(b)) {
		if a[i] == b[i] {
			same++
		}
	}
	return float64(same) / float64(max(len(a), len(b), 1))
}
