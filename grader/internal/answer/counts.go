package answer

import (
	"slices"
	"strconv"
	"strings"
)

// mostTimes bounds a count and a range.
const mostTimes = 100_000

// timesIn reads the number of a count. One without a number says "never".
func timesIn(text string) int {
	if digits := strings.TrimFunc(text, func(r rune) bool { return !isDigit(r) }); digits != "" {
		n, _ := strconv.Atoi(digits) // too large a one reads as the largest
		return min(n, mostTimes)
	}
	text = strings.NewReplacer("twice", "two", "thrice", "three", "两", "二").Replace(text)
	if n := slices.IndexFunc(strings.Fields(numberWords), func(word string) bool { return strings.Contains(text, word) }); n >= 0 {
		return n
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

// isDescriptive is true of a count that repeats no line: "two timers", "the timer never fires", "4 4 4 4 (4 times)".
func (p *parser) isDescriptive(i int) bool {
	before, after, times := p.token(p.neighbour(i, -1, glue)), p.token(i+1), timesIn(p.tokens[i].text)
	isBareWord := slices.Contains(strings.Fields(numberWords), p.tokens[i].text)
	if isBareWord && !after.isItem() && !p.isNumberInPlural(after) || after.is(term, group) || before.is(term, group) && !p.token(p.neighbour(i, 1, glue, verb)).isItem() {
		return true
	}
	if times < 2 || p.token(p.neighbour(i, 1, glue, verb)).class == mention && !p.token(i-1).isMark("(") {
		return false
	}
	var last *line
	for j := i - 1; j >= 0 && times > 0; j-- {
		if t := p.tokens[j]; t.class == mention && (last == nil || t.line() == last) {
			last, times = t.line(), times-1
		} else if !t.is(mark, glue, verb) {
			return false
		}
	}
	if times == 0 {
		p.aside(i, i+1, asideCost)
	}
	return times == 0
}

// readCount repeats the line on either side of a count. The nearer one is the cheaper.
func (p *parser) readCount(i int) {
	c := p.tokens[i]
	for _, direction := range []int{-1, 1} {
		j, cost := p.countedBy(i, direction)
		for _, item := range p.itemsAt(j) {
			if c.isWeak && (item.unknown || !item.says[0].repeats) {
				continue
			}
			repeated := repeat(item, c, cost)
			if direction > 0 && p.isPlural(repeated.end) {
				repeated.end++
			}
			p.steps = append(p.steps, repeated)
		}
	}
	if next := p.token(i + 1); p.isNumberInPlural(next) {
		item := unknownStep(next.start, next.end-1)
		if k := slices.IndexFunc(p.matchesFrom(next.start), func(match step) bool { return match.end == item.end }); k >= 0 {
			item = p.matchesFrom(next.start)[k]
		}
		repeated := repeat(item, c, certainCost)
		repeated.end++
		p.steps = append(p.steps, repeated)
	}
}

// isNumberInPlural is true of the last word of "four 4s", which is otherwise a wait.
func (p *parser) isNumberInPlural(t token) bool {
	return t.class == glue && p.isPlural(t.end-1) && isDigit(p.at(t.end-2))
}

// countedBy finds the token on one side of a count that it may be about, and the cost of reaching it.
func (p *parser) countedBy(i, direction int) (j, cost int) {
	const farthest = 8
	j, cost = i+direction, asideCost
	for ; p.token(j).is(glue, verb, added, mark) && !p.token(j).isMark("\n", "[", "]") && max(j-i, i-j) < farthest; j += direction {
		if p.token(j).isMark(")") && direction < 0 && p.groupEndingAt(j) != nil {
			break
		}
		if cost++; p.endsClause(j) {
			cost += skipCost
		}
	}
	if c := p.tokens[i]; p.padding(min(c.end, max(c.start, p.token(j).start))) != "" {
		cost++
	}
	return j, cost
}

func repeat(item step, c token, cost int) step {
	repeated := item
	repeated.start, repeated.end = min(c.start, item.start), max(c.end, item.end)
	repeated.times, repeated.cost = timesIn(c.text), item.cost+cost+certainCost
	if item.unknown && repeated.times == 0 { // to say that a word is not printed claims nothing
		repeated.unknown, repeated.cost = false, cost
	} else if item.unknown {
		repeated.word = &item
	}
	return repeated
}

// itemsAt returns the ways to read token i as something that can repeat.
func (p *parser) itemsAt(i int) []step {
	switch t := p.token(i); {
	case t.says != nil:
		return t.says
	case t.is(value, other):
		return []step{unknownStep(t.start, t.end)}
	case t.isMark(")"):
		return p.groupEndingAt(i)
	}
	return nil
}

// groupEndingAt reads "(a, b)" as one item.
func (p *parser) groupEndingAt(end int) []step {
	var lines []*line
	for i := end - 1; i >= 0; i-- {
		switch t := p.tokens[i]; {
		case t.isMark("(") && lines != nil:
			return []step{{start: t.start, end: p.tokens[end].end, says: lines, times: 1}}
		case t.class == mention:
			lines = slices.Concat(t.says[0].says, lines)
		case !t.is(mark, link) || t.isMark("(", ")"):
			return nil
		}
	}
	return nil
}

// readRange reads "0 to 4", "0~4" and "0, 1, ..., 9" as each number in turn.
func (p *parser) readRange(i int) {
	const longestBetween = 8
	j := i + 1
	for j < len(p.tokens) && j < i+longestBetween && !p.tokens[j].isItem() {
		j++
	}
	first, err1 := strconv.Atoi(p.tokens[i].text)
	last, err2 := strconv.Atoi(p.token(j).text)
	if err1 != nil || err2 != nil || last-first < 2 || last-first > mostTimes {
		return
	}
	between := strings.Trim(p.folded(p.tokens[i].end, p.tokens[j].start), ",")
	previous := p.token(p.neighbour(i, -1, mark))
	if previous.isMark(",") {
		previous = p.token(i - 2)
	}
	continues := strings.Trim(between, ".…") == "" && len(between) > 2 && previous.text == strconv.Itoa(first-1)
	isChain := p.token(i-1).text == between || p.token(j+1).text == between // the mark only parts the lines
	isDash := slices.Contains([]string{"-", "–", "~", ".."}, between) && len(p.mentions[p.byText[strconv.Itoa(first+1)]]) == 0
	if isChain || !continues && !isDash && !slices.Contains([]string{"to", "upto", "through", "到", "至"}, between) {
		return
	}
	whole := step{start: p.tokens[i].start, end: p.tokens[j].end, times: 1, cost: certainCost}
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
