package answer

import (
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
	return !t.isPunctuation(i-1) && !t.isPunctuation(i) && t.chars[i-1].end == t.chars[i].start
}

func (t text) isPunctuation(i int) bool { return i < 0 || i >= len(t.chars) || t.chars[i].isMark }

func (t text) folded(start, end int) string {
	var folded strings.Builder
	for _, c := range t.chars[start:end] {
		folded.WriteRune(c.folded)
	}
	return folded.String()
}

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
	return unicode.In(r, unicode.White_Space, unicode.Quotation_Mark, unicode.Cf, unicode.Variation_Selector)
}

func isPunctuation(r rune) bool {
	if r < utf8.RuneSelf {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	}
	return unicode.IsPunct(r) || isArrow(r) || strings.ContainsRune("●○◦■□▪◆◇▶►▸│−", r)
}

func isArrow(r rune) bool {
	return '←' <= r && r <= '⇿' || '➔' <= r && r <= '➾' || '⟰' <= r && r <= '⟿' || '⬅' <= r && r <= '⬇' || r == '⮕' || r == '》'
}

// isListMark reports whether people put r between the items of a list.
func isListMark(r rune) bool {
	return r == ',' || r == ';' || r == '|' || r == '>' || r == '/' || isArrow(r)
}
