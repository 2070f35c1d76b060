// Package generate writes fresh exercises. It drafts programs from the moves of a topic, and keeps a draft only if
// the engine finds one possible order, which a misconception of that topic gets wrong.
// The same Spec always gives the same bytes.
package generate

import (
	"crypto/sha256"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
	"loopquiz/internal/parallel"
)

// MaxCount is the most exercises that one call makes.
const MaxCount = 20_000

// Many makes count exercises that differ in structure and in their answers.
// Asking for more later gives the same ones first.
func Many(e *engine.Engine, spec Spec, count int) ([]*exercises.Exercise, error) {
	if count > MaxCount {
		return nil, i18n.Errorf("at most %d exercises can be generated at once", MaxCount)
	}
	searches, err := spec.searches(e, count)
	if err != nil {
		return nil, err
	}
	// Each search has random numbers of its own, so they can run side by side. Repeats are weeded out here,
	// in order, so that nothing depends on which search ends first.
	kept := &batch{shapes: map[string]bool{}, answers: map[string]bool{}}
	repeats := 0
	for c := range parallel.Map(searches, func(s *search) *candidate { return s.next(new(batch)) }) {
		done := len(kept.exercises)
		if c != nil && !kept.accepts(c) {
			c = searches[done].next(kept)
			repeats += searches[done].repeats
		}
		if c == nil || isRunningOut(repeats, done+1, count) {
			return nil, i18n.Errorf("that choice of topic, level and model has too few different programs for %d exercises: ask for fewer, or choose more widely", count)
		}
		kept.add(c)
	}
	return kept.exercises, nil
}

// isRunningOut reports whether a batch would draft too many repeats before it is full. They only get commoner as
// it fills, so their rate so far tells that early.
func isRunningOut(repeats, done, count int) bool {
	const enoughToTell, allowed, allowedEach = 50, 5000, 4
	return done >= enoughToTell && done < count && repeats*count/done > max(allowed, allowedEach*count)
}

// One makes the first exercise of Many.
func One(e *engine.Engine, spec Spec) (*exercises.Exercise, error) {
	made, err := Many(e, spec, 1)
	if err != nil {
		return nil, err
	}
	return made[0], nil
}

// Random returns the stream of random numbers that belongs to a seed and a purpose, on every machine.
func Random(parts ...string) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256([]byte(strings.Join(parts, "\x00")))))
}

// searches deals the topics in turn, so that a batch covers them evenly.
func (s Spec) searches(e *engine.Engine, count int) ([]*search, error) {
	plans, err := s.plans()
	if err != nil {
		return nil, err
	}
	plans = shuffled(Random(s.Seed, "topics"), plans)
	wanted := s.Levels
	if len(wanted) == 0 {
		wanted = []int{1, 2, 3}
	}
	searches := make([]*search, count)
	for i := range searches {
		random, p := Random(s.Seed, strconv.Itoa(i)), plans[i%len(plans)]
		searches[i] = &search{engine: e, random: random, plan: p, model: oneOf(random, p.models...), level: oneOf(random, wanted...)}
	}
	return searches, nil
}

// batch is the exercises kept so far.
type batch struct {
	exercises       []*exercises.Exercise
	shapes, answers map[string]bool
	recent          []path
}

// neighbours is how many exercises in a row must all run through their logs in different orders.
// Five logs have too few orders to ask that of a whole batch.
const neighbours = 6

func (b *batch) accepts(c *candidate) bool {
	sameOrder := func(p path) bool { return slices.Equal(p, c.path) }
	return !b.shapes[c.shape] && !b.answers[c.answer()] && !slices.ContainsFunc(b.recent, sameOrder)
}

func (b *batch) add(c *candidate) {
	b.exercises = append(b.exercises, c.exercise)
	b.shapes[c.shape], b.answers[c.answer()] = true, true
	b.recent = append(b.recent[max(0, len(b.recent)-neighbours+2):], c.path)
}
