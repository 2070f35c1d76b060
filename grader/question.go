package grader

import (
	"math/rand/v2"
	"slices"
	"sync"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

// Kind is the permanent id of a way to ask. Each is defined in one file, kind_ID.go.
type Kind string

// definition is all that sets one Kind apart. Only prompt and mark must be set.
type definition struct {
	kind Kind
	ask  exercises.Ask // the exercises whose own kind it is

	suits    func(*Subject, *Key) Suitability            // nil: those exercises, and no others
	pose     func(*Subject, *Question) error             // finds the keys; nil: the one of the subject's model
	arrange  func(*Question, *rand.Rand) Layout          // draws what it shows besides the program
	prompt   func(*Question) Prompt                      // words it
	mark     func(*Question, int, string) (Mark, error)  // marks the answer to one part
	solution func(q *Question, part int) (answer string) // nil: the usual order, one line a line
	ticks    func(*Question) int                         // nil: 1
}

var definitions []definition

// define enters a kind, from the file that holds it.
func define(d definition) Kind { //nolint:unparam // a declaration needs a value
	definitions = append(definitions, d)
	return d.kind
}

func (k Kind) definition() definition {
	i := slices.IndexFunc(definitions, func(d definition) bool { return d.kind == k })
	if i < 0 {
		return definition{}
	}
	return definitions[i]
}

// Known reports whether there is such a kind.
func (k Kind) Known() bool { return k.definition().kind != "" }

// KindOf is the kind that an exercise's author chose.
func KindOf(exercise *exercises.Exercise) Kind {
	i := slices.IndexFunc(definitions, func(d definition) bool { return d.ask != "" && d.ask == exercise.Ask })
	if i < 0 {
		return Predict
	}
	return definitions[i].kind
}

// Question is an exercise, the way that it is asked, and its key. It is safe for concurrent use.
type Question struct {
	Kind     Kind
	Exercise *exercises.Exercise
	Model    *model.Model
	Keys     []*Key // one for each part; none where the answer is code
	Layout

	subject *Subject
}

// Layout is what chance decided about a question. It gives no answer away. Store it to mark a printed question later.
type Layout struct {
	Shuffled []string   `yaml:"shuffled,omitempty,flow" json:"shuffled,omitempty"`
	Options  [][]string `yaml:"options,omitempty,flow" json:"options,omitempty"`
}

// Prompt is a question in words.
type Prompt struct {
	Ask     exercises.Message
	OnPaper exercises.Message // how to answer with a pen
	Typed   exercises.Message // how to answer at a keyboard
}

// Prompt words the question.
func (q *Question) Prompt() Prompt { return q.Kind.definition().prompt(q) }

// Program is the one to show: its comments, which may give the answer away, are gone, and each line keeps its number.
func (q *Question) Program() engine.Program {
	if q.Exercise.Task != nil { // a starter's comments say what to do
		return q.Exercise.Program
	}
	return WithoutComments(q.Exercise.Program)
}

// Parts is the number of answers that the question takes: two to compare, otherwise one.
func (q *Question) Parts() int { return max(1, len(q.Keys)) }

// MarkPart marks the answer to one part. It fails as Key.Mark does.
func (q *Question) MarkPart(part int, typed string) (Mark, error) {
	return q.Kind.definition().mark(q, part, typed)
}

// Solution is a right answer to each part, as it would be typed.
func (q *Question) Solution() []string {
	solve := q.Kind.definition().solution
	if solve == nil {
		solve = func(q *Question, part int) string { return asTyped(q.Keys[part].Usual()) }
	}
	answers := make([]string, q.Parts())
	for part := range answers {
		answers[part] = solve(q, part)
	}
	return answers
}

// Suitability is how well a program suits a kind of question.
type Suitability int

// The degrees of it.
const (
	Unsuited Suitability = iota
	Passable
	WellSuited
)

func rate(possible, well bool) Suitability {
	switch {
	case !possible:
		return Unsuited
	case well:
		return WellSuited
	}
	return Passable
}

// Subject is an exercise under a model, before it is asked in any one way.
// It runs what a kind needs only when asked, and only once.
type Subject struct {
	Exercise *exercises.Exercise
	Model    *model.Model

	engine *engine.Engine
	others []*model.Model
	key    func() (*Key, error)
	rival  func() *Key
	wrong  func() []Distractor

	optionSets func() optionSets
}

// NewSubject takes the models to ask about; a second is the one to compare with. Without any it takes the exercise's own.
func NewSubject(e *engine.Engine, exercise *exercises.Exercise, models ...*model.Model) *Subject {
	if len(models) == 0 {
		models = exercise.Models
	}
	if len(models) == 0 {
		models = []*model.Model{engine.LikelyModel(exercise.Program)}
	}
	s := &Subject{Exercise: exercise, Model: models[0], engine: e, others: models[1:]}
	s.key = sync.OnceValues(func() (*Key, error) { return NewKey(e, exercise.Program, s.Model) })
	s.rival, s.wrong = sync.OnceValue(s.findRival), sync.OnceValue(s.findDistractors)
	s.optionSets = sync.OnceValue(s.findOptionSets)
	return s
}

// Key is what the program prints under the subject's model.
func (s *Subject) Key() (*Key, error) { return s.key() }

// Suits says how well the program can be asked about in one way.
func (s *Subject) Suits(kind Kind) Suitability {
	d := kind.definition()
	if d.suits == nil {
		return rate(kind == KindOf(s.Exercise), true)
	}
	if KindOf(s.Exercise).definition().suits == nil { // a task, whose program is only a start
		return Unsuited
	}
	key, err := s.key()
	if err != nil {
		return Unsuited
	}
	return d.suits(s, key)
}

// Ask sets a question. Only Order and Choose draw on random; for the others it may be nil.
func (s *Subject) Ask(kind Kind, random *rand.Rand) (*Question, error) {
	q, err := s.Restore(kind, Layout{})
	if arrange := kind.definition().arrange; err == nil && arrange != nil {
		q.Layout = arrange(q, random)
	}
	return q, err
}

// Restore sets a question again as it was shown.
func (s *Subject) Restore(kind Kind, layout Layout) (*Question, error) {
	if !kind.Known() {
		return nil, i18n.Errorf("there is no kind of question called %q", string(kind))
	}
	q := &Question{Kind: kind, Exercise: s.Exercise, Model: s.Model, Layout: layout, subject: s}
	pose := kind.definition().pose
	if pose == nil {
		pose = poseKey
	}
	if err := pose(s, q); err != nil {
		return nil, err
	}
	return q, nil
}

func poseKey(s *Subject, q *Question) error {
	key, err := s.key()
	q.Keys = []*Key{key}
	return err
}

// Ask sets an exercise in its author's way. With one model named, a comparison becomes a prediction for that model.
func Ask(e *engine.Engine, exercise *exercises.Exercise, models ...*model.Model) (*Question, error) {
	s, kind := NewSubject(e, exercise, models...), KindOf(exercise)
	hasOneOrder := func() bool {
		key, err := s.key()
		return err == nil && len(key.Result.Ordinary()) == 1
	}
	if kind == Compare && len(s.others) == 0 || kind == Race && hasOneOrder() {
		kind = Predict
	}
	return s.Ask(kind, nil)
}

// A question that lists lines lists no more than these.
const (
	mostListed    = 16
	longestListed = 80 // bytes
)

func isListable(lines []string, most int) bool {
	return len(lines) <= most && !slices.ContainsFunc(lines, func(line string) bool { return len(line) > longestListed })
}

func shuffle[T any](list []T, random *rand.Rand) {
	random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}
