// Package quiz is the practice session. Session holds all of its logic and draws its pages;
// RunScreen and RunLines are its two views, for a terminal and for pipes and screen readers.
package quiz

import (
	"iter"
	"strings"
	"time"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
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
	// WorkDir holds the learner's files for tasks.
	WorkDir string
	// Unsaved says why progress cannot be saved, if that is known from the start.
	Unsaved error
}

// Session is one sitting.
type Session struct {
	Config
	plan Plan
	pull func() (turn, error, bool)
	stop func()

	stage       stage
	afterLesson stage
	round       *round
	last        *round   // the one answered before it
	waiting     []*round // to ask before the plan's next question; nil stands for one of the plan's
	exam        *exam
	fix         *exercises.Exercise // the task that is on offer after a wrong answer

	piped      bool     // no person is typing
	hasScreen  bool     // an editor can be opened
	returned   string   // the answer that was handed back
	notes      []string // Markdown, for the learner to read now
	warned     bool     // they have been told that progress is not being saved
	ranOut     bool
	problem    error           // why the last question that could not be asked was left out
	firstTries map[*round]bool // whether each was right
}

// stage is the page that the session is on.
type stage int

const (
	choosingTrack stage = iota
	onLesson
	asking
	answered
	onResults
	finished
)

// reaction tells a view what a line of input did.
type reaction int

const (
	stayed     reaction = iota // only the notes are new
	turned                     // there is a new page
	nextPart                   // the same program is now asked about another model
	continued                  // the answer has one more line
	rechecked                  // the learner's code has failed a check
	editing                    // the learner wants their editor
	handedBack                 // the answer is to be mended
	stepping                   // the learner wants to step through the run
	arranging                  // the learner wants the shuffled lines
)

// NewSession opens a session at its first page. It fails if there are questions but none can be asked.
func NewSession(config Config, plan Plan) (*Session, error) {
	s := &Session{Config: config, plan: plan, stop: func() {}, firstTries: map[*round]bool{}}
	s.noteUnsaved(config.Unsaved)
	if plan.tracks != nil {
		return s, nil
	}
	if s.start(plan); s.round == nil && s.problem != nil {
		s.stop()
		return nil, s.problem
	}
	return s, nil
}

func (s *Session) start(plan Plan) {
	s.plan = plan
	s.pull, s.stop = iter.Pull2(plan.turns)
	if plan.limit > 0 {
		s.exam = &exam{deadline: time.Now().Add(plan.limit), limit: plan.limit}
	}
	s.askNext()
}

// enter takes one line from the learner.
func (s *Session) enter(text string) reaction {
	s.notes, text = nil, strings.TrimSpace(text)
	if c, ok := s.commandFor(text); ok {
		return c.run(s)
	}
	switch {
	case s.stage == choosingTrack:
		return s.chooseTrack(text)
	case s.stage == asking && s.round.why != nil:
		return s.sayWhy(text)
	case s.stage == asking && s.round.work != nil:
		return s.checkCode(text)
	case s.stage == asking:
		return s.predict(text)
	case text != "":
		return s.reply(s.Lang.T("Press Enter alone to go on."))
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
	if s.fix = nil; s.round != nil && s.round.answered() {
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
		if next != nil && s.prepare(next) {
			return next
		}
	}
	next := s.nextOfPlan()
	for next != nil && !s.prepare(next) {
		next = s.nextOfPlan()
	}
	return next
}

// prepare gives a task its file, only once it is asked.
func (s *Session) prepare(r *round) bool {
	if !r.exercise.Ask.WantsCode() || r.work != nil {
		return true
	}
	err := s.openWork(r)
	if err != nil {
		s.leaveOut(err)
	}
	return err == nil
}

func (s *Session) leaveOut(err error) {
	s.problem = err
	s.say(s.Lang.T("A question was left out: %s", literal(s.Lang.Error(err))))
}

// nextOfPlan leaves out a question that cannot be asked, so that one broken exercise does not block a course.
func (s *Session) nextOfPlan() *round {
	for t, err, more := s.pull(); more; t, err, more = s.pull() {
		var r *round
		if err == nil {
			r, err = newRound(s.Engine, t)
		}
		if err == nil {
			if s.exam != nil {
				s.exam.rounds = append(s.exam.rounds, r)
			}
			return r
		}
		s.leaveOut(err)
	}
	return nil
}

// accept saves the mark of one part, and goes on. The card moves once, by the round's worst mark.
func (s *Session) accept(m mark) reaction {
	r := s.round
	attempt := progress.Attempt{Model: r.modelOf(r.part()), Answer: m.answer, Outcome: m.outcome, Score: m.Score, Held: m.held()}
	if r.marks = append(r.marks, m); !r.answered() {
		s.record(attempt)
		return nextPart
	}
	return s.closeRound(attempt)
}

// closeRound goes on from a question that has all its marks.
func (s *Session) closeRound(last progress.Attempt) reaction {
	r := s.round
	last.Move = s.moveBy(r.worst(), r.modelOf(r.worstPart()))
	s.record(last)
	if _, tried := s.firstTries[r]; !tried {
		s.firstTries[r] = r.correct()
	}
	if s.exam != nil {
		s.askNext()
		return turned
	}
	s.stage, r.revealed = answered, true
	s.followUp(r)
	return turned
}

func (s *Session) moveBy(m mark, under *model.Model) progress.Move {
	r := s.round
	move := progress.Move{Card: r.card, Outcome: m.outcome, Held: m.held(), Unlisted: r.unlisted}
	if m.outcome == progress.Wrong {
		move.Mistake = &progress.Mistake{Program: r.exercise.Program, Model: under, Answer: m.answer, Held: m.held()}
	}
	return move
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

// reply says something, and stays on the page.
func (s *Session) reply(note string) reaction {
	s.say(note)
	return stayed
}
