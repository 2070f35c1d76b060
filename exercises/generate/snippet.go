package generate

import (
	"slices"
	"strconv"
	"strings"

	"loopquiz/internal/i18n"
)

// A snippet is a move that is written out whole, as people's code that no grammar of statements would hit on.
// Its text may hold:
//
//	LOG         a log of a fresh label
//	$a, $b, $c  labels; $A, $B and $C are the same with a capital
//	$do         a verb, to start the name of a function
//	$1, $2      delays from now that no other timer has, the first shorter than the second
//	$3          a delay that counts from $1
//
// Whatever stands before a line of dashes is declared at the top of the program.
func snippet(prints int, text string) move {
	return func(w *writer, at place, n int) code {
		if n != prints || at.depth > 0 || at.time > 0 {
			return nil
		}
		filled, ok := w.fillDelays(at, text)
		if !ok {
			return nil
		}
		for _, helper := range helpers {
			if strings.Contains(filled, helper.call) {
				for _, declaration := range helper.lines {
					w.need(declaration)
				}
			}
		}
		declared, statements, hasDeclarations := strings.Cut(w.fillWords(filled), "\n---")
		if !hasDeclarations {
			return linesOf(declared)
		}
		for part := range strings.SplitSeq(declared, "\n\n") {
			declaration := linesOf(part)
			if slices.ContainsFunc(w.functions, func(other code) bool { return other[0] == declaration[0] }) {
				return nil
			}
			w.functions = append(w.functions, declaration)
		}
		return linesOf(statements)
	}
}

const sleepHelper = "const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));"

// helpers are declared wherever a snippet calls one.
var helpers = [...]struct {
	call  string
	lines []string
}{
	{"sleep(", []string{sleepHelper}},
	{"request(", []string{sleepHelper, "const request = (data, ms) => sleep(ms).then(() => data);"}},
}

func linesOf(text string) code { return strings.Split(strings.Trim(text, "\n"), "\n") }

func (w *writer) fillDelays(at place, text string) (filled string, ok bool) {
	if !strings.Contains(text, "$1") {
		return text, true
	}
	inside, first, ok := w.later(at, 1)
	second, third := first, 0
	if ok && strings.Contains(text, "$2") {
		var other place
		if other, second, ok = w.later(at, 1); second < first {
			inside, first, second = other, second, first
		}
	}
	if ok && strings.Contains(text, "$3") {
		_, third, ok = w.later(inside, 1)
	}
	return strings.NewReplacer("$1", strconv.Itoa(first), "$2", strconv.Itoa(second), "$3", strconv.Itoa(third)).Replace(text), ok
}

func (w *writer) fillWords(text string) string {
	if strings.Contains(text, "$do") {
		text = strings.ReplaceAll(text, "$do", w.verb())
	}
	for _, mark := range []string{"$a", "$b", "$c"} {
		if strings.Contains(strings.ToLower(text), mark) {
			label := w.label()
			text = strings.NewReplacer(mark, label, strings.ToUpper(mark), i18n.Capitalize(label)).Replace(text)
		}
	}
	for strings.Contains(text, "LOG") {
		text = strings.Replace(text, "LOG", strings.TrimSuffix(w.log()[0], ";"), 1)
	}
	return text
}
