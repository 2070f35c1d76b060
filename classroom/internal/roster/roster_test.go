package roster

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/charset"
	_ "loopquiz/internal/seeded"
)

func labels(students []*Student) string {
	var list []string
	for _, s := range students {
		list = append(list, strings.Join(append([]string{s.Label()}, s.Aliases...), "/"))
	}
	return strings.Join(list, "; ")
}

func readText(t *testing.T, text, encoding string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "class.csv")
	var legacy charset.Encoding
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil || encoding != "" && legacy.Set(encoding) != nil {
		t.Fatal(err, encoding)
	}
	students, err := Read(path, legacy)
	if err != nil {
		return err.Error()
	}
	return labels(students)
}

func TestRostersAsPeopleSaveThem(t *testing.T) {
	for _, text := range []string{
		"id,name\n007,学生甲\n8,Student B\n",
		"\uFEFFID;Name\r\n007;学生甲\r\n8;Student B",
		"sep=;\nName;Student ID\n学生甲;007\n;\nStudent B;8\n",
		"Class list, spring\n\n学号\t姓名\t备注\n007\t学生甲\t\n8\t Student  B \tlate, sorry\n",
		"id, name\n'007, \"学生甲\"\nid, name\n8\u200b, Student B\nTotal: 2,\n",
		"Student Number,First name,Last name\n=\"007\",学生甲,\n8,Student,B\n",
		"Student,ID,Section\n,,Manual Posting\n    Points Possible,,\n学生甲,007,x\nStudent B,8,x\n\"Student, Test\",9,x\n",
		"序号,学号,姓名,序号,学号,姓名\n1,007,学生甲,2,8,Student B\n",
		"id,name\nGroup 1\n007,学生甲\n8,Student B\nExported on 1 March 2027\n",
		"序号,学生学号（必填）,学生姓名\n1,007,学生甲\n2,8,Student B\n共2人,,\n,,制表：教务处\n",
		"Matrikelnummer;Vorname;Nachname\n007;学生甲;\n8;Student;B\nAverage;;\n",
		"id,name\n007,学生甲\n8,Student B\n" + strings.Repeat(",\n", 1<<20),
	} {
		if got := readText(t, text, ""); got != "007 学生甲; 8 Student B" {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

func TestStudentsWithNoIDNumberAreKnownByAddress(t *testing.T) {
	for _, header := range []string{"First name,Last name,ID number,Email address", "名字,姓氏,学号,电子邮件地址", "Prénom,Nom de famille,Numéro d’identification,Adresse de courriel"} {
		if got := readText(t, header+"\nStudent,A,,a@example.edu\nStudent,B,8,b@example.edu\n", ""); got != "a@example.edu Student A; 8 Student B/b@example.edu" {
			t.Errorf("%s gives %s", header, got)
		}
	}
	if got := readText(t, "Etunimi,Sukunimi,Sähköpostiosoite\nStudent,A,a@example.edu\n", ""); got != "a@example.edu" {
		t.Error(got)
	}
}

func TestARosterOverSeveralTabs(t *testing.T) {
	first := [][]any{{"id", "name"}, {"s001", "Student A"}}
	for _, c := range []struct {
		second [][]any
		want   string
	}{
		{[][]any{{"Group 2"}, {"name", "id"}, {"Student B", "s002"}}, "s001 Student A; s002 Student B"},
		{[][]any{{"id", "mark"}, {"s001", 7}}, "s001 Student A"},
		{[][]any{{"Room 12"}}, "s001 Student A"},
		{[][]any{{"s002", "Student B"}}, "class.xlsx[More]:1: this tab seems to list more students, but has no header. Copy the header to it, or hide the tab"},
		{[][]any{{"id", "name"}, {"s001", "Student B"}}, `has another name on the tab "Sheet1"`},
	} {
		workbook, path := excelize.NewFile(), filepath.Join(t.TempDir(), "class.xlsx")
		_, err := workbook.NewSheet("More")
		for tab, rows := range map[string][][]any{"Sheet1": first, "More": c.second} {
			for i, row := range rows {
				err = errors.Join(err, workbook.SetSheetRow(tab, "A"+strconv.Itoa(i+1), &row))
			}
		}
		if err := errors.Join(err, workbook.SaveAs(path)); err != nil {
			t.Fatal(err)
		}
		students, err := Read(path, charset.Encoding{})
		if err != nil && !strings.HasSuffix(err.Error(), c.want) || err == nil && labels(students) != c.want {
			t.Errorf("%v gives %s, %v", c.second, labels(students), err)
		}
	}
}

func TestARepositoryNamesItsStudent(t *testing.T) {
	index := NewIndex([]*Student{{ID: "ann"}, {ID: "mary-ann"}, {ID: "1"}})
	for repository, want := range map[string]string{"c/week-1-ann": "ann", "c/week-1-mary-ann": "mary-ann", "Ann/week-1": "ann", "c/week-1": "", "week-ann": ""} {
		if got := labels(index.ByRepository(repository)); got != want {
			t.Errorf("%s is %q's, want %q's", repository, got, want)
		}
	}
}

func TestLegacyEncodingLeavesUnicodeAlone(t *testing.T) {
	for _, text := range []string{"id,name\n1,\xd1\xa7\xc9\xfa\n", "id,name\n1,学生\n"} {
		if got := readText(t, text, "GBK"); got != "1 学生" {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

func TestUnclearRostersAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"name\nStudent A\n":             "found no header with an id column",
		"id\n":                          "lists no students",
		"id,name\n1,A\n\n1,B\n":         `:4: the id "1" is already on line 2`,
		"id,name\n,A\n":                 ":2: the student has no id",
		"name,id\nA, Student,1\n":       ":2: the row has 3 cells and the header has 2",
		"id,name\n1,\"A\n2,B\n":         ":2: a quote",
		"id\n2.02401E+11\n":             "rounded the id",
		"id,name\n1,\xd1\xa7\xc9\xfa\n": "--encoding gbk",
	} {
		if got := readText(t, text, ""); !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestFind(t *testing.T) {
	index := NewIndex([]*Student{
		{ID: "0042", Name: "Given Family"}, {ID: "Ab"}, {ID: "aB"}, {ID: "s1", Name: "学生甲"}, {ID: "s2", Name: "学生甲"}, {ID: "x@example.edu"},
	})
	for text, want := range map[string]string{
		"42": "0042", "42.0": "0042", "００４２": "0042", "familygiven": "0042", "Family, Given": "0042", "0042@example.edu": "0042",
		"Ab": "Ab", "ab": "Ab aB", "学生甲": "s1 s2", "甲 学生": "s1 s2", "X": "x@example.edu", "x@example.org": "", "420": "", "": "",
	} {
		var ids []string
		for _, s := range index.Find(text) {
			ids = append(ids, s.ID)
		}
		if got := strings.Join(ids, " "); got != want {
			t.Errorf("%q finds %q, want %q", text, got, want)
		}
	}
}

func TestFoldersAreSafeAndDistinct(t *testing.T) {
	awkward := rapid.SampledFrom([]string{"..", "../x", "a/b", "a_b", "A_B", "CON", "nul.txt", "x.", ".git", "é", "e\u0301", "-rf", `c:\`})
	rapid.Check(t, func(t *rapid.T) {
		class, seen := &assignment.Assignment{}, map[string]bool{}
		for _, id := range rapid.SliceOfDistinct(rapid.OneOf(awkward, rapid.StringN(1, 60, -1)), rapid.ID).Draw(t, "ids") {
			s := &Student{ID: id}
			class.Admit([]*Student{s})
			name := strings.ToLower(s.FolderName())
			if seen[name] || !filepath.IsLocal(name) || filepath.Base(name) != name || name[0] == '.' || name == "con" {
				t.Fatalf("%q is given the folder %q", id, s.FolderName())
			}
			seen[name] = true
		}
	})
}
