package grader

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
)

func keyOf(t testing.TB, m *model.Model, name, source string) *Key {
	t.Helper()
	key, err := NewKey(new(engine.Engine), engine.Program{Name: name, Source: source, Trusted: true}, m)
	if err != nil {
		t.Fatalf("%v\n%s", err, source)
	}
	return key
}

// diagnose takes an answer with " | " between its lines.
func diagnose(t testing.TB, key *Key, answer string, history ...misconception.ID) Diagnosis {
	t.Helper()
	v, err := key.Mark(strings.ReplaceAll(answer, " | ", "\n"))
	if err != nil || v.Correct {
		t.Errorf("%q is no wrong answer under %s (%v) to\n%s", answer, key.Model.ID, err, key.Program.Source)
		return Diagnosis{}
	}
	return key.Diagnose(v, history...)
}

// named writes a diagnosis as the files of cases do.
func named(d Diagnosis) string {
	text := strings.ReplaceAll(strings.Trim(fmt.Sprint(d.Misconceptions), "[]"), " ", "+")
	switch {
	case text == "":
		return "none"
	case d.Partial:
		return "~" + text
	}
	return text
}

func TestTheLearnersBeliefIsNamedFirst(t *testing.T) {
	paths, _ := filepath.Glob("testdata/beliefs/*.txt")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(filepath.Base(path), func(t *testing.T) {
			for i, c := range strings.Split(string(text), "\n=== ")[1:] {
				checkBeliefCase(t, i+1, c)
			}
		})
	}
}

func checkBeliefCase(t *testing.T, number int, c string) {
	head, rest, _ := strings.Cut(c, "\n")
	parts := strings.Split(strings.TrimSpace(rest), "\n--> ")
	fields := append(strings.Fields(head), "node,browser")
	for _, id := range strings.Split(fields[1], ",") {
		key := keyOf(t, model.ByID(id), "main.js", parts[0]+"\n")
		for _, answer := range parts[1:] {
			want := fields[0]
			if own, text, found := strings.Cut(answer, " <= "); found {
				want, answer = text, own
			}
			d := diagnose(t, key, answer)
			if !slices.Contains(strings.Split(want, ","), named(d)) {
				t.Errorf("case %d, %s: %q gives %s, then %v; want %s", number, id, answer, named(d), d.Alternatives, want)
			}
			if d.Imagined == "" {
				continue
			}
			if v, err := keyOf(t, key.Model, "main.js", d.Imagined).Mark(strings.ReplaceAll(answer, " | ", "\n")); err != nil || !v.Correct {
				t.Errorf("case %d, %s: the imagined program does not print %q:\n%s", number, id, answer, d.Imagined)
			}
			if testing.Verbose() && id == "node" {
				t.Logf("case %d, %s:\n%s", number, named(d), d.Diff())
			}
		}
	}
}

const tied = `const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
async function load() { await sleep(50); console.log('loaded'); }
load();
console.log('next');
`

func TestATieIsSaidAndHistoryBreaksIt(t *testing.T) {
	key := keyOf(t, model.Node, "main.js", tied)
	d := diagnose(t, key, "loaded | next")
	if named(d) != "unawaited-waits" || !slices.Equal(d.Tied, []misconception.ID{misconception.AwaitBlocks}) {
		t.Errorf("got %s, tied with %v", named(d), d.Tied)
	}
	if said := d.Sentences().In(i18n.English); !strings.Contains(said, "fits just as well") {
		t.Errorf("the tie is not said: %s", said)
	}
	d = diagnose(t, key, "loaded | next", misconception.AwaitBlocks, misconception.AwaitBlocks)
	if named(d) != "await-blocks" || d.Tied != nil {
		t.Errorf("after two such mistakes, got %s, tied with %v", named(d), d.Tied)
	}
}

func TestTheImaginedProgramIsASmallDiff(t *testing.T) {
	for _, c := range []struct{ name, source, answer, want string }{
		{"a.js", "for (var i = 0; i < 2; i++) {\r\n  setTimeout(() => console.log(i), 0);\r\n}", "0 | 1",
			"@@ -1,2 +1,2 @@\n-for (var i = 0; i < 2; i++) {\n+for (let i = 0; i < 2; i++) {\n   setTimeout(() => console.log(i), 0);\n"},
		{"a.mjs", "const f = async (n) => console.log(await n);\n[1].forEach(async (n) => {\n  await f(n);\n});\nconsole.log('end');\n", "1 | end",
			"-[1].forEach(async (n) => {\n+for (const n of [1]) {\n   await f(n);\n-});\n+}\n"},
		{"a.html", "<p>héllo</p>\n<script>\nsetTimeout(console.log('a'), 9);\nconsole.log('b');\n</script>\n", "b | a",
			"+setTimeout(() => console.log('a'), 9);\n"},
		{"a.ts", "const n: number = 2;\nfor (var i = 0; i < n; i++) setTimeout(() => console.log(i), 0);\n", "0 | 1", "+for (let i = 0;"},
	} {
		if diff := diagnose(t, keyOf(t, model.Browser, c.name, c.source), c.answer).Diff(); !strings.Contains(diff, c.want) {
			t.Errorf("%s: got\n%s\nwant\n%s", c.name, diff, c.want)
		}
	}
}

func TestMisconceptionThatBreaksTheProgramIsNoCandidate(t *testing.T) {
	key := keyOf(t, model.Node, "main.js", "let go;\nnew Promise((resolve) => { go = resolve; }).then(() => console.log('b'));\nconsole.log('a');\ngo();\n")
	if d := diagnose(t, key, "a"); d.Found() {
		t.Errorf("a late executor only makes the program throw, but got %+v", d)
	}
}

func TestOtherModelsAreNamedWithWhatDiffers(t *testing.T) {
	const immediates = "for (const n of [1, 2]) setImmediate(() => { console.log('i' + n); Promise.resolve().then(() => console.log('p' + n)); });"
	for _, c := range []struct {
		model                *model.Model
		source, answer, want string
	}{
		{model.Node, "(async () => { await (async () => {})(); console.log('a'); })();\nPromise.resolve().then(() => console.log('b'));", "b a",
			"Your order is what Node 10 and 11 print. Since Node 12,"},
		{model.Node, immediates, "i1 i2 p1 p2", "Your order is what Node 8 and 10 print. Since Node 11,"},
		{model.Node8, immediates, "i1 p1 i2 p2", "Your order is what Node 11, 22, 24 and 26 print. Since Node 11,"},
		{model.Browser, "console.log('a');\nsetImmediate(() => console.log('b'));", "a b", "does not have"},
		{model.Node, "setTimeout(() => console.log('a'), 0);\nthrow new Error('x');", "a", "Chromium and Firefox print. An uncaught error ends a Node process"},
		{model.Node, "setTimeout(() => console.log('a'), 0);\nPromise.reject(1);", "a", "Since Node 15"},
		{model.Node, "Promise.reject().catch(() => console.log('a'));\nprocess.nextTick(() => console.log('b'));", "a b", "In Node 8, rejecting"},
		{model.Browser, "setTimeout(() => console.log('a'), 30);\nconsole.log(typeof window);", "undefined a", "prints other lines there"},
	} {
		if got := diagnose(t, keyOf(t, c.model, "main.js", c.source), c.answer).Difference.In(i18n.English); !strings.Contains(got, c.want) {
			t.Errorf("%q: got %q, want %q", c.answer, got, c.want)
		}
	}
}

func TestDistractorsAreWrongDistinctAndDiagnosed(t *testing.T) {
	key := keyOf(t, model.Node, "main.js", interviewProgram)
	seen := map[string]bool{}
	for _, d := range key.Distractors() {
		answer := strings.Join(d.Lines, "\n")
		if found := diagnose(t, key, answer); seen[answer] || !d.Found() || len(d.Misconceptions) == 1 && named(found) != named(d.Diagnosis) {
			t.Errorf("%q is offered for %v, and diagnosed as %s", answer, d.Misconceptions, named(found))
		}
		seen[answer] = true
	}
	if len(seen) < 12 {
		t.Errorf("only %d distractors", len(seen))
	}
}

const interviewProgram = `async function load() {
  console.log('load start');
  await read();
  console.log('load end');
  return Promise.resolve();
}
async function read() {
  console.log('read');
}
console.log('script start');
setTimeout(() => {
  console.log('slow');
}, 60);
setTimeout(() => {
  console.log('timer');
  Promise.resolve().then(() => console.log('after timer'));
}, 0);
load().then(() => console.log('loaded'));
new Promise((resolve) => {
  console.log('executor');
  resolve();
})
  .then(() => {
    console.log('then 1');
    process.nextTick(() => console.log('late tick'));
  })
  .then(() => console.log('then 2'));
process.nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('microtask'));
console.log('script end');
`

// BenchmarkFullDiagnosis starts from nothing, with an answer that no cause fits, so that everything is tried.
func BenchmarkFullDiagnosis(b *testing.B) {
	for b.Loop() {
		if d := diagnose(b, keyOf(b, model.Node, "main.js", interviewProgram), "timer, read, slow"); d.Found() {
			b.Fatal(d)
		}
	}
}
