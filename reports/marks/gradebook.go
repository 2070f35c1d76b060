package marks

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"loopquiz/classroom"
	"loopquiz/internal/i18n"
	"loopquiz/reports/internal/remarks"
	"loopquiz/reports/terminal"
)

// Plain writes a row for each result. The headings and statuses are the same in every language, for scripts.
func Plain(w io.Writer, lang i18n.Lang, marks *classroom.Marks) error {
	header := []string{"id", "name", "status", "score", "max"}
	for i := range marks.Assignment.Questions {
		header = append(header, "q"+strconv.Itoa(i+1))
	}
	rows := [][]string{append(header, "notes")}
	for _, r := range marks.Results {
		scores := make([]string, len(marks.Assignment.Questions))
		for i, answer := range r.Answers {
			if answer.Outcome != classroom.Dropped {
				scores[i] = classroom.Points(answer.Score)
			}
		}
		rows = append(rows, slices.Concat(
			[]string{r.Student.ID, r.Student.Name, string(r.Status), classroom.Points(r.Score), classroom.Points(r.Max)},
			scores, []string{strings.Join(remarks.OnResult(lang, r), " ")}))
	}
	return write(w, rows, ',')
}

func write(w io.Writer, rows [][]string, separator rune) error {
	isASCII := true
	for _, row := range rows {
		for i, cell := range row {
			row[i] = inert(cell)
			isASCII = isASCII && utf8.RuneCountInString(cell) == len(cell)
		}
	}
	if !isASCII { // without the mark, Excel reads Chinese names in the system's legacy encoding
		if _, err := io.WriteString(w, "\uFEFF"); err != nil {
			return err
		}
	}
	writer := csv.NewWriter(w)
	writer.Comma = separator
	return writer.WriteAll(rows)
}

// inert keeps a spreadsheet from taking a cell for a formula. A negative number and Moodle's "-" are none.
func inert(cell string) string {
	cell = terminal.Clean(cell)
	start := strings.TrimSpace(cell)
	if strings.IndexAny(start, "=+-@") != 0 || start[0] == '-' && strings.Trim(start[1:], "0123456789.,") == "" {
		return cell
	}
	return "'" + cell
}
