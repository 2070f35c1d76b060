package pick

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
)

func testBank(t *testing.T) *exercises.Bank {
	exercise := func(id, topic string, level int, source string, models ...*model.Model) *exercises.Exercise {
		return &exercises.Exercise{ID: id, Topic: topic, Level: level, Models: models, Program: engine.Program{Source: source}}
	}
	dir := t.TempDir()
	err := exercises.WritePack(dir, []*exercises.Exercise{
		exercise("a1", "own", 1, "console.log(1)", model.Browser, model.Node, model.Node8),
		exercise("a2", "own", 2, "console.log(2)", model.Node),
		exercise("a3", "own", 2, "console.log(3)", model.Browser),
		exercise("race", "own", 3, "setTimeout(() => console.log(1)); setImmediate(() => console.log(2))", model.Node),
		exercise("t1", "timers", 1, "console.log(4)", model.Node),
	})
	if err != nil {
		t.Fatal(err)
	}
	bank, err := exercises.OpenPack(dir)
	if err != nil {
		t.Fatal(err)
	}
	return bank
}

func picked(e *engine.Engine, bank *exercises.Bank, s Selection) string {
	questions, err := Questions(e, bank, s)
	if err != nil {
		return err.Error()
	}
	var ids []string
	for _, q := range questions {
		ids = append(ids, q.Exercise.ID)
	}
	return strings.Join(ids, " ")
}

func TestSelection(t *testing.T) {
	e, bank := new(engine.Engine), testBank(t)
	defer e.Close()
	for _, c := range []struct {
		Selection
		want string
	}{
		{Selection{}, "a1 a2 a3 t1"},
		{Selection{AllowRaces: true}, "a1 a2 a3 race t1"},
		{Selection{Topics: []string{"OWN"}, Levels: []int{2}}, "a2 a3"},
		{Selection{Model: model.Firefox}, "a1 a3"},
		{Selection{Model: model.Node24}, "a1 a2 t1"},
		{Selection{Model: model.Node10}, "a1"},
		{Selection{IDs: []string{"t1", "a1"}}, "t1 a1"},
		{Selection{Count: 9, AllowFewer: true}, "a1 a2 a3 t1"},
		{Selection{Suits: func(q Question) bool { return q.Exercise.Level == 1 }}, "a1 t1"},
		{Selection{Count: 9}, "9 questions were asked for, but only 4 match. Ask for fewer, widen the choice, or add --generated"},
		{Selection{IDs: []string{"race"}}, "race has 2 possible orders under node. Add --allow-races to ask it all the same"},
		{Selection{IDs: []string{"a1", "A1"}}, "the exercise a1 is named twice"},
		{Selection{IDs: []string{"a3"}, Model: model.Node}, "the exercise a3 is not of the chosen topic, level or model"},
	} {
		if got := picked(e, bank, c.Selection); got != c.want {
			t.Errorf("%+v: got %q, want %q", c.Selection, got, c.want)
		}
	}
}

func TestTheSeedDecidesAndTopicsTakeTurns(t *testing.T) {
	e, bank := new(engine.Engine), testBank(t)
	defer e.Close()
	seen := map[string]bool{}
	for _, seed := range strings.Fields("1 2 3 4 5 spring") {
		s := Selection{Count: 2, Seed: seed}
		got := picked(e, bank, s)
		if seen[got] = true; got != picked(e, bank, s) || !strings.HasSuffix(got, " t1") {
			t.Errorf("seed %s: got %q", seed, got)
		}
	}
	if len(seen) < 2 {
		t.Errorf("every seed gave %v", seen)
	}
}

func TestVariantsAreAlikeButHaveAnswersOfTheirOwn(t *testing.T) {
	e := new(engine.Engine)
	original := &exercises.Exercise{ID: "x", Topic: "promises", Level: 2, Teaches: []model.Misconception{model.TickCutsIn, model.WholeChain}}
	variants, err := Variants(e, Question{original, model.Node8}, 12, "1")
	if err != nil {
		t.Fatal(err)
	}
	var answers []string
	for _, v := range variants {
		result, err := e.Explore(v.Exercise.Program, v.Model)
		if err != nil || !result.Single() {
			t.Fatalf("%v, %+v", err, result)
		}
		answer := strings.Join(result.Orders[0].Lines, " ")
		if v.Model != model.Node8 || v.Exercise.Topic != "promises" || v.Exercise.Level != 2 || v.Exercise.Teaches[0] != model.WholeChain || slices.Contains(answers, answer) {
			t.Errorf("got %+v, which prints %s", v.Exercise, answer)
		}
		answers = append(answers, answer)
	}
}

func TestNoVariantsIsSaidClearly(t *testing.T) {
	for _, topic := range []string{"races", "own", ""} {
		_, err := Variants(new(engine.Engine), Question{&exercises.Exercise{ID: "x", Topic: topic, Level: 1}, model.Node}, 2, "1")
		var none *NoVariantsError
		if !errors.As(err, &none) || !strings.HasPrefix(err.Error(), "no variants of x can be made: ") {
			t.Errorf("topic %q: got %v", topic, err)
		}
	}
}
