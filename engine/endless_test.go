package engine_test

import (
	"strings"
	"testing"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

const helpers = "const log = console.log, sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));\n"

func usualOrder(t *testing.T, m *model.Model, name, source string) (engine.Program, engine.Order) {
	t.Helper()
	program := engine.Program{Name: name, Source: source}
	result, err := new(engine.Engine).Explore(program, m)
	if err != nil || result.Unpredictable != "" {
		t.Fatalf("%s under %s: %v %s", source, m.ID, err, result.Unpredictable)
	}
	return program, result.Orders[0]
}

func TestEndlessProgramsShowHowTheyStart(t *testing.T) {
	for _, c := range []struct {
		source, start string
		want          trace.Endless
	}{
		{"(async () => { for (;;) for (const c of ['red', 'green']) { await sleep(1000); log(c) } })(); log('on')",
			"on red green red green red green", trace.Endless{Prefix: 1, Repeat: 2, Exact: true}},
		{"let i = 0; setInterval(() => log(i++ % 2 ? 'tock' : 'tick'), 500)", "tick tock tick tock tick tock", trace.Endless{Repeat: 2, Exact: true}},
		{"let i = 0; setInterval(() => log(++i), 1000)", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20", trace.Endless{Repeat: 1}},
		{"log('on'); setInterval(() => {}, 50)", "on", trace.Endless{Prefix: 1}},
		{"setTimeout(log); log('a'); (function f() { Promise.resolve().then(f) })()", "a", trace.Endless{Prefix: 1, Starves: trace.ByMicrotasks}},
		{"(function f() { log('t'); process.nextTick(f) })()", "t t t", trace.Endless{Repeat: 1, Exact: true, Starves: trace.ByTicks}},
		{"setTimeout(log); log('a'); while (true) {}", "a", trace.Endless{Prefix: 1, Starves: trace.ByLoop}},
		{"(async () => { await sleep(9); log('a'); for (;;); })()", "a", trace.Endless{Prefix: 1, Starves: trace.ByLoop}},
	} {
		program, order := usualOrder(t, model.Node, "a.js", helpers+c.source)
		if order.Endless == nil {
			t.Errorf("%s: ends", c.source)
			continue
		}
		got := *order.Endless
		if got.Line, got.Starved = 0, nil; got != c.want || strings.Join(order.Lines, " ") != c.start {
			t.Errorf("%s: got %+v after %q", c.source, got, order.Lines)
		}
		if run, err := new(engine.Engine).Trace(program, order); err != nil || run.Endless == nil || !run.Cut {
			t.Errorf("%s: the trace is not that of an endless run: %v", c.source, err)
		}
	}
}

func TestLongProgramsAreNotEndless(t *testing.T) {
	for _, source := range []string{
		"let n = 0; const id = setInterval(() => { if (++n === 5000) { clearInterval(id); log('end') } }, 10)",
		"let n = 0; const id = setInterval(() => { if (++n % 5000 === 0) { clearInterval(id); log('end') } }, 10)",
		"let id; (function f() { id = setImmediate(f) })(); setTimeout(() => { clearImmediate(id); log('end') }, 60)",
		"let n = 5000; (function f() { n-- ? process.nextTick(f) : log('end') })()",
		"(async () => { for (const x of Array(5000)) await x; log('end') })()",
		"(async () => { for await (const x of Array(5000)); log('end') })()",
		"const list = Array(5000).fill({}); (async () => { while (list.pop()) await 0; log('end') })()",
		"Array(5000).fill().reduce((p) => p.then(() => {}), Promise.resolve()).then(() => log('end'))",
		"Array(5000).fill().forEach(() => { for (let i = 0; i < 2; i++) console.error(i) }); log('end')",
		"async function phase() { for (let i = 0; i < 300; i++) await 0 }\n(async () => {" + strings.Repeat("await phase()\n", 12) + "log('end') })()",
		"(async () => { a: for (let i = 0; i < 9; i++) for (let j = 0; ; j++) { await 0; if (j > 600) continue a }; log('end') })()",
	} {
		result, err := new(engine.Engine).Sample(engine.Program{Source: helpers + source}, model.Node, 100_000)
		if err != nil {
			t.Fatalf("%s: %v", source, err)
		}
		if order := result.Orders[0]; order.Endless != nil || strings.Join(order.Lines, " ") != "end" {
			t.Errorf("%s: got %q, %+v", source, order.Lines, order.Endless)
		}
	}
}

func TestALongTraceIsCutShort(t *testing.T) {
	program, order := usualOrder(t, model.Node, "a.js", "let p = Promise.resolve(); for (let i = 0; i < 12000; i++) p = p.then(() => console.log(i))")
	if run, err := new(engine.Engine).Trace(program, order); err != nil || !run.Cut || run.Endless != nil || len(run.Console) == len(order.Entries) {
		t.Errorf("the trace is not cut: %v", err)
	}
}
