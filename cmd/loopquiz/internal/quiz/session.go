// Package quiz is the practice session. Session holds all of its logic and draws its pages;
// RunScreen and RunLines are its two faces, for a terminal and for pipes and screen readers.
package quiz

import (
	"errors"
	"iter"
	"strings"
	"time"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
)

// Config is what a session works with.
type Config struct {
	Engine *engine.Engine
	Bank   *exercises.Bank
	Store  *progress.Store
	Lang   i18n.Lang
	// Command starts loopquiz on this bank, for the lines that say what to run next.
	Command string
	// Unsaved says why progress cannot be saved, if that is known from the start.
	Unsaved error
}

// Session is one sitting.
type Session struct {
	Config
	plan Plan
	pull func() (question, error, bool)
	stop func()

	stage       stage
	afterLesson stage
	round       *round
	last        *round   // the one answered before it
	waiting     []*round // to ask before the plan's next question; nil stands for one of the plan's
	exam        *exam

	notes      []string // Markdown, for the learner to read now
	warned     bool     // they have been told that progress is not being saved
	ranOut     bool
	problem    error           // why the last question that could not be asked was left out
	firstTries map[*round]bool // whether each was right
}

// stage is the page that the session is on.
type stage int

const (
	onLesson stage = iota
	asking
	answered
	onResults
	finished
)

// reaction tells a face what a line of input did.
type reaction int

const (
	stayed     reaction = iota // only the notes are new
	turned                     // there is a new page
	nextPart                   // the same program is now asked about another model
	handedBack                 // the answer is to be mended
	stepping                   // the learner wants to step through the run
	arranging                  // the learner wants the shuffled lines
)

// NewSession opens a session at its first page. It fails if there are questions but none can be asked.
func NewSession(config Config, plan Plan) (*Session, error) {
	s := &Session{Config: config, plan: plan, firstTries: map[*round]bool{}}
	s.pull, s.stop = iter.Pull2(plan.questions)
	if plan.limit > 0 {
		s.exam = &exam{deadline: time.Now().Add(plan.limit), limit: plan.limit}
	}
	s.noteUnsaved(config.Unsaved)
	s.askNext()
	if s.round == nil && s.problem != nil {
		s.stop()
		return nil, s.problem
	}
	return s, nil
}

// enter takes one line from the learner.
func (s *Session) enter(text string) reaction {
	s.notes, text = nil, strings.TrimSpace(text)
	if c, ok := s.commandFor(text); ok {
		return c.run(s)
	}
	switch {
	case s.stage == asking:
		return s.answer(text)
	case text != "":
		s.say(s.Lang.T("Press Enter alone to go on."))
		return stayed
	}
	return s.goOn()
}

// goOn leaves a page that asks nothing.
func (s *Session) goOn() reaction {
	switch {
	case s.stage == onLesson:
		s.stage = s.afterLesson
	case s.exam != nil:
		s.debrief()
	default:
		s.askNext()
	}
	return turned
}

func (s *Session) askNext() {
	if s.round != nil && s.round.answered() {
		s.last = s.round
	}
	switch next := s.nextRound(); {
	case next != nil:
		s.round, s.stage = next, asking
		if next.opensTopic && s.topic().Lesson != "" {
			s.showLesson()
		}
		next.opensTopic = false
	case s.exam != nil:
		s.handIn()
	default:
		s.stage, s.ranOut = finished, true
	}
}

func (s *Session) nextRound() *round {
	for len(s.waiting) > 0 {
		next := s.waiting[0]
		if s.waiting = s.waiting[1:]; next == nil {
			next = s.nextOfPlan()
		}
		if next != nil {
			return next
		}
	}
	return s.nextOfPlan()
}

// nextOfPlan leaves out a question that cannot be asked, so that one broken exercise does not block a course.
func (s *Session) nextOfPlan() *round {
	for q, err, more := s.pull(); more; q, err, more = s.pull() {
		var r *round
		if err == nil {
			r, err = newRound(s.Engine, q)
		}
		if err == nil {
			if s.exam != nil {
				s.exam.rounds = append(s.exam.rounds, r)
			}
			return r
		}
		s.problem = err
		s.say(s.Lang.T("A question was left out: %s", literal(s.Lang.Error(err))))
	}
	return nil
}

func (s *Session) answer(text string) reaction {
	r := s.round
	m, err := r.mark(text)
	switch {
	case errors.Is(err, grader.ErrBlank):
		s.say(s.Lang.T("Type the lines that it prints, or `(nothing)` if there are none."))
		return stayed
	case err != nil:
		s.say(literal(s.Lang.Error(err)))
		return stayed
	case len(m.feedback.Typos) > 0 && !r.mending && s.exam == nil:
		r.mending = true
		s.record(progress.Attempt{Model: r.key().Model, Answer: text, Outcome: progress.Typo, Score: m.score})
		s.say(append(m.feedback.Typos[0].Question(), i18n.M("Mend your answer, or send it again as it is.")).In(s.Lang))
		return handedBack
	}
	m.feedback = r.key().Feedback(m.feedback.Verdict, nil)
	r.marks, r.mending = append(r.marks, m), false
	s.recordMark(text, m)
	if !r.answered() {
		return nextPart
	}
	s.closeRound()
	return turned
}

// closeRound goes on from a question that has all its marks.
func (s *Session) closeRound() {
	const questionsBetween = 3
	r := s.round
	if _, tried := s.firstTries[r]; !tried {
		s.firstTries[r] = r.correct()
	}
	if s.exam != nil {
		s.askNext()
		return
	}
	s.stage, r.revealed = answered, true
	if r.worst().outcome == progress.Rare && !r.repeated {
		again := &round{question: r.question, keys: r.keys, repeated: true}
		again.preface = i18n.M("Once more: which order does it usually print?")
		s.askLater(again, questionsBetween)
		s.say(s.Lang.T("This one will come back, for the usual order."))
	}
}

// askLater brings a round back after some other questions.
func (s *Session) askLater(r *round, between int) {
	s.waiting = append(s.waiting, make([]*round, max(0, between-len(s.waiting)))...)
	s.waiting = append(s.waiting, r)
}

// recordMark saves the newest mark. The card moves once, by the round's worst mark.
func (s *Session) recordMark(answer string, m mark) {
	r := s.round
	attempt := progress.Attempt{Model: m.feedback.Key.Model, Answer: answer, Outcome: m.outcome, Score: m.score, Held: m.held()}
	if worst := r.worst(); r.answered() {
		attempt.Move = progress.Move{Card: r.card, Outcome: worst.outcome, Held: worst.held()}
		if r.card == nil && worst.held() != 0 {
			attempt.Move.Card = mistakeCard(worst.held())
		}
	}
	s.record(attempt)
}

func (s *Session) record(attempt progress.Attempt) {
	attempt.Time, attempt.Exercise = time.Now(), s.round.exercise.ID
	s.noteUnsaved(s.Store.Record(attempt))
}

func (s *Session) noteUnsaved(err error) {
	if err != nil && !s.warned {
		s.warned = true
		s.say(s.Lang.T("**Not saving your progress.** %s", literal(s.Lang.Error(err))))
	}
	s.Unsaved = err
}

func (s *Session) say(note string) { s.notes = append(s.notes, note) }
