package misconception

import (
	"slices"
	"strings"

	"github.com/dop251/goja/ast"

	"loopquiz/engine/model"
	"loopquiz/exercises/misconception/internal/rewrite"
	"loopquiz/internal/i18n"
)

// The misconceptions about errors.
const (
	CatchEndsChain       ID = "catch-ends-chain"
	ReturnedErrorRejects ID = "returned-error-rejects"
	SiblingCatches       ID = "sibling-catches"
	TryCatchesLater      ID = "try-catches-later"
)

func aboutErrors() []*Misconception {
	return []*Misconception{{
		ID: CatchEndsChain, Commonness: 6, constructs: "then catch finally async",
		Belief: i18n.M("Nothing after a `catch` that ran is called."),
		Rule:   i18n.M("A `catch` that returns normally has handled the error. The chain goes on with what it returned, just as code goes on after `try…catch`."),
		Example: example(`
Promise.reject().catch(() => console.log('caught')).then(() => console.log('next'));`, "caught", "caught, next"),
		readings: []reading{
			{policy: model.CatchEndsChain, variants: model.CatchEndsFinally | model.CatchEndsOuter},
			{policy: model.CatchEndsAwait, variants: model.CatchEndsChain, unusual: true},
			{rewrite: returnAfterCatch, unusual: true},
		},
	}, {
		ID: ReturnedErrorRejects, Commonness: 6, constructs: "then catch finally async catch-block",
		Belief: i18n.M("Returning an Error rejects the promise."),
		Rule:   i18n.M("An Error that is returned is a value like any other, and fulfils the promise. To reject, `throw` it or return `Promise.reject(error)`."),
		Example: example(`
Promise.resolve().then(() => new Error('no'))
  .then(() => console.log('fulfilled'), () => console.log('rejected'));`, "rejected", "fulfilled"),
		readings: []reading{
			{policy: model.ReturnedErrorFails},
			{rewrite: throwReturnedErrors},
			{policy: model.ResolvedErrorFails, variants: model.ReturnedErrorFails, unusual: true},
		},
		illustrations: []func(*rewrite.Editor){throwReturnedErrors},
	}, {
		ID: SiblingCatches, Commonness: 6, constructs: "then catch finally",
		Belief: i18n.M("In `then(ok, fail)`, `fail` catches what `ok` throws."),
		Rule:   i18n.M("At most one of the two runs: `fail` handles only a rejection from earlier in the chain. What `ok` throws goes to the next error handler in the chain, as in `then(ok).catch(fail)`."),
		Example: example(`
Promise.resolve()
  .then(() => { throw new Error('no'); }, () => console.log('sibling'))
  .catch(() => console.log('next'));`, "sibling", "next"),
		readings:      []reading{{policy: model.SiblingCatches}},
		illustrations: []func(*rewrite.Editor){splitThen},
	}, {
		ID: TryCatchesLater, Commonness: 6, constructs: "catch-block catch",
		Belief: i18n.M("`try` catches an error from a callback that runs later, or from a promise that it did not await."),
		Rule:   i18n.M("`try` catches only what is thrown while its block is running. By the time of a later error the block has ended, unless it is still waiting at an `await` for that very promise."),
		Example: example(`
async function load() {
  try { return Promise.reject(); } catch (error) { console.log('inside'); }
}
load().catch(() => console.log('outside'));`, "inside", "outside"),
		readings: []reading{
			{rewrite: awaitInTry},
			{policy: model.Intrinsics, rewrite: guardLaterWork},
			{policy: model.Intrinsics, rewrite: waitInTry},
			{policy: model.Intrinsics, rewrite: waitForLaterWork, variants: model.BlocksAlone, onCrash: true},
			{policy: model.ExecutorCatchesLate, onCrash: true},
		},
		illustrations: []func(*rewrite.Editor){moveTryIntoCallbacks},
	}}
}

// returnAfterCatch ends a function where one of its catch blocks ends.
func returnAfterCatch(e *rewrite.Editor) {
	for n, clause := range rewrite.Each[*ast.CatchStatement](e.Code) {
		list := clause.Body.List
		if n.Within == nil || n.Parent.IsLast() || len(list) == 0 {
			continue
		}
		if last := e.Of(list[len(list)-1]); !rewrite.Is[*ast.ReturnStatement](last) && !rewrite.Is[*ast.ThrowStatement](last) {
			space := "\n" + e.Indent(last)
			if last.Line() == n.Line() {
				space = " "
			}
			e.Replace(last.End, e.StatementEnd(last), ";"+space+"return;")
		}
	}
}

func throwReturnedErrors(e *rewrite.Editor) {
	for _, call := range e.Calls {
		f := call.Within
		if !call.IsNew || !strings.HasSuffix(call.Name, "Error") || !call.IsReturned() || !f.Async && !f.IsGivenTo("then catch finally") {
			continue
		}
		if call.Node == f.Body {
			e.Wrap(call.Node, "{ throw ", "; }")
		} else {
			e.Replace(call.Parent.Start, call.Parent.Start+len("return"), "throw")
		}
	}
}

// splitThen turns then(ok, fail) into then(ok).catch(fail).
func splitThen(e *rewrite.Editor) {
	for call := range e.CallsOf("then") {
		if len(call.Args) == 2 {
			ok, fail := call.Args[0], call.Args[1]
			text := ").catch("
			if fail.Line() > ok.Line()+strings.Count(ok.Text(), "\n") {
				text += "\n" + e.Indent(fail)
			}
			e.Replace(ok.End, fail.Start, text)
		}
	}
}

// unawaitedInTry lists the promises that the try blocks with a catch make and do not await.
func unawaitedInTry(e *rewrite.Editor) (promises []*rewrite.Node) {
	for n, statement := range rewrite.Each[*ast.TryStatement](e.Code) {
		if statement.Catch == nil {
			continue
		}
		for inner := range e.Of(statement.Body).Inside() {
			isLoose := inner.IsStatement() || inner.IsReturned() || inner.Call != nil && rewrite.Is[*ast.Binding](inner.Parent)
			if inner.Within == n.Within && isLoose && !inner.Call.Is("catch") && inner.IsPromise() && !slices.Contains(promises, inner) {
				promises = append(promises, inner)
			}
		}
	}
	return promises
}

func awaitInTry(e *rewrite.Editor) {
	for _, n := range unawaitedInTry(e) {
		e.Await(n)
	}
}

// waitInTry is awaitInTry for a believer whose caller waits too, or whose error comes at once.
func waitInTry(e *rewrite.Editor) {
	for _, n := range unawaitedInTry(e) {
		e.Wrap(n, "((promise) => ($waitFor(promise), promise))(", ")")
	}
}

// guardLaterWork has each catch block also handle the errors of the work that its try block starts.
func guardLaterWork(e *rewrite.Editor) {
	for _, statement := range rewrite.Each[*ast.TryStatement](e.Code) {
		if clause := statement.Catch; clause != nil {
			handler := "(" + caughtName(e, clause) + ") => " + e.Of(clause.Body).Text()
			if hasAwait(e.Of(clause.Body)) {
				handler = "async " + handler
			}
			e.Wrap(e.Of(statement.Body), "{ const $leave = $catchLater("+handler+"); try ", " finally { $leave(); } }")
		}
	}
}

// waitForLaterWork keeps each try block open until the work that it starts is over.
func waitForLaterWork(e *rewrite.Editor) {
	for _, statement := range rewrite.Each[*ast.TryStatement](e.Code) {
		if statement.Catch != nil {
			e.Wrap(e.Of(statement.Body), "{ const $leave = $catchLater(); try ", " finally { $leave(); } }")
		}
	}
}

func caughtName(e *rewrite.Editor, clause *ast.CatchStatement) string {
	if clause.Parameter == nil {
		return "error"
	}
	return e.Of(clause.Parameter).Text()
}

// moveTryIntoCallbacks repeats a try statement inside the callbacks that its block schedules.
func moveTryIntoCallbacks(e *rewrite.Editor) {
	for n, statement := range rewrite.Each[*ast.TryStatement](e.Code) {
		for call := range e.CallsOf(timerAPIs) {
			if statement.Catch == nil || call.Within != n.Within || !e.Of(statement.Body).Holds(call.Node) || len(call.Args) == 0 || call.Args[0].Function == nil {
				continue
			}
			clause := " catch (" + caughtName(e, statement.Catch) + ") " + e.Of(statement.Catch.Body).Text() + " }"
			if body := call.Args[0].Function.Body; rewrite.Is[*ast.BlockStatement](body) {
				e.Wrap(body, "{ try ", clause)
			} else {
				e.Wrap(body, "{ try { ", "; }"+clause)
			}
		}
	}
}
