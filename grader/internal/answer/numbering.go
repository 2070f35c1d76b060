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
	if !n.readValue(t) || !t.isEdge(start) {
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
	return n, n.form.after != 0 || n.form.one == '①' || n.form.one == '1' && !t.insideWord(n.end) && (!isHan(t.at(n.end)) || t.padding(n.end) != "")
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

// numberedList is an answer cut at its numerals.
type numberedList struct {
	before  string // a caption, if there is one
	items   []string
	isPlain bool // each item has a line of its own, and a mark with its number
}

func (list numberedList) rewritten() string { return list.before + "\n" + joinItems(list.items) }

// leastLines keeps "1 // sync, 2 // timer" from being a list of notes.
func (list numberedList) leastLines() int {
	if list.isPlain {
		return 1
	}
	return len(slices.DeleteFunc(slices.Clone(list.items), func(item string) bool { return item == "" }))
}

// findNumbering looks for numbers that count up from the start, a new line or a colon: "2. a, 1. b" is no list.
func findNumbering(t text) numberedList {
	var numerals []numeral
	inLines, sawWord := false, false
	for at := 0; at < len(t.chars); at++ {
		if len(numerals) == 0 && sawWord && !t.startsLine(at) && t.at(at-1) != ':' {
			continue
		}
		switch n, ok := readNumeral(t, at); {
		case !ok:
			sawWord = sawWord || !t.isPunctuation(at)
			continue
		case len(numerals) == 0 && n.value <= 1 && (!sawWord || !n.form.isBare() || t.at(n.end) == '|'):
			inLines = strings.Contains(strings.TrimSpace(t.raw[t.chars[at].start:]), "\n")
			numerals, at = append(numerals, n), n.end-1
		case len(numerals) > 0 && n.follows(numerals[len(numerals)-1], t, inLines):
			numerals, at = append(numerals, n), n.end-1
		}
		sawWord = true
	}
	if len(numerals) == 0 || len(numerals) == 1 && (strings.Contains(strings.TrimSpace(t.raw), "\n") || numerals[0].form.isBare() || numerals[0].form.one != '1') {
		return numberedList{}
	}
	list := numberedList{before: t.raw[:t.chars[numerals[0].start].start], isPlain: inLines && len(numerals) > 1 && !numerals[0].form.isBare()}
	for i, n := range numerals {
		end := len(t.raw)
		if i+1 < len(numerals) {
			end = int(t.chars[numerals[i+1].start].start)
		}
		list.items = append(list.items, strings.TrimSpace(t.raw[t.chars[n.end-1].end:end]))
	}
	return list
}

// startsLine reports whether only a comment's slashes or a table's bar stand before character i on its line.
func (t text) startsLine(i int) bool {
	for limit := i - 2; i > limit && (t.at(i-1) == '/' || t.at(i-1) == '|'); {
		i--
	}
	return t.at(i-1) == '\n'
}

// endOfWord is where a word ends if it was typed at start, or else start.
func (t text) endOfWord(start int, word string) int {
	end := start
	for _, r := range word {
		if t.at(end) != r || end > start && !t.insideWord(end) {
			return start
		}
		end++
	}
	return end
}

func (t text) endsItem(i int) bool {
	return t.at(i) == '\n' || isListMark(t.at(i)) || t.at(i) == '-' && t.at(i+1) == '>'
}

// follows reports whether n numbers the item after last.
func (n numeral) follows(last numeral, t text, inLines bool) bool {
	isNext := n.value == last.value+1
	switch {
	case n.form != last.form:
		return false
	case inLines:
		// A marked number may repeat or skip, as in Markdown or after an edit, or start again under a caption.
		restarts := n.value == 1 && strings.Count(t.folded(last.end, n.start), "\n") > 1
		return t.startsLine(n.start) && (isNext || (n.value >= last.value || restarts) && !n.form.isBare())
	case n.form.isBare():
		return isNext && n.start > last.end && !unicode.IsDigit(t.at(last.end)) && !unicode.IsDigit(t.at(n.end))
	}
	return isNext && n.start > last.end && t.at(n.start-1) != '('
}
