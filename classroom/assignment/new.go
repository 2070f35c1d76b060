package assignment

import (
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/exercises/pick"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
	"loopquiz/internal/parallel"
)

// Plan says how to turn chosen exercises into questions.
type Plan struct {
	Exercises []pick.Question
	Points    []float64 // one for all the questions, or one for each
	Variants  int       // the size of each pool; 0 asks the exercises themselves
	Seed      string
	Redact    func(engine.Program) string // if set, gives the text of a pack's program that students may see
}

// Choose picks the exercises. Where the selection leaves the topics open, it prefers those that have variants
// and that are plain scripts, which need no more said about them than the runtime.
func (p *Plan) Choose(e *engine.Engine, bank *exercises.Bank, selection pick.Selection) (err error) {
	p.Seed = selection.Seed
	if len(selection.Topics) == 0 && !selection.Generated {
		preferred := selection
		preferred.Suits = func(q pick.Question) bool {
			if p.Variants > 0 {
				variants, err := pick.Variants(e, q, 1, p.Seed)
				if err != nil {
					return false
				}
				q = variants[0]
			}
			return filepath.Ext(q.Exercise.Program.Name) == ".js"
		}
		if p.Exercises, err = pick.Questions(e, bank, preferred); err == nil {
			return nil
		}
	}
	p.Exercises, err = pick.Questions(e, bank, selection)
	return err
}

// Freeze gives a new assignment its questions.
// It returns the numbers of those that everyone gets alike because the generator cannot imitate them.
func (a *Assignment) Freeze(e *engine.Engine, plan Plan) (alike []int, err error) {
	if len(plan.Points) != 1 && len(plan.Points) != len(plan.Exercises) {
		return nil, i18n.Errorf("--points has %d numbers for %d questions. Give one for all, or one for each", len(plan.Points), len(plan.Exercises))
	}
	a.Format = Format
	salted := []string{plan.Seed, a.Title}
	var results [][]engine.Result
	for made := range parallel.Map(plan.Exercises, func(chosen pick.Question) pool { return plan.pool(e, chosen) }) {
		q, number := made.question, len(a.Questions)+1
		if made.err == nil {
			q.Points = plan.Points[(number-1)%len(plan.Points)]
			made.err = q.check()
		}
		if made.err != nil {
			return nil, i18n.Errorf("question %d: %v", number, made.err)
		}
		if plan.Variants > 1 && len(q.Variants) == 1 {
			alike = append(alike, number)
		}
		for _, v := range q.Variants {
			salted = append(salted, q.ModelID, v.Source)
		}
		a.Questions, results = append(a.Questions, q), append(results, made.results)
	}
	a.Salt = digest(salted...)
	for i, q := range a.Questions {
		for j, v := range q.Variants {
			v.Fingerprint = a.Fingerprint(Task{i + 1, q, v}, results[i][j])
		}
	}
	return alike, nil
}

// pool is a question with what each of its variants prints.
type pool struct {
	question *Question
	results  []engine.Result
	err      error
}

func (p Plan) pool(e *engine.Engine, chosen pick.Question) pool {
	members := []pick.Question{chosen}
	if p.Variants > 0 {
		variants, err := pick.Variants(e, chosen, p.Variants, p.Seed)
		if err == nil {
			members = variants
		} else if _, impossible := errors.AsType[*pick.NoVariantsError](err); !impossible {
			return pool{err: err}
		}
	}
	exercise := chosen.Exercise
	made := pool{question: &Question{Exercise: exercise.ID, Topic: exercise.Topic, Level: exercise.Level, ModelID: chosen.Model.ID}}
	for _, member := range members {
		program := member.Exercise.Program
		if p.Redact != nil && !program.Trusted {
			program.Source = p.Redact(program)
		}
		key, err := grader.NewKey(e, program, chosen.Model)
		if err != nil {
			return pool{err: err}
		}
		made.results = append(made.results, key.Result)
		made.question.Variants = append(made.question.Variants, &Variant{File: filepath.Base(program.Name), Source: strings.TrimRight(program.Source, "\n") + "\n"})
	}
	return made
}

// CheckOptions refuses to treat a frozen assignment as if it had been made with other options. "" is a default.
func (a *Assignment) CheckOptions(given map[string]string) error {
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if a.Options[name] != given[name] {
			return i18n.Errorf("%s is frozen, and was made with another --%s. To add students, give only --roster and --out. For a new assignment, choose another --out", a.Path, name)
		}
	}
	return nil
}
