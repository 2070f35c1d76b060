package marks

import (
	"slices"
	"strconv"
	"strings"

	"loopquiz/classroom"
	"loopquiz/exercises"
)

// Gradebook has a row for each result. The headings and statuses are the same in every language, for scripts.
// The columns follow the assignment, whatever the order of the questions on a student's paper.
func Gradebook(lang exercises.Lang, marks *classroom.Marks) classroom.Spreadsheet {
	const firstNumber = 3
	header := []string{"id", "name", "status", "score", "max"}
	for i := range marks.Assignment.Questions {
		header = append(header, "q"+strconv.Itoa(i+1))
	}
	rows := [][]string{append(header, "notes")}
	for _, r := range marks.Results {
		scores := make([]string, len(marks.Assignment.Questions))
		for _, answer := range r.Answers {
			if answer.Outcome != classroom.Dropped && r.HasMark() {
				scores[answer.Task.Index] = classroom.Points(answer.Score)
			}
		}
		rows = append(rows, slices.Concat(identity(r), scores, []string{shorten(strings.Join(onResult(lang, r), " "), longestCell)}))
	}
	return classroom.Spreadsheet{Rows: rows, IsNumeric: func(column int) bool { return column >= firstNumber && column < len(header) }}
}

// identity leaves an excused student's score empty, so that a spreadsheet's average leaves it out.
func identity(r *classroom.Result) []string {
	points := classroom.Points(r.Score)
	if r.Status == classroom.Excused {
		points = ""
	}
	return []string{r.Student.ID, r.Student.Name, string(r.Status), points, classroom.Points(r.Max)}
}

// MailMerge has a row for each student, with an email address and all the feedback as plain text.
func MailMerge(lang exercises.Lang, marks *classroom.Marks) classroom.Spreadsheet {
	rows := [][]string{{"id", "name", "status", "score", "max", "email", "feedback"}}
	for _, r := range marks.Results {
		if r.Status == classroom.Unknown {
			continue
		}
		paragraphs := onResult(lang, r)
		for _, answer := range r.Answers {
			paragraphs = append(paragraphs, fullText(lang, answer))
		}
		rows = append(rows, append(identity(r), r.Student.Email(), shorten(strings.Join(paragraphs, "\n\n"), longestCell)))
	}
	return classroom.Spreadsheet{Rows: rows}
}

// longestCell keeps under the 32,767 characters that Excel allows.
const longestCell = 32_000

func shorten(text string, longest int) string {
	if len(text) > longest {
		return strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return text
}
