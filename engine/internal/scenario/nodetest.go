package scenario

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/nodelib"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// registry is what the file has declared with node:test.
type registry struct {
	open     *group // the describe block that is running
	tests    []*test
	finished bool // the chosen test and its hooks have returned or been fulfilled
}

// group is a describe block, or the file.
type group struct {
	Scenario
	parent *group
	hooks  hooks
}

// hooks are functions by the name that declared them, such as "beforeEach".
type hooks map[string][]goja.Value

type test struct {
	Scenario
	group *group
	body  goja.Value
}

func (r *run) testModule() *goja.Object {
	r.open = &group{hooks: hooks{}}
	module := r.declarer("test", r.addTest)
	r.Extend(module, func(name string) goja.Value {
		switch {
		case name == "test" || name == "it":
			return module
		case name == "describe" || name == "suite":
			return r.declarer(name, r.addGroup)
		case name == "mock":
			return r.once(name, r.mockTracker)
		case sim.Among("before beforeEach afterEach after", name):
			return r.procedure(name, func(call goja.FunctionCall) { r.open.hooks[name] = append(r.open.hooks[name], call.Argument(0)) })
		}
		return r.refuseAmong("node:test's ", "run snapshot assert expectFailure getTestContext", name)
	})
	return module
}

func (r *run) refuseAmong(owner, names, name string) goja.Value {
	if sim.Among(names, name) {
		r.unsupported(owner + name)
	}
	return nil
}

// declarer makes test or describe, which take a name, options and a function, the first two optional.
func (r *run) declarer(api string, declare func(Scenario, goja.Value)) *goja.Object {
	function := r.procedure(api, func(call goja.FunctionCall) {
		if r.began {
			r.unsupported(api + "() inside a test")
		}
		var about Scenario
		var body goja.Value
		for _, argument := range call.Arguments {
			switch options, isObject := argument.(*goja.Object); {
			case sim.Callable(argument):
				body = argument
			case !isObject:
				about.Name = argument.String()
			case !r.readOptions(options, &about):
				return
			}
		}
		if body != nil {
			declare(r.open.enclose(about), body)
		}
	})
	r.Extend(function, func(name string) goja.Value {
		if name == "skip" || name == "todo" {
			return r.procedure(name, func(goja.FunctionCall) {})
		}
		return r.refuseAmong(api+".", "only", name)
	})
	return function
}

// readOptions reports whether the test is to run. Time is virtual and tests run alone, so two options mean nothing.
func (r *run) readOptions(options *goja.Object, about *Scenario) bool {
	for _, name := range options.Keys() {
		switch value := options.Get(name); name {
		case "hidden":
			about.Hidden = value.ToBoolean()
		case "zh":
			about.Chinese = value.String()
		case "skip", "todo":
			if value.ToBoolean() {
				return false
			}
		case "timeout", "concurrency":
		default:
			r.unsupported("{ " + name + " }")
		}
	}
	return true
}

// enclose gives a test the names and the secrecy of the blocks around it.
func (g *group) enclose(inner Scenario) Scenario {
	join := func(outer, inner string) string { return strings.TrimPrefix(outer+" › "+inner, " › ") }
	if inner.Chinese != "" && g.Chinese != "" {
		inner.Chinese = join(g.Chinese, inner.Chinese)
	}
	return Scenario{Name: join(g.Name, inner.Name), Chinese: inner.Chinese, Hidden: g.Hidden || inner.Hidden}
}

func (r *run) addTest(about Scenario, body goja.Value) {
	r.tests = append(r.tests, &test{about, r.open, body})
}

func (r *run) addGroup(about Scenario, body goja.Value) {
	r.open = &group{Scenario: about, parent: r.open, hooks: hooks{}}
	if r.Promises.Of(r.Call(body, nil)) != nil {
		r.unsupported("describe(async () => {})")
	}
	r.open = r.open.parent
}

// runTest calls the hooks and the test, each when the one before has finished.
func (r *run) runTest(t *test) {
	var before, beforeEach, afterEach, after, own []goja.Value
	for g := t.group; g != nil; g = g.parent {
		before = slices.Concat(g.hooks["before"], before)
		beforeEach = slices.Concat(g.hooks["beforeEach"], beforeEach)
		afterEach = append(afterEach, g.hooks["afterEach"]...)
		after = append(after, g.hooks["after"]...)
	}
	context := r.Namespace(func(name string) goja.Value {
		switch name {
		case "name":
			return r.VM.ToValue(t.Name)
		case "mock":
			return r.once(name, r.mockTracker)
		case "assert":
			return r.require(name)
		case "diagnostic":
			return r.procedure(name, func(goja.FunctionCall) {})
		case "after":
			return r.procedure(name, func(call goja.FunctionCall) { own = append(own, call.Argument(0)) })
		}
		return r.refuseAmong("t.", "test plan skip todo runOnly signal waitFor before beforeEach afterEach fullName filePath", name)
	})
	r.inTurn(slices.Concat(before, beforeEach, []goja.Value{t.body}), context, func() {
		r.inTurn(slices.Concat(afterEach, own, after), context, func() { r.finished = true })
	})
}

func (r *run) inTurn(steps []goja.Value, context goja.Value, done func()) {
	if len(steps) == 0 {
		done()
		return
	}
	ended := r.Promises.NewPromise()
	ended.Then(func(goja.Value) { r.inTurn(steps[1:], context, done) }, r.threw)
	if steps[0].ToObject(r.VM).Get("length").ToInteger() < 2 {
		ended.Resolve(r.Call(steps[0], context, context))
		return
	}
	r.Call(steps[0], context, context, r.procedure("done", func(call goja.FunctionCall) {
		if call.Argument(0).ToBoolean() {
			r.threw(call.Argument(0))
		}
		ended.Resolve(goja.Undefined())
	}))
}

// assertModule is a node:assert of the scenarios' own, whose first failure ends the run.
func (r *run) assertModule() *goja.Object {
	return r.process.Library().NewAssert(func(f nodelib.FailedAssertion) {
		breach := trace.Breach{Kind: trace.BreachDiffers}
		switch operator := f.Operator; {
		case operator == "promise":
			breach.Kind = trace.BreachNotPromise
		case operator == "fail" || operator == "ok":
			breach.Kind = trace.BreachFailed
		case (operator == "throws" || operator == "rejects") && f.Actual == nil:
			breach.Kind = trace.BreachNoError
		case operator == "doesNotThrow" || operator == "doesNotReject" || operator == "ifError":
			r.threw(f.Actual)
		case operator == "!=" || operator == "doesNotMatch" || strings.HasPrefix(operator, "not"):
			breach.Kind = trace.BreachEquals
		}
		if !sim.Absent(f.Message) {
			breach.Note = f.Message.String()
		}
		r.mismatch(breach, f.Expected, f.Actual)
	}, r.refuseAmong)
}

func (r *run) mismatch(breach trace.Breach, expected, actual goja.Value) {
	breach.Expected, breach.Actual = r.show(expected), r.show(actual)
	if breach.Kind == trace.BreachDiffers && breach.Expected == breach.Actual && !strings.Contains(breach.Actual, ellipsis) {
		breach.Kind = trace.BreachCopy
	}
	r.fail(breach)
}
