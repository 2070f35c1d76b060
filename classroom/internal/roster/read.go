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

// The headings, as table.Keys, of the columns that say who a student is. The likeliest come first.
var (
	IDHeadings = []string{
		"id", "studentid", "studentnumber", "studentno", "idnumber", "sid", "sisuserid", "userid", "matriculationnumber",
		"学号", "學號", "学生编号", "学籍号",
	}
	AliasHeadings = []string{
		"email", "emailaddress", "mail", "sisloginid", "username", "login", "loginid", "github", "githubusername", "gitlab",
		"gitlabusername", "canvasid", "identifier", "邮箱", "电子邮箱", "电子邮件", "电子邮件地址", "用户名",
	}
	NameHeadings = []string{"name", "fullname", "studentname", "student", "姓名", "学生姓名", "名字", "学生"}

	givenNameHeadings  = []string{"firstname", "givenname", "名"}
	familyNameHeadings = []string{"lastname", "surname", "familyname", "姓"}
)

// maxFieldBytes is far above any real id or name.
const maxFieldBytes = 256

// Read reads a roster: a table with an id column, and perhaps names, email addresses and logins.
func Read(path string, legacy charset.Legacy) ([]*Student, error) {
	t, err := table.Read(path, legacy, table.Header{
		Is:   func(row table.Row) bool { return row.Column(IDHeadings...) >= 0 },
		Want: i18n.M("an id column. Write id above the students' ids"),
	})
	if err != nil {
		return nil, err
	}
	columns := FindColumns(t.Header)
	rounded := regexp.MustCompile(`^\d[.,]\d+[eE]\+\d+$`)
	var students []*Student
	lines := map[string]int{}
	for _, row := range t.Rows {
		if isRemark(row) {
			continue
		}
		s := columns.Student(row)
		err := cmp.Or(t.Shifted(row), s.Check())
		switch {
		case err != nil:
		case rounded.MatchString(s.ID):
			err = i18n.Errorf("a spreadsheet has rounded the id to %s. Format the column as text and enter the ids again", s.ID)
		case lines[s.ID] > 0:
			err = i18n.Errorf("the id %q is already on line %d", s.ID, lines[s.ID])
		}
		if err != nil {
			return nil, t.At(row, err)
		}
		students, lines[s.ID] = append(students, s), row.Line
	}
	if len(students) == 0 {
		return nil, i18n.Errorf("%s lists no students", path)
	}
	return students, nil
}

// Check says why a student cannot be on a roster, if that is so.
func (s *Student) Check() error {
	switch {
	case s.ID == "":
		return i18n.Errorf("the student has no id")
	case strings.ContainsFunc(s.ID, unicode.IsControl):
		return i18n.Errorf("the id %q holds a line break or a control character", s.ID[:min(len(s.ID), maxFieldBytes)])
	case len(s.ID) > maxFieldBytes || len(s.Name) > maxFieldBytes:
		return i18n.Errorf("an id or a name may be at most %d bytes long", maxFieldBytes)
	}
	return nil
}

// isRemark spots the rows that are no student: comments, totals, and the settings under Canvas's header.
func isRemark(row table.Row) bool {
	first := row.Cell(0)
	label, _, _ := strings.Cut(strings.ReplaceAll(first, "：", ":"), ":")
	isSetting := func(cell string) bool { return cell == "Manual Posting" || cell == "Muted" }
	return strings.HasPrefix(first, "# ") || slices.ContainsFunc(row.Cells, isSetting) ||
		slices.Contains([]string{"pointspossible", "total", "合计", "总计"}, table.Key(label))
}

// Columns are the places in a table that say who a student is.
type Columns struct {
	id, name, givenName, familyName int
	aliases                         []int
}

// FindColumns reads a header.
func FindColumns(header table.Row) Columns {
	c := Columns{
		id: header.Column(IDHeadings...), name: header.Column(NameHeadings...),
		givenName: header.Column(givenNameHeadings...), familyName: header.Column(familyNameHeadings...),
	}
	for i, heading := range header.Cells {
		if key := table.Key(heading); i != c.id && (slices.Contains(IDHeadings, key) || slices.Contains(AliasHeadings, key)) {
			c.aliases = append(c.aliases, i)
		}
	}
	return c
}

// Student reads a row.
func (c Columns) Student(row table.Row) *Student {
	name := cmp.Or(row.Cell(c.name), row.Cell(c.givenName)+" "+row.Cell(c.familyName))
	s := &Student{ID: Plain(row.Cell(c.id)), Name: strings.Join(strings.Fields(name), " ")}
	for _, column := range c.aliases {
		if alias := Plain(row.Cell(column)); alias != "" && alias != s.ID {
			s.Aliases = append(s.Aliases, alias)
		}
	}
	return s
}

// Plain undoes the two tricks that keep a number as text in a spreadsheet: '007 and ="007".
func Plain(cell string) string {
	if inner, found := strings.CutPrefix(cell, `="`); found && strings.HasSuffix(inner, `"`) {
		return strings.TrimSuffix(inner, `"`)
	}
	if number, found := strings.CutPrefix(cell, "'"); found && isNumber(number) {
		return number
	}
	return cell
}
