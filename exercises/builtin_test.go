package exercises

import (
	"fmt"
	"io/fs"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/glossary"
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
		if taught[misconception] < 2 {
			t.Errorf("only %d exercises teach %s", taught[misconception], misconception)
		}
	}
}

func TestEveryTopicOpensWithALessonInSectionsOfOneScreen(t *testing.T) {
	const screen = 1100 // characters
	for _, id := range Builtin().TopicIDs() {
		english, _ := Builtin().Topic(id, i18n.English)
		chinese, _ := Builtin().Topic(id, i18n.Chinese)
		if english.Title == id || english.Lesson == "" || english.Lesson == chinese.Lesson {
			t.Errorf("%s: the title is %q, or a lesson is missing", id, english.Title)
		}
		for section := range strings.SplitSeq(english.Lesson, "\n## ") {
			if size := utf8.RuneCountInString(section); size > screen {
				t.Errorf("%s has a section of %d characters", id, size)
			}
		}
		if slices.Contains(Builtin().IDs(), id) {
			t.Errorf("%s is both a topic and an exercise", id)
		}
	}
}

func TestDifficultyClimbsWithinATopic(t *testing.T) {
	list := all(t, Builtin())
	for i, e := range list[1:] {
		if before := list[i]; before.Topic == e.Topic && before.Level > e.Level {
			t.Errorf("%s, of level %d, follows %s, of level %d", e.ID, e.Level, before.ID, before.Level)
		}
	}
}

func TestTheInterviewPoolIsLarge(t *testing.T) {
	if pool, _ := (Selection{Topics: []string{"interview"}}).Matching(Builtin()); len(pool) < 60 {
		t.Errorf("it has %d programs", len(pool))
	}
}

func TestEveryExerciseIsShortAndHasProseOfItsOwn(t *testing.T) {
	owners := map[string]string{}
	for _, e := range predictions(t) {
		longest, widest := 20, 73 // with its line numbers, a program fits in 80 columns
		if e.Topic == "interview" {
			longest = 45
		}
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

// proseFiles yields each Markdown file of the bank in a language.
func proseFiles(t *testing.T, lang i18n.Lang) iter.Seq2[string, string] {
	return func(yield func(name, text string) bool) {
		err := fs.WalkDir(embedded, builtinFolder, func(name string, _ fs.DirEntry, err error) error {
			if _, ending := splitEnding(name); ending == englishEnding && lang == i18n.English || ending == chineseEnding && lang == i18n.Chinese {
				text, _ := embedded.ReadFile(name)
				yield(name, string(text))
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestTheBankKeepsToTheChineseGlossary(t *testing.T) {
	for name, text := range proseFiles(t, i18n.Chinese) {
		for _, stray := range glossary.Strays(text) {
			t.Errorf("%s: %s", name, stray)
		}
	}
}

// What would print after a change, or on another runtime, is true only if a claim has the engine try it.
func TestSuppositionsAreClaimsInBothLanguages(t *testing.T) {
	supposing := regexp.MustCompile(`\bwould (?:\w+ )?(?:print|come|be printed|run|show|give|win|beat)|Node \d+ (?:\w+ )?prints`)
	conditions := func(text string) (list []string) {
		for _, c := range claimsIn(text) {
			if c.verb != mentioned {
				list = append(list, fmt.Sprint(c.verb, c.labels, c.conditions))
			}
		}
		return slices.Sorted(slices.Values(list))
	}
	for name, text := range proseFiles(t, i18n.English) {
		twin, _ := embedded.ReadFile(strings.TrimSuffix(name, englishEnding) + chineseEnding)
		if !slices.Equal(conditions(text), conditions(string(twin))) {
			t.Errorf("%s claims %v, and its Chinese %v", name, conditions(text), conditions(string(twin)))
		}
		if strings.Contains(text, "ask: write") || strings.Contains(text, "ask: fix") {
			continue
		}
		for sentence := range strings.SplitSeq(oneLine(text), ". ") {
			if supposing.MatchString(sentence) && strings.Contains(sentence, "`") && !claimPattern().MatchString(sentence) {
				t.Errorf("%s: no claim checks %q", name, sentence)
			}
		}
	}
}
