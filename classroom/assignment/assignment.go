// Package assignment holds what a teacher has set, as homework or on paper: the questions, and who gets which variant.
// An assignment is frozen. It needs neither the bank nor the generator again, and it holds no output.
package assignment

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
)

// Format is the version of the file that this release writes.
const Format = 2

// Assignment is the content of assignment.yaml.
type Assignment struct {
	Format    int            `yaml:"format"`
	Title     string         `yaml:"title"`
	Language  exercises.Lang `yaml:"language"` // of the sheets
	Scoring   grader.Scoring `yaml:"scoring"`
	Feedback  Feedback       `yaml:"feedback,omitempty"` // "" leaves it to whoever grades
	Policy    `yaml:",inline"`
	Options   map[string]string `yaml:"options,omitempty,flow"` // how the questions were chosen, with the seed
	Salt      string            `yaml:"salt"`
	Versions  []string          `yaml:"versions,omitempty,flow"` // the letters of a paper exam, which deals nothing by id
	Questions []*Question       `yaml:"questions"`
	Students  []*Student        `yaml:"students,omitempty"`

	Path string `yaml:"-"` // where it was loaded from
}

// Question is a pool of faithful variants of one exercise, of which each student gets one.
type Question struct {
	Exercise string      `yaml:"exercise"` // its id
	Title    string      `yaml:"title,omitempty"`
	Topic    string      `yaml:"topic,omitempty"`
	Level    int         `yaml:"level,omitempty"`
	Kind     grader.Kind `yaml:"ask,omitempty"` // "" is grader.Predict
	ModelID  string      `yaml:"model"`
	RivalID  string      `yaml:"against,omitempty"` // the second model of a comparison
	Points   float64     `yaml:"points"`

	// A task has one variant, which is the code to start from.
	Statement Text `yaml:"statement,omitempty"`
	Scenarios Text `yaml:"scenarios,omitempty"`
	Solution  Text `yaml:"solution,omitempty"` // only for the key of a paper exam

	Variants []*Variant `yaml:"variants"`
}

// Model is the runtime that the question asks about.
func (q *Question) Model() *model.Model { return model.ByID(q.ModelID) }

// IsCode reports whether the answer is a solution, and not a prediction.
func (q *Question) IsCode() bool { return q.Scenarios != "" }

// IsStyled reports whether it asks about a program in another way than for its output.
func (q *Question) IsStyled() bool { return q.Kind != "" && !q.IsCode() }

// Worth says how many points the question has.
func (q *Question) Worth() exercises.Message {
	if q.Points == 1 {
		return i18n.M("1 point")
	}
	return i18n.M("%s points", strconv.FormatFloat(q.Points, 'f', -1, 64))
}

// Variant is one program of a question.
type Variant struct {
	File          string `yaml:"file"` // its ending says whether it is a script, a module or a page
	Fingerprint   string `yaml:"fingerprint"`
	Source        string `yaml:"program"`
	grader.Layout `yaml:",inline"`
	Explanation   Text `yaml:"explanation,omitempty"` // only for the key of a paper exam
}

// Program is never Trusted, since anyone can edit the file that it comes from.
func (v *Variant) Program() engine.Program { return engine.Program{Name: v.File, Source: v.Source} }

// Task is a question as one student gets it.
type Task struct {
	Number int // as printed, from 1
	Index  int // of the question in the assignment, which on paper may be another place
	*Question
	*Variant
}

// Ask sets the question just as the student saw it.
func (t Task) Ask(e *engine.Engine) (*grader.Question, error) {
	return t.subject(e).Restore(cmp.Or(t.Kind, grader.Predict), t.Layout)
}

func (t Task) subject(e *engine.Engine) *grader.Subject {
	exercise := &exercises.Exercise{
		ID: t.Exercise, Topic: t.Topic, Level: t.Level, Models: []*model.Model{t.Model()}, Program: t.Program(),
		English: exercises.Text{Title: t.Title, Statement: string(t.Statement), Explanation: string(t.Explanation)},
	}
	if t.RivalID != "" {
		exercise.Models = append(exercise.Models, model.ByID(t.RivalID))
	}
	if t.IsCode() {
		exercise.Ask, exercise.Task = exercises.Ask(t.Kind), &exercises.Task{Scenarios: string(t.Scenarios), Solution: string(t.Solution)}
	}
	return grader.NewSubject(e, exercise)
}

// Tasks returns a student's questions. They depend on the id alone, so no one else's joining changes them.
func (a *Assignment) Tasks(studentID string) []Task {
	tasks := make([]Task, len(a.Questions))
	for i, q := range a.Questions {
		tasks[i] = Task{i + 1, i, q, q.Variants[a.deal(studentID, i+1, len(q.Variants))]}
	}
	return tasks
}

// AllTasks lists every variant of every question.
func (a *Assignment) AllTasks() (tasks []Task) {
	for i, q := range a.Questions {
		for _, v := range q.Variants {
			tasks = append(tasks, Task{i + 1, i, q, v})
		}
	}
	return tasks
}

// Paper returns the questions of one version, as they are printed, or nil if there is no such version.
// Programs go round within runs as long as there are versions, so that neighbours have different questions at each
// number, while the easy ones stay first. Stored assignments rely on this function: a change needs a new Format.
func (a *Assignment) Paper(letter string) []Task {
	version := slices.Index(a.Versions, letter)
	if version < 0 {
		return nil
	}
	printed := slices.Clone(a.Questions)
	var programs []int // tasks take whole pages, and stay where they are
	for i, q := range printed {
		if !q.IsCode() {
			programs = append(programs, i)
		}
	}
	for len(programs) > 0 {
		run := programs
		if len(programs) >= 2*len(a.Versions) {
			run = programs[:len(a.Versions)]
		}
		for i, place := range run {
			printed[place] = a.Questions[run[(i+version)%len(run)]]
		}
		programs = programs[len(run):]
	}
	tasks := make([]Task, len(printed))
	for i, q := range printed {
		tasks[i] = Task{i + 1, slices.Index(a.Questions, q), q, q.Variants[version%len(q.Variants)]}
	}
	return tasks
}

// PaperCode stands at the foot of a version's pages. It names the version and the teacher's file, and holds nothing more.
func (a *Assignment) PaperCode(letter string) string { return letter + "-" + strings.ToUpper(a.Code()) }

// VersionOf reads a PaperCode, or its letter alone, in any case and with the letters that look like digits.
func (a *Assignment) VersionOf(code string) (letter string, err error) {
	typed := strings.ToUpper(strings.Join(strings.Fields(width.Narrow.String(code)), ""))
	for _, letter := range a.Versions {
		rest, found := strings.CutPrefix(typed, letter)
		rest = strings.NewReplacer("-", "", "–", "", "O", "0", "I", "1", "L", "1").Replace(rest)
		if found && (rest == "" || strings.EqualFold(rest, a.Code())) {
			return letter, nil
		}
	}
	if a.Versions == nil {
		return "", i18n.Errorf("%s has a sheet for each student, and no versions. Use --student", a.Path)
	}
	return "", i18n.Errorf("%q is not a code of %s, whose first version is %s", code, a.Path, a.PaperCode(a.Versions[0]))
}

// deal chooses a variant. Ids that count up, as neighbours' do, go round the pool before any variant comes up again.
// Stored assignments rely on this function: a change needs a new Format.
func (a *Assignment) deal(studentID string, question, pool int) int {
	const countedDigits = 6
	end := max(len(strings.TrimRight(studentID, "0123456789")), len(studentID)-countedDigits)
	count, _ := strconv.Atoi(studentID[end:])
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %d %d %s", a.Salt, question, count/pool, studentID[:end]))
	return int((uint64(binary.BigEndian.Uint32(sum[:])) + uint64(count)) % uint64(pool))
}

// Code tells this assignment's sheets from those of any other.
func (a *Assignment) Code() string { return digest("code", a.Salt)[:8] }

// Unchanged reports whether a question, as this release works it out, has the key that the task was frozen with.
func (a *Assignment) Unchanged(task Task, asked *grader.Question) bool {
	return task.Fingerprint == a.fingerprint(task, asked)
}

// fingerprint stands for all that decides a task's marks. It covers the task's place in the file too,
// because moving a variant changes who gets it. The salt makes equal outputs look different.
func (a *Assignment) fingerprint(task Task, asked *grader.Question) string {
	var parts []string
	for _, key := range asked.Keys {
		var orders []string
		for _, order := range key.Result.Orders {
			orders = append(orders, digest(order.Lines...))
		}
		parts = append(parts, slices.Sorted(slices.Values(orders))...)
	}
	if task.Kind != "" {
		parts = append(parts, fmt.Sprintf("%q %q %q %q", task.Kind, task.Shuffled, task.Options, task.Scenarios))
	}
	place := fmt.Sprint(task.Index+1, slices.Index(task.Variants, task.Variant), len(task.Variants))
	return digest(append(parts, a.Salt, place)...)
}

func digest(parts ...string) string {
	hash := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(hash, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(hash.Sum(nil)[:16])
}
