package generate

import "fmt"

// Moves about the call stack, closures and timers.

// usualPrints is the most lines that an ordinary move prints.
const usualPrints = 4

func call(w *writer, at place, n int) code {
	if n < 2 || n > usualPrints {
		return nil
	}
	name := w.functionName()
	w.declare("function "+name+"()", w.body(place{turn: at.turn}, n))
	return line("%s();", name)
}

// syncCallback passes a callback to a function that calls it at once.
func syncCallback(w *writer, at place, n int) code {
	if n < 2 || n > usualPrints {
		return nil
	}
	name := w.functionName()
	parts := []code{w.log(), {"done();"}}
	if n > 2 && w.chance(2) {
		parts = append(parts, w.log())
	}
	w.declare("function "+name+"(done)", w.arrange(parts))
	return arrow(name+"(()", w.body(at, n+1-len(parts)), ");")
}

// deferredCallback passes a callback to a function that hands it to a timer.
func deferredCallback(w *writer, at place, n int) code {
	if n < 2 || n > 3 {
		return nil
	}
	inside, ok := w.soon(at, zeroTimers)
	if !ok {
		return nil
	}
	name := w.functionName()
	w.declare("function "+name+"(done)", w.arrange([]code{w.log(), {"setTimeout(done, 0);"}}))
	return arrow(name+"(()", w.body(inside, n-1), ");")
}

func forEach(w *writer, _ place, n int) code {
	if n != 2 {
		return nil
	}
	return arrow(w.list()+".forEach((item)", code{"console.log(item);"}, ");")
}

// list declares an array of two labels, and returns its name.
func (w *writer) list() string {
	names := []string{"items", "extras", "others", "rest"}
	name := names[w.lists%len(names)]
	w.lists++
	w.need(fmt.Sprintf("const %s = ['%s', '%s'];", name, w.label(), w.label()))
	return name
}

// callSoon hands a callback to a function that calls it from a task of the source.
func (w *writer) callSoon(at place, n int, s source, before, after string) code {
	if n > usualPrints {
		return nil
	}
	inside, ok := w.soon(at, s)
	if !ok {
		return nil
	}
	return arrow(before, w.body(inside, n), after)
}

func zeroTimer(w *writer, at place, n int) code {
	return w.callSoon(at, n, zeroTimers, "setTimeout(()", ", 0);")
}

func delayedTimer(w *writer, at place, n int) code {
	if n > usualPrints {
		return nil
	}
	inside, delay, ok := w.later(at, 1)
	if !ok {
		return nil
	}
	return arrow("setTimeout(()", w.body(inside, n), fmt.Sprintf(", %d);", delay))
}

func interval(w *writer, at place, n int) code {
	if n < 2 || n > 3 || at.depth > 0 {
		return nil
	}
	_, delay, ok := w.later(at, n)
	if !ok {
		return nil
	}
	label := w.label()
	count, timer := label+"Count", label+"Timer"
	body := line("console.log('%s', ++%s);", label, count).then(line("if (%s === %d) clearInterval(%s);", count, n, timer))
	return line("let %s = 0;", count).then(arrow("const "+timer+" = setInterval(()", body, fmt.Sprintf(", %d);", delay)))
}

// clearedTimer clears one timer from another, in time or too late.
func clearedTimer(w *writer, at place, n int) code {
	if n > 2 || at.depth > 0 {
		return nil
	}
	_, first, firstOK := w.later(at, 1)
	_, second, secondOK := w.later(at, 1)
	if !firstOK || !secondOK {
		return nil
	}
	if inTime := n == 1; inTime != (second < first) {
		first, second = second, first
	}
	timer := w.nextLabel() + "Timer"
	set := arrow("const "+timer+" = setTimeout(()", w.log(), fmt.Sprintf(", %d);", first))
	return set.then(arrow("setTimeout(()", w.log().then(line("clearTimeout(%s);", timer)), fmt.Sprintf(", %d);", second)))
}

// postponed runs one statement later, by a timer or a promise. It returns nil where a timer would race.
func (w *writer) postponed(at place, statement code) code {
	if w.chance(2) {
		return chain(resolved(), link("then", statement))
	}
	if _, ok := w.soon(at, zeroTimers); !ok {
		return nil
	}
	return arrow("setTimeout(()", statement, ", 0);")
}

// loopClosure reads a loop's counter from a callback.
func loopClosure(w *writer, at place, n int) code {
	if n < 2 || n > usualPrints || at.depth > 0 {
		return nil
	}
	counter := string(rune('i' + w.loops))
	body := w.postponed(at, line("console.log('%s', %s);", w.nextLabel(), counter))
	if body == nil {
		return nil
	}
	w.label()
	w.loops++
	if n == usualPrints {
		body = w.arrange([]code{body, line("console.log('%s', %s);", w.label(), counter)})
		n /= 2
	}
	keyword := oneOf(w.Rand, "var", "let")
	return block(fmt.Sprintf("for (%s %s = 0; %[2]s < %[3]d; %[2]s++) {", keyword, counter, n), body, "}")
}

// sharedVariable changes a variable that a callback has yet to read.
func sharedVariable(w *writer, at place, n int) code {
	if n > 2 || at.depth > 0 || w.hasSelection {
		return nil
	}
	reader := w.postponed(at, code{"console.log(selected);"})
	if reader == nil {
		return nil
	}
	w.hasSelection = true
	declaration, change := line("let selected = '%s';", w.label()), line("selected = '%s';", w.label())
	if n == 2 {
		change = arrow("Promise.resolve().then(()", w.log().then(change), ");")
		return declaration.then(w.arrange([]code{reader, change}))
	}
	return declaration.then(reader, change)
}

// capturedArgument gives each callback a parameter of its own.
func capturedArgument(w *writer, at place, n int) code {
	if n != 2 || at.depth > 0 {
		return nil
	}
	body := w.postponed(at, code{"console.log(item);"})
	if body == nil {
		return nil
	}
	return arrow(w.list()+".forEach((item)", body, ");")
}
