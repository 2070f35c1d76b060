package classroom

import (
	"os"
	"strings"

	"loopquiz/classroom/internal/charset"
	"loopquiz/classroom/internal/sheet"
	"loopquiz/classroom/internal/table"
	"loopquiz/internal/i18n"
	"loopquiz/internal/textfile"
)

// CheckNotASheet returns an error if the file at a path, which is about to be written, is a student's sheet.
func CheckNotASheet(path string) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil //nolint:nilerr // there is nothing to lose
	}
	if text, _ := textfile.ReadFile(path, sheet.MaxBytes); strings.HasPrefix(strings.TrimSpace(text), sheet.StampPrefix) {
		return i18n.Errorf("%s is a student's sheet, and is never written over. Choose another name", path)
	}
	return nil
}

// CheckGradebook returns an error if one person's run is about to replace a class's gradebook, and lose marks that it holds.
// That is so where the class was graded without a record, as the first release did.
func (m *Marks) CheckGradebook(path string) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || m.personal == nil {
		return nil //nolint:nilerr // there is nothing to lose
	}
	t, err := table.Read(path, charset.Encoding{}, table.Header{Is: func(row table.Row) bool { return row.Column("id") == 0 && row.Column("status") == 2 }})
	if err != nil || len(t.Rows) < 2 {
		return nil //nolint:nilerr // it is no class's gradebook
	}
	known := map[string]bool{}
	for _, r := range m.Results {
		known[r.Student.ID] = r.Status != Missing
	}
	for _, row := range t.Rows {
		if row.Cell(2) == string(Graded) && !known[row.Cell(0)] {
			return t.At(row, i18n.Errorf("this run has no mark for %s, and would lose the one here. Grade the whole class first, or choose another name", clip(row.Cell(0))))
		}
	}
	return nil
}
