// Package assignment holds what a teacher has set: the programs, the students, and who gets which.
// An assignment is frozen. It needs neither the bank nor the generator again, and it holds no answer.
package assignment

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/internal/i18n"
)

// Format is the version of the file that this release writes.
const Format = 1

// Assignment is the content of assignment.yaml.
type Assignment struct {
	Format    int       `yaml:"format"`
	Title     string    `yaml:"title"`
	Language  i18n.Lang `yaml:"language"` // of the sheets
	Scoring   Scoring   `yaml:"scoring"`
	Feedback  Feedback  `yaml:"feedback,omitempty"` // "" leaves it to whoever grades
	Policy    `yaml:",inline"`
	Options   map[string]string `yaml:"options,omitempty,flow"` // how the questions were chosen
	Salt      string            `yaml:"salt"`
	Versions  []string          `yaml:"versions,omitempty,flow"` // the letters of a paper exam, whose students are dealt none by id
	Questions []*Question       `yaml:"questions"`
	Students  []*Student        `yaml:"students,omitempty"`

	Path string `yaml:"-"` // where it was loaded from
}

// Question is a pool of programs of like difficulty, of which each student gets one.
type Question struct {
	Exercise string     `yaml:"exercise"` // the id of the one that the variants imitate
	Topic    string     `yaml:"topic,omitempty"`
	Level    int        `yaml:"level,omitempty"`
	ModelID  string     `yaml:"model"`
	Points   float64    `yaml:"points"`
	Variants []*Variant `yaml:"variants"`
}

// Model is the runtime that the question asks about.
func (q *Question) Model() *model.Model { return model.ByID(q.ModelID) }

// Variant is one program of a question.
type Variant struct {
	File        string `yaml:"file"` // its ending says whether it is a script, a module or a page
	Fingerprint string `yaml:"fingerprint"`
	Source      string `yaml:"program"`
}

// Program is never Trusted, since anyone can edit the file that it comes from.
func (v *Variant) Program() engine.Program { return engine.Program{Name: v.File, Source: v.Source} }

// Language names the program's language for a Markdown fence.
func (v *Variant) Language() string {
	if strings.HasSuffix(v.File, ".html") {
		return "html"
	}
	return "js"
}

// Task is a question as one student gets it.
type Task struct {
	Number int // from 1
	*Question
	*Variant
}

// Tasks returns a student's questions. They depend on the id alone, so no one else's joining changes them.
func (a *Assignment) Tasks(studentID string) []Task {
	tasks := make([]Task, len(a.Questions))
	for i, q := range a.Questions {
		tasks[i] = Task{i + 1, q, q.Variants[a.deal(studentID, i+1, len(q.Variants))]}
	}
	return tasks
}

// Paper returns the questions of one version, as they are printed, or nil if there is no such version.
// Programs that all versions share change places from one to the next.
// Stored assignments rely on this function: a change needs a new Format.
func (a *Assignment) Paper(letter string) []Task {
	version := slices.Index(a.Versions, letter)
	if version < 0 {
		return nil
	}
	printed := slices.Clone(a.Questions)
	var shared []int
	for i, q := range a.Questions {
		if q.isShared() {
			shared = append(shared, i)
		}
	}
	stride := max(1, len(shared)/len(a.Versions))
	for i, place := range shared {
		printed[place] = a.Questions[shared[(i+version*stride)%len(shared)]]
	}
	tasks := make([]Task, len(printed))
	for i, q := range printed {
		tasks[i] = Task{i + 1, q, q.Variants[version%len(q.Variants)]}
	}
	return tasks
}

// isShared reports whether everyone gets the same program.
func (q *Question) isShared() bool {
	return !slices.ContainsFunc(q.Variants, func(v *Variant) bool { return v.Source != q.Variants[0].Source })
}

// PaperCode stands at the foot of a version's pages. It names the version and the teacher's file, and holds nothing more.
func (a *Assignment) PaperCode(letter string) string { return letter + "-" + strings.ToUpper(a.Code()) }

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

// Fingerprint stands for the set of a task's possible outputs. It covers the task's place in the file too,
// because moving a variant changes who gets it. The salt makes equal outputs look different.
func (a *Assignment) Fingerprint(task Task, result engine.Result) string {
	orders := make([]string, len(result.Orders))
	for i, order := range result.Orders {
		orders[i] = digest(order.Lines...)
	}
	slices.Sort(orders)
	place := fmt.Sprint(slices.Index(a.Questions, task.Question)+1, slices.Index(task.Variants, task.Variant), len(task.Variants))
	return digest(append(orders, a.Salt, place)...)
}

func digest(parts ...string) string {
	hash := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(hash, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(hash.Sum(nil)[:16])
}
