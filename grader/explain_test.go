package grader

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"pgregory.net/rapid"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/grader/internal/programs"
	"loopquiz/internal/i18n"
	_ "loopquiz/internal/seeded"
)

// spoil shuffles an order, and may drop or repeat a line.
func spoil(t *rapid.T, order []string) []string {
	from := rapid.IntRange(0, len(order)-2).Draw(t, "from")
	lines := slices.Concat(order[:from], rapid.Permutation(order[from:]).Draw(t, "rest"))
	switch at := rapid.IntRange(0, len(lines)-1).Draw(t, "at"); rapid.IntRange(0, 4).Draw(t, "change") {
	case 0:
		return slices.Delete(lines, at, at+1)
	case 1:
		return slices.Insert(lines, at, lines[0])
	}
	return lines
}

func TestEveryWrongAnswerGetsAReason(t *testing.T) {
	broken := regexp.MustCompile(`%!|[Ll]ine 0|第 0 行|round 0`)
	rapid.Check(t, func(t *rapid.T) {
		program, m := programs.Draw(t)
		key, err := NewKey(&testEngine, program, m)
		if err != nil {
			t.Fatal(err)
		}
		lines := spoil(t, key.Result.Orders[0].Lines)
		verdict, err := key.Mark(strings.Join(lines, " "))
		if _, possible := key.Result.Find(lines); verdict.Correct != possible || err != nil && !errors.Is(err, ErrCannotTell) {
			t.Fatalf("%q: correct is %t, error %v", lines, verdict.Correct, err)
		}
		if verdict.Correct || err != nil {
			return
		}
		e := key.Explain(verdict)
		english := e.Reason.In(i18n.English)
		// The reason is about the learner's line at the first difference, or the real one that they left out.
		isNamed := func(lines []string) bool {
			return e.First < len(lines) && strings.Contains(english, "`"+lines[e.First]+"`")
		}
		if len(e.Reason) > 7 || !strings.Contains(strings.ToLower(english), "line ") || !isNamed(lines) && !isNamed(e.Order.Lines) ||
			broken.MatchString(english+e.Reason.In(i18n.Chinese)) || rows(verdict.Lines, e.Order.Lines)[e.First].Fit == Agrees {
			t.Fatalf("%s\n%q: %s", program.Source, lines, english)
		}
	})
}

// Each file in testdata/reasons has a program, and then a section "MODEL ANSWER" for each reason, in both languages.
// UPDATE_SNAPSHOTS=1 rewrites the reasons.
func TestReasonsForTheHardCases(t *testing.T) {
	paths, _ := filepath.Glob("testdata/reasons/*.txtar")
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var program engine.Program
		for i, section := range archive.Files {
			id, answer, isCase := strings.Cut(section.Name, " ")
			if !isCase {
				program = engine.Program{Name: section.Name, Source: string(section.Data), Trusted: true}
				continue
			}
			key, err := NewKey(&testEngine, program, model.ByID(id))
			if err != nil {
				t.Fatal(err)
			}
			f := feedbackOn(t, key, answer)
			reason := f.Explanation.Reason
			if f.Correct {
				reason = key.WhyPossible(f.Order)
			}
			got := reason.In(i18n.English) + "\n" + reason.In(i18n.Chinese) + "\n"
			if archive.Files[i].Data = []byte(got); got != string(section.Data) && os.Getenv("UPDATE_SNAPSHOTS") == "" {
				t.Errorf("%s, %s:\ngot  %swant %s", path, section.Name, got, section.Data)
			}
		}
		if os.Getenv("UPDATE_SNAPSHOTS") != "" {
			if err := os.WriteFile(path, txtar.Format(archive), 0o666); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestWhyNeedsTwoLinesOfTheOutput(t *testing.T) {
	key := keyFor(t, model.Node, "console.log(1);\nconsole.log(2);")
	for _, pair := range [][2]int{{0, 0}, {-1, 1}, {0, 2}} {
		if _, err := key.Why(key.Result.Orders[0], pair[0], pair[1]); err == nil {
			t.Errorf("no error for %v", pair)
		}
	}
}

func TestPastTheEndOfATraceOnlyTheDifferenceIsNamed(t *testing.T) {
	key := keyFor(t, model.Node, "for (let i = 0; i < 18000; i++) Promise.resolve().then();\nconsole.log('a');\nconsole.log('b');")
	for answer, want := range map[string]string{"b a": "`a` comes before `b`.", "b": "Your answer leaves out `a`."} {
		verdict, _ := key.Mark(answer)
		if got := key.Explain(verdict).Reason.In(i18n.English); got != want+" The run is too long to trace that far." {
			t.Errorf("%s: %s", answer, got)
		}
	}
}
