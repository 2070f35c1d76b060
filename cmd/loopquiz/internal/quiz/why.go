package quiz

import (
	"slices"

	"golang.org/x/text/width"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/exercises"
)

// SayWhy asks questions to answer aloud, those that the learner has not met first.
func SayWhy(questions []exercises.Card, cards []progress.Card) Plan {
	met := progress.ByExercise(cards)
	var fresh, known []turn
	for _, question := range questions {
		t := whyTurn(question)
		if _, seen := met[t.card.Exercise]; seen {
			known = append(known, t)
		} else {
			fresh = append(fresh, t)
		}
	}
	return listed(slices.Concat(fresh, known))
}

func whyTurn(question exercises.Card) turn {
	exercise := &exercises.Exercise{ID: progress.WhyPrefix + question.ID, Topic: question.Topic, Level: 1}
	return turn{exercise: exercise, card: cardOf(exercise), why: &question}
}

// sayWhy shows the model answer, and then takes the learner's own rating of theirs.
func (s *Session) sayWhy(text string) reaction {
	r := s.round
	if !r.revealed {
		r.revealed = true
		return turned
	}
	i := slices.Index([]string{"1", "2", "3"}, width.Fold.String(text))
	if i < 0 {
		return s.reply(s.Lang.T("Enter 1, 2 or 3."))
	}
	s.accept(mark{outcome: [...]progress.Outcome{progress.GaveUp, progress.Hinted, progress.Right}[i]})
	s.askNext()
	return turned
}
