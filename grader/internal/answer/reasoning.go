package answer

import (
	"regexp"
	"slices"
	"sync"
)

// isProse reports whether some tokens are a sentence, and not a list.
func (p *parser) isProse(from, to int) bool {
	words, terms := 0, 0
	for _, t := range p.tokens[from:to] {
		if !t.is(mark, mention, value, link, added) {
			words += max(1, len(t.text)/6) // a token may be several Chinese words
		}
		if t.is(term, group, reason, swap) || t.class == glue {
			terms++
		}
	}
	return words >= 3 && terms > 0 || p.has(from, to, reason)
}

// closing is what the sentences at the end of an answer need before them, to be its reasoning.
type closing struct {
	listedBy     int  // the token by which each line that they name has been listed
	needsAll     bool // they retell the output, so all of it must have been listed
	needsHeading bool // one of them looks like an item
}

// readClosing passes over reasoning after the last line, which may name each line again.
func (p *parser) readClosing() {
	c := closing{listedBy: slices.IndexFunc(p.tokens, func(t token) bool { return t.isItem() || t.class == silence })}
	isListed := func(l *line) bool { c.listedBy = max(c.listedBy, p.mentions[l][0]); return true }
	complete := p.endOfListing()
	for from, to := 0, len(p.tokens); to > 0 && c.listedBy >= 0; to = from - 1 {
		for from = to; !p.endsSentence(from - 1); {
			from--
		}
		// The reasoning may start inside the sentence: "a b c, because ...".
		if at := from + slices.IndexFunc(p.tokens[from:to], func(t token) bool { return t.class == reason }); at > from && p.has(from, at, mention, value) {
			before := c.listedBy
			if p.explainsAll(at, to, isListed) && at > c.listedBy && !c.needsHeading && (!c.needsAll || at >= complete) {
				p.aside(at, len(p.tokens), certainCost)
			}
			c.listedBy = before
		}
		if !slices.ContainsFunc(p.tokens[from:to], func(t token) bool { return t.class != mark }) {
			continue
		}
		isProse, isItem := p.isProse(from, to), p.isAnnotatedItem(from)
		if !p.explainsAll(from, to, isListed) || !isProse && !p.has(from, to, verb, term, group, glue) && !p.isRemark(from, to) {
			return
		}
		isHeading := p.token(p.neighbour(from-1, 1, mark)).class == reason || p.tokens[to-1].isMark(":") && from >= complete
		c.needsAll, c.needsHeading = c.needsAll || !isProse, c.needsHeading || isItem && !isHeading
		if from > c.listedBy && (isHeading || isProse && !c.needsHeading && (!c.needsAll || from >= complete) && !p.goesOnListing(from, to)) {
			p.aside(from, len(p.tokens), certainCost)
		}
	}
}

// endOfListing is the token after which the answer has named as many lines as the program prints.
func (p *parser) endOfListing() int {
	missing := 0
	for _, s := range p.outputs[0].slots[:p.outputs[0].least] {
		if !s.optional {
			missing++
		}
	}
	for i, t := range p.tokens {
		if t.class == mention {
			missing -= len(t.says[0].says)
		}
		if missing <= 0 {
			return i + 1
		}
	}
	return len(p.tokens)
}

// isRemark reports whether a sentence is too long to be meant as a line, whatever its words.
func (p *parser) isRemark(from, to int) bool {
	const leastBytes = 18
	return p.has(from, to, other) && len(p.slice(p.tokens[from].start, p.tokens[to-1].end)) >= leastBytes
}

// isAnnotatedItem reports whether a sentence is one line and a note on it, as "7 // runs last" is.
func (p *parser) isAnnotatedItem(from int) bool {
	first := p.neighbour(from-1, 1, mark, added, glue, group, verb)
	next := p.neighbour(first, 1, other, value, mention)
	return p.token(first).is(mention, value, other) && p.token(next).is(mark, added) && !p.token(next).isMark(",", ".", ")") &&
		(p.token(first).class != other || !p.endsSentence(next) || next <= first+2)
}

// explainsAll is onlyExplains for a sentence, which may also restate what is printed.
func (p *parser) explainsAll(from, to int, isListed func(*line) bool) bool {
	if p.isProse(from, to) {
		return p.onlyExplains(from, to, token{}, isListed)
	}
	return !p.has(from, to, hedge, swap, count, failure) && !p.has(min(to, from+2), to, value) && !slices.ContainsFunc(p.tokens[from:to], func(t token) bool {
		return t.class == mention && !isListed(t.line())
	})
}

// goesOnListing reports whether a sentence may tell what happens next, so that it cannot open the reasoning.
func (p *parser) goesOnListing(from, to int) bool {
	for i := from; i < to; i++ {
		t := p.tokens[i]
		if t.class == failure || t.class == count && timesIn(t.text) > 0 ||
			t.class == mention && (t.line().repeats || p.tokens[from].class == link || i == from && !p.has(from, to, reason, turning, verb)) {
			return true
		}
	}
	return false
}

var conclusion = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)(?:^|\b(?:so|therefore|thus|hence|final|correct)\b,? (?:the )?(?:final )?|(?:所以|因此|最终|综上|故|正确|完整),?的?(?:最终|最后)?的?)` +
		`(?:(?:output|answer|order|result)s?(?: order)?|(?:输出|打印|执行)的?(?:结果|顺序)?|答案|结果|顺序)(?: (?:is|will be|would be)\b:?| ?(?:就?是|为|如下):?| ?:)`)
})

// readOpening passes over reasoning that leads to a caption, such as "So the output is:".
func (p *parser) readOpening() {
	if !p.has(0, len(p.tokens), term, group, reason, other) {
		return
	}
	spaced := p.spaced()
	for _, match := range conclusion().FindAllStringIndex(spaced.text, 8) {
		start, end := spaced.span(match[0], match[1])
		caption, _ := slices.BinarySearchFunc(p.tokens, start, func(t token, at int) int { return t.start - at })
		isListed := func(l *line) bool { return p.tokens[p.mentions[l][len(p.mentions[l])-1]].start >= end }
		explains := caption > 0
		for from, to := 0, 0; from < caption && explains; from = to + 1 {
			for to = from; to < caption && !p.endsSentence(to); {
				to++
			}
			isList := p.has(from, to, mention, value) && !p.has(from, to, verb, term, group)
			explains = !isList && p.explainsAll(from, to, isListed)
		}
		if explains {
			p.steps = append(p.steps, step{end: end, cost: certainCost})
		}
	}
}
