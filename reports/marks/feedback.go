package marks

import (
	"bytes"
	"fmt"
	"html/template"
	"io"
	"strings"

	"loopquiz/classroom"
	"loopquiz/classroom/assignment"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
	"loopquiz/internal/mdtext"
	"loopquiz/reports/page"
	"loopquiz/reports/terminal"
)

func inline(text string) string { return mdtext.Inline(terminal.Clean(text)) }

// Feedback returns one student's feedback, in Markdown.
func Feedback(lang exercises.Lang, a *assignment.Assignment, r *classroom.Result) []byte {
	text := fmt.Appendf(nil, "# %s\n\n%s\n\n**%s**\n", inline(a.Title), lang.T("Student: %s", inline(r.Student.Label())), lang.T("Score: %s", score(r)))
	for _, paragraph := range onResult(lang, r) {
		text = fmt.Appendf(text, "\n- %s\n", inline(paragraph))
	}
	for _, answer := range r.Answers {
		text = fmt.Appendf(text, "\n## %s\n", headline(lang, answer))
		if f := answer.Feedback; f != nil && f.Expected != nil {
			text = appendComparison(text, lang, answer.Task, f)
		}
		for _, paragraph := range onAnswer(lang, answer) {
			text = fmt.Appendf(text, "\n%s\n", mdtext.Prose(terminal.Clean(paragraph)))
		}
		for _, paragraph := range onCode(lang, answer) {
			text = fmt.Appendf(text, "\n%s\n", inline(paragraph))
		}
		if f := answer.Feedback; f != nil {
			text = appendEvidence(text, lang, f)
		}
	}
	return text
}

// FeedbackPage is Feedback as a page that any phone opens.
func FeedbackPage(w io.Writer, lang exercises.Lang, a *assignment.Assignment, r *classroom.Result) error {
	return render(w, lang, "feedback.html", struct {
		Title string
		Body  template.HTML
	}{a.Title, page.Markdown(string(Feedback(lang, a, r)))})
}

func block(language, text string) string { return mdtext.Block(language, terminal.Clean(text), 3) }

// appendEvidence shows the program that the student had in mind, or the schedule that breaks the student's own.
func appendEvidence(text []byte, lang i18n.Lang, f *classroom.Feedback) []byte {
	if diff := f.Diff(); diff != "" {
		text = fmt.Appendf(text, "\n%s\n\n%s", lang.T("Your answer is what the program would print with this change:"), block("diff", diff))
	}
	if f.Code == nil || len(f.Code.Failures[0].Moments) == 0 {
		return text
	}
	var rows []string
	for _, row := range f.Code.Failures[0].Timeline(lang) {
		rows = append(rows, fmt.Sprintf("%5d ms  %s", row.At, row.Text))
	}
	return fmt.Appendf(text, "\n%s\n\n%s", lang.T("What ran when, in the first scenario that fails:"), block("text", strings.Join(rows, "\n")))
}

func appendComparison(text []byte, lang i18n.Lang, task assignment.Task, f *classroom.Feedback) []byte {
	text = fmt.Appendf(text, "\n%s", block(task.Program().Language(), task.Source))
	if f.Given != nil {
		text = fmt.Appendf(text, "\n%s\n\n%s", lang.T("You answered:"), block("text", strings.Join(f.Given, "\n")))
	}
	return fmt.Appendf(text, "\n%s\n\n%s", lang.T("The program prints:"), block("text", strings.Join(f.Expected, "\n")))
}

// maxSummaryBytes keeps under GitHub's limit of 1 MiB for a step.
const maxSummaryBytes = 900 << 10

// Summary returns one student's feedback, or a table of the class.
func Summary(lang exercises.Lang, marks *classroom.Marks) []byte {
	var text []byte
	for _, warning := range marks.Warnings {
		text = fmt.Appendf(text, "> %s\n\n", inline(lang.Say(warning)))
	}
	if !marks.WholeClass && len(marks.Results) == 1 {
		text = append(text, Feedback(lang, marks.Assignment, marks.Results[0])...)
	} else {
		text = appendClass(text, lang, marks)
	}
	if len(text) > maxSummaryBytes {
		text = fmt.Appendf(text[:bytes.LastIndexByte(text[:maxSummaryBytes], '\n')+1], "\n%s\n", lang.T("The rest does not fit in a job summary."))
	}
	return text
}

func appendClass(text []byte, lang i18n.Lang, marks *classroom.Marks) []byte {
	text = fmt.Appendf(text, "# %s\n\n%s\n\n| %s | %s | %s | %s |\n|---|---|--:|---|\n", inline(marks.Assignment.Title),
		counts(lang, marks.Counts()), lang.T("Student"), lang.T("Status"), lang.T("Score"), lang.T("Notes"))
	for _, r := range marks.Results {
		mark := score(r)
		if r.Changed {
			before, after := change(lang, r)
			mark = before + " → " + after
		}
		text = fmt.Appendf(text, "| %s | %s | %s | %s |\n", inline(r.Student.Label()), statusName(lang, r.Status), mark, inline(strings.Join(onResult(lang, r), " ")))
	}
	for _, group := range marks.Alike {
		text = fmt.Appendf(text, "\n%s\n", inline(alike(lang, group)))
	}
	return text
}
