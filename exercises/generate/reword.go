package generate

import (
	"slices"
	"strings"
	"unicode"

	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/internal/tokens"
)

// rewording turns the prose of an exercise into that of a variant.
type rewording struct {
	source string            // the variant's
	labels []string          // the original's
	fresh  map[string]string // for each label and each line of output; "" where it might mean something else
}

func (p *pattern) rewording(variant engine.Program, texts []string) rewording {
	r := rewording{source: variant.Source, fresh: map[string]string{}}
	for i, l := range p.labels {
		r.labels = append(r.labels, l.text)
		r.fresh[l.text] = texts[i]
	}
	for line := range strings.SplitSeq(p.marked, "\x00") {
		r.fresh[p.fill(line, r.labels)] = p.fill(line, texts)
	}
	for _, l := range lexemes(variant) {
		if l.kind != tokens.String && slices.Contains(r.labels, l.text) {
			r.fresh[l.text] = "" // `then` may be the label or the method
		}
	}
	return r
}

// apply leaves out a hint or an explanation that names a label in a way that it cannot follow, since that might now be false.
func (r rewording) apply(text exercises.Text) exercises.Text {
	hints := text.Hints
	text.Explanation, text.Hints = r.markdown(text.Explanation), nil
	for _, hint := range hints {
		if hint = r.markdown(hint); hint != "" {
			text.Hints = append(text.Hints, hint)
		}
	}
	return text
}

func (r rewording) markdown(prose string) string {
	parts := strings.Split(prose, "`")
	for i, part := range parts {
		isCode := i%2 == 1
		if fresh, known := r.fresh[part]; isCode && known && part != "" {
			if fresh == "" {
				return ""
			}
			parts[i] = fresh
			continue
		}
		var quoted []label
		var texts []string
		for _, old := range r.labels {
			at := wordIndexes(part, old)
			switch {
			case isCode && strings.Contains(r.source, part):
			case isCode && len(at) > 0 && r.fresh[old] != "":
				quoted, texts = append(quoted, label{old, at}), append(texts, r.fresh[old])
			case len(at) > 0, isCode && strings.Contains(part, old):
				return ""
			}
		}
		parts[i] = relabelled(part, quoted, texts)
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
