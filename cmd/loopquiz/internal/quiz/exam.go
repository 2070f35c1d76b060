package quiz

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/exercises/generate"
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
// They are the interview classics, unless the selection has a topic or level or the bank has none that fit it.
// An exam that is long enough ends with a task.
func ExamQuestions(e *engine.Engine, bank *exercises.Bank, s exercises.Selection, limit time.Duration) ([]exercises.Item, error) {
	const (
		classics               = "interview"
		timeEach, fewest, most = 90 * time.Second, 3, 40
		shortestWithTask       = 15 * time.Minute
		timeForTask            = 6 * time.Minute
	)
	var task []exercises.Item
	if s.Count == 0 && limit >= shortestWithTask && !s.Generated {
		tasks := s
		tasks.Count, tasks.Suits = 1, func(item exercises.Item) bool { return item.Exercise.Ask.WantsCode() && item.Exercise.Level < 3 }
		if task, _ = generate.Draw(e, bank, tasks); task != nil { // a selection may well have none
			limit -= timeForTask
		}
	}
	if s.Count == 0 {
		s.Count, s.AllowFewer = min(max(int(limit/timeEach), fewest), most), true
	}
	if interview := s; len(s.Topics)+len(s.Levels) == 0 {
		if interview.Topics = []string{classics}; interview.CheckAnyMatch(bank) == nil {
			s = interview
		}
	}
	items, err := generate.Draw(e, bank, s)
	if err != nil && task != nil { // only tasks were asked for
		return task, nil
	}
	return append(items, task...), err
}

// Exam asks the given programs against the clock, the easiest first and tasks last, and keeps all feedback for the end.
func Exam(bank *exercises.Bank, items []exercises.Item, limit time.Duration) Plan {
	turns := make([]turn, len(items))
	for i, item := range items {
		turns[i] = turnOf(bank, item, item.Model) // naming a model keeps each question to one part
		turns[i].fresh = true
	}
	effort := func(t turn) int {
		if t.exercise.Ask.WantsCode() {
			return 10 + t.exercise.Level
		}
		return t.exercise.Level
	}
	slices.SortStableFunc(turns, func(a, b turn) int { return effort(a) - effort(b) })
	plan := listed(turns)
	plan.limit = limit
	return plan
}

// timeLeft is zero unless an exam is under way.
func (s *Session) timeLeft() time.Duration {
	if s.exam == nil || s.stage != asking {
		return 0
	}
	return max(time.Until(s.exam.deadline), time.Nanosecond)
}

// timeUp ends the exam, taking what the learner had typed or saved as their last answer.
func (s *Session) timeUp(typed string) {
	if _, isCommand := s.commandFor(typed); isCommand {
		typed = ""
	}
	switch r := s.round; {
	case r.work != nil && r.work.saved():
		s.checkCode("")
	case r.predicts() && (typed != "" || r.lines != nil):
		s.submit(strings.Join(append(r.lines, typed), "\n"))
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
		verdict := p.Bad(p.T("wrong"))
		switch m := r.worst(); {
		case r.correct():
			verdict = p.Good(p.T("right"))
		case m.outcome == progress.GaveUp:
			verdict = p.Faint(p.T("not answered"))
		case len(m.Verdicts) > 0 && !m.Verdicts[0].Correct: // a race may be wrong only by an order left out
			verdict = p.Bad(p.T("wrong, %d of %d lines in order", m.Verdicts[0].InOrder, m.Verdicts[0].Of))
		}
		rows = append(rows, []string{fmt.Sprintf("%2d", r.number), s.titleOf(r), verdict})
	}
	p.Table("  ", rows)
	p.Line()
	p.Line(s.examScore(p))
}

func (s *Session) examScore(p *terminal.Printer) string {
	points := 0.0
	for _, r := range s.exam.rounds {
		points += r.credit()
	}
	return p.Bold(p.T("%d of %d right, in %s. Points, with fair partial credit: %.1f.", s.rightFirstTime(), len(s.exam.rounds), clock(s.exam.took), points))
}

func clock(d time.Duration) string {
	seconds := int(d.Round(time.Second) / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
