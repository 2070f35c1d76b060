package misconception

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dop251/goja/ast"

	"loopquiz/engine/model"
	"loopquiz/exercises/misconception/internal/rewrite"
	"loopquiz/internal/i18n"
)

// The misconceptions about callbacks in loops.
const (
	ForEachAwaits ID = "foreach-awaits"
	ClosureCopies ID = "closure-copies"
)

func aboutLoops() []*Misconception {
	return []*Misconception{{
		ID: ForEachAwaits, Commonness: 9, constructs: "forEach map filter async",
		Belief: i18n.M("`forEach`, `map` and `filter` wait for each async callback and use its result."),
		Rule:   i18n.M("They call the callback for each element without waiting, and get only promises back. To wait for each in turn, use `for…of` with `await`; to wait for all, `await Promise.all(list.map(…))`."),
		Example: example(`
(async () => {
  ['item'].forEach(async (item) => { await null; console.log(item); });
  console.log('done');
})();`, "item, done", "done, item"),
		readings: []reading{
			{rewrite: awaitInTurn(false)},
			{rewrite: awaitTogether(false)},
			{policy: model.Intrinsics, rewrite: blockInTurn(asyncIterations), variants: model.BlocksAlone},
			{policy: model.Intrinsics, rewrite: blockTogether},
			{rewrite: startInTurn, unusual: true},
			{policy: model.Intrinsics, rewrite: blockInTurn(promisingIterations), unusual: true},
		},
		illustrations: []func(*rewrite.Editor){awaitInTurn(true), awaitTogether(true)},
	}, {
		ID: ClosureCopies, Commonness: 9, constructs: "loop setTimeout setInterval setImmediate nextTick queueMicrotask then async addEventListener",
		Belief: i18n.M("A callback sees a variable's value from when the callback was made."),
		Rule:   i18n.M("A callback shares the variable itself, and reads it when it runs. A `var` is one variable for the whole loop; `let` in the head of a `for` loop makes a new one for each turn."),
		Example: example(`
for (var i = 0; i < 2; i++) setTimeout(() => console.log(i), 0);`, "0, 1", "2, 2"),
		readings: []reading{
			{rewrite: letInLoops},
			{rewrite: copyIntoCallbacks(false)},
			{rewrite: copyIntoCallbacks(true), unusual: true},
			{rewrite: copyBeforeAwait},
			{policy: model.Intrinsics, rewrite: restoreForHelpers},
		},
	}}
}

// asyncIterations lists the calls of array methods whose callbacks return promises. It leaves out a callback that is
// just a chain of then, which few take for something to wait for.
func asyncIterations(e *rewrite.Editor) []*rewrite.Call {
	return slices.DeleteFunc(promisingIterations(e), func(call *rewrite.Call) bool {
		f := call.Args[0].Function
		return f != nil && !f.Async && f.Body.Call.Is("then catch finally")
	})
}

func promisingIterations(e *rewrite.Editor) (calls []*rewrite.Call) {
	for call := range e.CallsOf("forEach map filter some every find") {
		if call.Receiver != nil && len(call.Args) == 1 && call.Args[0].ReturnsPromise() {
			calls = append(calls, call)
		}
	}
	return calls
}

// awaitInTurn waits for each callback before it calls the next, and may make the callers wait too.
func awaitInTurn(callersWait bool) func(*rewrite.Editor) {
	return func(e *rewrite.Editor) {
		for _, call := range asyncIterations(e) {
			if !toForOf(e, call) {
				e.Await(call.Node)
				callInTurn(e, call)
			}
			if callersWait {
				e.AwaitCallers(call.Within)
			}
		}
	}
}

// startInTurn is for a believer whose callbacks wait for each other, while the code after the loop does not.
func startInTurn(e *rewrite.Editor) {
	for _, call := range asyncIterations(e) {
		if call.Is("forEach") {
			callInTurn(e, call)
		}
	}
}

// toForOf makes a for…of loop of a forEach, if its callback can be the body as it stands.
func toForOf(e *rewrite.Editor, call *rewrite.Call) bool {
	f, statement := call.Args[0].Function, call.Node
	if rewrite.Is[*ast.AwaitExpression](statement.Parent) {
		statement = statement.Parent
	}
	if !call.Is("forEach") || !statement.IsStatement() || f == nil || len(f.Params) == 0 || len(f.Params) > 2 {
		return false
	}
	isBlock := rewrite.Is[*ast.BlockStatement](f.Body)
	for n := range f.Body.Inside() {
		if n.Within == f && rewrite.Is[*ast.ReturnStatement](n) {
			return false
		}
	}
	head := fmt.Sprintf("for (const %s of %s) ", f.Params[0].Text(), call.Receiver.Text())
	if len(f.Params) == 2 {
		head = fmt.Sprintf("for (const [%s, %s] of %s.entries()) ", f.Params[1].Text(), f.Params[0].Text(), call.Receiver.Text())
	} else if isCollection(call.Receiver, "Map") {
		head = strings.TrimSuffix(head, ") ") + ".values()) "
	}
	tail := ""
	if !isBlock {
		tail = ";"
		if f.Body.IsPromise() {
			head += "await "
		}
	}
	e.MakeAsync(call.Within)
	e.Replace(statement.Parent.Start, f.Body.Start, head)
	e.Replace(f.Body.End, e.StatementEnd(statement.Parent), tail)
	return true
}

func isCollection(n *rewrite.Node, classes string) bool {
	return slices.ContainsFunc(n.Origins(), func(origin *rewrite.Node) bool { return origin.Call.Is(classes) })
}

func callInTurn(e *rewrite.Editor, call *rewrite.Call) {
	callHelper(e, call, "InTurn", "const results = [];\n  for (const [i, item] of list.entries()) results.push(await callback(item, i));")
}

// callHelper replaces an array method by a function that first gets the results of its callback.
func callHelper(e *rewrite.Editor, call *rewrite.Call, suffix, getResults string) {
	result := "results"
	if !call.Is("forEach map") {
		result = "list." + call.Name + "((item, i) => results[i])"
	}
	e.Declare(fmt.Sprintf("async function %s(list, callback) {\n  %s\n  return %s;\n}", call.Name+suffix, getResults, result), call.Node)
	e.Replace(call.Start, call.Start, call.Name+suffix+"(")
	e.Replace(call.Callee.End-len(call.Name)-1, call.Args[0].Start, ", ")
}

// awaitTogether starts all the callbacks and then waits for them, and may make the callers wait too.
func awaitTogether(callersWait bool) func(*rewrite.Editor) {
	return func(e *rewrite.Editor) {
		for _, call := range asyncIterations(e) {
			if !call.PassedTo().IsOn("Promise") {
				e.Await(call.Node)
				callTogether(e, call)
			}
			if callersWait {
				e.AwaitCallers(call.Within)
			}
		}
	}
}

func callTogether(e *rewrite.Editor, call *rewrite.Call) {
	if call.Is("forEach map") {
		e.Wrap(call.Node, "Promise.all(", ")")
		if isCollection(call.Receiver, "Set Map") {
			e.Wrap(call.Receiver, "[...", ".values()]")
		}
		e.Rename(call, "map")
	} else {
		callHelper(e, call, "Together", "const results = await Promise.all(list.map(callback));")
	}
}

func blockInTurn(find func(*rewrite.Editor) []*rewrite.Call) func(*rewrite.Editor) {
	return func(e *rewrite.Editor) {
		for _, call := range find(e) {
			e.Wrap(call.Args[0], "(...args) => $waitFor((", ")(...args))")
		}
	}
}

func blockTogether(e *rewrite.Editor) {
	for _, call := range asyncIterations(e) {
		if !call.PassedTo().IsOn("Promise") {
			e.Wrap(call.Node, "$waitFor(", ")")
			callTogether(e, call)
		}
	}
}

// letInLoops changes var to let in the head and the body of each loop that makes functions.
func letInLoops(e *rewrite.Editor) {
	for _, n := range e.Nodes {
		start := n.Start
		switch n.AST.(type) {
		case *ast.VariableStatement:
		case *ast.ForLoopInitializerVarDeclList, *ast.ForIntoVar:
			start = n.Parent.Start + strings.Index(n.Parent.Text(), "var")
		default:
			continue
		}
		if loop := n.Loop(); loop != nil && slices.ContainsFunc(e.Functions, func(f *rewrite.Function) bool { return loop.Holds(f.Node) }) {
			e.Replace(start, start+len("var"), "let")
		}
	}
}

// copyIntoCallbacks gives each callback its own copies of the changing values that it reads, made where it is passed.
// Those that it changes itself are copied only if asked.
func copyIntoCallbacks(alsoWritten bool) func(*rewrite.Editor) {
	return func(e *rewrite.Editor) {
		for _, n := range e.Nodes {
			f := callbackAt(n)
			if f == nil {
				continue
			}
			reads := f.ChangingReads(func(write *rewrite.Node) bool { return !alsoWritten && f.Holds(write) })
			if f.Node != n { // it is passed by name, so its text is repeated here
				reads = slices.DeleteFunc(reads, func(read *rewrite.Node) bool { return read.Object() != nil })
			}
			if len(reads) == 0 {
				continue
			}
			names, values := copies(e, reads, false)
			e.Wrap(n, "(("+strings.Join(names, ", ")+") => ", ")("+strings.Join(values, ", ")+")")
			if f.Node != n {
				e.Replace(n.Start, n.End, f.Text())
			}
		}
	}
}

// callbackAt is the function that a node hands over or keeps for later, or nil.
func callbackAt(n *rewrite.Node) *rewrite.Function {
	call := n.PassedTo()
	switch {
	case call.Is("Promise " + arrayMethods):
	case n.Function != nil && (call != nil || n.IsReturned() || rewrite.Is[*ast.AssignExpression](n.Parent)):
		return n.Function
	case call != nil && rewrite.Is[*ast.Identifier](n) && n.Parameter() == nil:
		if functions := n.Functions(); len(functions) == 1 {
			return functions[0]
		}
	}
	return nil
}

// restoreForHelpers is for callbacks that read changing values through other functions, which no copy reaches.
// It puts the old values back while such a callback runs.
func restoreForHelpers(e *rewrite.Editor) {
	for _, call := range e.Calls {
		for _, callback := range scheduledBy(call) {
			var values []string
			for _, f := range helpersOf(callback) {
				for _, read := range f.ChangingReads(f.Holds) {
					if !read.IsChangingList() && !slices.Contains(values, read.Text()) {
						values = append(values, read.Text())
					}
				}
			}
			if list := "[" + strings.Join(values, ", ") + "]"; values != nil {
				e.Wrap(callback, "(($was, $callback) => (...args) => { const $now = "+list+"; "+list+" = $was; "+
					"try { return $callback(...args); } finally { "+list+" = $now; } })("+list+", ", ")")
			}
		}
	}
}

// helpersOf lists the functions, written elsewhere, that a callback is or calls.
func helpersOf(callback *rewrite.Node) []*rewrite.Function {
	functions := callback.Functions()
	for i := 0; i < len(functions); i++ {
		for n := range functions[i].Body.Inside() {
			if n.Call == nil {
				continue
			}
			for _, f := range n.Call.Callee.Functions() {
				if !slices.Contains(functions, f) {
					functions = append(functions, f)
				}
			}
		}
	}
	return slices.DeleteFunc(functions, func(f *rewrite.Function) bool { return callback.Holds(f.Node) })
}

// copyBeforeAwait copies, before the first await of an async function, the changing values that it reads afterwards.
func copyBeforeAwait(e *rewrite.Editor) {
	for _, f := range e.Functions {
		await := firstAwait(f.Body)
		if await == nil || !rewrite.Is[*ast.BlockStatement](f.Body) {
			continue
		}
		statement := await
		for !rewrite.Is[*ast.BlockStatement](statement.Parent) {
			statement = statement.Parent
		}
		isLater := func(n *rewrite.Node) bool { return n.Start >= await.End && statement.Parent.Holds(n) }
		reads := slices.DeleteFunc(f.ChangingReads(isLater), func(read *rewrite.Node) bool { return !isLater(read) })
		names, values := copies(e, reads, true)
		for i, name := range names {
			e.Replace(statement.Start, statement.Start, "const "+name+" = "+values[i]+";\n"+e.Indent(statement))
		}
	}
}

// copies names a copy of each value that is read, and makes the reads use it. A variable's copy hides the variable,
// unless it is to be renamed.
func copies(e *rewrite.Editor, reads []*rewrite.Node, rename bool) (names, values []string) {
	for _, read := range reads {
		name, value := read.Name(), read.Text()
		if rename || read.Object() != nil {
			name += "Then"
			e.Replace(read.Start, read.End, name)
		}
		if read.IsChangingList() {
			value = "[..." + value + "]"
		}
		if !slices.Contains(names, name) {
			names, values = append(names, name), append(values, value)
		}
	}
	return names, values
}
