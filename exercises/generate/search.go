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
	"loopquiz/internal/i18n"
)

const (
	// mostDrafts ends a search whose topic and level have nothing new left.
	mostDrafts = 3000
	// draftsPerTrap lets a misconception that is hard to catch have its share of the exercises.
	draftsPerTrap = 60
)

// search looks for one exercise.
type search struct {
	engine *engine.Engine
	random *rand.Rand
	plan   plan
	model  *model.Model
	level  int

	drafts int
	trap   trap
}

// candidate is an exercise with what tells it from others.
type candidate struct {
	exercise      *exercises.Exercise
	shape, answer string
	path          path
}

// next drafts programs until one is a sound exercise that the batch welcomes. It returns nil when it gives up.
func (s *search) next(kept *batch) *candidate {
	all := scenes()
	for s.drafts < mostDrafts {
		if s.drafts%draftsPerTrap == 0 {
			s.trap = oneOf(s.random, s.plan.traps...)
		}
		s.drafts++
		scene := oneOf(s.random, all...)
		source, shape := s.draft(scene)
		if source == "" || kept.shapes[shape] {
			continue
		}
		if c := s.judge(source, scene); c != nil {
			if c.shape = shape; kept.welcomes(c) {
				return c
			}
		}
	}
	return nil
}

// draft writes a program. Its source is empty if it came out untidy.
func (s *search) draft(scene scene) (source, shape string) {
	dialect := s.model
	if s.plan.topic.comparesOld {
		dialect = model.Node8
	}
	w := newWriter(s.random, dialect, s.plan.topic.palette, levels[s.level-1], scene)
	if s.plan.topic.module {
		w.need("// ES module")
	}
	program := w.program(s.trap.moves)
	if program == nil {
		return "", ""
	}
	source = strings.Join(program, "\n") + "\n"
	return source, w.shape(source)
}

// judge runs a draft, and makes an exercise of it if it is sound.
func (s *search) judge(source string, scene scene) *candidate {
	digest := sha256.Sum256([]byte(s.model.ID + source))
	id, ending := fmt.Sprintf("%s-%x", s.plan.topic.id, digest[:5]), ".js"
	if s.plan.topic.module {
		ending = ".mjs"
	}
	program := engine.Program{Name: id + ending, Source: source, Trusted: true}
	order, ok := s.onlyOrder(program, s.model)
	if !ok || len(order.Lines) != levels[s.level-1].prints {
		return nil
	}
	run, err := s.engine.Trace(program, order)
	if err != nil || !levels[s.level-1].admits(pathOf(run)) {
		return nil
	}
	mistaken, err := s.engine.Explore(program, s.model, s.trap.catches)
	if _, stillRight := mistaken.Find(order.Lines); err != nil || stillRight || len(mistaken.Orders[0].Errors) > 0 {
		return nil
	}
	if s.plan.topic.comparesOld && !s.versionsDiffer(program) {
		return nil
	}
	story := story{scene: scene, run: run, catches: s.trap.catches, right: order.Lines, wrong: mistaken.Orders[0].Lines}
	return &candidate{
		answer: strings.Join(order.Lines, "\n"),
		path:   pathOf(run),
		exercise: &exercises.Exercise{
			ID: id, Topic: s.plan.topic.id, Level: s.level, Models: []*model.Model{s.model}, Ask: exercises.AskOrder,
			Teaches: []model.Misconception{s.trap.catches}, Program: program,
			English: story.text(i18n.English), Chinese: story.text(i18n.Chinese),
		},
	}
}

// onlyOrder returns the order of a program that has just one, and ends without an error.
func (s *search) onlyOrder(program engine.Program, m *model.Model) (engine.Order, bool) {
	result, err := s.engine.Explore(program, m)
	if err != nil || !result.Single() {
		return engine.Order{}, false
	}
	return result.Orders[0], len(result.Orders[0].Errors) == 0
}

func (s *search) versionsDiffer(program engine.Program) bool {
	old, oldOK := s.onlyOrder(program, model.Node8)
	current, currentOK := s.onlyOrder(program, model.Node)
	return oldOK && currentOK && !slices.Equal(old.Lines, current.Lines)
}
