package realrun

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"loopquiz/engine"
	"loopquiz/engine/model"
)

// scripted is a runtime whose runs print the given words in turn, the last over and over. "ab~" is a paused run.
type scripted struct {
	outputs []string
	runs    int
}

func (s *scripted) Identity() Identity {
	return Identity{ID: "node26", Version: "v26.0.0", Model: model.Node26}
}
func (s *scripted) Close() {}

func (s *scripted) Run(_ context.Context, _ engine.Program, excerpt Excerpt) (Output, error) {
	letters, paused := strings.CutSuffix(s.outputs[min(s.runs, len(s.outputs)-1)], "~")
	s.runs++
	return Output{Lines: excerpt.cut(strings.Split(letters, "")), Paused: paused}, nil
}

const printsAB = "setTimeout(() => console.log('b')); console.log('a');"

func check(t *testing.T, source, outputs string) (engine.Program, Report) {
	program := engine.Program{Name: "p.js", Source: source, Trusted: true}
	checker := Checker{Engine: new(engine.Engine), Runs: 3, Timeout: time.Minute}
	return program, checker.check(t.Context(), &scripted{outputs: strings.Fields(outputs)}, "p.js", program)
}

func TestAMissCountsOnlyWhenItRecurs(t *testing.T) {
	for _, c := range []struct {
		name, source, outputs string
		status                Status
		runs                  int
	}{
		{"always predicted", printsAB, "ab", Agreed, 3},
		{"one stray", printsAB, "ab ba ab", Agreed, 13},
		{"a stray that recurs", printsAB, "ab ba ab ab ba ab", Missed, 5},
		{"always another order", printsAB, "ba", Missed, 3},
		{"recurs only after pauses", printsAB, "ba~ ba~ ba~ ab", Agreed, 13},
		{"paused, but nothing is timed", "console.log('a')", "b~", Missed, 3},
		{"paused every time", printsAB, "ba~ b~", Skipped, 13},
		{"never the same twice", printsAB, "c d e f g h i j k l m n o", Missed, 11},
		{"endless", "setInterval(() => console.log('a'), 9)", "aaaaaaa", Agreed, 3},
		{"said to be endless, but ends", "setInterval(() => console.log('a'), 9)", "aa", Missed, 3},
		{"an elapsed time within bounds", "const t = Date.now(); setTimeout(() => console.log(Date.now() - t), 5)", "5 7", Agreed, 3},
		{"an elapsed time out of bounds", "const t = Date.now(); setTimeout(() => console.log(Date.now() - t), 5)", "0", Missed, 3},
		{"refused, so not executed", "require('child_process')", "ab", Skipped, 0},
		{"unpredictable, so not executed", "console.log(Math.random())", "ab", Skipped, 0},
	} {
		if _, report := check(t, c.source, c.outputs); report.Status != c.status || report.Runs != c.runs {
			t.Errorf("%s: %s after %d runs, want %s after %d", c.name, report.Status, report.Runs, c.status, c.runs)
		}
	}
}

func TestFramesAreRemovedAndTheLayoutKept(t *testing.T) {
	for printed, want := range map[string]string{
		"Error: x\n    at Object.<anonymous> (/a b/p.js:1:13)\n    at node:internal/main:33:47 after\n": "Error: x after",
		"Error: x\n    at new Promise (<anonymous>)\n    at <anonymous> {\n  code: 1\n}\n":              "Error: x {\n  code: 1\n}",
		"[ Error: x\n      at async Promise.all (index 0),\n  1 ]\n":                                    "[ Error: x,\n  1 ]",
		"Error: x\n    at f (C:\\p.js:1:1)\n    ... 4 lines matching cause stack trace ...\n":           "Error: x",
		"meet\n    at noon\n": "meet\n    at noon",
	} {
		if got := strings.Join(linesOf(printed), "\n"); got != want {
			t.Errorf("%q became %q, want %q", printed, got, want)
		}
	}
}

func TestABrowsersObjectMatchesOnlyOneValue(t *testing.T) {
	matches := matcher([]string{"got " + anyObject, "end"})
	if !matches([]string{"got {", "  a: 1", "}", "end"}) || matches([]string{"got {}", "extra", "end"}) || matches([]string{"end", "got {}"}) {
		t.Error("an object must match the lines of one value, in its place")
	}
}

func TestEachNodeGetsItsOwnModelOrTheNext(t *testing.T) {
	for major, want := range map[int]*model.Model{8: model.Node8, 11: model.Node11, 20: model.Node22, 26: model.Node26, 30: model.Node26} {
		if got := nodeModel(major); got != want {
			t.Errorf("Node %d: %s, want %s", major, got.ID, want.ID)
		}
	}
}

func TestRecordingKeepsOtherRuntimesAndOtherFiles(t *testing.T) {
	dir := t.TempDir()
	program, report := check(t, printsAB, "ab")
	for _, id := range []string{"node26", "node8"} {
		report.Runtime.ID = id
		if err := Record(dir, program, report); err != nil {
			t.Fatal(err)
		}
	}
	const runs = `{"version":"v26.0.0","runs":3,"orders":[{"count":3,"exitCode":0,"lines":["a","b"]}]}`
	saved, _ := os.ReadFile(filepath.Join(dir, "p.json"))
	if want := "{\n\"node8\": " + runs + ",\n\"node26\": " + runs + "\n}\n"; string(saved) != want {
		t.Errorf("saved %s, want %s", saved, want)
	}
	program.Source = "another program"
	if Record(dir, program, report) == nil {
		t.Error("another program of the same name was recorded over the first")
	}
}
