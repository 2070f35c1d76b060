package timeline

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

func open(t testing.TB, program engine.Program, m *model.Model, order int) *Timeline {
	t.Helper()
	program.Trusted = true
	runs, err := Explore(new(engine.Engine), program, m, i18n.English)
	if err != nil {
		t.Fatal(err)
	}
	line, err := runs.Timeline(order)
	if err != nil {
		t.Fatal(err)
	}
	return line
}

func script(source string) engine.Program { return engine.Program{Name: "test.js", Source: source} }

func labels(list List) []string {
	var names []string
	for _, entry := range list.Entries {
		names = append(names, entry.Label)
	}
	return names
}

func table(rows []Row) string {
	var lines []string
	for _, row := range rows {
		lines = append(lines, strings.TrimSpace(fmt.Sprint(row.Note, strings.Repeat(">", row.Depth), row.Runs, " ", strings.Join(row.Prints, ","))))
	}
	return strings.Join(lines, " | ")
}

func TestEveryExerciseKeepsToItsTrace(t *testing.T) {
	all, err := exercises.Builtin().All()
	if err != nil {
		t.Fatal(err)
	}
	for _, exercise := range all {
		if exercise.Ask.WantsCode() {
			continue
		}
		t.Run(exercise.ID, func(t *testing.T) {
			line := open(t, exercise.Program, exercise.Models[len(exercise.Models)-1], 0)
			var printed []string
			for _, row := range line.Fold(line.Rows()) {
				printed = append(printed, row.Prints...)
			}
			if !slices.Equal(printed, line.Output()) {
				t.Errorf("the table prints %q, and the run %q", printed, line.Output())
			}
			for i := range line.Len() {
				checkStep(t, line, i)
			}
		})
	}
}

func checkStep(t *testing.T, line *Timeline, i int) {
	state, event := line.At(i), line.Event(line.steps[i])
	if state.Says == "" || strings.Contains(state.Says, "%!") || state.Line > strings.Count(line.Program.Source, "\n")+1 {
		t.Errorf("step %d says %q at line %d", i, state.Says, state.Line)
	}
	lists := map[Panel][]List{InQueues: state.Queues, InEventTable: {state.Held}, InPromises: {state.Promises}, InVariables: {state.Variables}}[state.About]
	if lists != nil && !slices.ContainsFunc(lists, func(l List) bool { return l.Len() > 0 && l.Entries[l.Focus()].Mark == Subject }) {
		t.Errorf("step %d says %q, but marks nothing in the %s", i, state.Says, state.About)
	}
	if i < line.Len()-1 && !slices.ContainsFunc(line.Ring(), func(stop Stop) bool { return stop.Stage == state.Stage }) {
		t.Errorf("step %d is at %q, which is not on the ring", i, state.Stage)
	}
	if job := &line.Jobs[event.Job]; event.Type == trace.Started && job.IsUrgent() {
		waiting := labels(line.At(i - 1).Queues[slices.Index(line.UsedQueues(), job.Queue)])
		if len(waiting) == 0 || waiting[0] != line.label(job) {
			t.Errorf("step %d runs %s, but the queue held %q", i, line.label(job), waiting)
		}
	}
}

func TestAStateShowsTheStackTheEventTableAndTheQueues(t *testing.T) {
	line := open(t, script(`setTimeout(() => console.log('timer'), 50);
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('then'));
function greet() { console.log('hello'); }
greet();`), model.Node, 0)
	state := line.At(line.NextOutput(0))
	got := fmt.Sprint(state.Line, labels(state.Stack), labels(state.Held), labels(state.Queues[0]), labels(state.Queues[1]))
	if want := "4 [greet L4 script] [setTimeout 50ms L1] [nextTick L2] [then L3]"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	last := line.Len() - 1
	if back := line.At(line.PreviousOutput(last)); !back.Prints || back.Printed != 4 || line.NextOutput(back.Index) != last {
		t.Errorf("the last output is at %+v", back.Step)
	}
}

func TestListenersNestInTheJobThatDispatchesThem(t *testing.T) {
	const listeners = `document.body.addEventListener('click', () => { queueMicrotask(() => console.log('m')); console.log('a'); });
document.body.addEventListener('click', () => console.log('b'));
`
	for ending, want := range map[string]string{
		"document.body.click(); console.log('end');": "script | >click listener L1 a | >click listener L2 b | script, continued end | queueMicrotask L1 m",
		"// user: click body":                        "script | real click L3 | >click listener L1 a | >queueMicrotask L1 m | >click listener L2 b",
	} {
		rows := slices.DeleteFunc(open(t, script(listeners+ending), model.Chromium, 0).Rows(), func(row Row) bool { return row.Note != "" })
		if got := table(rows); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestARaceIsMarkedWhereTheOrdersPart(t *testing.T) {
	program := script("setTimeout(() => console.log('timer'), 0);\nsetImmediate(() => console.log('immediate'));")
	for order, other := range []string{"see order 2.", "see order 1."} {
		rows := open(t, program, model.Node, order).Rows()
		if len(rows) != 4 || !strings.HasSuffix(rows[1].Note, other) {
			t.Errorf("order %d: %s", order+1, table(rows))
		}
	}
}

// show lists entries with their values, after a dot for each degree of their mark.
func show(list List) string {
	var entries []string
	for _, e := range list.Entries {
		entries = append(entries, strings.Repeat("•", int(e.Mark))+strings.Join(append([]string{e.Label, e.Value}, e.Waiters...), " "))
	}
	return strings.Join(entries, "; ")
}

func stepThatSays(t *testing.T, line *Timeline, text string) State {
	t.Helper()
	for step := range line.Len() {
		if state := line.At(step); strings.Contains(state.Says, text) {
			return state
		}
	}
	t.Fatalf("no step says %q", text)
	return State{}
}

func TestStatesShowVariablesAndPromisesWithWhatChanged(t *testing.T) {
	line := open(t, script(`for (var i = 0; i < 2; i++) setTimeout(() => console.log(i), 9);
for (let k = 0; k < 2; k++) setTimeout(() => console.log(k), 9);
const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms, 'ok'));
after(50).then((value) => { throw value; }).catch(() => {});`), model.Chromium, 0)
	for says, want := range map[string]string{
		"i becomes 2":           "••i 2 | ",
		"then callback of line": "i 2; k 0; k 1 | ••P1 ⟨pending⟩ then L4; •P2 ⟨pending⟩",
		"P1 is fulfilled":       "i 2; k 0; k 1 | ••P1 ⟨fulfilled⟩ 'ok' then L4; P2 ⟨pending⟩ catch L4; P3 ⟨pending⟩",
		"P2 is rejected":        "i 2; k 0; k 1 | ••P2 ⟨rejected⟩ 'ok' catch L4; P3 ⟨pending⟩",
	} {
		state := stepThatSays(t, line, says)
		if got := show(state.Variables) + " | " + show(state.Promises); got != want {
			t.Errorf("%s:\ngot  %s\nwant %s", state.Says, got, want)
		}
	}
}

func TestErrorsStayInTheConsoleOfAnEndlessRun(t *testing.T) {
	line := open(t, script("console.error('oops');\nsetInterval(() => console.log('beat'), 100);"), model.Chromium, 0)
	last := line.At(line.Len() - 1)
	if got := fmt.Sprint(line.Console()[:3]); got != "[{oops true} {beat false} {beat false}]" || last.Printed < 3 || !strings.Contains(last.Says, "never ends") {
		t.Errorf("the console has %s, and the last step is %+v", got, last.Step)
	}
}

const longRun = `let turns = 0;
function again() { if (++turns < 20000) queueMicrotask(again); else console.log('done'); }
for (let i = 0; i < 500; i++) { setTimeout(() => {}, 30); setImmediate(() => {}); }
again();`

func TestALongRunFoldsToAFewRows(t *testing.T) {
	line := open(t, script(longRun), model.Node, 0)
	all := line.Rows()
	steps, shown := all[len(all)-1].Number, 0
	folded := line.Fold(all)
	for _, row := range folded {
		if shown += row.Folded; row.Number > 0 {
			shown++
		}
	}
	if len(folded) > 20 || shown != steps || len(folded[0].Queues) != 3 {
		t.Errorf("%d rows stand for %d of %d steps; the script queues %v", len(folded), shown, steps, folded[0].Queues)
	}
	if held := line.At(line.NextOutput(0)).Held; len(held.Entries) != listed || held.Len() != 500 {
		t.Errorf("the event table lists %d of %d", len(held.Entries), held.Len())
	}
}

func BenchmarkLastStepOfALongRun(b *testing.B) {
	line := open(b, script(longRun), model.Node, 0)
	for b.Loop() {
		line.At(line.Len() - 1)
	}
}
