package quiz

import (
	"fmt"
	"slices"
	"time"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/exercises/pick"
	"loopquiz/reports/terminal"
)

// exam is the state of a timed session.
type exam struct {
	limit    time.Duration
	deadline time.Time
	took     time.Duration // set when it is handed in
	rounds   []*round
	shown    int // how many rounds the debrief has been through
}

// ExamQuestions picks as many questions as suit the time, unless the selection has a count.
// They are the interview classics, unless the selection has a topic or level or the bank has no such topic.
func ExamQuestions(e *engine.Engine, bank *exercises.Bank, s pick.Selection, limit time.Duration) ([]pick.Question, error) {
	const classics, timeEach, fewest, most = "interview", 90 * time.Second, 3, 40
	if s.Count == 0 {
		s.Count, s.AllowFewer = min(max(int(limit/timeEach), fewest), most), true
	}
	if len(s.Topics)+len(s.Levels) == 0 && slices.Contains(bank.TopicIDs(), classics) {
		s.Topics = []string{classics}
	}
	return pick.Questions(e, bank, s)
}

// timeLeft is zero unless an exam is under way.
func (s *Session) timeLeft() time.Duration {
	if s.exam == nil || s.stage != asking {
		return 0
	}
	return max(time.Until(s.exam.deadline), time.Nanosecond)
}

// timeUp ends the exam, taking what the learner had typed as their last answer.
func (s *Session) timeUp(typed string) {
	if _, isCommand := s.commandFor(typed); typed != "" && !isCommand {
		s.answer(typed)
	}
	if s.stage == asking {
		s.handIn()
	}
	s.notes = []string{s.Lang.T("**Time is up.**")}
}

func (s *Session) handIn() {
	for s.nextOfPlan() != nil { //nolint:revive // each call adds a question that was not reached to the exam
	}
	s.exam.took = min(s.exam.limit, s.exam.limit-time.Until(s.exam.deadline))
	for _, r := range s.exam.rounds {
		r.giveUp()
	}
	s.stage = onResults
}

// debrief turns to the feedback on the next question of the exam.
func (s *Session) debrief() {
	if s.exam.shown == len(s.exam.rounds) {
		s.stage = finished
		return
	}
	s.round, s.stage = s.exam.rounds[s.exam.shown], answered
	s.exam.shown++
}

func (s *Session) drawResults(p *terminal.Printer) {
	var rows [][]string
	for _, r := range s.exam.rounds {
		verdict := p.Bad(p.T("wrong, %d%% in order", int(100*r.worst().score)))
		switch {
		case r.correct():
			verdict = p.Good(p.T("right"))
		case r.worst().outcome == progress.GaveUp:
			verdict = p.Faint(p.T("not answered"))
		}
		rows = append(rows, []string{fmt.Sprintf("%2d", r.number), s.titleOf(r), verdict})
	}
	p.Table("  ", rows)
	p.Line()
	p.Line(s.examScore(p))
}

func (s *Session) examScore(p *terminal.Printer) string {
	return p.Bold(p.T("%d of %d right, in %s.", s.rightFirstTime(), len(s.exam.rounds), clock(s.exam.took)))
}

func clock(d time.Duration) string {
	seconds := int(d.Round(time.Second) / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
