package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"loopquiz/classroom/internal/charset"
	"loopquiz/classroom/internal/table"
	"loopquiz/internal/i18n"
)

// Read reads a roster: a table with an id column, and perhaps names, email addresses and logins.
// It may run over several tabs, or stand in blocks side by side.
func Read(path string, encoding charset.Encoding) ([]*Student, error) {
	header := Header()
	header.Want = i18n.M("an id column. Write id above the students' ids")
	tabs, err := table.ReadTabs(path, encoding, header)
	if err != nil {
		return nil, err
	}
	r := reader{seen: map[string]listing{}, rounded: regexp.MustCompile(`^\d[.,]\d+[eE]\+\d+$`)}
	for _, tab := range tabs {
		for _, block := range tab.Blocks(tab.Header.Column(IDHeadings...)) {
			if err := r.add(block); err != nil {
				return nil, err
			}
		}
	}
	if len(r.students) == 0 {
		return nil, i18n.Errorf("%s lists no students", path)
	}
	for _, tab := range tabs {
		if i := slices.IndexFunc(tab.Rows, r.seemsAnotherStudent); i >= 0 && !tab.HasHeader() {
			return nil, tab.At(tab.Rows[i], i18n.Errorf("this tab seems to list more students, but has no header. Copy the header to it, or hide the tab"))
		}
	}
	return r.students, nil
}

type reader struct {
	students []*Student
	seen     map[string]listing
	rounded  *regexp.Regexp
}

// listing is where a student first stands.
type listing struct {
	*Student
	tab  string
	line int
}

func (r *reader) add(t *table.Table) error {
	if !t.HasHeader() {
		return nil
	}
	columns := FindColumns(t)
	isRemark := remarkTest(t, columns)
	for _, row := range t.Rows {
		s := columns.Student(row)
		if isRemark(row, s) {
			continue
		}
		err := cmp.Or(t.Shifted(row), s.Check())
		switch first, known := r.seen[s.ID]; {
		case err != nil:
		case r.rounded.MatchString(s.ID):
			err = i18n.Errorf("a spreadsheet has rounded the id to %s. Format the column as text and enter the ids again", s.ID)
		case known && first.tab == t.Tab:
			err = i18n.Errorf("the id %q is already on line %d", s.ID, first.line)
		case known && s.Name != "" && first.Name != "" && table.Key(s.Name) != table.Key(first.Name):
			err = i18n.Errorf("the id %q has another name on the tab %q", s.ID, first.tab)
		case !known:
			r.students = append(r.students, s)
			r.seen[s.ID] = listing{s, t.Tab, row.Line}
		}
		if err != nil {
			return t.At(row, err)
		}
	}
	return nil
}

// seemsAnotherStudent reports whether a row holds what looks like the first student's id, and is no one's.
func (r *reader) seemsAnotherStudent(row table.Row) bool {
	const shortest = 3
	like := shape(r.students[0].ID)
	return len(like) >= shortest && strings.Contains(like, "9") && slices.ContainsFunc(row.Cells, func(cell string) bool {
		return shape(cell) == like && r.seen[cell].Student == nil
	})
}

func shape(id string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return '9'
		}
		return r
	}, id)
}

// remarkTest returns a test for the rows that are no student: comments, subheadings, footers and Canvas's own.
func remarkTest(t *table.Table, columns Columns) func(table.Row, *Student) bool {
	isProse := func(text string) bool {
		return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == ':' || r == '：' || unicode.Is(unicode.Han, r) })
	}
	prose, named := 0, 0
	for _, row := range t.Rows {
		s := columns.Student(row)
		if isProse(s.ID) {
			prose++
		}
		if s.Name != "" {
			named++
		}
	}
	idsArePlain, hasNames := 2*prose <= len(t.Rows), 2*named >= len(t.Rows)
	isCanvas := t.Header.Column("section", "sisuserid", "sisloginid") >= 0
	return func(row table.Row, s *Student) bool {
		first := row.First()
		switch {
		case strings.HasPrefix(first, "# ") || isLabel(first) || isCanvas && IsTestStudent(s.Name):
			return true
		case s.ID == "":
			return s.Name == "" || isFigureOrCaption(s.Name) || isCanvas && strings.HasPrefix(row.Cells[0], "  ")
		}
		isAlone := s.Name == "" && s.Aliases == nil
		if isSentence := len(strings.Fields(s.ID)) > 3; isAlone && isSentence && isFigureOrCaption(s.ID) {
			return true
		}
		return idsArePlain && isProse(s.ID) && (isAlone && (hasNames || isFigureOrCaption(s.ID)) || strings.ContainsAny(s.ID, ":："))
	}
}

func isFigureOrCaption(text string) bool { return strings.ContainsAny(text, "0123456789:：") }

// isLabel knows the words that a summary row starts with.
func isLabel(cell string) bool {
	label, _, _ := strings.Cut(strings.ReplaceAll(cell, "：", ":"), ":")
	return slices.Contains([]string{
		"pointspossible", "total", "totals", "totalstudents", "grandtotal", "count", "average", "overallaverage", "mean", "note", "notes",
		"合计", "总计", "共计", "小计", "人数", "总人数", "平均", "平均分", "备注", "说明", "制表人", "任课教师",
	}, table.Key(label))
}
