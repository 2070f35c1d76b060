package grader

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
)

const (
	twoImmediates = "setImmediate(() => {\n  console.log('a'); // first\n  Promise.resolve().then(() => console.log('b'));\n});\n" +
		"setImmediate(() => console.log('c'));\nprocess.nextTick(() => console.log('d'));\nconsole.log('e');\n"
	equalLines = "for (var i = 0; i < 2; i++) setTimeout(() => console.log('x'));\nPromise.resolve().then(() => console.log('y'));\nconsole.log('z');"
	timerRace  = "setTimeout(() => console.log('t'));\nsetImmediate(() => console.log('i'));"
)

func subjectFor(source string, models ...*model.Model) *Subject {
	return NewSubject(&testEngine, &exercises.Exercise{ID: "test", Program: engine.Program{Name: "test.js", Source: source, Trusted: true}}, models...)
}

func TestEachKindTakesItsOwnSolutionAlsoWhenRestored(t *testing.T) {
	for kind, source := range map[Kind]string{Predict: twoImmediates, Compare: twoImmediates, Choose: twoImmediates, Queues: twoImmediates, Order: equalLines, Race: timerRace} {
		asked, err := subjectFor(source, model.Node).Ask(kind, rand.New(rand.NewPCG(1, 1)))
		if err != nil {
			t.Fatal(kind, err)
		}
		q, _ := subjectFor(source, model.Node).Restore(kind, asked.Layout)
		if mark, err := q.Mark(asked.Solution()...); err != nil || !mark.Correct || mark.Credit(Fair) != 1 || q.Prompt().Ask.IsZero() {
			t.Errorf("%s: %q got %+v, %v", kind, asked.Solution(), mark, err)
		}
		if _, err := q.Mark(" "); !errors.Is(err, ErrBlank) {
			t.Errorf("%s: a blank got %v", kind, err)
		}
		if !q.Ticked(q.Ticks()).Correct || q.Ticked(0).Credit(Partial) != 0 {
			t.Errorf("%s: ticks are not worth their share", kind)
		}
	}
}

func TestWhatAnswersEarn(t *testing.T) {
	options := Layout{Options: [][]string{{"e", "d", "a", "c", "b"}, {"e", "d", "a", "b", "c"}}}
	shuffled := Layout{Shuffled: []string{"x", "z", "x", "y"}}
	for _, c := range []struct {
		kind          Kind
		source        string
		layout        Layout
		answer        string
		partial, fair float64
	}{
		{Predict, twoImmediates, Layout{}, "e d a c b", 0.8, 0}, // no nearer than the unindented lines first,
		{Predict, twoImmediates, Layout{}, "a b c d e", 0.6, 0},
		{Compare, twoImmediates, Layout{}, "e d a b c | e d a c b", 1, 1},
		{Compare, twoImmediates, Layout{}, "e d a b c\n\nsame", 0.9, 0.75},
		{Compare, twoImmediates, Layout{}, "e d a b c", 0.5, 0.5},
		{Choose, twoImmediates, options, "(Ｂ)", 1, 1},
		{Choose, twoImmediates, options, "a", 0, 0},
		{Choose, twoImmediates, options, "a, b", 0, 0},
		{Order, equalLines, shuffled, "3 1 4 2", 1, 1},
		{Order, equalLines, shuffled, "4132", 1, 1},
		{Order, equalLines, shuffled, "z y x x", 1, 1},
		{Order, equalLines, shuffled, "1 1 1 1", 0, 0},
		{Race, timerRace, Layout{}, "t i or i t", 1, 1},
		{Race, timerRace, Layout{}, "t, i\ni, t", 1, 1},
		{Race, timerRace, Layout{}, "t\ni", 0.5, 0},
		{Queues, twoImmediates, Layout{}, "script, nextTick L6, L1, then L3, L5", 1, 1},
		{Queues, twoImmediates, Layout{}, "1 3 5 6", 0.75, 0},
	} {
		q, _ := subjectFor(c.source, model.Node).Restore(c.kind, c.layout)
		mark, err := q.Mark(c.answer)
		if err != nil || math.Abs(mark.Credit(Partial)-c.partial) > 0.03 || math.Abs(mark.Credit(Fair)-c.fair) > 0.03 || mark.Credit(Exact) != math.Floor(c.partial) {
			t.Errorf("%s: %q earns %v and %v, %v", c.kind, c.answer, mark.Credit(Partial), mark.Credit(Fair), err)
		}
	}
}

func TestModelsAreComparedOnlyOnAnOrderingRule(t *testing.T) {
	for source, want := range map[string]Suitability{twoImmediates: WellSuited, "console.log(typeof fetch)": Unsuited, equalLines: Unsuited} {
		if got := subjectFor(source, model.Node).Suits(Compare); got != want {
			t.Errorf("%s: got %v", source, got)
		}
	}
}

func TestUnfinishedDoesNotTellRightFromWrong(t *testing.T) {
	q, _ := subjectFor(twoImmediates, model.Node).Ask(Predict, nil)
	for typed, want := range map[string]bool{"e": true, "a": true, "e, d, a,": true, `["e", "d", "a"`: true, "e d a b": false, "a b c d e": false, "nothing": false} {
		if q.Unfinished(0, typed) != want {
			t.Errorf("%q: want %t", typed, want)
		}
	}
}
