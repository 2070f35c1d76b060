package terminal

import (
	"fmt"

	"loopquiz/grader"
	"loopquiz/internal/i18n"
)

// CodeVerdict writes the verdict on a solution: the first rule that it breaks with its schedule, then the other rules.
func (p *Printer) CodeVerdict(v grader.CodeVerdict) {
	if v.Correct {
		p.Line(p.Good("✓ "+p.T("Correct.")), " ", v.Summary(p.Lang))
		return
	}
	first := v.Failures[0]
	p.Line(p.Bad("✗ "+p.T("Not quite.")), " ", p.Faint(p.T("%d of %d scenarios pass.", v.Passed(), len(v.Scenarios))))
	p.Line()
	if first.BreaksRule() {
		p.Paragraph("", p.Bold(p.T("Rule: %s", Clean(first.Scenario.In(p.Lang)))))
		p.Line()
	}
	rows := first.Timeline(p.Lang)
	for i, row := range rows {
		time := fmt.Sprintf("%5d ms", row.At)
		if i > 0 && rows[i-1].At == row.At {
			time = ""
		}
		p.timelineRow(time, Clean(row.Text))
	}
	if len(rows) > 0 {
		p.Line()
	}
	p.Paragraph("", Clean(p.T("%s.", i18n.Capitalize(first.Finding(p.Lang)))))
	p.otherFailures(first, v.Failures[1:])
}

func (p *Printer) timelineRow(time, text string) {
	const timeWidth = 8
	for _, line := range Wrap(text, max(20, p.Width-timeWidth-3)) {
		p.Line(p.Faint(Pad(time, timeWidth)+" │ "), line)
		time = ""
	}
}

// otherFailures leaves out those that fail just as the first does, as all do where a name is missing.
func (p *Printer) otherFailures(first grader.CodeFailure, others []grader.CodeFailure) {
	listed := false
	for _, f := range others {
		if f.Finding(p.Lang) == first.Finding(p.Lang) && !f.Hidden && (len(others) > 3 || !f.BreaksRule()) {
			continue
		}
		if !listed {
			listed = true
			p.Line()
			p.Line(p.Faint(p.T("It also fails:")))
		}
		for i, line := range Wrap(Clean(f.Scenario.In(p.Lang)), max(20, p.Width-4)) {
			if i == 0 {
				p.Line("  ", p.Bad("✗"), " ", line)
			} else {
				p.Line("    ", line)
			}
		}
	}
}
