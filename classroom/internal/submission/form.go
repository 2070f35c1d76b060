package submission

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"loopquiz/classroom/internal/roster"
	"loopquiz/classroom/internal/sheet"
	"loopquiz/classroom/internal/table"
	"loopquiz/internal/i18n"
)

// Row is one response to a form, or one paper in a teacher's entry sheet.
type Row struct {
	Line    int
	IDs     []string // what the columns of ids, logins and email addresses hold
	Names   []string
	Time    time.Time // zero if the form does not say
	Answers []string  // one for each question
	Err     error     // set if the cells may be under the wrong headings

	// Only an entry sheet has these.
	Ticks      []string
	Version    string
	Assignment string // its code
}

// The headings that only an entry sheet has. They are the same in every language.
const (
	VersionHeading    = "version"
	TickHeading       = "tick"
	AssignmentHeading = "assignment"
)

// formColumns are the places of a form's columns.
type formColumns struct {
	ids, names []int
	questions  [][]int // those that claim each question
	ticks      []int   // -1 for a question that has none
}

func (b *Batch) addForm(path string, origin Origin) error {
	want := i18n.M("a column that says who answered (such as Student ID; name another with --id-column) and columns titled Question 1, Question 2 and so on")
	tabs, err := table.ReadTabs(path, b.Encoding, table.Header{Want: want, Is: func(row table.Row) bool {
		c := b.formColumns(row)
		claims := len(slices.Concat(c.questions...))
		return len(c.ids)+len(c.names) > 0 && claims > 0 || claims == len(c.questions) && row.Width() > claims && !hasTimestamp(row)
	}})
	for _, t := range tabs {
		if err == nil && t.HasHeader() {
			err = b.addResponses(t, origin)
		}
	}
	return err
}

func (b *Batch) addResponses(t *table.Table, origin Origin) error {
	c := b.formColumns(t.Header)
	answers := make([]int, len(c.questions))
	for i, claims := range c.questions {
		answers[i] = -1
		switch {
		case len(claims) == 1:
			answers[i] = claims[0]
		case len(claims) > 1:
			return t.At(t.Header, i18n.Errorf("both %q and %q seem to be question %d. Rename one", t.Header.Cell(claims[0]), t.Header.Cell(claims[1]), i+1))
		case !slices.Contains(b.Tasks, b.Exercises[i]): // code may come as a file
			return t.At(t.Header, i18n.Errorf("no column is for question %d. Start its heading with \"Question %[1]d\"", i+1))
		}
	}
	c.ids = b.idColumns(t, c.ids, answers)
	if len(c.ids)+len(c.names) == 0 {
		return t.At(t.Header, i18n.Errorf("no column says who answered. Name it with --id-column"))
	}
	times, warning, err := t.Times(timeColumn(t, answers), b.Due)
	if !warning.IsZero() {
		b.Warnings = append(b.Warnings, warning)
	}
	isEntrySheet := slices.Min(c.ticks) >= 0
	version, code := t.Header.Column(VersionHeading), t.Header.Column(AssignmentHeading)
	for i, line := range t.Rows {
		row := &Row{Line: line.Line, IDs: cells(line, c.ids), Names: cells(line, c.names), Time: times[i], Answers: cells(line, answers), Err: t.Shifted(line)}
		if isEntrySheet {
			row.Ticks, row.Version, row.Assignment = cells(line, c.ticks), line.Cell(version), line.Cell(code)
		}
		if !isEntrySheet || strings.Join(slices.Concat(row.Answers, row.Ticks), "") != "" {
			b.sources = append(b.sources, source{path: t.Name(), origin: origin, row: row})
		}
	}
	return err
}

func hasTimestamp(row table.Row) bool { return slices.ContainsFunc(row.Cells, table.IsTimestamp) }

// isMicrosoftForms knows that export in any language: its ID only counts the responses, and two times follow it.
func isMicrosoftForms(t *table.Table) bool {
	return t.Header.Column("id") == 0 && (t.Header.Column("starttime", "completiontime") >= 0 || t.HoldsTimes(1) && t.HoldsTimes(2))
}

// idColumns adds the addresses that stand under a heading in another language.
func (b *Batch) idColumns(t *table.Table, ids, answers []int) []int {
	if b.IDColumn != "" {
		return ids
	}
	if isMicrosoftForms(t) {
		ids = slices.DeleteFunc(ids, func(column int) bool { return column == 0 })
	}
	const platformColumns = 5 // later ones are the teacher's own questions, such as a partner's address
	for column := range min(len(t.Header.Cells), platformColumns) {
		if !slices.Contains(ids, column) && !slices.Contains(answers, column) &&
			slices.ContainsFunc(t.Rows, func(row table.Row) bool { return table.IsAddress(row.Cell(column)) }) {
			ids = append(ids, column)
		}
	}
	return ids
}

// timeColumn is the platform's own timestamp, or -1. Each platform puts it before anything that a student types.
func timeColumn(t *table.Table, answers []int) int {
	if isMicrosoftForms(t) {
		return 2
	}
	if column := t.Header.Column(table.TimeHeadings...); column >= 0 {
		return column
	}
	if t.HoldsTimes(0) && !slices.Contains(answers, 0) {
		return 0
	}
	return -1
}

func cells(row table.Row, columns []int) []string {
	texts := make([]string, len(columns))
	for i, column := range columns {
		// Wenjuanxing (问卷星) writes these words for what was left empty.
		if cell := row.Cell(column); cell != "(空)" && cell != "(跳过)" {
			texts[i] = roster.Unquote(cell)
		}
	}
	return texts
}

func (b *Batch) formColumns(header table.Row) formColumns {
	c := formColumns{questions: make([][]int, len(b.Exercises))}
	for i := range b.Exercises {
		c.ticks = append(c.ticks, header.Column(TickHeading+strconv.Itoa(i+1)))
	}
	for i := range header.Cells {
		heading := header.Cell(i)
		key := table.Key(heading)
		switch number := b.questionOf(heading); {
		case b.IDColumn != "" && key == table.Key(b.IDColumn):
			c.ids = append(c.ids, i)
		case isAboutAnotherColumn(heading):
		case b.IDColumn == "" && asksFor(key, roster.IDHeadings, roster.AliasHeadings):
			c.ids = append(c.ids, i)
		case b.IDColumn == "" && asksFor(key, roster.NameHeadings):
			c.names = append(c.names, i)
		case number > 0 && number <= len(c.questions):
			c.questions[number-1] = append(c.questions[number-1], i)
		}
	}
	for i, claims := range c.questions {
		// In any language, a form's own marking repeats the title with a word before or after it.
		repeats := func(column int) bool {
			return column != claims[0] && header.Cell(column) != header.Cell(claims[0]) &&
				(strings.HasSuffix(header.Cell(column), " - "+header.Cell(claims[0])) || strings.HasPrefix(header.Cell(column), header.Cell(claims[0])+" ["))
		}
		c.questions[i] = slices.DeleteFunc(slices.Clone(claims), repeats)
	}
	return c
}

// asksFor also knows a heading that is worded as a form's question, such as "1. What is your student ID?".
func asksFor(key string, headings ...[]string) bool {
	key = strings.Trim(key, "0123456789")
	for _, politeness := range []string{"please", "enter", "whatis", "your", "请输入", "请填写", "您的", "你的"} {
		key = strings.TrimPrefix(key, politeness)
	}
	return slices.ContainsFunc(headings, func(list []string) bool { return slices.Contains(list, key) })
}

// isAboutAnotherColumn spots the scores and comments that a form's own marking adds.
func isAboutAnotherColumn(heading string) bool {
	heading = strings.ToLower(heading)
	return slices.ContainsFunc([]string{"score", "points", "feedback", "得分", "分数", "反馈"}, func(word string) bool {
		return strings.HasSuffix(heading, "["+word+"]") || strings.HasPrefix(heading, word+" - ")
	})
}

// questionOf reads a question's number, or its exercise's id, from a heading. It returns 0 for neither.
func (b *Batch) questionOf(heading string) int {
	title := strings.TrimLeft(heading, "0123456789")
	counter, _ := strconv.Atoi(heading[:len(heading)-len(title)])
	// A form's own numbering counts the name and the id too, so "3. Question 1" is question 1.
	if number, _ := sheet.QuestionNumber(strings.TrimLeft(title, ".、)） [")); number > 0 {
		return number
	}
	words := strings.FieldsFunc(heading, func(r rune) bool { return strings.ContainsRune(" \n()[]:,.?（）：", r) })
	if i := slices.IndexFunc(b.Exercises, func(id string) bool { return slices.Contains(words, id) }); i >= 0 {
		return i + 1
	}
	if title == "" || strings.ContainsRune(".、)）", []rune(title)[0]) {
		return counter
	}
	return 0
}
