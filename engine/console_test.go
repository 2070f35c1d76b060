package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

func TestElapsedTimesHaveBounds(t *testing.T) {
	for _, c := range []struct {
		expression, shown string
		real, wrong       float64
	}{
		{"'took', Date.now() - t", "took ~2000", 2004, 2100},
		{"`${(Date.now() - t) / 1000}s`", "~2s", 2.003, 3},
		{"(performance.now() - p).toFixed(1)", "~2000", 2002.4, 1000},
		{"{ step: 2, ms: new Date() - t }", "{ step: 2, ms: ~2000 }", 1999, 2},
		{"Math.round((Date.now() - t) / 1000)", "2", 0, 0},
	} {
		source := helpers + "const t = Date.now(), p = performance.now(); sleep(1000).then(() => sleep(1000)).then(() => log(" + c.expression + "))"
		for _, m := range []*model.Model{model.Node, model.Browser} {
			_, order := usualOrder(t, m, "a.js", source)
			entry := order.Entries[0]
			if entry.Shown() != c.shown || entry.Time != 2000 {
				t.Errorf("%s under %s: got %q at %d ms", c.expression, m.ID, entry.Shown(), entry.Time)
			}
			for _, r := range entry.Readings {
				if c.real < r.Min || c.real > r.Max || c.wrong >= r.Min && c.wrong <= r.Max {
					t.Errorf("%s under %s: the bounds are %v to %v", c.expression, m.ID, r.Min, r.Max)
				}
			}
		}
	}
	_, busy := usualOrder(t, model.Node, "a.js", "const t = Date.now(); while (Date.now() - t < 200); console.log(Date.now() - t)")
	if entry := busy.Entries[0]; entry.Shown() != "~200" || entry.Readings[0].Max < 202 {
		t.Errorf("a busy wait gives %+v", entry)
	}
	_, order := usualOrder(t, model.Node, "a.js", "console.time('t'); setTimeout(() => console.timeEnd('t'), 1500)")
	if entry := order.Entries[0]; entry.Shown() != "t: ~1500ms" || !strings.HasPrefix(entry.Text, "t: 1.5") {
		t.Errorf("console.time gives %+v", entry)
	}
}

func TestEntriesSayWhatWentWhere(t *testing.T) {
	const source = "console.warn('w')\nalert('a')\nPromise.reject(new TypeError('own'))\nsetTimeout(() => {\nlaunch(rocket)\n}, 50)"
	_, order := usualOrder(t, model.Chromium, "a.js", source)
	var got []string
	for _, e := range order.Entries {
		got = append(got, fmt.Sprintln(e.Stream, e.Line, e.Time, e.Thrown))
	}
	want := []string{
		fmt.Sprintln(trace.Error, 1, 0, nil), fmt.Sprintln(trace.Alert, 2, 0, nil),
		fmt.Sprintln(trace.Uncaught, 3, 0, &trace.Thrown{Name: "TypeError", Message: "own", Rejection: true}),
		fmt.Sprintln(trace.Uncaught, 5, 50, &trace.Thrown{Name: "ReferenceError", Message: "launch is not defined", Builtin: true, Undefined: "launch"}),
	}
	if !slices.Equal(got, want) || !slices.Equal(order.Lines, []string{"a"}) {
		t.Errorf("got %q and %q", got, order.Lines)
	}
}

func TestAProgramForAnotherHostIsToldApart(t *testing.T) {
	for _, c := range []struct {
		source    string
		under     *model.Model
		suggested *model.Model
	}{
		{"process.nextTick(() => {})", model.Browser, model.Node},
		{"document.body", model.Node8, model.Browser},
		{"console.log(1); document.body", model.Node, nil},
		{"documents.body", model.Node, nil},
	} {
		result, err := new(engine.Engine).Explore(engine.Program{Name: "a.js", Source: c.source}, c.under)
		if err != nil {
			t.Fatal(err)
		}
		if _, suggested := result.OtherHost(); suggested != c.suggested {
			t.Errorf("%s: got %v", c.source, suggested)
		}
	}
	for source, want := range map[string]*model.Model{
		"// the process. require(\nconsole.log('setImmediate')": model.Browser,
		"function process(job) {} process(1)":                   model.Browser,
		"import { readFile } from 'fs'":                         model.Node,
		"setImmediate(() => {})":                                model.Node,
	} {
		if got := engine.LikelyModel(engine.Program{Source: source}); got != want {
			t.Errorf("%s: got %s", source, got.ID)
		}
	}
}

func TestTypeScriptKeepsItsLines(t *testing.T) {
	const source = `interface Job {
  id: number
}
enum Kind { Fast, Slow }
function pick<T>(list: T[]): T {
  return (
    list[0]
  )
}
class Box { constructor(private label: string) { console.log(label) } }
// ünïcode
const text: string = ` + "`é\n`" + `; console.log(pick<Job>([{ id: 1 }]).id as number)
Promise.resolve(Kind.Slow)
  .then((kind: Kind): void =>
    console.log(Kind[kind]))
new Box('箱'); { function pick() {} console.log(pick.name) }`
	for _, name := range []string{"a.ts", "a.mts", "pasted.js"} {
		_, order := usualOrder(t, model.Node, name, source)
		var got []string
		for _, e := range order.Entries {
			got = append(got, fmt.Sprint(e.Text, "@", e.Line))
		}
		if want := []string{"1@13", "箱@10", "pick@17", "Slow@16"}; !slices.Equal(got, want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestATraceShowsEachBinding(t *testing.T) {
	const source = `const seen = []
for (let i = 0; i < 2; i++) setTimeout(() => seen.push(i))
for (var n = 0; n < 2; n++) setTimeout(() => console.log(n, seen), 20)
let unused = 1`
	program, order := usualOrder(t, model.Chromium, "a.js", source)
	run, err := new(engine.Engine).Trace(program, order)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, e := range run.Events {
		switch e.Type {
		case trace.Assigned:
			got = append(got, fmt.Sprintf("%s%d=%s@%d", run.Variable(e.Variable).Name, e.Variable, e.Text, e.Line))
		case trace.Printed:
			got = append(got, fmt.Sprint(e.Reads))
		}
	}
	const want = "seen1=[]@1 i2=0@2 i3=1@2 n4=0@3 n4=1@3 n4=2@3 seen1=[0]@2 seen1=[0, 1]@2 [4 1] [4 1]"
	if strings.Join(got, " ") != want {
		t.Errorf("got %s", got)
	}
	if len(run.Functions) != 2 || run.Functions[0].Calls != 2 || len(run.Logs) != 1 {
		t.Errorf("got %+v and %+v", run.Functions, run.Logs)
	}
}
