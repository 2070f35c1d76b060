package classroom

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/roster"
	"loopquiz/classroom/internal/sheet"
	"loopquiz/engine/model"
	"loopquiz/exercises/pick"
	"loopquiz/grader"
)

func largeAssignment(students int) (*assignment.Assignment, []*roster.Student) {
	a := &assignment.Assignment{Scoring: assignment.Partial, Feedback: assignment.Full}
	chosen := must(pick.Questions(testEngine, nil, pick.Selection{Count: 20, Seed: "1", Model: model.Node, Generated: true}))
	must(a.Freeze(testEngine, assignment.Plan{Exercises: chosen, Points: []float64{1}, Variants: 12, Seed: "1"}))
	listed := make([]*roster.Student, students)
	for i := range listed {
		listed[i] = &roster.Student{ID: fmt.Sprintf("s%06d", i)}
	}
	return a, listed
}

// answeredSheets gets a third of the answers wrong: half of those by a misconception, and half by swapping two lines.
func answeredSheets(a *assignment.Assignment) files {
	random := rand.New(rand.NewPCG(1, 2))
	keys, distractors := map[*assignment.Variant]*grader.Key{}, map[*assignment.Variant][]grader.Distractor{}
	sheets := files{}
	for _, s := range a.Students {
		text := string(sheet.Write(a, s))
		for _, task := range a.Tasks(s.ID) {
			if keys[task.Variant] == nil {
				keys[task.Variant] = must(grader.NewKey(testEngine, task.Program(), task.Model()))
				distractors[task.Variant] = keys[task.Variant].Distractors()
			}
			lines, wrong := slices.Clone(keys[task.Variant].Result.Orders[0].Lines), distractors[task.Variant]
			if dice := random.IntN(6); dice == 0 && wrong != nil {
				lines = wrong[random.IntN(len(wrong))].Lines
			} else if dice < 2 {
				i := random.IntN(len(lines))
				j := (i + 1 + random.IntN(len(lines)-1)) % len(lines)
				lines[i], lines[j] = lines[j], lines[i]
			}
			text = strings.Replace(text, "```answer\n```", "```answer\n"+strings.Join(lines, "\n")+"\n```", 1)
		}
		sheets[filepath.Join(s.ID, sheet.FileName)] = text
	}
	return sheets
}

// BenchmarkGrade marks sheets of 20 questions, and diagnoses and explains every wrong answer.
func BenchmarkGrade(b *testing.B) {
	for _, students := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(students), func(b *testing.B) {
			a, listed := largeAssignment(students)
			a.Enrol(listed)
			job := &Job{Assignment: a, Paths: []string{answeredSheets(a).write(b)}}
			for b.Loop() {
				if graded := must(Grade(testEngine, job)).Statistics().Counts[Graded]; graded != students {
					b.Fatalf("graded %d", graded)
				}
			}
		})
	}
}

func BenchmarkAssign(b *testing.B) {
	for _, students := range []int{300, 3000} {
		b.Run(fmt.Sprint(students), func(b *testing.B) {
			for b.Loop() {
				a, listed := largeAssignment(students)
				must(HandOut(a, listed, b.TempDir()))
			}
		})
	}
}
