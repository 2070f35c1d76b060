package exam

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/exercises/pick"
	_ "loopquiz/internal/seeded"
)

func set(t *testing.T, recipe Recipe) *Exam {
	t.Helper()
	exam, err := Set(new(engine.Engine), exercises.Builtin(), recipe)
	if err != nil {
		t.Fatal(err)
	}
	return exam
}

func shown(sheet Sheet) string {
	text := sheet.Version + sheet.Code
	for _, q := range sheet.Questions {
		text += fmt.Sprint(q.Style, q.Exercise.Program.Source, q.Shuffled, q.Options, q.Answers[0].Lines())
	}
	return text
}

func TestWrongOptionsComeFromMisconceptionsAndAreNeverPossible(t *testing.T) {
	rightAt := map[int]bool{}
	for _, q := range set(t, Recipe{Selection: pick.Selection{Count: 20, AllowRaces: true}, Styles: Only(Choice), Versions: 1}).Sheets[0].Questions {
		rightAt[slices.IndexFunc(q.Options, Option.IsRight)] = true
		for _, option := range q.Options {
			_, possible := q.Answers[0].Result.Find(option.Lines)
			believed, err := new(engine.Engine).Explore(q.Exercise.Program, q.Answers[0].Model, option.Misconceptions...)
			if _, printed := believed.Find(option.Lines); err != nil || !printed || possible != option.IsRight() {
				t.Errorf("%s: %v (%v)", q.Exercise.ID, option, err)
			}
		}
	}
	if len(rightAt) != 4 {
		t.Errorf("the right option stands only at %v", rightAt)
	}
}

func TestShuffledLinesAreNeverTheAnswerAndTheirPlacesGiveIt(t *testing.T) {
	for _, q := range set(t, Recipe{Selection: pick.Selection{Count: 60}, Styles: Only(Order), Versions: 1}).Sheets[0].Questions {
		placed := make([]string, len(q.Shuffled))
		for i, place := range q.Places() {
			placed[place-1] = q.Shuffled[i]
		}
		if lines := q.Answers[0].Lines(); slices.Equal(q.Shuffled, lines) || !slices.Equal(placed, lines) {
			t.Errorf("%s: %q with the places %v", q.Exercise.ID, q.Shuffled, q.Places())
		}
	}
}

func TestComparedModelsDiffer(t *testing.T) {
	for _, q := range set(t, Recipe{Selection: pick.Selection{Count: 5}, Styles: Only(Compare), Versions: 1}).Sheets[0].Questions {
		if len(q.Answers) != 2 || slices.Equal(q.Answers[0].Lines(), q.Answers[1].Lines()) {
			t.Errorf("%s compares nothing", q.Exercise.ID)
		}
	}
}

func TestVersionsAreAlikeButForTheirPrograms(t *testing.T) {
	selection := pick.Selection{Count: 4, Topics: []string{"promises", "timers"}}
	sheets := set(t, Recipe{Selection: selection, Styles: Only(Write) | Only(Order), Versions: 3}).Sheets
	for i, a := range sheets[0].Questions {
		for _, sheet := range sheets[1:] {
			b := sheet.Questions[i]
			alike := a.Style == b.Style && a.Exercise.Topic == b.Exercise.Topic && a.Exercise.Level == b.Exercise.Level
			if !alike || slices.Equal(a.Answers[0].Lines(), b.Answers[0].Lines()) {
				t.Errorf("question %d: %s and %s", i+1, a.Exercise.ID, b.Exercise.ID)
			}
		}
	}
}

func TestACodeIsEnoughToSetItsVersionAgain(t *testing.T) {
	for _, recipe := range []Recipe{
		{Selection: pick.Selection{Count: 3, Seed: "1"}, Styles: Only(Write), Versions: 1},
		{Selection: pick.Selection{Count: 3, Seed: "期中 exam", Topics: []string{"ticks", "Promises"}, Levels: []int{2, 1}, Model: model.Node8}, Styles: allStyles, Versions: 2},
		{Selection: pick.Selection{Count: 2, IDs: []string{"Zero-Delay", "first-timeout"}}, Styles: Only(Order), Versions: 2, Same: true},
		{Selection: pick.Selection{Count: 2, Seed: "7", Generated: true, AllowRaces: true}, Styles: Only(Choice), Versions: 1},
	} {
		for _, sheet := range set(t, recipe).Sheets {
			typed := strings.ToLower(strings.NewReplacer("-", " ", "0", "O").Replace(sheet.Code))
			again, err := Reprint(new(engine.Engine), exercises.Builtin(), typed)
			if err != nil || shown(again.Sheets[0]) != shown(sheet) {
				t.Errorf("%s: %v", sheet.Code, err)
			}
		}
	}
}

func TestAMistypedCodeGivesNoOtherKey(t *testing.T) {
	sheet := set(t, Recipe{Selection: pick.Selection{Count: 2, Seed: "5"}, Styles: Only(Write), Versions: 1}).Sheets[0]
	rapid.Check(t, func(t *rapid.T) {
		at := rapid.IntRange(0, len(sheet.Code)-1).Draw(t, "at")
		typed := sheet.Code[:at] + rapid.StringMatching(`[0-9A-Z]{0,2}`).Draw(t, "slip") + sheet.Code[at+1:]
		if again, err := Reprint(new(engine.Engine), exercises.Builtin(), typed); err == nil && shown(again.Sheets[0]) != shown(sheet) {
			t.Fatalf("%s gave another sheet", typed)
		}
	})
}
