package answer

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// numeral is the number of a list item as it was typed: "2.", "(2)", "②", "二、", "b)", "Step 2:", "第2步" or a bare "2".
type numeral struct {
	start, end int
	value      int
	form       form
}

// form is what all the numerals of one list have in common.
type form struct {
	before, after rune
	one           rune // how the list writes 1
}

func (f form) isBare() bool { return f == form{one: '1'} }

// readNumeral reads the numeral that starts at a position, if one does.
func readNumeral(t text, start int) (n numeral, ok bool) {
	n = numeral{start: start, end: start}
	for _, opening := range []string{"(", "[", "#", "step", "line", "第", "步骤"} {
		if end := t.endOfWord(start, opening); end > start {
			n.form.before, n.end = t.at(start), end
		}
	}
	// Chinese needs no space before a number.
	if !n.readValue(t) || t.insideWord(start) && !unicode.Is(unicode.Han, t.at(start-1)) && !unicode.Is(unicode.Han, t.at(start)) {
		return n, false
	}
	if n.form.before == '第' && strings.ContainsRune("步行个", t.at(n.end)) {
		n.end++
	}
	if r := t.at(n.end); strings.ContainsRune(".):]", r) || r == ',' && t.slice(n.end, n.end+1) == "、" {
		n.form.after = r
		n.end++
	}
	switch f := n.form; {
	case f.before == '(':
		return n, f.after == ')'
	case f.before == '[':
		return n, f.after == ']'
	case f.one == 'a':
		return n, f.before == 0 && (f.after == '.' || f.after == ')')
	case unicode.IsLetter(f.before):
		return n, f.after != 0 || !t.endsItem(n.end)
	}
	return n, n.form.after != 0 || n.form.one == '①' || n.form.one == '1' && !t.insideWord(n.end)
}

func (n *numeral) readValue(t text) bool {
	start, r := n.end, t.at(n.end)
	n.end++
	switch chinese := slices.Index([]rune("一二三四五六七八九十"), r); {
	case '①' <= r && r <= '⑳':
		n.value, n.form.one = int(r-'①')+1, '①'
		return true
	case chinese >= 0:
		n.value, n.form.one = chinese+1, '一'
	case 'a' <= r && r <= 'z':
		n.value, n.form.one = int(r-'a')+1, 'a'
	case '0' <= r && r <= '9':
		for unicode.IsDigit(t.at(n.end)) && t.insideWord(n.end) && n.end < start+6 {
			n.end++
		}
		n.value, _ = strconv.Atoi(t.folded(start, n.end))
		n.form.one = '1'
	default:
		return false
	}
	return true
}

// numberedItems returns the items of a numbered list. The numbers must count up: "2. a, 1. b" is no list.
// It is plainly one if each item has a line of its own, and a mark with its number.
func numberedItems(t text) (items []string, plainly bool) {
	start := slices.IndexFunc(t.chars, func(c char) bool { return c.folded != '\n' })
	first, ok := readNumeral(t, start)
	if !ok || first.value > 1 {
		return nil, false
	}
	inLines := strings.Contains(strings.TrimSpace(t.raw), "\n")
	numerals := []numeral{first}
	for at := first.end; at < len(t.chars); at++ {
		if n, ok := readNumeral(t, at); ok && n.follows(numerals[len(numerals)-1], t, inLines) {
			numerals = append(numerals, n)
			at = n.end - 1
		}
	}
	if len(numerals) == 1 && (first.form.isBare() || first.form.one != '1') {
		return nil, false
	}
	for i, n := range numerals {
		end := len(t.raw)
		if i+1 < len(numerals) {
			end = int(t.chars[numerals[i+1].start].start)
		}
		items = append(items, strings.TrimSpace(t.raw[t.chars[n.end-1].end:end]))
	}
	return items, inLines && len(items) > 1 && !first.form.isBare()
}

// follows reports whether n numbers the item after last.
func (n numeral) follows(last numeral, t text, inLines bool) bool {
	isNext := n.value == last.value+1
	switch {
	case n.form != last.form:
		return false
	case inLines:
		// A marked number may repeat or skip, as in Markdown or after an edit.
		return t.at(n.start-1) == '\n' && (isNext || n.value >= last.value && !n.form.isBare())
	case n.form.isBare():
		return isNext && n.start > last.end && !unicode.IsDigit(t.at(last.end)) && !unicode.IsDigit(t.at(n.end))
	}
	return isNext && n.start > last.end && t.at(n.start-1) != '('
}
