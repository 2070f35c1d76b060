package answer

import (
	"slices"
	"strings"
)

// parser finds the steps of a lattice that are more than a known line or a mark.
type parser struct {
	text
	*console
	vocabulary *vocabulary
	spaced     spaced
	closers    map[int]int
	matches    []step // every place where a known line was typed

	tokens     stretch
	mentions   map[*line]stretch // the tokens that name each line
	listing    stretch           // from the first of those to the last
	references map[int]bool      // where a known line is only spoken of
	steps      []step
}

// claims are what an answer says besides its lines.
type claims struct {
	goesOn      bool        // it trails off, or says "for ever"
	saysForever bool        // it says so in words
	ends        bool        // it says that the program stops
	isSilent    bool        // it says "nothing"
	values      map[int]int // the start and end of each stretch whose punctuation makes it a value
}

// parse applies each rule of the grammar wherever it fits. It returns the matches that may be lines, and its own steps.
func (r *Reader) parse(t text, matches []step) (lines, steps []step, c claims) {
	p := &parser{text: t, console: &r.console, vocabulary: r.vocabulary(), spaced: t.spaced(), closers: t.closers(), matches: matches}
	p.references = map[int]bool{}
	p.tokenize()
	p.findMentions()
	for _, clause := range p.tokens.split(clauseEnd) {
		catches := slices.ContainsFunc(clause, func(t *token) bool { return slices.Contains([]string{"catch", "catches", "caught", "捕获"}, t.text) })
		for _, t := range clause {
			t.class = p.sense(t, clause.first(), catches)
		}
	}
	p.findMentions()
	for _, t := range p.tokens {
		switch {
		case t.is(added):
			p.aside(t, t, asideCost)
		case t.is(failure):
			p.readFailure(t)
		case t.is(count):
			p.readCount(t)
		case t.is(mention | value):
			p.readRange(t)
		}
	}
	p.readNotes()
	p.readEcho()
	p.readNarration()
	p.readOpening()
	p.readClosing()

	c = claims{saysForever: p.endless && p.tokens.has(forever), ends: p.tokens.has(stop), isSilent: p.tokens.has(silence), values: p.findBracketedValues()}
	c.goesOn = c.saysForever || strings.Contains(p.raw, "..") || strings.ContainsAny(p.raw, "…⋯") || strings.Contains(p.raw, "。。")
	p.findSlashes(c.values)
	return slices.DeleteFunc(matches, func(s step) bool { return p.references[s.start] }), p.steps, c
}

// aside lets a reading pass over some tokens.
func (p *parser) aside(first, last *token, cost int) {
	p.steps = append(p.steps, step{start: first.start, end: last.end, cost: cost})
}

func (p *parser) findMentions() {
	p.mentions, p.listing = map[*line]stretch{}, nil
	first := p.tokens.find(mention)
	for _, t := range p.tokens {
		var says []step
		switch {
		case t.is(mention):
			says = t.says
			p.listing = p.tokens[first.index : t.index+1]
		case t.is(value): // digits that run together
			for at := t.start; at < t.end; at++ {
				says = append(says, p.matchesFrom(at)...)
			}
		}
		for _, s := range says {
			p.mentions[s.says[0]] = append(p.mentions[s.says[0]], t)
		}
	}
}

func (p *parser) hasLineBefore(t *token) bool {
	return p.listing != nil && p.listing.first().index < t.index
}

// sense is the class that its neighbours show a token to have.
func (p *parser) sense(t, clauseStart *token, clauseCatches bool) class {
	switch {
	case t.is(mention) && p.isReference(t), t.is(link) && p.isOutsideQuotes(t):
		p.references[t.start] = true
		p.aside(t, t, asideCost)
		return term
	case t.is(failure) && (t.prev.isText("the") || clauseCatches), // "the error is caught"
		t.is(value) && !isDigit(p.at(t.start)) && p.vocabulary.isName(t.text),                              // "async1"
		t.is(forever) && !p.endless && (t.prev.is(topic) || t.next.is(topic|glue) || t.prev.isText("the")): // "the event loop"
		return term
	case t.is(failure) && p.labelsError(t), t.is(noError) && !p.throws(), t.is(turning) && keepsOrder(t), t.isText("可能") && p.hasRace:
		return glue
	case t.is(glue) && p.contradictsPlace(t, clauseStart):
		return turning
	case t.is(silence) && p.hasLineBefore(t):
		return term | negation
	case t.is(count):
		return p.senseOfCount(t)
	}
	return t.class
}

// isReference tells "the promise callback" from "prints promise", where the program prints that word once.
func (p *parser) isReference(t *token) bool {
	if t.text == "a" && t.next.is(topic) && (t.says[0].cost > 0 || t.prev.is(filler) && len(p.mentions[t.line()]) > 1) { // the article
		return true
	}
	if t.line().repeats || t.prev.is(verb) || t.next.is(passive) || isDigit(p.at(t.start)) {
		return false
	}
	isCall := t.next.isText("(") && t.next.next.isText(")")
	isPhrase := isCall || t.prev.is(term|glue) && !t.prev.is(wait) || t.next.is(term|filler) && !t.next.is(wait)
	isTerm := t.isTerm() || t.isWord && t.next.isText(":") && t.after(filler|mark|lineEnd).is(item)
	return p.isOutsideQuotes(t) || slices.ContainsFunc(p.mentions[t.line()], func(another *token) bool {
		return another != t && another.is(mention) && (isTerm || isPhrase && another.prev.is(verb))
	})
}

// isOutsideQuotes is true of the first word of `then "then"`: the answer quotes it where it is a line.
func (p *parser) isOutsideQuotes(t *token) bool {
	isOpened := func(t *token) bool {
		return isQuoted(p.padding(t.start)) && !strings.HasSuffix(p.padding(t.start), " ")
	}
	return classOfWord(t.text) == link && (t.inString || t.is(mention)) && t.next.is(mention) && !isOpened(t) &&
		slices.ContainsFunc(p.listing[:min(len(p.listing), longestNote)], func(quoted *token) bool {
			return quoted.is(mention) && strings.HasPrefix(quoted.text, t.text) && isOpened(quoted)
		})
}

// keepsOrder is true of "a before b" and of "after the script", and false of "b after a".
func keepsOrder(t *token) bool {
	switch t.text {
	case "after":
		return !t.next.is(mention) && (!t.next.isText("the") || !t.next.next.is(mention))
	case "before", "先于", "早于":
		subject := t.before(filler)
		return subject.is(mention) || subject.is(topic) && t.after(glue).is(topic)
	}
	return false
}

// contradictsPlace finds "c first" after other lines, "a last" before some, and "b 在 a 之后".
func (p *parser) contradictsPlace(t, clauseStart *token) bool {
	placesLine := func() bool { return t.before(filler).is(mention) && t.after(filler).is(clauseEnd) }
	switch t.text {
	case "在":
		return t.next.is(mention)
	case "first", "最先":
		return placesLine() && p.hasLineBefore(clauseStart)
	case "last", "最后":
		return placesLine() && p.listing.last().index > t.index
	}
	return false
}

// findBracketedValues takes brackets for an array or object, unless all the lines are in some, as in a list.
func (p *parser) findBracketedValues() map[int]int {
	outer, inner := map[int]int{}, map[int]int{}
	isList, outerEnd := true, -1
	for _, t := range p.tokens {
		closer, isClosed := p.closers[t.start]
		switch opens := t.isText("[", "{") && isClosed && !t.next.is(failure); {
		case opens && t.start > outerEnd:
			outer[t.start], outerEnd = closer+1, closer
		case opens:
			inner[t.start] = closer + 1
		case t.is(mention|value) && t.start > outerEnd:
			isList = false
		}
	}
	if !isList || len(outer) > 1 && p.vocabulary.hasBrackets {
		return outer
	}
	return inner
}

// findSlashes finds a path, as in "/orders", and "a/b" in an answer that parts its other lines otherwise: a hedge.
func (p *parser) findSlashes(values map[int]int) {
	slashes := slices.DeleteFunc(slices.Clone(p.tokens), func(t *token) bool { return !t.isText("/") })
	unparted := p.tokens.count(item) - 1
	for _, t := range slashes {
		if t.prev.is(item) {
			unparted--
		}
	}
	for _, t := range slashes {
		switch {
		case t.prev.is(item) && unparted <= 0, t.next.is(punctuation), p.padding(t.end) != "":
		case t.prev.is(item) && p.padding(t.start) == "":
			values[t.start] = t.end
		default:
			values[t.start] = t.next.end
		}
	}
}
