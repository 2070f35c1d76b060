package quiz

import (
	"fmt"
	"math"
	"strings"
	"time"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/exercises/misconception"
	"loopquiz/reports/terminal"
)

// DrawOverview writes a bar for each topic, the commonest mistakes and what is due.
func (c Config) DrawOverview(p *terminal.Printer, o progress.Overview, now time.Time) {
	const mostMistakes = 3
	var rows [][]string
	for _, topic := range o.Topics {
		due := ""
		if topic.Due > 0 {
			due = p.Note(p.T("%d due", topic.Due))
		}
		rows = append(rows, []string{terminal.Clean(topic.Title), bar(p, topic.Standing), fmt.Sprintf("%2d/%d", topic.Solved, topic.Exercises), due})
	}
	p.Table("  ", rows)
	if len(o.Mistakes) > 0 {
		p.Line()
		p.Line(p.Bold(p.T("Your commonest mistakes")))
		var list strings.Builder
		for _, mistake := range o.Mistakes[:min(len(o.Mistakes), mostMistakes)] {
			fmt.Fprintf(&list, "- %d× “%s” (%s)\n", mistake.Count, p.Say(misconception.Of(mistake.Misconception).Belief), mistake.Misconception)
		}
		p.Markdown(list.String())
	}
	p.Line()
	p.Line(p.Bold(p.T("Solved: %d of %d", o.Solved, o.Exercises)), "   ", p.Faint(p.T("Answers: %d, of which right: %d", o.Attempts, o.Right)))
	c.DrawDue(p, o.Due, o.NextDue, now)
}

// bar shows what is solved and resting, what is due, and what is still to do.
func bar(p *terminal.Printer, s progress.Standing) string {
	const width = 20
	cells := func(n int) int { return (n*width + s.Exercises - 1) / s.Exercises }
	strong, met := cells(s.Strong), cells(s.Strong+s.Due)
	return p.Good(strings.Repeat("█", strong)) + p.Note(strings.Repeat("▒", met-strong)) + p.Faint(strings.Repeat("·", width-met))
}

// DrawDue says how many exercises are due, or else when the next one will be.
func (c Config) DrawDue(p *terminal.Printer, due int, next, now time.Time) {
	switch {
	case due > 0:
		c.drawReminder(p, due)
	case next.IsZero():
		p.Markdown(p.T("Nothing is due. `%s` goes on with the course.", c.Command))
	default:
		days := max(1, int(math.Round(next.Sub(now).Hours()/24)))
		p.Markdown(p.N(days, "Nothing is due. The next review is within %d day.", "Nothing is due. The next review is in %d days."))
	}
}

func (c Config) drawReminder(p *terminal.Printer, due int) {
	p.Markdown(p.N(due, "%d exercise is due: `%s review`", "%d exercises are due: `%s review`", c.Command))
}
