package terminal

import "loopquiz/grader"

// Feedback writes a verdict and all that explains it.
func (p *Printer) Feedback(f grader.Feedback) {
	p.Paragraph("", f.Explanation.Reason.In(p.Lang))
}

// RaceFeedback writes the verdict on an attempt to name every order.
func (p *Printer) RaceFeedback(key *grader.Key, race grader.RaceVerdict) {
	for _, verdict := range race.Verdicts {
		p.Feedback(key.Feedback(verdict, nil))
	}
}
