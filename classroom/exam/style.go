package exam

import (
	"slices"
	"strings"

	"loopquiz/internal/i18n"
)

// Style is a way to ask about a program.
type Style uint8

// The styles.
const (
	Write   Style = iota // write the output
	Order                // number the shuffled lines
	Choice               // choose among orders
	Compare              // write the output under two models
	Queues               // fill in the queues at each step
)

// StyleNames are the names of the styles, and then that of all together.
var StyleNames = []string{Write: "write", Order: "order", Choice: "choice", Compare: "compare", Queues: "queues", "mixed"}

// Styles is a set of styles, and the value of a flag.
type Styles uint8

const allStyles Styles = 1<<(Queues+1) - 1

// Only makes a set of one style.
func Only(style Style) Styles { return 1 << style }

// Has reports whether the style is in the set.
func (s Styles) Has(style Style) bool { return s&Only(style) != 0 }

// List returns the members in the order of their declaration.
func (s Styles) List() []Style {
	return slices.DeleteFunc([]Style{Write, Order, Choice, Compare, Queues}, func(style Style) bool { return !s.Has(style) })
}

func (s Styles) String() string {
	var names []string
	for _, style := range s.List() {
		names = append(names, StyleNames[style])
	}
	return strings.Join(names, ",")
}

// Set reads names with commas between.
func (s *Styles) Set(names string) error {
	*s = 0
	for name := range strings.SplitSeq(strings.ToLower(names), ",") {
		switch i := slices.Index(StyleNames, strings.TrimSpace(name)); {
		case i < 0:
			return i18n.Errorf("there is no style %q. The styles are: %s", name, strings.Join(StyleNames, ", "))
		case i > int(Queues):
			*s = allStyles
		default:
			*s |= Only(Style(i))
		}
	}
	return nil
}

// Type names the flag's value in help.
func (*Styles) Type() string { return "STYLES" }

// fit is how well a program suits a style.
type fit int

const (
	unfit fit = iota
	passable
	good
)

// QueueSteps is how many steps a question about the queues asks for, however many the program has.
const QueueSteps = 6

func (p *problem) fit(style Style) fit {
	const mostLines = 16 // of those that a question lists
	lines := p.key.Result.Orders[0].Lines
	listable := len(lines) <= mostLines && !slices.ContainsFunc(lines, tooLongToList)
	switch style {
	case Order:
		// With fewer than three different lines, a shuffle that is never the answer would give it away.
		different := len(slices.Compact(slices.Sorted(slices.Values(lines))))
		return rate(listable && different >= 3 && p.key.Result.Single(), different >= 4)
	case Choice:
		return rate(listable && len(p.wrongOptions()) >= 1, len(p.wrongOptions()) >= 2)
	case Compare:
		rival := p.rival()
		return rate(rival != nil, rival != nil && differ(p.key, rival))
	case Queues:
		jobs := p.jobs()
		return rate(jobs >= 2 && p.key.Result.Single(), jobs >= 3 && jobs <= QueueSteps)
	}
	return good
}

func tooLongToList(line string) bool { return len(line) > 80 }

func rate(possible, well bool) fit {
	switch {
	case !possible:
		return unfit
	case well:
		return good
	}
	return passable
}

// bestStyle is the least used of the wanted styles that suit the program best, or Write if none suits it.
func (p *problem) bestStyle(wanted Styles, used map[Style]int) Style {
	best, bestFit := Write, unfit
	// The later styles suit fewer programs, so they win a tie.
	for _, style := range slices.Backward(wanted.List()) {
		if f := p.fit(style); f > bestFit || f == bestFit && f > unfit && used[style] < used[best] {
			best, bestFit = style, f
		}
	}
	return best
}
