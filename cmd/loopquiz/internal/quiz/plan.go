package quiz

import (
	"iter"
	"slices"
	"strconv"
	"time"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/exercises/generate"
	"loopquiz/exercises/pick"
	"loopquiz/internal/i18n"
)

// Plan is what a session asks. Its questions are made one at a time, so the first appears at once.
type Plan struct {
	questions iter.Seq2[question, error]
	welcome   bool
	course    bool          // running out of questions means that the course is over
	limit     time.Duration // makes the session an exam
}

type question struct {
	exercise *exercises.Exercise
	models   []*model.Model // two, if it asks for a comparison
	card     *progress.Card // nil for a program that is not of the bank

	number, of int // of is 0 where the questions never run out
	opensTopic bool
	preface    i18n.Message
}

// ask makes a question of an exercise. Naming a model turns a comparison into a question about that model.
func ask(q pick.Question, named *model.Model) question {
	asked := question{exercise: q.Exercise, models: []*model.Model{q.Model}}
	if q.Exercise.Ask == exercises.AskCompare && named == nil && len(q.Exercise.Models) > 1 {
		asked.models = q.Exercise.Models[:2]
	}
	return asked
}

func cardOf(exercise *exercises.Exercise) *progress.Card {
	return &progress.Card{Exercise: exercise.ID, Topic: exercise.Topic, Level: exercise.Level}
}

// Course goes through the bank in teaching order: first what the learner has not met, then what they have not solved.
// With again, it goes through everything.
func Course(bank *exercises.Bank, filter pick.Selection, cards []progress.Card, again bool) Plan {
	met, begun := progress.ByExercise(cards), map[string]bool{}
	for _, card := range cards {
		begun[card.Topic] = !again
	}
	ids := bank.IDs()
	var fresh, unsolved []int
	for i, id := range ids {
		switch card, seen := met[id]; {
		case again || !seen:
			fresh = append(fresh, i)
		case !card.Solved:
			unsolved = append(unsolved, i)
		}
	}
	questions := func(yield func(question, error) bool) {
		for _, i := range slices.Concat(fresh, unsolved) {
			var q question
			exercise, err := bank.Find(ids[i])
			if err == nil {
				picked, matches := filter.Match(exercise)
				if !matches {
					continue
				}
				q = ask(picked, filter.Model)
				q.card, q.number, q.of, q.opensTopic = cardOf(exercise), i+1, len(ids), !begun[exercise.Topic]
				begun[exercise.Topic] = true
			}
			if !yield(q, err) {
				return
			}
		}
	}
	return Plan{questions: questions, welcome: len(cards) == 0, course: true}
}

// Chosen asks the given programs. Those that are exercises of the bank count towards progress in it.
func Chosen(bank *exercises.Bank, picked []pick.Question, named *model.Model) Plan {
	return Plan{questions: func(yield func(question, error) bool) {
		for i, p := range picked {
			q := ask(p, named)
			q.number, q.of = i+1, len(picked)
			if own, _ := bank.Find(p.Exercise.ID); own == p.Exercise {
				q.card = cardOf(own)
			}
			if !yield(q, nil) {
				return
			}
		}
	}}
}

// Exam asks the given programs against the clock, and keeps all feedback for the end.
func Exam(bank *exercises.Bank, picked []pick.Question, limit time.Duration) Plan {
	easyFirst := slices.Clone(picked)
	slices.SortStableFunc(easyFirst, func(a, b pick.Question) int { return a.Exercise.Level - b.Exercise.Level })
	plan := Chosen(bank, easyFirst, picked[0].Model) // naming a model keeps each question to one part
	plan.limit = limit
	return plan
}

// Fresh asks generated programs without end.
func Fresh(e *engine.Engine, spec generate.Spec) Plan {
	return Plan{questions: func(yield func(question, error) bool) {
		for n := 1; ; n++ {
			next := spec
			next.Seed += "/" + strconv.Itoa(n)
			exercise, err := generate.One(e, next)
			if err != nil {
				yield(question{}, err)
				return
			}
			if !yield(question{exercise: exercise, models: exercise.Models, number: n}, nil) {
				return
			}
		}
	}}
}

// Limited stops a plan after n questions.
func (p Plan) Limited(n int) Plan {
	all := p.questions
	p.course = false
	p.questions = func(yield func(question, error) bool) {
		left := n
		for q, err := range all {
			if left--; !yield(q, err) || left == 0 {
				return
			}
		}
	}
	return p
}
