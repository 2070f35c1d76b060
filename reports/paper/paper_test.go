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
)

func worksheetOf(t *testing.T, bank *exercises.Bank, count int, styles string) Worksheet {
	t.Helper()
	e, a := new(engine.Engine), new(assignment.Assignment)
	plan := assignment.Plan{Bank: bank, Selection: exercises.Selection{Count: count, Seed: "1"}, Variants: 1, OnPaper: true}
	if err := plan.Styles.Set(styles); err != nil {
		t.Fatal(err)
	}
	if _, err := a.Freeze(e, plan); err != nil {
		t.Fatal(err)
	}
	sheets, err := a.VersionSheets(e, a.Versions)
	if err != nil {
		t.Fatal(err)
	}
	return Worksheet{Sheets: sheets}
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
	w := worksheetOf(t, exercises.Builtin(), 5, "write,order,choice,queues")
	html, markdown := rendered(t, w.HTML), rendered(t, w.Markdown)
	for _, q := range w.Sheets[0].Questions {
		q.Exercise, q.Traces, q.Mistakes = &exercises.Exercise{Program: q.Exercise.Program}, nil, nil
		for _, key := range q.Keys {
			key.Result = engine.Result{Orders: []engine.Order{{Lines: make([]string, len(key.Usual()))}}}
		}
	}
	if rendered(t, w.HTML) != html || rendered(t, w.Markdown) != markdown {
		t.Error("the sheet depends on an answer, or on an exercise's id, title or topic")
	}
}

func TestEqualLinesMayBeNumberedEitherWay(t *testing.T) {
	w := worksheetOf(t, packOf(t, "setTimeout(() => console.log('a'));\nconsole.log('a');\nconsole.log('b');\nconsole.log('c');"), 1, "order")
	if key := rendered(t, w.KeyMarkdown); strings.Count(key, "1/4") != 4 || !strings.Contains(key, "in any order") { // in the table, and in the solution
		t.Errorf("got %s", key)
	}
}

func TestCommentsStayOffTheSheetButLinesKeepTheirNumbers(t *testing.T) {
	source := "// prints b first\nsetTimeout(() => console.log('a // kept'), 0); // second\n/* b\n   first */ console.log('b');\n"
	w := worksheetOf(t, packOf(t, source), 1, "write")
	if want := "```js\n\nsetTimeout(() => console.log('a // kept'), 0);\n\n  console.log('b');\n```"; !strings.Contains(rendered(t, w.Markdown), want) {
		t.Errorf("no %q in %q", want, rendered(t, w.Markdown))
	}
}

func TestEveryLineHasABlankButOnlyShowCountCountsThem(t *testing.T) {
	for lines, blanks := range map[int]int{2: 6, 5: 6, 6: 10, 9: 10, 13: 14} {
		w := worksheetOf(t, packOf(t, fmt.Sprintf("for (let i = 0; i < %d; i++) console.log(i);", lines)), 1, "write")
		hidden := strings.Count(rendered(t, w.HTML), "<hr>")
		w.ShowCount = true
		if shown := strings.Count(rendered(t, w.HTML), "<hr>"); hidden != blanks || shown != lines {
			t.Errorf("%d lines get %d blanks, and %d with the count shown", lines, hidden, shown)
		}
	}
}

func TestAProgramTooLongForAPageIsRefused(t *testing.T) {
	w := worksheetOf(t, packOf(t, strings.Repeat("console.log(1);\n", 100)), 1, "write")
	if err := w.HTML(io.Discard); err == nil || !strings.Contains(err.Error(), "program-0) is too long") {
		t.Errorf("got %v", err)
	}
}

// BenchmarkPersonalSheets sets and renders 300 sheets of 10 questions, with their key.
func BenchmarkPersonalSheets(b *testing.B) {
	e, a := new(engine.Engine), new(assignment.Assignment)
	if _, err := a.Freeze(e, assignment.Plan{Bank: exercises.Builtin(), Selection: exercises.Selection{Count: 10, Seed: "1"}, Variants: 12}); err != nil {
		b.Fatal(err)
	}
	for i := range 300 {
		a.Students = append(a.Students, &assignment.Student{ID: fmt.Sprint(1000 + i), Name: fmt.Sprint("Student ", i)})
	}
	for b.Loop() {
		sheets, err := a.StudentSheets(e, a.Students)
		if err != nil {
			b.Fatal(err)
		}
		w := Worksheet{Sheets: sheets}
		if err := errors.Join(w.HTML(io.Discard), w.KeyHTML(io.Discard)); err != nil {
			b.Fatal(err)
		}
	}
}
