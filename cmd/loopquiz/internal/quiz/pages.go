package quiz

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/cmd/loopquiz/internal/stepper"
	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/grader"
	"loopquiz/grader/timeline"
	"loopquiz/internal/i18n"
	"loopquiz/reports/terminal"
)

// What both views show.

// heading gives the title of the page, and details of where it stands in the session, the most useful last.
func (s *Session) heading() (title string, details []string) {
	switch s.stage {
	case choosingTrack:
		return s.Lang.T("Choose a track"), nil
	case onLesson:
		return s.Lang.T("Lesson: %s", terminal.Clean(s.topic().Title)), nil
	case onResults:
		return s.Lang.T("Your results"), nil
	}
	r := s.round
	if s.exam == nil && r.exercise.Topic != "" {
		details = append(details, terminal.Clean(s.topic().Title))
		if r.why == nil {
			details = append(details, s.Lang.T("level %d", r.exercise.Level))
		}
	}
	if r.exercise.Program.IsModule() {
		details = append(details, s.Lang.T("ES module"))
	}
	if left := s.timeLeft(); left > 0 {
		details = append(details, s.Lang.T("%s left", clock(left)))
	}
	switch {
	case r.of > 1:
		details = append(details, fmt.Sprintf("%d/%d", r.number, r.of))
	case r.of == 0:
		details = append(details, fmt.Sprintf("#%d", r.number))
	}
	return s.titleOf(r), details
}

func (s *Session) titleOf(r *round) string {
	if r.why != nil {
		return s.Lang.T("Say why")
	}
	return terminal.Clean(cmp.Or(r.exercise.Text(s.Lang).Title, r.exercise.Program.Name))
}

func (s *Session) drawWelcome(p *terminal.Printer) {
	p.Paragraph("", p.Bold(p.T("Welcome to loopquiz: read a short program, and predict what it prints.")))
	p.Paragraph("", p.T("Get one wrong and you will see why, and which rule you had in mind instead."))
	p.Paragraph("", p.T("Stop whenever you like. Next time, loopquiz goes on from there."))
	p.Line()
}

// drawPreface says why a question is being asked, or how an exam goes.
func (s *Session) drawPreface(p *terminal.Printer) {
	preface := s.round.preface
	if s.exam != nil && s.round.number == 1 && !s.round.repeated {
		preface = i18n.M("Mock interview: no hints, and the feedback comes at the end.")
	}
	if !preface.IsZero() {
		p.Markdown(p.Say(preface))
	}
}

// drawQuestion writes what there is to read before answering. Comments stay hidden until then.
func (s *Session) drawQuestion(p *terminal.Printer) {
	switch r := s.round; {
	case r.why != nil:
		p.Markdown("**" + r.why.Question + "**")
		if r.revealed {
			p.Line()
			p.Markdown(r.why.Answer)
		}
	case r.predicts() && s.stage == asking:
		p.Source(r.Program())
	case r.predicts():
		p.Source(r.exercise.Program)
	default:
		p.Markdown(r.exercise.Text(s.Lang).Statement)
		if r.exercise.Ask == exercises.AskFix {
			p.Line()
			p.Source(r.exercise.Program)
		}
	}
}

// prompt is the question itself.
func (s *Session) prompt() string {
	switch r := s.round; {
	case r.why != nil && r.revealed:
		return s.Lang.T("How was your answer? 1: I could not say it. 2: partly. 3: I had it all.")
	case r.why != nil:
		return s.Lang.T("Answer aloud, as you would in an interview. Then press Enter.")
	case r.work != nil && s.hasScreen && s.exam == nil:
		return s.Lang.T("Edit %s. It is checked each time you save.", terminal.Clean(r.work.path))
	case r.work != nil:
		return s.Lang.T("Edit %s, and press Enter to have it checked.", terminal.Clean(r.work.path))
	case r.Kind == grader.Race:
		return s.Lang.T("It can go more than one way in %s. Give every order, with | between them.", s.where(r.key().Model))
	case len(r.Keys) > 1 && len(r.marks) == 0:
		return s.Lang.T("What does it print in %s? You will be asked about %s next.", s.where(r.key().Model), s.where(r.Keys[1].Model))
	case len(r.Keys) > 1:
		return s.Lang.T("And in %s?", s.where(r.key().Model))
	}
	return s.Lang.T("What does it print in %s?", s.where(s.round.key().Model))
}

func (s *Session) where(m *model.Model) string {
	if m == model.Browser {
		return s.Lang.T("a browser")
	}
	return m.Name
}

// drawFeedback writes the verdicts of the round, and then the exercise's own explanation.
func (s *Session) drawFeedback(p *terminal.Printer) {
	for i, m := range s.round.marks {
		if i > 0 {
			p.Line()
		}
		if len(s.round.marks) > 1 {
			p.Line(p.Bold(m.feedback.Key.Model.Name))
		}
		switch {
		case !s.round.predicts():
			s.drawSolution(p, m)
		case m.outcome == progress.GaveUp:
			drawOutput(p, m)
		case m.Race != nil:
			p.RaceFeedback(m.feedback.Key, *m.Race)
		default:
			p.Feedback(m.feedback)
		}
	}
	if explanation := s.round.exercise.Text(s.Lang).Explanation; explanation != "" {
		p.Line()
		p.Markdown(explanation)
	}
}

// drawGist writes the part of the feedback that is best read beside the program: for a wrong answer,
// all but the lessons.
func (s *Session) drawGist(p *terminal.Printer) {
	if m := s.round.marks[0]; m.outcome == progress.Wrong && m.Race == nil && s.round.predicts() {
		m.feedback.Diagnosis.Misconceptions = nil
		p.Feedback(m.feedback)
	} else {
		s.drawFeedback(p)
	}
}

func (s *Session) drawSolution(p *terminal.Printer, m mark) {
	if m.verdict != nil {
		p.CodeVerdict(*m.verdict)
		p.Line()
	}
	p.Solution(s.round.exercise)
}

func drawOutput(p *terminal.Printer, m mark) {
	for i, order := range m.feedback.Key.Result.Ordinary() {
		output := terminal.Clean(inOneLine(order))
		if i == 0 {
			p.Paragraph("", p.T("It prints: %s", p.Bold(output)))
		} else {
			p.Paragraph("", p.T("Or: %s", p.Bold(output)))
		}
	}
}

// inOneLine is an order as the console shows it, errors included.
func inOneLine(order engine.Order) string {
	var lines []string
	for _, entry := range order.Entries {
		lines = append(lines, entry.Shown())
	}
	if order.Endless != nil {
		lines = append(lines, "…")
	}
	return cmp.Or(strings.Join(lines, ", "), grader.Nothing)
}

// stepperConfig opens the run at the learner's first mistake, or else at its start.
func (s *Session) stepperConfig(color bool) (config stepper.Config, err error) {
	r := s.round
	config = stepper.Config{Title: s.titleOf(r), Lang: s.Lang, Color: color}
	if !r.predicts() {
		config.Timeline, err = s.counterexample(r.failure())
		return config, err
	}
	runtime, order := r.key().Model, engine.Order{}
	if r.answered() {
		m := r.worst()
		runtime, order = m.feedback.Key.Model, m.feedback.Order
		switch {
		case m.outcome != progress.Wrong:
		case m.feedback.Correct: // a race, whose only fault is an order left out
			order = m.Race.Missed[0]
		default:
			order, config.Event = m.feedback.Explanation.Order, m.feedback.Explanation.Event
		}
	}
	config.Timeline, err = timeline.Open(s.Engine, r.exercise.Program, runtime, order, s.Lang)
	return config, err
}

func (s *Session) rightFirstTime() int {
	right := 0
	for _, correct := range s.firstTries {
		if correct {
			right++
		}
	}
	return right
}

// close ends the session with a few lines on how it went and what comes next.
func (s *Session) close(p *terminal.Printer, scoreShown bool) {
	s.stop()
	switch {
	case s.exam != nil && s.exam.took > 0 && !scoreShown:
		p.Line(s.examScore(p))
	case s.exam == nil && len(s.firstTries) > 0:
		p.Line(p.Bold(p.T("%d of %d right at the first try.", s.rightFirstTime(), len(s.firstTries))))
	}
	if s.ranOut && s.plan.course && s.plan.track != "" {
		p.Markdown(p.T("You have finished this track. `%s --track all` goes on with the whole course, and `%[1]s --exam 15m` is a mock interview.", s.Command))
	} else if s.ranOut && s.plan.course {
		p.Markdown(p.T("You have reached the end. `loopquiz --generated` asks fresh programs, `%s --exam 15m` is a mock interview, and `%[1]s --again` starts over.", s.Command))
	}
	// A failure to read here costs only the reminder.
	cards, _ := s.Store.Cards()
	if due := len(progress.Due(cards, s.Bank, time.Now())); due > 0 {
		s.drawReminder(p, due)
	}
}

// shortcut is a key or letter with what it does.
type shortcut struct{ key, does string }

func shortcutBar(p *terminal.Printer, shortcuts []shortcut) string {
	var parts []string
	for _, s := range shortcuts {
		parts = append(parts, p.Accent(s.key)+" "+p.Faint(s.does))
	}
	return strings.Join(parts, p.Faint(" · "))
}

// literal keeps text from being read as Markdown.
func literal(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		if strings.ContainsRune("\\`*_[]<>#&", r) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}

// code shows a line of output, or the start of a long one, in Markdown.
func code(text string) string {
	const longest = 40
	text = strings.TrimRight(terminal.Fit(terminal.Clean(text), longest), " ")
	if text == "" || strings.Contains(text, "`") {
		return `"` + literal(text) + `"`
	}
	return "`" + text + "`"
}
