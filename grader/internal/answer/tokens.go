package answer

import (
	"slices"
	"strings"
)

// token is a known line, a phrase, a word or a mark. Line ends stand before the first and after the last.
type token struct {
	start, end int
	index      int
	prev, next *token

	class    class
	text     string // folded
	says     []step // of a mention or a failure: the lines that it may be
	isWord   bool   // it is a mention that the lexicon has too
	inString bool   // the program has the word in a string, so that a learner may mean it as output
}

func (t *token) is(classes class) bool { return t.class&classes != 0 }

// isNarration reports whether the token is of some classes, and cannot be meant as output.
func (t *token) isNarration(classes class) bool { return t.is(classes) && !t.inString }

func (t *token) isText(texts ...string) bool { return !t.is(mention) && slices.Contains(texts, t.text) }

// isTerm reports whether a mention is used as a word: "the promise", "timeout callback".
func (t *token) isTerm() bool {
	return t.isWord && (t.prev.isText("the") || t.next.is(term) || t.next.isText("callback", "回调", "的"))
}

func (t *token) line() *line { return t.says[0].says[0] }

// farthest is how many tokens a rule looks past.
const farthest = 12

// before is the nearest earlier token that is not of some classes.
func (t *token) before(passed class) *token {
	for range farthest {
		if t = t.prev; !t.is(passed) {
			break
		}
	}
	return t
}

// after is the nearest later token that is not of some classes.
func (t *token) after(passed class) *token {
	for range farthest {
		if t = t.next; !t.is(passed) {
			break
		}
	}
	return t
}

// stretch is some tokens in a row.
type stretch []*token

func (s stretch) first() *token { return s[0] }

func (s stretch) last() *token { return s[len(s)-1] }

func (s stretch) find(classes class) *token {
	for _, t := range s {
		if t.is(classes) {
			return t
		}
	}
	return nil
}

func (s stretch) has(classes class) bool { return s.find(classes) != nil }

func (s stretch) hasNarration(classes class) bool {
	return slices.ContainsFunc(s, func(t *token) bool { return t.isNarration(classes) })
}

func (s stretch) count(classes class) (n int) {
	for _, t := range s {
		if t.is(classes) {
			n++
		}
	}
	return n
}

func (s stretch) split(separators class) []stretch {
	return s.splitWhere(func(t *token) bool { return t.is(separators) })
}

// splitWhere leaves out the separators, and empty parts.
func (s stretch) splitWhere(isSeparator func(*token) bool) (parts []stretch) {
	start := 0
	for i := 0; i <= len(s); i++ {
		if i < len(s) && !isSeparator(s[i]) {
			continue
		}
		if i > start {
			parts = append(parts, s[start:i])
		}
		start = i + 1
	}
	return parts
}

// tokenize takes the longest token at each place. Of equal ones a known line is first, and a word last.
func (p *parser) tokenize() {
	found := p.findPhrases()
	last := &token{index: -1, class: lineEnd, text: "\n"}
	last.prev = last
	for last.end < len(p.chars) {
		t := p.tokenAt(last, found)
		if t.is(other) && last.is(other) && p.insideWord(t.start) { // Chinese that is in no word of the lexicon
			last.end = t.end
			continue
		}
		t.index, t.prev, last.next = len(p.tokens), last, t
		p.tokens, last = append(p.tokens, t), t
	}
	last.next = &token{start: last.end, end: last.end, index: len(p.tokens), prev: last, class: lineEnd, text: "\n"}
	last.next.next = last.next
	for _, t := range p.tokens {
		t.text = p.folded(t.start, t.end)
		t.inString = !t.is(punctuation|mention) && p.vocabulary.isInString(t.text)
	}
}

func (p *parser) findPhrases() map[int]token {
	found := map[int]token{}
	for _, phrase := range phrases() {
		for _, groups := range phrase.pattern.FindAllStringSubmatchIndex(p.spaced.text, -1) {
			if len(groups) > 2 && groups[2] >= 0 {
				groups = groups[2:]
			}
			if start, end := p.spaced.span(groups[0], groups[1]); end > found[start].end {
				found[start] = token{start: start, end: end, class: phrase.class}
			}
		}
	}
	return found
}

func (p *parser) tokenAt(prev *token, phrases map[int]token) *token {
	at := prev.end
	word := p.wordAt(prev, phrases)
	best := word
	if phrase := phrases[at]; phrase.end >= best.end {
		best = phrase
	}
	if best.is(failure) {
		p.addMessage(&best)
	}
	if stem := best.end - 1; prev.is(count) && stem > at && p.at(stem) == 's' && !strings.Contains(p.padding(stem), " ") { // "three pings", "four 4s"
		says := slices.DeleteFunc(slices.Clone(p.matchesFrom(at)), func(match step) bool { return match.end != stem })
		switch isNumber := isDigit(p.at(stem - 1)); {
		case len(says) > 0 && (!isNumber || prev.is(spelled)):
			best.class, best.says = mention, says
		case isNumber && prev.is(spelled):
			best.class, best.says = value, []step{unknownStep(at, stem)}
		}
	}
	if says := p.mentionAt(at); says != nil && says[0].end >= best.end {
		isWord := word.end == says[0].end && !word.is(other|value|punctuation)
		best = token{start: at, end: says[0].end, class: mention, says: says, isWord: isWord}
	}
	return &best
}

// mentionAt returns the longest known lines that were typed at a position, as words of their own.
func (p *parser) mentionAt(at int) (longest []step) {
	isTimes := func(i int) bool { return p.at(i) == 'x' && isDigit(p.at(i-1)) && isDigit(p.at(i+1)) } // "4x4"
	for _, match := range p.matchesFrom(at) {
		if !p.isEdge(match.end) && !isTimes(match.end) || !p.isEdge(at) && !isTimes(at-1) {
			continue
		}
		if longest != nil && match.end > longest[0].end {
			longest = nil
		}
		if longest == nil || match.end == longest[0].end {
			longest = append(longest, match)
		}
	}
	return longest
}

func (p *parser) matchesFrom(at int) []step {
	byStart := func(s step, at int) int { return s.start - at }
	from, _ := slices.BinarySearchFunc(p.matches, at, byStart)
	to, _ := slices.BinarySearchFunc(p.matches, at+1, byStart)
	return p.matches[from:to]
}

// wordAt reads the mark or the word after a token. A word ends where a phrase starts inside it, as in "4VM12:1".
func (p *parser) wordAt(prev *token, phrases map[int]token) token {
	at := prev.end
	t := token{start: at, end: at + 1, class: other}
	switch {
	case p.isPunctuation(at):
		t.class = p.classOfMark(at, prev)
		if pair := p.folded(at, min(at+2, len(p.chars))); slices.Contains([]string{"//", "/*", "*/", "<-", "--", "->", "=>", "——"}, pair) && p.padding(at+1) == "" {
			t.end, t.class = at+2, mark
		}
	case isHan(p.at(at)):
		if !p.vocabulary.hasChinese {
			t.class |= foreign
		}
		for end := at + 1; end <= min(at+longestWord, len(p.chars)); end++ {
			if c, known := lexicon()[p.folded(at, end)]; known {
				t.end, t.class = end, c
			}
		}
	default:
		for p.insideWord(t.end) && (!isDigit(p.at(t.end-1)) || isDigit(p.at(t.end)) || phrases[t.end].class&(added|count) == 0) {
			t.end++
		}
		t.class = classOfWord(p.folded(at, t.end))
		p.addContraction(&t)
	}
	return t
}

// classOfMark does not take the dot of a list number, a decimal or a method for a full stop.
func (p *parser) classOfMark(at int, prev *token) class {
	typed, isSpaced := p.slice(at, at+1), p.padding(at+1) != ""
	switch r := p.at(at); {
	case r == '\n':
		return lineEnd
	case r == ',':
		return comma
	case (typed == "." || r == '-' || r == '_') && !isSpaced && p.padding(at) == "" && !isHan(p.at(at-1)):
		return mark | joint
	case typed == "." && (!isSpaced || isDigit(p.at(at-1)) && prev.prev.is(lineEnd)):
		return mark
	case strings.ContainsRune(".;!?", r):
		return fullStop
	}
	return mark
}

func (p *parser) addContraction(t *token) {
	if padding := p.padding(t.end); padding != "'" && padding != "’" || t.is(value) {
		return
	}
	for _, ending := range []string{"s", "t", "ll", "re", "d", "ve", "m"} {
		if end := p.endOfWord(t.end, ending); end > t.end && p.isEdge(end) {
			t.end = end
			if ending == "t" {
				t.class = turning | negation
			}
			return
		}
	}
}
