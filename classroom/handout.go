package classroom

import (
	"bytes"
	"errors"
	"io"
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

// PageName is the name of a student's page in their folder.
const PageName = "answers.html"

// Handout is an assignment on its way to the students.
type Handout struct {
	Assignment *assignment.Assignment
	Folder     string
	// WritePage, if set, renders the page that goes beside each sheet.
	WritePage func(io.Writer, *assignment.Assignment, *assignment.Student) error
}

// HandedOut is what Handout.Write did.
type HandedOut struct {
	Joiners       []*assignment.Student
	Unlisted      int // students of the assignment that the roster no longer has
	Written, Kept int // sheets
}

// Paper is one of the files that a student gets.
type Paper struct {
	Name   string
	Render func(io.Writer) error
}

// Papers are a student's sheet, their page, and the code to start each task from.
func (h Handout) Papers(s *assignment.Student) []Paper {
	a := h.Assignment
	text := func(name string, content func() []byte) Paper {
		return Paper{name, safefile.Lazy(name, content).Render}
	}
	papers := []Paper{text(sheet.FileName, func() []byte { return WriteSheet(a, s) })}
	if h.WritePage != nil {
		papers = append(papers, Paper{PageName, func(w io.Writer) error { return h.WritePage(w, a, s) }})
	}
	for _, q := range a.Questions {
		if starter := q.Variants[0]; q.IsCode() {
			papers = append(papers, text(starter.File, func() []byte { return []byte(starter.Source) }))
		}
	}
	return papers
}

// Path is where a student's file is written.
func (h Handout) Path(s *assignment.Student, name string) string {
	return filepath.Join(h.Folder, SheetsFolder, s.FolderName(), name)
}

// Write enrols a roster's students, saves the assignment, and writes the students' files that are not there.
// It never writes over one, so it can be run again for a student who joins late.
func (h Handout) Write(listed []*assignment.Student) (done HandedOut, err error) {
	a := h.Assignment
	done.Joiners = Enrol(a, listed)
	done.Unlisted = len(a.Students) - len(listed)
	if err := h.refuseStrangeSheets(done.Joiners); err != nil {
		return done, err
	}
	var files []safefile.File
	if a.Path == "" || len(done.Joiners) > 0 {
		content, err := marshal(a, done.Joiners)
		if err != nil {
			return done, err
		}
		files = append(files, safefile.Holding(filepath.Join(h.Folder, assignment.FileName), content))
	}
	for _, s := range a.Students {
		for _, paper := range h.Papers(s) {
			path := h.Path(s, paper.Name)
			if _, err := os.Lstat(path); err == nil {
				continue
			} else if !errors.Is(err, fs.ErrNotExist) {
				return done, err
			}
			if files = append(files, safefile.File{Path: path, Render: paper.Render}); paper.Name == sheet.FileName {
				done.Written++
			}
		}
	}
	done.Kept = len(a.Students) - done.Written
	return done, safefile.WriteAll(files...)
}

// refuseStrangeSheets stops where a new student's place is taken by a sheet or page that this assignment could not mark.
func (h Handout) refuseStrangeSheets(joiners []*assignment.Student) error {
	for _, s := range joiners {
		for _, path := range []string{h.Path(s, sheet.FileName), h.Path(s, PageName)} {
			if there, err := os.ReadFile(path); err == nil && !bytes.Contains(there, []byte(h.Assignment.Code())) {
				return i18n.Errorf("%s is already there and is not a sheet of this assignment. Nothing was written. Move it, or choose another --out", path)
			}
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
