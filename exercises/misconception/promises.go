package misconception

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"

	"loopquiz/engine/model"
	"loopquiz/exercises/misconception/internal/rewrite"
	"loopquiz/internal/i18n"
)

// The misconceptions about making, settling and combining promises.
const (
	LateExecutor     ID = "late-executor"
	LazyPromise      ID = "lazy-promise"
	ResolveReturns   ID = "resolve-returns"
	ResolveCallsNow  ID = "resolve-calls-now"
	SettlesAgain     ID = "settles-again"
	FreeAdoption     ID = "free-adoption"
	LosersCancelled  ID = "losers-cancelled"
	AllInFinishOrder ID = "all-in-finish-order"
)

func aboutPromises() []*Misconception {
	return []*Misconception{{
		ID: LateExecutor, Commonness: 6, constructs: "Promise",
		Belief: i18n.M("The function given to `new Promise` runs later."),
		Rule:   i18n.M("That function, the executor, runs at once, before `new Promise` returns. It is the `then`, `catch` and `finally` callbacks that wait."),
		Example: example(`
new Promise(() => console.log('executor'));
console.log('script');`, "script, executor", "executor, script"),
		readings: []reading{{policy: model.DefersExecutor, variants: model.DefersAsTask}},
	}, {
		ID: LazyPromise, Commonness: 4, constructs: "Promise async then",
		Belief: i18n.M("A promise's work starts when `then` or `await` first asks for it."),
		Rule:   i18n.M("The work starts when the promise is made, whether or not anything waits for it. `then` and `await` only ask for the result."),
		Example: example(`
const report = new Promise(() => console.log('work'));
console.log('script');
report.then();`, "script, work", "work, script"),
		readings: []reading{
			{policy: model.LazyExecutor, variants: model.LazyAsyncBody | model.StartsLazyLater},
			{policy: model.LazyAsyncBody, rewrite: startDroppedCalls, variants: model.LazyExecutor},
			{policy: model.LazyAsyncBody, unusual: true},
		},
	}, {
		ID: ResolveReturns, Commonness: 6, constructs: "Promise",
		Belief: i18n.M("`resolve()` or `reject()` ends the function that calls it."),
		Rule:   i18n.M("They are ordinary functions: they return, and the next line runs. To stop there, write `return resolve()`."),
		Example: example(`
new Promise((resolve) => { resolve(); console.log('after'); });
console.log('script');`, "script", "after, script"),
		readings: []reading{{rewrite: returnAtResolve}},
	}, {
		ID: ResolveCallsNow, Commonness: 6, constructs: "then catch finally async",
		Belief: i18n.M("`resolve()` runs the waiting callbacks on the spot."),
		Rule:   i18n.M("`resolve()` only queues them as microtasks. The code that called it runs to its end first."),
		Example: example(`
new Promise((resolve) => setTimeout(() => { resolve(); console.log('after'); }))
  .then(() => console.log('then'));`, "then, after", "after, then"),
		readings: []reading{
			{policy: model.ResolveCallsWaiters, variants: model.ResolveCallsChain | model.ThenCallsAtOnce, needs: goesOnAfterResolve},
			{policy: model.ResolveDrains, unusual: true, needs: goesOnAfterResolve},
		},
	}, {
		ID: SettlesAgain, Commonness: 6, constructs: "then catch finally async",
		Belief: i18n.M("A second `resolve` or `reject` replaces the first."),
		Rule:   i18n.M("Only the first call counts. Later calls of `resolve` or `reject` do nothing, and each callback runs at most once."),
		Example: example(`
new Promise((resolve) => { resolve('first'); resolve('second'); })
  .then((value) => console.log(value));`, "second", "first"),
		readings: []reading{{policy: model.SettlesAgain, variants: model.CallsAgain | model.SettlesLast}},
	}, {
		ID: FreeAdoption, Commonness: 7, constructs: "then catch finally async",
		Belief: i18n.M("Resolving with a promise, or returning one, costs no extra time."),
		Rule:   i18n.M("In today's runtimes it takes two hidden microtasks: one to call `then` on the inner promise, and one to pass its result on."),
		Example: example(`
new Promise((resolve) => resolve(Promise.resolve())).then(() => console.log('adopted'));
Promise.resolve().then(() => console.log('plain'));`, "adopted, plain", "plain, adopted"),
		readings: []reading{{policy: model.AdoptsAtOnce}},
	}, {
		ID: LosersCancelled, Commonness: 6, constructs: "Promise then async setTimeout",
		Belief: i18n.M("Once `race`, `any` or a failed `all` has settled, the other work stops."),
		Rule:   i18n.M("They only ignore the other results. A promise cannot be cancelled, so the other work goes on unless you stop it yourself, as with `clearTimeout` or an `AbortSignal`."),
		Example: example(`
const slow = new Promise((resolve) => setTimeout(resolve, 50)).then(() => console.log('slow'));
Promise.race([slow, 'quick']).then((winner) => console.log(winner));`, "quick", "quick, slow"),
		readings: []reading{{policy: model.CancelsLosers}},
	}, {
		ID: AllInFinishOrder, Commonness: 6, constructs: "then async",
		Belief: i18n.M("`Promise.all` lists results in the order they finished."),
		Rule:   i18n.M("`Promise.all` and `allSettled` put each result at the place of its promise in the input, whichever finishes first."),
		Example: example(`
const slow = new Promise((resolve) => setTimeout(resolve, 50, 'slow'));
Promise.all([slow, 'quick']).then(([first]) => console.log(first));`, "quick", "slow"),
		readings: []reading{{policy: model.ListsAsFinished}},
	}}
}

// startDroppedCalls asks for the result of each call that stands alone, in a program that keeps a promise for later.
// Even a believer knows that such a call runs.
func startDroppedCalls(e *rewrite.Editor) {
	isKept := func(call *rewrite.Call) bool {
		return !call.IsStatement() && !call.IsReturned() && !isAwaited(call.Node) && call.Callee.ReturnsPromise()
	}
	if !slices.ContainsFunc(e.Calls, isKept) {
		return
	}
	for _, call := range e.Calls {
		if call.IsStatement() && call.Callee.ReturnsPromise() {
			e.Wrap(call.Node, "", ".then()")
		}
	}
}

// isAwaited reports whether the code asks for a promise's result where it makes it.
func isAwaited(n *rewrite.Node) bool {
	return rewrite.Is[*ast.AwaitExpression](n.Parent) || n.Parent.Object() == n
}

// goesOnAfterResolve is false if resolve and reject are only ever the last thing that a timer does.
func goesOnAfterResolve(code *rewrite.Code) bool {
	return slices.ContainsFunc(code.Calls, func(call *rewrite.Call) bool {
		if call.Is("addEventListener on once") {
			return true
		}
		isLast := call.IsReturned() || call.IsStatement() && endsFunction(call.Parent)
		return call.Callee.IsResolver() && (!isLast || !call.Within.IsGivenTo("Promise "+timerAPIs))
	})
}

// returnAtResolve puts return before each statement that calls resolve or reject.
func returnAtResolve(e *rewrite.Editor) {
	settles := func(n *rewrite.Node) bool { return n.Call != nil && n.Call.Callee.IsResolver() }
	for n, statement := range rewrite.Each[*ast.ExpressionStatement](e.Code) {
		if n.Within == nil || n.IsLast() {
			continue
		}
		switch expression := statement.Expression.(type) {
		case *ast.ConditionalExpression:
			if settles(e.Of(expression.Consequent)) && settles(e.Of(expression.Alternate)) {
				e.Wrap(n, "return ", "")
			}
		case *ast.BinaryExpression:
			if left, right := e.Of(expression.Left), e.Of(expression.Right); expression.Operator == token.LOGICAL_AND && settles(right) {
				e.Replace(n.Start, n.End, "if ("+left.Text()+") return "+right.Text())
			}
		default:
			if settles(e.Of(expression)) {
				e.Wrap(n, "return ", "")
			}
		}
	}
}
