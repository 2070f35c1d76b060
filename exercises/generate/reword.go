package generate

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"loopquiz/exercises"
	"loopquiz/internal/tokens"
)

// reworded changes the labels that the prose quotes as code. A hint or an explanation that names one in any other way
// might now be false, and is left out.
func (p *pattern) reworded(text exercises.Text, texts []string) exercises.Text {
	fresh := map[string]string{}
	for i, l := range p.labels {
		fresh[l.text] = texts[i]
	}
	// Where a label is also a name or a number that stays, `then` may mean either.
	program := p.program
	program.Source = relabelled(program.Source, p.labels, texts)
	for _, l := range lexemes(program) {
		if fresh[l.text] != "" && l.kind != tokens.String {
			fresh[l.text] = ""
		}
	}
	hints := text.Hints
	text.Explanation, text.Hints = reword(text.Explanation, fresh), nil
	for _, hint := range hints {
		if hint = reword(hint, fresh); hint != "" {
			text.Hints = append(text.Hints, hint)
		}
	}
	return text
}

func reword(markdown string, fresh map[string]string) string {
	parts := strings.Split(markdown, "`")
	longestFirst := slices.SortedFunc(maps.Keys(fresh), func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	for i := range parts {
		isCode := i%2 == 1
		for _, old := range longestFirst {
			text, at := fresh[old], wordIndexes(parts[i], old)
			if len(at) > 0 && (!isCode || text == "") {
				return ""
			}
			parts[i] = relabelled(parts[i], []label{{old, at}}, []string{text})
		}
	}
	return strings.Join(parts, "`")
}

// wordIndexes finds a text wherever no ASCII letter or digit touches it.
func wordIndexes(text, word string) (found []int) {
	touches := func(i int) bool {
		return i >= 0 && i < len(text) && text[i] <= unicode.MaxASCII && isWordRune(rune(text[i]))
	}
	for at := 0; at < len(text); at++ {
		if strings.HasPrefix(text[at:], word) && !touches(at-1) && !touches(at+len(word)) {
			found = append(found, at)
			at += len(word) - 1
		}
	}
	return found
}
