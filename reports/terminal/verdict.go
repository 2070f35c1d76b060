package terminal

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"loopquiz/engine"
	"loopquiz/grader"
)

// Feedback writes a verdict and all that explains it.
func (p *Printer) Feedback(f grader.Feedback) {
	if f.Correct {
		p.rightAnswer(f)
		return
	}
	p.Line(p.Bad("✗ "+p.T("Not quite.")), " ", p.Faint(p.N(f.Of, "%[2]d of %[1]d line in order.", "%[2]d of %[1]d lines in order.", f.InOrder)))
	difference := f.Diagnosis.Difference.In(p.Lang)
	if f.Diagnosis.RightElsewhere {
		p.Markdown(difference)
	}
	p.Line()
	p.alignment(f)
	p.Line()
	p.Markdown(slices.Concat(f.Remarks, f.Explanation.Reason).In(p.Lang))
	for _, typo := range f.OtherTypos() {
		p.Markdown(typo.Question().In(p.Lang))
	}
	if difference != "" && !f.Diagnosis.RightElsewhere {
		p.Line()
		p.Markdown(difference)
	}
	p.Beliefs(f)
}

// RaceFeedback writes the verdict on an attempt to name every order.
func (p *Printer) RaceFeedback(key *grader.Key, race grader.RaceVerdict) {
	wanted := len(key.Result.Ordinary())
	if race.Correct {
		p.Line(p.Good("✓ "+p.T("Correct.")), " ", p.T("You named every order that an ordinary run can print."))
		return
	}
	p.Line(p.Bad("✗ "+p.T("Not quite.")), " ", p.T("You named %d of the %d orders that an ordinary run can print.", wanted-len(race.Missed), wanted))
	p.Line()
	for _, verdict := range race.Verdicts {
		if verdict.Correct {
			p.orderLine(p.Good("✓"), verdict.Lines, "")
		} else {
			p.orderLine(p.Bad("✗"), verdict.Lines, p.T("(impossible)"))
		}
	}
	for _, order := range race.Missed {
		p.orderLine(p.Note("+"), order.Lines, p.T("(missed)"))
	}
	for _, verdict := range race.Verdicts {
		if !verdict.Correct {
			p.Line()
			p.Markdown(key.Explain(verdict).Reason.In(p.Lang))
		}
	}
	if len(race.Missed) > 0 {
		p.whyOrdersDiffer(key, race.Missed[0])
	}
}

func (p *Printer) whyOrdersDiffer(key *grader.Key, order engine.Order) {
	if why := key.WhyPossible(order); len(why) > 0 {
		p.Line()
		p.Markdown(why.In(p.Lang))
	}
}

func (p *Printer) orderLine(mark string, lines []string, note string) {
	text := p.inOneLine(lines)
	if note != "" {
		text += " " + p.Faint(note)
	}
	p.hanging("  "+mark+" ", "    ", text)
}

func (p *Printer) inOneLine(lines []string) string {
	const shown = 60
	switch {
	case len(lines) == 0:
		return grader.Nothing
	case len(lines) > shown:
		return Clean(strings.Join(lines[:shown], ", ")) + ", …"
	}
	return Clean(strings.Join(lines, ", "))
}

func (p *Printer) rightAnswer(f grader.Feedback) {
	result := f.Key.Result
	switch others := len(result.Ordinary()) - 1; {
	case f.Rare:
		p.Line(p.Good("✓ "+p.T("Correct, but rare.")), " ", p.T("Full marks. Most runs print:"))
		p.orderLine(" ", result.Orders[0].Lines, "")
		p.whyOrdersDiffer(f.Key, f.Order)
	case others > 0:
		p.Line(p.Good("✓ "+p.T("Correct.")), " ",
			p.N(others, "This program has a race, so %d other order is right too.", "This program has a race, so %d other orders are right too."))
	default:
		p.Line(p.Good("✓ " + p.T("Correct.")))
	}
}

// alignment shows the answer beside the order. Of a long one it shows the rows around the first difference.
func (p *Printer) alignment(f grader.Feedback) {
	const rowsBefore, mostRows = 8, 40
	order := f.Explanation.Order
	pairs := f.SideBySide(order)
	first := slices.IndexFunc(pairs, func(pair grader.Pair) bool { return pair.Fit != grader.Agrees && pair.Fit != grader.LeftOut })
	from := max(0, min(first-rowsBefore, len(pairs)-mostRows))
	to := min(len(pairs), from+mostRows)

	heading := p.T("Real output (%s)", f.Key.Model.ID)
	if len(f.Key.Result.Ordinary()) > 1 || order.Rare {
		heading = p.T("Possible output (%s)", f.Key.Model.ID)
	}
	table := [][]string{{"", p.Bold(p.T("Your answer")), p.Bold(heading)}}
	cut := []string{"", p.Faint("⋮"), p.Faint("⋮")}
	if from > 0 {
		table = append(table, cut)
	}
	shownTime := -1
	for i, pair := range pairs[from:to] {
		var notes []string
		if order.Timed() && pair.Real != "" && pair.Time != shownTime {
			notes = append(notes, p.Faint(p.T("at %d ms", pair.Time)))
			shownTime = pair.Time
		}
		if from+i == first {
			notes = append(notes, p.Note("◀ "+p.T("first difference")))
		}
		table = append(table, append(p.alignedCells(pair, order.Timed()), strings.Join(notes, "  ")))
	}
	if to < len(pairs) {
		table = append(table, cut)
	} else if order.Endless != nil && order.Endless.Repeat > 0 {
		table = append(table, []string{"", "", p.Faint("…")})
	}
	p.Table("  ", table)
}

// alignedCells are the mark and the two sides of a pair. A long line is folded, since the difference may be at its end.
func (p *Printer) alignedCells(pair grader.Pair, isTimed bool) []string {
	const margins, timeWidth, mostLines = 11, 12, 4
	room := p.Width - Width(p.T("first difference")) - margins
	if isTimed {
		room -= timeWidth
	}
	room = max(12, room/2)
	cell := func(text string, style func(string) string) string {
		if text == "" && pair.Fit != grader.Agrees {
			return p.Faint(p.fitNote(pair.Fit))
		}
		text = Clean(text)
		if Width(text) <= room {
			return style(text)
		}
		lines := wrapHard(ansi.Truncate(text, mostLines*room, "…"), room)
		for i, line := range lines {
			lines[i] = style(line)
		}
		return strings.Join(lines, "\n")
	}
	if pair.IsError {
		pair.Real = "! " + pair.Real
	}
	switch pair.Fit {
	case grader.Agrees:
		return []string{"", cell(pair.Given, unstyled), cell(pair.Real, unstyled)}
	case grader.LeftOut:
		return []string{"", cell(pair.Given, p.Bad), cell(pair.Real, p.Faint)}
	}
	return []string{p.Bad("✗"), cell(pair.Given, p.Bad), cell(pair.Real, p.Good)}
}

// fitNote fills the gap beside a line that has no partner.
func (p *Printer) fitNote(fit grader.Fit) string {
	switch fit {
	case grader.TooEarly:
		return p.T("(too early)")
	case grader.TooLate:
		return p.T("(too late)")
	case grader.Extra:
		return p.T("(extra)")
	case grader.Missing:
		return p.T("(missing)")
	case grader.LeftOut:
		return p.T("(optional)")
	}
	return p.T("(goes here)")
}
