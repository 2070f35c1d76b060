package grader

import (
	"slices"
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/trace"
	"loopquiz/grader/internal/align"
	"loopquiz/grader/internal/answer"
	"loopquiz/grader/timeline"
	"loopquiz/internal/i18n"
)

// wrong scores a reading against the nearest order.
func (k *Key) wrong(typed string, reading answer.Reading) (Verdict, error) {
	verdict := Verdict{Score: -1, Unknown: reading.Unknown, typed: typed}
	var nearest []answer.ConsoleLine
	for i, order := range k.Result.Orders {
		given := reading.Lines
		if reading.OmitsEmpty {
			given = withEmptyLines(given, k.outputs[i])
		}
		console := consoleFor(order, given)
		wanted := wantedOf(console, given)
		matches, ok := align.Common(given, wanted)
		if !ok {
			return Verdict{}, ErrTooLong
		}
		of := max(len(given), len(wanted), 1)
		if len(matches) == of { // what is wrong is what it says besides
			of++
		}
		if score := float64(len(matches)) / float64(of); score > verdict.Score {
			verdict.Score, verdict.InOrder, verdict.Of, verdict.given, verdict.Order, nearest = score, len(matches), of, given, order, console
		}
		if isPastRecord(order, given, wanted) {
			return Verdict{}, i18n.Errorf("%v: the program never ends, and only its first %d lines can be checked. Stop there", ErrUnreadable, len(wanted))
		}
	}
	verdict.Lines = withoutErrors(verdict.given, nearest)
	verdict.Typos = k.typos(reading, verdict.Order.Lines)
	verdict.Remarks = remarks(verdict, nearest, reading)
	return verdict, nil
}

func isPastRecord(order engine.Order, given, wanted []string) bool {
	return order.Endless != nil && order.Endless.Repeat > 0 && len(given) > len(wanted) && align.Prefix(given, wanted) == len(wanted)
}

// consoleFor is what an order shows. Of an endless one it is as much as the answer gives, but at least one repeat.
func consoleFor(order engine.Order, given []string) []answer.ConsoleLine {
	console, endless := answer.ConsoleLines(answer.EntriesOf(order)), order.Endless
	if endless == nil || endless.Repeat == 0 {
		return console
	}
	before := func(entry int) int {
		n, _ := slices.BinarySearchFunc(console, entry, func(l answer.ConsoleLine, entry int) int { return l.Entry - entry })
		return n
	}
	least := before(endless.Prefix + endless.Repeat)
	for cycle := least - before(endless.Prefix); endless.Exact && cycle > 0 && len(console) < len(given); {
		console = append(console, console[len(console)-cycle])
	}
	return console[:min(len(console), max(least, len(given)))]
}

// wantedOf lists the output, and the errors that the answer chose to give.
func wantedOf(console []answer.ConsoleLine, given []string) []string {
	wanted := make([]string, 0, len(console))
	var spare map[string]int
	for _, line := range console {
		if line.Optional && spare == nil {
			spare = tally(given)
		}
		if !line.Optional || spare[line.Text] > 0 {
			wanted = append(wanted, line.Text)
		}
		if line.Optional {
			spare[line.Text]--
		}
	}
	return wanted
}

func tally(lines []string) map[string]int {
	counts := make(map[string]int, len(lines))
	for _, line := range lines {
		counts[line]++
	}
	return counts
}

// withoutErrors keeps a line that is output as well as an error.
func withoutErrors(given []string, console []answer.ConsoleLine) []string {
	if !slices.ContainsFunc(console, func(line answer.ConsoleLine) bool { return line.Optional }) {
		return given
	}
	isError := map[string]bool{}
	for _, line := range console {
		was, seen := isError[line.Text]
		isError[line.Text] = line.Optional && (was || !seen)
	}
	return slices.DeleteFunc(slices.Clone(given), func(line string) bool { return isError[line] })
}

func remarks(v Verdict, console []answer.ConsoleLine, reading answer.Reading) (said Sentences) {
	wanted := wantedOf(console, v.given)
	at := align.Prefix(v.given, wanted)
	if v.Order.Endless != nil && at == len(v.given) {
		if reading.Ends || at == len(wanted) {
			return Sentences{i18n.M("The program never ends.")}
		}
		said = Sentences{i18n.M("The program never ends: give its output until it has gone round once.")}
	}
	for _, lines := range [][]string{v.given, wanted} {
		if at >= len(lines) {
			continue
		}
		if i := slices.IndexFunc(console, func(l answer.ConsoleLine) bool { return l.Optional && l.Text == lines[at] }); i >= 0 && len(v.Lines) < len(v.given) {
			return append(said, errorRemarks(v, console, i)...)
		}
	}
	return said
}

func errorRemarks(v Verdict, console []answer.ConsoleLine, i int) (said Sentences) {
	entry := v.Order.Entries[console[i].Entry]
	text, _, _ := strings.Cut(console[i].Text, "\n")
	shown := 0
	for _, line := range console {
		if line.Text == console[i].Text {
			shown++
		}
	}
	switch given := tally(v.given)[console[i].Text]; {
	case given > shown:
		return Sentences{i18n.M("Your answer has %s more often than the console shows it.", timeline.Code(text))}
	case i == 0:
		said = Sentences{i18n.M("You may leave out %s, but its place is before everything else.", timeline.Code(text))}
	default:
		said = Sentences{i18n.M("You may leave out %s, but its place is after %s.", timeline.Code(text), timeline.Code(console[i-1].Text))}
	}
	if entry.Stream == trace.Uncaught && entry.Thrown != nil && entry.Thrown.Rejection {
		said = append(said, i18n.M("A rejection stops no other code, and is reported as unhandled only once the microtasks have run."))
	}
	return said
}

// withEmptyLines gives an answer that could not show empty lines those of the output, at the same places.
func withEmptyLines(lines, output []string) []string {
	filled := make([]string, 0, len(output))
	for _, line := range output {
		if line == "" {
			filled = append(filled, "")
		} else if len(lines) > 0 {
			filled, lines = append(filled, lines[0]), lines[1:]
		}
	}
	return append(filled, lines...)
}
