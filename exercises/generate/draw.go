package generate

import (
	"slices"
	"strings"

	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

// Draw chooses the questions of an assignment, a worksheet or a mock exam. They come in teaching order, spread evenly
// over the topics. A task comes only where the selection names it, or has a Suits that takes it.
func Draw(e *engine.Engine, bank *exercises.Bank, s exercises.Selection) ([]exercises.Item, error) {
	if s.Generated {
		return drawFresh(e, s)
	}
	matching, err := s.Matching(bank)
	if err != nil {
		return nil, err
	}
	candidates := matching
	if s.Count > 0 && s.Count != len(s.IDs) {
		candidates = deal(matching, s.Seed)
	}
	chosen := map[exercises.Item]bool{}
	for _, item := range candidates {
		if s.Count > 0 && len(chosen) == s.Count {
			break
		}
		if takes, err := isWanted(e, s, item); err != nil {
			return nil, err
		} else if takes {
			chosen[item] = true
		}
	}
	switch {
	case len(chosen) == 0:
		return nil, i18n.Errorf("no exercise with exactly one possible order matches that choice")
	case len(chosen) < s.Count && !s.AllowFewer:
		return nil, i18n.Errorf("%d questions were asked for, but only %d match. Ask for fewer, widen the choice, or add --generated", s.Count, len(chosen))
	}
	return slices.DeleteFunc(matching, func(item exercises.Item) bool { return !chosen[item] }), nil
}

// isWanted reports whether an item has a fair key, and suits the selection. A named one that has no key is an error.
func isWanted(e *engine.Engine, s exercises.Selection, item exercises.Item) (bool, error) {
	named := len(s.IDs) > 0
	if item.Exercise.Ask.WantsCode() {
		return named || s.Suits != nil && s.Suits(item), nil
	}
	result, err := e.Explore(item.Exercise.Program, item.Model)
	switch {
	case err != nil:
		return false, err
	case result.Single() || s.AllowRaces && result.Complete:
		return named || s.Suits == nil || s.Suits(item), nil
	case !named:
		return false, nil
	case result.Complete:
		return false, i18n.Errorf("%s has %d possible orders under %s. Add --allow-races to ask it all the same", item.Exercise.ID, len(result.Orders), item.Model.ID)
	}
	return false, i18n.Errorf("not every output of %s can be known, so it cannot be marked", item.Exercise.ID)
}

// deal shuffles the items so that no topic comes up again before every other has had its turn.
func deal(items []exercises.Item, seed string) []exercises.Item {
	dealt := slices.Clone(items)
	Random(seed, "pick").Shuffle(len(dealt), func(i, j int) { dealt[i], dealt[j] = dealt[j], dealt[i] })
	turns, turn := map[string]int{}, map[exercises.Item]int{}
	for _, item := range dealt {
		turns[item.Exercise.Topic]++
		turn[item] = turns[item.Exercise.Topic]
	}
	slices.SortStableFunc(dealt, func(a, b exercises.Item) int { return turn[a] - turn[b] })
	return dealt
}

// SpecOf asks the generator for a selection's seed, topics, levels and model.
func SpecOf(s exercises.Selection) Spec {
	spec := Spec{Seed: s.Seed, Levels: s.Levels, Model: s.Model}
	for _, topic := range s.Topics {
		spec.Topics = append(spec.Topics, strings.ToLower(topic))
	}
	return spec
}

// drawFresh generates ever larger batches, until one holds enough programs that suit the selection.
func drawFresh(e *engine.Engine, s exercises.Selection) ([]exercises.Item, error) {
	const spare = 64
	switch {
	case s.Count == 0:
		return nil, i18n.Errorf("say with --count how many questions to generate")
	case s.Track != "":
		return nil, i18n.Errorf("a track is made of the bank's exercises, so --track cannot go with --generated")
	}
	var items []exercises.Item
	for tried, count := 0, s.Count; tried < 4*s.Count+spare; tried, count = count, 2*count {
		made, err := Many(e, SpecOf(s), count)
		if err != nil {
			return nil, err
		}
		for _, exercise := range made[tried:] {
			if item := (exercises.Item{Exercise: exercise, Model: exercise.Models[0]}); s.Suits == nil || s.Suits(item) {
				items = append(items, item)
			}
			if len(items) == s.Count {
				return items, nil
			}
		}
	}
	if s.AllowFewer && len(items) > 0 {
		return items, nil
	}
	return nil, i18n.Errorf("%d questions were asked for, but only %d that suit could be generated. Ask for fewer, or widen the choice", s.Count, len(items))
}
