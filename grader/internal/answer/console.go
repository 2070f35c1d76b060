package answer

import (
	"slices"
	"strings"
	"unicode"

	"loopquiz/engine"
	"loopquiz/engine/trace"
)

// ConsoleLine is one line of output, or one whole error.
type ConsoleLine struct {
	Text     string // as a Reading has it
	Optional bool   // it is an error or a warning, which an answer may leave out
	Entry    int    // the index of its entry
}

// ConsoleLines cuts entries into the lines that an answer is made of.
func ConsoleLines(entries []trace.Entry) []ConsoleLine {
	lines := make([]ConsoleLine, 0, len(entries))
	for i, entry := range entries {
		if !entry.Stream.IsOutput() {
			lines = append(lines, ConsoleLine{errorText(entry), true, i})
			continue
		}
		for text := range strings.SplitSeq(entry.Text, "\n") {
			lines = append(lines, ConsoleLine{Visible(text), false, i})
		}
	}
	return lines
}

func errorText(entry trace.Entry) string {
	if thrown := entry.Thrown; entry.Stream == trace.Uncaught && thrown != nil {
		return "Uncaught " + strings.Trim(thrown.Name+": "+thrown.Message, ": ")
	}
	return Visible(entry.Text)
}

// Visible is a line as a Reading has it: without spaces at its end, and empty if it has only spaces and quotes.
func Visible(line string) string {
	if !strings.ContainsFunc(line, func(r rune) bool { return !isPadding(fold(r)) }) {
		return ""
	}
	return strings.TrimRightFunc(line, unicode.IsSpace)
}

// line is one that an answer may hold. Equal texts share one.
type line struct {
	text    string
	repeats bool // some order prints it more than once
	seenIn  int  // the last output that has it, from 1
}

func (l *line) isPrinted() bool { return l.seenIn > 0 }

// console is what the orders of a program show.
type console struct {
	lines   []*line
	byText  map[string]*line
	outputs []output
	rich    []richEntry // those that can be typed otherwise than as their lines

	safeSeparators []string // those that no line holds
	printsEmpty    bool
	endless        bool // some order never ends
	hasRace        bool
}

type richEntry struct {
	trace.Entry
	lines []*line
}

func newConsole(orders []engine.Order, others []string) console {
	c := console{byText: make(map[string]*line, len(orders[0].Lines)), safeSeparators: []string{"\n", ",", " "}, hasRace: len(orders) > 1}
	seen := map[string]bool{}
	for i, order := range orders {
		c.endless = c.endless || order.Endless != nil
		for _, entries := range append([][]trace.Entry{EntriesOf(order)}, order.Variants...) {
			c.addOutput(i, order.Endless, entries, seen)
		}
	}
	for _, text := range others {
		c.intern(Visible(text))
	}
	return c
}

// EntriesOf also serves an order that was put together from lines alone.
func EntriesOf(order engine.Order) []trace.Entry {
	if order.Entries != nil {
		return order.Entries
	}
	entries := make([]trace.Entry, len(order.Lines))
	for i, text := range order.Lines {
		entries[i].Text = text
	}
	return entries
}

func (c *console) addOutput(order int, endless *trace.Endless, entries []trace.Entry, seen map[string]bool) {
	out := output{order: order, endless: endless != nil, slots: make([]slot, 0, len(entries))}
	starts := make([]int, len(entries)+1) // the first slot of each entry
	required := 0
	for _, shown := range ConsoleLines(entries) {
		switch l := c.intern(shown.Text); {
		case l != nil:
			l.repeats, l.seenIn = l.repeats || l.seenIn == len(c.outputs)+1, len(c.outputs)+1
			out.slots = append(out.slots, slot{l, shown.Optional})
			if !shown.Optional {
				required++
			}
		case !shown.Optional:
			out.empties, c.printsEmpty = append(out.empties, required), true
		}
		starts[shown.Entry+1] = len(out.slots)
	}
	for i, entry := range entries {
		isRich := entry.Also != nil || entry.Browser != "" || entry.Readings != nil || entry.Thrown != nil || !entry.Stream.IsOutput() || strings.ContainsAny(entry.Text, "\n{[")
		if id := string(entry.Stream) + entry.Text; isRich && !seen[id] && starts[i] < starts[i+1] {
			seen[id] = true
			c.rich = append(c.rich, richEntry{entry, linesOf(out.slots[starts[i]:starts[i+1]])})
		}
	}
	out.least = len(out.slots)
	if endless != nil && endless.Repeat > 0 {
		from, to := starts[min(endless.Prefix, len(entries))], starts[min(endless.Prefix+endless.Repeat, len(entries))]
		if out.least = to; endless.Exact {
			out.cycle = to - from
		}
	}
	c.outputs = append(c.outputs, out)
}

// intern returns nil for an empty line.
func (c *console) intern(text string) *line {
	if known := c.byText[text]; known != nil || text == "" {
		return known
	}
	l := &line{text: text}
	c.lines, c.byText[text] = append(c.lines, l), l
	c.safeSeparators = slices.DeleteFunc(c.safeSeparators, func(separator string) bool { return strings.Contains(text, separator) })
	return l
}

// ordersWhere lists the orders that have an output which passes a test.
func (c *console) ordersWhere(passes func(*output) bool) (orders []int) {
	for i := range c.outputs {
		if out := &c.outputs[i]; (orders == nil || orders[len(orders)-1] != out.order) && passes(out) {
			orders = append(orders, out.order)
		}
	}
	return orders
}

// output is a sequence of lines that an answer may spell. A state is the number of slots that are behind.
type output struct {
	order   int
	slots   []slot
	empties []int // for each empty line, how many lines of output come before it
	endless bool
	least   int // the slots that an answer must get past: all, or one full repeat
	cycle   int // the slots that come round for ever, if they are the same each time
}

type slot struct {
	*line
	optional bool
}

func linesOf(slots []slot) []*line {
	lines := make([]*line, len(slots))
	for i, s := range slots {
		lines[i] = s.line
	}
	return lines
}

// after returns the states that some lines lead to.
func (out *output) after(states []int, lines []*line) []int {
	var spare []int
	for i, given := range lines {
		next := spare[:0]
		for _, state := range states {
			next = out.appendNext(next, state, given)
		}
		if i > 0 { // the first states are the caller's
			spare = states
		}
		if states = next; len(states) == 0 {
			break
		}
	}
	return states
}

// appendNext adds the states that a line leads to: that after the first error which it is, and that after the next
// line of output, if it is that.
func (out *output) appendNext(states []int, state int, given *line) []int {
	found := false
	for range out.slots {
		if state == len(out.slots) {
			if state -= out.cycle; out.cycle == 0 {
				break
			}
		}
		s := out.slots[state]
		state++
		if s.line == given && (!found || !s.optional) && !slices.Contains(states, state) {
			states = append(states, state)
		}
		if found = found || s.line == given; !s.optional {
			break
		}
	}
	return states
}

// isWhole reports whether an answer may end in one of the states.
func (out *output) isWhole(states []int) bool {
	return slices.ContainsFunc(states, func(state int) bool {
		return !slices.ContainsFunc(out.slots[min(state, out.least):out.least], func(s slot) bool { return !s.optional })
	})
}

// hasEmpties reports whether the output has its empty lines in those places.
// Those at either end are lost in most ways of typing, so only a quoted list must have them.
func (out *output) hasEmpties(places []int, exactly bool) bool {
	if slices.Equal(out.empties, places) || out.endless && len(places) < len(out.empties) && slices.Equal(out.empties[:len(places)], places) {
		return true
	}
	inner := slices.DeleteFunc(slices.Clone(out.empties), func(at int) bool { return at == 0 || at == len(out.slots) })
	return !exactly && len(out.slots) > 0 && slices.Equal(inner, places)
}
