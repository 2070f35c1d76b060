package paper

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"loopquiz/classroom/assignment"
	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/exercises/pick"
	"loopquiz/grader"
)

func setExam(t *testing.T, bank *exercises.Bank, count int, styles string) *exam.Exam {
	t.Helper()
	e := new(engine.Engine)
	t.Cleanup(e.Close)
	recipe := exam.Recipe{Selection: pick.Selection{Count: count}, Versions: 1}
	if err := recipe.Styles.Set(styles); err != nil {
		t.Fatal(err)
	}
	set, err := exam.Set(e, bank, recipe)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func packOf(t *testing.T, sources ...string) *exercises.Bank {
	t.Helper()
	dir := t.TempDir()
	for i, source := range sources {
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprintf("program-%d.js", i)), []byte(source), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	bank, err := exercises.OpenPack(dir)
	if err != nil {
		t.Fatal(err)
	}
	return bank
}

func rendered(t *testing.T, render func(io.Writer) error) string {
	t.Helper()
	var out strings.Builder
	if err := render(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// A sheet that cannot tell one answer from another gives neither away.
func TestASheetIsTheSameWhateverItsKeySays(t *testing.T) {
	w := Worksheet{Exam: setExam(t, exercises.Builtin(), 12, "mixed")}
	html, markdown := rendered(t, w.HTML), rendered(t, w.Markdown)
	for _, q := range w.Sheets[0].Questions {
		q.Exercise = &exercises.Exercise{Program: q.Exercise.Program}
		for _, answer := range q.Keys {
			answer.Result, answer.Trace = engine.Result{Orders: []engine.Order{{}}}, nil
		}
		for i := range q.Options {
			q.Options[i].Misconceptions = nil
		}
	}
	if rendered(t, w.HTML) != html || rendered(t, w.Markdown) != markdown {
		t.Error("the sheet depends on an answer, or on an exercise's id, title or topic")
	}
}

func TestCommentsStayOffTheSheetButLinesKeepTheirNumbers(t *testing.T) {
	source := "// prints b first\nsetTimeout(() => console.log('a // kept'), 0); // second\n/* b\n   first */ console.log('b');\n"
	w := Worksheet{Exam: setExam(t, packOf(t, source), 1, "write")}
	if want := "```js\n\nsetTimeout(() => console.log('a // kept'), 0);\n\n  console.log('b');\n```"; !strings.Contains(rendered(t, w.Markdown), want) {
		t.Errorf("no %q in %q", want, rendered(t, w.Markdown))
	}
}

func TestBlanksCountTheLinesOnlyWhenAsked(t *testing.T) {
	w := Worksheet{Exam: setExam(t, packOf(t, "for (let i = 0; i < 9; i++) console.log(i);"), 1, "write")}
	hidden := strings.Count(rendered(t, w.HTML), "<hr>")
	w.ShowCount = true
	if shown := strings.Count(rendered(t, w.HTML), "<hr>"); hidden != leastBlanks || shown != 9 {
		t.Errorf("%d blanks, and %d with the count shown", hidden, shown)
	}
}

func TestAProgramTooLongForAPageIsRefused(t *testing.T) {
	w := Worksheet{Exam: setExam(t, packOf(t, strings.Repeat("console.log(1);\n", 100)), 1, "write")}
	if err := w.HTML(io.Discard); err == nil || !strings.Contains(err.Error(), "program-0.js) is too long") {
		t.Errorf("got %v", err)
	}
}

// BenchmarkPersonalSheets sets and renders 300 sheets of 10 questions, with their key.
func BenchmarkPersonalSheets(b *testing.B) {
	e := new(engine.Engine)
	defer e.Close()
	chosen, err := pick.Questions(e, exercises.Builtin(), pick.Selection{Count: 10})
	if err != nil {
		b.Fatal(err)
	}
	a := new(assignment.Assignment)
	if _, err := a.Freeze(e, assignment.Plan{Exercises: chosen, Points: []float64{1}, Variants: 12}); err != nil {
		b.Fatal(err)
	}
	for i := range 300 {
		a.Students = append(a.Students, &assignment.Student{ID: fmt.Sprint(1000 + i), Name: fmt.Sprint("Student ", i)})
	}
	for b.Loop() {
		set, err := exam.ForStudents(e, a, a.Students, exam.Only(exam.Write))
		if err != nil {
			b.Fatal(err)
		}
		w := Worksheet{Exam: set}
		if err := errors.Join(w.HTML(io.Discard), w.KeyHTML(io.Discard)); err != nil {
			b.Fatal(err)
		}
	}
}
