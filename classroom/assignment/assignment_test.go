package assignment

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"loopquiz/engine"
	"loopquiz/grader"
	_ "loopquiz/internal/seeded"
)

const stored = "../testdata/format1/assignment.yaml"

func loadText(t *testing.T, text string) (*Assignment, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), FileName)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return Load(path)
}

func loadEdited(t *testing.T, from, to string) (*Assignment, error) {
	t.Helper()
	text, err := os.ReadFile(stored)
	if err != nil {
		t.Fatal(err)
	}
	return loadText(t, strings.Replace(string(text), from, to, 1))
}

func TestBadEditsAreNamed(t *testing.T) {
	for _, c := range [][3]string{
		{"format: 1", "format: 3\nnovelty: 1", "Use a newer release"},
		{"scoring: partial", "scorng: exact", "scorng"},
		{"feedback: first-difference", "feedback: all", `not "all"`},
		{"points: 2", "points: -2", "question 2: points"},
		{"model: node8", "model: deno", `question 3: there is no model "deno"`},
		{"file: timer-last-1.js", "file: ../x.js", "a plain name"},
		{"points: 2", "points: 2\n    ask: write", "a task needs scenarios"},
		{"id: ann", `id: "007"`, "listed twice"},
		{"id: ann", "id: ../ann", "no usable folder"},
	} {
		if _, err := loadEdited(t, c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q gives %v, want %q", c[1], err, c[2])
		}
	}
}

func TestAnyProgramAndIDSurviveTheFile(t *testing.T) {
	a, err := Load(stored)
	if err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(r *rapid.T) {
		source := rapid.StringMatching("[\t\n a#:'\"好\u2028\x1b-]{0,12}\n").Draw(r, "program")
		id := rapid.SampledFrom([]string{"007", "1e3", "no", "null", "0x1f", "1.10", "2024-01-02"}).Draw(r, "id")
		a.Questions[0].Variants[0].Source, a.Students[0].ID = source, id
		text, err := a.Marshal()
		if err != nil {
			r.Fatal(err)
		}
		back, err := loadText(t, string(text))
		if err != nil || back.Questions[0].Variants[0].Source != source || back.Students[0].ID != id {
			r.Fatalf("%v\n%s", err, text)
		}
	})
}

func TestJoinersKeepTheTeachersEdits(t *testing.T) {
	a, err := loadEdited(t, "points: 2", "points: 3 # the hard one")
	if err != nil {
		t.Fatal(err)
	}
	before, _ := os.ReadFile(a.Path)
	joiners := []*Student{{ID: "x"}}
	after, err := a.MarshalWith(joiners)
	added, kept := strings.CutPrefix(string(after), string(before))
	if err != nil || !kept || added != "  - id: x\n" {
		t.Errorf("%v\n%s", err, after)
	}
}

func TestNeighboursGetDifferentVariants(t *testing.T) {
	const pool, students = 12, 600
	a := &Assignment{Salt: "salt"}
	alike, dealt := 0, make([]int, pool)
	for i := range students {
		variant := a.deal(fmt.Sprintf("2024%04d", i), 1, pool)
		if dealt[variant]++; variant == a.deal(fmt.Sprintf("2024%04d", i+1), 1, pool) {
			alike++
		}
	}
	for _, count := range dealt {
		if count < students/pool-2 || alike > students/50 {
			t.Fatalf("variants were dealt %v times, and %d neighbours got the same", dealt, alike)
		}
	}
}

func TestFingerprintIsSaltedAndCoversEveryOrder(t *testing.T) {
	a, err := Load(stored)
	if err != nil {
		t.Fatal(err)
	}
	task := a.Tasks("ann")[0]
	ab, ba := engine.Order{Lines: []string{"a", "b"}}, engine.Order{Lines: []string{"b", "a"}}
	of := func(a *Assignment, orders ...engine.Order) string {
		return a.fingerprint(task, &grader.Question{Keys: []*grader.Key{{Result: engine.Result{Orders: orders}}}})
	}
	if of(a, ab, ba) != of(a, ba, ab) || of(a, ab) == of(a, ab, ba) || of(a, ab) == of(a, ba) || of(a, ab) == of(&Assignment{Salt: "other", Questions: a.Questions}, ab) {
		t.Error("a fingerprint must depend on the salt and on the set of orders, and on nothing else about them")
	}
}
