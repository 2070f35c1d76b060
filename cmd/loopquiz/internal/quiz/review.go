package quiz

import (
	"strings"

	"loopquiz/cmd/loopquiz/internal/progress"
	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/exercises/generate"
	"loopquiz/exercises/pick"
	"loopquiz/internal/i18n"
)

// Review asks one question for each card: a fresh program wherever one can be made, so that remembering an answer
// does not help.
func Review(e *engine.Engine, bank *exercises.Bank, cards []progress.Card, seed string) Plan {
	return Plan{questions: func(yield func(question, error) bool) {
		for i, card := range cards {
			q, err := reviewOf(e, bank, card, seed+"/"+card.Exercise)
			q.card, q.number, q.of = &card, i+1, len(cards)
			if !yield(q, err) {
				return
			}
		}
	}}
}

func reviewOf(e *engine.Engine, bank *exercises.Bank, card progress.Card, seed string) (question, error) {
	// A rare order belongs to its own program, so only that program can show that the usual one has been learnt.
	wantsFresh := card.Last != progress.Rare
	if card.Held != 0 && wantsFresh {
		if aimed := aimedAt(e, card, seed); aimed != nil {
			return question{exercise: aimed, models: aimed.Models, preface: i18n.M("A fresh program, aimed at a mistake that you made before.")}, nil
		}
	}
	original, err := bank.Find(card.Exercise)
	if err != nil {
		return question{}, err
	}
	picked, _ := pick.Selection{}.Match(original)
	if original.Ask == exercises.AskCompare {
		return ask(picked, nil), nil
	}
	if card.Model != nil {
		picked.Model = card.Model
	}
	if wantsFresh && original.Ask == exercises.AskOrder {
		if variants, err := pick.Variants(e, picked, 1, seed); err == nil {
			q := ask(variants[0], nil)
			q.preface = i18n.M("A fresh program, in place of `%s`.", original.ID)
			return q, nil
		}
	}
	return ask(picked, nil), nil
}

// aimedAt generates a program that catches the card's misconception, as near to its topic and model as can be.
func aimedAt(e *engine.Engine, card progress.Card, seed string) *exercises.Exercise {
	for _, near := range []generate.Spec{{Topics: strings.Fields(card.Topic), Model: card.Model}, {Model: card.Model}, {}} {
		near.Seed, near.Aim, near.Levels = seed, card.Held, []int{max(card.Level, 1)}
		if exercise, err := generate.One(e, near); err == nil {
			return exercise
		}
	}
	return nil
}

// mistakeCard brings a misconception up for review where the program that showed it has no card.
func mistakeCard(held model.Beliefs) *progress.Card {
	return &progress.Card{Exercise: "misconception:" + held.List()[0].String(), Level: 2}
}
