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

// MaxVersions is one for each letter.
const MaxVersions = 26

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
	salted := []string{plan.Seed, a.Title, plan.Styles.String(), fmt.Sprint(plan.OnPaper, plan.Variants)}
	for q, err := range mapOrFail(chosen, func(d drawn) (*Question, error) { return plan.pool(e, d, a.Language) }) {
		number := len(a.Questions) + 1
		if err == nil {
			q.Points = plan.Points[(number-1)%len(plan.Points)]
			err = q.check()
		}
		if err != nil {
			return nil, i18n.Errorf("question %d: %v", number, err)
		}
		if plan.Variants > 1 && !plan.Same && !q.IsCode() && q.Variants[0].Source == q.Variants[1%len(q.Variants)].Source {
			notes = append(notes, i18n.M("everyone gets the same program in question %d, because %s prints no label that a variant could change", number, q.Exercise))
		}
		for _, v := range q.Variants {
			salted = append(salted, q.ModelID, v.Source)
		}
		a.Questions = append(a.Questions, q)
	}
	for version := range plan.Variants {
		if plan.OnPaper {
			a.Versions = append(a.Versions, string(rune('A'+version)))
		}
	}
	if a.Options == nil {
		a.Options = map[string]string{}
	}
	a.Format, a.Salt, a.Options["seed"] = Format, digest(salted...), plan.Seed
	return notes, cmp.Or(a.Policy.check(), a.seal(e))
}

// mapOrFail does a job for every item, on every core, and yields the results in order.
func mapOrFail[T, R any](items []T, job func(T) (R, error)) func(func(R, error) bool) {
	type outcome struct {
		result R
		err    error
	}
	return func(yield func(R, error) bool) {
		for o := range parallel.Map(items, func(item T) (o outcome) { o.result, o.err = job(item); return o }) {
			if !yield(o.result, o.err) {
				return
			}
		}
	}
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
	if p.Variants > 1 && !p.Same {
		variants, err := generate.Variants(e, members[0], p.Variants, p.Seed)
		if err != nil {
			return nil, err
		} else if len(variants) > 1 {
			members = variants
		}
	}
	if p.OnPaper { // each version has its own shuffle, even of a program that it shares
		q.Title, members = exercise.Text(lang).Title, slices.Repeat(members, p.Variants)[:p.Variants]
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
	return cmp.Or(slices.Collect(parallel.Map(a.pooled(), func(task Task) error {
		number, variant := strconv.Itoa(task.Number), strconv.Itoa(slices.Index(task.Variants, task.Variant))
		random := generate.Random(a.Salt, "shuffle", number, variant)
		alike := random
		if task.Kind == grader.Choose {
			alike = generate.Random(a.Salt, "options", number) // so that every variant offers the same mistakes
		}
		asked, err := task.subject(e).Ask(cmp.Or(task.Kind, grader.Predict), alike)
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

// pooled lists every variant of every question.
func (a *Assignment) pooled() (tasks []Task) {
	for i, q := range a.Questions {
		for _, v := range q.Variants {
			tasks = append(tasks, Task{i + 1, q, v})
		}
	}
	return tasks
}

// Restyle changes how the programs of an assignment are asked. Each student keeps the same ones.
func (a *Assignment) Restyle(e *engine.Engine, styles Styles) (notes []exercises.Message, err error) {
	if _, err := a.work(e, a.pooled()); err != nil { // which refuses a key that has changed
		return nil, err
	}
	subjects := make([][]*grader.Subject, len(a.Questions))
	for _, task := range a.pooled() {
		subjects[task.Number-1] = append(subjects[task.Number-1], task.subject(e))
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
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if cmp.Or(a.Options[name], a.unwritten(name, given[name])) != given[name] {
			return i18n.Errorf("%s is frozen, and was made with another --%s. To add students, give only --roster and --out. For a new assignment, choose another --out", a.Path, name)
		}
	}
	return nil
}

// unwritten is the value of an option that the file leaves out. Format 1 had other defaults.
func (a *Assignment) unwritten(name, given string) string {
	if old := map[string]string{"seed": "1", "scoring": "partial", "feedback": "first-difference"}; a.Format == 1 && old[name] == given {
		return given
	}
	return ""
}
