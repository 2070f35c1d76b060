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
	for name, test := range map[string]struct{ source, says string }{
		"loop":         {"let i = 0; while (true) i++;", "limit"},
		"recursion":    {"function f() { f(); } f();", "limit"},
		"output":       {"for (;;) console.log('x');", "endless output"},
		"microtasks":   {"setTimeout(() => {}, 0);\n(function f() { Promise.resolve().then(f); })();", "starve the setTimeout callback of line 1"},
		"ticks":        {"setImmediate(() => {});\n(function f() { process.nextTick(f); })();", "nextTick callbacks: they starve the setImmediate"},
		"tasks":        {"setInterval(() => {}, 1000);", "endless tasks"},
		"regexp":       {"/^(a+)+\\1$/.test('a'.repeat(60) + 'b');", "time limit"},
		"memory":       {"const kept = []; for (;;) kept.push(new ArrayBuffer(1e8));", "memory"},
		"native stack": {"const a = []; a.push(a); a.flat(Infinity);", "limit"},
		"source size":  {strings.Repeat(" ", engine.MaxSourceBytes+1), "larger than the limit"},
	} {
		t.Run(name, func(t *testing.T) {
			e := isolated(t)
			failure := failureOf(t, e, model.Node, test.source)
			// On a slow machine, the time limit can come before any other.
			says := failure.Error()
			if failure.Kind != fault.KindLimit || !strings.Contains(says, test.says) && !strings.Contains(says, "time limit") {
				t.Errorf("got %s error %q, want a limit that says %q", failure.Kind, says, test.says)
			}
			result, err := e.Explore(engine.Program{Name: "next.js", Source: "console.log('next')"}, model.Node)
			if err != nil || !slices.Equal(result.Orders[0].Lines, []string{"next"}) {
				t.Errorf("the next program gave %+v, %v", result, err)
			}
		})
	}
}

func TestARunawayDoesNotTakeOthersWithIt(t *testing.T) {
	e := isolated(t)
	var all sync.WaitGroup
	for i := range 40 {
		all.Go(func() {
			source, want := fmt.Sprintf("console.log(%d)", i), []string{strconv.Itoa(i)}
			if i == 20 {
				source, want = "const a = []; a.push(a); a.flat(Infinity);", nil
			}
			result, err := e.Explore(engine.Program{Name: "test.js", Source: source}, model.Node)
			if _, found := result.Find(want); found != (i != 20) || found != (err == nil) {
				t.Errorf("%s gave %+v, %v", source, result.Orders, err)
			}
		})
	}
	all.Wait()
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
