//go:build real

package realrun

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"loopquiz/engine/model"
)

// A form is a statement with holes: BODY is more statements, ASYNC the same with awaits, VALUE something to resolve
// with, PROMISE a promise, DELAY a delay, LOG a call that prints a new label, and ID a name new to the form.
type form struct {
	weight int
	since  int // the first Node that has it
	text   string
}

var (
	promiseStatements = []form{
		{8, 8, "PROMISE;"},
		{5, 8, "(async () => { ASYNC })();"},
		{2, 8, "(async () => { ASYNC return VALUE; })().then(() => { BODY });"},
		{1, 8, "(async () => { try { ASYNC await Promise.reject(1); } catch (e) { ASYNC } finally { LOG; } })();"},
		{1, 8, "(async () => { ASYNC throw 1; })().catch(() => { BODY });"},
		{1, 8, "{ const ID = PROMISE; ID.then(() => { BODY }); ID.then(() => { BODY }); }"},
		{1, 8, "{ let ID; new Promise((r) => { ID = r; }).then(() => { BODY }); setTimeout(() => { ID(VALUE); LOG; }, DELAY); }"},
		{2, 11, "queueMicrotask(() => { BODY });"},
		{1, 10, "(async () => { for await (const x of (async function* () { LOG; yield VALUE; ASYNC yield 2; })()) { LOG; } LOG; })();"},
		{1, 10, "(async () => { for await (const x of [VALUE, 1]) { LOG; break; } LOG; })();"},
		{1, 10, "{ const ID = (async function* () { try { yield* [VALUE]; return VALUE; } finally { LOG; } })(); " +
			"ID.next().then(() => LOG); ID.next().then(() => LOG); ID.return(1).then(() => LOG); }"},
	}
	promises = []form{
		{6, 8, "Promise.resolve().then(() => { BODY })"},
		{3, 8, "PROMISE.then(() => { BODY return VALUE; })"},
		{2, 8, "new Promise((r) => { BODY r(VALUE); }).then(() => { BODY })"},
		{2, 8, "Promise.reject(1).catch(() => { BODY })"},
		{1, 8, "PROMISE.then(() => { LOG; throw 1; }).then(() => LOG).catch(() => { BODY })"},
		{1, 8, "Promise.all([VALUE, VALUE]).then(() => { BODY })"},
		{1, 8, "Promise.race([VALUE, VALUE]).then(() => { BODY })"},
		{2, 10, "PROMISE.finally(() => { BODY return VALUE; })"},
		{1, 22, "Promise.allSettled([VALUE, Promise.reject(1)]).then(() => { BODY })"},
		{1, 22, "Promise.any([Promise.reject(1), VALUE]).then(() => { BODY })"},
	}
	values = []form{
		{5, 8, "1"},
		{4, 8, "Promise.resolve()"},
		{2, 8, "PROMISE"},
		{2, 8, "{ then(r) { LOG; r(); } }"},
		{2, 8, "(async () => { ASYNC })()"},
		{1, 8, "new Promise((r) => setTimeout(r, DELAY))"},
		{1, 8, "(class extends Promise {}).resolve()"},
	}
	timerStatements = []form{
		{9, 8, "setTimeout(() => { BODY }, DELAY);"},
		{1, 8, "{ let n = 0; const ID = setInterval(() => { LOG; if (++n === 2) { clearInterval(ID); BODY } }, DELAY); }"},
		{1, 8, "{ const ID = setTimeout(() => LOG, DELAY); setTimeout(() => { clearTimeout(ID); BODY }, DELAY); }"},
		{1, 8, "{ setTimeout(() => { Promise.resolve().then(() => clearTimeout(ID)); BODY }, 0); const ID = setTimeout(() => LOG, 0); }"},
	}
	nodeStatements = []form{
		{8, 8, "process.nextTick(() => { BODY });"},
		{8, 8, "setImmediate(() => { BODY });"},
		{1, 8, "{ setImmediate(() => { process.nextTick(() => clearImmediate(ID)); BODY }); const ID = setImmediate(() => LOG); }"},
		{2, 8, "require('fs').readFile(__filename, () => { BODY });"},
		{1, 8, "require('fs').stat('missing', () => { BODY });"},
		{1, 22, "require('fs').promises.readFile(__filename).then(() => { BODY });"},
		{1, 8, "{ const ID = new (require('events'))(); ID.once('x', () => { BODY }); process.nextTick(() => { ID.emit('x'); LOG; }); }"},
		{1, 8, "require('util').promisify(setImmediate)().then(() => { BODY });"},
	}
	nodeFailures = []form{
		{1, 8, "setTimeout(() => { BODY throw new Error('x'); }, DELAY);"},
		{1, 8, "setImmediate(() => { BODY throw new Error('x'); });"},
		{1, 8, "process.nextTick(() => { BODY throw new Error('x'); });"},
		{2, 8, "Promise.resolve().then(() => { BODY throw new Error('x'); });"},
	}
	browserStatements = []form{
		{3, 8, "requestAnimationFrame(() => { BODY });"},
		{3, 8, "{ const ID = new MessageChannel(); ID.port1.onmessage = () => { BODY }; ID.port2.postMessage(0); }"},
		{1, 8, "addEventListener('message', (e) => { if (e.data === 'ID') { BODY } }); postMessage('ID', '*');"},
		{3, 8, "{ const ID = document.createElement('p'); new MutationObserver(() => { BODY }).observe(ID, { attributes: true }); ID.id = 'x'; }"},
		{2, 8, "{ const ID = document.createElement('p'); ID.onclick = () => { BODY }; ID.addEventListener('click', () => { BODY }); ID.click(); }"},
		{1, 8, "requestIdleCallback(() => { BODY });"},
		{1, 8, "scheduler.postTask(() => { BODY }, { priority: 'user-blocking' });"},
		{1, 8, "fetch('/data.json').then(() => { BODY });"},
	}
	browserFailures = []form{
		{1, 8, "setTimeout(() => { BODY throw new Error('x'); }, DELAY);"},
		{1, 8, "queueMicrotask(() => { BODY throw new Error('x'); });"},
		{2, 8, "Promise.resolve().then(() => { BODY throw new Error('x'); });"},
	}
	// Each program draws its delays from one of these: equal, far apart, or close.
	delaySets = [][]int{{0}, {0}, {0, 1}, {10}, {0, 25}, {0, 25, 50}, {0, 1, 2, 5}, {8, 10, 12}}
)

type programWriter struct {
	*rand.Rand
	model      *model.Model
	statements []form
	delays     []int
	room       int // how many more nested forms may be written
	labels     int
}

// randomProgram writes a program for a runtime. The same seed and index give the same program.
func randomProgram(m *model.Model, seed uint64, index int) string {
	w := &programWriter{Rand: rand.New(rand.NewPCG(seed, uint64(index))), model: m}
	w.delays = delaySets[w.IntN(len(delaySets))]
	hostStatements, failures := nodeStatements, nodeFailures
	listeners := "process.on('uncaughtException', () => { BODY }); process.on('unhandledRejection', () => { BODY });"
	if m.Host == model.HostBrowser {
		hostStatements, failures = browserStatements, browserFailures
		listeners = "addEventListener('error', () => { BODY }); addEventListener('unhandledrejection', () => { BODY });"
	}
	w.statements = slices.Concat(promiseStatements, timerStatements, hostStatements)
	var lines []string
	if w.IntN(2) == 0 { // the first output is slow, so it matters whether it comes before the first timer
		lines = append(lines, w.fill("LOG;"))
	}
	if w.IntN(8) == 0 {
		if w.IntN(8) > 0 {
			lines = append(lines, w.fill(listeners))
		}
		w.room = 1
		lines = append(lines, w.write(failures))
	}
	for range 2 + w.IntN(3) {
		w.room = w.IntN(4)
		lines = append(lines, w.write(w.statements))
	}
	w.room = 1
	lines = append(lines, w.write(timerStatements[:1]), w.fill("LOG;"))
	return strings.Join(lines, "\n") + "\n"
}

func (w *programWriter) write(forms []form) string {
	var usable []string
	for _, f := range forms {
		if w.model.Host == model.HostBrowser || majorOf(w.model) >= f.since {
			usable = append(usable, slices.Repeat([]string{f.text}, f.weight)...)
		}
	}
	return w.fill(usable[w.IntN(len(usable))])
}

// nested writes one of the forms if there is room, and else the plain text.
func (w *programWriter) nested(forms []form, plain string) string {
	if w.room == 0 || w.IntN(3) == 0 {
		return w.fill(plain)
	}
	w.room--
	return w.write(forms)
}

var holePattern = regexp.MustCompile(`BODY|ASYNC|VALUE|PROMISE|DELAY|LOG|ID`)

func (w *programWriter) fill(text string) string {
	id := fmt.Sprintf("v%d", w.IntN(1_000_000))
	return holePattern.ReplaceAllStringFunc(text, func(hole string) string {
		switch hole {
		case "BODY":
			return strings.TrimSpace(w.fill("LOG; ") + w.nested(w.statements, "") + " " + w.nested(w.statements, ""))
		case "ASYNC":
			return w.fill("LOG; await VALUE; BODY")
		case "VALUE":
			return w.nested(values, []string{"1", "Promise.resolve()"}[w.IntN(2)])
		case "PROMISE":
			return w.nested(promises, promises[0].text)
		case "DELAY":
			return strconv.Itoa(w.delays[w.IntN(len(w.delays))])
		case "LOG":
			w.labels++
			return fmt.Sprintf("console.log(%d)", w.labels)
		}
		return id
	})
}
