package terminal

import (
	"cmp"
	"math"
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/grader"
)

// Feedback writes a verdict and all that explains it.
func (p *Printer) Feedback(f grader.Feedback) {
	if f.Correct {
		p.rightAnswer(f)
		return
	}
	percent := min(int(math.Round(100*f.Score)), 99)
	p.Line(p.Bad("✗ "+p.T("Not quite.")), " ", p.Faint(p.T("Score: %d%%", percent)))
	difference := f.Diagnosis.Difference.In(p.Lang)
	if f.Diagnosis.RightElsewhere {
		p.Markdown(difference)
	}
	p.Line()
	p.alignment(f)
	p.Line()
	p.Markdown(f.Explanation.Reason.In(p.Lang))
	for _, typo := range f.OtherTypos() {
		p.Markdown(typo.Question().In(p.Lang))
	}
	if f.Diagnosis.RightElsewhere {
		if len(f.Lessons) == 1 { // the learner may just know another runtime, so a belief gets only a mention
			p.alternatives(f.Diagnosis.Misconceptions)
		}
		return
	}
	if difference != "" {
		p.Line()
		p.Markdown(difference)
	}
	p.lessons(f)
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
	for _, line := range prefixed("  "+mark+" ", "    ", Wrap(text, max(20, p.Width-4))) {
		p.Line(line)
	}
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
	rows, first := f.Explanation.Rows, f.Explanation.First
	from := max(0, min(first-rowsBefore, len(rows)-mostRows))
	to := min(len(rows), from+mostRows)

	heading := p.T("Real output (%s)", f.Key.Model.ID)
	if len(f.Key.Result.Ordinary()) > 1 || f.Explanation.Order.Rare {
		heading = p.T("Possible output (%s)", f.Key.Model.ID)
	}
	table := [][]string{{"", p.Bold(p.T("Your answer")), p.Bold(heading)}}
	cut := []string{"", p.Faint("⋮"), p.Faint("⋮")}
	if from > 0 {
		table = append(table, cut)
	}
	for i := from; i < to; i++ {
		table = append(table, p.alignedRow(f, rows[i], i == first))
	}
	if to < len(rows) {
		table = append(table, cut)
	}
	p.Table("  ", table)
}

func (p *Printer) alignedRow(f grader.Feedback, row grader.Row, isFirst bool) []string {
	const margins = 9
	pointer := "◀ " + p.T("first difference")
	room := max(12, (p.Width-Width(pointer)-margins)/2)
	cell := func(lines []string, i int) string {
		if i < 0 {
			return ""
		}
		text := cmp.Or(Clean(lines[i]), `""`)
		return Fit(text, min(room, Width(text)))
	}
	given, printed := cell(f.Lines, row.Given), cell(f.Explanation.Order.Lines, row.Real)
	if row.Fit == grader.Agrees {
		return []string{"", given, printed}
	}
	note := p.Faint(p.fitNote(row.Fit))
	cells := []string{p.Bad("✗"), cmp.Or(p.Bad(given), note), cmp.Or(p.Good(printed), note)}
	if isFirst {
		cells = append(cells, p.Note(pointer))
	}
	return cells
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
	}
	return p.T("(goes here)")
}

func (p *Printer) lessons(f grader.Feedback) {
	if len(f.Lessons) == 0 {
		return
	}
	p.Line()
	if len(f.Lessons) == 1 {
		p.Paragraph("", p.T("Your order is what the program would print under this mistaken rule:"))
	} else {
		p.Paragraph("", p.T("Your order is what the program would print under these two mistaken rules together:"))
	}
	for _, lesson := range f.Lessons {
		p.Line()
		p.Lesson(lesson)
	}
	p.alternatives(f.Diagnosis.Alternatives)
	if f.Next != nil {
		p.Line()
		p.Line(p.T("Try next: %s", p.Accent("loopquiz quiz "+Clean(f.Next.ID))), "  ", p.Faint(Clean(f.Next.Text(p.Lang).Title)))
	}
}

func (p *Printer) alternatives(misconceptions []model.Misconception) {
	if len(misconceptions) == 0 {
		return
	}
	quoted := make([]string, len(misconceptions))
	for i, m := range misconceptions {
		quoted[i] = "“" + p.Say(grader.LessonFor(m).Belief) + "”"
	}
	p.Line()
	p.Markdown(p.T("The same order would follow from: %s", strings.Join(quoted, " ")))
}

// Lesson writes a belief, the real rule, and the smallest program that tells them apart.
func (p *Printer) Lesson(lesson grader.Lesson) {
	belief, rule := p.T("Belief:"), p.T("Really:")
	indent := max(Width(belief), Width(rule)) + 3
	labelled := func(label, text string) {
		for _, line := range prefixed(Pad("  "+label, indent), Pad("", indent), p.MarkdownLines(text, p.Width-indent)) {
			p.Line(line)
		}
	}
	labelled(p.Bad(belief), p.Say(lesson.Belief)+" ("+lesson.Misconception.String()+")")
	labelled(p.Good(rule), p.Say(lesson.Rule))
	p.Line()
	p.Source(lesson.Program)
	p.Paragraph("  ", p.T("This prints %s, not %s.", p.Good(strings.Join(lesson.Really, " → ")), p.Bad(strings.Join(lesson.Believed, " → "))))
}
