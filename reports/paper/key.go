package paper

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"loopquiz/classroom/exam"
	"loopquiz/reports/page"
	"loopquiz/reports/terminal"
	"loopquiz/reports/timeline"
)

// answerTable is the short answers of a few sheets, side by side.
type answerTable struct {
	Sheets []sheetHeading
	Rows   []answerRow
}

type sheetHeading struct{ Name, Code string }

type answerRow struct {
	Number int
	Cells  [][]shortAnswer
}

// shortAnswer is a line of a cell: what to look for on the student's page.
type shortAnswer struct {
	Label string
	Items []string
}

func (w Worksheet) answerTables() []answerTable {
	const sheetsAcross = 4
	cells := map[*exam.Question][]shortAnswer{}
	var tables []answerTable
	for sheets := range slices.Chunk(w.Sheets, sheetsAcross) {
		table := answerTable{Rows: make([]answerRow, len(sheets[0].Questions))}
		for _, sheet := range sheets {
			table.Sheets = append(table.Sheets, w.heading(sheet))
			for i, q := range sheet.Questions {
				if cells[q] == nil {
					cells[q] = w.shortAnswers(q)
				}
				table.Rows[i] = answerRow{i + 1, append(table.Rows[i].Cells, cells[q])}
			}
		}
		tables = append(tables, table)
	}
	return tables
}

func (w Worksheet) heading(sheet exam.Sheet) sheetHeading {
	switch {
	case sheet.Student.ID != "":
		return sheetHeading{cmp.Or(sheet.Student.Name, sheet.Student.ID), sheet.Student.ID}
	case sheet.Version != "":
		return sheetHeading{w.T("Version %s", sheet.Version), sheet.Code}
	}
	return sheetHeading{w.T("Answer"), sheet.Code}
}

func (w Worksheet) shortAnswers(q *exam.Question) []shortAnswer {
	switch q.Style {
	case exam.Order:
		return append([]shortAnswer{w.boxes(q)}, w.outputs(q)...)
	case exam.Choice:
		return []shortAnswer{{Label: "(" + optionLetter(slices.IndexFunc(q.Options, exam.Option.IsRight)) + ")"}}
	case exam.Queues:
		steps := shortAnswer{Label: w.T("What runs")}
		for _, row := range w.diagram(q.Answers[0]).Rows[:w.stepsAsked(q)] {
			steps.Items = append(steps.Items, row.Runs)
		}
		return append([]shortAnswer{steps}, w.outputs(q)...)
	}
	return w.outputs(q)
}

func (w Worksheet) stepsAsked(q *exam.Question) int {
	return min(exam.QueueSteps, len(w.diagram(q.Answers[0]).Rows))
}

// boxes is what the boxes of an ordering question should hold, from the top.
func (w Worksheet) boxes(q *exam.Question) shortAnswer {
	var places []string
	for _, place := range q.Places() {
		places = append(places, strconv.Itoa(place))
	}
	return shortAnswer{Label: w.T("Boxes from the top: %s", strings.Join(places, " "))}
}

// outputs lists every order that earns full marks.
func (w Worksheet) outputs(q *exam.Question) []shortAnswer {
	var outputs []shortAnswer
	for _, answer := range q.Answers {
		for i, order := range answer.Result.Orders {
			output := shortAnswer{Items: w.shown(order.Lines)}
			switch {
			case i == 0 && len(q.Answers) > 1:
				output.Label = page.ModelName(answer.Model, w.Lang)
			case order.Rare:
				output.Label = w.T("or, rarely")
			case i > 0:
				output.Label = w.T("or")
			}
			outputs = append(outputs, output)
		}
	}
	return outputs
}

// solution is a question, worked.
type solution struct {
	*exam.Question
	Heading, Setting string
	Students         string // who has it, where each has their own
	Short            []shortAnswer
	Diagrams         []diagram
	Prose            string // Markdown
	WrongOptions     []wrongOption
}

type wrongOption struct {
	Letter string
	Lines  []string
	Belief string // Markdown
}

// solutions goes question by question, and gives a program that several students have only once.
func (w Worksheet) solutions() []solution {
	var solutions []solution
	for index := range w.Sheets[0].Questions {
		var distinct []*exam.Question
		sheets := map[*exam.Question][]exam.Sheet{}
		for _, sheet := range w.Sheets {
			q := sheet.Questions[index]
			if sheets[q] == nil {
				distinct = append(distinct, q)
			}
			sheets[q] = append(sheets[q], sheet)
		}
		for _, q := range distinct {
			solutions = append(solutions, w.solve(q, index+1, sheets[q]))
		}
	}
	return solutions
}

func (w Worksheet) solve(q *exam.Question, number int, sheets []exam.Sheet) solution {
	s := solution{Question: q, Heading: w.T("Question %d", number), Setting: w.setting(q), Short: w.outputs(q), Prose: q.Explanation(w.Lang)}
	if version := sheets[0].Version; version != "" {
		s.Heading += " · " + w.T("Version %s", version)
	}
	if title := q.Exercise.Text(w.Lang).Title; title != "" {
		s.Heading += " · " + title
	}
	if len(sheets) < len(w.Sheets) && sheets[0].Student.ID != "" {
		var ids []string
		for _, sheet := range sheets {
			ids = append(ids, sheet.Student.ID)
		}
		s.Students = w.T("Set for: %s", strings.Join(ids, ", "))
	}
	if q.Style == exam.Order || q.Style == exam.Choice {
		s.Short = append(w.shortAnswers(q)[:1], s.Short...)
	}
	for _, answer := range q.Answers {
		d := w.diagram(answer)
		if len(q.Answers) > 1 {
			d.Caption = page.ModelName(answer.Model, w.Lang)
		}
		s.Diagrams = append(s.Diagrams, d)
	}
	for i, option := range q.Options {
		if !option.IsRight() {
			s.WrongOptions = append(s.WrongOptions, wrongOption{optionLetter(i), w.shown(option.Lines), option.Mistake(w.Lang)})
		}
	}
	return s
}

// diagram shows what waits in the queues after each callback.
type diagram struct {
	Caption  string
	Headings []string
	Rows     []diagramRow
	Legend   string
}

type diagramRow struct {
	Number  int
	Runs    string
	Prints  []string
	Waiting []timeline.List
}

func (w Worksheet) diagram(answer *exam.Answer) diagram {
	const mostRows, mostPrints = 14, 8
	line := timeline.Of(answer.Trace, answer.Result.Orders[0], w.Lang)
	rows := slices.DeleteFunc(line.Rows(), func(row timeline.Row) bool { return row.Number == 0 })
	d := diagram{Headings: w.queueHeadings(answer.Model), Legend: w.T("Each row shows the queues when its callback has finished.") + " " + line.Legend()}
	if len(rows) > mostRows {
		d.Legend = w.T("The first %d of %d steps.", mostRows, len(rows)) + " " + d.Legend
	}
	for _, row := range rows[:min(len(rows), mostRows)] {
		var prints []string
		if len(row.Prints) > 0 {
			prints = w.shown(row.Prints)
		}
		for _, text := range row.Errors {
			prints = append(prints, w.T("(stderr) %s", terminal.Clean(text)))
		}
		if len(prints) > mostPrints {
			prints = append(prints[:mostPrints], "…")
		}
		d.Rows = append(d.Rows, diagramRow{row.Number, row.Runs, prints, line.Waiting(row.End)})
	}
	return d
}
