package answer

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// emptyItem stands for an empty line in a list that has been rewritten with one item a line.
const emptyItem = `""`

var quotedItem = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|“[^”\n]*”|‘[^’\n]*’|「[^」\n]*」|` + "`[^`\n]+`")
})

// unquoteList rewrites a list of quoted items, such as a JSON array, with one item a line.
func unquoteList(answer string) (string, bool) {
	if !strings.ContainsAny(answer, "\"'`“‘「") {
		return "", false
	}
	var items []string
	end := 0
	for _, place := range quotedItem().FindAllStringIndex(answer, -1) {
		if marks := marksIn(answer[end:place[0]]); marks != "" && (end == 0 || marks != listMarks(marks)) {
			return "", false
		}
		items = append(items, unquote(answer[place[0]:place[1]]))
		end = place[1]
	}
	return joinItems(items), len(items) > 0 && marksIn(answer[end:]) == ""
}

// marksIn is what stands between two items, but for spaces and the brackets of a list.
func marksIn(between string) string {
	t := newText(between)
	return strings.Trim(t.folded(0, len(t.chars)), "[]\n")
}

func unquote(quoted string) string {
	var item string
	if json.Unmarshal([]byte(quoted), &item) == nil {
		return item
	}
	runes := []rune(quoted)
	return strings.ReplaceAll(string(runes[1:len(runes)-1]), `\'`, `'`)
}

func joinItems(items []string) string {
	for i, item := range items {
		if strings.TrimSpace(item) == "" {
			items[i] = emptyItem
		}
	}
	return strings.Join(items, "\n")
}

// numeral is the number of a list item as it was typed: "2.", "(2)", "②", or a bare "2".
type numeral struct {
	start, end int
	value      int
	form       [2]rune // the marks before and after the digits
}

func (n numeral) isBare() bool { return n.form == [2]rune{} }

// readNumeral reads the numeral that starts at a position, if one does.
func readNumeral(t text, start int) (numeral, bool) {
	n := numeral{start: start, end: start}
	if r := t.at(start); '①' <= r && r <= '⑳' {
		return numeral{start, start + 1, int(r-'①') + 1, [2]rune{'①'}}, true
	} else if r == '(' || r == '[' || r == '#' {
		n.form[0] = r
		n.end++
	}
	digits := n.end
	for unicode.IsDigit(t.at(n.end)) && (n.end == digits || t.insideWord(n.end)) {
		n.end++
	}
	var err error
	if n.value, err = strconv.Atoi(t.folded(digits, n.end)); err != nil || t.insideWord(digits) || t.insideWord(n.end) {
		return n, false
	}
	r := t.at(n.end)
	if strings.ContainsRune(".):]", r) || r == ',' && t.slice(n.end, n.end+1) == "、" {
		n.form[1] = r
		n.end++
	}
	isOpen := n.form[0] == '(' && n.form[1] != ')' || n.form[0] == '[' && n.form[1] != ']'
	return n, !isOpen
}

// numberedItems returns the items of a numbered list. The numbers must count up: "2. a, 1. b" is no list.
// It is plainly one if each item starts a line with a mark after its number.
func numberedItems(t text) (items []string, plainly bool) {
	start := 0
	for start < len(t.chars) && t.at(start) == '\n' {
		start++
	}
	first, ok := readNumeral(t, start)
	if !ok || first.value > 1 {
		return nil, false
	}
	numerals := []numeral{first}
	for at := first.end; at < len(t.chars); at++ {
		last := numerals[len(numerals)-1]
		if n, ok := readNumeral(t, at); ok && n.follows(last, t) {
			numerals = append(numerals, n)
			at = n.end - 1
		}
	}
	if first.isBare() && len(numerals) == 1 {
		return nil, false
	}
	items, plainly = make([]string, len(numerals)), len(numerals) > 1 && !first.isBare()
	for i, n := range numerals {
		end := len(t.raw)
		if i+1 < len(numerals) {
			end = int(t.chars[numerals[i+1].start].start)
		}
		items[i] = strings.TrimSpace(t.raw[t.chars[n.end-1].end:end])
		plainly = plainly && t.at(n.start-1) == '\n'
	}
	return items, plainly
}

// follows reports whether n numbers the item after last. At the start of a line a number may repeat or skip,
// as in Markdown or after an edit.
func (n numeral) follows(last numeral, t text) bool {
	startsLine := t.at(n.start-1) == '\n'
	switch {
	case n.form != last.form:
		return false
	case n.isBare():
		return startsLine && n.value == last.value+1
	case startsLine:
		return n.value >= last.value
	}
	parted := t.padding(n.start) != "" || t.isPunctuation(n.start-1) || !unicode.IsDigit(t.at(n.start))
	return parted && n.start > last.end && n.value == last.value+1
}
