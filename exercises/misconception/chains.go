package misconception

import (
	"slices"

	"github.com/dop251/goja/ast"

	"loopquiz/engine/model"
	"loopquiz/exercises/misconception/internal/rewrite"
	"loopquiz/internal/i18n"
)

// The misconceptions about chains of then.
const (
	SyncThen           ID = "sync-then"
	ThenQueuesAtCall   ID = "then-queues-at-call"
	WholeChain         ID = "whole-chain"
	UnreturnedWaits    ID = "unreturned-waits"
	ThenTakesValue     ID = "then-takes-value"
	FinallyPassesValue ID = "finally-passes-value"
)

func aboutChains() []*Misconception {
	return []*Misconception{{
		ID: SyncThen, Commonness: 4, constructs: "then catch finally",
		Belief: i18n.M("`then` on a settled promise calls back at once."),
		Rule:   i18n.M("`then` never calls back at once. On a settled promise it queues a microtask, which waits for the running code to finish."),
		Example: example(`
Promise.resolve().then(() => console.log('then'));
console.log('script');`, "then, script", "script, then"),
		readings: []reading{{policy: model.ThenCallsAtOnce}},
	}, {
		ID: ThenQueuesAtCall, Commonness: 3, constructs: "then catch finally",
		Belief: i18n.M("`then` queues its callback when it is called, even if the promise is still pending."),
		Rule:   i18n.M("On a pending promise, `then` only stores the callback. It joins the microtask queue when the promise settles, and never if it does not."),
		Example: example(`
new Promise((resolve) => setTimeout(resolve, 50)).then(() => console.log('pending'));
Promise.resolve().then(() => console.log('settled'));`, "pending, settled", "settled, pending"),
		readings: []reading{
			{policy: model.ThenQueuesAtOnce},
			{policy: model.ThenQueuesAtOnce | model.ThenForesees | model.BlocksAlone},
		},
	}, {
		ID: WholeChain, Commonness: 6, constructs: "then catch finally async",
		Belief: i18n.M("One `then` chain finishes before the next starts."),
		Rule:   i18n.M("Each `then` callback joins the back of the queue only when the one before it has finished, so chains that are ready take turns, one step each."),
		Example: example(`
Promise.resolve().then(() => console.log('a1')).then(() => console.log('a2'));
Promise.resolve().then(() => console.log('b1'));`, "a1, a2, b1", "a1, b1, a2"),
		readings: []reading{{policy: model.FinishesChains}},
	}, {
		ID: UnreturnedWaits, Commonness: 7, constructs: "then catch finally",
		Belief: i18n.M("A chain waits for work that a `then` callback starts but does not return."),
		Rule:   i18n.M("The next link waits only for what the callback returns. Without `return`, it gets `undefined` and does not wait for that work."),
		Example: example(`
const save = () => new Promise((resolve) => setTimeout(resolve, 50)).then(() => console.log('saved'));
Promise.resolve().then(() => { save(); }).then(() => console.log('next'));`, "saved, next", "next, saved"),
		readings: []reading{
			{rewrite: returnLastPromise},
			{policy: model.ThenWaitsForWork},
		},
	}, {
		ID: ThenTakesValue, Commonness: 6, constructs: "then catch async",
		Belief: i18n.M("`then(5)` passes 5 on, in place of the earlier value."),
		Rule:   i18n.M("`then` ignores an argument that is not a function, even a promise, and passes the earlier value on. To replace the value, write `then(() => 5)`."),
		Example: example(`
Promise.resolve(1).then(5).then((value) => console.log(value));`, "5", "1"),
		readings: []reading{
			{policy: model.ThenTakesValue, variants: model.ThenTakesNothing},
			{policy: model.ThenTakesNothing, unusual: true},
		},
		illustrations: []func(*rewrite.Editor){wrapValuesOfThen},
	}, {
		ID: FinallyPassesValue, Commonness: 6, constructs: "then catch finally async",
		Belief: i18n.M("What a `finally` callback returns becomes the chain's value."),
		Rule:   i18n.M("`finally` passes the earlier result on, and its callback gets no argument. Only a throw, or a returned promise that rejects, changes the result."),
		Example: example(`
Promise.resolve('rows').finally(() => 'closed').then((value) => console.log(value));`, "closed", "rows"),
		readings: []reading{
			{policy: model.FinallyGivesValue},
			{policy: model.FinallyActsAsThen},
		},
		illustrations: []func(*rewrite.Editor){finallyToThen},
	}}
}

// returnLastPromise returns the promise that a callback of a chain ends by starting.
func returnLastPromise(e *rewrite.Editor) {
	var handlers []*rewrite.Function
	for call := range e.CallsOf("then catch finally") {
		for _, arg := range call.Args {
			if !call.IsStatement() { // else no link follows
				handlers = append(handlers, arg.Functions()...)
			}
		}
	}
	for _, call := range e.Calls {
		if call.IsStatement() && endsFunction(call.Parent) && slices.Contains(handlers, call.Within) && call.IsPromise() {
			e.Wrap(call.Parent, "return ", "")
		}
	}
}

// endsFunction reports whether nothing of its function runs after a statement.
func endsFunction(statement *rewrite.Node) bool {
	parent := statement.Parent
	if block, ok := parent.AST.(*ast.BlockStatement); ok && !statement.IsLast() {
		return parent.Parent != nil && block.List[len(block.List)-1] == statement.AST && endsFunction(parent)
	}
	return statement.IsLast() || rewrite.Is[*ast.IfStatement](parent) && endsFunction(parent)
}

func wrapValuesOfThen(e *rewrite.Editor) {
	for call := range e.CallsOf("then") {
		if len(call.Args) != 1 || call.Args[0].Functions() != nil || call.Args[0].Object() != nil {
			continue
		}
		if value := call.Args[0]; rewrite.Is[*ast.ObjectLiteral](value) {
			e.Wrap(value, "() => (", ")")
		} else {
			e.Wrap(value, "() => ", "")
		}
	}
}

func finallyToThen(e *rewrite.Editor) {
	for call := range e.CallsOf("finally") {
		if !call.IsStatement() {
			e.Rename(call, "then")
		}
	}
}
