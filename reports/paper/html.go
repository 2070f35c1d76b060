package paper

import (
	_ "embed" // for the layout
	"fmt"
	"html/template"
	"io"

	"loopquiz/engine"
	"loopquiz/reports/internal/highlight"
	"loopquiz/reports/page"
)

var (
	//go:embed paper.css
	paperCSS template.CSS
	//go:embed key.css
	keyCSS template.CSS
	//go:embed paper.html
	paperHTML string
)

// words are the labels of the templates.
type words struct {
	Title, Name, ID, Version, Code, Spare string
	Key, Solutions, Wrong                 string
}

type document struct {
	Worksheet
	Words words
	CSS   template.CSS

	Pages     []printedPage
	Tables    []answerTable
	Solutions []solution
}

func (w Worksheet) words() words {
	return words{
		Title: w.title(), Name: w.T("Name"), ID: w.T("Student id"), Version: w.T("Version"), Code: w.T("Sheet code"),
		Spare: w.T("This page is for your working."),
		Key:   w.T("Answer key: %s", w.title()), Solutions: w.T("Worked solutions"), Wrong: w.T("Behind each wrong option"),
	}
}

func (w Worksheet) pageLabel(number, pages int) string { return w.T("Page %d of %d", number, pages) }

// HTML writes the students' sheets.
func (w Worksheet) HTML(out io.Writer) error {
	pages, err := w.paginate()
	if err != nil {
		return err
	}
	return w.execute(out, "sheets", document{Worksheet: w, Words: w.words(), CSS: paperCSS, Pages: pages})
}

// KeyHTML writes the key.
func (w Worksheet) KeyHTML(out io.Writer) error {
	return w.execute(out, "key", document{Worksheet: w, Words: w.words(), CSS: paperCSS + keyCSS, Tables: w.answerTables(), Solutions: w.solutions()})
}

func (w Worksheet) execute(out io.Writer, name string, d document) error {
	layout, err := template.New("").Funcs(template.FuncMap{
		"markdown":  page.Markdown,
		"cssString": cssString,
		"pageLabel": w.pageLabel,
		"continued": func(number int) string { return w.T("Question %d, continued", number) },
		"listing": func(program engine.Program) []template.HTML {
			return highlight.HTML(printable(highlight.Lines(program)))
		},
		"next": func(n int) int { return n + 1 },
	}).Parse(paperHTML)
	if err != nil {
		return err
	}
	return layout.ExecuteTemplate(out, name, d)
}

// cssString escapes every character, because html/template takes any string in CSS for an address.
func cssString(text string) template.CSS {
	quoted := []byte{'"'}
	for _, r := range text {
		quoted = fmt.Appendf(quoted, `\%x `, r)
	}
	return template.CSS(append(quoted, '"'))
}
