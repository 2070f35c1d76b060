package generate

import (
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

func picked(e *engine.Engine, bank *exercises.Bank, s exercises.Selection) string {
	questions, err := Draw(e, bank, s)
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
	for _, c := range []struct {
		exercises.Selection
		want string
	}{
		{exercises.Selection{}, "a1 a2 a3 t1"},
		{exercises.Selection{AllowRaces: true}, "a1 a2 a3 race t1"},
		{exercises.Selection{Topics: []string{"OWN"}, Levels: []int{2}}, "a2 a3"},
		{exercises.Selection{Model: model.Firefox}, "a1 a3"},
		{exercises.Selection{Model: model.Node24}, "a1 a2 t1"},
		{exercises.Selection{Model: model.Node10}, "a1"},
		{exercises.Selection{IDs: []string{"t1", "a1"}}, "t1 a1"},
		{exercises.Selection{Count: 9, AllowFewer: true}, "a1 a2 a3 t1"},
		{exercises.Selection{Suits: func(q exercises.Item) bool { return q.Exercise.Level == 1 }}, "a1 t1"},
		{exercises.Selection{Count: 9}, "9 questions were asked for, but only 4 match. Ask for fewer, widen the choice, or add --generated"},
		{exercises.Selection{IDs: []string{"race"}}, "race has 2 possible orders under node. Add --allow-races to ask it all the same"},
		{exercises.Selection{IDs: []string{"a1", "A1"}}, "the exercise a1 is named twice"},
		{exercises.Selection{IDs: []string{"a3"}, Model: model.Node}, "the exercise a3 is not of the chosen track, topic, level or model"},
	} {
		if got := picked(e, bank, c.Selection); got != c.want {
			t.Errorf("%+v: got %q, want %q", c.Selection, got, c.want)
		}
	}
}

func TestTheSeedDecidesAndTopicsTakeTurns(t *testing.T) {
	e, bank := new(engine.Engine), testBank(t)
	seen := map[string]bool{}
	for _, seed := range strings.Fields("1 2 3 4 5 spring") {
		s := exercises.Selection{Count: 2, Seed: seed}
		got := picked(e, bank, s)
		if seen[got] = true; got != picked(e, bank, s) || !strings.HasSuffix(got, " t1") {
			t.Errorf("seed %s: got %q", seed, got)
		}
	}
	if len(seen) < 2 {
		t.Errorf("every seed gave %v", seen)
	}
}
