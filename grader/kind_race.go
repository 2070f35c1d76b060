package grader

import (
	"errors"
	"slices"
	"strings"

	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

// Race asks for every ordinary order under one model.
const Race Kind = "race"

var _ = define(definition{
	kind: Race,
	ask:  exercises.AskRace,
	suits: func(_ *Subject, key *Key) Suitability {
		const mostOrders = 4
		orders := len(key.Result.Ordinary())
		return rate(key.Result.Complete && orders > 1, orders <= mostOrders)
	},
	prompt: func(*Question) Prompt {
		return Prompt{
			Ask:     i18n.M("Which orders can an ordinary run of this program print?"),
			OnPaper: i18n.M("Write every such order, each on a blank of its own."),
			Typed:   i18n.M("Type every such order, with | between them."),
		}
	},
	mark: func(q *Question, _ int, typed string) (Mark, error) {
		key := q.Keys[0]
		race, err := key.markRace(typed)
		if err != nil {
			return Mark{}, err
		}
		telling := max(0, slices.IndexFunc(race.Verdicts, func(v Verdict) bool { return !v.Correct }))
		mark := Mark{Correct: race.Correct, Score: race.Score, Verdicts: race.Verdicts[telling : telling+1], Race: &race}
		if key.Guessable() {
			mark.Baseline = 1 / float64(len(key.Result.Ordinary()))
		}
		return mark, nil
	},
	solution: func(q *Question, _ int) string {
		var orders []string
		for _, order := range q.Keys[0].Result.Ordinary() {
			orders = append(orders, asTyped(order.Lines))
		}
		return strings.Join(orders, "\n|\n")
	},
	ticks: func(q *Question) int { return len(q.Keys[0].Result.Ordinary()) },
})

// RaceVerdict is the mark of an attempt to name every ordinary order.
type RaceVerdict struct {
	Correct  bool           // every ordinary order was given, and no impossible one
	Score    float64        // the ordinary orders given, out of all ordinary orders and the impossible ones given
	Verdicts []Verdict      // one for each order given
	Missed   []engine.Order // the ordinary orders that were not given
}

// markRace marks an attempt to name every ordinary order; a rare one neither counts nor costs.
// It fails as Mark does.
func (k *Key) markRace(typed string) (RaceVerdict, error) {
	race := RaceVerdict{Missed: slices.Clone(k.Result.Ordinary())}
	wanted, impossible := len(race.Missed), 0
	for _, order := range k.splitOrders(typed) {
		verdict, err := k.Mark(order)
		if errors.Is(err, ErrBlank) {
			continue
		} else if err != nil {
			return RaceVerdict{}, err
		}
		if slices.ContainsFunc(race.Verdicts, func(v Verdict) bool { return slices.Equal(v.Lines, verdict.Lines) }) {
			continue
		}
		race.Verdicts = append(race.Verdicts, verdict)
		if verdict.Correct {
			race.Missed = slices.DeleteFunc(race.Missed, func(o engine.Order) bool { return slices.Equal(o.Lines, verdict.Order.Lines) })
		} else {
			impossible++
		}
	}
	if len(race.Verdicts) == 0 {
		return RaceVerdict{}, ErrBlank
	}
	race.Score = float64(wanted-len(race.Missed)) / float64(wanted+impossible)
	race.Correct = len(race.Missed)+impossible == 0
	return race, nil
}

// splitOrders cuts an answer at "|", at "or" and at line ends, where that parts whole orders and not the lines of one.
func (k *Key) splitOrders(typed string) []string {
	if !slices.ContainsFunc(k.outputs[0], alternatives().MatchString) {
		typed = alternatives().ReplaceAllString(typed, "\n|\n")
	}
	if whole, _ := k.Mark(typed); whole.Correct {
		return []string{typed}
	}
	stopsShort := func(part string) bool {
		verdict, err := k.Mark(part)
		return err == nil && len(verdict.Lines) < len(verdict.Order.Lines)
	}
	for _, separator := range []string{"\n|\n", "|", "｜", "\n\n", "\n", ";", "；"} {
		parts := strings.Split(typed, separator)
		isPrinted := slices.ContainsFunc(k.outputs[0], func(line string) bool { return strings.Contains(line, separator) })
		if len(parts) > 1 && !isPrinted && (strings.ContainsAny(separator, "|｜") || !slices.ContainsFunc(parts, stopsShort)) {
			return parts
		}
	}
	return []string{typed}
}
