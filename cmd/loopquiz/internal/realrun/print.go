package realrun

import (
	"strconv"
	"strings"

	"loopquiz/engine"
	"loopquiz/reports/terminal"
)

// Print writes a report for a person.
func (r *Report) Print(p *terminal.Printer) {
	subject := terminal.Clean(r.Program)
	if runtime := r.Runtime; runtime.Model != nil && runtime.Model.ID != runtime.ID {
		subject += "  " + p.T("%s (compared with the nearest model, %s)", terminal.Clean(runtime.Name), runtime.Model.ID)
	} else if runtime.Model != nil {
		subject += "  " + terminal.Clean(runtime.Name)
	}
	switch r.Status {
	case Agreed:
		p.Line(p.Good("✓ "), subject, "  ", p.Faint(r.agreement(p)))
	case Missed:
		p.Line(p.Bad("✗ "), subject)
		const mostShown = 3
		misses := r.misses()
		for _, miss := range misses[:min(len(misses), mostShown)] {
			p.Line("  ", p.T("%d of %d runs printed an order that was not predicted:", miss.Count, r.Runs))
			printDifference(p, miss.Lines, nearest(miss.Lines, r.Predicted))
		}
	case Skipped:
		p.Line(p.Note("- "), subject, "  ", p.T("skipped: %v", terminal.Clean(p.Lang.Error(r.Reason))))
	case Failed:
		p.Line(p.Bad("! "), subject, "  ", terminal.Clean(p.Lang.Error(r.Reason)))
	}
}

func (r *Report) agreement(p *terminal.Printer) string {
	strays := len(r.unpredicted())
	text := p.N(r.Runs, "%d run", "%d runs")
	if len(r.Predicted) > 1 {
		text += p.T(", %d of %d predicted orders seen", min(len(r.Seen)-strays, len(r.Predicted)), len(r.Predicted))
	}
	if strays > 0 {
		text += p.N(strays, ", %d other order put down to a pause", ", %d other orders put down to pauses")
	}
	return text
}

func sharedStart(a, b []string) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

// nearest is the predicted order that agrees with the real one for longest.
func nearest(lines []string, orders []engine.Order) []string {
	best := orders[0].Lines
	for _, order := range orders {
		if sharedStart(lines, order.Lines) > sharedStart(lines, best) {
			best = order.Lines
		}
	}
	return best
}

// printDifference shows both orders around the line where they part.
func printDifference(p *terminal.Printer, actual, predicted []string) {
	const before, after = 3, 12
	cell := func(lines []string, i int) string {
		if i >= len(lines) {
			return ""
		}
		return terminal.Clean(strings.ReplaceAll(lines[i], anyObject, "{…}"))
	}
	parting := sharedStart(actual, predicted)
	rows := [][]string{{"", "", p.Bold(p.T("real")), p.Bold(p.T("nearest prediction"))}}
	for i := max(0, parting-before); i < min(max(len(actual), len(predicted)), parting+after); i++ {
		mark := ""
		if i == parting {
			mark = p.Bad(">")
		}
		rows = append(rows, []string{mark, p.Faint(strconv.Itoa(i + 1)), cell(actual, i), cell(predicted, i)})
	}
	p.Table("  ", rows)
}

// Print writes the closing line.
func (t Tally) Print(p *terminal.Printer) {
	p.Line()
	p.Line(p.T("%d agreed, %d missed, %d skipped, %d could not run.", t.Count[Agreed], t.Count[Missed], t.Count[Skipped], t.Count[Failed]))
}
