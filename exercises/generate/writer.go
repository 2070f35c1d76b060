package generate

import (
	"math/rand/v2"
	"slices"
	"strings"

	"loopquiz/engine/model"
	"loopquiz/internal/i18n"
)

// A move writes a statement or a few that print n lines in all. It returns nil, having used nothing up,
// if it cannot print that many or does not belong in this place or under this model.
type move func(w *writer, at place, n int) code

// writer drafts one program.
type writer struct {
	*rand.Rand
	model   *model.Model
	palette []move // what the topic fills a program with
	level   level

	labels, verbs         []string
	labelsUsed, verbsUsed int
	lists, loops          int
	hasSelection          bool

	preamble  code
	functions []code
	closing   code
	timeline
}

func newWriter(random *rand.Rand, m *model.Model, palette []move, lv level, s scene) *writer {
	return &writer{
		Rand: random, model: m, palette: palette, level: lv,
		labels: shuffled(random, s.labels), verbs: shuffled(random, strings.Fields(verbs)),
	}
}

// program writes the required moves, one or two plain logs, and moves from the palette until it prints as many lines
// as the level asks. It returns nil if they do not fit, or come out untidy.
func (w *writer) program(required []move) code {
	top := place{turn: new(turn)}
	parts, n := []code{w.log()}, w.level.prints-1
	for i, write := range required {
		part, size := w.anySize(write, top, n-(len(required)-1-i))
		if part == nil {
			return nil
		}
		parts = append(parts, part)
		n -= size
	}
	if n > 1 && w.chance(2) {
		parts = append(parts, w.log())
		n--
	}
	parts = w.apart(append(parts, w.fill(top, n)...))
	if w.labelsUsed > len(w.labels) || w.verbsUsed > len(w.verbs) {
		return nil
	}
	for _, body := range []code{spaced(parts), slices.Concat(parts...)} {
		program := paragraphs(w.preamble, paragraphs(w.functions...), body, w.closing)
		if len(program) <= w.level.longest && program.tidy() {
			return program
		}
	}
	return nil
}

// anySize makes a move at a random size, going far past the level's largest only if the move needs that.
func (w *writer) anySize(write move, at place, most int) (code, int) {
	sizes := w.Perm(max(most, 0))
	slices.SortStableFunc(sizes, func(a, b int) int { return max(a, w.level.largestMove) - max(b, w.level.largestMove) })
	for _, i := range sizes {
		if part := write(w, at, i+1); part != nil {
			return part, i + 1
		}
	}
	return nil, 0
}

// fill takes moves from the palette until they print n lines.
func (w *writer) fill(at place, n int) []code {
	const tries = 8
	var parts []code
	for n > 0 {
		var part code
		size := 1
		for try := 0; part == nil && try < tries; try++ {
			part, size = w.anySize(oneOf(w.Rand, w.palette...), at, min(n, max(1, w.level.largestMove-2*at.depth)))
		}
		if part == nil {
			part, size = w.log(), 1
		}
		parts = append(parts, part)
		n -= size
	}
	return parts
}

// body is the inside of a callback or function: a log of its own among moves that print the rest of n lines.
func (w *writer) body(at place, n int) code {
	at.depth++
	return w.arrange(append([]code{w.log()}, w.fill(at, n-1)...))
}

// arrange puts the parts in a random order.
func (w *writer) arrange(parts []code) code { return slices.Concat(w.apart(parts)...) }

// apart shuffles the parts, and tries to keep plain logs from standing side by side.
func (w *writer) apart(parts []code) []code {
	const tries = 6
	for range tries {
		if parts = shuffled(w.Rand, parts); slices.Concat(parts...).tidy() {
			break
		}
	}
	return parts
}

// split shares n lines among a number of parts, at least one each.
func (w *writer) split(n, parts int) []int {
	sizes := slices.Repeat([]int{1}, parts)
	for range n - parts {
		sizes[w.IntN(parts)]++
	}
	return sizes
}

func (w *writer) nextLabel() string { return w.labels[w.labelsUsed%len(w.labels)] }

func (w *writer) label() string {
	label := w.nextLabel()
	w.labelsUsed++
	return label
}

func (w *writer) log() code { return line("console.log('%s');", w.label()) }

// functionName names a function after the label that it is about to print.
func (w *writer) functionName() string {
	return w.verb() + i18n.Capitalize(w.nextLabel())
}

func (w *writer) verb() string {
	w.verbsUsed++
	return w.verbs[w.verbsUsed%len(w.verbs)]
}

// declare puts a function at the top of the program.
func (w *writer) declare(signature string, body code) {
	w.functions = append(w.functions, block(signature+" {", body, "}"))
}

// declareAsync writes an async function in one of the ways that people do, and returns its call.
func (w *writer) declareAsync(verb, subject string, body code) (call string) {
	switch name := verb + subject; w.IntN(4) {
	case 0:
		w.functions = append(w.functions, block("const "+name+" = async () => {", body, "};"))
	case 1:
		w.functions = append(w.functions, block("class "+subject+"Service {", block("async "+verb+"() {", body, "}"), "}"))
		return "new " + subject + "Service()." + verb + "()"
	default:
		w.declare("async function "+name+"()", body)
	}
	return verb + subject + "()"
}

// need adds lines to the preamble, and reports whether they are new there.
func (w *writer) need(lines ...string) bool {
	if slices.Contains(w.preamble, lines[0]) {
		return false
	}
	w.preamble = append(w.preamble, lines...)
	return true
}

// shape is the source without the scene's words. Programs of the same shape are one program relabelled.
func (w *writer) shape(source string) string {
	var blanks []string
	for _, word := range slices.Concat(w.labels, w.verbs) {
		blanks = append(blanks, word, "", i18n.Capitalize(word), "")
	}
	return strings.Join(strings.Fields(strings.NewReplacer(blanks...).Replace(source)), "")
}

func (w *writer) chance(oneIn int) bool { return w.IntN(oneIn) == 0 }

func (w *writer) inNode() bool { return w.model.Host == model.HostNode }

func oneOf[T any](random *rand.Rand, options ...T) T { return options[random.IntN(len(options))] }

func shuffled[T any](random *rand.Rand, items []T) []T {
	items = slices.Clone(items)
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// either is a move that makes one of several.
func either(moves ...move) move {
	return func(w *writer, at place, n int) code { return oneOf(w.Rand, moves...)(w, at, n) }
}
