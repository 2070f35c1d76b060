// Package answer reads what a learner typed as lines of output. Its grammar is:
//
//	answer = [reasoning caption] {item | aside | mark} [reasoning]
//	item   = line | line count | count line | "(" {line} ")" count | line "to" line
//	line   = a line in any console's notation | an error in short | an unknown word
//	aside  = list number | narration | note | wait | what a console adds
//
// Lines may hold spaces, commas or each other, so no separator can be trusted. The reader finds every way in which a
// rule fits a stretch of the answer, and keeps the readings that take the fewest liberties. That choice does not depend
// on which order is right, so leniency cannot favour the right one.
package answer

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"loopquiz/engine"
)

// Nothing is the answer for a program that prints nothing.
const Nothing = "(nothing)"

// longestProse is the size of the longest answer that may have asides, in bytes. A longer one is pasted output.
const longestProse = 16 << 10

// Reader reads answers about one program. It is safe for concurrent use.
type Reader struct {
	console
	program    engine.Program
	vocabulary func() *vocabulary // only an answer that is not plain needs it
}

// NewReader makes a reader that knows the lines of some orders, the usual one first, and some other lines.
func NewReader(program engine.Program, orders []engine.Order, others []string) *Reader {
	r := &Reader{console: newConsole(orders, others), program: program}
	r.vocabulary = sync.OnceValue(r.newVocabulary)
	return r
}

// Reading is an answer as lines.
type Reading struct {
	Lines   []string // as ConsoleLines has them, errors included
	Unknown []string // the lines that the reader does not know, as they were typed
	Spells  []int    // the orders that the answer is

	Ambiguous  bool   // the answer can be split in another way just as well
	Doubt      string // words that were passed over, but might change the meaning
	OmitsEmpty bool   // it leaves empty lines out, which most ways of typing cannot show
	GoesOn     bool   // it says that the program never ends
	Ends       bool   // it says that the program ends
}

// Read splits an answer into lines. It fails only on one that would take too long.
func (r *Reader) Read(typed string) (reading Reading, ok bool) {
	for _, separator := range r.safeSeparators {
		if reading, ok := r.readPlain(typed, separator); ok {
			return reading, true
		}
	}
	if len(typed) > longestProse {
		if reading, ok := r.readPasted(typed); ok {
			return reading, true
		}
	}
	l := r.cheapestLattice(r.withoutProgram(r.withoutFraming(norm.NFC.String(typed))))
	if l == nil {
		return Reading{}, false
	}
	return r.readLattice(l)
}

// readPlain is a short cut for the usual answer: exact lines, parted by something that no line holds.
func (r *Reader) readPlain(typed, separator string) (reading Reading, ok bool) {
	if r.printsEmpty {
		return reading, false
	}
	var given []*line
	for item := range strings.SplitSeq(strings.TrimRight(typed, "\n"), separator) {
		if separator == "," {
			item = strings.TrimPrefix(item, " ")
		}
		l := r.byText[item]
		if l == nil {
			return Reading{}, false
		}
		given, reading.Lines = append(given, l), append(reading.Lines, l.text)
	}
	reading.Spells = r.spelled(func(out *output) bool { return out.isWhole(out.after([]int{0}, given)) })
	return reading, reading.Spells != nil || len(r.rich) == 0 // a notation of one entry may be the text of another
}

// readPasted takes each line of a very long answer for a line of output, if most of them are.
func (r *Reader) readPasted(typed string) (reading Reading, ok bool) {
	key := func(text string) string {
		return strings.Map(fold, strings.Join(strings.FieldsFunc(text, isPadding), ""))
	}
	byKey := sync.OnceValue(func() map[string]*line {
		lines := make(map[string]*line, len(r.lines))
		for _, l := range r.lines {
			if k := key(l.text); lines[k] == nil {
				lines[k] = l
			} else {
				lines[k] = &line{text: l.text} // which of the two was meant is a guess, so it spells neither
			}
		}
		return lines
	})
	var given []*line
	for item := range strings.Lines(typed) {
		if item = Visible(item); item == "" {
			continue
		}
		l := r.byText[item]
		if l == nil {
			l = byKey()[key(item)]
		}
		if l == nil {
			l, reading.Unknown = &line{text: item}, append(reading.Unknown, item)
		}
		given, reading.Lines = append(given, l), append(reading.Lines, l.text)
	}
	reading.Spells, reading.OmitsEmpty = r.spelled(func(out *output) bool { return out.isWhole(out.after([]int{0}, given)) }), r.printsEmpty
	return reading, 2*len(reading.Unknown) < len(given)
}

// cheapestLattice reads the answer as it stands, as a quoted list and as a numbered list, and keeps the best.
func (r *Reader) cheapestLattice(typed string) *lattice {
	items, isQuoted := unquoteList(typed)
	mayHaveAsides := !isQuoted && len(typed) <= longestProse
	best := r.newLattice(typed, mayHaveAsides)
	if best == nil {
		return nil
	}
	try := func(rewritten string, leastItems int) {
		if l := r.newLattice(rewritten, mayHaveAsides); l != nil && l.cost < best.cost && len(l.likeliest(&r.outputs[0]).items) >= leastItems {
			best = l
		}
	}
	if isQuoted {
		if l := r.newLattice(items, false); l != nil && l.cost <= best.cost {
			l.isQuotedList = true
			return l
		}
	}
	if best.cost >= doubtCost && strings.Contains(typed, `\n`) { // as a shell leaves it
		try(strings.ReplaceAll(typed, `\n`, "\n"), 0)
	}
	if list := findNumbering(best.text); r.isNumberedList(best, list) {
		try(list.rewritten(), list.leastLines())
	}
	return best
}

// isNumberedList tells numbers that count items from numbers that are output, as in "1.4.2.3".
func (r *Reader) isNumberedList(whole *lattice, list numberedList) bool {
	if len(list.items) == 0 || slices.Contains(list.items, "") && !r.printsEmpty {
		return false
	}
	return list.isPlain || whole.cost >= doubtCost || 2*len(list.items) > len(r.outputs[0].slots)
}

func (r *Reader) readLattice(l *lattice) (reading Reading, ok bool) {
	mostLines := len(l.chars) + 10*len(r.outputs[0].slots) + 10_000 // a count makes many of a few characters
	path := l.likeliest(&r.outputs[0])
	reading = Reading{Ambiguous: path.hadChoice, Doubt: path.doubt, GoesOn: l.goesOn, Ends: l.ends}
	items := r.vocabulary().groupUnknown(l, path.items)
	if l.saysNothing(items) {
		reading.Spells = r.spelled(func(out *output) bool { return len(out.empties) == 0 && out.isWhole([]int{0}) })
		return reading, true
	}
	if marks := strings.TrimSpace(l.raw); len(items) == 0 && strings.Trim(marksIn(marks), "()-,") != "" {
		return Reading{Lines: []string{marks}, Unknown: []string{marks}}, true // "???" is no way to say that there is no output
	}

	var empties []int
	for i := 0; i <= len(items); i++ {
		for range r.emptiesBefore(l, items, i) {
			empties = append(empties, len(reading.Lines)-len(empties))
			reading.Lines = append(reading.Lines, "")
		}
		if i == len(items) {
			break
		}
		if len(reading.Lines)+items[i].times*max(1, len(items[i].says)) > mostLines {
			return Reading{}, false
		}
		reading.add(l, items[i])
	}
	reading.Ends = !reading.GoesOn && (reading.Ends || len(items) > 0 && items[len(items)-1].times > 1)
	reading.OmitsEmpty = r.printsEmpty && len(empties) == 0 && len(items) > 0 && !l.isQuotedList
	reading.Spells = r.spelled(func(out *output) bool {
		contradicts := out.endless && reading.Ends || !out.endless && l.saysForever
		return !contradicts && (reading.OmitsEmpty || out.hasEmpties(empties, l.isQuotedList)) && l.spells(out)
	})
	return reading, true
}

func (reading *Reading) add(l *lattice, item step) {
	for range item.times {
		for _, said := range item.says {
			reading.Lines = append(reading.Lines, said.text)
		}
		if item.unknown {
			typed := l.typed(item)
			reading.Lines, reading.Unknown = append(reading.Lines, typed), append(reading.Unknown, typed)
		}
	}
}

// emptiesBefore counts the empty lines that were typed before item i. They mean something only if the program has any.
func (r *Reader) emptiesBefore(l *lattice, items []step, i int) int {
	if !r.printsEmpty {
		return 0
	}
	start, end := 0, len(l.raw)
	if i > 0 {
		start = int(l.chars[items[i-1].end-1].end)
	}
	if i < len(items) {
		end = int(l.chars[items[i].start].start)
	}
	between := l.raw[start:end]
	quoted := strings.Count(between, emptyItem) + strings.Count(between, "''") + strings.Count(between, "“”")
	if quoted > 0 || i == 0 || i == len(items) || l.style.separator == "" {
		return quoted
	}
	marks := newText(between)
	return max(0, strings.Count(marks.folded(0, len(marks.chars)), l.style.separator)-1)
}

var framing = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("(?m)^(?:```|~~~)[a-z]*\r?$|" + `\n[ \t]+at (?:[^\n{}]*(?:\)|:\d+)|<anonymous>)`)
})

// withoutFraming drops Markdown fences, and the stack of an error, which may stand in the middle of a value.
func (r *Reader) withoutFraming(typed string) string {
	if !strings.Contains(typed, "```") && !strings.Contains(typed, "~~~") && !strings.Contains(typed, " at ") {
		return typed
	}
	return framing().ReplaceAllStringFunc(typed, func(found string) string {
		if r.byText[strings.TrimPrefix(found, "\n")] != nil {
			return found
		}
		return ""
	})
}

// withoutProgram drops the program itself, which a console shows above its output.
func (r *Reader) withoutProgram(typed string) string {
	const shortest = 20 // a shorter source could be its own output
	if len(r.program.Source) < shortest || len(typed) < len(r.program.Source)/2 || len(typed) > longestProse {
		return typed
	}
	all, source := newText(typed), newText(strings.TrimSpace(r.program.Source))
	isLineEnd := func(c char) bool { return c.folded == '\n' }
	all.chars, source.chars = slices.DeleteFunc(all.chars, isLineEnd), slices.DeleteFunc(source.chars, isLineEnd)
	before, _, found := strings.Cut(all.folded(0, len(all.chars)), source.folded(0, len(source.chars)))
	if !found || len(source.chars) < shortest {
		return typed
	}
	start := len([]rune(before))
	return typed[:all.chars[start].start] + typed[all.chars[start+len(source.chars)-1].end:]
}
