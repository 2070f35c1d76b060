package classroom

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/sheet"
	"loopquiz/internal/i18n"
	"loopquiz/internal/safefile"
)

// SheetsFolder is the folder, beside an assignment's file, that holds a folder for each student.
const SheetsFolder = "sheets"

// Handout is what HandOut did.
type Handout struct {
	Joiners       []*assignment.Student
	Unlisted      int // students of the assignment that the roster no longer has
	Written, Kept int // sheets
}

// HandOut enrols a roster's students, saves the assignment in a folder, and writes the sheets that are not there.
// It never writes over a sheet, so it can be run again for a student who joins late.
func HandOut(a *assignment.Assignment, listed []*assignment.Student, folder string) (Handout, error) {
	h := Handout{Joiners: Enrol(a, listed)}
	h.Unlisted = len(a.Students) - len(listed)
	pathOf := func(s *assignment.Student) string {
		return filepath.Join(folder, SheetsFolder, s.FolderName(), sheet.FileName)
	}
	if err := refuseStrangeSheets(a, h.Joiners, pathOf); err != nil {
		return h, err
	}
	var files []safefile.File
	if a.Path == "" || len(h.Joiners) > 0 {
		content, err := marshal(a, h.Joiners)
		if err != nil {
			return h, err
		}
		files = append(files, safefile.Holding(filepath.Join(folder, assignment.FileName), content))
	}
	for _, s := range a.Students {
		switch _, err := os.Lstat(pathOf(s)); {
		case err == nil:
			h.Kept++
		case errors.Is(err, fs.ErrNotExist):
			h.Written++
			files = append(files, safefile.Lazy(pathOf(s), func() []byte { return WriteSheet(a, s) }))
		default:
			return h, err
		}
	}
	return h, safefile.WriteAll(files...)
}

// refuseStrangeSheets stops where a new student's place is taken by a sheet that this assignment could not mark.
func refuseStrangeSheets(a *assignment.Assignment, joiners []*assignment.Student, pathOf func(*assignment.Student) string) error {
	for _, s := range joiners {
		if there, err := os.ReadFile(pathOf(s)); err == nil && !bytes.Contains(there, []byte(a.Code())) {
			return i18n.Errorf("%s is already there and is not a sheet of this assignment. Nothing was written. Move it, or choose another --out", pathOf(s))
		}
	}
	return nil
}

func marshal(a *assignment.Assignment, joiners []*assignment.Student) ([]byte, error) {
	if a.Path == "" {
		return a.Marshal()
	}
	return a.MarshalWith(joiners)
}
