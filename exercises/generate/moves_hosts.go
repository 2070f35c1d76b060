package generate

import (
	"slices"

	"loopquiz/internal/i18n"
)

// Moves that need Node or a browser.

func nextTick(w *writer, at place, n int) code {
	if n > usualPrints || !w.inNode() {
		return nil
	}
	return arrow("process.nextTick(()", w.body(at, n), ");")
}

func tickInThen(w *writer, at place, n int) code { return thenAround(nextTick)(w, at, n) }

func immediate(w *writer, at place, n int) code {
	return w.callSoon(at, n, immediates, "setImmediate(()", ");")
}

// twoImmediates queues a tick or microtask from the first of two immediates, which old and new Nodes run apart.
func twoImmediates(w *writer, at place, n int) code {
	if n < 3 || n > usualPrints {
		return nil
	}
	inside, ok := w.soon(at, immediates)
	if !ok {
		return nil
	}
	inside.depth++
	sizes := w.split(n-1, 2)
	first := w.arrange([]code{w.log(), either(then, nextTick)(w, inside, sizes[0])})
	return arrow("setImmediate(()", first, ");").then(immediate(w, at, sizes[1]))
}

// fileCall writes a file operation, whose callback holds the required moves.
func (w *writer) fileCall(at place, n int, required ...move) code {
	if n <= len(required) {
		return nil
	}
	inside, ok := w.soon(at, files)
	if !ok {
		return nil
	}
	w.need("const fs = require('fs');")
	inside.depth++
	parts, left := []code{w.log()}, n-1
	for i, write := range required {
		part, size := w.anySize(write, inside, min(2, left-(len(required)-1-i)))
		parts = append(parts, part)
		left -= size
	}
	body := w.arrange(append(parts, w.fill(inside, left)...))
	return arrow("fs."+oneOf(w.Rand, "readFile", "readFile", "stat")+"(__filename, ()", body, ");")
}

func fileRead(w *writer, at place, n int) code { return w.fileCall(at, n) }

// afterFileRead sets a zero timer and an immediate from an I/O callback.
func afterFileRead(w *writer, at place, n int) code { return w.fileCall(at, n, zeroTimer, immediate) }

// listeners writes one or two listeners that print n lines, each registered by one of the calls.
func (w *writer) listeners(at place, n int, calls ...string) code {
	var all code
	for _, size := range w.split(n, min(n, 1+w.IntN(2))) {
		all = all.then(arrow(oneOf(w.Rand, calls...), w.body(at, size), ");"))
	}
	return all
}

// dispatch adds listeners to an emitter or an event target, and calls them.
func dispatch(w *writer, at place, n int) code {
	declaration := []string{"const store = new EventTarget();"}
	listen, fire := "store.addEventListener('change', ()", "store.dispatchEvent(new Event('change'));"
	if w.inNode() {
		declaration = []string{"const EventEmitter = require('events');", "const store = new EventEmitter();"}
		listen, fire = "store.on('change', ()", "store.emit('change');"
	}
	if n > usualPrints || at.depth > 0 || !w.need(declaration...) {
		return nil
	}
	w.functions = append(w.functions, w.listeners(at, n, listen))
	return code{fire}
}

// clickListeners adds a button and two listeners, of which the one that runs first queues a microtask.
func (w *writer) clickListeners(at place, n int) bool {
	if n < 3 || n > usualPrints+2 || !w.need("const button = document.createElement('button');", "document.body.append(button);") {
		return false
	}
	const onButton, onBody = "button.addEventListener('click', ()", "document.body.addEventListener('click', ()"
	sizes := w.split(n-1, 2)
	first := arrow(onButton, w.arrange([]code{w.log(), microtask(w, place{1, at.turn}, sizes[0])}), ");")
	if w.chance(2) {
		w.functions = append(w.functions, first.then(arrow(onButton, w.body(at, sizes[1]), ");")))
	} else {
		w.functions = append(w.functions, w.arrange([]code{first, arrow(onBody, w.body(at, sizes[1]), ");")}))
	}
	return true
}

func scriptedClick(w *writer, at place, n int) code {
	if !w.clickListeners(at, n) {
		return nil
	}
	return code{"button.click();"}
}

func realClick(w *writer, _ place, n int) code {
	if !w.clickListeners(place{turn: new(turn)}, n) {
		return nil
	}
	w.closing = code{"// user: click button"}
	return line("button.textContent = '%s';", i18n.Capitalize(oneOf(w.Rand, w.verbs...)))
}

func mutation(w *writer, at place, n int) code {
	if n > 2 || at.depth > 0 || !w.need("const panel = document.createElement('div');") {
		return nil
	}
	observer := arrow("const observer = new MutationObserver(()", w.body(at, n), ");")
	w.functions = append(w.functions, observer.then(code{"observer.observe(panel, { attributes: true });"}))
	return code{"panel.className = 'open';"}
}

func frame(w *writer, at place, n int) code {
	return w.callSoon(at, n, frames, "requestAnimationFrame(()", ");")
}

// message posts to a channel whose handler prints the data, once or twice.
func message(w *writer, at place, n int) code {
	const declaration = "const channel = new MessageChannel();"
	if n > usualPrints || at.depth > 0 || slices.Contains(w.preamble, declaration) {
		return nil
	}
	inside, ok := w.soon(at, messages)
	if !ok {
		return nil
	}
	w.need(declaration)
	post := func() code { return line("channel.port2.postMessage('%s');", w.label()) }
	posts, handler := post(), code{"console.log(event.data);"}
	inside.depth++
	switch {
	case n == 2 && w.chance(2):
		posts = posts.then(post())
	case n == usualPrints:
		echo := line("console.log('%s', event.data);", w.label())
		posts = posts.then(post())
		handler = w.arrange([]code{handler, chain(resolved(), link("then", echo))})
	default:
		handler = w.arrange(append([]code{handler}, w.fill(inside, n-1)...))
	}
	w.functions = append(w.functions, arrow("channel.port1.onmessage = (event)", handler, ";"))
	return posts
}

func request(w *writer, at place, n int) code {
	if n > usualPrints || at.depth > 0 {
		return nil
	}
	inside, ok := w.soon(at, network)
	if !ok {
		return nil
	}
	return chain(code{"fetch('/data.json')"}, w.links(inside, n, 1+w.IntN(min(n, 2)))...)
}
