package grader

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"loopquiz/exercises"
	"loopquiz/exercises/generate"
)

// drawn is what an assignment or a worksheet takes by default: programs without a race that no guess gets right.
func drawn(t *testing.T, selection exercises.Selection) (subjects []*Subject) {
	t.Helper()
	selection.Seed, selection.AllowFewer = "guess", true
	items, err := generate.Draw(&testEngine, exercises.Builtin(), selection)
	if err != nil {
		t.Fatal(err)
	}
	for _, item := range items {
		s := NewSubject(&testEngine, item.Exercise, item.Model)
		if key, err := s.Key(); err == nil && !item.Exercise.Ask.WantsCode() && !key.Guessable() {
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
	for from, selection := range map[string]exercises.Selection{"the bank": {Count: 400}, "the generator": {Count: 60, Generated: true}} {
		random, excess, asked := rand.New(rand.NewPCG(1, 1)), map[string]float64{}, 0
		subjects := drawn(t, selection)
		well := 0
		for _, s := range subjects {
			if s.Suits(Choose) == Unsuited {
				continue
			}
			if s.Suits(Choose) == WellSuited {
				well++
			}
			key, _ := s.Key()
			source := asWritten(key, false)
			for range 8 {
				q, _ := s.Ask(Choose, random)
				asked++
				for name, value := range strategies {
					values := make([]float64, len(q.Options))
					for i, option := range q.Options {
						values[i] = math.Round(1e6 * value(q, source, option))
					}
					for end, best := range map[string]float64{"most": slices.Max(values), "least": slices.Min(values)} {
						if excess[end+" "+name] -= 1 / float64(len(values)); values[q.RightOption()] == best {
							excess[end+" "+name] += 1 / float64(len(slices.DeleteFunc(slices.Clone(values), func(v float64) bool { return v != best })))
						}
					}
				}
			}
		}
		fmt.Println(from, len(subjects), asked/8, well)
		for name, total := range excess {
			if t.Logf("%s: %s: %+.1f points", from, name, 100*total/float64(asked)); math.Abs(total) > 0.1*float64(asked) {
				t.Error("that is more than 10 points from chance")
			}
		}
	}
}
