package classroom

import (
	"cmp"
	"slices"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/roster"
)

// ReadRoster reads a CSV or XLSX file with an id column, and perhaps names, email addresses and logins.
func ReadRoster(path string, encoding Encoding) ([]*assignment.Student, error) {
	return roster.Read(path, encoding)
}

// Enrol adds the students of a roster that the assignment does not have yet, and returns them.
// Someone whose id has only lost its leading zeros or changed its case is not new.
func Enrol(a *assignment.Assignment, listed []*assignment.Student) (joiners []*assignment.Student) {
	isListed, isEnrolled, respelt := map[string]bool{}, map[string]bool{}, map[string]int{}
	for _, s := range listed {
		isListed[s.ID] = true
	}
	for _, s := range a.Students {
		isEnrolled[s.ID] = true
		if !isListed[s.ID] {
			respelt[roster.Normalize(s.ID)]++
		}
	}
	for _, s := range listed {
		switch loose := roster.Normalize(s.ID); {
		case isEnrolled[s.ID]:
		case respelt[loose] > 0:
			respelt[loose]--
		default:
			joiners = append(joiners, s)
		}
	}
	a.Admit(joiners)
	return joiners
}

// AddDetails takes names, logins and addresses from a fuller roster than the one that the assignment was made with.
func AddDetails(a *assignment.Assignment, listed []*assignment.Student) {
	index := roster.NewIndex(a.Students)
	for _, s := range listed {
		if found := index.ByID(s.ID); len(found) == 1 {
			known := found[0]
			known.Name = cmp.Or(s.Name, known.Name)
			for _, alias := range s.Aliases {
				if !slices.Contains(known.Aliases, alias) {
					known.Aliases = append(known.Aliases, alias)
				}
			}
		}
	}
}
