package marks

import (
	"encoding/json"
	"io"
	"slices"

	"loopquiz/classroom"
	"loopquiz/internal/i18n"
)

// termMark puts a mark that was dropped in brackets.
func termMark(lang i18n.Lang, m classroom.TermMark) string {
	text := m.String()
	if m.Status == "" {
		return "–"
	} else if !m.HasMark {
		text = statusName(lang, m.Status)
	}
	if m.Dropped {
		return "(" + text + ")"
	}
	return text
}

// termKey says how the totals came about.
func termKey(lang i18n.Lang, term *classroom.Term) string {
	text := lang.T("Work that is missing or could not be marked counts as 0. An assignment that a student was excused from, or never had, does not count.")
	for _, total := range term.Totals {
		if slices.ContainsFunc(total.Marks, func(m classroom.TermMark) bool { return m.Dropped }) {
			return lang.T("%s Marks in brackets were dropped.", text)
		}
	}
	return text
}

// TermJSON writes one object for each student.
func TermJSON(w io.Writer, term *classroom.Term) error {
	type part struct {
		Assignment string           `json:"assignment"`
		Title      string           `json:"title"`
		Status     classroom.Status `json:"status"`
		mark
		Weight  float64 `json:"weight"`
		Counted bool    `json:"counted"`
	}
	type student struct {
		Student string `json:"student"`
		Name    string `json:"name,omitempty"`
		mark
		Assignments []part `json:"assignments"`
	}
	encoder := json.NewEncoder(w)
	for _, total := range term.Totals {
		record := student{Student: total.Student.ID, Name: total.Student.Name, mark: mark(total.Mark)}
		for i, m := range total.Marks {
			if a := term.Parts[i].Assignment; m.Status != "" {
				record.Assignments = append(record.Assignments, part{a.Path, a.Title, m.Status, mark(m.Mark), term.Parts[i].Weight, m.Counts()})
			}
		}
		if err := encoder.Encode(record); err != nil {
			return err
		}
	}
	return nil
}

// TermGradebook has each student's total, and then each assignment's points.
func TermGradebook(term *classroom.Term) classroom.Spreadsheet {
	header := []string{"id", "name", "score", "max", "percent"}
	for _, part := range term.Parts {
		header = append(header, part.Assignment.Title)
	}
	rows := [][]string{append(header, "dropped")}
	for _, total := range term.Totals {
		row := []string{total.Student.ID, total.Student.Name, classroom.Points(total.Score), classroom.Points(total.Max), classroom.Points(100 * total.Share())}
		var dropped []string
		for i, m := range total.Marks {
			cell := string(m.Status)
			if m.HasMark {
				cell = classroom.Points(m.Score)
			}
			row = append(row, cell)
			if m.Dropped {
				dropped = append(dropped, term.Parts[i].Assignment.Title)
			}
		}
		rows = append(rows, append(row, i18n.English.Join(dropped)))
	}
	return classroom.Spreadsheet{Rows: rows, IsNumeric: func(column int) bool { return column >= 2 && column < len(header) }}
}
