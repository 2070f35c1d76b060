package quiz

import (
	"cmp"
	"slices"
	"strings"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/exercises/generate"
	"loopquiz/internal/i18n"
)

// Review asks each card's own question again, with other labels wherever it has any, so that remembering the answer
// does not help.
func (c Config) Review(cards []progress.Card, seed string) Plan {
	return Plan{turns: func(yield func(turn, error) bool) {
		for i, card := range cards {
			t, err := c.reviewOf(card, seed+"/"+card.Exercise)
			t.card, t.number, t.of = &card, i+1, len(cards)
			if !yield(t, err) {
				return
			}
		}
	}}
}

func (c Config) reviewOf(card progress.Card, seed string) (turn, error) {
	if id, isWhy := strings.CutPrefix(card.Exercise, progress.WhyPrefix); isWhy {
		questions, err := c.Bank.Cards(c.Lang)
		if err != nil {
			return turn{}, err
		}
		return whyTurn(questions[slices.Index(c.Bank.CardIDs(), id)]), nil
	}
	original, err := c.exerciseOf(card.Exercise)
	if err != nil && card.Held != nil {
		return c.aimedAt(card, seed)
	} else if err != nil {
		return turn{}, err
	}
	item := exercises.Item{Exercise: original, Model: cmp.Or(card.Model, model.Browser)}
	t := turnOf(c.Bank, item, nil)
	t.fresh = card.Solved && card.Last != progress.Wrong
	if variants, _ := generate.Variants(c.Engine, item, 1, seed); len(variants) > 0 { // the original serves as well
		t.exercise, t.preface = variants[0].Exercise, i18n.M("You have met this program before, with other labels.")
	}
	return t, nil
}

// exerciseOf finds the exercise of a card: in the bank, or among the programs that the store keeps.
func (c Config) exerciseOf(id string) (*exercises.Exercise, error) {
	if !strings.HasPrefix(id, progress.ProgramPrefix) {
		return c.Bank.Find(id)
	}
	program, err := c.Store.Unlisted(id)
	return &exercises.Exercise{ID: id, Ask: exercises.AskOrder, Program: program}, err
}

// aimedAt stands in for a program that is gone, with one that catches the same misconception.
func (c Config) aimedAt(card progress.Card, seed string) (turn, error) {
	spec := generate.Spec{Seed: seed, Aim: card.Held[:1], Model: card.Model}
	exercise, err := generate.One(c.Engine, spec)
	if err != nil {
		spec.Model = nil
		if exercise, err = generate.One(c.Engine, spec); err != nil {
			return turn{}, err
		}
	}
	return turn{exercise: exercise, preface: i18n.M("A fresh program, aimed at a mistake that you made before.")}, nil
}
