package grader

import (
	"cmp"
	"slices"

	"loopquiz/engine"
	"loopquiz/engine/trace"
	"loopquiz/exercises/misconception"
	"loopquiz/grader/internal/align"
)

// What makes one belief likelier than another that prints the same.
const (
	constructBonus = 1.5 // it is about a construct at the first difference
	historyBonus   = 0.5 // for each earlier mistake that it was behind
	historyCounted = 4
	tieRatio       = 0.8 // a belief with this share of the first one's likelihood is as likely
)

// A slip is one line left out, added, moved or miswritten. It takes at most this many insertions and deletions.
const oneSlip = 2

// evidence is what a wrong answer shows.
type evidence struct {
	key     *Key
	lines   []string
	history []misconception.ID

	real     engine.Order // the right order that the answer follows for longest
	right    int          // how many lines that is
	distance int          // from the nearest right order
}

func (k *Key) newEvidence(lines []string, history []misconception.ID) *evidence {
	e := &evidence{key: k, lines: withoutEmpty(lines), history: history, right: -1, distance: -1}
	for _, order := range k.Result.Orders {
		if right := e.follows(order); right > e.right {
			e.real, e.right = order, right
		}
		if distance := e.distanceTo(order); distance < e.distance || e.distance < 0 {
			e.distance = distance
		}
	}
	return e
}

func withoutEmpty(lines []string) []string {
	if !slices.Contains(lines, "") {
		return lines
	}
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return line == "" })
}

// shown is as much of an order as an answer can be expected to give.
func (e *evidence) shown(order engine.Order) []string {
	lines := withoutEmpty(order.Lines)
	if order.Endless != nil {
		return lines[:min(len(lines), len(e.lines))]
	}
	return lines
}

// follows is for how many lines the answer agrees with an order.
func (e *evidence) follows(order engine.Order) int { return align.Prefix(e.lines, e.shown(order)) }

// distanceTo is how many lines have to be deleted or inserted to make the answer into an order.
func (e *evidence) distanceTo(order engine.Order) int {
	lines := e.shown(order)
	matches, _ := align.Common(e.lines, lines)
	return len(e.lines) + len(lines) - 2*len(matches)
}

// name puts the beliefs of some predictions into a diagnosis, by likelihood, and returns the likeliest prediction.
func (e *evidence) name(d *Diagnosis, predictions []misconception.Prediction) misconception.Prediction {
	var constructs []string
	if len(predictions) > 1 {
		constructs = e.key.Trial().ConstructsAt(e.placesOfFirstDifference())
	}
	ranked := slices.Clone(predictions)
	for i, p := range ranked {
		ranked[i].Weight *= e.bonus(p, constructs)
	}
	slices.SortStableFunc(ranked, func(a, b misconception.Prediction) int { return cmp.Compare(b.Weight, a.Weight) })
	first := ranked[0]
	d.Misconceptions = first.Beliefs
	for _, p := range ranked[1:] {
		if id := p.Beliefs[0]; len(p.Beliefs) == 1 && id != first.Beliefs[0] && !slices.Contains(d.Alternatives, id) {
			d.Alternatives = append(d.Alternatives, id)
			if p.Weight >= tieRatio*first.Weight {
				d.Tied = append(d.Tied, id)
			}
		}
	}
	return first
}

func (e *evidence) bonus(p misconception.Prediction, constructs []string) float64 {
	bonus := 1.0
	for _, id := range p.Beliefs {
		bonus *= 1 + historyBonus*float64(min(count(e.history, id), historyCounted))
		if id.IsAbout(constructs) {
			bonus *= constructBonus
		}
	}
	return bonus
}

// placesOfFirstDifference are the lines of the program that print the right line there, and the answer's.
func (e *evidence) placesOfFirstDifference() (places []int) {
	entries := e.entries()
	if e.right >= len(entries) {
		return nil
	}
	entries = entries[e.right:]
	places = []int{entries[0].Line}
	isGiven := func(entry trace.Entry) bool { return e.right < len(e.lines) && entry.Text == e.lines[e.right] }
	if i := slices.IndexFunc(entries, isGiven); i >= 0 {
		places = append(places, entries[i].Line)
	}
	return places
}

// entries are the right order's output. Only a trace knows the line behind a callback such as then(console.log).
func (e *evidence) entries() []trace.Entry {
	isHidden := func(entry trace.Entry) bool { return !entry.Stream.IsOutput() || entry.Text == "" }
	entries := e.real.Entries
	if slices.ContainsFunc(entries, func(entry trace.Entry) bool { return entry.Line == 0 && !isHidden(entry) }) {
		if run, err := e.key.recorded(e.real); err == nil {
			entries = run.Trace.Console
		}
	}
	return slices.DeleteFunc(slices.Clone(entries), isHidden)
}

// explainsFirstMistake reports whether a prediction goes wrong where and as the answer does, and comes nearer to
// the answer than any right order. One misplaced line is too easily a coincidence, so the next must agree too.
func (e *evidence) explainsFirstMistake(p misconception.Prediction) bool {
	const telling = 3 // lines, of which a shuffle of a short output seldom gets so many
	follows := e.follows(p.Order)
	agreed := follows - e.right
	isNewLine := agreed > 0 && !slices.Contains(e.real.Lines, e.lines[e.right])
	return (agreed > 1 && (follows >= telling || len(e.lines) >= 2*telling) || isNewLine) && e.distanceTo(p.Order) < e.distance
}

// partial finds the predictions that explain the first mistake and the largest share of the rest.
func (e *evidence) partial(predictions []misconception.Prediction) (best []misconception.Prediction) {
	least := max(oneSlip, len(e.lines)/2)
	for _, p := range predictions {
		if !e.explainsFirstMistake(p) {
			continue
		}
		if distance := e.distanceTo(p.Order); distance < least {
			least = distance
			best = []misconception.Prediction{p}
		} else if distance == least {
			best = append(best, p)
		}
	}
	return best
}

// pairs finds two beliefs that print the answer together. Some pair prints almost any short answer, so it takes more:
// the answer is more than a slip from right, one belief makes its first mistake, each alone brings the output
// nearer to it, and they are not both rare.
func (e *evidence) pairs(v Verdict, singles []misconception.Prediction) (found []misconception.Prediction) {
	const fewestLines, mostFirsts, leastWeight = 4, 3, 15
	makesFirstMistake := func(p misconception.Prediction) bool { return e.follows(p.Order) > e.right }
	if len(e.lines) < fewestLines || e.distance <= oneSlip || v.Typos != nil || !slices.ContainsFunc(singles, makesFirstMistake) {
		return nil
	}
	var firsts, pairs []misconception.Prediction
	var seconds []misconception.ID
	for _, p := range singles {
		if e.distanceTo(p.Order) >= e.distance {
			continue
		}
		if !slices.Contains(seconds, p.Beliefs[0]) {
			seconds = append(seconds, p.Beliefs[0])
		}
		if makesFirstMistake(p) && !slices.ContainsFunc(firsts, p.PrintsAs) {
			firsts = append(firsts, p)
		}
	}
	slices.SortStableFunc(firsts, func(a, b misconception.Prediction) int { return e.follows(b.Order) - e.follows(a.Order) })
	for _, first := range firsts[:min(len(firsts), mostFirsts)] {
		pairs = append(pairs, e.key.Trial().Pairs(first, seconds)...)
	}
	spells, _ := e.key.readAgainst(v, e.key.newCandidates(ordersOf(pairs)))
	for _, i := range spells {
		if pairs[i].Weight >= leastWeight {
			found = append(found, pairs[i])
		}
	}
	return found
}
