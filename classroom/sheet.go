package classroom

import (
	"fmt"
	"path"
	"strconv"
	"strings"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/sheet"
	"loopquiz/engine/model"
	"loopquiz/internal/i18n"
	"loopquiz/internal/mdtext"
)

// Stamp is the comment that starts a student's sheet, and tells it from any other.
func Stamp(a *assignment.Assignment, student *assignment.Student) string {
	return sheet.Stamp{Format: sheet.Format, Assignment: a.Code(), Student: student.ID, Questions: len(a.Questions)}.Comment()
}

// WriteSheet returns a student's empty sheet. Under a heading it puts only the two fences,
// so that any other text there is the student's.
func WriteSheet(a *assignment.Assignment, student *assignment.Student) []byte {
	lang := a.Language
	text := fmt.Appendf(nil, "%s\n\n# %s\n\n%s\n\n%s\n", Stamp(a, student), mdtext.Inline(a.Title),
		lang.T("Student: %s", mdtext.Inline(student.Label())),
		lang.T("Work out what each program prints. Type the lines, in order and one on each line,\n"+
			"into the empty block under the program. If it prints nothing, type (nothing).\n"+
			"Leave the rest as it is, and hand in this file as plain text."))
	for _, task := range a.Tasks(student.ID) {
		text = fmt.Appendf(text, "\n## %s\n\n%s\n```answer\n```\n", heading(lang, task), sheet.ProgramBlock(task.Language(), task.Source))
	}
	return text
}

func heading(lang i18n.Lang, task assignment.Task) string {
	facts := []string{task.Model().Name}
	if task.Model() == model.Browser {
		facts[0] = lang.T("in a browser")
	}
	if path.Ext(task.File) == ".mjs" {
		facts = append(facts, lang.T("ES module"))
	}
	points := lang.T("%s points", strconv.FormatFloat(task.Points, 'f', -1, 64))
	if task.Points == 1 {
		points = lang.T("1 point")
	}
	return lang.T("Question %d (%s, %s)", task.Number, strings.Join(facts, lang.T(", ")), points)
}
