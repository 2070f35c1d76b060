package answer

import (
	"slices"
	"strings"
	"unicode"
)

// links are the words that people put between lines, as in "a, then b and c". Longer ones come first.
var links = []string{"and", "then", "然后是", "然后", "接着是", "接着", "最后是", "最后", "再", "和"}

// LinksQuotedIn lists the linking words that a program has as strings. A learner may mean those as lines.
func LinksQuotedIn(source string) []string {
	return slices.DeleteFunc(slices.Clone(links), func(word string) bool {
		return !slices.ContainsFunc([]string{"'", `"`, "`"}, func(quote string) bool { return strings.Contains(source, quote+word) })
	})
}

// withoutLinks rewrites the answer with its separator in place of each linking word that is no part of a label.
func (l *lattice) withoutLinks(known labels) string {
	matches, _, _ := l.findLabels(known)
	separator := l.style.separator
	if separator == "" {
		separator = ","
	}
	var rewritten strings.Builder
	copied, labelEnd, lastLinkEnd := 0, 0, 0
	for at := 1; at < len(l.chars); at++ {
		for ; len(matches) > 0 && matches[0].start <= at; matches = matches[1:] {
			labelEnd = max(labelEnd, matches[0].end)
		}
		end := l.linkEnd(at)
		if end <= max(at, labelEnd) {
			continue
		}
		rewritten.WriteString(l.raw[copied:l.chars[at].start])
		if at != lastLinkEnd && !l.endsItem(at-1) {
			rewritten.WriteString(separator)
		}
		copied, lastLinkEnd, at = int(l.chars[end-1].end), end, end-1
	}
	return rewritten.String() + l.raw[copied:]
}

// linkEnd is the end of the linking word at a position, or else 0. A word that leads to no line links nothing.
func (l *lattice) linkEnd(at int) int {
	for _, word := range links {
		end := l.endOfWord(at, word)
		needsSpaces := !unicode.Is(unicode.Han, l.at(at))
		if end > at && !l.endsItem(end) && !(needsSpaces && (l.insideWord(at) || l.insideWord(end))) {
			return end
		}
	}
	return 0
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
