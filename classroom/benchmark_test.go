package classroom

import (
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/sheet"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
	"loopquiz/internal/safefile"
)

func largeAssignment(plan assignment.Plan, students int) (*assignment.Assignment, []*assignment.Student) {
	a := &assignment.Assignment{Scoring: grader.Fair, Feedback: assignment.Full}
	must(a.Freeze(testEngine, plan))
	listed := make([]*assignment.Student, students)
	for i := range listed {
		listed[i] = &assignment.Student{ID: fmt.Sprintf("s%06d", i)}
	}
	return a, listed
}

func twentyPrograms() assignment.Plan {
	return assignment.Plan{Selection: exercises.Selection{Count: 20, Seed: "1", Model: model.Node, Generated: true}, Variants: 12}
}

// answeredSheets gets a third of the answers wrong: half of those by a misconception, and half by swapping two lines.
func answeredSheets(a *assignment.Assignment) files {
	random := rand.New(rand.NewPCG(1, 2))
	keys, distractors := map[*assignment.Variant]*grader.Key{}, map[*assignment.Variant][]grader.Distractor{}
	sheets := files{}
	for _, s := range a.Students {
		text := string(WriteSheet(a, s))
		for _, task := range a.Tasks(s.ID) {
			if keys[task.Variant] == nil {
				keys[task.Variant] = must(task.Ask(testEngine)).Keys[0]
				distractors[task.Variant] = keys[task.Variant].Distractors()
			}
			lines, wrong := slices.Clone(keys[task.Variant].Usual()), distractors[task.Variant]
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

// gradeAfresh grades as a first run does, with the record written.
func gradeAfresh(b *testing.B, a *assignment.Assignment, work files) {
	dir := work.write(b)
	for b.Loop() {
		marks := must(Grade(testEngine, &Job{Assignment: a, Paths: []string{dir}, Diagnose: true}))
		if graded := marks.Counts()[Graded]; graded != len(a.Students) || marks.WriteRecord(io.Discard, i18n.English) != nil {
			b.Fatalf("graded %d", graded)
		}
	}
}

// BenchmarkGrade marks sheets of 20 questions, and diagnoses and explains every wrong answer.
func BenchmarkGrade(b *testing.B) {
	for _, students := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(students), func(b *testing.B) {
			a, listed := largeAssignment(twentyPrograms(), students)
			Enrol(a, listed)
			gradeAfresh(b, a, answeredSheets(a))
		})
	}
}

// BenchmarkGradeCode checks 5 tasks for each of 300 students. No two files are the same, and a quarter are wrong.
func BenchmarkGradeCode(b *testing.B) {
	bank, work := exercises.Builtin(), files{}
	ids := []string{"write-debounce", "write-retry", "write-all", "write-map-limit", "write-timeout"}
	a, listed := largeAssignment(assignment.Plan{Bank: bank, Selection: exercises.Selection{IDs: ids, Count: len(ids), Seed: "1"}}, 300)
	Enrol(a, listed)
	for j, q := range a.Questions {
		exercise := must(bank.Find(q.Exercise))
		for i, s := range a.Students {
			code := exercise.Task.Solution
			if (i+j)%4 == 0 {
				code = exercise.Program.Source
			}
			work[filepath.Join(s.ID, q.Exercise+".js")] = fmt.Sprintf("%s\nconst mine = %d;\n", code, i)
		}
	}
	gradeAfresh(b, a, work)
}

func BenchmarkAssign(b *testing.B) {
	for _, students := range []int{300, 3000} {
		b.Run(fmt.Sprint(students), func(b *testing.B) {
			for b.Loop() {
				a, listed := largeAssignment(twentyPrograms(), students)
				must(0, safefile.WriteAll(must(Handout{Assignment: a, Folder: b.TempDir()}.Prepare(listed)).Files...))
			}
		})
	}
}
