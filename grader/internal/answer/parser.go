package answer

import (
	"slices"
	"strings"
)

// claims are what an answer says besides its lines.
type claims struct {
	goesOn      bool        // it trails off, or says "for ever"
	saysForever bool        // it says so in words
	ends        bool        // it says that the program stops
	isSilent    bool        // it says "nothing"
	values      map[int]int // the start and end of each stretch whose punctuation makes it a value
}

// parser finds the steps of a lattice that are more than a known line or a mark.
type parser struct {
	text
	*console
	vocabulary *vocabulary
	matches    []step // every place where a known line was typed
	tokens     []token
	mentions   map[*line][]int // the tokens that name each line
	closers    map[int]int
	separators map[string]bool // whether each mark parts two lines somewhere
	steps      []step
}

func (r *Reader) newParser(t text, matches []step) *parser {
	return &parser{text: t, console: &r.console, vocabulary: r.vocabulary(), matches: matches, closers: t.closers(), separators: map[string]bool{}}
}

func (p *parser) parse() ([]step, claims) {
	p.tokenize()
	p.findMentions()
	for i := range p.tokens {
		p.settle(i)
	}
	p.findMentions()
	for i, t := range p.tokens {
		switch t.class {
		case added:
			p.aside(i, i+1, asideCost)
		case failure:
			p.readFailure(i)
		case count:
			p.readCount(i)
		case mark, reason:
			p.readNote(i)
		case mention, value:
			p.readRange(i)
		}
	}
	p.readEcho()
	p.readNarration()
	p.readOpening()
	p.readClosing()
	return p.steps, p.findClaims()
}

// aside lets a reading pass over some tokens.
func (p *parser) aside(from, to, cost int) {
	p.steps = append(p.steps, step{start: p.tokens[from].start, end: p.tokens[to-1].end, cost: cost})
}

func (p *parser) findMentions() {
	p.mentions = map[*line][]int{}
	for i, t := range p.tokens {
		says := t.says
		for at := t.start; t.class == value && at < t.end; at++ { // digits that run together
			says = append(says, p.matchesFrom(at)...)
		}
		for _, s := range says {
			if t.is(mention, value) {
				p.mentions[s.says[0]] = append(p.mentions[s.says[0]], i)
			}
		}
	}
}

// settle gives a token the class that its neighbours show it to have.
func (p *parser) settle(i int) {
	t, before, after := &p.tokens[i], p.token(i-1), p.token(i+1)
	from, to := p.clause(i)
	switch {
	case t.class == mention && p.isReference(i):
		t.class = term
		p.aside(i, i+1, certainCost)
	case t.class == failure && (before.text == "the" || slices.ContainsFunc(p.tokens[from:to], isCatch)):
		t.class = term
	case t.isWeak && p.numbersItsLine(i):
		t.class = added
	case t.class == failure && p.labelsError(i), t.class == count && !t.isWeak && timesIn(t.text) == 1:
		t.class = glue
	case t.class == silence && before.isItem() && strings.ContainsAny(t.text, "不没"):
		t.class = count
	case t.class == count && p.isDescriptive(i), t.class == silence && p.has(0, i, mention),
		t.class == value && !isDigit(p.at(t.start)) && strings.ContainsAny(t.text, "0123456789") && strings.Contains(p.vocabulary.names, " "+t.text+" "):
		t.class = term
	case t.class == term && strings.HasSuffix(t.text, ":"):
		t.class = group
	case t.class == term && t.end-t.start > longestWord-2 && p.deniesErrors(*t):
		t.class = glue
	case t.class == forever && !p.endless && (before.is(term, group) || after.is(term, group, glue) || before.text == "the"):
		t.class = term
	case t.class == turning && p.keepsOrder(i), t.class == hedge && t.text == "可能" && p.hasRace:
		t.class = glue
	case t.class == glue && p.contradictsPlace(i):
		t.class = turning
	}
}

func isLocation(t token) bool {
	return t.class == added && strings.Trim(t.text, "[]:.0123456789") != "" && strings.Contains(t.text, ":")
}

func isCatch(t token) bool {
	return t.text == "catch" || t.text == "catches" || t.text == "caught" || t.text == "捕获"
}

// isReference tells "the promise callback" from "prints promise", where the program prints that word once.
func (p *parser) isReference(i int) bool {
	t, before, after := p.tokens[i], p.token(i-1), p.token(i+1)
	if t.text == "a" && t.says[0].cost > 0 && after.is(term, group) { // the article, where the line is "A"
		return true
	}
	if t.line().repeats || before.class == verb || isDigit(p.at(t.start)) {
		return false
	}
	isListed := func(j int) bool { return j != i && p.tokens[j].class == mention }
	if t.word >= link && (before.text == "the" || after.isMark(":") || after.class == term || after.text == "callback" || after.text == "回调" || after.text == "的") {
		return slices.ContainsFunc(p.mentions[t.line()], isListed)
	}
	inPhrase := before.is(term, glue) || after.is(term, glue, verb) || after.isMark("(") && p.token(i+2).isMark(")")
	return inPhrase && slices.ContainsFunc(p.mentions[t.line()], func(j int) bool { return isListed(j) && p.token(j-1).class == verb })
}

// numbersItsLine is true of each number in "a (1), b (2)".
func (p *parser) numbersItsLine(i int) bool {
	const most = 50
	place := timesIn(p.tokens[i].text)
	for j := i - 1; j >= 0 && j > i-most*4; j-- {
		if p.tokens[j].class == mention {
			if place--; !p.tokens[j+1].isWeak || j+1 < i && p.tokens[j+1].class != added {
				return false
			}
		}
	}
	return place == 0 && p.token(i-1).class == mention
}

// keepsOrder is true of "a before b" and of "after the script", and false of "b after a".
func (p *parser) keepsOrder(i int) bool {
	switch next := p.token(i + 1); p.tokens[i].text {
	case "after":
		return next.class != mention && (next.text != "the" || p.token(i+2).class != mention)
	case "before", "先于", "早于":
		subject := p.token(p.neighbour(i, -1, glue, verb))
		return subject.class == mention || subject.is(term, group) && p.token(p.neighbour(i, 1, glue)).is(term, group)
	}
	return false
}

// contradictsPlace finds "c first" after other lines, "a last" before some, and "b 在 a 之后".
func (p *parser) contradictsPlace(i int) bool {
	switch p.tokens[i].text {
	case "在":
		return p.token(i+1).class == mention
	case "first", "last", "最先", "最后":
		subject := p.neighbour(i, -1, glue, verb)
		if p.token(subject).class != mention || !p.endsClause(p.neighbour(i, 1, glue, verb)) {
			return false
		}
		if text := p.tokens[i].text; text == "last" || text == "最后" {
			return p.has(i, len(p.tokens), mention)
		}
		from, _ := p.clause(i)
		return p.has(0, from, mention)
	}
	return false
}

func (p *parser) findClaims() claims {
	all := len(p.tokens)
	c := claims{saysForever: p.has(0, all, forever) && p.endless, ends: p.has(0, all, stop), isSilent: p.has(0, all, silence), values: map[int]int{}}
	c.goesOn = c.saysForever || strings.Contains(p.raw, "..") || strings.ContainsAny(p.raw, "…⋯") || strings.Contains(p.raw, "。。")
	p.findBracketedValues(c.values)
	p.findSlashes(c.values)
	return c
}

// findBracketedValues takes brackets for an array or object, unless all the lines are in some, as in a list.
func (p *parser) findBracketedValues(values map[int]int) {
	var outer, inner []int
	isList, outerEnd := true, -1
	for i, t := range p.tokens {
		_, isClosed := p.closers[t.start]
		switch opens := t.isMark("[", "{") && isClosed && p.token(i+1).class != failure; {
		case opens && t.start > outerEnd:
			outer, outerEnd = append(outer, t.start), p.closers[t.start]
		case opens:
			inner = append(inner, t.start)
		case t.is(mention, value) && t.start > outerEnd:
			isList = false
		}
	}
	if !isList || len(outer) > 1 && p.vocabulary.hasBrackets {
		inner = outer
	}
	for _, start := range inner {
		values[start] = p.closers[start] + 1
	}
}

// findSlashes finds a path, as in "/orders", and "a/b" in an answer that parts its other lines otherwise: a hedge.
func (p *parser) findSlashes(values map[int]int) {
	slashes, items := 0, 0
	for i, t := range p.tokens {
		if t.isItem() {
			items++
		} else if t.isMark("/") && p.token(i-1).isItem() {
			slashes++
		}
	}
	for i, t := range p.tokens {
		before, after := p.token(i-1), p.token(i+1)
		if !t.isMark("/") || slashes >= items-1 && before.isItem() || after.class == mark || p.padding(t.end) != "" {
			continue
		}
		if values[t.start] = after.end; before.isItem() && p.padding(t.start) == "" {
			values[t.start] = t.end
		}
	}
}

// readEcho passes over the value that a console shows for the program itself. In a copy it is the one line that has
// no location.
func (p *parser) readEcho() {
	var bare [][2]int
	located := 0
	for from, to := 0, 0; from < len(p.tokens); from = to + 1 {
		for to = from; !p.token(to).isMark("\n"); {
			to++
		}
		switch {
		case to == from || !p.has(from, to, mention, value, failure, term, other):
		case slices.ContainsFunc(p.tokens[from:to], isLocation):
			located++
		case p.tokens[from].class == added && to > from+1:
			bare = append(bare, [2]int{from + 1, to})
		default:
			bare = append(bare, [2]int{from, to})
		}
	}
	for _, line := range bare {
		from, to := line[0], line[1]
		text := p.folded(p.tokens[from].start, p.tokens[to-1].end)
		if located < len(bare) || text != "undefined" && !strings.HasPrefix(text, "promise{") && strings.Trim(text, "0123456789") != "" {
			continue
		}
		if p.has(0, from, added) && p.has(to, len(p.tokens), added) || text == "undefined" && p.has(0, from, added) {
			p.aside(from, to, certainCost)
		} else {
			p.aside(from, to, skipCost)
		}
		return
	}
}
