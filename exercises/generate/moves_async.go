package generate

import (
	"fmt"

	"loopquiz/internal/i18n"
)

// Moves about async functions and async iteration.

// awaitReady waits for something that is there already.
func (w *writer) awaitReady() code {
	return code{oneOf(w.Rand, "await null;", "await Promise.resolve();")}
}

// asyncBody prints n lines, the first of them before its first await.
func (w *writer) asyncBody(at place, n int) code {
	body := w.log()
	for n--; n > 0; {
		pause := w.awaitReady()
		if n > 1 && w.chance(2) {
			size := 1 + w.IntN(min(n-1, 2))
			pause = line("await %s;", w.asyncFunction(at, size))
			n -= size
		}
		size := 1
		if n > 1 && w.chance(3) {
			size = 2
		}
		body = body.then(pause, w.body(place{1, at.turn}, size))
		n -= size
	}
	return body
}

// asyncFunction declares a function that prints n lines, and returns the call.
func (w *writer) asyncFunction(at place, n int) string {
	return w.declareAsync(w.verb(), i18n.Capitalize(w.nextLabel()), w.asyncBody(at, n))
}

func asyncCall(w *writer, at place, n int) code {
	if n < 2 || n > usualPrints+1 {
		return nil
	}
	if n > 2 && w.chance(3) {
		return chain(code{w.asyncFunction(at, n-1)}, w.links(at, 1, 1)...)
	}
	return line("%s;", w.asyncFunction(at, n))
}

// asyncReturn returns a promise from an async function.
func asyncReturn(w *writer, at place, n int) code {
	if n != 2 {
		return nil
	}
	name := w.functionName()
	var body code
	if w.model.Promises.AdoptsSettled {
		body = line("return %s;", w.pending())
	} else {
		body = w.log().then(code{"return Promise.resolve();"})
	}
	w.declare("async function "+name+"()", body)
	return chain(code{name + "()"}, w.links(at, 1, 1)...)
}

// sleeper awaits a timer.
func sleeper(w *writer, at place, n int) code {
	if n < 2 || n > 3 {
		return nil
	}
	inside, delay, ok := w.later(at, 1)
	if !ok {
		return nil
	}
	w.need(sleepHelper)
	return line("%s;", w.declareAsync(w.verb(), i18n.Capitalize(w.nextLabel()), w.log().then(line("await sleep(%d);", delay), w.body(inside, n-1))))
}

// awaitedFailure catches a rejection with try and await.
func awaitedFailure(w *writer, _ place, n int) code {
	if n < 2 || n > 3 {
		return nil
	}
	name := w.functionName()
	attempt := w.log().then(line("await Promise.reject(%s);", w.newError()))
	if w.chance(2) {
		attempt = attempt.then(w.log())
	}
	body := block("try {", attempt, "}").glued(block(" catch (error) {", printMessage(), "}"))
	if n == 3 {
		body = body.glued(block(" finally {", w.log(), "}"))
	}
	w.declare("async function "+name+"()", body)
	return line("%s();", name)
}

// asyncThrow throws from an async function, before or after an await.
func asyncThrow(w *writer, _ place, n int) code {
	if n < 2 || n > 3 {
		return nil
	}
	name := w.functionName()
	body := w.log()
	if w.chance(2) {
		body = body.then(w.awaitReady())
	}
	w.declare("async function "+name+"()", body.then(line("throw %s;", w.newError())))
	return chain(code{name + "()"}, w.recovery(n-1)...)
}

// awaitInLoop awaits once for each item, in a loop that waits or in a forEach that does not.
func awaitInLoop(w *writer, at place, n int) code {
	if n < 3 || n > usualPrints || at.depth > 0 {
		return nil
	}
	name := w.functionName()
	own, items := w.log(), w.list()
	step := w.arrange([]code{w.awaitReady(), {"console.log(item);"}})
	loop := block("for (const item of "+items+") {", step, "}")
	switch choice := w.IntN(3); {
	case choice == 0:
		loop = arrow(items+".forEach(async (item)", step, ");")
	case choice == 1 && w.model.Language.Syntax.ES2018:
		loop = block("for await (const item of "+items+") {", code{"console.log(item);"}, "}")
	}
	if n == usualPrints {
		loop, own = own.then(loop), w.log()
	}
	w.declare("async function "+name+"()", loop.then(own))
	return line("%s();", name)
}

// asyncGenerator takes values from an async generator, with for await or by hand.
func asyncGenerator(w *writer, at place, n int) code {
	if n < 2 || n > usualPrints+1 || at.depth > 0 || !w.model.Language.Syntax.ES2018 {
		return nil
	}
	generator := w.nextLabel() + "Source"
	var steps code
	for i := range min(n, usualPrints) {
		if i%2 == 0 {
			steps = steps.then(w.log())
		} else {
			steps = steps.then(line("yield '%s';", w.label()))
		}
	}
	w.declare("async function* "+generator+"()", steps)
	if n == 2 {
		return line("%s().next().then((step) => console.log(step.value));", generator)
	}
	reader := w.functionName()
	loop := block(fmt.Sprintf("for await (const item of %s()) {", generator), code{"console.log(item);"}, "}")
	if n > usualPrints {
		loop = loop.then(w.log())
	}
	w.declare("async function "+reader+"()", loop)
	return line("%s();", reader)
}

// topLevelAwait pauses the body of a module.
func topLevelAwait(w *writer, at place, n int) code {
	switch {
	case n > 3:
		return nil
	case n == 1:
		return w.awaitReady().then(w.log())
	}
	return line("await %s;", w.asyncFunction(at, n-1)).then(w.log())
}
