package classroom

import (
	"slices"

	"loopquiz/classroom/assignment"
	"loopquiz/grader"
	"loopquiz/internal/parallel"
)

// findAlike groups the students who handed in the same code. The members of a group hand in one file.
func (g *grading) findAlike() (alike []Alike) {
	for i, task := range (*handIn)(nil).tasks(g.Assignment, &assignment.Student{}) {
		if !task.IsCode() {
			continue
		}
		places, seen := map[string]int{}, map[Place]bool{}
		prints := parallel.Map(g.Assignment.Students, func(s *assignment.Student) string {
			if _, code := g.accounts[s.ID].code(task); code != "" {
				return grader.Fingerprint(code)
			}
			return ""
		})
		for j, print := range slices.Collect(prints) {
			s := g.Assignment.Students[j]
			if h, _ := g.accounts[s.ID].code(task); print == "" || seen[h.Place] && h.QuestionsOf != "" {
				continue
			} else if seen[h.Place] = true; places[print] == 0 {
				alike = append(alike, Alike{Number: i + 1})
				places[print] = len(alike)
			}
			group := &alike[places[print]-1]
			group.Students = append(group.Students, s)
		}
	}
	return slices.DeleteFunc(alike, func(group Alike) bool { return len(group.Students) < 2 })
}

// code is what a student handed in for a task, or "".
func (a *account) code(task assignment.Task) (*handIn, string) {
	if file := a.handIn(task.Exercise); file != nil && file.Status == Graded && file.given != nil {
		return file, file.given[0].Text
	}
	sheet := a.handIn("")
	return sheet, sheet.answer(task.Number).Text
}
