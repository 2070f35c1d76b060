package answer

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"loopquiz/engine/trace"
)

var errorName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)\b[a-z]+error\b`) })

// withMessage extends an error in short over its message, and finds the entries that it may stand for.
// A name or a message, if it gives one, must be the entry's own.
func (p *parser) withMessage(t token) token {
	typed := strings.ToLower(p.slice(t.start, t.end))
	name := errorName().FindString(typed)
	isUncaught := strings.Contains(typed, "uncaught") || strings.Contains(typed, "unhandled") || strings.Contains(typed, "未")
	from := t.end
	for strings.ContainsRune(":()]", p.at(from)) {
		from++
	}
	start, bare := t.start, t.end
	for _, entry := range p.rich {
		if entry.Stream.IsOutput() || isUncaught && entry.Stream != trace.Uncaught ||
			name != "" && !strings.Contains(strings.ToLower(entry.lines[0].text), name) && !strings.Contains(typed, "originated") {
			continue
		}
		end := max(bare, p.endOfMessage(entry, from, name != ""))
		if end > t.end {
			t.end, t.says = end, nil
		}
		if end == t.end {
			t.says = append(t.says, step{start: start, end: end, says: entry.lines, times: 1, cost: asideCost})
		}
	}
	return t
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
	same := 0
	for same < len(message.chars) && from+same < len(p.chars) && p.at(from+same) == message.at(same) {
		same++
	}
	if same > 0 && same == len(message.chars) && p.isEdge(from+same) {
		return max(end, from+same)
	}
	if end > 0 || !thrown.Builtin || !isNamed || p.at(from-1) != ':' {
		return end
	}
	// Each engine has its own words for the errors that it throws, and nobody knows them by heart.
	endsAt := func(comma int) bool { // Firefox says: can't access property "name", user is null
		said := p.slice(from, comma)
		return !strings.Contains(said, "access property") || strings.Contains(said, ",")
	}
	for end = from; p.at(end) != '\n' && (p.at(end) != ',' || end > from && !endsAt(end)) && !isArrow(p.at(end)) && p.folded(end, min(end+2, len(p.chars))) != "->"; {
		end++
	}
	if end == from || !strings.Contains(p.folded(from, end), strings.ToLower(thrown.Undefined)) {
		return 0
	}
	return end
}

func (p *parser) readFailure(i int) {
	t := p.tokens[i]
	p.steps = append(p.steps, t.says...)
	if t.says == nil { // one line, however many words it has
		end := t.end
		if next := p.token(i + 2); p.token(i+1).isMark(":") && next.class != mark {
			end = next.end
		}
		whole := unknownStep(t.start, end)
		whole.cost = unknownCost
		p.steps = append(p.steps, whole)
	}
	// "An error, and the process crashes" is one error, and so is Node's report of a rejection in several parts.
	before := i - 1
	for before >= 0 && !p.tokens[before].isItem() && p.tokens[before].class != other {
		before--
	}
	isSequel := strings.Contains(t.text, "crash") || strings.Contains(t.text, "崩溃") || strings.Contains(t.text, "originated")
	if p.token(before).class == failure && isSequel {
		p.aside(i, i+1, asideCost)
	}
}

// deniesErrors reports whether a token says "no error", and that is true.
func (p *parser) deniesErrors(t token) bool {
	denies := strings.HasPrefix(t.text, "no") && strings.Contains(t.text, "error") || strings.HasPrefix(t.text, "without") || strings.ContainsAny(t.text, "不没无")
	return denies && !slices.ContainsFunc(p.rich, func(e richEntry) bool { return e.Stream == trace.Uncaught })
}

// IsError reports whether a line of a Reading tells of an error.
func IsError(line string) bool { return startsWithFailure().MatchString(strings.ToLower(line)) }

var startsWithFailure = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("^" + failurePhrase) })

// labelsError is true of the word in "low (stderr)", which says what kind of line the one before it is.
func (p *parser) labelsError(i int) bool {
	before := p.token(i - 2)
	return p.token(i-1).isMark("(", "//", "[", "-") && before.class == mention &&
		slices.ContainsFunc(p.rich, func(e richEntry) bool { return e.Stream == trace.Error && e.lines[0] == before.line() })
}
