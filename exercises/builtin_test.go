package exercises

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
)

func newEngine(t *testing.T) *engine.Engine {
	e := new(engine.Engine)
	t.Cleanup(e.Close)
	return e
}

func all(t testing.TB, b *Bank) []*Exercise {
	t.Helper()
	list, err := b.All()
	if err != nil {
		t.Fatal(err)
	}
	return list
}

// predictions are the built-in exercises that ask what a program prints.
func predictions(t *testing.T) []*Exercise {
	return slices.DeleteFunc(all(t, Builtin()), func(e *Exercise) bool { return e.Ask.WantsCode() })
}

func TestBuiltinBankPassesItsCheck(t *testing.T) {
	for _, p := range Builtin().Check(newEngine(t)).Problems {
		t.Errorf("%s: %s", p.Place(), p.Message)
	}
}

func TestBuiltinBankIsAWholeCourse(t *testing.T) {
	e, list := newEngine(t), predictions(t)
	if len(list) < 200 || list[0].ID != "first-timeout" || !list[0].Program.Trusted {
		t.Errorf("%d exercises, beginning with %s", len(list), list[0].ID)
	}
	type shelf struct {
		model string
		level int
	}
	gradable, taught := map[shelf]int{}, map[misconception.ID]int{}
	for _, exercise := range list {
		for _, m := range exercise.Models {
			if result, err := e.Explore(exercise.Program, m); err == nil && result.Single() {
				gradable[shelf{m.ID, exercise.Level}]++
			}
		}
		for _, misconception := range exercise.Teaches {
			taught[misconception]++
		}
	}
	for _, m := range model.Main {
		for level := 1; level <= 3; level++ {
			if count := gradable[shelf{m.ID, level}]; count < 20 {
				t.Errorf("only %d exercises of level %d have one order under %s", count, level, m.ID)
			}
		}
	}
	for _, misconception := range misconception.IDs() {
		if taught[misconception] < 3 {
			t.Errorf("only %d exercises teach %s", taught[misconception], misconception)
		}
	}
}

func TestEveryTopicOpensWithALessonOfOneScreen(t *testing.T) {
	const screen = 900 // characters
	for _, id := range Builtin().TopicIDs() {
		english, _ := Builtin().Topic(id, i18n.English)
		chinese, _ := Builtin().Topic(id, i18n.Chinese)
		if english.Title == id || english.Lesson == "" || english.Lesson == chinese.Lesson || len(english.Lesson) > screen {
			t.Errorf("%s: title %q, lesson of %d characters", id, english.Title, len(english.Lesson))
		}
		if slices.Contains(Builtin().IDs(), id) {
			t.Errorf("%s is both a topic and an exercise", id)
		}
	}
}

func TestEveryExerciseIsShortAndHasProseOfItsOwn(t *testing.T) {
	owners := map[string]string{}
	for _, e := range predictions(t) {
		const longest, widest = 20, 73 // with its line numbers, a program fits in 80 columns
		lines := strings.Split(strings.TrimSpace(e.Program.Source), "\n")
		if len(lines) > longest || slices.ContainsFunc(lines, func(line string) bool { return len(line) > widest }) {
			t.Errorf("%s is longer than %d lines or wider than %d columns", e.ID, longest, widest)
		}
		for _, text := range []Text{e.English, e.Chinese} {
			if text.Title == "" {
				t.Errorf("%s lacks a title", e.ID)
			}
			for _, prose := range []string{strings.Join(text.Hints, ""), text.Explanation} {
				if owner, taken := owners[prose]; taken || prose == "" {
					t.Errorf("%s: %q is empty, or also in %s", e.ID, prose, owner)
				}
				owners[prose] = e.ID
			}
		}
	}
}

// A program that is edited without its prose leaves labels unexplained, or lines named that are blank or gone.
func TestProseKeepsUpWithItsProgram(t *testing.T) {
	runner := newEngine(t)
	lineNumber := regexp.MustCompile(`(?:[Ll]ines?|第) (\d+)`)
	for _, e := range predictions(t) {
		result, err := runner.Explore(e.Program, e.Models[0])
		if err != nil {
			t.Fatal(err)
		}
		source := strings.Split(e.Program.Source, "\n")
		for _, text := range []Text{e.English, e.Chinese} {
			for _, line := range result.Orders[0].Lines {
				if !strings.Contains(text.Explanation, "`"+line+"`") {
					t.Errorf("%s: the explanation of %q never mentions `%s`", e.ID, text.Title, line)
				}
			}
			for _, match := range lineNumber.FindAllStringSubmatch(strings.Join(text.Hints, "")+text.Explanation, -1) {
				if n, _ := strconv.Atoi(match[1]); n > len(source) || source[n-1] == "" {
					t.Errorf("%s: %q names line %d, which has no code", e.ID, text.Title, n)
				}
			}
		}
	}
}

func BenchmarkFindOne(b *testing.B) {
	for b.Loop() {
		if _, err := newBuiltin().Find("two-timers"); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkReadAll(b *testing.B) {
	for b.Loop() {
		all(b, newBuiltin())
	}
}
