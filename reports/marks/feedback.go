package marks

import (
	"bytes"
	"cmp"
	"fmt"
	"html/template"
	"io"
	"strings"

	"loopquiz/classroom"
	"loopquiz/classroom/assignment"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
	"loopquiz/internal/mdtext"
	"loopquiz/reports/internal/markdown"
	"loopquiz/reports/page"
	"loopquiz/reports/terminal"
)

func inline(text string) string { return mdtext.Inline(terminal.Clean(text)) }

// Feedback returns one student's feedback, in Markdown.
func Feedback(lang exercises.Lang, a *assignment.Assignment, r *classroom.Result) []byte {
	var doc markdown.Document
	doc.Add("# ", inline(a.Title))
	doc.Add(lang.T("Student: %s", inline(r.Student.Label())))
	doc.Add("**", lang.T("Score: %s", score(r)), "**")
	for _, paragraph := range onResult(lang, r) {
		doc.Add("- ", inline(paragraph))
	}
	for _, answer := range r.Answers {
		doc.Add("## ", headline(lang, answer))
		addAnswer(&doc, lang, answer)
	}
	return doc.Bytes()
}

func addAnswer(doc *markdown.Document, lang i18n.Lang, answer classroom.Answer) {
	addCode := func(caption, language string, lines ...string) {
		doc.Add(caption)
		doc.Add(mdtext.Block(language, terminal.Clean(strings.Join(lines, "\n")), 3))
	}
	f := cmp.Or(answer.Feedback, &classroom.Feedback{})
	if f.Expected != nil {
		addCode("", answer.Task.Program().Language(), answer.Task.Source)
		if f.Given != nil {
			addCode(lang.T("You answered:"), "text", f.Given...)
		}
		addCode(lang.T("The program prints:"), "text", f.Expected...)
	}
	for _, paragraph := range onAnswer(lang, answer) {
		doc.Add(mdtext.Prose(terminal.Clean(paragraph)))
	}
	for _, paragraph := range onCode(lang, answer) {
		doc.Add(inline(paragraph))
	}
	if diff := f.Diff(); diff != "" {
		addCode(lang.T("Your answer is what the program would print with this change:"), "diff", diff)
	}
	if f.Code != nil && len(f.Code.Failures[0].Moments) > 0 {
		var rows []string
		for _, row := range f.Code.Failures[0].Timeline(lang) {
			rows = append(rows, fmt.Sprintf("%5d ms  %s", row.At, row.Text))
		}
		addCode(lang.T("What ran when, in the first scenario that fails:"), "text", rows...)
	}
}

// FeedbackPage is Feedback as a page that any phone opens.
func FeedbackPage(w io.Writer, lang exercises.Lang, a *assignment.Assignment, r *classroom.Result) error {
	return render(w, lang, "feedback.html", struct {
		Title string
		Body  template.HTML
	}{a.Title, page.Markdown(string(Feedback(lang, a, r)))})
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
	for _, group := range marks.SameCode {
		text = fmt.Appendf(text, "\n%s\n", inline(sameCode(lang, group)))
	}
	return text
}
