package answer

import "slices"

// readOpening passes over reasoning that leads to a caption, such as "So the output is:".
func (p *parser) readOpening() {
	const mostCaptions = 8
	if !p.tokens.has(topic | reason | other) {
		return
	}
	for _, match := range conclusion().FindAllStringIndex(p.spaced.text, mostCaptions) {
		start, end := p.spaced.span(match[0], match[1])
		caption, _ := slices.BinarySearchFunc(p.tokens, start, func(t *token, at int) int { return t.start - at })
		isListed := func(l *line) bool { return p.mentions[l].last().start >= end }
		answers := func(s stretch) bool { return s.has(mention|value) && !s.has(verb|topic) || !p.isReasoning(s, isListed) }
		if caption > 0 && !slices.ContainsFunc(p.tokens[:caption].split(sentenceEnd), answers) {
			p.steps = append(p.steps, step{end: end, cost: certainCost})
		}
	}
}

// readClosing passes over reasoning after the last line, which may name each line again. It works back from the end,
// and lets the reasoning start at a heading or at any sentence that is no part of the listing.
func (p *parser) readClosing() {
	first := p.tokens.find(item | silence)
	if first == nil {
		return
	}
	listedBy := first.index // the token by which each line that the reasoning names has been listed
	isListed := func(l *line) bool {
		listedBy = max(listedBy, p.mentions[l].first().index)
		return true
	}
	complete := p.endOfListing()
	retells, hasItems := false, false
	for _, s := range slices.Backward(p.sentences()) {
		if s.count(punctuation) == len(s) {
			continue
		}
		isProse, head := s.isProse(), s.first()
		if !p.isReasoning(s, isListed) || !isProse && !s.has(filler|topic) && !p.isRemark(s) {
			return
		}
		startsInside := !head.prev.is(sentenceEnd) // "a b c, because ..."
		isHeading := !startsInside && (head.prev.after(mark).is(reason) || s.last().isText(":") && head.index >= complete)
		retells = retells || !isProse
		hasItems = hasItems || !isHeading && !startsInside && s.isItem()
		opens := isProse && !hasItems && (!retells || head.index >= complete) && (startsInside || !s.goesOnListing())
		if head.index > listedBy && (isHeading || opens) {
			p.aside(head, p.tokens.last(), certainCost)
		}
	}
}

// sentences also cuts before a reason that follows some lines.
func (p *parser) sentences() (all []stretch) {
	for _, s := range p.tokens.split(sentenceEnd) {
		if at := slices.IndexFunc(s, func(t *token) bool { return t.is(reason) }); at > 0 && s[:at].has(mention|value) && !s[:at].isProse() {
			all, s = append(all, s[:at]), s[at:]
		}
		all = append(all, s)
	}
	return all
}

// endOfListing is the token after which the answer has named as many lines as the program prints.
func (p *parser) endOfListing() int {
	missing := 0
	for _, s := range p.outputs[0].slots[:p.outputs[0].least] {
		if !s.optional {
			missing++
		}
	}
	for _, t := range p.tokens {
		if t.is(mention) {
			missing -= len(t.says[0].says)
		}
		if missing <= 0 {
			return t.index + 1
		}
	}
	return len(p.tokens)
}

// isReasoning is onlyExplains for a sentence. One that is not prose may restate what is printed.
func (p *parser) isReasoning(s stretch, isListed func(*line) bool) bool {
	if s.isProse() {
		return p.onlyExplains(s, nil, isListed)
	}
	isNew := func(t *token) bool { return t.is(mention) && !isListed(t.line()) }
	return !s.has(hedge|swap|count|failure) && !s[min(len(s), 2):].has(value) && !slices.ContainsFunc(s, isNew)
}

// isRemark reports whether a sentence is too long to be meant as a line, whatever its words.
func (p *parser) isRemark(s stretch) bool {
	const leastBytes = 18
	return s.has(other) && len(p.slice(s.first().start, s.last().end)) >= leastBytes
}

// isProse tells a sentence from a list.
func (s stretch) isProse() bool {
	words := 0
	for _, t := range s {
		if !t.is(punctuation | mention | value | link | added) {
			words += max(1, len(t.text)/6) // a token may be several Chinese words
		}
	}
	return words >= 3 && s.has(topic|glue|swap) || s.has(reason)
}

// isItem reports whether a sentence is one line and a note on it, as "7 // runs last" is.
func (s stretch) isItem() bool {
	first := s.first().prev.after(mark | added | filler | group)
	next := first.after(other | value | mention)
	return first.is(mention|value|other) && next.is(punctuation|added) && !next.isText(",", ".", ")") &&
		(!first.is(other) || !next.is(sentenceEnd) || next.index <= first.index+2)
}

// goesOnListing reports whether a sentence may tell what happens next, so that it cannot open the reasoning.
func (s stretch) goesOnListing() bool {
	return s.first().is(value) || slices.ContainsFunc(s, func(t *token) bool {
		return t.is(failure) || t.is(count) && !t.is(negation) || t.is(mention) && (t.line().repeats || s.first().is(link))
	})
}
