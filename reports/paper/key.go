package paper

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"loopquiz/classroom/assignment"
	"loopquiz/engine"
	"loopquiz/engine/trace"
	"loopquiz/grader"
	"loopquiz/grader/timeline"
	"loopquiz/reports/page"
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
	cells := map[*assignment.Worked][]shortAnswer{}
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

func (w Worksheet) heading(sheet assignment.Sheet) sheetHeading {
	switch {
	case sheet.Student.ID != "":
		return sheetHeading{cmp.Or(sheet.Student.Name, sheet.Student.ID), sheet.Student.ID}
	case sheet.Version != "":
		return sheetHeading{w.T("Version %s", sheet.Version), sheet.Code}
	}
	return sheetHeading{w.T("Answer"), sheet.Code}
}

func (w Worksheet) shortAnswers(q *assignment.Worked) []shortAnswer {
	switch q.Kind {
	case grader.Write, grader.Fix:
		return []shortAnswer{{Label: w.T("Code: see the worked solution")}}
	case grader.Order:
		return append([]shortAnswer{w.boxes(q)}, w.outputs(q)...)
	case grader.Choose:
		return []shortAnswer{{Label: "(" + grader.Letter(q.RightOption()) + ")"}}
	case grader.Queues:
		return append([]shortAnswer{{w.T("What runs"), strings.Fields(q.Solution()[0])}}, w.outputs(q)...)
	}
	return w.outputs(q)
}

// boxes is what the boxes of an ordering question should hold, from the top. Equal lines may take their places either way.
func (w Worksheet) boxes(q *assignment.Worked) shortAnswer {
	var boxes []string
	for _, places := range q.Places() {
		numbers := make([]string, len(places))
		for i, place := range places {
			numbers[i] = strconv.Itoa(place)
		}
		boxes = append(boxes, strings.Join(numbers, "/"))
	}
	all := strings.Join(boxes, " ")
	if strings.Contains(all, "/") {
		return shortAnswer{Label: w.T("Boxes from the top: %s (equal lines take their numbers in any order)", all)}
	}
	return shortAnswer{Label: w.T("Boxes from the top: %s", all)}
}

// outputs lists every order that earns full marks.
func (w Worksheet) outputs(q *assignment.Worked) []shortAnswer {
	var outputs []shortAnswer
	for _, answer := range q.Keys {
		for i, order := range answer.Result.Orders {
			output := shortAnswer{Items: page.OrderLines(order, w.Lang)}
			switch {
			case i == 0 && len(q.Keys) > 1:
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
	Heading, Setting string
	Students         string         // who has it, where each has their own
	Program          engine.Program // of a task, its solution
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

// solutions goes version by version. Where students have their own sheets it goes question by question,
// and gives a program that several of them have only once.
func (w Worksheet) solutions() []solution {
	var distinct []*assignment.Worked
	sheets := map[*assignment.Worked][]*assignment.Sheet{}
	for i, sheet := range w.Sheets {
		for _, q := range sheet.Questions {
			if sheets[q] == nil {
				distinct = append(distinct, q)
			}
			sheets[q] = append(sheets[q], &w.Sheets[i])
		}
	}
	number := func(q *assignment.Worked) int { return slices.Index(sheets[q][0].Questions, q) + 1 }
	if w.Sheets[0].Version == "" {
		slices.SortStableFunc(distinct, func(a, b *assignment.Worked) int { return number(a) - number(b) })
	}
	solutions := make([]solution, len(distinct))
	for i, q := range distinct {
		solutions[i] = w.solve(q, number(q), sheets[q])
	}
	return solutions
}

func (w Worksheet) solve(q *assignment.Worked, number int, sheets []*assignment.Sheet) solution {
	s := solution{Heading: w.T("Question %d", number), Setting: w.setting(q), Program: q.Program(), Short: w.outputs(q), Prose: q.Explanation(w.Lang)}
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
	switch {
	case q.Kind == grader.Order || q.Kind == grader.Choose:
		s.Short = append(w.shortAnswers(q)[:1], s.Short...)
	case isTask(q) && q.Exercise.Task.Solution == "":
		s.Prose = w.T("This is the code that students start from. An assignment holds no solution: its exercise has one.")
	case isTask(q):
		s.Program.Source = q.Exercise.Task.Solution
	}
	for i, key := range q.Keys {
		d := w.diagram(key, q.Traces[i])
		if len(q.Keys) > 1 {
			d.Caption = page.ModelName(key.Model, w.Lang)
		}
		s.Diagrams = append(s.Diagrams, d)
	}
	for i, option := range q.Options {
		if i != q.RightOption() {
			s.WrongOptions = append(s.WrongOptions, wrongOption{grader.Letter(i), w.shown(option), q.Mistake(i, w.Lang)})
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

func (w Worksheet) diagram(key *grader.Key, recorded *trace.Trace) diagram {
	const mostRows, mostPrints = 14, 8
	line := timeline.New(key.Program, recorded, w.Lang)
	rows := slices.DeleteFunc(line.Rows(), func(row timeline.Row) bool { return row.Number == 0 })
	d := diagram{Headings: w.queueHeadings(key.Model), Legend: w.T("Each row shows the queues when its callback has finished.") + " " + line.Legend()}
	if len(rows) > mostRows {
		d.Legend = w.T("The first %d of %d steps.", mostRows, len(rows)) + " " + d.Legend
	}
	for _, row := range rows[:min(len(rows), mostRows)] {
		var prints []string
		for _, entry := range row.Console {
			text := w.shown([]string{entry.Text})[0]
			if entry.Error {
				text = w.T("(stderr) %s", text)
			}
			prints = append(prints, text)
		}
		if len(prints) > mostPrints {
			prints = append(prints[:mostPrints], "…")
		}
		d.Rows = append(d.Rows, diagramRow{row.Number, row.Runs, prints, line.Waiting(row.End)})
	}
	return d
}
