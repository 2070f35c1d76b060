package assignment

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/grader"
)

// frozen goes through the file, as every later use of an assignment does.
func frozen(t *testing.T, plan Plan, styles string) *Assignment {
	t.Helper()
	a := &Assignment{Scoring: grader.Fair, Students: []*Student{{ID: "1"}, {ID: "2"}}}
	plan.Bank = exercises.Builtin()
	if err := plan.Styles.Set(styles); err != nil {
		t.Fatal(err)
	}
	if notes, err := a.Freeze(new(engine.Engine), plan); err != nil || len(notes) > 0 {
		t.Fatal(notes, err)
	}
	text, err := a.Marshal()
	if err != nil {
		t.Fatal(err)
	}
	if a, err = loadText(t, string(text)); err != nil {
		t.Fatal(err)
	}
	return a
}

func asked(t *testing.T, a *Assignment, task Task) *grader.Question {
	t.Helper()
	q, err := task.Ask(new(engine.Engine))
	if err != nil || !a.Unchanged(task, q) {
		t.Fatalf("question %d is not as it was frozen: %v", task.Number, err)
	}
	return q
}

func TestAMixedPaperHasEveryStyleAndNoNumberAlike(t *testing.T) {
	a := frozen(t, Plan{Selection: exercises.Selection{Count: 7, Seed: "7"}, Variants: 3, OnPaper: true}, "mixed")
	atNumber, programs := map[[2]any]bool{}, map[string]bool{}
	for _, letter := range a.Versions {
		kinds := map[grader.Kind]bool{}
		for _, task := range a.Paper(letter) {
			q := asked(t, a, task)
			if mark, err := q.Mark(q.Solution()...); err != nil || !mark.Correct || q.Guessable() {
				t.Errorf("%s %d: %v, %+v, guessable %v", letter, task.Number, err, mark, q.Guessable())
			}
			kinds[q.Kind], programs[task.Source], atNumber[[2]any{task.Number, task.Question}] = true, true, true
		}
		if len(kinds) != len(allStyles()) {
			t.Errorf("version %s has only %v", letter, slices.Collect(maps.Keys(kinds)))
		}
	}
	if len(programs) != 7*3 || len(atNumber) != 7*3 {
		t.Errorf("%d programs, and %d places of questions", len(programs), len(atNumber))
	}
}

func TestAComparisonIsAboutOrder(t *testing.T) {
	a := frozen(t, Plan{Selection: exercises.Selection{Count: 4, Seed: "7"}, Variants: 1, OnPaper: true}, "compare")
	for _, task := range a.Paper("A") {
		q := asked(t, a, task)
		first, second := q.Keys[0].Usual(), q.Keys[1].Usual()
		if slices.Equal(first, second) || !slices.Equal(slices.Sorted(slices.Values(first)), slices.Sorted(slices.Values(second))) {
			t.Errorf("%s prints %q and %q", task.Exercise, first, second)
		}
	}
}

func TestSeedsAreFreshAndKeptInTheFile(t *testing.T) {
	plan := Plan{Selection: exercises.Selection{IDs: []string{"first-then"}}, Variants: 4}
	first, second := frozen(t, plan, "write"), frozen(t, plan, "write")
	plan.Seed = first.Options["seed"]
	if again := frozen(t, plan, "write"); first.Code() == second.Code() || first.Code() != again.Code() {
		t.Errorf("the codes are %s and %s, and %s from the first's seed", first.Code(), second.Code(), again.Code())
	}
}

func TestATopicOfEasyGuessesIsToppedUpOrRefused(t *testing.T) {
	e := new(engine.Engine)
	s := exercises.Selection{Count: 12, Seed: "1", Topics: []string{"timers"}, Levels: []int{1}}
	a := frozen(t, Plan{Selection: s, Variants: 1}, "write")
	for _, task := range a.AllTasks() {
		if asked(t, a, task).Guessable() {
			t.Errorf("a guess gets %s right", task.Exercise)
		}
	}
	s.Track = "frontend" // which cannot be generated
	matching, _ := s.Matching(exercises.Builtin())
	s.Count = len(matching)
	if _, err := new(Assignment).Freeze(e, Plan{Bank: exercises.Builtin(), Selection: s}); err == nil || !strings.Contains(err.Error(), "a guess") {
		t.Errorf("got %v", err)
	}
}

func TestRestylingKeepsEachStudentsPrograms(t *testing.T) {
	a := frozen(t, Plan{Selection: exercises.Selection{Count: 3, Seed: "2", Topics: []string{"interview"}}, Variants: 2}, "write")
	before := a.Tasks("1")
	if notes, err := a.Restyle(new(engine.Engine), Styles{grader.Order}); err != nil || len(notes) > 0 {
		t.Fatal(notes, err)
	}
	for i, task := range a.Tasks("1") {
		if q := asked(t, a, task); task.Variant != before[i].Variant || q.Kind != grader.Order || len(q.Shuffled) == 0 {
			t.Errorf("question %d is %+v", i+1, q)
		}
		q := asked(t, a, task)
		if slices.Reverse(task.Shuffled); a.Unchanged(task, q) {
			t.Error("an edited shuffle passes")
		}
	}
}

func TestACodeIsReadAsPeopleCopyIt(t *testing.T) {
	a := &Assignment{Salt: "salt", Versions: []string{"A", "B"}}
	sloppy := strings.ToLower(strings.NewReplacer("-", " ", "0", "O", "1", "l").Replace(a.PaperCode("B")))
	for code, want := range map[string]string{a.PaperCode("A"): "A", sloppy: "B", "ｂ": "B", "C": "", "A-4K7Q2-M9XPD": "", "": ""} {
		if letter, err := a.VersionOf(code); letter != want || (err != nil) != (want == "") {
			t.Errorf("%q is %q: %v", code, letter, err)
		}
	}
}
