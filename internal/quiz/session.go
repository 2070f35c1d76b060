// Package quiz is the practice session. Session holds all of its logic and draws its pages;
// RunScreen and RunLines are its two faces, for a terminal and for pipes and screen readers.
package quiz

import (
	"errors"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
	"loopquiz/internal/progress"
)

// Config is what a session works with.
type Config struct {
	Engine *engine.Engine
	Bank   *exercises.Bank
	Store  *progress.Store
	Lang   i18n.Lang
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

	notes    []string // Markdown, for the learner to read now
	warned   bool     // they have been told that progress is not being saved
	ranOut   bool
	problem  error // why the last question that could not be asked was left out
	attempts map[*round]bool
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
	s := &Session{Config: config, plan: plan, attempts: map[*round]bool{}}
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
	if _, tried := s.attempts[r]; !tried {
		s.attempts[r] = r.correct()
	}
	if s.exam != nil {
		s.askNext()
		return
	}
	s.stage, r.revealed = answered, true
	if r.worst().outcome == progress.Rare && !r.repeated {
		again := &round{question: r.question, keys: r.keys, repeated: true}
		again.preface = i18n.M("Once more: which order does it usually print?")
		s.waiting = append(append(s.waiting, make([]*round, max(0, questionsBetween-len(s.waiting)))...), again)
		s.say(s.Lang.T("This one will come back, for the usual order."))
	}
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

func (s *Session) hint() reaction {
	r := s.round
	r.hints++
	own, usual := r.exercise.Text(s.Lang).Hint, r.key().Result.Orders[0].Lines
	switch {
	case own != "" && r.hints%2 == 1:
		s.say(own)
	case len(usual) < 2:
		s.say(s.Lang.T("It prints one line at most."))
	default:
		s.say(s.Lang.T("It prints %d lines, and can begin with %s.", len(usual), code(usual[0])))
	}
	return stayed
}

func (s *Session) arrange() reaction {
	if len(s.round.key().Result.Orders[0].Lines) < 2 {
		s.round.hints++
		s.say(s.Lang.T("It prints one line at most."))
		return stayed
	}
	return arranging
}

// shuffledLines are the lines of the usual order, in an order that is not an answer if there is one.
func (s *Session) shuffledLines() []string {
	const tries = 20
	result := s.round.key().Result
	lines := slices.Clone(result.Orders[0].Lines)
	for range tries {
		rand.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
		if _, right := result.Find(lines); !right || s.round.isRace() || len(lines) < 3 {
			break
		}
	}
	return lines
}

func (s *Session) skip() reaction {
	if r := s.round; r.card != nil && s.exam == nil {
		s.record(progress.Attempt{Model: r.models[0], Move: progress.Move{Card: r.card, Outcome: progress.Skipped}})
	}
	s.askNext()
	return turned
}

func (s *Session) reveal() reaction {
	s.round.giveUp()
	s.recordMark("", s.round.worst())
	s.closeRound()
	return turned
}

func (s *Session) view() reaction {
	s.round.revealed = true
	return stepping
}

func (s *Session) showLesson() reaction {
	if s.topic().Lesson == "" {
		s.say(s.Lang.T("This program has no lesson."))
		return stayed
	}
	s.stage, s.afterLesson = onLesson, s.stage
	return turned
}

// topic is that of the present question, from the pack or else the built-in bank, where the generator's are.
func (s *Session) topic() exercises.Topic {
	topic, err := s.Bank.Topic(s.round.exercise.Topic, s.Lang)
	if err != nil {
		topic, _ = exercises.Builtin().Topic(s.round.exercise.Topic, s.Lang)
	}
	return topic
}

func (s *Session) retry() reaction {
	if s.stage == asking {
		if s.last == nil || s.last == s.round {
			s.say(s.Lang.T("There is no answered question to go back to."))
			return stayed
		}
		s.waiting, s.round = slices.Insert(s.waiting, 0, s.round), s.last
	}
	s.round.restart()
	s.stage = asking
	return turned
}

func (s *Session) quit() reaction {
	if s.exam != nil && s.stage == asking {
		s.handIn()
	} else {
		s.stage = finished
	}
	return turned
}
