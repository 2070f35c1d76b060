package grader

import (
	"slices"
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/trace"
	"loopquiz/grader/internal/align"
	"loopquiz/grader/internal/reason"
	"loopquiz/grader/timeline"
	"loopquiz/internal/i18n"
)

// linesLookedAt bounds the search, past a mistake, for a line that explains it better.
const linesLookedAt = 50

// mistake is the first place where an answer leaves an order.
type mistake struct {
	key     *Key
	run     reason.Run
	order   engine.Order
	verdict Verdict
	output  []string // the order's lines, as an answer has them
	at      int
}

func (m mistake) reason() Sentences {
	given, rest := m.verdict.Lines[m.at:], m.output[m.at:]
	if len(given) == 0 {
		return m.missing()
	}
	later := slices.Index(rest, given[0])
	switch {
	case !slices.Contains(m.output, given[0]):
		return m.neverPrinted(given[0])
	case later < 0:
		return m.repeated(given[0])
	case count(given, rest[0]) == 0:
		return m.missing()
	}
	return m.tooEarly(m.at + later)
}

// because follows a claim with the reason for a line of the output, if the trace goes that far.
func (m mistake) because(claim i18n.Message, line int, why func(line int) reason.Reason) Sentences {
	if line >= len(m.run.Prints) {
		return Sentences{claim, tooLong()}
	}
	return append(Sentences{claim}, m.run.Say(why(line))...)
}

// tooEarly explains by a line that must come first in every order that begins as the answer does, if there is one.
func (m mistake) tooEarly(early int) Sentences {
	if early >= len(m.run.Prints) {
		return Sentences{i18n.M("%s comes before %s.", timeline.Code(m.output[m.at]), timeline.Code(m.output[early])), tooLong()}
	}
	alike := slices.DeleteFunc(slices.Clone(m.key.Result.Ordinary()), func(o engine.Order) bool {
		return align.Prefix(o.Lines, m.order.Lines) < m.at
	})
	if timing(alike, m.order, m.at, early) == reason.Certain {
		return m.run.Say(m.run.CutIn(m.at, early))
	}
	for before := m.at + 1; before < min(early, m.at+linesLookedAt); before++ {
		if timing(alike, m.order, before, early) == reason.Certain {
			return m.run.Say(m.run.Order(before, early, reason.Certain))
		}
	}
	return append(m.because(i18n.M("%s cannot come yet.", timeline.Code(m.output[early])), early, m.run.Origin),
		i18n.M("Timing decides what comes next here, but in every run some other line does, such as %s.", timeline.Code(m.output[m.at])))
}

func (m mistake) missing() Sentences {
	text := m.output[m.at]
	if other := m.inPlaceOf(m.at); other != "" {
		return m.because(i18n.M("Your answer has %s where the program has another value.", timeline.Code(other)), m.at, m.valueFor(other))
	}
	claim := i18n.M("Your answer leaves out %s.", timeline.Code(text))
	if slices.Contains(m.verdict.Lines, text) {
		claim = m.miscounted(text)
	}
	return m.because(claim, m.at, m.run.Presence)
}

func (m mistake) repeated(text string) Sentences {
	if m.at < len(m.run.Prints) && m.isLeftOut(m.at) && m.isComputed(m.at) {
		return m.because(m.miscounted(text), m.at, m.valueFor(text))
	}
	last := m.at - 1
	for m.output[last] != text {
		last--
	}
	return m.because(m.miscounted(text), last, m.run.LastTime)
}

func (m mistake) miscounted(text string) i18n.Message {
	return i18n.M("The program prints %s %s, but your answer has it %s.",
		timeline.Code(text), times(count(m.output, text)), times(count(m.verdict.Lines, text)))
}

func times(n int) i18n.Message {
	switch n {
	case 1:
		return i18n.M("once")
	case 2:
		return i18n.M("twice")
	}
	return i18n.M("%d times", n)
}

// neverPrinted finds the call that the learner had in mind. Either it prints another value, or it does not run.
func (m mistake) neverPrinted(text string) Sentences {
	if slices.ContainsFunc(m.key.outputs, func(other []string) bool { return slices.Contains(other, text) }) {
		return m.next(i18n.M("A run that begins as your answer does cannot print %s here.", timeline.Code(text)))
	}
	claim, call := i18n.M("The program never prints %s.", timeline.Code(text)), m.callFor(text)
	isFromCall := func(at int) bool {
		return m.run.Event(at).Line == call.Line && strings.HasPrefix(m.run.Event(at).Text, call.Text)
	}
	if call.Whole || call.Text != "" && !slices.ContainsFunc(m.run.Prints, isFromCall) {
		return append(Sentences{claim}, m.run.Say(m.run.Absence(call.Line))...)
	}
	if i := slices.IndexFunc(m.verdict.Typos, func(t Typo) bool { return t.Typed == text && t.Nearest != "" }); i >= 0 {
		return m.verdict.Typos[i].Question()
	}
	mayBeMeant := func(line int) bool { return m.isComputed(line) && (call.Text == "" || isFromCall(m.run.Prints[line])) }
	for line := m.at; line < min(len(m.output), len(m.run.Prints), m.at+linesLookedAt); line++ {
		if m.isLeftOut(line) && mayBeMeant(line) {
			return m.because(claim, line, m.valueFor(text))
		}
	}
	if why := m.run.Unprinted(text); why != nil {
		return append(Sentences{claim}, m.run.Say(why)...)
	}
	for line := min(m.at, len(m.run.Prints)) - 1; line >= max(0, m.at-linesLookedAt); line-- {
		if !mayBeMeant(line) {
			continue
		}
		if why := m.run.LastTime(line); len(why) > 1 { // it says more than where the line comes from
			return append(Sentences{claim}, m.run.Say(why)...)
		}
	}
	return m.next(claim)
}

// callFor finds the console call whose literal text fits a line best. It is zero if none fits.
func (m mistake) callFor(text string) (best trace.LogCall) {
	for _, call := range m.run.Trace.Logs {
		call.Text = strings.TrimSpace(call.Text)
		if call.Whole && call.Text == text {
			return call
		}
		if !call.Whole && len(call.Text) > len(best.Text) && strings.HasPrefix(text, call.Text) {
			best = call
		}
	}
	return best
}

// inPlaceOf finds the line of the answer that may stand for a computed line: the next that the program does not
// print, or prints less often, and that no other call could be meant by. It is empty if there is none.
func (m mistake) inPlaceOf(line int) string {
	if line >= len(m.run.Prints) || !m.isComputed(line) {
		return ""
	}
	given := m.verdict.Lines[m.at:]
	for _, text := range given[:min(len(given), linesLookedAt)] {
		call := m.callFor(text)
		if count(m.verdict.Lines, text) > count(m.output, text) && (call.Text == "" || call.Line == m.run.Event(m.run.Prints[line]).Line) {
			return text
		}
	}
	return ""
}

// isLeftOut reports whether the answer has a line of the output less often than the program prints it.
func (m mistake) isLeftOut(line int) bool {
	return count(m.verdict.Lines, m.output[line]) < count(m.output, m.output[line])
}

// isComputed reports whether a line of the output is more than the literal text of its call.
func (m mistake) isComputed(line int) bool {
	event := m.run.Event(m.run.Prints[line])
	return !slices.Contains(m.run.Trace.Logs, trace.LogCall{Line: event.Line, Text: event.Text, Whole: true})
}

func (m mistake) valueFor(expected string) func(line int) reason.Reason {
	return func(line int) reason.Reason { return m.run.Value(line, expected) }
}

// next says what happens where the answer has something else.
func (m mistake) next(claim i18n.Message) Sentences {
	if m.at < len(m.output) {
		return slices.Insert(m.because(claim, m.at, m.run.Origin), 1, i18n.M("What comes next is %s.", timeline.Code(m.output[m.at])))
	}
	if ending := m.run.Ending(); ending != nil {
		return append(Sentences{claim}, m.run.Say(ending)...)
	}
	return Sentences{claim, i18n.M("It has nothing more to print at that point.")}
}
