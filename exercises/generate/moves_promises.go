package generate

import (
	"fmt"
	"slices"
)

// Moves about promises and their errors.

func resolved() code { return code{"Promise.resolve()"} }

// links writes the then calls of a chain that prints n lines.
func (w *writer) links(at place, n, count int) []code {
	var links []code
	for _, size := range w.split(n, count) {
		links = append(links, link("then", w.body(at, size)))
	}
	return links
}

func then(w *writer, at place, n int) code {
	if n > usualPrints {
		return nil
	}
	return chain(resolved(), w.links(at, n, 1)...)
}

// busyThen is a then whose callback queues more.
func busyThen(w *writer, at place, n int) code { return thenAround(microtask)(w, at, n) }

// thenAround is a then whose callback logs and makes the inner move.
func thenAround(inner move) move {
	return func(w *writer, at place, n int) code {
		if n < 2 || n > 3 {
			return nil
		}
		at.depth++
		part := inner(w, at, n-1)
		if part == nil {
			return nil
		}
		return chain(resolved(), link("then", w.arrange([]code{w.log(), part})))
	}
}

func thenChain(w *writer, at place, n int) code {
	if n < 2 || n > usualPrints {
		return nil
	}
	return chain(resolved(), w.links(at, n, min(n, 2+w.IntN(2)))...)
}

// microtask uses queueMicrotask where the model has it.
func microtask(w *writer, at place, n int) code {
	if n > usualPrints || !w.model.Node.Has("queueMicrotask") || w.chance(2) {
		return then(w, at, n)
	}
	return arrow("queueMicrotask(()", w.body(at, n), ");")
}

func newPromise(parameters string, body code) code {
	return block("new Promise(("+parameters+") => {", body, "})")
}

func executor(w *writer, at place, n int) code {
	if n < 2 || n > usualPrints {
		return nil
	}
	head := newPromise("resolve", w.arrange([]code{w.log(), {"resolve();"}}))
	return chain(head, w.links(at, n-1, 1+w.IntN(min(n-1, 2)))...)
}

// timedExecutor resolves from a timer.
func timedExecutor(w *writer, at place, n int) code {
	if n < 2 || n > usualPrints || at.depth > 0 {
		return nil
	}
	inside, ok := w.soon(at, zeroTimers)
	if !ok {
		return nil
	}
	own, timer := w.log(), code{"setTimeout(resolve, 0);"}
	n--
	if n > 1 {
		timer = arrow("setTimeout(()", w.arrange([]code{w.log(), {"resolve();"}}), ", 0);")
		n--
	}
	return chain(newPromise("resolve", w.arrange([]code{own, timer})), w.links(inside, n, 1)...)
}

// branches hangs two chains on one promise.
func branches(w *writer, at place, n int) code {
	if n < 3 || n > usualPrints || at.depth > 0 {
		return nil
	}
	name := w.nextLabel() + "Ready"
	first := chain(code{"const " + name + " = Promise.resolve()"}, link("then", w.log()))
	sizes := w.split(n-1, 2)
	return first.then(chain(code{name}, w.links(at, sizes[0], sizes[0])...), chain(code{name}, w.links(at, sizes[1], 1)...))
}

// adoption resolves a promise with another.
func adoption(w *writer, at place, n int) code {
	if n > 3 || n == 1 && w.model.Promises.AdoptsSettled {
		return nil
	}
	adopted := "Promise.resolve()"
	if n == 3 || w.model.Promises.AdoptsSettled {
		adopted = w.pending()
		n--
	}
	var before code
	if n == 2 {
		before = w.log()
	}
	if w.chance(2) {
		return chain(newPromise("resolve", before.then(line("resolve(%s);", adopted))), w.links(at, 1, 1)...)
	}
	return chain(resolved(), link("then", before.then(line("return %s;", adopted))), link("then", w.log()))
}

// pending is a promise that prints a line before it settles. Node 8 needs one for adoption to cost anything.
func (w *writer) pending() string { return resolved().glued(link("then", w.log()))[0] }

// combinator waits for two promises with Promise.all or Promise.race.
func combinator(w *writer, at place, n int) code {
	if n < 3 || n > usualPrints || at.depth > 0 {
		return nil
	}
	var declarations []code
	var names []string
	for _, size := range w.split(n-1, 2) {
		name := w.nextLabel() + "Ready"
		declarations = append(declarations, chain(code{"const " + name + " = Promise.resolve()"}, w.links(at, size, size)...))
		names = append(names, name)
	}
	head := line("Promise.%s([%s, %s])", oneOf(w.Rand, "all", "race"), names[0], names[1])
	return slices.Concat(declarations...).then(head, link("then", w.log()).indented()).glued(code{";"})
}

func (w *writer) newError() string { return fmt.Sprintf("new Error('%s')", w.label()) }

func printMessage() code { return code{"console.log(error.message);"} }

func catchLink() code { return arrow(".catch((error)", printMessage(), ")") }

// recovery is the end of a rejected chain: perhaps a then that is passed over, a catch, and n-1 lines after it.
func (w *writer) recovery(n int) []code {
	var links []code
	if w.chance(2) {
		links = append(links, link("then", w.log()))
	}
	links = append(links, catchLink())
	for range n - 1 {
		method := "then"
		if w.model.Language.Syntax.ES2018 && w.chance(2) {
			method = "finally"
		}
		links = append(links, link(method, w.log()))
	}
	return links
}

func rejection(w *writer, _ place, n int) code {
	if n > 3 {
		return nil
	}
	head := line("Promise.reject(%s)", w.newError())
	return head.then(slices.Concat(w.recovery(n)...).indented()).glued(code{";"})
}

// throwing throws from an executor or from a then callback.
func throwing(w *writer, at place, n int) code {
	if n < 2 || n > usualPrints || at.depth > 0 {
		return nil
	}
	body := w.log().then(line("throw %s;", w.newError()))
	if w.chance(2) {
		return chain(newPromise("", body), w.recovery(n-1)...)
	}
	return chain(resolved(), append([]code{link("then", body)}, w.recovery(n-1)...)...)
}
