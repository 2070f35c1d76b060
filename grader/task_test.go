package grader_test

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
)

func bankTask(t testing.TB, id string) (*exercises.Exercise, *grader.TaskKey) {
	t.Helper()
	task, err := exercises.Builtin().Find(id)
	if err != nil {
		t.Fatal(err)
	}
	return task, grader.NewTaskKey(new(engine.Engine), task.Task.Scenarios, task.Program.Source)
}

func checkCode(t testing.TB, key *grader.TaskKey, source string) grader.CodeVerdict {
	t.Helper()
	verdict, err := key.Check(engine.Program{Name: "solution.js", Source: source})
	if err != nil {
		t.Fatal(err)
	}
	return verdict
}

// Each archive holds model-written solutions to one task of the bank, named "right: ..." or "wrong: ...".
func TestSolutionsGetTheirVerdicts(t *testing.T) {
	paths, _ := filepath.Glob("testdata/solutions/*.txtar")
	if len(paths) == 0 {
		t.Fatal("no solutions")
	}
	for _, path := range paths {
		id := strings.TrimSuffix(filepath.Base(path), ".txtar")
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			task, _ := bankTask(t, id)
			for _, file := range archive.Files {
				suite, err := new(engine.Engine).CheckUntilBreach(task.Task.Scenarios, engine.Program{Name: "solution.js", Source: string(file.Data)})
				if err != nil {
					t.Fatal(err)
				}
				last := suite.Scenarios[len(suite.Scenarios)-1]
				if right := strings.HasPrefix(file.Name, "right"); right != (last.Breach == nil) || !right && last.Breach.Fault != nil {
					t.Errorf("%s: %s: %+v", file.Name, last.Name, last.Breach)
				}
			}
		})
	}
}

const bothScenarios = `
const { test } = require('node:test');
const assert = require('node:assert');
const { choose } = require('loopquiz');
const { both } = require('./both.js');
const after = (ms, value) => () => new Promise((resolve) => setTimeout(resolve, ms, value));

test('it gives a promise', () => assert.ok(both(after(1, 1), after(9, 2)) instanceof Promise));
test('left comes first', { zh: '左边的在前' }, async () => {
  assert.deepStrictEqual(await both(after(choose(100, 300), 'a'), after(200, 'b')), ['a', 'b']);
});
test('secret rule', { hidden: true }, async () => assert.equal((await both(after(1, 'secret'), after(9, 2))).length, 2));`

const (
	bothStarter     = "async function both() { return []; }"
	bothAsTheyCome  = "async function both(l, r) {\n  const out = [];\n  await Promise.all([l, r].map(async (f) => out.push(await f())));\n  return out;\n}"
	bothInTheirTurn = "const both = async (l, r) => [await l(), await r()];"
)

func bothKey() *grader.TaskKey {
	return grader.NewTaskKey(new(engine.Engine), bothScenarios, bothStarter)
}

func TestTheCounterexampleIsToldInBothLanguages(t *testing.T) {
	verdict := checkCode(t, bothKey(), bothAsTheyCome)
	for lang, want := range map[i18n.Lang]string{
		i18n.English: "It breaks the rule “left comes first”. 'b' finishes at 200 ms, then 'a' finishes at 300 ms; expected ['a', 'b'], got ['b', 'a'].",
		i18n.Chinese: "违反了规则“左边的在前”。'b' 在 200 ms 时完成，然后 'a' 在 300 ms 时完成；应为 ['a', 'b']，实际为 ['b', 'a']。",
	} {
		if got := verdict.Summary(lang); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
	run, err := bothKey().Trace(engine.Program{Name: "solution.js", Source: bothAsTheyCome}, verdict.Failures[0])
	if err != nil {
		t.Fatal(err)
	}
	for _, job := range run.Jobs {
		if job.Line > strings.Count(bothAsTheyCome, "\n")+1 {
			t.Errorf("%+v is on no line of the solution", job)
		}
	}
}

func TestCreditCountsWhatIsGainedOverTheStarter(t *testing.T) {
	for source, want := range map[string]float64{bothStarter: 0, "": 0, bothAsTheyCome: 0.5, bothInTheirTurn: 1} {
		if got := checkCode(t, bothKey(), source).Credit; got != want {
			t.Errorf("%q earns %v, want %v", source, got, want)
		}
	}
}

func TestAHiddenScenarioRevealsNothing(t *testing.T) {
	verdict := checkCode(t, bothKey(), "async function both(l) { throw new Error(await l()); }")
	whole, _ := json.Marshal(verdict)
	shown, _ := json.Marshal(verdict.ForStudent())
	if !strings.Contains(string(whole), "Error: secret") || strings.Contains(string(shown), "secret") {
		t.Errorf("for the teacher: %s\nfor the student: %s", whole, shown)
	}
}

func TestWhatGoesWrongByItselfHasAPlainMessage(t *testing.T) {
	for source, want := range map[string]string{
		"function both( {":                                                "SyntaxError",
		"function both() {}\nthrow 1;":                                    "Nothing catches 1.",
		"function other() {}":                                             "The file does not define both.",
		"async function both() {\n  for (;;);\n}":                         "(line 2)",
		"async function both() { for (;;) await 0; }":                     "icrotasks",
		"function both() { return both(); }":                              "RangeError",
		"function both() { process.exit(0); }":                            "The solution calls process.exit.",
		"const both = () => new Promise(() => {});":                       "A promise never settles.",
		"function both() {\n  missing();\n}":                              "Nothing catches ReferenceError: missing is not defined (line 2).",
		"\nPromise.reject('no');" + bothInTheirTurn:                       "A rejection is left unhandled: 'no' (line 2).",
		"require('child_process');" + bothInTheirTurn:                     "A solution that uses require('child_process') cannot be checked (line 1).",
		"const both = () => new Promise(() => setInterval(() => {}, 5));": "A promise never settles.",
	} {
		if verdict := checkCode(t, bothKey(), source); verdict.Correct || !strings.Contains(verdict.Summary(i18n.English), want) {
			t.Errorf("%q: %s\nwant %s", source, verdict.Summary(i18n.English), want)
		}
	}
}

func TestCheckTasksFindsWhatAnAuthorMissed(t *testing.T) {
	const guarded = "async function both(l, r) {\n  if (r === undefined) throw new Error('no');\n  return [await l(), await r()];\n}"
	for _, c := range []struct{ scenarios, starter, solution, want string }{
		{bothScenarios, bothStarter, bothAsTheyCome, "the solution fails the scenario “left comes first”"},
		{bothScenarios, bothInTheirTurn, bothInTheirTurn, "the starter passes every scenario already"},
		{bothScenarios, bothStarter, guarded, "without `if (r === undefined) throw new Error('no');` on line 2"},
		{bothScenarios + "test('dice', () => Math.random());", bothStarter, bothInTheirTurn, "not every schedule can be tried"},
		{bothScenarios + "\ntest.mock.timers.enable();", bothStarter, bothInTheirTurn, "scenarios:13: scenarios cannot use mock.timers"},
		{"", bothStarter, bothInTheirTurn, "the scenarios hold no test"},
	} {
		task := &exercises.Exercise{Program: engine.Program{Source: c.starter}, Task: &exercises.Task{Solution: c.solution, Scenarios: c.scenarios}}
		review := exercises.Checkup{Tasks: []exercises.TaskFiles{{Exercise: task}}}
		grader.CheckTasks(new(engine.Engine), &review, true)
		said := slices.Concat(review.Problems, review.Warnings)
		if len(said) != 1 || !strings.Contains(said[0].Message.String(), c.want) {
			t.Errorf("got %v, want %s", said, c.want)
		}
	}
}

func TestFingerprintIgnoresOnlyWhatACopierChanges(t *testing.T) {
	original := grader.Fingerprint("function f(ms) { let timer = setTimeout(g, ms); return 'a'; }")
	if grader.Fingerprint("// mine\nfunction f(wait) {\n  let id = setTimeout(g, wait)\n  return \"a\"\n}") != original {
		t.Error("a renamed copy differs")
	}
	for _, other := range []string{"setInterval(g, ms); return 'a'; }", "setTimeout(ms, g); return 'a'; }", "setTimeout(g, ms); return 'b'; }"} {
		if grader.Fingerprint("function f(ms) { let timer = "+other) == original {
			t.Errorf("%s counts as a copy", other)
		}
	}
}

func BenchmarkCheckSolution(b *testing.B) {
	for _, id := range []string{"write-debounce", "write-map-limit", "write-latest"} {
		b.Run(id, func(b *testing.B) {
			task, key := bankTask(b, id)
			for b.Loop() {
				checkCode(b, key, task.Task.Solution)
			}
		})
	}
}
