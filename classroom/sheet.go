package classroom

import (
	"fmt"
	"strings"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/sheet"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/internal/mdtext"
)

// Stamp is the comment that starts a student's sheet, and tells it from any other.
func Stamp(a *assignment.Assignment, student *assignment.Student) string {
	stamp := sheet.Stamp{Assignment: a.Code(), Student: student.ID, Questions: len(a.Questions)}
	for i, q := range a.Questions {
		if q.IsCode() {
			stamp.Code = append(stamp.Code, i+1)
		}
	}
	return stamp.Comment()
}

// WriteSheet returns a student's empty sheet. Under the heading of a program it puts only the two fences,
// so that any other text there is the student's.
func WriteSheet(a *assignment.Assignment, student *assignment.Student) []byte {
	lang := a.Language
	text := fmt.Appendf(nil, "%s\n\n# %s\n\n%s\n\n%s\n", Stamp(a, student), mdtext.Inline(a.Title),
		lang.T("Student: %s", mdtext.Inline(student.Label())),
		lang.T("Work out what each program prints. Type the lines, in order and one on each line,\n"+
			"into the empty block under the program. If it prints nothing, type (nothing).\n"+
			"Leave the rest as it is, and hand in this file as plain text."))
	for _, task := range a.Tasks(student.ID) {
		text = fmt.Appendf(text, "\n## %s\n\n", Heading(lang, task))
		if !task.IsCode() {
			text = fmt.Appendf(text, "%s\n```answer\n```\n", sheet.ProgramBlock(task.Program().Language(), task.Source))
			continue
		}
		// As a quotation, no heading or fence of the statement can pass for a part of the sheet.
		for line := range strings.Lines(strings.TrimSpace(string(task.Statement))) {
			text = fmt.Appendln(text, strings.TrimRight("> "+line, " \n"))
		}
		text = fmt.Appendf(text, "\n%s\n", lang.T("Write your code in %s, and hand that in beside this file.", mdtext.Inline(task.File)))
	}
	return text
}

// Heading is how a sheet names a question.
func Heading(lang exercises.Lang, task assignment.Task) string {
	facts := []string{task.Model().Name}
	if task.Model() == model.Browser {
		facts[0] = lang.T("in a browser")
	}
	if task.Program().IsModule() {
		facts = append(facts, lang.T("ES module"))
	}
	return lang.T("Question %d (%s, %s)", task.Number, strings.Join(facts, lang.T(", ")), task.Worth())
}
