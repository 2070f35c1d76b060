package answer

import (
	"slices"
	"strings"
)

// readNarration passes over the words between lines, as in "then the timer fires and prints b".
func (p *parser) readNarration() {
	inRun := func(t token) bool {
		return t.is(other, link, verb, glue, group, term, reason, turning, stop, silence) || t.class == forever && p.endless ||
			t.isMark(".", "-", "_") && p.padding(t.start)+p.padding(t.end) == "" && !isHan(p.at(t.start-1))
	}
	hasColumn := p.hasColumnOfTerms()
	for from, to := 0, 0; from < len(p.tokens); from = to + 1 {
		for to = from; to < len(p.tokens) && inRun(p.tokens[to]); {
			to++
		}
		p.readRun(from, to, hasColumn && p.token(from-1).isMark("\n") != p.token(to).isMark("\n"))
	}
}

// hasColumnOfTerms reports whether most lines of the answer have one line of output and a word such as "timer".
func (p *parser) hasColumnOfTerms() bool {
	labelled, rows, mentions, hasTerm := 0, 0, 0, false
	for i := 0; i <= len(p.tokens); i++ {
		switch t := p.token(i); {
		case t.class == mention:
			mentions++
		case t.is(term, group) && !t.isQuoted:
			hasTerm = true
		case t.isMark("\n"):
			if rows += min(mentions, 1); mentions == 1 && hasTerm {
				labelled++
			}
			mentions, hasTerm = 0, false
		}
	}
	return labelled > 1 && 2*labelled > rows
}

// readRun reads words that have no mark or line between them. One that could be output needs the support of others.
func (p *parser) readRun(from, to int, isColumn bool) {
	known, lastKnown, isPhrase := p.knownWords(from, to)
	isPhrase = isPhrase || (isColumn || p.token(to).isMark(":")) && p.has(from, to, term, group)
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

// knownWords counts the words of a run that the lexicon has. It is a phrase if one of them could not be output.
func (p *parser) knownWords(from, to int) (known, last int, isPhrase bool) {
	last = -1
	for i := from; i < to; i++ {
		if t := p.tokens[i]; !t.is(other, mark) {
			hasSubject := t.class == verb && i > from && (p.tokens[i-1].class != link || i > from+2)
			known, last, isPhrase = known+1, i, isPhrase || !t.isQuoted && (t.is(glue, group, reason, stop) || hasSubject)
		}
	}
	return known, last, isPhrase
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
		for !p.token(limit).isMark("\n") && limit < i+longestNote && (t.class != reason || !p.endsSentence(limit) && !p.token(limit).isMark(")")) {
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
	for from, to := end, 0; from < limit; from = to + 1 {
		for to = from; to < limit && !p.endsClause(to); {
			to++
		}
		opensAnother := slices.ContainsFunc(p.tokens[from:to], func(t token) bool {
			return t.isMark(p.tokens[opener].text) && p.at(t.end) != ')' // the brackets of a call open nothing
		})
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
	case (subject.end > 0 || tokens[0].class == link) && first.start < tokens[len(tokens)-1].end && (first.is(count, failure) || first.class == forever && !p.endless || first.class == hedge && !p.hasRace):
		return false
	case !p.hasRace && (p.has(from, to, swap) || p.has(from, to, hedge) && p.has(from, to, mention, value)):
		return false
	}
	return !p.addsOutput(from, to, subject, isListed)
}

// addsOutput reports whether a clause names a line or a value that the rest of the answer does not give.
func (p *parser) addsOutput(from, to int, subject token, isListed func(*line) bool) bool {
	isNegated := slices.ContainsFunc(p.tokens[from:to], isNegation)
	explains := slices.ContainsFunc(p.tokens[from:to], func(t token) bool {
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
			isHarmless := restates || isListed(t.line()) && (explains || isTerm) || explains && (isTerm || isNegated)
			claims = !isHarmless
		case value:
			claims = isSaid || !explains
		case other:
			claims = isSaid && i == to-1 && (before.class == verb || i-1 == from) || t.isQuoted && !explains
		case term:
			claims = t.isQuoted && !explains && isSaid
		}
		if claims {
			return true
		}
	}
	return false
}

func isNegation(t token) bool {
	return t.class == turning && !strings.ContainsAny(t.text, "前于") && !slices.Contains([]string{"before", "after", "but", "if", "但", "但是"}, t.text) ||
		t.is(count, term) && (strings.HasPrefix(t.text, "never") || strings.HasPrefix(t.text, "not") || strings.ContainsAny(t.text, "不没未") || strings.HasPrefix(t.text, "clear"))
}
