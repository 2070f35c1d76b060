package grader

import (
	"slices"
	"strings"

	"loopquiz/engine"
	"loopquiz/grader/internal/align"
	"loopquiz/grader/internal/reason"
	"loopquiz/internal/i18n"
)

// linesLookedAt bounds the search, past a mistake, for a line that explains it better.
const linesLookedAt = 50

// mistake is the first place where an answer leaves an order.
type mistake struct {
	key     *Key
	run     *reason.Run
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

// tooEarly explains by a line that must come first in every order that begins as the answer does, if there is one.
func (m mistake) tooEarly(early int) Sentences {
	alike := slices.DeleteFunc(slices.Clone(m.key.Result.Ordinary()), func(o engine.Order) bool {
		return align.Prefix(o.Lines, m.order.Lines) < m.at
	})
	if timing(alike, m.order, m.at, early) == reason.Certain {
		return m.run.CompareCutIn(m.at, early).Sentences()
	}
	for before := m.at + 1; before < min(early, m.at+linesLookedAt); before++ {
		if timing(alike, m.order, before, early) == reason.Certain {
			return m.run.Compare(before, early, reason.Certain).Sentences()
		}
	}
	return Sentences{
		i18n.M("%s cannot come yet.", reason.Code(m.output[early])),
		i18n.M("%s.", m.run.Side(early).Origin()),
		i18n.M("Timing decides what comes next here, but in every run some other line does, such as %s.", reason.Code(m.output[m.at])),
	}
}

func (m mistake) missing() Sentences {
	text := m.output[m.at]
	claim := i18n.M("Your answer leaves out %s.", reason.Code(text))
	if slices.Contains(m.verdict.Lines, text) {
		claim = m.miscounted(text)
	}
	return Sentences{claim, i18n.M("%s, and that comes next.", m.run.Side(m.at).Origin())}
}

func (m mistake) repeated(text string) Sentences {
	last := m.at - 1
	for m.output[last] != text {
		last--
	}
	return Sentences{m.miscounted(text), i18n.M("%s, and nothing prints it again after that.", m.run.Side(last).Origin())}
}

func (m mistake) miscounted(text string) i18n.Message {
	return i18n.M("The program prints %s %s, but your answer has it %s.",
		reason.Code(text), times(count(m.output, text)), times(count(m.verdict.Lines, text)))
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

func (m mistake) neverPrinted(text string) Sentences {
	claim := i18n.M("The program never prints %s.", reason.Code(text))
	if slices.ContainsFunc(m.key.outputs, func(other []string) bool { return slices.Contains(other, text) }) {
		return Sentences{i18n.M("A run that begins as your answer does cannot print %s here.", reason.Code(text)), m.next()}
	}
	if line := m.key.written()[text]; line > 0 {
		return Sentences{claim, m.run.NeverReached(line)}
	}
	if i := slices.IndexFunc(m.verdict.Typos, func(t Typo) bool { return t.Typed == text && t.Nearest != "" }); i >= 0 {
		return m.verdict.Typos[i].Question()
	}
	caption, line := captionOf(m.key.Program.Source, text)
	hasCaption := func(line string) bool { return caption != "" && strings.HasPrefix(line, caption) }
	if caption != "" && !slices.ContainsFunc(m.output, hasCaption) && !m.run.PrintsAt(line) {
		return Sentences{claim, m.run.NeverReached(line)}
	}
	rest := m.output[m.at:min(len(m.output), m.at+linesLookedAt)]
	if i := slices.IndexFunc(rest, func(line string) bool { return differInValues(text, line) || hasCaption(line) }); i >= 0 {
		return append(Sentences{claim}, m.run.Side(m.at+i).OtherValue()...)
	}
	return Sentences{claim, m.next()}
}

// next says what happens where the answer has something else.
func (m mistake) next() i18n.Message {
	if m.at < len(m.output) {
		return i18n.M("%s, and that comes next.", m.run.Side(m.at).Origin())
	}
	if thrown := m.run.Uncaught(); !thrown.IsZero() {
		return thrown
	}
	return i18n.M("It has nothing more to print at that point.")
}
