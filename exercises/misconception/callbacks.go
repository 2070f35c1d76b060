package misconception

import (
	"fmt"
	"slices"

	"loopquiz/engine/model"
	"loopquiz/exercises/misconception/internal/rewrite"
	"loopquiz/internal/i18n"
)

// The misconceptions about when a callback is called.
const (
	CallIsDeferred      ID = "call-is-deferred"
	AllCallbacksLater   ID = "all-callbacks-later"
	AsyncDispatch       ID = "async-dispatch"
	ScriptedClickDrains ID = "scripted-click-drains"
	RealClickBatches    ID = "real-click-batches"
)

func aboutCallbacks() []*Misconception {
	return []*Misconception{{
		ID: CallIsDeferred, Commonness: 8, constructs: "setTimeout setInterval setImmediate then catch finally nextTick queueMicrotask addEventListener on",
		Belief: i18n.M("`setTimeout(f(), n)` and `then(f())` call `f` later."),
		Rule:   i18n.M("Arguments are evaluated first, so `f()` runs on the spot and only its result is passed. To have it called later, pass a function: `() => f()`."),
		Example: example(`
Promise.resolve().then(console.log('argument'));
console.log('script');`, "script, argument", "argument, script"),
		readings: []reading{{rewrite: deferCalls}, {rewrite: deferCallsKeepingArguments}},
	}, {
		ID: AllCallbacksLater, Commonness: 5, constructs: "forEach map filter",
		Belief: i18n.M("Every callback runs later, also that of `forEach` or of a plain function."),
		Rule:   i18n.M("A callback is just a function, and runs when it is called. `forEach`, `map` and any function that calls it directly do so before they return. It waits only if it is handed to something like a timer or `then`."),
		Example: example(`
['item'].forEach((item) => console.log(item));
console.log('script');`, "script, item", "item, script"),
		readings: []reading{
			{rewrite: deferCallbacks(asTask, ofArrays|ofFunctions), variants: model.DefersExecutor | model.DefersListeners},
			{rewrite: deferCallbacks(asMicrotask, ofArrays|ofFunctions), variants: model.DefersExecutor | model.DefersListeners},
			{rewrite: deferCallbacks(asTask, ofFunctions), unusual: true},
			{rewrite: deferCallbacks(asMicrotask, ofFunctions), unusual: true},
			{rewrite: deferCallbacks(asTask, ofArrays), unusual: true},
		},
	}, {
		ID: AsyncDispatch, Commonness: 6, constructs: "addEventListener on once",
		Belief: i18n.M("`emit`, `dispatchEvent` and `click()` call the listeners later."),
		Rule:   i18n.M("They are ordinary synchronous calls: they call the listeners before they return."),
		Example: example(`
addEventListener('ping', () => console.log('listener'));
dispatchEvent(new Event('ping'));
console.log('script');`, "script, listener", "listener, script"),
		readings: []reading{{policy: model.DefersListeners}},
	}, {
		ID: ScriptedClickDrains, Commonness: 7, constructs: "addEventListener queueMicrotask",
		Belief: i18n.M("Microtasks run between the listeners of `el.click()`."),
		Rule:   i18n.M("Microtasks need an empty call stack. The script that called `click()` is still on it, so they wait until that script ends."),
		Example: example(`
addEventListener('click', () => queueMicrotask(() => console.log('microtask')));
addEventListener('click', () => console.log('second'));
document.body.click();`, "microtask, second", "second, microtask"),
		readings: []reading{{policy: model.DrainsInScriptedDispatch}},
	}, {
		ID: RealClickBatches, Commonness: 7, constructs: "then catch finally addEventListener queueMicrotask",
		Belief: i18n.M("Microtasks wait until all the listeners of a real click have run."),
		Rule:   i18n.M("For a real click the browser calls each listener on an empty call stack, so microtasks run after each one."),
		Example: example(`
addEventListener('click', () => queueMicrotask(() => console.log('microtask')));
addEventListener('click', () => console.log('second'));
// user: click html`, "second, microtask", "microtask, second"),
		readings: []reading{{policy: model.BatchesInputListeners}},
	}}
}

const (
	timerAPIs    = "setTimeout setInterval setImmediate nextTick queueMicrotask requestAnimationFrame requestIdleCallback"
	arrayMethods = "forEach map filter reduce some every find findIndex flatMap sort"
)

// scheduledBy lists the arguments that a call keeps to call later.
func scheduledBy(call *rewrite.Call) []*rewrite.Node {
	switch {
	case call.Is("then catch finally"):
		return call.Args
	case call.Is(timerAPIs) && len(call.Args) > 0:
		return call.Args[:1]
	case call.Is("addEventListener on once") && len(call.Args) > 1:
		return call.Args[1:2]
	}
	return nil
}

// callsForCallbacks lists the calls that stand where a callback belongs, also by way of a helper.
func callsForCallbacks(e *rewrite.Editor) (deferred []*rewrite.Node) {
	for _, call := range e.Calls {
		for _, callback := range slices.Concat(scheduledBy(call), []*rewrite.Node{call.Callee}) {
			for _, n := range callback.Origins() {
				if n.Call != nil && n.PassedTo() != nil && !n.Call.IsNew && !n.Call.Is("bind") && !n.Call.IsOn("Promise") && !slices.Contains(deferred, n) {
					deferred = append(deferred, n)
				}
			}
		}
	}
	return deferred
}

// deferCallsKeepingArguments is deferCalls for a believer who sees that the arguments are read at once.
func deferCallsKeepingArguments(e *rewrite.Editor) {
	for _, n := range callsForCallbacks(e) {
		if slices.ContainsFunc(n.Call.Args, (*rewrite.Node).ReadsChanging) && !makesFunction(n.Call) {
			e.Wrap(n.Call.Callee, "((...args) => () => (", ")(...args))")
		}
	}
}

func deferCalls(e *rewrite.Editor) {
	for _, n := range callsForCallbacks(e) {
		if makesFunction(n.Call) {
			e.Wrap(n, "(...args) => ", "(...args)")
		} else {
			e.Wrap(n, "() => ", "")
		}
	}
}

func makesFunction(call *rewrite.Call) bool {
	return slices.ContainsFunc(call.Callee.Functions(), func(f *rewrite.Function) bool {
		return slices.ContainsFunc(f.Returns, func(value *rewrite.Node) bool { return value.Functions() != nil })
	})
}

// What deferCallbacks puts off.
const (
	ofArrays = 1 << iota
	ofFunctions
)

// deferral is the code that starts a call which is put off.
type deferral struct{ plain, withArguments, end string }

var (
	asTask      = deferral{"setTimeout(() => ", "setTimeout(%s, 0, ", ")"}
	asMicrotask = deferral{"Promise.resolve().then(() => ", "Promise.resolve().then(%s.bind(null, ", "))"}
)

// deferCallbacks puts off the callbacks that array methods and the program's own functions call directly.
func deferCallbacks(later deferral, which int) func(*rewrite.Editor) {
	return func(e *rewrite.Editor) {
		var deferred []*rewrite.Call
		for _, call := range e.Calls {
			ofArray := call.Is(arrayMethods) && call.Receiver != nil && len(call.Args) > 0
			switch {
			case slices.ContainsFunc(deferred, func(outer *rewrite.Call) bool { return outer.Holds(call.Node) }):
			case ofArray && which&ofArrays == 0, !ofArray && (which&ofFunctions == 0 || !callsCallback(call)):
			case call.IsStatement() || call.IsReturned() && call.Is("forEach"):
				deferred = append(deferred, call)
			case ofArray: // its result is needed, so only what it prints can be put off
				deferred = append(deferred, logsOf(call.Args[0])...)
			default:
				deferred = append(deferred, logsOf(call.Callee)...)
			}
		}
		for i, call := range deferred {
			switch {
			case slices.Contains(deferred[:i], call):
			case call.Receiver == nil && len(call.Args) > 0: // its arguments are still evaluated now
				e.Replace(call.Start, call.Args[0].Start, fmt.Sprintf(later.withArguments, call.Callee.Text()))
				e.Replace(call.End-1, call.End, later.end)
			default:
				e.Wrap(call.Node, later.plain, ")")
			}
		}
	}
}

// callsCallback reports whether a call is of a function that was passed as an argument.
func callsCallback(call *rewrite.Call) bool {
	isPassed := func(n *rewrite.Node) bool {
		return n.Functions() != nil && (n.PassedTo() != nil && n != call.Callee || n.Parent.Parent != nil && n.Parent.Parent.PassedTo() != nil && n.Function != nil)
	}
	origins := call.Callee.Origins()
	return len(origins) > 1 && slices.ContainsFunc(origins[1:], isPassed) && !call.Callee.IsResolver()
}

func logsOf(callback *rewrite.Node) (logs []*rewrite.Call) {
	for _, f := range callback.Functions() {
		for n := range f.Body.Inside() {
			if n.Within == f && n.Call.IsOn("console") {
				logs = append(logs, n.Call)
			}
		}
	}
	return logs
}
