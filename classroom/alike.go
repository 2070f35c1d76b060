package classroom

import (
	"slices"

	"loopquiz/classroom/assignment"
	"loopquiz/grader"
	"loopquiz/internal/parallel"
)

// findAlike groups the students who handed in the same code.
func (g *grading) findAlike() (alike []Alike) {
	for i, task := range (*handIn)(nil).tasks(g.Assignment, &assignment.Student{}) {
		if !task.IsCode() {
			continue
		}
		places := map[string]int{}
		fingerprints := parallel.Map(g.Assignment.Students, func(s *assignment.Student) string {
			if _, code := g.accounts[s.ID].counting(task); code.Text != "" {
				return grader.Fingerprint(code.Text)
			}
			return ""
		})
		for j, fingerprint := range slices.Collect(fingerprints) {
			if fingerprint == "" {
				continue
			} else if places[fingerprint] == 0 {
				alike = append(alike, Alike{Number: i + 1})
				places[fingerprint] = len(alike)
			}
			group := &alike[places[fingerprint]-1]
			group.Students = append(group.Students, g.Assignment.Students[j])
		}
	}
	return slices.DeleteFunc(alike, func(group Alike) bool { return len(group.Students) < 2 })
}
