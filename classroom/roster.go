package classroom

import (
	"cmp"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/charset"
	"loopquiz/classroom/internal/roster"
)

// Encoding is the legacy encoding, such as GBK, of the files that are not Unicode. It serves as a flag.
type Encoding struct{ legacy charset.Legacy }

// Set chooses the encoding by any of its usual names.
func (e *Encoding) Set(name string) error { return e.legacy.Set(name) }

func (e *Encoding) String() string { return e.legacy.String() }

// Type is the placeholder of the flag's value.
func (e *Encoding) Type() string { return "NAME" }

// ReadRoster reads a CSV or XLSX file with an id column, and perhaps names, email addresses and logins.
func ReadRoster(path string, encoding Encoding) ([]*assignment.Student, error) {
	return roster.Read(path, encoding.legacy)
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
			respelt[roster.Loose(s.ID)]++
		}
	}
	for _, s := range listed {
		switch loose := roster.Loose(s.ID); {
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

// Recognise takes names, logins and addresses from a fuller roster than the one that the assignment was made with.
func Recognise(a *assignment.Assignment, listed []*assignment.Student) {
	index := roster.NewIndex(a.Students)
	for _, s := range listed {
		if found := index.ByID(s.ID); len(found) == 1 {
			found[0].Name, found[0].Aliases = cmp.Or(s.Name, found[0].Name), append(found[0].Aliases, s.Aliases...)
		}
	}
}
