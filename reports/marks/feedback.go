package marks

import (
	"bytes"
	"fmt"
	"strings"

	"loopquiz/classroom"
	"loopquiz/classroom/assignment"
	"loopquiz/internal/i18n"
	"loopquiz/internal/mdtext"
	"loopquiz/reports/internal/remarks"
	"loopquiz/reports/terminal"
)

func inline(text string) string { return mdtext.Inline(terminal.Clean(text)) }

// Student returns one student's feedback.
func Student(lang i18n.Lang, a *assignment.Assignment, r *classroom.Result) []byte {
	page := fmt.Appendf(nil, "# %s\n\n%s\n\n**%s**\n", inline(a.Title), lang.T("Student: %s", inline(r.Student.Label())), lang.T("Score: %s", remarks.Score(r)))
	for _, paragraph := range remarks.OnResult(lang, r) {
		page = fmt.Appendf(page, "\n- %s\n", inline(paragraph))
	}
	tasks := a.Tasks(r.Student.ID)
	for i, answer := range r.Answers {
		page = fmt.Appendf(page, "\n## %s\n", remarks.Headline(lang, answer))
		if f := answer.Feedback; f != nil && f.Expected != nil {
			page = appendComparison(page, lang, tasks[i], f)
		}
		for _, paragraph := range remarks.OnAnswer(lang, answer) {
			page = fmt.Appendf(page, "\n%s\n", mdtext.Prose(terminal.Clean(paragraph)))
		}
	}
	return page
}

func appendComparison(page []byte, lang i18n.Lang, task assignment.Task, f *classroom.Feedback) []byte {
	block := func(language, text string) string { return mdtext.Block(language, terminal.Clean(text), 3) }
	page = fmt.Appendf(page, "\n%s", block(task.Language(), task.Source))
	if f.Given != nil {
		page = fmt.Appendf(page, "\n%s\n\n%s", lang.T("You answered:"), block("text", strings.Join(f.Given, "\n")))
	}
	return fmt.Appendf(page, "\n%s\n\n%s", lang.T("The program prints:"), block("text", strings.Join(f.Expected, "\n")))
}

// maxSummaryBytes keeps under GitHub's limit of 1 MiB for a step.
const maxSummaryBytes = 900 << 10

// Summary returns one student's feedback, or a table of the class.
func Summary(lang i18n.Lang, marks *classroom.Marks) []byte {
	var page []byte
	for _, warning := range marks.Warnings {
		page = fmt.Appendf(page, "> %s\n\n", inline(lang.Say(warning)))
	}
	if !marks.WholeClass && len(marks.Results) == 1 {
		page = append(page, Student(lang, marks.Assignment, marks.Results[0])...)
	} else {
		page = appendClass(page, lang, marks)
	}
	if len(page) > maxSummaryBytes {
		page = fmt.Appendf(page[:bytes.LastIndexByte(page[:maxSummaryBytes], '\n')+1], "\n%s\n", lang.T("The rest does not fit in a job summary."))
	}
	return page
}

func appendClass(page []byte, lang i18n.Lang, marks *classroom.Marks) []byte {
	page = fmt.Appendf(page, "# %s\n\n%s\n\n| %s | %s | %s | %s |\n|---|---|--:|---|\n", inline(marks.Assignment.Title),
		remarks.Counts(lang, marks.Statistics().Counts), lang.T("Student"), lang.T("Status"), lang.T("Score"), lang.T("Notes"))
	for _, r := range marks.Results {
		score := remarks.Score(r)
		if r.Before != nil {
			score = r.Before.String() + " → " + score
		}
		page = fmt.Appendf(page, "| %s | %s | %s | %s |\n", inline(r.Student.Label()), remarks.Status(lang, r.Status), score, inline(strings.Join(remarks.OnResult(lang, r), " ")))
	}
	return page
}
