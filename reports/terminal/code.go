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
		time := fmt.Sprintf("%d ms", row.At)
		if i > 0 && rows[i-1].At == row.At {
			time = ""
		}
		p.hanging(p.Faint(fmt.Sprintf("%8s │ ", time)), p.Faint("         │ "), Clean(row.Text))
	}
	if len(rows) > 0 {
		p.Line()
	}
	p.Paragraph("", Clean(p.T("%s.", i18n.Capitalize(first.Finding(p.Lang)))))
	if v.Passed() > 0 && len(v.Failures) > 1 {
		p.Line()
		p.Line(p.Faint(p.T("It also fails:")))
		for _, f := range v.Failures[1:] {
			p.hanging("  "+p.Bad("✗")+" ", "    ", Clean(f.Scenario.In(p.Lang)))
		}
	}
}
