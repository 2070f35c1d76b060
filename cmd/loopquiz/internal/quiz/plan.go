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
	"loopquiz/internal/i18n"
)

// Plan is what a session asks. Its turns are made one at a time, so the first appears at once.
type Plan struct {
	turns   iter.Seq2[turn, error]
	welcome bool
	course  bool          // running out of turns means that the course is over
	track   string        // the one that such a course follows
	limit   time.Duration // makes the session an exam

	// A plan that offers tracks has no turns of its own.
	tracks []exercises.Track
	follow func(track string) Plan
}

// turn is an exercise at its place in a plan.
type turn struct {
	exercise *exercises.Exercise
	models   []*model.Model  // none for the exercise's own
	why      *exercises.Card // set for a question that is answered aloud

	card     *progress.Card
	unlisted *engine.Program // the card's program, if the bank does not have it

	number, of int // of is 0 where the questions never run out
	opensTopic bool
	fresh      bool // a task starts again from its starter
	decides    bool // it was chosen to tell two misconceptions apart
	preface    i18n.Message
}

// turnOf asks about an item. Naming a model turns a comparison into a question about that model.
func turnOf(bank *exercises.Bank, item exercises.Item, named *model.Model) turn {
	t := turn{exercise: item.Exercise, models: []*model.Model{item.Model}, card: cardOf(item.Exercise)}
	if item.Exercise.Ask == exercises.AskCompare && named == nil {
		t.models = nil
	}
	if !bank.Has(item.Exercise) {
		t.card.Exercise, t.unlisted = progress.UnlistedID(item.Exercise.Program), &item.Exercise.Program
	}
	return t
}

func cardOf(exercise *exercises.Exercise) *progress.Card {
	return &progress.Card{Exercise: exercise.ID, Topic: exercise.Topic, Level: exercise.Level}
}

func listed(turns []turn) Plan {
	return Plan{turns: func(yield func(turn, error) bool) {
		for i, t := range turns {
			if t.number, t.of = i+1, len(turns); !yield(t, nil) {
				return
			}
		}
	}}
}

// Course goes through the bank, or the filter's track, in teaching order: first what the learner has not met,
// then what they have not solved. With again, it goes through everything.
func Course(bank *exercises.Bank, filter exercises.Selection, cards []progress.Card, again bool) Plan {
	met, begun := progress.ByExercise(cards), map[string]bool{}
	for _, id := range bank.IDs() {
		if card, seen := met[id]; seen {
			begun[card.Topic] = !again
		}
	}
	turns := func(yield func(turn, error) bool) {
		ids, match, err := pathOf(bank, filter)
		if err != nil {
			yield(turn{}, err)
			return
		}
		for _, i := range stillToDo(ids, met, again) {
			var t turn
			exercise, err := bank.Find(ids[i])
			if err == nil {
				item, matches := match(exercise)
				if !matches {
					continue
				}
				t = turnOf(bank, item, filter.Model)
				t.number, t.of, t.opensTopic, t.fresh = i+1, len(ids), !begun[exercise.Topic], met[exercise.ID].Solved
				begun[exercise.Topic] = true
			}
			if !yield(t, err) {
				return
			}
		}
	}
	return Plan{turns: turns, welcome: len(cards) == 0, course: true, track: filter.Track}
}

// pathOf lists the exercises of a course, with the test of whether the filter takes one.
func pathOf(bank *exercises.Bank, filter exercises.Selection) (ids []string, match func(*exercises.Exercise) (exercises.Item, bool), err error) {
	if filter.Track == "" {
		return bank.IDs(), filter.Match, nil
	}
	items, err := filter.Matching(bank)
	byID := map[string]exercises.Item{}
	for _, item := range items {
		ids, byID[item.Exercise.ID] = append(ids, item.Exercise.ID), item
	}
	return ids, func(e *exercises.Exercise) (exercises.Item, bool) { return byID[e.ID], true }, err
}

// stillToDo gives indexes of ids.
func stillToDo(ids []string, met map[string]progress.Card, again bool) []int {
	var fresh, unsolved []int
	for i, id := range ids {
		switch card, seen := met[id]; {
		case again || !seen:
			fresh = append(fresh, i)
		case !card.Solved:
			unsolved = append(unsolved, i)
		}
	}
	return slices.Concat(fresh, unsolved)
}

// Chosen asks the given programs.
func Chosen(bank *exercises.Bank, items []exercises.Item, named *model.Model) Plan {
	turns := make([]turn, len(items))
	for i, item := range items {
		turns[i] = turnOf(bank, item, named)
	}
	return listed(turns)
}

// Fresh asks generated programs without end.
func Fresh(e *engine.Engine, bank *exercises.Bank, spec generate.Spec) Plan {
	return Plan{turns: func(yield func(turn, error) bool) {
		for n := 1; ; n++ {
			next := spec
			next.Seed += "/" + strconv.Itoa(n)
			exercise, err := generate.One(e, next)
			if err != nil {
				yield(turn{}, err)
				return
			}
			t := turnOf(bank, exercises.Item{Exercise: exercise, Model: exercise.Models[0]}, nil)
			if t.number = n; !yield(t, nil) {
				return
			}
		}
	}}
}

// Limited stops a plan after n questions, unless n is 0.
func (p Plan) Limited(n int) Plan {
	if n == 0 {
		return p
	}
	all := p.turns
	p.course = false
	p.turns = func(yield func(turn, error) bool) {
		left := n
		for t, err := range all {
			if left--; !yield(t, err) || left == 0 {
				return
			}
		}
	}
	return p
}
