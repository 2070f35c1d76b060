package engine_test

import (
	"errors"
	"fmt"
	"log"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"loopquiz/engine"
	"loopquiz/engine/fault"
	"loopquiz/engine/model"
)

// TestMain makes the test binary a worker when isolated starts it.
func TestMain(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == "worker" {
		if err := engine.Serve(); err != nil {
			log.Fatal(err)
		}
		return
	}
	m.Run()
}

func isolated(t *testing.T) *engine.Engine {
	e := &engine.Engine{Worker: []string{os.Args[0], "worker"}}
	t.Cleanup(e.Close)
	return e
}

func failureOf(t *testing.T, e *engine.Engine, m *model.Model, source string) *fault.Error {
	t.Helper()
	result, err := e.Explore(engine.Program{Name: "test.js", Source: source}, m)
	var failure *fault.Error
	if !errors.As(err, &failure) {
		t.Fatalf("got %+v, %v; want an error", result, err)
	}
	return failure
}

func TestRunawayProgramsAreStoppedAndTheNextOneRuns(t *testing.T) {
	e := isolated(t)
	for source, says := range map[string]string{
		"let n = 0; function f() { n++; f(); } f();":                 "nested calls",
		"for (let i = 0; i < 9; i++) console.log('x'.repeat(1e6));":  "output",
		"/^(a+)+\\1$/.test('a'.repeat(60) + 'b');":                   "time limit",
		"const kept = []; for (;;) kept.push(new ArrayBuffer(1e8));": "memory",
		"const a = []; a.push(a); a.flat(Infinity);":                 "limit",
		strings.Repeat(" ", engine.MaxSourceBytes+1):                 "larger than the limit",
	} {
		if failure := failureOf(t, e, model.Node, source); failure.Kind != fault.KindLimit || !strings.Contains(failure.Error(), says) {
			t.Errorf("%.60s: got %s error %q, want a limit that says %q", source, failure.Kind, failure, says)
		}
		result, err := e.Explore(engine.Program{Name: "next.js", Source: "console.log('next')"}, model.Node)
		if err != nil || !slices.Equal(result.Orders[0].Lines, []string{"next"}) {
			t.Errorf("after %.60s, the next program gave %+v, %v", source, result, err)
		}
	}
}

func TestOneProgramMovesToAWorkerBeforeItCanTakeTooMuchAtOnce(t *testing.T) {
	for _, source := range []string{
		"console.log('x'.repeat(2 ** 40).length);",
		"console.log('x'['rep' + 'eat'](2 ** 40).length);",
		"Reflect.construct(Array, { length: 2 ** 40 });",
		"new Uint8Array(2 ** 40).fill(1);",
		"Array(2 ** 32 - 1).map((x) => x);",
		"''.padEnd(String(2 ** 40));",
		"let s = 'x'; for (let i = 0; i < 27; i++) s = `${s}${s}`; ''.concat(...Array(1000).fill(s));",
		"Math.max.apply(null, { length: 2 ** 40 });",
	} {
		e := isolated(t)
		e.OneProgram = true
		if failure := failureOf(t, e, model.Node, source); !strings.Contains(failure.Error(), "memory") {
			t.Errorf("%s: got %q, want the memory limit", source, failure)
		}
	}
}

func TestAStringCannotGrowPastAllMemory(t *testing.T) {
	for _, source := range []string{
		"let s = 'x'; for (let i = 0; i < 40; i++) s += s; console.log(s[0]);",
		"let s = 'x';" + strings.Repeat("s = s + s;", 40) + "console.log(s.length);",
		"const o = { s: 'x' }; Array(40).fill().forEach(() => { try { o.s += o.s; } catch {} }); console.log(o.s[0]);",
		"const twice = (s, n) => n ? twice(s + '-' + (s || ''), n - 1) : s; console.log(twice('x', 40));",
	} {
		if failure := failureOf(t, new(engine.Engine), model.Node, source); failure.Kind != fault.KindLimit || !strings.Contains(failure.Error(), "a string is longer") {
			t.Errorf("%s: got %q, want the limit on strings", source, failure)
		}
	}
}

func TestALoopThatCannotEndInTimeIsRefusedEarly(t *testing.T) {
	t.Parallel()
	e := new(engine.Engine)
	failure := failureOf(t, e, model.Node, "let sum = 0;\nfor (let i = 0; i < 1e9; i++) sum += i;")
	if failure.Line != 2 || !strings.Contains(failure.Error(), "needs more than the limit") {
		t.Errorf("got %q", failure)
	}
	for source, want := range map[string]string{
		"let i = 0; for (; i < 1e9; i++) if (i === 7e5) break; console.log(i);":      "700000",
		"let i = 0; for (let sum = 0; sum < 2.45e11; sum += i) i++; console.log(i);": "700000",
	} {
		if result, err := e.Explore(engine.Program{Name: "test.js", Source: source}, model.Node); err != nil || result.Orders[0].Lines[0] != want {
			t.Errorf("%s: got %+v, %v", source, result.Orders, err)
		}
	}
}

func TestOneSmallProgramNeedsNoWorker(t *testing.T) {
	e := &engine.Engine{Worker: []string{"no such command"}, OneProgram: true}
	source := "(async () => { for (const n of [1, 2]) console.log(await n, { n }); })(); setTimeout(() => console.log([3]));" +
		"let sum = 0; for (let i = 0; i < 1000; i++) sum += i; console.log([2, 1].sort().map(String).join().padStart(9, '-'));"
	for _, m := range model.Main {
		if _, err := e.Explore(engine.Program{Name: "test.js", Source: source}, m); err != nil {
			t.Errorf("%s: %v", m.ID, err)
		}
	}
}

func TestAChangedModelReachesTheWorkerWhole(t *testing.T) {
	e := isolated(t)
	program := engine.Program{Name: "test.js", Source: "for (const n of [1, 2]) setImmediate(() => { console.log(n); process.nextTick(console.log, -n); });"}
	result, err := e.Explore(program, model.Node.With(func(m *model.Model) { m.Node.DrainsEachCallback = false }))
	if err != nil || !slices.Equal(result.Orders[0].Lines, []string{"1", "2", "-1", "-2"}) {
		t.Fatalf("got %+v, %v", result.Orders, err)
	}
	if _, err := e.Trace(program, result.Orders[0]); err != nil {
		t.Errorf("the replay: %v", err)
	}
}

func TestAPanicInTheEngineIsABug(t *testing.T) {
	broken := model.Node26.With(func(m *model.Model) { m.Members = []*model.Model{nil} })
	if failure := failureOf(t, new(engine.Engine), broken, "console.log(1)"); failure.Kind != fault.KindBug {
		t.Errorf("got %s error %q", failure.Kind, failure)
	}
}

func TestARunawayDoesNotTakeOthersWithIt(t *testing.T) {
	e := isolated(t)
	var all sync.WaitGroup
	for i := range 40 {
		all.Go(func() {
			source, want := fmt.Sprintf("console.log(%d)", i), []string{strconv.Itoa(i)}
			if i%8 == 0 {
				source = "console.log('x'.repeat(5e8).length)"
			}
			result, err := e.Explore(engine.Program{Name: "test.js", Source: source}, model.Node)
			if _, found := result.Find(want); found != (i%8 != 0) || !found && !strings.Contains(fmt.Sprint(err), "memory") {
				t.Errorf("%s gave %+v, %v", source, result.Orders, err)
			}
		})
	}
	all.Wait()
}

// Node's own promises take turns with the microtasks that a handled exception leaves queued.
func TestPromisedFileOperationAfterAHandledExceptionIsRefused(t *testing.T) {
	failure := failureOf(t, new(engine.Engine), model.Node11, `process.on('uncaughtException', () => {});
		const fs = require('fs');
		fs.stat('.', () => { Promise.resolve().then(() => console.log('left')); throw 1; });
		fs.promises.stat('.').then(() => console.log('stat'));`)
	if failure.Kind != fault.KindUnsupported || !strings.Contains(failure.Error(), "fs.promises.stat") {
		t.Errorf("got %s error %q", failure.Kind, failure)
	}
}

func TestUnmodelledNamesAreRefusedByNameAndLine(t *testing.T) {
	e := isolated(t)
	for source, name := range map[string]string{
		"try { require('http'); } catch (e) {}":                 "http",
		"if (typeof fetch === 'function') console.log('has');":  "fetch",
		"require('fs').createReadStream(__filename);":           "fs.createReadStream",
		"require('fs').readFileSync('/etc/hostname');":          "/etc/hostname",
		"require('net').connect(80, 'example.invalid');":        "example.invalid",
		"Promise.resolve().then(() => process.pid).catch(f=>f)": "process.pid",
		"new (require('worker_threads').Worker)('x.js');":       "Worker",
	} {
		failure := failureOf(t, e, model.Node, "console.log(1);\n"+source)
		if failure.Kind != fault.KindUnsupported || failure.Line != 2 || !strings.Contains(failure.Error(), name) {
			t.Errorf("%s: got %s error %q, want a refusal of %s on line 2", source, failure.Kind, failure, name)
		}
	}
}
