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

// blocks is a Markdown document.
type blocks []string

func (b *blocks) add(parts ...string) {
	*b = append(*b, strings.TrimRight(strings.Join(parts, ""), "\n"))
}

func (b *blocks) table(headings []string, rows [][]string) {
	var lines []string
	for _, cells := range slices.Concat([][]string{headings, slices.Repeat([]string{"---"}, len(headings))}, rows) {
		lines = append(lines, "| "+strings.Join(cells, " | ")+" |")
	}
	b.add(strings.Join(lines, "\n"))
}

func (b *blocks) write(out io.Writer) error {
	_, err := io.WriteString(out, strings.Join(slices.DeleteFunc(*b, func(block string) bool { return block == "" }), "\n\n")+"\n")
	return err
}

// Markdown writes the students' sheets.
func (w Worksheet) Markdown(out io.Writer) error {
	var doc blocks
	words := w.words()
	for i, sheet := range w.Sheets {
		if i > 0 {
			doc.add("---")
		}
		facts := []string{w.runtimes(worked(sheet.Questions)...), words.Code + " `" + sheet.Code + "`"}
		if sheet.Version != "" {
			facts = slices.Insert(facts, 0, w.T("Version %s", sheet.Version))
		}
		doc.add("# ", mdtext.Inline(words.Title))
		doc.add(words.Name, " ", cmp.Or(mdtext.Inline(sheet.Student.Name), blank), " · ", words.ID, " ", cmp.Or(mdtext.Inline(sheet.Student.ID), blank))
		doc.add(strings.Join(facts, " · "))
		for index, q := range worked(sheet.Questions) {
			ask, how := w.prompt(q)
			setting := w.setting(q)
			if points := w.points(sheet, index); points != "" {
				setting += " · " + points
			}
			doc.add(fmt.Sprintf("## %d. %s", index+1, ask))
			doc.add("**", setting, "** · ", how)
			doc.add(markdown.Embeddable(q.Exercise.Text(w.Lang).Statement))
			doc.add(programBlock(shownProgram(q), q.Kind == grader.Queues))
			w.addAnswerSpace(&doc, q)
		}
	}
	return doc.write(out)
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

func (w Worksheet) addAnswerSpace(doc *blocks, q *assignment.Worked) {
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
		doc.add(strings.Join(options, "\n"))
		return
	case grader.Write, grader.Fix:
		doc.add(mdtext.Block("js", strings.Repeat("\n", mostBlanks), shortFence))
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
	doc.table(headings, rows)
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
	var doc blocks
	words := w.words()
	doc.add("# ", mdtext.Inline(words.Key))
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
		doc.table(headings, rows)
	}
	doc.add("## ", words.Solutions)
	for _, s := range w.solutions() {
		doc.add("### ", mdtext.Inline(s.Heading), " · ", s.Setting)
		doc.add(mdtext.Inline(s.Students))
		doc.add(programBlock(s.Program, true))
		if len(s.Short) > 0 {
			doc.add(w.T("Answer: %s", strings.Join(shortAnswerLines(s.Short), "; ")))
		}
		doc.add(markdown.Embeddable(s.Prose))
		for _, d := range s.Diagrams {
			addDiagram(&doc, d)
		}
		for _, option := range s.WrongOptions {
			doc.add("**(", option.Letter, ")** ", inline(option.Lines))
			doc.add(option.Belief)
		}
	}
	return doc.write(out)
}

func addDiagram(doc *blocks, d diagram) {
	var rows [][]string
	for _, row := range d.Rows {
		cells := []string{strconv.Itoa(row.Number), mdtext.Inline(row.Runs), inline(row.Prints)}
		for _, queue := range row.Waiting {
			cells = append(cells, mdtext.Inline(queueText(queue)))
		}
		rows = append(rows, cells)
	}
	doc.add(d.Caption)
	doc.table(append([]string{"#"}, d.Headings...), rows)
	doc.add(d.Legend)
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
