package classroom

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/sheet"
	"loopquiz/internal/i18n"
	"loopquiz/internal/safefile"
)

// SheetsFolder is the folder, beside an assignment's file, that holds a folder for each student.
const SheetsFolder = "sheets"

// pageName is the name of a student's page in their folder.
const pageName = "answers.html"

// Handout is an assignment on its way to the students.
type Handout struct {
	Assignment *assignment.Assignment
	Folder     string
	// WritePage, if set, renders the page that goes beside each sheet.
	WritePage func(io.Writer, *assignment.Assignment, *assignment.Student) error
}

// Delivery is what a roster adds to an assignment's folder.
type Delivery struct {
	Files    []File
	Joiners  []*assignment.Student
	Unlisted int // students of the assignment that the roster no longer has
	Sheets   int // among the files
}

// Files are a student's sheet, their page, and the code to start each task from.
func (h Handout) Files(s *assignment.Student) []File {
	a := h.Assignment
	files := []File{safefile.Lazy(h.path(s, sheet.FileName), func() []byte { return WriteSheet(a, s) })}
	if h.WritePage != nil {
		files = append(files, File{Path: h.path(s, pageName), Render: func(w io.Writer) error { return h.WritePage(w, a, s) }})
	}
	for _, q := range a.Questions {
		if starter := q.Variants[0]; q.IsCode() {
			files = append(files, safefile.Holding(h.path(s, starter.File), []byte(starter.Source)))
		}
	}
	return files
}

func (h Handout) path(s *assignment.Student, name string) string {
	return filepath.Join(h.Folder, SheetsFolder, s.FolderName(), name)
}

// Prepare enrols a roster's students. The files to write are the assignment's, and those of the students that are not there.
// None of a student's is written over, so it can be run again for someone who joins late.
func (h Handout) Prepare(listed []*assignment.Student) (d Delivery, err error) {
	a := h.Assignment
	d.Joiners = Enrol(a, listed)
	d.Unlisted = len(a.Students) - len(listed)
	if err := h.refuseStrangeSheets(d.Joiners); err != nil {
		return d, err
	}
	if len(d.Joiners) > 0 {
		content, err := a.MarshalWith(d.Joiners)
		if err != nil {
			return d, err
		}
		d.Files = append(d.Files, safefile.Holding(filepath.Join(h.Folder, assignment.FileName), content))
	}
	for _, s := range a.Students {
		for _, file := range h.Files(s) {
			if _, err := os.Lstat(file.Path); err == nil {
				continue
			} else if !errors.Is(err, fs.ErrNotExist) {
				return d, err
			}
			d.Files = append(d.Files, file)
			if filepath.Base(file.Path) == sheet.FileName {
				d.Sheets++
			}
		}
	}
	return d, nil
}

// refuseStrangeSheets stops where a new student's place is taken by a sheet or page that this assignment could not mark.
func (h Handout) refuseStrangeSheets(joiners []*assignment.Student) error {
	for _, s := range joiners {
		for _, path := range []string{h.path(s, sheet.FileName), h.path(s, pageName)} {
			if there, err := os.ReadFile(path); err == nil && !bytes.Contains(there, []byte(h.Assignment.Code())) {
				return i18n.Errorf("%s is already there and is not a sheet of this assignment. Nothing was written. Move it, or choose another --out", path)
			}
		}
	}
	return nil
}

// MailMerge is a row for each student, with their address and the whole path of each of their files, to attach.
func (h Handout) MailMerge() (table Spreadsheet, err error) {
	if h.Folder, err = filepath.Abs(h.Folder); err != nil {
		return table, err
	}
	header := []string{"id", "name", "email", "title"}
	for i := range h.Files(h.Assignment.Students[0]) {
		header = append(header, "attachment"+strconv.Itoa(i+1))
	}
	table.Rows = [][]string{header}
	for _, s := range h.Assignment.Students {
		row := []string{s.ID, s.Name, s.Email(), h.Assignment.Title}
		for _, file := range h.Files(s) {
			row = append(row, file.Path)
		}
		table.Rows = append(table.Rows, row)
	}
	return table, nil
}
