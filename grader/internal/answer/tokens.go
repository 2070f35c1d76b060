package answer

import (
	"slices"
	"strings"
)

// token is a known line, a phrase, a word or a mark.
type token struct {
	start, end int
	class      class
	text       string // folded
	says       []step // of a mention or a failure: the lines that it may be
	word       class  // of a mention: its class as a word, if it is one
	isQuoted   bool   // the program has the word in a string
	isWeak     bool
}

func (t token) is(classes ...class) bool { return slices.Contains(classes, t.class) }

func (t token) isMark(marks ...string) bool { return t.class == mark && slices.Contains(marks, t.text) }

func (t token) line() *line { return t.says[0].says[0] }

func (t token) isItem() bool { return t.is(mention, failure, value) }

// tokenize takes the longest token at each place. Of equal ones a known line is first, and a word last.
func (p *parser) tokenize() {
	spaced := p.spaced()
	found := map[int]token{}
	for _, phrase := range phrases() {
		for _, groups := range phrase.pattern.FindAllStringSubmatchIndex(spaced.text, -1) {
			if len(groups) > 2 && groups[2] >= 0 {
				groups = groups[2:]
			}
			if start, end := spaced.span(groups[0], groups[1]); end > found[start].end {
				found[start] = token{start: start, end: end, class: phrase.class, isWeak: phrase.isWeak}
			}
		}
	}
	for at := 0; at < len(p.chars); {
		word := p.wordAt(at, found)
		best := word
		if phrase := found[at]; phrase.end >= best.end {
			best = phrase
		}
		if best.class == failure {
			best = p.withMessage(best)
		}
		if says := p.mentionAt(at); says != nil && (says[0].end >= best.end || says[0].end+1 == best.end && p.isCounted(says[0].end)) {
			if best = (token{start: at, end: says[0].end, class: mention, says: says}); word.end == best.end {
				best.word = word.class
			}
		}
		best.text = p.folded(at, best.end)
		best.isQuoted = !best.is(mark, mention) && p.vocabulary.isQuoted(best.text)
		p.add(best)
		at = best.end
	}
}

// add joins Chinese characters that are in no word of the lexicon.
func (p *parser) add(t token) {
	if last := len(p.tokens) - 1; last >= 0 && t.class == other && p.tokens[last].class == other && p.insideWord(t.start) {
		t.start, t.text = p.tokens[last].start, p.tokens[last].text+t.text
		t.isQuoted, p.tokens = p.vocabulary.isQuoted(t.text), p.tokens[:last]
	}
	p.tokens = append(p.tokens, t)
}

// mentionAt returns the longest known lines that were typed at a position, as words of their own.
func (p *parser) mentionAt(at int) (longest []step) {
	for _, match := range p.matchesFrom(at) {
		if !p.isEdge(match.end) && !p.isCounted(match.end) && !p.countsAt(match.end) || !p.isEdge(at) && !p.countsAt(at-1) {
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

// isCounted reports whether the token being read has a plural's ending at i, and follows a count: "three pings".
func (p *parser) isCounted(i int) bool {
	return p.isPlural(i) && !isDigit(p.at(i-1)) && p.token(len(p.tokens)-1).class == count
}

// isPlural finds the ending of "4s", and countsAt the sign of "4x4".
func (p *parser) isPlural(i int) bool {
	return p.at(i) == 's' && p.isEdge(i+1) && !strings.Contains(p.padding(i), " ")
}
func (p *parser) countsAt(i int) bool {
	return p.at(i) == 'x' && isDigit(p.at(i-1)) && isDigit(p.at(i+1))
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func (p *parser) matchesFrom(at int) []step {
	from, _ := slices.BinarySearchFunc(p.matches, at, func(s step, at int) int { return s.start - at })
	to := from
	for to < len(p.matches) && p.matches[to].start == at {
		to++
	}
	return p.matches[from:to]
}

// wordAt reads a mark or a word. It ends where a phrase starts inside it, as in "4VM12:1".
func (p *parser) wordAt(at int, phrases map[int]token) token {
	t := token{start: at, end: at + 1}
	switch {
	case p.isPunctuation(at):
		t.class = mark
		if pair := p.folded(at, min(at+2, len(p.chars))); slices.Contains([]string{"//", "/*", "*/", "<-", "--", "->", "=>", "——"}, pair) && p.padding(at+1) == "" {
			t.end++
		}
	case isHan(p.at(at)):
		for end := at + 1; end <= min(at+longestWord, len(p.chars)); end++ {
			if c, known := lexicon()[p.folded(at, end)]; known {
				t.end, t.class = end, c
			}
		}
	default:
		for p.insideWord(t.end) && (!isDigit(p.at(t.end-1)) || isDigit(p.at(t.end)) || !phrases[t.end].is(added, count)) {
			t.end++
		}
		t.class = classOfWord(p.folded(at, t.end))
		t = p.withContraction(t)
	}
	return t
}

func (p *parser) withContraction(t token) token {
	if padding := p.padding(t.end); padding != "'" && padding != "’" {
		return t
	}
	for _, ending := range []string{"s", "t", "ll", "re", "d", "ve", "m"} {
		if end := p.endOfWord(t.end, ending); end > t.end && p.isEdge(end) && t.class != value {
			if t.end = end; ending == "t" {
				t.class = turning
			}
			break
		}
	}
	return t
}

// token returns a line end outside the answer.
func (p *parser) token(i int) token {
	if i < 0 || i >= len(p.tokens) {
		return token{class: mark, text: "\n"}
	}
	return p.tokens[i]
}

// endsSentence does not take the dot of a list number, a decimal or a method for a full stop.
func (p *parser) endsSentence(i int) bool {
	t := p.token(i)
	if t.isMark(".") && strings.Contains(p.slice(t.start, t.end), ".") {
		return p.padding(t.end) != "" && (!isDigit(p.at(t.start-1)) || !p.token(i-2).isMark("\n"))
	}
	return t.isMark("\n", ".", ";", "!", "?")
}

func (p *parser) endsClause(i int) bool { return p.endsSentence(i) || p.token(i).isMark(",") }

// clause returns the bounds of the one that token i is in.
func (p *parser) clause(i int) (from, to int) {
	const longest = 60
	for from = i; !p.endsClause(from-1) && from > i-longest; {
		from--
	}
	for to = i; !p.endsClause(to) && to < i+longest; {
		to++
	}
	return from, to
}

func (p *parser) has(from, to int, classes ...class) bool {
	return slices.ContainsFunc(p.tokens[from:to], func(t token) bool { return t.is(classes...) })
}

// neighbour returns the index of the nearest token on one side of i that is not of some classes. Marks that end a
// clause always count.
func (p *parser) neighbour(i, direction int, passed ...class) int {
	const farthest = 12
	for range farthest {
		if i += direction; !p.token(i).is(passed...) || p.endsClause(i) {
			break
		}
	}
	return i
}
