package assignment

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/exercises/generate"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
	"loopquiz/internal/parallel"
)

const versionLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// MaxVersions is one for each letter.
const MaxVersions = len(versionLetters)

// Plan says which questions an assignment is to have.
type Plan struct {
	Bank *exercises.Bank
	exercises.Selection
	Tasks  int // how many of Count are tasks
	Styles Styles
	Points []float64 // one for all the questions, or one for each; none is 1

	Variants int  // the size of each pool. A pool of one is the exercise itself
	Same     bool // everyone gets the exercise itself
	OnPaper  bool // each variant is a version, and the file keeps what a key explains
}

func (p Plan) wantsVariants() bool { return p.Variants > 1 && !p.Same }

// variantsOf makes up to n variants of a program. Where just one is wanted or can be made, it is the program itself.
func variantsOf(e *engine.Engine, item exercises.Item, n int, seed string) ([]exercises.Item, error) {
	if n > 1 {
		if variants, err := generate.Variants(e, item, n, seed); err != nil || len(variants) > 1 {
			return variants, err
		}
	}
	return []exercises.Item{item}, nil
}

// FreshSeed is a seed that no student can find by trying.
func FreshSeed() string { return strings.ToLower(rand.Text()[:16]) }

// Freeze gives a new assignment its questions. A plan with no seed gets a fresh one, which only the file keeps.
// The notes say where the questions fall short of the plan.
func (a *Assignment) Freeze(e *engine.Engine, plan Plan) (notes []exercises.Message, err error) {
	plan.Seed = cmp.Or(plan.Seed, FreshSeed())
	chosen, notes, err := plan.draw(e)
	if err != nil {
		return nil, err
	}
	if len(plan.Points) == 0 {
		plan.Points = []float64{1}
	}
	if len(plan.Points) != 1 && len(plan.Points) != len(chosen) {
		return nil, i18n.Errorf("--points has %d numbers for %d questions. Give one for all, or one for each", len(plan.Points), len(chosen))
	}
	a.Questions, err = mapAll(chosen, func(d drawn) (*Question, error) { return plan.pool(e, d, a.Language) })
	if err != nil {
		return nil, i18n.Errorf("question %d: %v", len(a.Questions)+1, err)
	}
	salted := []string{plan.Seed, a.Title, plan.Styles.String(), fmt.Sprint(plan.OnPaper, plan.Variants)}
	for i, q := range a.Questions {
		q.Points = plan.Points[i%len(plan.Points)]
		if err := q.check(); err != nil {
			return nil, i18n.Errorf("question %d: %v", i+1, err)
		}
		if plan.wantsVariants() && !q.IsCode() && q.Variants[0].Source == q.Variants[1%len(q.Variants)].Source {
			notes = append(notes, i18n.M("everyone gets the same program in question %d, because %s prints no label that a variant could change", i+1, q.Exercise))
		}
		for _, v := range q.Variants {
			salted = append(salted, q.ModelID, v.Source)
		}
	}
	if plan.OnPaper {
		a.Versions = strings.Split(versionLetters[:plan.Variants], "")
	}
	if a.Options == nil {
		a.Options = map[string]string{}
	}
	a.Options["seed"] = plan.Seed
	a.Format, a.Salt = Format, digest(salted...)
	return notes, cmp.Or(a.Policy.check(), a.seal(e))
}

// mapAll does a job for every item, on every core. It returns the results before the first that fails, and that error.
func mapAll[T, R any](items []T, job func(T) (R, error)) (results []R, err error) {
	type outcome struct {
		result R
		err    error
	}
	for o := range parallel.Map(items, func(item T) (o outcome) {
		o.result, o.err = job(item)
		return o
	}) {
		if o.err != nil {
			return results, o.err
		}
		results = append(results, o.result)
	}
	return results, nil
}

// pool makes the variants of a question. They are proved under both models of a comparison.
func (p Plan) pool(e *engine.Engine, d drawn, lang i18n.Lang) (*Question, error) {
	exercise := *d.Exercise
	q := &Question{Exercise: exercise.ID, Topic: exercise.Topic, Level: exercise.Level, ModelID: d.Model.ID}
	if err := q.setKind(d.Subject, d.kind); err != nil {
		return nil, err
	}
	if text := exercise.Text(lang); exercise.Ask.WantsCode() {
		q.Title, q.Statement, q.Scenarios = text.Title, Text(text.Statement), Text(exercise.Task.Scenarios)
		q.Variants = []*Variant{{File: exercise.ID + ".js", Source: exercise.Program.Source}}
		if p.OnPaper {
			q.Solution, q.Variants[0].Explanation = Text(exercise.Task.Solution), Text(text.Explanation)
		}
		return q, nil
	}

	exercise.Program, exercise.Models = grader.WithoutComments(exercise.Program), []*model.Model{d.Model}
	if q.RivalID != "" {
		exercise.Models = append(exercise.Models, model.ByID(q.RivalID))
	}
	members := []exercises.Item{{Exercise: &exercise, Model: d.Model}}
	if !p.Same {
		var err error
		if members, err = variantsOf(e, members[0], p.Variants, p.Seed); err != nil {
			return nil, err
		}
	}
	if p.OnPaper {
		q.Title = exercise.Text(lang).Title
		members = slices.Repeat(members, p.Variants)[:p.Variants] // each version has its own shuffle, even of a program that it shares
	}
	for _, member := range members {
		program := member.Exercise.Program
		v := &Variant{File: filepath.Base(program.Name), Source: strings.TrimRight(program.Source, "\n") + "\n"}
		if p.OnPaper {
			v.Explanation = Text(member.Exercise.Text(lang).Explanation)
		} else {
			v.Source = strings.TrimLeft(v.Source, "\n") // no explanation counts on its line numbers
		}
		q.Variants = append(q.Variants, v)
	}
	return q, nil
}

// setKind also settles the second model of a comparison.
func (q *Question) setKind(subject *grader.Subject, kind grader.Kind) error {
	q.Kind, q.RivalID = kind, ""
	switch kind {
	case grader.Predict:
		q.Kind = ""
	case grader.Compare:
		asked, err := subject.Restore(kind, grader.Layout{})
		if err != nil {
			return err
		}
		q.RivalID = asked.Keys[1].Model.ID
	}
	return nil
}

// seal draws each variant's shuffle or options, and takes its fingerprint.
func (a *Assignment) seal(e *engine.Engine) error {
	return cmp.Or(slices.Collect(parallel.Map(a.AllTasks(), func(task Task) error {
		number, variant := strconv.Itoa(task.Number), strconv.Itoa(slices.Index(task.Variants, task.Variant))
		random := generate.Random(a.Salt, "shuffle", number, variant)
		arranging := random
		if task.Kind == grader.Choose {
			arranging = generate.Random(a.Salt, "options", number) // so that every variant offers the same mistakes
		}
		asked, err := task.subject(e).Ask(cmp.Or(task.Kind, grader.Predict), arranging)
		if err != nil {
			return i18n.Errorf("question %d: %v", task.Number, err)
		}
		options := asked.Options
		random.Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] })
		task.Layout = asked.Layout
		task.Fingerprint = a.fingerprint(task, asked)
		return nil
	}))...)
}

// Restyle changes how the programs of an assignment are asked. Each student keeps the same ones.
func (a *Assignment) Restyle(e *engine.Engine, styles Styles) (notes []exercises.Message, err error) {
	if _, err := mapAll(a.AllTasks(), func(task Task) (*grader.Question, error) { return a.askUnchanged(e, task) }); err != nil {
		return nil, err
	}
	subjects := make([][]*grader.Subject, len(a.Questions))
	for _, task := range a.AllTasks() {
		subjects[task.Index] = append(subjects[task.Index], task.subject(e))
	}
	kinds := styles.share(len(subjects), func(i int, kind grader.Kind) grader.Suitability {
		worst := grader.WellSuited // all students are asked alike
		for _, subject := range subjects[i] {
			worst = min(worst, subject.Suits(kind))
		}
		return worst
	})
	for i, q := range a.Questions {
		if q.IsCode() {
			continue
		}
		if err := q.setKind(subjects[i][0], kinds[i]); err != nil {
			return nil, err
		}
		if !slices.Contains(styles, kinds[i]) {
			notes = append(notes, i18n.M("question %d does not suit the style %s, so it asks for the output", i+1, styles.String()))
		}
	}
	a.Format = Format
	return notes, a.seal(e)
}

// CheckOptions refuses to treat a frozen assignment as if it had been made with other options. "" is a default.
func (a *Assignment) CheckOptions(given map[string]string) error {
	format1Defaults := map[string]string{"seed": "1", "scoring": "partial", "feedback": "first-difference"}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		wasDefault := a.Format == 1 && a.Options[name] == "" && given[name] == format1Defaults[name]
		if a.Options[name] != given[name] && !wasDefault {
			return i18n.Errorf("%s is frozen, and was made with another --%s. To add students, give only --roster and --out. For a new assignment, choose another --out", a.Path, name)
		}
	}
	return nil
}
