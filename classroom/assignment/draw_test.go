package assignment

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/grader"
)

// draws makes many assignments from one selection, and runs each program only once.
func draws(t *testing.T, s exercises.Selection, times int) (all [][]drawn) {
	t.Helper()
	e, subjects := new(engine.Engine), map[exercises.Item]*grader.Subject{}
	for seed := range times {
		s.Seed = strconv.Itoa(seed)
		d := &drawing{Plan: Plan{Bank: exercises.Builtin(), Selection: s, Styles: Styles{grader.Predict}}, engine: e, subjects: subjects, owed: map[grader.Kind]int{}}
		if err := d.takeDealt(); err != nil {
			t.Fatal(err)
		}
		all = append(all, d.drawn)
	}
	return all
}

func TestDefaultAssignmentsDrawWidelyAndPayNothingForAGuess(t *testing.T) {
	const times = 600
	random := rand.New(rand.NewPCG(1, 1))
	credit := func(q drawn, change func(lines []string)) (mean float64) {
		const tries = 10
		key, _ := q.Key()
		for range tries {
			lines := slices.Clone(key.Usual())
			change(lines)
			verdict, err := key.Mark(grader.Verbatim(lines))
			if err != nil {
				t.Fatal(q.Exercise.ID, err)
			}
			mean += key.Credit(verdict, grader.Fair) / tries
		}
		return mean
	}
	for _, s := range []exercises.Selection{{Count: 5}, {Count: 10}, {Count: 5, Model: model.Node}} {
		asked := float64(times * s.Count)
		shares := map[drawn]float64{}
		var topics, shuffled, swapped float64
		for _, questions := range draws(t, s, times) {
			seen := map[string]bool{}
			for _, q := range questions {
				shares[q] += 1 / asked
				seen[q.Exercise.Topic] = true
			}
			topics += float64(len(seen)) / asked
		}
		for _, q := range slices.SortedFunc(maps.Keys(shares), func(a, b drawn) int { return strings.Compare(a.Exercise.ID, b.Exercise.ID) }) {
			shuffled += shares[q] * credit(q, func(l []string) { random.Shuffle(len(l), func(i, j int) { l[i], l[j] = l[j], l[i] }) })
			swapped += shares[q] * credit(q, func(l []string) { slices.Reverse(l[len(l)-2:]) })
		}
		commonest := slices.Max(slices.Collect(maps.Values(shares))) * float64(len(shares))
		t.Logf("%d questions: %d exercises, the commonest %.1f times as often as the mean; %.2f topics a question; a shuffle earns %.3f and a swap %.3f",
			s.Count, len(shares), commonest, topics, shuffled, swapped)
		if len(shares) < 100 || commonest > 2.2 || topics < 0.6 || shuffled > 0.10 || swapped < 0.35 {
			t.Error("that is out of bounds")
		}
	}
}

func TestEachNamedTopicComesUp(t *testing.T) {
	for _, questions := range draws(t, exercises.Selection{Count: 2, Topics: []string{"interview", "timers"}}, 50) {
		if questions[0].Exercise.Topic == questions[1].Exercise.Topic {
			t.Errorf("%s and %s are of one topic", questions[0].Exercise.ID, questions[1].Exercise.ID)
		}
	}
}
