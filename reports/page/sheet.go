package page

import (
	_ "embed" // for the layout
	"html/template"
	"io"
	"sync"

	"loopquiz/classroom"
	"loopquiz/classroom/assignment"
	"loopquiz/reports/internal/highlight"
)

var (
	//go:embed sheet.html
	sheetHTML string
	//go:embed sheet.css
	sheetCSS template.CSS
	//go:embed sheet.js
	sheetJS template.JS
)

var sheetLayout = sync.OnceValue(func() *template.Template { return template.Must(template.New("").Parse(sheetHTML)) })

type sheetQuestion struct {
	Number              int
	Heading, Setting    string
	Ask                 string
	Program             []template.HTML
	Statement           template.HTML
	IsCode              bool
	Starter, FileHeader string
}

// Sheet writes a student's questions as one page that works offline. It keeps a draft in the browser, and saves the
// answers as a Markdown sheet. It is made without running anything, so it can hold no key.
func Sheet(w io.Writer, a *assignment.Assignment, student *assignment.Student) error {
	lang := a.Language
	var questions []sheetQuestion
	for _, task := range a.Tasks(student.ID) {
		q := sheetQuestion{
			Number: task.Number, Heading: lang.T("Question %d", task.Number), IsCode: task.IsCode(), FileHeader: classroom.Heading(lang, task),
			Setting: Setting(ModelName(task.Model(), lang), task.Program(), lang) + " · " + lang.Say(task.Worth()),
		}
		if q.IsCode {
			q.Ask, q.Statement, q.Starter = lang.T("Your code"), Markdown(string(task.Statement)), task.Source
		} else {
			q.Ask = AskAbout(lang.T("What does it print? Type one line of output on each line, or (nothing)."), task.Program(), lang)
			for _, line := range highlight.Lines(task.Program()) {
				q.Program = append(q.Program, line.HTML())
			}
		}
		questions = append(questions, q)
	}
	type words struct{ Student, Due, How, Save, Copy, Answered, Saved, Copied, Unsaved, NoDraft, NoScript string }
	page := struct {
		Lang, Title, Stamp, FileName string
		CSS                          template.CSS
		JS                           template.JS
		Words                        words
		Questions                    []sheetQuestion
	}{string(lang), a.Title, classroom.Stamp(a, student), "answers-" + student.FolderName() + ".md", sheetCSS, sheetJS, words{
		Student:  lang.T("Student: %s", student.Label()),
		How:      lang.T("Type your answers, press Save, and hand in the file that it gives you. This page sends nothing anywhere."),
		Save:     lang.T("Save"),
		Copy:     lang.T("Copy as text"),
		Answered: lang.T("%s of %d answered", "#", len(questions)),
		Saved:    lang.T("Look in your downloads for the file, and hand it in."),
		Copied:   lang.T("If you cannot hand in a file, paste this text instead."),
		Unsaved:  lang.T("You have changed an answer. Save again."),
		NoDraft:  lang.T("This browser keeps no draft: save before you close the page."),
		NoScript: lang.T("This viewer cannot save your answers. Open the file in a browser."),
	}, questions}
	if !a.Due.IsZero() {
		page.Words.Due = lang.T("Due: %s", a.Due.Format("2006-01-02 15:04 (UTC-07:00)"))
	}
	return sheetLayout().Execute(w, page)
}
