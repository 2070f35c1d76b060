package terminal

import (
	"fmt"
	"strconv"
	"strings"

	"loopquiz/exercises/misconception"
	"loopquiz/grader"
)

// Beliefs writes the misconceptions behind a wrong answer, after an empty line. It writes nothing if there are none.
func (p *Printer) Beliefs(f grader.Feedback) {
	d := f.Diagnosis
	switch {
	case len(d.Misconceptions) == 0, d.RightElsewhere && len(d.Misconceptions) > 1:
		return
	case d.RightElsewhere: // the learner may just know another runtime, so a belief gets only a mention
		p.mention(p.T("The same answer would follow from this mistaken rule:"), d.Misconceptions)
		return
	}
	p.Line()
	switch {
	case d.Partial:
		p.Paragraph("", p.T("This mistaken rule explains your first mistake, but not the rest of your answer:"))
	case len(d.Misconceptions) > 1:
		p.Paragraph("", p.T("Your answer is what the program would print under these two mistaken rules together:"))
	default:
		p.Paragraph("", p.T("Your answer is what the program would print under this mistaken rule:"))
	}
	for _, id := range d.Misconceptions {
		p.Line()
		p.beliefAndRule(misconception.Of(id))
		if d.Imagined == "" {
			p.example(misconception.Of(id))
		}
	}
	if d.Imagined != "" {
		p.Line()
		p.Paragraph("", p.T("Your answer is what this prints:"))
		p.Line()
		p.diff(d.Diff())
	}
	p.mention(p.T("Your answer cannot tell that from this, which is just as likely:"), d.Tied)
	const mostOthers = 2
	others := d.Alternatives[len(d.Tied):]
	p.mention(p.T("Less likely, but it would fit too:"), others[:min(len(others), mostOthers)])
	if f.Next != nil {
		p.Line()
		p.Line(p.T("Practise it: %s", p.Accent("loopquiz quiz "+Clean(f.Next.ID))), "  ", p.Faint(Clean(f.Next.Text(p.Lang).Title)))
	}
}

func (p *Printer) mention(heading string, ids []misconception.ID) {
	if len(ids) == 0 {
		return
	}
	p.Line()
	p.Paragraph("", heading)
	for _, id := range ids {
		p.labelled("  - ", 4, p.Say(misconception.Of(id).Belief)+" ("+string(id)+")")
	}
}

func (p *Printer) beliefAndRule(m *misconception.Misconception) {
	belief, rule := p.T("Belief:"), p.T("Really:")
	indent := max(Width(belief), Width(rule)) + 3
	p.labelled("  "+p.Bad(belief), indent, p.Say(m.Belief)+" ("+string(m.ID)+")")
	p.labelled("  "+p.Good(rule), indent, p.Say(m.Rule))
}

// labelled writes prose that starts in a column of its own, beside a label.
func (p *Printer) labelled(label string, indent int, markdown string) {
	p.lines(prefixed(Pad(label, indent), Pad("", indent), p.MarkdownLines(markdown, p.Width-indent)))
}

func (p *Printer) example(m *misconception.Misconception) {
	if m.Example.Source == "" {
		return
	}
	p.Line()
	p.Source(m.Program())
	p.Paragraph("  ", p.T("This prints %s, not %s.", p.Good(strings.Join(m.Example.Really, " → ")), p.Bad(strings.Join(m.Example.Believed, " → "))))
}

// diff writes the hunks of a unified diff, with the numbers that the old lines have in their program.
func (p *Printer) diff(hunks string) {
	type row struct{ number, text string }
	var rows []row
	number, digits := 0, 0
	for line := range strings.Lines(hunks) {
		text := Clean(strings.TrimRight(line[:1]+" "+line[1:], " \n"))
		switch line[0] {
		case '@':
			_, _ = fmt.Sscanf(line, "@@ -%d", &number)
			if rows != nil {
				rows = append(rows, row{"⋮", ""})
			}
			continue
		case '+':
			rows = append(rows, row{"", p.Good(text)})
			continue
		case '-':
			text = p.Bad(text)
		}
		rows = append(rows, row{strconv.Itoa(number), text})
		digits = len(strconv.Itoa(number))
		number++
	}
	for _, r := range rows {
		p.numberedLine(r.number, digits, r.text)
	}
}
