package misconception

import (
	"slices"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"

	"loopquiz/engine/model"
	"loopquiz/exercises/misconception/internal/rewrite"
	"loopquiz/internal/i18n"
)

// The misconceptions about async functions.
const (
	LateAsyncBody      ID = "late-async-body"
	AwaitContinues     ID = "await-continues"
	UnawaitedWaits     ID = "unawaited-waits"
	AwaitBlocks        ID = "await-blocks"
	AwaitWaitsForTimer ID = "await-waits-for-timer"
	AsyncReturnsValue  ID = "async-returns-value"
)

func aboutAwait() []*Misconception {
	return []*Misconception{{
		ID: LateAsyncBody, Commonness: 5, constructs: "async",
		Belief: i18n.M("An async function starts later."),
		Rule:   i18n.M("It starts at once, like any function, and runs until its first `await`. Only the code after that `await` waits."),
		Example: example(`
(async () => console.log('body'))();
console.log('script');`, "script, body", "body, script"),
		readings: []reading{{policy: model.DefersAsyncBody, variants: model.DefersAsTask}},
	}, {
		ID: AwaitContinues, Commonness: 7, constructs: "async",
		Belief: i18n.M("`await` on a value that is ready goes straight on."),
		Rule:   i18n.M("`await` always pauses the function and lets other code run. The rest of the function is a microtask, even if the value is ready."),
		Example: example(`
(async () => { await 1; console.log('resumed'); })();
console.log('script');`, "resumed, script", "script, resumed"),
		readings: []reading{{policy: model.AwaitSkipsReady}},
	}, {
		ID: UnawaitedWaits, Commonness: 6, constructs: "async then",
		Belief: i18n.M("A call to an async function finishes before the next statement, with no `await` on it."),
		Rule:   i18n.M("The call returns a promise as soon as the function reaches an `await`, and the next statement runs straight away. To wait for the rest, `await` the call."),
		Example: example(`
async function save() { await null; console.log('saved'); }
async function main() { save(); console.log('done'); }
main();`, "saved, done", "done, saved"),
		readings: []reading{
			{rewrite: awaitInAsyncCallers},
			{rewrite: awaitEveryCall},
			{rewrite: awaitEveryChain, unusual: true},
			{policy: model.AsyncCallBlocks, variants: model.BlocksAlone, needs: callsAsyncFunction},
			{policy: model.AsyncCallBlocks, variants: model.BlocksAlone, unusual: true},
		},
	}, {
		ID: AwaitBlocks, Commonness: 5, constructs: "async",
		Belief: i18n.M("`await` on a pending promise holds up the caller and the rest of the script too."),
		Rule:   i18n.M("`await` pauses only the function that it is in. The caller gets a promise and carries on, and so does the event loop."),
		Example: example(`
(async () => { await new Promise((resolve) => setTimeout(resolve, 50)); console.log('woke'); })();
console.log('script');`, "woke, script", "script, woke"),
		readings:      []reading{{policy: model.AwaitBlocks, variants: model.BlocksAlone | model.AwaitSkipsReady}},
		illustrations: []func(*rewrite.Editor){awaitEveryCall},
	}, {
		ID: AwaitWaitsForTimer, Commonness: 8, constructs: "async",
		Belief: i18n.M("`await setTimeout(f, n)` waits until `f` has run."),
		Rule:   i18n.M("The global `setTimeout` returns a handle, not a promise, so `await` goes on in a microtask, before the timer fires. To wait, wrap the timer: `await new Promise((resolve) => setTimeout(resolve, n))`."),
		Example: example(`
(async () => {
  await setTimeout(() => console.log('timer'), 50);
  console.log('after');
})();`, "timer, after", "after, timer"),
		readings: []reading{
			{rewrite: promiseTimers},
			{policy: model.AwaitWaitsForTimer},
		},
	}, {
		ID: AsyncReturnsValue, Commonness: 7, constructs: "async",
		Belief: i18n.M("Calling an async function gives the plain value, not a promise."),
		Rule:   i18n.M("An async function always returns a promise, even if it has no `await`. To get the value, use `await` or `then`."),
		Example: example(`
async function count() { return 3; }
console.log(typeof count());`, "number", "object"),
		readings: []reading{
			{policy: model.Intrinsics, rewrite: unwrap(true), variants: model.BlocksAlone},
			{policy: model.Intrinsics, rewrite: unwrap(false), variants: model.BlocksAlone},
		},
		illustrations: []func(*rewrite.Editor){awaitValues, dropAsync},
	}}
}

// callsAsyncFunction is false if async functions are only ever handed over as callbacks.
func callsAsyncFunction(code *rewrite.Code) bool {
	return slices.ContainsFunc(code.Calls, isAsyncCall)
}

func isAsyncCall(call *rewrite.Call) bool {
	return slices.ContainsFunc(call.Callee.Functions(), func(f *rewrite.Function) bool { return f.Async })
}

// droppedCalls lists the statements that start asynchronous work and do nothing with its promise.
func droppedCalls(e *rewrite.Editor) (calls []*rewrite.Call) {
	for _, call := range e.Calls {
		isEnd := call.Within == nil && call.Parent.IsLast()
		if call.IsStatement() && !isEnd && !call.IsNew && !call.Is("then catch finally") && !call.Callee.IsResolver() && call.IsPromise() {
			calls = append(calls, call)
		}
	}
	return calls
}

func awaitInAsyncCallers(e *rewrite.Editor) {
	for _, call := range droppedCalls(e) {
		if call.Within != nil && call.Within.Async {
			e.Await(call.Node)
		}
	}
}

func awaitEveryCall(e *rewrite.Editor) {
	for _, call := range droppedCalls(e) {
		e.Await(call.Node)
		e.AwaitCallers(call.Within)
	}
}

// awaitEveryChain is awaitEveryCall for a believer who also waits for a then that follows the call.
func awaitEveryChain(e *rewrite.Editor) {
	for call := range e.CallsOf("then catch finally") {
		start := call
		for start.Is("then catch finally") && start.Receiver != nil {
			start = start.Receiver.Call
		}
		if start != nil && call.IsStatement() && isAsyncCall(start) {
			e.Await(call.Node)
			e.AwaitCallers(call.Within)
		}
	}
	awaitEveryCall(e)
}

// promiseTimers gives a promise for each timer whose handle reaches an await or a then.
func promiseTimers(e *rewrite.Editor) {
	var awaited []*rewrite.Node
	for _, await := range rewrite.Each[*ast.AwaitExpression](e.Code) {
		awaited = append(awaited, e.Of(await.Argument))
	}
	for call := range e.CallsOf("then") {
		if call.Receiver != nil {
			awaited = append(awaited, call.Receiver)
		}
	}
	seen := map[*rewrite.Node]bool{}
	for i := 0; i < len(awaited); i++ {
		for _, origin := range awaited[i].Origins() {
			if origin.Call == nil || seen[origin] {
				continue
			}
			seen[origin] = true
			awaited = append(awaited, resultsOf(origin.Call)...)
			if call := origin.Call; call.Is("setTimeout") && len(call.Args) > 0 && call.Args[0].Functions() != nil {
				e.Declare("function promisedTimeout(callback, delay, ...args) {\n  return new Promise((resolve) => setTimeout(() => resolve(callback(...args)), delay));\n}", origin)
				e.Replace(call.Callee.Start, call.Callee.End, "promisedTimeout")
			}
		}
	}
}

// resultsOf lists the expressions whose values a call gives back, alone or in a list.
func resultsOf(call *rewrite.Call) (results []*rewrite.Node) {
	callee := call.Callee
	switch {
	case call.IsOn("Promise"):
		return call.Args
	case call.Is("map") && len(call.Args) > 0:
		callee = call.Args[0]
	}
	for _, f := range callee.Functions() {
		results = append(results, f.Returns...)
	}
	return results
}

// takenForValues lists the promises that the program uses as if they were their values: at the calls that make them,
// or else at the variables that hold them.
func takenForValues(e *rewrite.Editor, atCalls bool) (found []*rewrite.Node) {
	for _, n := range e.Nodes {
		if n.Parent == nil || !atCalls && n.Call == nil && !rewrite.Is[*ast.Identifier](n) || !isUsedAsValue(n) || !n.IsPromise() {
			continue
		}
		origins := []*rewrite.Node{n}
		if atCalls {
			origins = slices.DeleteFunc(n.Origins(), func(origin *rewrite.Node) bool { return origin.Call == nil || !origin.IsPromise() })
		}
		for _, origin := range origins {
			if !slices.Contains(found, origin) {
				found = append(found, origin)
			}
		}
	}
	return found
}

func isUsedAsValue(n *rewrite.Node) bool {
	if call := n.PassedTo(); call != nil {
		at := slices.Index(call.Args, n)
		keepsIt := func(f *rewrite.Function) bool { return at < len(f.Params) && rewrite.Is[*ast.Identifier](f.Params[at]) }
		takesPromises := call.IsOn("Promise") || call.Is("then catch finally push unshift add set "+timerAPIs) || call.Callee.IsResolver()
		return !takesPromises && !slices.ContainsFunc(call.Callee.Functions(), keepsIt)
	}
	switch parent := n.Parent.AST.(type) {
	case *ast.DotExpression:
		return !rewrite.Among("then catch finally push map forEach length", n.Parent.Name())
	case *ast.Binding:
		_, isName := parent.Target.(*ast.Identifier)
		return parent.Initializer == n.AST && !isName
	case *ast.AssignExpression:
		return parent.Right == n.AST && parent.Operator != token.ASSIGN
	case *ast.ConditionalExpression:
		return parent.Test == n.AST
	case *ast.ForOfStatement:
		return !parent.Await
	case *ast.ObjectLiteral, *ast.PropertyKeyed, *ast.BinaryExpression, *ast.UnaryExpression, *ast.TemplateLiteral, *ast.BracketExpression,
		*ast.IfStatement, *ast.WhileStatement, *ast.SwitchStatement, *ast.SpreadElement:
		return true
	}
	return false
}

// unwrap holds up the call stack for the value of each promise that is taken for one.
func unwrap(atCalls bool) func(*rewrite.Editor) {
	return func(e *rewrite.Editor) {
		for _, n := range takenForValues(e, atCalls) {
			e.Wrap(n, "$waitFor(", ")")
		}
	}
}

func awaitValues(e *rewrite.Editor) {
	for _, n := range takenForValues(e, true) {
		e.Await(n)
	}
}

// dropAsync makes plain functions of those that are taken for plain and never await.
func dropAsync(e *rewrite.Editor) {
	for _, n := range takenForValues(e, true) {
		for _, f := range n.Call.Callee.Functions() {
			if f.Async && !hasAwait(f.Body) && strings.HasPrefix(f.Text(), "async ") {
				e.Replace(f.Start, f.Start+len("async "), "")
			}
		}
	}
}

// firstAwait finds the first await of the code in a node, not counting the functions in it, or nil.
func firstAwait(body *rewrite.Node) *rewrite.Node {
	for n := range body.Inside() {
		if n.Within == body.Within && rewrite.Is[*ast.AwaitExpression](n) {
			return n
		}
	}
	return nil
}

func hasAwait(body *rewrite.Node) bool { return firstAwait(body) != nil }
