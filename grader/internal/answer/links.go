package answer

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// links are the words that people put before a line, as in "first a, then b and c".
var links = []string{"first", "and", "then", "finally", "首先", "先", "然后", "接着", "再", "和", "最后", "输出", "打印", "是"}

// LinksQuotedIn lists the linking words that a program has as strings. A learner may mean those as lines.
func LinksQuotedIn(source string) []string {
	return slices.DeleteFunc(slices.Clone(links), func(word string) bool {
		return !slices.ContainsFunc([]string{"'", `"`, "`"}, func(quote string) bool { return strings.Contains(source, quote+word) })
	})
}

// freeLinks are the linking words that no label has. Beside a line `then 1`, `then 2` is a prediction.
func (all labels) freeLinks() []string {
	return slices.DeleteFunc(slices.Clone(links), func(word string) bool {
		return slices.ContainsFunc(all, func(l *label) bool {
			line := strings.ToLower(l.line)
			if isChinese(word) {
				return strings.Contains(line, word)
			}
			return slices.Contains(strings.FieldsFunc(line, func(r rune) bool { return r < 'a' || r > 'z' }), word)
		})
	})
}

func isChinese(word string) bool { return word[0] >= utf8.RuneSelf }

// withoutLinks rewrites the answer with its separator in place of those words.
func (l *lattice) withoutLinks(words []string) string {
	var rewritten strings.Builder
	copied, lastLinkEnd := 0, 0
	for at := 0; at < len(l.chars); at++ {
		end := l.linkEnd(at, words)
		if end == at {
			continue
		}
		rewritten.WriteString(l.raw[copied:l.chars[at].start])
		if at != lastLinkEnd && !l.endsItem(at-1) {
			rewritten.WriteString(cmp.Or(l.style.separator, ","))
		}
		copied, lastLinkEnd, at = int(l.chars[end-1].end), end, end-1
	}
	return rewritten.String() + l.raw[copied:]
}

// linkEnd is the end of the linking word at a position, or else that position. A word that leads to no line links nothing.
func (t text) linkEnd(at int, words []string) int {
	for _, word := range words {
		end := t.endOfWord(at, word)
		if end > at && !t.endsItem(end) && (isChinese(word) || !t.insideWord(at) && !t.insideWord(end)) {
			return end
		}
	}
	return at
}

func (t text) endsItem(i int) bool {
	return t.at(i) == '\n' || isListMark(t.at(i)) || t.at(i) == '-' && t.at(i+1) == '>'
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
