package script_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/dop251/goja"

	"loopquiz/engine"
	"loopquiz/engine/fault"
	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// run is the smallest host: a script, a function log, and one drain.
func run(config sim.Config, cache *script.Cache) (sim.Outcome, error) {
	config.Name, config.Model = "a.js", model.Node26
	return sim.Execute(config, func(r *sim.Run) {
		realm := script.New(r, cache)
		r.Method(r.VM.GlobalObject(), "log", 1, func(call goja.FunctionCall) goja.Value {
			r.Print(call.Argument(0).String())
			return goja.Undefined()
		})
		r.Uncaught = func(goja.Value) {}
		r.Try(func() { realm.RunScript(script.Source{Text: config.Source}) })
		r.DrainMicrotasks(nil)
	})
}

func TestJobsAreBlamedOnTheirLines(t *testing.T) {
	const source = `Promise.resolve()
  .then(() => {
    return Promise.resolve(1)
  })
  .catch(log)
  .then(log)
async function f() {
  await null
  return Promise.resolve(2)
}
Promise.all([f()])`
	outcome, err := run(sim.Config{Source: source, Traced: true}, new(script.Cache))
	if err != nil {
		t.Fatal(err)
	}
	var jobs []string
	for _, job := range outcome.Trace.Jobs {
		description := fmt.Sprint(job.Kind, " ", job.API, " ", job.Line)
		if slices.ContainsFunc(outcome.Trace.Events, func(e trace.Event) bool { return e.Job == job.ID && e.Holder == trace.PendingPromise }) {
			description += " held"
		}
		jobs = append(jobs, description)
	}
	want := []string{
		"reaction then 2", "relay catch 5 held", "reaction then 6 held", "await await 8", "relay Promise.all 11 held",
		"adopt return 3", "adopt return 9", "relay return 3", "relay return 9",
	}
	if !slices.Equal(jobs, want) {
		t.Errorf("jobs are\n%q, want\n%q", jobs, want)
	}
}

func TestStacksShowOnlyTheProgram(t *testing.T) {
	outcome, err := run(sim.Config{Source: "const f = async () => {\n  log(this && 1)\n}\nf()", Traced: true}, new(script.Cache))
	if err != nil {
		t.Fatal(err)
	}
	want := []trace.Frame{{Function: "f", Line: 2, Async: true}, {Line: 4}}
	printed := slices.IndexFunc(outcome.Trace.Events, func(e trace.Event) bool { return e.Type == trace.Printed })
	if got := outcome.Trace.Events[printed].Stack; !slices.Equal(got, want) {
		t.Errorf("stack is %v, want %v", got, want)
	}
}

func TestFaults(t *testing.T) {
	for _, test := range []struct {
		source string
		kind   fault.Kind
		want   string
	}{
		{"let 名字 = ;", fault.KindSyntax, "a.js:1:10: SyntaxError: Unexpected token ';'"},
		{"f()\n}", fault.KindSyntax, "a.js:2:1: SyntaxError: Unexpected token '}'"},
		{"\nconsole.log(new Error().stack)", fault.KindUnsupported, "a.js:2: error.stack is not modelled"},
		{"const e = new Error(); JSON.stringify(e, Object.getOwnPropertyNames(e))", fault.KindUnsupported, "error.stack"},
		{"try { 1 in 2 } catch (e) { console.log(e.message) }", fault.KindUnsupported, "TypeError.message"},
		{"console.log(new Error()[['st', 'ack'].join('')])", fault.KindUnsupported, "error.stack"},
		{"Object.keys(console)", fault.KindUnsupported, "Object.keys(console)"},
		{"for (const name in process);", fault.KindUnsupported, "Object.keys(process)"},
		{"console.log(setTimeout)", fault.KindUnsupported, "console.log(setTimeout)"},
		{"Array(70).fill(1).sort(() => console.log(1))", fault.KindUnsupported, "Array.prototype.sort"},
		{"eval('async () => {}')", fault.KindUnsupported, "eval('async ...')"},
		{"let n = 0; function f() { n++; f() } try { f() } catch { console.log(n) }", fault.KindLimit, "endless recursion"},
		{strings.Repeat("(", 50_000), fault.KindLimit, "nested too deeply"},
		{strings.Repeat("!", 50_000) + "1", fault.KindLimit, "nested too deeply"},
		{strings.Repeat("a=>", 20_000) + "1", fault.KindLimit, "nested too deeply"},
		{strings.Repeat("if(1)\n", 20_000) + "1", fault.KindLimit, "nested too deeply"},
		{strings.Repeat("new ", 20_000) + "1", fault.KindLimit, "nested too deeply"},
		{"1" + strings.Repeat("+1", 2000), fault.KindLimit, "nested too deeply"},
	} {
		_, err := new(engine.Engine).Explore(engine.Program{Name: "a.js", Source: test.source, Trusted: true}, model.Node)
		var failure *fault.Error
		if !errors.As(err, &failure) || failure.Kind != test.kind || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%.40s: got %v, want a %s error with %q", test.source, err, test.kind, test.want)
		}
	}
}

func TestAScriptWithModuleSyntaxGetsAdvice(t *testing.T) {
	for _, source := range []string{"await 1", "export {}"} {
		if _, err := run(sim.Config{Source: source}, new(script.Cache)); err == nil || !strings.Contains(err.Error(), ".mjs") {
			t.Errorf("%s: got %v", source, err)
		}
	}
}

const typical = `async function first() { log('a'); await second(); log('b') }
async function second() { log('c') }
log('start')
first()
new Promise((resolve) => { log('d'); resolve() })
  .then(() => { log('e'); return Promise.resolve() })
  .then(() => log('f'))
  .finally(() => log('g'))
for (let i = 0; i < 3; i++) Promise.resolve(i).then(log)
Promise.all([1, first()]).then(([one]) => log(one))
log('end')`

func BenchmarkReplay(b *testing.B) {
	cache := new(script.Cache)
	for b.Loop() {
		if _, err := run(sim.Config{Source: typical}, cache); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkFirstRun(b *testing.B) {
	for b.Loop() {
		if _, err := run(sim.Config{Source: typical}, new(script.Cache)); err != nil {
			b.Fatal(err)
		}
	}
}
