package roster

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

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
	var legacy charset.Legacy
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
		"Student,ID,Section\n,,Manual Posting\n    Points Possible,,\n学生甲,007,x\nStudent B,8,x\n",
	} {
		if got := readText(t, text, ""); got != "007 学生甲; 8 Student B" {
			t.Errorf("%q gives %s", text, got)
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
		folders, seen := Folders{}, map[string]bool{}
		for _, id := range rapid.SliceOfDistinct(rapid.OneOf(awkward, rapid.StringN(1, 60, -1)), rapid.ID).Draw(t, "ids") {
			s := &Student{ID: id}
			folders.Give(s)
			name := strings.ToLower(s.FolderName())
			if seen[name] || !filepath.IsLocal(name) || filepath.Base(name) != name || name[0] == '.' || name == "con" {
				t.Fatalf("%q is given the folder %q", id, s.FolderName())
			}
			seen[name] = true
		}
	})
}
