package roster

import (
	"cmp"
	"slices"
	"strings"

	"loopquiz/classroom/internal/table"
)

// The headings, as table.Keys, of the columns that say who a student is. The likeliest come first.
// The translations are Moodle's.
var (
	IDHeadings = []string{
		"id", "studentid", "studentnumber", "studentno", "idnumber", "sid", "sisuserid", "userid", "matriculationnumber",
		"学号", "學號", "学生学号", "学生编号", "学生id", "学员编号", "学籍号", "学籍番号", "学工号", "学号工号", "工号学号", "考号", "准考证号", "考生号", "id号", "id号码",
		"matrikelnummer", "idnummer", "numerodidentification", "numerodeid", "numerodeidentificacao",
	}
	AliasHeadings = []string{
		"email", "emailaddress", "mail", "sisloginid", "username", "login", "loginid", "github", "githubusername", "gitlab",
		"gitlabusername", "canvasid", "identifier", "邮箱", "邮箱地址", "电子邮箱", "电子邮件", "电子邮件地址", "email地址", "電子郵件", "用户名", "账号", "帐号",
	}
	NameHeadings = []string{"name", "fullname", "studentname", "student", "姓名", "学生姓名", "學生姓名", "学员姓名", "真实姓名", "全名", "学生", "名字", "氏名"}

	givenNameHeadings  = []string{"firstname", "givenname", "名", "名字", "vorname", "prenom", "nombre"}
	familyNameHeadings = []string{"lastname", "surname", "familyname", "姓", "姓氏", "nachname", "nomdefamille", "nom", "apellidos"}
)

// Header finds the header of any table that lists students. In an unknown language, it is the row above the addresses.
func Header() table.Header {
	headings := slices.Concat(IDHeadings, AliasHeadings)
	return table.Header{
		Is:      func(row table.Row) bool { return row.Column(headings...) >= 0 && !hasAddress(row) },
		IsUnder: hasAddress,
	}
}

// hasAddress reports whether one of a row's cells is an email address.
func hasAddress(row table.Row) bool {
	return slices.ContainsFunc(row.Cells, func(cell string) bool { return table.IsAddress(strings.TrimSpace(cell)) })
}

// Columns are the places in a table that say who a student is.
type Columns struct {
	Handles                     []int // ids, logins and addresses; the first is the id
	name, givenName, familyName int
}

// FindColumns reads a header. The id is the likeliest column that is filled in, as Moodle's ID number often is not.
func FindColumns(t *table.Table) Columns {
	header := t.Header
	c := Columns{name: header.Column(NameHeadings...), givenName: header.Column(givenNameHeadings...), familyName: header.Column(familyNameHeadings...)}
	if c.name == c.givenName && c.familyName >= 0 {
		c.name = -1
	}
	headings := slices.Concat(IDHeadings, AliasHeadings)
	ranks := map[int]int{}
	for i := range header.Cells {
		rank := header.Rank(i, headings)
		filled := slices.IndexFunc(t.Rows, func(row table.Row) bool { return row.Cell(i) != "" })
		if filled >= 0 && rank < 0 && table.IsAddress(t.Rows[filled].Cell(i)) {
			rank = len(headings)
		}
		if filled >= 0 && rank >= 0 {
			c.Handles = append(c.Handles, i)
			ranks[i] = rank
		}
	}
	slices.SortStableFunc(c.Handles, func(a, b int) int { return ranks[a] - ranks[b] })
	return c
}

// Student reads a row. One who has no id is known by a login or an address.
func (c Columns) Student(row table.Row) *Student {
	name := cmp.Or(row.Cell(c.name), row.Cell(c.givenName)+" "+row.Cell(c.familyName))
	s := &Student{Name: strings.Join(strings.Fields(name), " ")}
	for _, column := range c.Handles {
		switch handle := Unquote(row.Cell(column)); {
		case s.ID == "":
			s.ID = handle
		case handle != "" && handle != s.ID:
			s.Aliases = append(s.Aliases, handle)
		}
	}
	return s
}

// Unquote undoes the two tricks that keep a number as text in a spreadsheet: '007 and ="007".
func Unquote(cell string) string {
	if inner, found := strings.CutPrefix(cell, `="`); found && strings.HasSuffix(inner, `"`) {
		return strings.TrimSuffix(inner, `"`)
	}
	if number, found := strings.CutPrefix(cell, "'"); found && isNumber(number) {
		return number
	}
	return cell
}

// IsTestStudent knows the name under which Canvas lists a teacher's Student View.
func IsTestStudent(name string) bool {
	return slices.Contains([]string{"studenttest", "teststudent", "测试学生", "学生测试", "測試學生"}, table.Key(name))
}
