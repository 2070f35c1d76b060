package paper

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"loopquiz/classroom/assignment"
	"loopquiz/engine"
	"loopquiz/grader"
	"loopquiz/grader/timeline"
	"loopquiz/internal/mdtext"
	"loopquiz/reports/internal/highlight"
	"loopquiz/reports/internal/markdown"
	"loopquiz/reports/page"
)

const (
	shortFence = 3
	blank      = `\_\_\_\_\_\_\_\_\_\_\_\_\_\_\_\_`
)

// Markdown writes the students' sheets.
func (w Worksheet) Markdown(out io.Writer) error {
	var doc markdown.Document
	words := w.words()
	for i, sheet := range w.Sheets {
		if i > 0 {
			doc.Add("---")
		}
		facts := []string{w.runtimes(sheet.Questions...), words.Code + " `" + sheet.Code + "`"}
		if sheet.Version != "" {
			facts = slices.Insert(facts, 0, w.T("Version %s", sheet.Version))
		}
		doc.Add("# ", mdtext.Inline(words.Title))
		doc.Add(words.Name, " ", cmp.Or(mdtext.Inline(sheet.Student.Name), blank), " · ", words.ID, " ", cmp.Or(mdtext.Inline(sheet.Student.ID), blank))
		doc.Add(strings.Join(facts, " · "))
		for index, q := range sheet.Questions {
			ask, how := w.prompt(q)
			setting := w.setting(q)
			if points := w.points(sheet, index); points != "" {
				setting += " · " + points
			}
			doc.Add(fmt.Sprintf("## %d. %s", index+1, ask))
			doc.Add("**", setting, "** · ", how)
			doc.Add(markdown.Embeddable(q.Exercise.Text(w.Lang).Statement))
			doc.Add(programBlock(q.Program(), q.Kind == grader.Queues))
			w.addAnswerSpace(&doc, q)
		}
	}
	_, err := doc.WriteTo(out)
	return err
}

// programBlock is bare, so that it can be copied, unless the text around it speaks of line numbers.
func programBlock(program engine.Program, numbered bool) string {
	var text strings.Builder
	lines := printable(highlight.Lines(program))
	for i, line := range lines {
		gutter := ""
		if numbered {
			gutter = fmt.Sprintf("%*d  ", len(strconv.Itoa(len(lines))), i+1)
		}
		text.WriteString(strings.TrimRight(gutter+line.Text(), " ") + "\n")
	}
	return mdtext.Block(program.Language(), text.String(), shortFence)
}

func (w Worksheet) addAnswerSpace(doc *markdown.Document, q *assignment.Worked) {
	var headings []string
	var rows [][]string
	switch q.Kind {
	case grader.Order:
		headings = []string{w.T("Place"), w.T("Line")}
		for _, line := range w.shown(q.Shuffled) {
			rows = append(rows, []string{"☐", mdtext.Inline(line)})
		}
	case grader.Choose:
		var options []string
		for i, option := range q.Options {
			options = append(options, "- ("+grader.Letter(i)+") "+inline(w.shown(option)))
		}
		doc.Add(strings.Join(options, "\n"))
		return
	case grader.Write, grader.Fix:
		doc.Add(mdtext.Block("js", strings.Repeat("\n", mostBlanks), shortFence))
		return
	case grader.Queues:
		headings = append([]string{"#"}, w.queueHeadings(q.Model)...)
		rows = emptyRows(w.queueRows(q), len(headings))
		rows[0][1] = w.T("script")
	default:
		headings = []string{"#"}
		for _, key := range q.Keys {
			headings = append(headings, page.ModelName(key.Model, w.Lang))
		}
		rows = emptyRows(w.blanks(q, 0), len(headings))
	}
	doc.Table(headings, rows)
}

func emptyRows(count, columns int) [][]string {
	rows := make([][]string, count)
	for i := range rows {
		rows[i] = make([]string, columns)
		rows[i][0] = strconv.Itoa(i + 1)
	}
	return rows
}

func inline(items []string) string { return mdtext.Inline(strings.Join(items, " → ")) }

func shortAnswerLines(answers []shortAnswer) []string {
	var lines []string
	for _, answer := range answers {
		line := inline(answer.Items)
		if answer.Label != "" {
			line = strings.TrimSpace("**" + answer.Label + "** " + line)
		}
		lines = append(lines, line)
	}
	return lines
}

// KeyMarkdown writes the key.
func (w Worksheet) KeyMarkdown(out io.Writer) error {
	var doc markdown.Document
	words := w.words()
	doc.Add("# ", mdtext.Inline(words.Key))
	for _, table := range w.answerTables() {
		headings := []string{"#"}
		for _, sheet := range table.Sheets {
			headings = append(headings, mdtext.Inline(sheet.Name+" ("+sheet.Code+")"))
		}
		rows := emptyRows(len(table.Rows), len(headings))
		for i, row := range table.Rows {
			for j, cell := range row.Cells {
				rows[i][j+1] = strings.Join(shortAnswerLines(cell), "; ")
			}
		}
		doc.Table(headings, rows)
	}
	doc.Add("## ", words.Solutions)
	for _, s := range w.solutions() {
		doc.Add("### ", mdtext.Inline(s.Heading), " · ", s.Setting)
		doc.Add(mdtext.Inline(s.Students))
		doc.Add(programBlock(s.Program, true))
		if len(s.Short) > 0 {
			doc.Add(w.T("Answer: %s", strings.Join(shortAnswerLines(s.Short), "; ")))
		}
		doc.Add(markdown.Embeddable(s.Prose))
		for _, d := range s.Diagrams {
			addDiagram(&doc, d)
		}
		for _, option := range s.WrongOptions {
			doc.Add("**(", option.Letter, ")** ", inline(option.Lines))
			doc.Add(option.Belief)
		}
	}
	_, err := doc.WriteTo(out)
	return err
}

func addDiagram(doc *markdown.Document, d diagram) {
	var rows [][]string
	for _, row := range d.Rows {
		cells := []string{strconv.Itoa(row.Number), mdtext.Inline(row.Runs), inline(row.Prints)}
		for _, queue := range row.Waiting {
			cells = append(cells, mdtext.Inline(queueText(queue)))
		}
		rows = append(rows, cells)
	}
	doc.Add(d.Caption)
	doc.Table(append([]string{"#"}, d.Headings...), rows)
	doc.Add(d.Legend)
}

func queueText(queue timeline.List) string {
	var labels []string
	for _, entry := range queue.Entries {
		labels = append(labels, entry.Label)
	}
	if queue.More > 0 {
		labels = append(labels, "+"+strconv.Itoa(queue.More))
	}
	return strings.Join(labels, ", ")
}
