package generate

import (
	"slices"
	"strings"
	"testing"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/exercises/misconception"
)

func variantsOf(t *testing.T, exercise exercises.Exercise, m *model.Model, n int) []exercises.Item {
	t.Helper()
	variants, err := Variants(new(engine.Engine), exercises.Item{Exercise: &exercise, Model: m}, n, "1")
	if err != nil {
		t.Fatal(err)
	}
	return variants
}

// In each pattern, «» marks what must change. Everything else must stay.
func TestVariantsChangeOnlyLabelsAndValues(t *testing.T) {
	for _, marked := range []string{
		"setTimeout(() => console.log(«1»), 1); console.log(«2»); console.log('«三»');",
		"function «cook»() { console.log('«cook»'); } setTimeout(«cook», 0); console.log('«async1 start»!');",
		"Promise.resolve('«a»').then((v) => console.log('got', v, `is ${v}`));",
		"for (var i = 0; i < 3; i++) setTimeout(() => console.log('«lap»' + i));",
		"const after = (ms, v) => new Promise((r) => setTimeout(r, ms, v));\nPromise.race([after(90, '«slow»'), after(10, '«fast»')]).then(console.log);",
		"new Promise((resolve) => { resolve('«one»'); resolve('«never»'); }).then(console.log, () => console.log('«failed»'));",
		"process.on('exit', () => console.log('«exit»')); process.on('warning', () => {}); require('fs'); console.log(typeof 1 === 'number');",
		"const wait = (ms) => setTimeout(() => console.log(ms), ms); wait(500); wait(20); console.log('«go»');",
		"for (const [name, ms] of [['«ham»', 150], ['«egg»', 50]]) setTimeout(() => console.log(name), ms);",
		"Promise.resolve(1).then((x) => { console.log(x); return x + 1; }).then(console.log); console.log('«end»');",
	} {
		source := strings.NewReplacer("«", "", "»", "").Replace(marked)
		variants := variantsOf(t, exercises.Exercise{Program: engine.Program{Name: "x.js", Source: source}}, model.Node, 3)
		if len(variants) != 3 {
			t.Errorf("%d variants of %s", len(variants), source)
		}
		for _, v := range variants {
			if !differsJustAt(marked, v.Exercise.Program.Source) {
				t.Errorf("%s\nbecame\n%s", marked, v.Exercise.Program.Source)
			}
		}
	}
}

func differsJustAt(marked, variant string) bool {
	for {
		same, rest, more := strings.Cut(marked, "«")
		var found bool
		if variant, found = strings.CutPrefix(variant, same); !found || !more {
			return found && variant == ""
		}
		var old string
		old, marked, _ = strings.Cut(rest, "»")
		after := strings.TrimLeftFunc(variant, isWordRune)
		if fresh := strings.TrimSuffix(variant, after); fresh == "" || fresh == old {
			return false
		}
		variant = after
	}
}

func TestAProgramThatPrintsNothingOfItsOwnHasNoVariants(t *testing.T) {
	program := engine.Program{Name: "x.js", Source: "for (var i = 0; i < 3; i++) setTimeout(() => console.log(i), 0);"}
	if variants := variantsOf(t, exercises.Exercise{Program: program}, model.Node, 2); len(variants) > 0 {
		t.Errorf("got %s", variants[0].Exercise.Program.Source)
	}
}

func TestProseFollowsTheLabelsOrIsLeftOut(t *testing.T) {
	exercise := exercises.Exercise{
		Program: engine.Program{Name: "x.js", Source: "Promise.resolve().then(() => console.log('then')); console.log('plate');"},
		English: exercises.Text{Explanation: "First comes `plate`.", Hints: []string{"When does `then` call back?", "The plate is first.", "Think."}},
	}
	v := variantsOf(t, exercise, model.Node, 1)[0].Exercise
	label := strings.Split(v.Program.Source, "'")[3]
	if v.English.Explanation != "First comes `"+label+"`." || !slices.Equal(v.English.Hints, []string{"Think."}) {
		t.Errorf("got %+v for %s", v.English, v.Program.Source)
	}
}

// A belief that gets the exercise wrong gets its variant wrong, and at the same length: so variants are equally hard.
func TestVariantsOfTheBankCatchTheSameBeliefs(t *testing.T) {
	const every = 5
	e := new(engine.Engine)
	items, err := exercises.Selection{}.Matching(exercises.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	tried, varied := 0, 0
	for i := 0; i < len(items); i += every {
		item := items[i]
		if item.Exercise.Ask.WantsCode() {
			continue
		}
		tried++
		for _, v := range variantsOf(t, *item.Exercise, item.Model, 1) {
			varied++
			for _, belief := range item.Exercise.Teaches {
				if a, b := mistakenLengths(e, item, belief), mistakenLengths(e, v, belief); a != b {
					t.Errorf("%s under %v: %v, and its variant %v", item.Exercise.ID, belief, a, b)
				}
			}
		}
	}
	if varied*10 < tried*9 {
		t.Errorf("only %d of %d exercises have variants", varied, tried)
	}
}

// mistakenLengths is how many lines a belief prints, and how many of them come before its first mistake.
func mistakenLengths(e *engine.Engine, item exercises.Item, belief misconception.ID) (lengths [2]int) {
	right, err := e.Explore(item.Exercise.Program, item.Model)
	if err != nil {
		return lengths
	}
	predictions := misconception.Try(e, item.Exercise.Program, item.Model, right).Predict(belief)
	if len(predictions) == 0 {
		return lengths
	}
	a, b := right.Orders[0].Lines, predictions[0].Order.Lines
	for lengths[1] < min(len(a), len(b)) && a[lengths[1]] == b[lengths[1]] {
		lengths[1]++
	}
	return [2]int{len(b), lengths[1]}
}
