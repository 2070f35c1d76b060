package answer

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// readNarration passes over the words between lines, as in "then the timer fires and prints b".
func (p *parser) readNarration() {
	inRun := func(t token) bool {
		return t.is(other, link, verb, glue, group, term, reason, turning, stop, silence) || t.class == forever && p.endless ||
			t.isMark(".", "-", "_") && p.padding(t.start)+p.padding(t.end) == "" && !isHan(p.at(t.start-1))
	}
	for from, to := 0, 0; from < len(p.tokens); from = to + 1 {
		for to = from; to < len(p.tokens) && inRun(p.tokens[to]); {
			to++
		}
		p.readRun(from, to)
	}
}

// readRun reads words that have no mark or line between them. One that could be output needs the support of others.
func (p *parser) readRun(from, to int) {
	known, lastKnown, isPhrase := 0, -1, p.token(to).isMark(":") && p.has(from, to, term, group)
	for i := from; i < to; i++ {
		if t := p.tokens[i]; !t.is(other, mark) {
			known, lastKnown = known+1, i
			isPhrase = isPhrase || !t.isQuoted && (t.is(glue, group, reason, stop) || t.class == verb && i > from && (p.tokens[i-1].class != link || i > from+2))
		}
	}
	isCaption := p.token(to).isMark(":") && !p.token(from-1).isItem() && known > 0
	for i := from; i < to; i++ {
		t, before := p.tokens[i], p.token(i-1)
		isSaid := (before.class == verb || before.class == link && i >= lastKnown) && (i == to-1 || t.class == other && i > lastKnown) && !isCaption
		touchesLine := i == from && before.isItem() || i == to-1 && p.token(to).isItem()
		isLast := i > lastKnown && known < 3 && !p.has(from, to, term, group, reason) // as "b" is in "a second later b"
		switch {
		case t.class == mark, t.class == link && i == len(p.tokens)-1:
		case t.is(link, verb, glue, group, reason, forever, stop, silence) && !t.isQuoted:
			p.aside(i, i+1, asideCost)
		case !isPhrase || isSaid || t.class == other && t.isQuoted && !isCaption:
		case t.class == turning, t.class == other && touchesLine && known >= 3:
			p.aside(i, i+1, doubtCost)
		case t.class != other || !touchesLine && (known >= 2 && !isLast || isCaption):
			p.aside(i, i+1, asideCost)
		}
	}
}

// readNote passes over what a mark or a word opens: "(microtask)", "// runs last", "because timers wait".
func (p *parser) readNote(i int) {
	t := p.tokens[i]
	subject := p.token(p.neighbour(i, -1, mark, count, added, glue))
	switch {
	case t.isMark("(", "[", "/*"):
		end := p.closerOf(i)
		if end > i+1 && p.noteEnd(i, end, subject) == end && (!t.isMark("[") || p.has(i, end, term, group, glue)) {
			p.aside(i, end+1, asideCost)
		}
	case t.isMark("//", "#", "<-", "←", "--", "——") || t.class == reason && !t.isQuoted,
		t.isMark("-", "—", "–", ":", "|", "->", "=>", "→") && subject.isItem() && !p.partsLines(t.text):
		limit := i + 1
		for !p.token(limit).isMark("\n") && limit < i+longestNote && !(t.class == reason && (p.endsSentence(limit) || p.token(limit).isMark(")"))) {
			limit++
		}
		if !subject.isItem() && t.class == mark && p.startsLines(t.text) {
			return
		}
		isPlainlyNote := t.isMark("//", "#", "<-", "←") && (subject.isItem() || limit > i+3) || t.class == reason
		end := p.noteEnd(i, limit, subject)
		if end > i+1 && (isPlainlyNote || slices.ContainsFunc(p.tokens[i:end], func(t token) bool { return t.is(term, group, glue) && !t.isQuoted })) {
			p.aside(i, end, asideCost)
		}
	}
}

// longestNote is in tokens.
const longestNote = 120

func (p *parser) closerOf(i int) int {
	closer, isClosed := p.closers[p.tokens[i].start]
	for j := i + 1; j < min(len(p.tokens), i+longestNote); j++ {
		if isClosed && p.tokens[j].start == closer || p.tokens[i].isMark("/*") && p.tokens[j].isMark("*/") {
			return j
		}
	}
	return -1
}

// partsLines reports whether the answer has a mark between two lines, so that what follows it is no note.
func (p *parser) partsLines(text string) bool {
	if known, ok := p.separators[text]; ok {
		return known
	}
	p.separators[text] = false
	for i, t := range p.tokens {
		if t.isMark(text) && p.token(i-1).isItem() && p.token(i+1).isItem() && p.token(i+1).word < link {
			p.separators[text] = true
		}
	}
	return p.separators[text]
}

// startsLines reports whether the answer has a mark before a line of output that stands alone, as "// a" does.
func (p *parser) startsLines(text string) bool {
	for i, t := range p.tokens[:min(len(p.tokens), longestNote)] {
		if t.isMark(text) && p.token(i-1).isMark("\n") && p.token(i+1).class == mention && p.token(i+2).isMark("\n") {
			return true
		}
	}
	return false
}

// noteEnd takes one clause after another, for as long as they only explain.
func (p *parser) noteEnd(opener, limit int, subject token) (end int) {
	if first := p.token(opener + 1); !subject.isItem() && first.is(mention, value) && p.tokens[opener].class != reason {
		return opener + 1
	}
	isListed := func(l *line) bool {
		return p.mentions[l][0] < opener || p.mentions[l][len(p.mentions[l])-1] >= limit
	}
	end = opener + 1
	for from, to := end, end; from < limit; from = to + 1 {
		for to = from; to < limit && !p.endsClause(to); {
			to++
		}
		opensAnother := slices.ContainsFunc(p.tokens[from:to], func(t token) bool { return t.isMark(p.tokens[opener].text) })
		if opensAnother && p.has(from, to, mention) || !p.onlyExplains(from, to, subject, isListed) {
			return end
		}
		end = to
	}
	return limit
}

// onlyExplains is the one test of a note. It may speak of the lines that the answer lists elsewhere, but must not add
// a line or a value, repeat one, or offer another order.
func (p *parser) onlyExplains(from, to int, subject token, isListed func(*line) bool) bool {
	tokens := p.tokens[from:to]
	first := p.token(min(to, p.neighbour(from-1, 1, mark, link, verb, glue)))
	switch {
	case from == to:
		return true
	case first.start < tokens[len(tokens)-1].end && (first.is(count, failure) || first.class == forever && !p.endless || first.class == hedge && !p.hasRace):
		return false
	case !p.hasRace && (p.has(from, to, swap) || p.has(from, to, hedge) && p.has(from, to, mention, value)):
		return false
	}
	isNegated := slices.ContainsFunc(tokens, isNegation)
	explains := slices.ContainsFunc(tokens, func(t token) bool {
		return t.is(group, reason, turning, swap, count) || t.is(term, other, glue) && !t.isQuoted
	})
	for i := from; i < to; i++ {
		t, before := p.tokens[i], p.token(i-1)
		isSaid := i > from && before.is(verb, link) && !isNegated
		var claims bool
		switch t.class {
		case mention:
			restates := before.class == verb && subject.class == mention && subject.line() == t.line()
			isTerm := t.word >= link && !isSaid
			claims = !restates && !(isListed(t.line()) && (explains || isTerm)) && !(explains && (isTerm || isNegated))
		case value:
			claims = isSaid || !explains
		case other:
			claims = isSaid && i == to-1 && (before.class == verb || i-1 == from) || t.isQuoted && !explains
		case term:
			claims = t.isQuoted && !explains && isSaid
		}
		if claims {
			return false
		}
	}
	return true
}

func isNegation(t token) bool {
	return t.class == turning && !strings.ContainsAny(t.text, "前于") && !slices.Contains([]string{"before", "after", "but", "if", "但", "但是"}, t.text) ||
		t.is(count, term) && (strings.HasPrefix(t.text, "never") || strings.HasPrefix(t.text, "not") || strings.ContainsAny(t.text, "不没未") || strings.HasPrefix(t.text, "clear"))
}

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

// readClosing passes over reasoning after the last line, which may name each line again.
func (p *parser) readClosing() {
	listedBy, needsHeading := slices.IndexFunc(p.tokens, func(t token) bool { return t.is(mention, value, failure, silence) }), false
	isListed := func(l *line) bool { listedBy = max(listedBy, p.mentions[l][0]); return true }
	for from, to := len(p.tokens), len(p.tokens); to > 0; to = from - 1 {
		for from = to; !p.endsSentence(from - 1); {
			from--
		}
		// The reasoning may start inside the sentence: "a b c, because ...".
		if at := from + slices.IndexFunc(p.tokens[from:to], func(t token) bool { return t.class == reason }); at > from && p.has(from, at, mention, value) {
			before := listedBy
			if p.explainsAll(at, to, isListed) && at > listedBy && !needsHeading {
				p.aside(at, len(p.tokens), certainCost)
			}
			listedBy = before
		}
		if !slices.ContainsFunc(p.tokens[from:to], func(t token) bool { return t.class != mark }) {
			continue
		}
		isProse := p.isProse(from, to) && !p.isAnnotatedItem(from)
		if !p.explainsAll(from, to, isListed) || !isProse && !p.has(from, to, verb, term, group) {
			return
		}
		needsHeading = needsHeading || !isProse
		first := p.token(p.neighbour(from-1, 1, mark))
		if from > listedBy && listedBy >= 0 && (first.class == reason || !needsHeading && !p.goesOnListing(from, to)) {
			p.aside(from, len(p.tokens), certainCost)
		}
	}
}

// isAnnotatedItem reports whether a sentence is one line and a note on it, as "7 // runs last" is.
func (p *parser) isAnnotatedItem(from int) bool {
	first := p.neighbour(from-1, 1, mark, added, glue, group, verb)
	next := p.neighbour(first, 1, other, value, mention)
	return p.token(first).is(mention, value, other) && p.token(next).is(mark, added) && !p.token(next).isMark(",", ".", ")") &&
		!(p.token(first).class == other && p.endsSentence(next) && next > first+2)
}

// explainsAll is onlyExplains for a sentence, which may also restate what is printed.
func (p *parser) explainsAll(from, to int, isListed func(*line) bool) bool {
	if p.isProse(from, to) {
		return p.onlyExplains(from, to, token{}, isListed)
	}
	return !p.has(from, to, hedge, swap, count, failure) && !slices.ContainsFunc(p.tokens[from:to], func(t token) bool {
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
