package quiz

import (
	"slices"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/exercises"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
)

// followUp acts on what a finished round has shown.
func (s *Session) followUp(r *round) {
	const questionsBetween = 3
	m := r.worst()
	if m.outcome == progress.Rare && !r.repeated {
		again := &round{turn: r.turn, Question: r.Question, repeated: true}
		again.preface = i18n.M("Once more: which order does it usually print?")
		s.askLater(again, questionsBetween)
		s.say(s.Lang.T("This one will come back, for the usual order."))
	}
	if held := m.held(); held != nil {
		s.fix = s.fixFor(held[0])
		if tied := m.feedback.Diagnosis.Tied; tied != nil && !r.decides {
			s.tellApart(r, held[0], tied[0])
		}
	}
	if s.fix != nil {
		s.say(s.Lang.T("The same mistake is behind a bug that you can fix: enter `f` for “%s”.", literal(s.fix.Text(s.Lang).Title)))
	}
}

// askLater brings a round back after some other questions.
func (s *Session) askLater(r *round, between int) {
	s.waiting = append(s.waiting, make([]*round, max(0, between-len(s.waiting)))...)
	s.waiting = append(s.waiting, r)
}

// fixFor is the first task that the learner has not solved, and whose bug comes from a misconception.
func (s *Session) fixFor(held misconception.ID) *exercises.Exercise {
	cards, _ := s.Store.Cards() // a failure costs only the offer of a solved task
	met := progress.ByExercise(cards)
	for task := range s.Bank.Mending(held) {
		if !met[task.ID].Solved {
			return task
		}
	}
	return nil
}

func (s *Session) takeFix() reaction {
	s.askFirst(turn{exercise: s.fix, card: cardOf(s.fix), number: 1, of: 1})
	return s.goOn()
}

// tellApart makes the next question one that the holders of two misconceptions answer differently.
func (s *Session) tellApart(r *round, a, b misconception.ID) {
	asked := r.modelOf(r.worstPart())
	for _, bank := range slices.Compact([]*exercises.Bank{s.Bank, exercises.Builtin()}) {
		if exercise := bank.TellingApart(s.Engine, a, b, asked, r.exercise); exercise != nil {
			next := turnOf(s.Bank, exercises.Item{Exercise: exercise, Model: asked}, asked)
			next.number, next.of, next.decides = 1, 1, true
			next.preface = i18n.M("Two beliefs fit your last answer equally well. This program tells them apart.")
			s.askFirst(next)
			return
		}
	}
}

func (s *Session) askFirst(t turn) {
	if r, err := newRound(s.Engine, t); err == nil {
		s.waiting = slices.Insert(s.waiting, 0, r)
	}
}
