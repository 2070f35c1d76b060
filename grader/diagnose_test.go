package grader

import (
	"slices"
	"strings"
	"testing"

	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

func TestEachLessonShowsItsMisconception(t *testing.T) {
	for _, m := range model.AllBeliefs.List() {
		lesson := LessonFor(m)
		key := keyFor(t, lesson.Model, lesson.Program.Source)
		if !key.Result.Single() || !slices.Equal(key.Result.Orders[0].Lines, lesson.Really) {
			t.Errorf("%s: the program prints %v, not only %q", m, key.Result.Orders, lesson.Really)
		}
		if d := feedbackOn(t, key, strings.Join(lesson.Believed, "\n")).Diagnosis; !slices.Contains(slices.Concat(d.Misconceptions, d.Alternatives), m) {
			t.Errorf("%s: %q is diagnosed as %v and %v", m, lesson.Believed, d.Misconceptions, d.Alternatives)
		}
		if key.nextExercise(exercises.Builtin(), m) == nil {
			t.Errorf("%s: no exercise teaches it", m)
		}
	}
	if !slices.Equal(slices.Sorted(slices.Values(narrowestFirst)), model.AllBeliefs.List()) {
		t.Error("narrowestFirst must hold each misconception once")
	}
}

func TestSimplestCauseIsNamedFirst(t *testing.T) {
	programs := readLabelled(t).Programs
	for _, c := range []struct {
		program, answer  string
		simplest, others []model.Misconception
	}{
		{"chains.js", "a1 a2 b1 b2", []model.Misconception{model.WholeChain}, []model.Misconception{model.SyncThen, model.SourceOrder}},
		{"pair.js", "after inside slow quick", []model.Misconception{model.DelayIgnored, model.LateExecutor}, nil},
	} {
		d := feedbackOn(t, keyFor(t, model.Node, programs[c.program]), c.answer).Diagnosis
		if !slices.Equal(d.Misconceptions, c.simplest) || !slices.Equal(d.Alternatives, c.others) {
			t.Errorf("%s: got %v, then %v", c.program, d.Misconceptions, d.Alternatives)
		}
	}
}

func TestMisconceptionThatBreaksTheProgramIsNoCandidate(t *testing.T) {
	key := keyFor(t, model.Node, "let go;\nnew Promise((resolve) => { go = resolve; }).then(() => console.log('b'));\nconsole.log('a');\ngo();\n")
	if d := feedbackOn(t, key, "a").Diagnosis; d.Found() {
		t.Errorf("a late executor only makes the program throw, but got %+v", d)
	}
}

func TestOtherModelsAreNamedWithWhatDiffers(t *testing.T) {
	programs := readLabelled(t).Programs
	for _, c := range []struct {
		model                *model.Model
		source, answer, want string
	}{
		{model.Node, programs["classic.js"], "script start, load start, read, executor, script end, then, load end, timer",
			"Your order is what Node 10 and 11 print. Since Node 12, `await` takes one round, not three."},
		{model.Node, programs["immediates.js"], "i1 i2 p1 p2", "Your order is what Node 8 and 10 print. Since Node 11,"},
		{model.Node8, programs["immediates.js"], "i1 p1 i2 p2", "Your order is what Node 11, 22, 24 and 26 print. Since Node 11,"},
		{model.Browser, programs["adoption.js"], "b a c d", "Your order is what Node 8 prints. Node 8 adopts a settled promise at once"},
		{model.Browser, programs["node-only.js"], "start end immediate", "does not have"},
		{model.Node, "setTimeout(() => console.log('a'), 0);\nthrow new Error('x');", "a", "Chromium and Firefox print. An uncaught error ends a Node process"},
		{model.Node, "setTimeout(() => console.log('a'), 0);\nPromise.reject(1);", "a", "Since Node 15"},
		{model.Node, "Promise.reject().catch(() => console.log('a'));\nprocess.nextTick(() => console.log('b'));", "a b", "In Node 8, rejecting"},
		{model.Browser, "setTimeout(() => console.log('a'), 30);\nconsole.log(typeof window);", "undefined a", "prints other lines there"},
	} {
		if got := feedbackOn(t, keyFor(t, c.model, c.source), c.answer).Diagnosis.Difference.In(i18n.English); !strings.Contains(got, c.want) {
			t.Errorf("%q: got %q, want %q", c.answer, got, c.want)
		}
	}
}

func TestDistractorsAreWrongDistinctAndDiagnosed(t *testing.T) {
	key := keyFor(t, model.Node, thirtyLines)
	seen := map[string]bool{}
	for _, d := range key.Distractors() {
		answer := strings.Join(d.Lines, "\n")
		if f := feedbackOn(t, key, answer); f.Correct || seen[answer] || !d.Found() || !f.Diagnosis.Found() {
			t.Errorf("%q is no distractor: %+v", answer, d.Diagnosis)
		}
		seen[answer] = true
	}
	if len(seen) < 8 {
		t.Errorf("only %d distractors", len(seen))
	}
}

const thirtyLines = `async function load() {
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

// BenchmarkFullDiagnosis starts from nothing, with an answer that no cause fits, so that every pair is tried.
func BenchmarkFullDiagnosis(b *testing.B) {
	for b.Loop() {
		if f := feedbackOn(b, keyFor(b, model.Node, thirtyLines), "timer, read, slow"); f.Diagnosis.Found() {
			b.Fatal(f.Diagnosis)
		}
	}
}

func BenchmarkMark(b *testing.B) {
	key := keyFor(b, model.Node, readLabelled(b).Programs["classic.js"])
	for name, answer := range map[string]string{
		"right": "script start, load start, read, executor, script end, load end, then, timer",
		"loose": "Script start -> load start -> read -> executor -> script end -> load end -> then -> timer",
		"wrong": "script start, load start, read, executor, script end, then, load end, timer",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := key.Mark(answer); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
