package grader

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"loopquiz/exercises"
	"loopquiz/exercises/generate"
)

// drawn are programs without a race.
func drawn(t *testing.T, selection exercises.Selection) (subjects []*Subject) {
	t.Helper()
	selection.Seed, selection.AllowFewer = "guess", true
	items, err := generate.Draw(&testEngine, exercises.Builtin(), selection)
	if err != nil {
		t.Fatal(err)
	}
	for _, item := range items {
		s := NewSubject(&testEngine, item.Exercise, item.Model)
		if s.Suits(Predict) > Unsuited {
			subjects = append(subjects, s)
		}
	}
	return subjects
}

// asWritten orders the output as a student would who searches the source for each line, and knows nothing else.
func asWritten(key *Key, unindentedFirst bool) []string {
	source := strings.Split(key.Program.Source, "\n")
	ranks := map[string]int{}
	for _, entry := range key.Result.Orders[0].Entries {
		at := slices.IndexFunc(source, func(code string) bool { return strings.Contains(code, "'"+entry.Text+"'") })
		if at < 0 {
			at = max(0, entry.Line-1)
		}
		if ranks[entry.Text] = at; unindentedFirst && strings.HasPrefix(source[at], " ") {
			ranks[entry.Text] += len(source)
		}
	}
	return slices.SortedStableFunc(slices.Values(key.Usual()), func(a, b string) int { return ranks[a] - ranks[b] })
}

func TestFairCreditGivesNothingForAGuess(t *testing.T) {
	const tries = 20
	random := rand.New(rand.NewPCG(1, 1))
	subjects := slices.DeleteFunc(drawn(t, exercises.Selection{Count: 400}), func(s *Subject) bool { return s.Suits(Predict) < WellSuited })
	for _, strategy := range []struct {
		name        string
		least, most float64
		answer      func(*Key) []string
	}{
		{"a shuffle", 0, 0.10, func(k *Key) []string { lines := slices.Clone(k.Usual()); shuffle(lines, random); return lines }},
		{"source order", 0, 0.15, func(k *Key) []string { return asWritten(k, false) }},
		{"unindented first", 0, 0.30, func(k *Key) []string { return asWritten(k, true) }},
		{"the last two swapped", 0.35, 1, func(k *Key) []string {
			lines := slices.Clone(k.Usual())
			slices.Reverse(lines[max(0, len(lines)-2):])
			return lines
		}},
	} {
		total := 0.0
		for _, s := range subjects {
			key, _ := s.Key()
			for range tries {
				verdict, err := key.Mark(Verbatim(strategy.answer(key)))
				if err != nil {
					t.Fatal(s.Exercise.ID, err)
				}
				total += key.Credit(verdict, Fair) / tries
			}
		}
		mean := total / float64(len(subjects))
		if t.Logf("%s earns %.1f%% over %d questions", strategy.name, 100*mean, len(subjects)); mean < strategy.least || mean > strategy.most {
			t.Errorf("it should earn %.0f%% to %.0f%%", 100*strategy.least, 100*strategy.most)
		}
	}
}

func TestMultipleChoiceCannotBeGuessed(t *testing.T) {
	const draws = 6
	likeOthers := func(q *Question, option []string) (total float64) {
		for _, other := range q.Options {
			total += closeness(option, other)
		}
		return total
	}
	strategies := map[string]func(q *Question, source, option []string) float64{
		"like the source": func(_ *Question, source, option []string) float64 { return closeness(option, source) },
		"in source order": func(_ *Question, source, option []string) float64 { return pairsInOrder(option, source) },
		"like the others": func(q *Question, _, option []string) float64 { return likeOthers(q, option) },
		"long":            func(_ *Question, _, option []string) float64 { return float64(len(option)) },
		"early in the list": func(q *Question, _, option []string) float64 {
			return -float64(slices.IndexFunc(q.Options, func(o []string) bool { return slices.Equal(o, option) }))
		},
	}
	bank, generated := drawn(t, exercises.Selection{Count: 120}), drawn(t, exercises.Selection{Count: 30, Generated: true})
	for _, c := range []struct {
		name     string
		subjects []*Subject
		least    Suitability
	}{{"an export", bank, Passable}, {"a worksheet", bank, WellSuited}, {"a generated export", generated, Passable}, {"a generated worksheet", generated, WellSuited}} {
		random, excess, asked := rand.New(rand.NewPCG(1, 1)), map[string]float64{}, 0
		for _, s := range c.subjects {
			key, _ := s.Key()
			if s.Suits(Choose) < c.least || c.least == WellSuited && key.Guessable() {
				continue
			}
			source := asWritten(key, false)
			for range draws {
				q, _ := s.Ask(Choose, random)
				asked++
				for name, value := range strategies {
					most, least := luckOf(q, func(option []string) float64 { return value(q, source, option) })
					excess["most "+name] += most
					excess["least "+name] += least
					excess["any but the most "+name] -= most / float64(len(q.Options)-1)
					excess["any but the least "+name] -= least / float64(len(q.Options)-1)
				}
			}
		}
		for name, total := range excess {
			if t.Logf("%s of %d: %s: %+.1f points", c.name, asked/draws, name, 100*total/float64(asked)); total > 0.1*float64(asked) {
				t.Error("that is more than 10 points above chance")
			}
		}
	}
}

// luckOf is how much likelier than chance the option with the highest value is right, and the one with the lowest.
func luckOf(q *Question, value func([]string) float64) (most, least float64) {
	values := make([]float64, len(q.Options))
	for i, option := range q.Options {
		values[i] = math.Round(1e6 * value(option))
	}
	luck := func(best float64) float64 {
		chance := 1 / float64(len(values))
		if values[q.RightOption()] != best {
			return -chance
		}
		return 1/float64(len(slices.DeleteFunc(slices.Clone(values), func(v float64) bool { return v != best }))) - chance
	}
	return luck(slices.Max(values)), luck(slices.Min(values))
}
