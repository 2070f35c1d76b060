package generate

import (
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/exercises/misconception"
)

func many(t testing.TB, spec Spec, count int) []*exercises.Exercise {
	t.Helper()
	made, err := Many(new(engine.Engine), spec, count)
	if err != nil {
		t.Fatalf("%+v: %v", spec, err)
	}
	return made
}

func explore(t *testing.T, e *exercises.Exercise) engine.Result {
	t.Helper()
	result, err := new(engine.Engine).Explore(e.Program, e.Models[0])
	if err != nil {
		t.Fatalf("%v\n%s", err, e.Program.Source)
	}
	return result
}

func checkSound(t *testing.T, e *exercises.Exercise) {
	t.Helper()
	result := explore(t, e)
	if !result.Single() || len(result.Orders[0].Uncaught()) > 0 || len(result.Orders[0].Lines) != levels[e.Level-1].prints {
		t.Errorf("%s prints %+v\n%s", e.ID, result.Orders, e.Program.Source)
	}
	if !misconception.Try(new(engine.Engine), e.Program, e.Models[0], result).Catches(e.Teaches[0]) {
		t.Errorf("%s does not catch %v\n%s", e.ID, e.Teaches, e.Program.Source)
	}
}

// Spec.Check promises an exercise for each of these, and assignments and reviews rely on that.
func TestEveryTrapOfEveryTopicWorksAtEveryLevel(t *testing.T) {
	for _, m := range []*model.Model{model.Browser, model.Node, model.Node8, model.Node10} {
		for _, topic := range topics() {
			if !topic.models(m) {
				continue
			}
			for _, trap := range (Spec{Model: m}).planFor(topic).traps {
				for level := 1; level <= len(levels); level++ {
					e := many(t, Spec{Topics: []string{topic.id}, Levels: []int{level}, Model: m, Aim: []misconception.ID{trap.catches}}, 1)[0]
					if e.Topic != topic.id || e.Level != level || e.Models[0] != m || e.Teaches[0] != trap.catches {
						t.Errorf("asked for %s, level %d, %s, %v; got %+v", topic.id, level, m.ID, trap.catches, e)
					}
					checkSound(t, e)
				}
			}
		}
	}
}

func TestEveryModelAndMisconceptionCanBeAskedFor(t *testing.T) {
	for _, m := range model.All {
		checkSound(t, many(t, Spec{Model: m}, 1)[0])
	}
	for _, m := range misconception.IDs() {
		if e := many(t, Spec{Aim: []misconception.ID{m}}, 1)[0]; e.Teaches[0] != m {
			t.Errorf("aimed at %v, got %v", m, e.Teaches)
		}
	}
}

func TestTheSeedAloneDecidesTheBytes(t *testing.T) {
	text := func(made []*exercises.Exercise) (all string) {
		for _, e := range made {
			all += fmt.Sprintln(e.ID, e.Program.Source, e.English, e.Chinese)
		}
		return all
	}
	// So narrow a spec has many repeats to weed out.
	spec := Spec{Seed: "a", Topics: []string{"call-stack"}, Levels: []int{1}, Model: model.Node}
	first := text(many(t, spec, 20))
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	if again := text(many(t, spec, 30)[:20]); again != first {
		t.Errorf("a longer batch on one core began differently:\n%s\n%s", first, again)
	}
	if spec.Seed = "b"; text(many(t, spec, 20)) == first {
		t.Error("another seed gave the same exercises")
	}
}

func TestProgramsDifferInMoreThanLabels(t *testing.T) {
	labelsAndNames := regexp.MustCompile(`'\w+'|\b(` + strings.ReplaceAll(verbs, " ", "|") + `)[A-Z]\w+|\w+(Ready|Timer|Count|Source)|\s`)
	shapes, answers := map[string]bool{}, map[string]bool{}
	made := many(t, Spec{Topics: []string{"async-await"}, Levels: []int{1}, Model: model.Node}, 40)
	for _, e := range made {
		shapes[labelsAndNames.ReplaceAllString(e.Program.Source, "")] = true
		answers[strings.Join(explore(t, e).Orders[0].Lines, " ")] = true
	}
	if len(shapes) != len(made) || len(answers) != len(made) {
		t.Errorf("%d programs have %d shapes and %d answers", len(made), len(shapes), len(answers))
	}
}

func TestAGeneratedPackPassesItsCheck(t *testing.T) {
	made, dir := many(t, Spec{Seed: "prose"}, 64), t.TempDir()
	for _, e := range made {
		if e.Chinese.Title == e.English.Title || e.Chinese.Hints[0] == e.English.Hints[0] || strings.Contains(e.Chinese.Explanation, "prints") {
			t.Errorf("not in Chinese: %+v", e.Chinese)
		}
	}
	if err := exercises.WritePack(dir, made); err != nil {
		t.Fatal(err)
	}
	if checkup, err := exercises.CheckPack(new(engine.Engine), dir); err != nil || checkup.Problems != nil {
		t.Error(checkup.Problems, err)
	}
}

func TestNoLabelStartsAnother(t *testing.T) {
	for _, s := range scenes() {
		sorted := slices.Sorted(slices.Values(s.labels))
		for i := 1; i < len(sorted); i++ {
			if strings.HasPrefix(sorted[i], sorted[i-1]) {
				t.Errorf("%s and %s", sorted[i-1], sorted[i])
			}
		}
	}
}

func TestImpossibleSpecsSayWhy(t *testing.T) {
	for want, spec := range map[string]Spec{
		"exactly one possible order":             {Topics: []string{"races"}},
		"Did you mean promises?":                 {Topics: []string{"promise"}},
		"frames cannot be generated under node8": {Topics: []string{"frames"}, Model: model.Node8},
		"Its topics are: ticks":                  {Model: model.Browser, Aim: []misconception.ID{misconception.TickCutsIn}},
		"no level 4":                             {Levels: []int{4}},
	} {
		if err := spec.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", spec, err, want)
		}
	}
}

func TestANarrowChoiceIsRefusedLongBeforeItRunsOut(t *testing.T) {
	_, err := Many(new(engine.Engine), Spec{Seed: "1", Topics: []string{"async-iteration"}, Levels: []int{1}}, 2000)
	if err == nil || !strings.Contains(err.Error(), "too few different programs for 2000") {
		t.Errorf("got %v", err)
	}
}

func BenchmarkThousand(b *testing.B) {
	for b.Loop() {
		many(b, Spec{Seed: "1"}, 1000)
	}
}
