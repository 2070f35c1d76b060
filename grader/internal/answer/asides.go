package answer

import (
	"slices"
	"strings"
)

// longestNote is in tokens.
const longestNote = 120

// readNarration passes over the words between lines, as in "then the timer fires and prints b".
func (p *parser) readNarration() {
	words := other | link | filler | topic | reason | turning | stop | silence | joint
	if p.endless {
		words |= forever
	}
	hasColumn := p.hasColumnOfTerms()
	var run stretch
	for _, t := range p.tokens {
		if !t.is(words) {
			continue
		}
		if run = append(run, t); !t.next.is(words) {
			p.readRun(run, hasColumn && run.first().prev.is(lineEnd) != t.next.is(lineEnd))
			run = run[:0]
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

// readRun reads words that have no mark or line between them. One that could be output needs the support of others.
func (p *parser) readRun(run stretch, isColumn bool) {
	const narrative = link | filler | group | reason | forever | stop | silence
	known, lastKnown, hasSubject := 0, -1, false
	for i, t := range run {
		if !t.is(other | mark) {
			known, lastKnown = known+1, i
		}
		hasSubject = hasSubject || t.isNarration(verb) && i > 0 && (!t.prev.is(link) || i > 2)
	}
	before, after := run.first().prev, run.last().next
	isOption := after.index == 1 && len(run.first().text) == 1 // "B: a b c"
	isCaption := after.isText(":") && !before.is(item) && (known > 0 || isOption)
	isPhrase := hasSubject || isCaption && isOption || run.hasNarration(glue|group|reason|stop) || (isColumn || after.isText(":")) && run.has(topic)
	isChat := len(run) > 2 && p.listing != nil && !slices.ContainsFunc(run, func(t *token) bool { return t.inString })
	for i, t := range run {
		isLast := t.next == after
		isSaid := !isCaption && (t.prev.is(verb) || t.prev.is(link) && i >= lastKnown) && (isLast || t.is(other) && i > lastKnown)
		besideLine := i == 0 && before.is(item) || isLast && after.is(item)
		switch {
		case t.is(mark), t.is(link) && t.index == len(p.tokens)-1: // a last "then" leads to nothing
		case t.isNarration(narrative):
			p.aside(t, t, asideCost)
		case isSaid, t.is(other) && i == 0 && t.next.is(passive), t.is(other) && t.inString && !isCaption:
		case t.is(foreign) && before.is(item) && after.is(item) && known == 0: // "3 比 2 晚"
			p.aside(t, t, doubtCost)
		case t.is(foreign) && (len(run) > 1 || besideLine || after.isText(":")), t.is(term) && run.has(foreign),
			t.is(other) && isChat && (i < lastKnown && !besideLine || known == 0 && !before.is(item) && !after.is(item)):
			p.aside(t, t, asideCost)
		case !isPhrase:
		case t.is(turning):
			p.aside(t, t, doubtCost)
		case !t.is(other), !besideLine && (isCaption || known > 2 || known == 2 && (i < lastKnown || run.has(topic|reason))):
			p.aside(t, t, asideCost)
		case len(run) > 2 && (known > 2 || i < lastKnown):
			p.aside(t, t, doubtCost)
		}
	}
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
	isNegated := s.has(negation)
	explains := s.has(group|reason|turning|swap|count) || s.hasNarration(term|other|glue) ||
		slices.ContainsFunc(s[1:], func(t *token) bool { return t.isText("+", "=") }) // a sum
	return !slices.ContainsFunc(s, func(t *token) bool {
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
