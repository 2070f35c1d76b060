package answer

import (
	"slices"
	"strings"
)

// longestNote is in tokens.
const longestNote = 120

// readNarration passes over the words between lines, as in "then the timer fires and prints b".
func (p *parser) readNarration() {
	narration := other | link | filler | topic | reason | turning | stop | silence | joint
	if p.endless {
		narration |= forever
	}
	hasColumn, answers := p.hasColumnOfTerms(), p.tokens.has(item|silence)
	for _, words := range p.tokens.splitWhere(func(t *token) bool { return !t.is(narration) }) {
		r := newRun(words, hasColumn, answers)
		for _, t := range words {
			if cost, isAside := r.costOf(t); isAside {
				p.aside(t, t, cost)
			}
		}
	}
}

// hasColumnOfTerms reports whether most rows of the answer have one line of output and a word such as "timer".
func (p *parser) hasColumnOfTerms() bool {
	labelled, rows := 0, 0
	for _, row := range p.tokens.split(lineEnd) {
		lines := row.count(mention)
		if rows += min(lines, 1); lines == 1 && row.hasNarration(topic) {
			labelled++
		}
	}
	return labelled > 1 && 2*labelled > rows
}

// run is words that have no mark or line between them. One that could be output needs the support of the others.
type run struct {
	stretch
	known     int // how many the lexicon has
	lastKnown int // the index of the last of those

	isCaption bool // "Expected output:"
	isPhrase  bool // some word of it cannot be output
	isChat    bool // it stands beside an answer, and has no word of the program's strings
}

func newRun(words stretch, hasColumn, answers bool) run {
	r := run{stretch: words, lastKnown: -1, isChat: answers}
	hasSubject := false
	for i, t := range words {
		if !t.is(other | mark) {
			r.known++
			r.lastKnown = t.index
		}
		hasSubject = hasSubject || t.isNarration(verb) && i > 0 && (!t.prev.is(link) || i > 2)
		r.isChat = r.isChat && !t.inString
	}
	before, after := words.first().prev, words.last().next
	isOption := after.index == 1 && len(words.first().text) == 1 // "B: a b c"
	isLabel := after.isText(":") || hasColumn && before.is(lineEnd) != after.is(lineEnd)
	r.isCaption = after.isText(":") && !before.is(item) && (r.known > 0 || isOption)
	r.isPhrase = hasSubject || words.hasNarration(glue|group|reason|stop) || isLabel && words.has(topic) || r.isCaption && isOption
	return r
}

// costOf says whether a reading may pass over a word, and at what cost.
func (r run) costOf(t *token) (cost int, isAside bool) {
	isAnswerEnd := t.next.next == t.next
	switch {
	case t.is(mark), t.is(link) && isAnswerEnd: // a last "then" leads to nothing
		return 0, false
	case t.isNarration(link | filler | group | reason | forever | stop | silence):
		return asideCost, true
	case r.isSaid(t):
		return 0, false
	case t.is(other):
		return r.costOfUnknown(t)
	case t.is(turning):
		return doubtCost, r.isPhrase
	}
	return asideCost, r.isPhrase || t.is(term) && r.isChat && r.has(foreign)
}

// isSaid is true of "x" in "prints x", "then x" and "x is printed".
func (r run) isSaid(t *token) bool {
	isObject := t.prev.is(verb) || t.prev.is(link) && t.index >= r.lastKnown
	return !r.isCaption && isObject && (t == r.last() || t.is(other) && t.index > r.lastKnown) || t.is(other) && t == r.first() && t.next.is(passive)
}

func (r run) costOfUnknown(t *token) (cost int, isAside bool) {
	followsLine, precedesLine := r.first().prev.is(item), r.last().next.is(item)
	besideLine := t == r.first() && followsLine || t == r.last() && precedesLine
	isEnclosed, isLong := t.index < r.lastKnown, len(r.stretch) > 2
	switch {
	case t.inString && !r.isCaption:
		return 0, false
	case t.is(foreign) && r.known == 0 && followsLine && precedesLine: // "3 比 2 晚"
		return doubtCost, true
	case t.is(foreign) && r.isChat && (len(r.stretch) > 1 || besideLine || t.next.isText(":")),
		r.isChat && isLong && (isEnclosed && !besideLine || r.known == 0 && !followsLine && !precedesLine),
		r.isPhrase && !besideLine && (r.isCaption || r.known > 2 || r.known == 2 && (isEnclosed || r.has(topic|reason))):
		return asideCost, true
	}
	return doubtCost, r.isPhrase && isLong && (r.known > 2 || isEnclosed)
}

// readNotes passes over what a mark or a word opens: "(microtask)", "// runs last", "because timers wait".
func (p *parser) readNotes() {
	partsLines, startsLines := map[string]bool{}, map[string]bool{} // marks that open no note in this answer
	for _, t := range p.tokens {
		if line := t.after(filler | link); t.is(mark) && t.before(filler).is(item) && line.is(item) && !line.isWord && (line == t.next || t.isText("->", "=>", "→")) {
			partsLines[t.text] = true
		}
		if t.is(mark) && t.prev.is(lineEnd) && t.next.is(mention) && t.next.next.is(lineEnd) {
			startsLines[t.text] = true
		}
	}
	for _, opener := range p.tokens {
		if !opener.is(mark | reason) {
			continue
		}
		subject := opener.before(mark | count | added | glue)
		isComment := opener.isText("//", "#", "<-", "←")
		switch {
		case opener.isText("(", "[", "/*"):
			p.readBracketedNote(opener, subject)
		case opener.isNarration(reason):
			p.readTrailingNote(opener, subject, true)
		case isComment || opener.isText("--", "——"):
			if subject.is(item) || !startsLines[opener.text] {
				p.readTrailingNote(opener, subject, isComment)
			}
		case opener.isText("-", "—", "–", ":", "|", "->", "=>", "→") && subject.is(item) && !partsLines[opener.text]:
			p.readTrailingNote(opener, subject, false)
		}
	}
}

// following is the tokens after one, up to the first that ends them.
func (p *parser) following(t *token, ends func(*token) bool) stretch {
	rest := p.tokens[t.index+1 : min(len(p.tokens), t.index+longestNote)]
	if i := slices.IndexFunc(rest, ends); i >= 0 {
		return rest[:i]
	}
	return rest
}

func (p *parser) readBracketedNote(opener, subject *token) {
	closer, isClosed := p.closers[opener.start]
	closes := func(t *token) bool { return isClosed && t.start == closer || opener.isText("/*") && t.isText("*/") }
	note := p.following(opener, closes)
	if len(note) > 0 && closes(note.last().next) && len(p.explaining(note, subject)) == len(note) && (!opener.isText("[") || note.has(topic|glue)) {
		p.aside(opener, note.last().next, asideCost)
	}
}

// readTrailingNote reads to the end of the line, or of a reason's sentence. Unless its opener is plain, it needs a word of narration.
func (p *parser) readTrailingNote(opener, subject *token, isPlain bool) {
	rest := p.following(opener, func(t *token) bool {
		return t.is(lineEnd) || opener.is(reason) && (t.is(fullStop) || t.isText(")", "->", "→"))
	})
	isPlain = isPlain && (subject.is(item) || len(rest) > 2 || opener.is(reason))
	if note := p.explaining(rest, subject); len(note) > 0 && (isPlain || note.hasNarration(topic|glue)) {
		p.aside(opener, note.last(), asideCost)
	}
}

// explaining takes one clause of a note after another, for as long as they only explain.
func (p *parser) explaining(note stretch, subject *token) stretch {
	if len(note) == 0 {
		return nil
	}
	opener := note.first().prev
	if !subject.is(item) && note.first().is(mention|value) && !opener.is(reason) {
		return nil
	}
	isListed := func(l *line) bool {
		return p.mentions[l].first().index < opener.index || p.mentions[l].last().index > note.last().index
	}
	opensAnother := func(t *token) bool { return t.isText(opener.text) && p.at(t.end) != ')' } // the brackets of a call open nothing
	taken := 0
	for _, clause := range note.split(clauseEnd) {
		isNextItem := slices.ContainsFunc(clause, opensAnother) && (clause.has(mention) || taken > 0 && clause.first().is(item|other))
		isNextItem = isNextItem || taken > 0 && clause.first().is(mention) && clause.first().next.isText("(", ":")
		if isNextItem || !p.onlyExplains(clause, subject, isListed) {
			return note[:taken]
		}
		taken = clause.last().index - opener.index
	}
	return note
}

// onlyExplains is the one test of a note and of reasoning, which has no subject. Either may speak of the lines that
// the answer lists elsewhere, but must not add a line or a value, repeat one, or offer another order.
func (p *parser) onlyExplains(s stretch, subject *token, isListed func(*line) bool) bool {
	if !p.hasRace && (s.has(swap) || s.has(hedge) && s.has(mention|value)) {
		return false
	}
	// "(twice)", "then an error" and "(maybe)" go on with the answer.
	if head := s.first().prev.after(mark | link | filler); head.index <= s.last().index && (subject != nil || s.first().is(link)) {
		if head.is(count|failure) || head.is(forever) && !p.endless || head.is(hedge) && !p.hasRace {
			return false
		}
	}
	return !s.addsOutput(subject, isListed)
}

// addsOutput reports whether some tokens name a line or a value that the rest of the answer does not give.
func (s stretch) addsOutput(subject *token, isListed func(*line) bool) bool {
	isNegated := s.has(negation)
	explains := s.has(group|reason|turning|swap|count) || s.hasNarration(term|other|glue) ||
		slices.ContainsFunc(s[1:], func(t *token) bool { return t.isText("+", "=") }) // a sum
	return slices.ContainsFunc(s, func(t *token) bool {
		isSaid := t != s.first() && t.prev.is(verb|link) && !isNegated
		switch {
		case t.is(value|other) && t == s.first() && t.next.is(passive):
			return true
		case t.is(mention):
			restates := t.prev.is(verb) && subject != nil && subject.is(mention) && subject.line() == t.line()
			isWord := t.isWord && !isSaid
			isNoLine := isNegated || isWord && (t.isTerm() || !t.line().isPrinted())
			isHarmless := restates || isListed(t.line()) && (explains || isWord) || explains && isNoLine
			return !isHarmless
		case t.is(value):
			return isSaid || !explains
		case t.is(other):
			return isSaid && t == s.last() && (t.prev.is(verb) || t.prev == s.first()) || t.inString && !explains
		}
		return t.is(term) && t.inString && !explains && isSaid
	})
}

// readEcho passes over the value that a console shows for the program itself. In a copy it is the one line that has
// no location.
func (p *parser) readEcho() {
	var bare []stretch
	located := 0
	for _, row := range p.tokens.split(lineEnd) {
		switch {
		case !row.has(item | term | other):
		case row.has(location):
			located++
		case row.first().is(added): // a timestamp
			bare = append(bare, row[1:])
		default:
			bare = append(bare, row)
		}
	}
	for _, row := range bare {
		text := p.folded(row.first().start, row.last().end)
		if located < len(bare) || text != "undefined" && !strings.HasPrefix(text, "promise{") && strings.Trim(text, "0123456789") != "" {
			continue
		}
		cost := skipCost
		if p.tokens[:row.first().index].has(added) && (text == "undefined" || p.tokens[row.last().index+1:].has(added)) {
			cost = certainCost
		}
		p.aside(row.first(), row.last(), cost)
		return
	}
}
