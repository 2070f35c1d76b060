package scenario

import (
	"cmp"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/inspect"
	"loopquiz/engine/internal/node"
	"loopquiz/engine/internal/promise"
	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// How many turns the loop gets, where an interval keeps it from ever falling quiet.
const (
	demonstrationTurns = 1000
	scenarioTurns      = 3000
)

// run is one execution of the scenarios' file, and of at most one of its tests.
type run struct {
	*Suite
	*script.Realm
	process   node.Process
	inspector *inspect.Inspector
	chosen    int // the test to run; -1 to list them
	modules   map[string]*goja.Object

	began         bool
	start         int // on the clock
	choicesBefore int
	passed        bool
	breach        *trace.Breach
	misused       bool // the scenarios asked for something that is not supported

	registry
	expectations
	story
	held map[property]*goja.Value // the values of locked properties
}

func (r *run) execute(path []int, detail Detail) (sim.Outcome, error) {
	r.modules = map[string]*goja.Object{}
	config := sim.Config{
		Name: r.name, Source: r.source, Model: r.model,
		Path: path, Traced: detail == Traced, MaxSteps: demonstrationSteps, TimerIDs: true,
	}
	return sim.Execute(config, func(run *sim.Run) {
		r.process = node.Start(run, &r.scripts)
		r.Realm = r.process.Realm()
		r.inspector = inspect.New(r.Realm)
		r.Preview = r.inspector.Preview
		r.watch()
		if detail >= Narrated {
			r.narrate()
		}
		r.provideGlobals()
		// No output is a key here, so a solution may read any error's message and stack.
		r.Leniently(r.main)
	})
}

func (r *run) main() {
	startTimer := r.VM.Get("setTimeout")
	r.process.Enter(r.NewJob(trace.Job{Kind: trace.Script}, func() {
		exports := r.VM.NewObject()
		r.Call(r.LoadCommonJS(File, r.scenarios), exports, exports, r.requireWith(r.require), r.VM.NewObject())
	}))
	if r.chosen < 0 {
		return
	}
	// Whatever the solution's file starts by itself ends before the test begins.
	r.spin(demonstrationTurns)
	// From a timer, an immediate always comes before the next timer.
	r.Call(startTimer, nil, r.procedure("scenario", func(goja.FunctionCall) { r.begin() }))
	r.spin(scenarioTurns)
	r.callHelpers("rested")
	if !r.finished || r.awaited > 0 {
		r.fail(trace.Breach{Kind: trace.BreachPending})
	}
	r.process.Enter(r.NewJob(trace.Job{Kind: trace.Script}, func() { r.callHelpers("end") }))
	r.passed = true
}

func (r *run) spin(turns int) {
	r.process.Spin(func() bool {
		turns--
		return turns < 0
	})
}

func (r *run) begin() {
	r.began = true
	r.start = r.Clock.Millis(r.Clock.Now())
	r.choicesBefore = r.ChoicesMade()
	r.MaxSteps = r.StepsTaken() + scenarioSteps
	r.timersBefore = r.process.Timers()
	r.callHelpers("begin")
	r.runTest(r.tests[r.chosen])
}

func (r *run) elapsed() int {
	if !r.began {
		return 0
	}
	return r.Clock.Millis(r.Clock.Now()) - r.start
}

// watch makes every error that reaches the loop a failure, whatever listens for it.
func (r *run) watch() {
	r.AfterPrint = nil // logging takes no time, so it changes no schedule
	r.Waiting = nil    // what a runaway starves is on no line of the solution
	r.process.OnCrash(func(thrown goja.Value, rejected *promise.Promise) {
		if rejected == nil {
			r.threw(thrown)
		}
		line := cmp.Or(r.lineOf(thrown), r.rejectedAt[rejected])
		r.fail(trace.Breach{Kind: trace.BreachUnhandled, Actual: r.show(thrown), Line: line})
	})
}

// fail ends the run at once, so that no catch block can undo the verdict.
func (r *run) fail(breach trace.Breach) {
	breach.At = r.elapsed()
	r.breach = &breach
	r.Exit(1)
}

func (r *run) threw(thrown goja.Value) {
	r.fail(trace.Breach{Kind: trace.BreachThrew, Actual: r.show(thrown), Line: r.lineOf(thrown)})
}

// unsupported refuses a part of node:test that the scenarios use.
func (r *run) unsupported(name string) {
	r.misuse(fault.Unsupported("scenarios cannot use %s", name))
}

func (r *run) misuse(err *fault.Error) {
	r.misused = true
	for _, frame := range r.VM.CaptureCallStack(0, nil) {
		if frame.SrcName() == File {
			err.Line = frame.Position().Line
			break
		}
	}
	r.Fail(err)
}

// lineOf is the line of the solution that made an error, or 0.
func (r *run) lineOf(thrown goja.Value) int {
	if err, ok := thrown.(*goja.Object); !ok || err.ClassName() != "Error" {
		return 0
	}
	// Throwing an error again gives the stack that it was made with.
	for _, frame := range r.VM.Try(func() { panic(thrown) }).Stack() {
		if frame.SrcName() == r.name {
			return frame.Position().Line
		}
	}
	return 0
}

// calledByScenarios reports whether the innermost code that is running is in the scenarios' file.
func (r *run) calledByScenarios() bool {
	for _, frame := range r.VM.CaptureCallStack(3, nil) {
		if frame.SrcName() != "<native>" {
			return frame.SrcName() == File
		}
	}
	return false
}

// require is that of the scenarios. No solution can reach what it makes.
func (r *run) require(specifier string) *goja.Object {
	if strings.HasPrefix(specifier, ".") {
		return r.once(".", r.loadSolution)
	}
	switch name := strings.TrimPrefix(specifier, "node:"); name {
	case "test":
		return r.once(name, r.testModule)
	case "assert":
		return r.once(name, r.assertModule)
	case "assert/strict":
		return r.require("assert").Get("strict").ToObject(r.VM)
	case "loopquiz":
		return r.once(name, r.loadHelpers)
	}
	return r.process.Require(specifier)
}

func (r *run) once(name string, build func() *goja.Object) *goja.Object {
	if r.modules[name] == nil {
		r.modules[name] = build()
	}
	return r.modules[name]
}

func (r *run) requireWith(find func(specifier string) *goja.Object) goja.Value {
	return r.Function("require", 1, func(call goja.FunctionCall) goja.Value { return find(call.Argument(0).String()) })
}

func (r *run) procedure(name string, body func(goja.FunctionCall)) *goja.Object {
	return r.Function(name, 0, sim.Procedure(body))
}
