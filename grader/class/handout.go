package class

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"loopquiz/grader/class/assignment"
	"loopquiz/grader/class/roster"
	"loopquiz/grader/class/sheet"
	"loopquiz/internal/i18n"
	"loopquiz/internal/parallel"
	"loopquiz/internal/safefile"
)

// SheetsFolder is the folder, beside an assignment's file, that holds a folder for each student.
const SheetsFolder = "sheets"

// Handout is what HandOut did.
type Handout struct {
	Joiners       []*roster.Student
	Unlisted      int // students of the assignment that the roster no longer has
	Written, Kept int // sheets
}

// HandOut enrols a roster's students, saves the assignment in a folder, and writes the sheets that are not there.
// It never writes over a sheet, so it can be run again for a student who joins late.
func HandOut(a *assignment.Assignment, listed []*roster.Student, folder string) (Handout, error) {
	h := Handout{Joiners: a.Enrol(listed)}
	h.Unlisted = len(a.Students) - len(listed)
	pathOf := func(s *roster.Student) string {
		return filepath.Join(folder, SheetsFolder, s.FolderName(), sheet.FileName)
	}
	var lacking []*roster.Student
	for _, s := range a.Students {
		if _, err := os.Lstat(pathOf(s)); errors.Is(err, fs.ErrNotExist) {
			lacking = append(lacking, s)
		} else if err != nil {
			return h, err
		}
	}
	if err := refuseStrangeSheets(a, h.Joiners, pathOf); err != nil {
		return h, err
	}
	if err := save(a, h.Joiners, folder); err != nil {
		return h, err
	}
	h.Written, h.Kept = len(lacking), len(a.Students)-len(lacking)
	write := func(s *roster.Student) error { return safefile.WriteBytes(pathOf(s), sheet.Write(a, s)) }
	return h, cmp.Or(slices.Collect(parallel.Map(lacking, write))...)
}

// refuseStrangeSheets stops where a new student's place is taken by a sheet that this assignment could not mark.
func refuseStrangeSheets(a *assignment.Assignment, joiners []*roster.Student, pathOf func(*roster.Student) string) error {
	for _, s := range joiners {
		if there, err := os.ReadFile(pathOf(s)); err == nil && !bytes.Contains(there, []byte(a.Code())) {
			return i18n.Errorf("%s is already there and is not a sheet of this assignment. Nothing was written. Move it, or choose another --out", pathOf(s))
		}
	}
	return nil
}

func save(a *assignment.Assignment, joiners []*roster.Student, folder string) error {
	marshal := a.Marshal
	if a.Path != "" {
		if len(joiners) == 0 {
			return nil
		}
		marshal = func() ([]byte, error) { return a.MarshalWith(joiners) }
	}
	content, err := marshal()
	if err != nil {
		return err
	}
	return safefile.WriteBytes(filepath.Join(folder, assignment.FileName), content)
}
