// Package answer reads what a learner typed as lines of output. Its grammar is:
//
//	answer    = [opening] {item | aside | mark} [closing]
//	item      = line | line count | count line | "(" {line} ")" count | line "to" line     counts.go
//	line      = a line in any notation | an error in short | an unknown word              notation.go, failures.go
//	aside     = narration | note | what a console adds                                    asides.go
//	opening   = {sentence} caption                                                        reasoning.go
//	closing   = {sentence}                                                                reasoning.go
//
// words.go has the words and phrases that make its tokens. A quoted or numbered list is also read with one item a line.
//
// Lines may hold spaces, commas or each other, so no separator can be trusted. The reader finds every way in which a
// rule fits a stretch of the answer, and keeps the readings that take the fewest liberties. That choice does not depend
// on which order is right, so leniency cannot favour the right one.
package answer

import (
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
	var given []*line
	for text := range strings.SplitSeq(strings.TrimRight(typed, "\n"), separator) {
		if separator == "," {
			text = strings.TrimPrefix(text, " ")
		}
		l := r.byText[text]
		if l == nil || r.printsEmpty {
			return Reading{}, false
		}
		given = append(given, l)
	}
	reading = r.readingOf(given)
	return reading, reading.Spells != nil || len(r.rich) == 0 // a notation of one entry may be the text of another
}

// readPasted takes each line of a very long answer for a line of output, if most of them are.
func (r *Reader) readPasted(typed string) (reading Reading, ok bool) {
	byFolded := sync.OnceValue(func() map[string]*line {
		lines := make(map[string]*line, len(r.lines))
		for _, l := range r.lines {
			folded := newText(l.text).String()
			if lines[folded] != nil {
				l = &line{text: l.text} // which of the two was meant is a guess, so it spells neither
			}
			lines[folded] = l
		}
		return lines
	})
	var given []*line
	var unknown []string
	for text := range strings.Lines(typed) {
		if text = Visible(text); text == "" {
			continue
		}
		l := r.byText[text]
		if l == nil {
			l = byFolded()[newText(text).String()]
		}
		if l == nil {
			l, unknown = &line{text: text}, append(unknown, text)
		}
		given = append(given, l)
	}
	reading = r.readingOf(given)
	reading.Unknown, reading.OmitsEmpty = unknown, r.printsEmpty
	return reading, 2*len(unknown) < len(given)
}

func (r *Reader) readingOf(given []*line) Reading {
	texts := make([]string, len(given))
	for i, l := range given {
		texts[i] = l.text
	}
	return Reading{Lines: texts, Spells: r.ordersWhere(func(out *output) bool { return out.isWhole(out.after([]int{0}, given)) })}
}

// cheapestLattice reads the answer as it stands, as a quoted list and as a numbered list, and keeps the best.
func (r *Reader) cheapestLattice(typed string) *lattice {
	items, isQuoted := unquoteList(typed)
	mayHaveAsides := !isQuoted && len(typed) <= longestProse
	best := r.newLattice(typed, mayHaveAsides)
	if best == nil {
		return nil
	}
	if isQuoted {
		if l := r.newLattice(items, false); l != nil && l.cost <= best.cost {
			l.isQuotedList = true
			return l
		}
	}
	try := func(rewritten string, leastItems int) {
		if l := r.newLattice(rewritten, mayHaveAsides); l != nil && l.cost < best.cost && len(l.likeliest(&r.outputs[0]).items) >= leastItems {
			best = l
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
	reading = Reading{Ambiguous: path.hadChoice, Doubt: path.doubt}
	items := r.vocabulary().groupUnknown(l, path.items)
	if l.saysNothing(items) {
		reading.Spells = r.ordersWhere(func(out *output) bool { return len(out.empties) == 0 && out.isWhole([]int{0}) })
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
	reading.Ends = !l.goesOn && (l.ends || len(items) > 0 && items[len(items)-1].times > 1)
	reading.OmitsEmpty = r.printsEmpty && len(empties) == 0 && len(items) > 0 && !l.isQuotedList
	reading.Spells = r.ordersWhere(func(out *output) bool {
		contradicts := out.endless && reading.Ends || !out.endless && l.saysForever
		return !contradicts && (reading.OmitsEmpty || out.hasEmpties(empties, l.isQuotedList)) && l.spells(out)
	})
	return reading, true
}

func (reading *Reading) add(l *lattice, s step) {
	for range s.times {
		for _, said := range s.says {
			reading.Lines = append(reading.Lines, said.text)
		}
		if s.unknown {
			typed := l.typed(s)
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
	return max(0, strings.Count(newText(between).String(), l.style.separator)-1)
}
