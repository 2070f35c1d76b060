package submission

import (
	"slices"
	"strconv"
	"strings"

	"loopquiz/classroom/internal/roster"
	"loopquiz/classroom/internal/sheet"
	"loopquiz/classroom/internal/table"
	"loopquiz/internal/i18n"
)

// Row is one response to a form.
type Row struct {
	Line    int
	IDs     []string // what the columns of ids, logins and email addresses hold
	Names   []string
	Answers []string // one for each question
	Err     error    // set if the cells may be under the wrong headings
}

// formColumns are the places of a form's columns.
type formColumns struct {
	ids, names []int
	questions  [][]int // those that claim each question
}

func (b *Batch) addForm(path string, origin Origin) error {
	want := i18n.M("a column that says who answered (such as Student ID; name another with --id-column) and columns titled Question 1, Question 2 and so on")
	t, err := table.Read(path, b.Legacy, table.Header{Want: want, Is: func(row table.Row) bool {
		c := b.formColumns(row)
		return len(c.ids)+len(c.names) > 0 && len(slices.Concat(c.questions...)) > 0
	}})
	if err != nil {
		return err
	}
	c := b.formColumns(t.Header)
	for i, claims := range c.questions {
		if len(claims) == 0 {
			return t.At(t.Header, i18n.Errorf("no column is for question %d. Start its heading with \"Question %[1]d\"", i+1))
		} else if len(claims) > 1 {
			return t.At(t.Header, i18n.Errorf("both %q and %q seem to be question %d. Rename one", t.Header.Cell(claims[0]), t.Header.Cell(claims[1]), i+1))
		}
	}
	answers := slices.Concat(c.questions...)
	for _, row := range t.Rows {
		b.Sources = append(b.Sources, Source{path: path, origin: origin, row: &Row{
			Line: row.Line, IDs: cells(row, c.ids), Names: cells(row, c.names), Answers: cells(row, answers), Err: t.Shifted(row),
		}})
	}
	return nil
}

func cells(row table.Row, columns []int) []string {
	texts := make([]string, len(columns))
	for i, column := range columns {
		// Wenjuanxing (问卷星) writes these words for what was left empty.
		if cell := row.Cell(column); cell != "(空)" && cell != "(跳过)" {
			texts[i] = roster.Plain(cell)
		}
	}
	return texts
}

func (b *Batch) formColumns(header table.Row) formColumns {
	c := formColumns{questions: make([][]int, len(b.Exercises))}
	// In these exports, the column called ID only counts the responses.
	countsRows := header.Column("starttime", "completiontime", "开始时间", "完成时间") >= 0
	for i := range header.Cells {
		heading := header.Cell(i)
		key := table.Key(heading)
		switch number := b.questionOf(heading); {
		case b.IDColumn != "" && key == table.Key(b.IDColumn):
			c.ids = append(c.ids, i)
		case isAboutAnotherColumn(heading):
		case b.IDColumn == "" && asksFor(key, roster.IDHeadings, roster.AliasHeadings) && (key != "id" || !countsRows):
			c.ids = append(c.ids, i)
		case b.IDColumn == "" && asksFor(key, roster.NameHeadings):
			c.names = append(c.names, i)
		case number > 0 && number <= len(c.questions):
			c.questions[number-1] = append(c.questions[number-1], i)
		}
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
