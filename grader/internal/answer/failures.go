package answer

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"loopquiz/engine/trace"
)

var (
	errorName         = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\b[a-z]+error\b`) })
	startsWithFailure = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("^" + failurePhrase) })
)

// IsError reports whether a line of a Reading tells of an error.
func IsError(line string) bool { return startsWithFailure().MatchString(strings.ToLower(line)) }

// addMessage extends an error in short over its message, and finds the entries that it may stand for.
// A name or a message, if it gives one, must be the entry's own.
func (p *parser) addMessage(t *token) {
	typed := strings.ToLower(p.slice(t.start, t.end))
	name := errorName().FindString(typed)
	isUncaught := containsAny(typed, "uncaught", "unhandled", "未")
	bare, from := t.end, t.end
	for strings.ContainsRune(":()]", p.at(from)) {
		from++
	}
	for _, entry := range p.rich {
		hasName := strings.Contains(strings.ToLower(entry.lines[0].text), name) || strings.Contains(typed, "originated")
		if entry.Stream.IsOutput() || isUncaught && entry.Stream != trace.Uncaught || !hasName {
			continue
		}
		end := max(bare, p.endOfMessage(entry, from, name != ""))
		if end > t.end {
			t.end, t.says = end, nil
		}
		if end == t.end {
			t.says = append(t.says, step{start: t.start, end: end, says: entry.lines, times: 1, cost: asideCost})
		}
	}
}

// endOfMessage is where the entry's message ends if it was typed at a position, or else 0.
func (p *parser) endOfMessage(entry richEntry, from int, isNamed bool) (end int) {
	for _, match := range p.matchesFrom(from) {
		if slices.Equal(match.says, entry.lines) {
			end = match.end
		}
	}
	thrown := entry.Thrown
	if thrown == nil {
		return end
	}
	message := newText(thrown.Message)
	if to := from + len(message.chars); from < to && to <= len(p.chars) && p.isEdge(to) && p.folded(from, to) == message.String() {
		return max(end, to)
	}
	if end > 0 || !thrown.Builtin || !isNamed || p.at(from-1) != ':' {
		return end
	}
	// Each engine has its own words for the errors that it throws, and nobody knows them by heart.
	for end = from; p.at(end) != '\n' && !isArrow(p.at(end)) && (p.at(end) != '-' || p.at(end+1) != '>'); end++ {
		// Firefox has a comma of its own: can't access property "name", user is null
		if p.at(end) == ',' && (!strings.Contains(p.folded(from, end), "accessproperty") || strings.Contains(p.folded(from, end), ",")) {
			break
		}
	}
	if end == from || !strings.Contains(p.folded(from, end), strings.ToLower(thrown.Undefined)) {
		return 0
	}
	return end
}

func (p *parser) readFailure(t *token) {
	p.steps = append(p.steps, t.says...)
	if t.says == nil { // one line, however many words it has
		whole := step{start: t.start, end: t.end, unknown: true, times: 1, cost: unknownCost}
		if message := t.next.next; t.next.isText(":") && !message.is(punctuation) {
			whole.end = message.end
		}
		p.steps = append(p.steps, whole)
	}
	// "An error, and the process crashes" is one error, and so is Node's report of a rejection in several parts.
	if containsAny(t.text, "crash", "崩溃", "originated") && t.before(^(item | other | foreign)).is(failure) {
		p.aside(t, t, asideCost)
	}
}

// labelsError is true of the word in "low (stderr)", which says what kind of line the one before it is.
func (p *parser) labelsError(t *token) bool {
	labelled := t.prev.prev
	return t.prev.isText("(", "//", "[", "-") && labelled.is(mention) &&
		slices.ContainsFunc(p.rich, func(e richEntry) bool { return e.Stream == trace.Error && e.lines[0] == labelled.line() })
}

func (c *console) throws() bool {
	return slices.ContainsFunc(c.rich, func(e richEntry) bool { return e.Stream == trace.Uncaught })
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}
