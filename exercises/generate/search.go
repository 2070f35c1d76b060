package generate

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
)

const (
	// mostDrafts ends a search whose topic and level have nothing new left.
	mostDrafts = 3000
	// draftsPerTrap lets a misconception that is hard to catch have its share of the exercises.
	draftsPerTrap = 60
	// mostRepeats is how many repeats show that the programs of the usual length are running out.
	mostRepeats = 8
	mostSteps   = 100_000
)

// search looks for one exercise.
type search struct {
	engine *engine.Engine
	random *rand.Rand
	plan   plan
	model  *model.Model
	level  int

	drafts, repeats int
	trap            trap
}

// candidate is an exercise in the making, with what tells it from others.
type candidate struct {
	exercise *exercises.Exercise
	story
	shape string
	path  path
}

func (c *candidate) answer() string { return strings.Join(c.right.Lines, "\n") }

// next drafts programs until one is a sound exercise that the batch accepts. It returns nil when it gives up.
// The cheapest tests come first.
func (s *search) next(kept *batch) *candidate {
	for s.drafts < mostDrafts {
		if s.drafts%draftsPerTrap == 0 {
			s.trap = oneOf(s.random, s.plan.traps...)
		}
		s.drafts++
		c := s.draft()
		switch {
		case c == nil:
		case kept.shapes[c.shape]:
			s.repeats++
		case s.measure(c) && kept.accepts(c) && s.prove(c):
			return c
		}
	}
	return nil
}

// target is the search's level, with one more line to print once drafts keep repeating what the batch has.
func (s *search) target() level {
	lv := levels[s.level-1]
	if s.repeats > mostRepeats {
		lv.prints++
	}
	return lv
}

// draft writes a program, or returns nil if it came out untidy.
func (s *search) draft() *candidate {
	topic, dialect, scene := s.plan.topic, s.model, oneOf(s.random, scenes()...)
	if topic.comparesOld {
		dialect = model.Node8
	}
	w, ending := newWriter(s.random, dialect, topic.palette, s.target(), scene), ".js"
	if topic.module {
		w.need("// ES module")
		ending = ".mjs"
	}
	program := w.program(s.trap.moves)
	if program == nil {
		return nil
	}
	source := strings.Join(program, "\n") + "\n"
	if !topic.isUsedIn(source, s.model) {
		return nil
	}
	digest := sha256.Sum256([]byte(s.model.ID + source))
	id := fmt.Sprintf("%s-%x", topic.id, digest[:5])
	return &candidate{
		shape: w.shape(source),
		story: story{scene: scene, catches: s.trap.catches},
		exercise: &exercises.Exercise{
			ID: id, Topic: topic.id, Level: s.level, Models: []*model.Model{s.model}, Ask: exercises.AskOrder,
			Teaches: []misconception.ID{s.trap.catches},
			Program: engine.Program{Name: id + ending, Source: source, Trusted: true},
		},
	}
}

// measure runs a draft once, the usual way, and reports whether it is as hard as its level asks.
func (s *search) measure(c *candidate) bool {
	sample, err := s.engine.Sample(c.exercise.Program, s.model, mostSteps)
	if err != nil {
		return false
	}
	c.right = sample.Orders[0]
	c.path = pathOf(c.right)
	return s.target().admits(c.path)
}

// prove checks that a draft has one order, which its misconception gets wrong, and then writes its prose.
func (s *search) prove(c *candidate) bool {
	program := c.exercise.Program
	result, ok := s.onlyOrder(program, s.model)
	if !ok || s.plan.topic.comparesOld && !s.versionsDiffer(program) {
		return false
	}
	mistaken := misconception.Try(s.engine, program, s.model, result).Predict(c.catches)
	if len(mistaken) == 0 {
		return false
	}
	c.wrong = mistaken[0].Order
	c.exercise.English, c.exercise.Chinese = c.text(i18n.English), c.text(i18n.Chinese)
	return true
}

// onlyOrder returns the order of a program that has just one, and ends without an error.
func (s *search) onlyOrder(program engine.Program, m *model.Model) (engine.Result, bool) {
	result, err := s.engine.Explore(program, m)
	return result, err == nil && result.Single() && len(result.Orders[0].Uncaught()) == 0
}

func (s *search) versionsDiffer(program engine.Program) bool {
	old, oldOK := s.onlyOrder(program, model.Node8)
	current, currentOK := s.onlyOrder(program, model.Node)
	return oldOK && currentOK && !slices.Equal(old.Orders[0].Lines, current.Orders[0].Lines)
}
