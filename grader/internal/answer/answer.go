// Package answer splits what a learner typed into lines of output.
//
// Lines may hold spaces, commas or each other, so no separator can be trusted. The reader finds every place where
// a known line was typed, and keeps the readings that take the fewest liberties with the answer. That choice does not
// depend on which order is right, so leniency cannot favour the right one.
package answer

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Nothing is the answer for a program that prints nothing.
const Nothing = "(nothing)"

// Reader reads answers about one program. It is safe for concurrent use.
type Reader struct {
	labels  labels
	byLine  map[string]*label
	outputs []output

	safeSeparators []string // those that no label holds
	printsEmpty    bool
	longest        int // the characters of the longest label
	mostWords      int
}

// output is one that an answer may spell.
type output struct {
	labels  []*label
	empties []int // for each empty line, how many labels come before it
}

// NewReader makes a reader that knows the lines of the outputs, the usual one first, and some other lines.
func NewReader(outputs [][]string, others []string) *Reader {
	r := &Reader{outputs: make([]output, len(outputs)), byLine: map[string]*label{}, safeSeparators: []string{"\n", ",", " "}}
	for i, lines := range outputs {
		out := &r.outputs[i]
		for _, line := range lines {
			if l := r.labelOf(line); len(l.chars) > 0 {
				out.labels = append(out.labels, l)
			} else {
				out.empties = append(out.empties, len(out.labels))
				r.printsEmpty = true
			}
		}
	}
	for _, line := range others {
		r.labelOf(line)
	}
	r.labels.sort()
	return r
}

func (r *Reader) labelOf(line string) *label {
	line = Visible(line)
	if known := r.byLine[line]; known != nil {
		return known
	}
	l := newLabel(line)
	r.byLine[line] = l
	r.safeSeparators = slices.DeleteFunc(r.safeSeparators, func(separator string) bool { return strings.Contains(line, separator) })
	if len(l.chars) > 0 {
		r.labels = append(r.labels, l)
		r.longest, r.mostWords = max(r.longest, len(l.chars)), max(r.mostWords, l.words)
	}
	return l
}

// Visible is a line as a Reading has it: without spaces at its end, and empty if it has only spaces and quotes.
func Visible(line string) string {
	if !strings.ContainsFunc(line, func(r rune) bool { return !isPadding(fold(r)) }) {
		return ""
	}
	return strings.TrimRightFunc(line, unicode.IsSpace)
}

// Reading is an answer as lines.
type Reading struct {
	Lines   []string
	Unknown []string // the lines that the reader does not know, as they were typed
	Spells  []int    // the outputs that the answer is
	// Ambiguous says that the answer can be split in another way just as well.
	Ambiguous bool
	// OmitsEmpty says that the answer leaves empty lines out, which most ways of typing cannot show.
	OmitsEmpty bool
}

// Read splits an answer into lines. It fails only on one that would take too long.
func (r *Reader) Read(typed string) (reading Reading, ok bool) {
	for _, separator := range r.safeSeparators {
		if reading, ok := r.readPlain(typed, separator); ok {
			return reading, true
		}
	}
	return r.readLoose(norm.NFC.String(typed))
}

// readPlain is a short cut for the usual answer: exact lines, parted by something that no line holds.
func (r *Reader) readPlain(typed, separator string) (reading Reading, ok bool) {
	if r.printsEmpty {
		return reading, false
	}
	var given []*label
	for item := range strings.SplitSeq(strings.TrimRight(typed, "\n"), separator) {
		if separator == "," {
			item = strings.TrimPrefix(item, " ")
		}
		l := r.byLine[item]
		if l == nil || len(l.chars) == 0 {
			return Reading{}, false
		}
		given, reading.Lines = append(given, l), append(reading.Lines, l.line)
	}
	for i, out := range r.outputs {
		if slices.Equal(given, out.labels) {
			reading.Spells = append(reading.Spells, i)
		}
	}
	return reading, true
}

func (r *Reader) readLoose(typed string) (reading Reading, ok bool) {
	l, isQuotedList := r.cheapestLattice(typed)
	if l == nil {
		return Reading{}, false
	}
	tryRewritten := func(rewritten string) {
		if bare, isList := r.cheapestLattice(rewritten); bare != nil && bare.cost < l.cost {
			l, isQuotedList = bare, isList
		}
	}
	if l.cost >= unknownCost {
		tryRewritten(withoutFraming(typed))
	}
	if l.cost >= unknownCost && !isQuotedList {
		tryRewritten(l.withoutLinks(r.labels.freeLinks()))
	}
	lines, ambiguous := l.likeliest(r.outputs[0].labels)
	if saysNothing(l, lines) {
		l, lines = newLattice("", nil), nil
	}
	if len(lines) == 0 {
		if marks := strings.Trim(marksIn(l.raw), "()-"); marks != "" { // "???" is no way to say that there is no output
			return Reading{Lines: []string{marks}, Unknown: []string{marks}}, true
		}
	}
	lines = r.groupUnknown(l, lines)

	var empties []int
	reading = Reading{Lines: make([]string, 0, len(lines)), Ambiguous: ambiguous}
	for i := 0; i <= len(lines); i++ {
		for range r.emptiesBefore(l, lines, i) {
			empties = append(empties, i)
			reading.Lines = append(reading.Lines, "")
		}
		if i < len(lines) {
			reading.add(l, lines[i])
		}
	}
	reading.OmitsEmpty = r.printsEmpty && len(empties) == 0 && len(lines) > 0 && !isQuotedList
	for i, out := range r.outputs {
		if (reading.OmitsEmpty || out.hasEmpties(empties, isQuotedList)) && l.spells(out.labels) {
			reading.Spells = append(reading.Spells, i)
		}
	}
	return reading, true
}

func (reading *Reading) add(l *lattice, line step) {
	if !line.unknown {
		reading.Lines = append(reading.Lines, line.label.line)
		return
	}
	line = l.withBrackets(line)
	typed := l.slice(line.start, line.end)
	reading.Lines = append(reading.Lines, typed)
	reading.Unknown = append(reading.Unknown, typed)
}

// cheapestLattice reads the answer as it stands, as a quoted list and as a numbered list, and keeps the best.
func (r *Reader) cheapestLattice(typed string) (best *lattice, isQuotedList bool) {
	if best = newLattice(typed, r.labels); best == nil {
		return nil, false
	}
	if items, ok := unquoteList(typed); ok {
		if l := newLattice(items, r.labels); l != nil && l.cost <= best.cost {
			return l, true
		}
	}
	if items, plainly := numberedItems(best.text); r.isNumberedList(best, items, plainly) {
		if l := newLattice(joinItems(items), r.labels); l != nil && l.cost < best.cost {
			return l, false
		}
	}
	return best, false
}

// isNumberedList tells numbers that count items from numbers that are output, as in "1.4.2.3".
func (r *Reader) isNumberedList(whole *lattice, items []string, plainly bool) bool {
	if len(items) == 0 || slices.Contains(items, "") && !r.printsEmpty {
		return false
	}
	return plainly || whole.cost >= unknownCost || 2*len(items) > len(r.outputs[0].labels)
}

// saysNothing reports whether the answer is a way to say that there is no output.
func saysNothing(l *lattice, lines []step) bool {
	if strings.TrimSpace(l.raw) == Nothing {
		return len(lines) != 1 || lines[0].unknown || lines[0].label.line != Nothing
	}
	if !slices.ContainsFunc(lines, isUnknown) {
		return false
	}
	switch l.folded(lines[0].start, lines[len(lines)-1].end) {
	case "nothing", "printsnothing", "itprintsnothing", "nooutput", "none", "empty",
		"无", "空", "无输出", "不输出", "没有输出", "什么都不输出", "什么也不输出", "不打印":
		return true
	}
	return false
}

// emptiesBefore counts the empty lines that were typed before line i. They mean something only if the program has any.
func (r *Reader) emptiesBefore(l *lattice, lines []step, i int) int {
	if !r.printsEmpty {
		return 0
	}
	start, end := 0, len(l.raw)
	if i > 0 {
		start = int(l.chars[lines[i-1].end-1].end)
	}
	if i < len(lines) {
		end = int(l.chars[lines[i].start].start)
	}
	between := l.raw[start:end]
	quoted := strings.Count(between, emptyItem) + strings.Count(between, "''") + strings.Count(between, "“”")
	if quoted > 0 || i == 0 || i == len(lines) || l.style.separator == "" {
		return quoted
	}
	marks := newText(between)
	return max(0, strings.Count(marks.folded(0, len(marks.chars)), l.style.separator)-1)
}

// hasEmpties reports whether the output has its empty lines in those places.
// Those at either end are lost in most ways of typing, so only a quoted list must have them.
func (out output) hasEmpties(places []int, exactly bool) bool {
	if slices.Equal(out.empties, places) {
		return true
	}
	inner := slices.DeleteFunc(slices.Clone(out.empties), func(at int) bool { return at == 0 || at == len(out.labels) })
	return !exactly && len(out.labels) > 0 && slices.Equal(inner, places)
}
