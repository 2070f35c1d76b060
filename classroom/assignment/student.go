package assignment

import (
	"loopquiz/classroom/internal/roster"
	"loopquiz/internal/i18n"
)

// Student is one row of a roster.
type Student = roster.Student

func checkStudents(students []*Student) error {
	ids, folders := map[string]bool{}, roster.Folders{}
	for _, s := range students {
		if err := s.Check(); err != nil {
			return err
		}
		if ids[s.ID] || !folders.Take(s.FolderName()) {
			return i18n.Errorf("the student %q is listed twice or has no usable folder. Add students with loopquiz assign", s.ID)
		}
		ids[s.ID] = true
	}
	return nil
}
