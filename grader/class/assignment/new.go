package assignment

import (
	"errors"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"loopquiz/engine"
	"loopquiz/exercises/pick"
	"loopquiz/grader"
	"loopquiz/grader/class/roster"
	"loopquiz/internal/i18n"
)

// Plan says how to turn chosen exercises into questions.
type Plan struct {
	Exercises []pick.Question
	Points    []float64 // one for all the questions, or one for each
	Variants  int       // the size of each pool; 0 asks the exercises themselves
	Seed      string
}

// Freeze gives a new assignment its questions.
// It returns the numbers of those that everyone gets alike because the generator cannot imitate them.
func (a *Assignment) Freeze(e *engine.Engine, plan Plan) (alike []int, err error) {
	if len(plan.Points) != 1 && len(plan.Points) != len(plan.Exercises) {
		return nil, i18n.Errorf("--points has %d numbers for %d questions. Give one for all, or one for each", len(plan.Points), len(plan.Exercises))
	}
	a.Format, a.Questions = Format, make([]*Question, len(plan.Exercises))
	results := make([][]engine.Result, len(a.Questions))
	errs := make([]error, len(a.Questions))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range a.Questions {
		group.Go(func() error {
			a.Questions[i], results[i], errs[i] = plan.question(e, i)
			return nil
		})
	}
	_ = group.Wait()

	salted := []string{plan.Seed, a.Title}
	for i, q := range a.Questions {
		if errs[i] != nil {
			return nil, i18n.Errorf("question %d: %v", i+1, errs[i])
		}
		if plan.Variants > 1 && len(q.Variants) == 1 {
			alike = append(alike, i+1)
		}
		for _, v := range q.Variants {
			salted = append(salted, q.ModelID, v.Source)
		}
	}
	a.Salt = digest(salted...)
	for i, q := range a.Questions {
		for j, v := range q.Variants {
			v.Fingerprint = a.Fingerprint(Task{i + 1, q, v}, results[i][j])
		}
	}
	return alike, nil
}

// question makes one pool, and runs each of its programs.
func (p Plan) question(e *engine.Engine, index int) (*Question, []engine.Result, error) {
	chosen := p.Exercises[index]
	pool := []pick.Question{chosen}
	if p.Variants > 0 {
		made, err := pick.Variants(e, chosen, p.Variants, p.Seed)
		if err == nil {
			pool = made
		} else if _, impossible := errors.AsType[*pick.NoVariantsError](err); !impossible {
			return nil, nil, err
		}
	}
	exercise := chosen.Exercise
	q := &Question{Exercise: exercise.ID, Topic: exercise.Topic, Level: exercise.Level, ModelID: chosen.Model.ID, Points: p.Points[index%len(p.Points)]}
	results := make([]engine.Result, len(pool))
	for i, member := range pool {
		program := member.Exercise.Program
		key, err := grader.NewKey(e, program, chosen.Model)
		if err != nil {
			return nil, nil, err
		}
		results[i] = key.Result
		q.Variants = append(q.Variants, &Variant{File: filepath.Base(program.Name), Source: strings.TrimRight(program.Source, "\n") + "\n"})
	}
	return q, results, q.check()
}

// Enrol adds the students of a roster that the assignment does not have yet, and returns them.
// Someone whose id has only lost its leading zeros or changed its case is not new.
func (a *Assignment) Enrol(listed []*roster.Student) (joiners []*roster.Student) {
	isListed, isEnrolled, respelt, folders := map[string]bool{}, map[string]bool{}, map[string]int{}, roster.Folders{}
	for _, s := range listed {
		isListed[s.ID] = true
	}
	for _, s := range a.Students {
		isEnrolled[s.ID] = true
		folders.Take(s.FolderName())
		if !isListed[s.ID] {
			respelt[roster.Loose(s.ID)]++
		}
	}
	for _, s := range listed {
		switch loose := roster.Loose(s.ID); {
		case isEnrolled[s.ID]:
		case respelt[loose] > 0:
			respelt[loose]--
		default:
			folders.Give(s)
			joiners = append(joiners, s)
		}
	}
	a.Students = append(a.Students, joiners...)
	return joiners
}
