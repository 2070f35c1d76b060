package classroom

import (
	"path/filepath"
	"slices"
	"strconv"

	"loopquiz/classroom/internal/roster"
)

// MailMerge is a row for each student, with their address and the whole path of each of their files, to attach.
func (h Handout) MailMerge() (table Spreadsheet, err error) {
	if h.Folder, err = filepath.Abs(h.Folder); err != nil {
		return table, err
	}
	students := h.Assignment.Students
	header := []string{"id", "name", "email", "title"}
	for i := range h.Papers(students[0]) {
		header = append(header, "attachment"+strconv.Itoa(i+1))
	}
	table.Rows = [][]string{header}
	for _, s := range students {
		row := []string{s.ID, s.Name, "", h.Assignment.Title}
		handles := append([]string{s.ID}, s.Aliases...)
		if i := slices.IndexFunc(handles, roster.IsAddress); i >= 0 {
			row[2] = handles[i]
		}
		for _, paper := range h.Papers(s) {
			row = append(row, h.Path(s, paper.Name))
		}
		table.Rows = append(table.Rows, row)
	}
	return table, nil
}
