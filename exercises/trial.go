package exercises

import (
	"errors"
	"slices"
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/fault"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
)

// trial runs one exercise, to see whether it does what its front matter says.
type trial struct {
	*draft
	engine  *engine.Engine
	results []engine.Result // one for each model, if it has a key under all of them
	shape   string          // "" if it has not
}

func try(e *engine.Engine, d *draft) *trial {
	t := &trial{draft: d, engine: e}
	if !d.readable || d.Ask.WantsCode() {
		return t
	}
	for _, m := range d.Models {
		result, err := e.Explore(d.Program, m)
		if err != nil {
			t.reportFault(m, err)
		} else if t.checkKey(m, result) {
			t.results = append(t.results, result)
			t.checkRace(m, result)
		}
		if ranAway(err) {
			break
		}
	}
	if len(t.results) == len(d.Models) {
		t.checkComparison()
		t.checkTeaches()
		t.shape = shape(d.Program, t.results[0].Orders[0].Lines)
	}
	return t
}

// report notes a problem in the program, unless another model has already shown it.
func (t *trial) report(line int, kind ProblemKind, message i18n.Message) {
	if !slices.ContainsFunc(t.found, func(p Problem) bool { return p.File == t.file && p.Kind == kind }) {
		t.found.add(t.file, line, kind, message)
	}
}

func (t *trial) reportFault(m *model.Model, err error) {
	line, kind := 1, Unreadable
	var failure *fault.Error
	if errors.As(err, &failure) {
		line, kind = failure.Line, ProblemKind(failure.Kind)
		err = &fault.Error{Format: failure.Format, Args: failure.Args} // without its place
	}
	t.report(line, kind, i18n.M("cannot run under %s: %v", m.ID, err))
}

// checkKey reports whether answers could be marked against the result.
func (t *trial) checkKey(m *model.Model, result engine.Result) bool {
	usual, lack := result.Orders[0], lacking(result)
	comparing := t.Ask == AskCompare // then failing under one model can be the point
	switch {
	case result.Unpredictable == engine.UsesRandom:
		t.report(t.lineWith("Math.random"), Unpredictable, i18n.M("the output is unpredictable, because the program calls Math.random or the like"))
	case result.Unpredictable == engine.PrintsClock:
		t.report(t.lineWith("Date", "performance.now", "process.hrtime", "process.uptime"), Unpredictable, i18n.M("the output is unpredictable, because it shows a reading of the clock"))
	case !result.Complete:
		t.report(1, Unpredictable, i18n.M("under %s there are too many possible orders to find them all", m.ID))
	case lack != "" && !comparing && t.runsElsewhere(m):
		t.field("models").report(WrongModel, i18n.M("under %s the program fails with %q. Take that model out, or write \"ask: compare\"", m.ID, lack))
	case len(usual.Lines) == 0 && lack != "" && !comparing:
		t.report(1, NoOutput, i18n.M("under %s the program prints nothing, and fails with %q", m.ID, lack))
	case len(usual.Lines) == 0 && !comparing:
		t.report(1, NoOutput, i18n.M("under %s the program prints nothing, so there is nothing to predict", m.ID))
	default:
		return true
	}
	return false
}

func (t *trial) runsElsewhere(failing *model.Model) bool {
	return slices.ContainsFunc(model.Main, func(m *model.Model) bool {
		result, err := t.engine.Explore(t.Program, m)
		return m != failing && err == nil && lacking(result) == ""
	})
}

// lineWith returns the first line of the program that has one of the words, or 0.
func (t *trial) lineWith(words ...string) int {
	return 1 + slices.IndexFunc(strings.Split(t.Program.Source, "\n"), func(line string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(line, word) })
	})
}

func (t *trial) checkRace(m *model.Model, result engine.Result) {
	switch orders := result.Ordinary(); {
	case len(orders) > 1 && t.Ask != AskRace:
		t.report(t.lineOfRace(orders[0], orders[1]), UndeclaredRace, i18n.M("undeclared race: under %s there are %d ordinary orders. Fix the order, or write \"ask: race\" in the front matter", m.ID, len(orders)))
	case len(orders) == 1 && t.Ask == AskRace:
		t.field("ask").report(NoRace, i18n.M("this is declared a race, but under %s it has only one ordinary order", m.ID))
	}
}

// lineOfRace returns the line that prints where the other order first parts from the usual one, or 0.
func (t *trial) lineOfRace(usual, other engine.Order) int {
	run, err := t.engine.Trace(t.Program, other)
	if err != nil {
		return 0
	}
	expected := usual.Lines
	for _, event := range run.Events {
		if event.Type != trace.Printed {
			continue
		}
		if len(expected) == 0 || event.Text != expected[0] {
			return event.Line
		}
		expected = expected[1:]
	}
	return 0
}

func (t *trial) checkComparison() {
	if t.Ask == AskCompare && len(t.results) > 1 && slices.Equal(t.results[0].Orders[0].Lines, t.results[1].Orders[0].Lines) {
		t.field("ask").report(NoDifference, i18n.M("this is declared a comparison, but %s and %s print the same", t.Models[0].ID, t.Models[1].ID))
	}
}

func (t *trial) checkTeaches() {
	missed := slices.Clone(t.Teaches)
	for i, m := range t.Models {
		missed = slices.DeleteFunc(missed, misconception.Try(t.engine, t.Program, m, t.results[i]).Catches)
	}
	for _, id := range missed {
		t.field("teaches").report(TeachesNothing, i18n.M("the misconception %s changes nothing here: whoever holds it still gives a right answer", string(id)))
	}
}
