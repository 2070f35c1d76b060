package answer

import (
	"slices"
	"strconv"
	"strings"
)

// mostTimes bounds a count and a range.
const mostTimes = 100_000

// times reads the number of a count. One without a number says "never".
func (t *token) times() int {
	if digits := strings.TrimFunc(t.text, func(r rune) bool { return !isDigit(r) }); digits != "" {
		n, _ := strconv.Atoi(digits) // too large a one reads as the largest
		return min(n, mostTimes)
	}
	text := strings.NewReplacer("twice", "two", "thrice", "three", "两", "二").Replace(t.text)
	for i, word := range strings.Split("one|"+twoToTwelve, "|") {
		if strings.Contains(text, word) {
			return i + 1
		}
	}
	total, digit := 0, 0
	for _, r := range text {
		switch i := slices.Index([]rune("一二三四五六七八九"), r); {
		case i >= 0:
			digit = i + 1
		case r == '十':
			total, digit = total+10*max(1, digit), 0
		case r == '百':
			total, digit = total+100*max(1, digit), 0
		case '②' <= r && r <= '⑳':
			return int(r-'①') + 1
		}
	}
	return total + digit
}

// senseOfCount finds the counts that repeat no line.
func (p *parser) senseOfCount(c *token) class {
	switch {
	case c.is(badge) && numbersItsLine(c), restatesLines(c):
		return added
	case !c.is(badge) && c.times() == 1:
		return glue
	case c.is(negation) && !p.hasLineBefore(c) && !c.after(filler).is(item): // "it never prints anything"
		return silence
	case c.is(spelled) && !c.next.is(item), c.next.is(topic), c.before(glue).is(topic) && !c.after(filler).is(item): // "two timers", "the timer never fires"
		return term | c.class&negation
	}
	return c.class
}

// numbersItsLine is true of each number in "a (1), b (2)".
func numbersItsLine(c *token) bool {
	if !c.prev.is(mention) {
		return false
	}
	earlier := c.prev.before(^mention)
	if !earlier.is(mention) {
		return c.times() == 1
	}
	return earlier.next.is(added) && earlier.next.times() == c.times()-1
}

// restatesLines is true of the count in "4 4 4 4 (4 times)".
func restatesLines(c *token) bool {
	const passed = punctuation | filler
	last := c.before(passed)
	if c.times() < 2 || c.is(spelled) || c.after(filler).is(mention) && !c.prev.isText("(") {
		return false
	}
	for t, left := last, c.times(); left > 0; t, left = t.before(passed), left-1 {
		if !t.is(mention) || t.line() != last.line() {
			return false
		}
	}
	return true
}

// readCount repeats the line on either side of a count. The nearer one is the cheaper.
func (p *parser) readCount(c *token) {
	for _, onward := range []func(*token) *token{func(t *token) *token { return t.prev }, func(t *token) *token { return t.next }} {
		t, cost := onward(c), asideCost
		for passed := 1; passed < 8 && t.is(filler|added|mark|comma|fullStop) && !t.isText("[", "]"); passed++ {
			if t.index < c.index && groupEndingAt(t) != nil {
				break
			}
			if cost++; t.is(clauseEnd) {
				cost += skipCost
			}
			t = onward(t)
		}
		if p.padding(min(c.end, max(c.start, t.start))) != "" {
			cost++
		}
		p.repeat(t, c, cost)
	}
}

// repeat reads a token with a count.
func (p *parser) repeat(t, c *token, cost int) {
	readings := t.says
	if readings == nil && t.is(value|other) {
		readings = []step{unknownStep(t.start, t.end)}
	} else if readings == nil {
		readings = groupEndingAt(t)
	}
	for _, one := range readings {
		if c.is(badge) && (one.unknown || !one.says[0].repeats) {
			continue
		}
		all := step{start: min(c.start, one.start), end: max(c.end, t.end), says: one.says, times: c.times(), cost: cost}
		if !one.unknown || all.times > 0 { // to say that a word is not printed claims nothing
			all.cost += one.cost + certainCost
			all.unknown, all.word = one.unknown, &one
		}
		p.steps = append(p.steps, all)
	}
}

// groupEndingAt reads "(a, b)" as one item.
func groupEndingAt(closer *token) []step {
	var lines []*line
	for t := closer.prev; closer.isText(")") && t.index >= 0 && t.is(mention|punctuation|link) && !t.isText(")"); t = t.prev {
		switch {
		case t.is(mention):
			lines = slices.Concat(t.says[0].says, lines)
		case t.isText("(") && lines == nil:
			return nil
		case t.isText("("):
			return []step{{start: t.start, end: closer.end, says: lines, times: 1}}
		}
	}
	return nil
}

// readRange reads "0 to 4", "0~4" and "0, 1, ..., 9" as each number in turn.
func (p *parser) readRange(from *token) {
	to := from.after(^item)
	first, err1 := strconv.Atoi(from.text)
	last, err2 := strconv.Atoi(to.text)
	if err1 != nil || err2 != nil || last-first < 2 || last-first > mostTimes {
		return
	}
	between := strings.Trim(p.folded(from.end, to.start), ",")
	isSign := slices.Contains([]string{"-", "–", "~", ".."}, between) ||
		len(between) > 2 && strings.Trim(between, ".…") == "" && from.before(mark|comma).text == strconv.Itoa(first-1)
	skipsLines := p.mentions[p.byText[strconv.Itoa(first+1)]] == nil
	isChain := from.prev.text == between || to.next.text == between // it only parts the lines
	isRange := isSign && skipsLines || slices.Contains([]string{"to", "upto", "through", "到", "至"}, between)
	if isChain || !isRange {
		return
	}
	whole := step{start: from.start, end: to.end, times: 1, cost: certainCost}
	for n := first; n <= last; n++ {
		known := p.byText[strconv.Itoa(n)]
		if known == nil {
			whole.says, whole.unknown = nil, true
			break
		}
		whole.says = append(whole.says, known)
	}
	p.steps = append(p.steps, whole)
}
