package answer

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// text is a string with an index of the characters that tell lines apart: all but spaces and quotes.
type text struct {
	raw   string
	chars []char
}

// char is one such character, without its case and width.
type char struct {
	folded     rune
	start, end int32 // in raw
	isMark     bool  // it could stand between two lines, as punctuation can but the sign of a number cannot
}

func newText(raw string) text {
	chars := make([]char, 0, len(raw))
	for i := 0; i < len(raw); {
		r, size := utf8.DecodeRuneInString(raw[i:])
		if r = fold(r); !isPadding(r) {
			chars = append(chars, char{r, int32(i), int32(i + size), isPunctuation(r)})
		}
		i += size
	}
	t := text{raw, chars}
	for i, c := range chars {
		if c.folded == '-' && unicode.IsDigit(t.at(i+1)) && t.padding(i+1) == "" {
			chars[i].isMark = t.at(i-1) == '-' || !t.isPunctuation(i-1) && t.padding(i) == ""
		}
	}
	return t
}

// unwrapped takes the line ends, the comment marks after them and trailing commas inside brackets for padding,
// so that a value may span lines.
func (t text) unwrapped() text {
	if !strings.ContainsAny(t.raw, "[{") || !strings.ContainsAny(t.raw, "\n,") {
		return t
	}
	closers := t.closers()
	kept, insideUntil, isBreak := t.chars[:0], 0, false
	for i, c := range t.chars {
		if c.folded == '[' || c.folded == '{' {
			insideUntil = max(insideUntil, closers[i])
		}
		if last := len(kept) - 1; i <= insideUntil && last > 0 && kept[last].folded == ',' && (c.folded == ']' || c.folded == '}') {
			kept = kept[:last]
		}
		isBreak = i < insideUntil && (c.folded == '\n' || isBreak && c.folded == '/' && strings.Contains(t.raw[c.start-1:c.end+1], "//"))
		if !isBreak {
			kept = append(kept, c)
		}
	}
	return text{t.raw, kept}
}

// closers maps each opening bracket that is closed to the one that closes it.
func (t text) closers() map[int]int {
	closers := map[int]int{}
	var open []int
	for i, c := range t.chars {
		if strings.ContainsRune("([{", c.folded) {
			open = append(open, i)
		} else if kind, last := strings.IndexRune(")]}", c.folded), len(open)-1; kind >= 0 && last >= 0 && t.at(open[last]) == rune("([{"[kind]) {
			closers[open[last]], open = i, open[:last]
		}
	}
	return closers
}

// spaced is a text as patterns see it: folded, with one space for any padding inside a line.
type spaced struct {
	text    string
	offsets []int // of each character
}

func (t text) spaced() spaced {
	var folded strings.Builder
	offsets := make([]int, len(t.chars))
	for i, c := range t.chars {
		if c.folded != '\n' && t.at(i-1) != '\n' && t.padding(i) != "" {
			folded.WriteByte(' ')
		}
		offsets[i] = folded.Len()
		folded.WriteRune(c.folded)
	}
	return spaced{folded.String(), offsets}
}

// span gives the characters of a match.
func (s spaced) span(from, to int) (start, end int) {
	start, _ = slices.BinarySearch(s.offsets, from)
	end, _ = slices.BinarySearch(s.offsets, to)
	return start, end
}

// slice is the characters from start up to end as they were typed.
func (t text) slice(start, end int) string { return t.raw[t.chars[start].start:t.chars[end-1].end] }

// padding is the spaces and quotes before character i, or after the last one.
func (t text) padding(i int) string {
	start, end := 0, len(t.raw)
	if i > 0 {
		start = int(t.chars[i-1].end)
	}
	if i < len(t.chars) {
		end = int(t.chars[i].start)
	}
	return t.raw[start:end]
}

// at is character i, or a line end outside the text.
func (t text) at(i int) rune {
	if i < 0 || i >= len(t.chars) {
		return '\n'
	}
	return t.chars[i].folded
}

// insideWord reports whether nothing at all parts character i from the one before it.
func (t text) insideWord(i int) bool {
	return !t.isPunctuation(i-1) && !t.isPunctuation(i) && t.chars[i-1].end == t.chars[i].start && isHan(t.at(i-1)) == isHan(t.at(i))
}

// isEdge reports whether a word may start at character i. In Chinese one may start anywhere.
func (t text) isEdge(i int) bool { return !t.insideWord(i) || isHan(t.at(i)) }

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isHan(r rune) bool { return r >= 0x2e80 && unicode.Is(unicode.Han, r) }

func (t text) isPunctuation(i int) bool { return i < 0 || i >= len(t.chars) || t.chars[i].isMark }

func (t text) folded(start, end int) string {
	var folded strings.Builder
	for _, c := range t.chars[start:end] {
		folded.WriteRune(c.folded)
	}
	return folded.String()
}

func (t text) String() string { return t.folded(0, len(t.chars)) }

func fold(r rune) rune {
	if r < utf8.RuneSelf {
		return unicode.ToLower(r)
	}
	switch r {
	case '、':
		return ','
	case '。':
		return '.'
	case '【':
		return '['
	case '】':
		return ']'
	}
	if plain := width.LookupRune(r).Folded(); plain != 0 {
		r = plain
	}
	return unicode.ToLower(r)
}

func isPadding(r rune) bool {
	if r < utf8.RuneSelf {
		return r == ' ' || r == '\t' || r == '\r' || r == '"' || r == '\'' || r == '`'
	}
	return strings.ContainsRune("▶►▸▼▾", r) || unicode.In(r, unicode.White_Space, unicode.Quotation_Mark, unicode.Cf, unicode.Variation_Selector)
}

func isPunctuation(r rune) bool {
	if r < utf8.RuneSelf {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	}
	return unicode.IsPunct(r) || isArrow(r) || unicode.Is(unicode.So, r) || strings.ContainsRune("−×≈", r)
}

func isArrow(r rune) bool {
	return '←' <= r && r <= '⇿' || '➔' <= r && r <= '➾' || '⟰' <= r && r <= '⟿' || '⬅' <= r && r <= '⬇' || r == '⮕' || r == '》'
}

// isListMark reports whether people put r between the items of a list.
func isListMark(r rune) bool {
	return r == ',' || r == ';' || r == '|' || r == '>' || r == '/' || isArrow(r)
}
