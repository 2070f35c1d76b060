package classroom

import (
	"fmt"
	"strings"
	"testing"
)

// fill returns the filled column, and then the advice.
func (c course) fill(marks *Marks, export string, f Filling) string {
	f.Path, f.Column = c.file("export.csv", export), "Week 1"
	filled, advice, err := f.Fill(marks)
	if err != nil {
		return err.Error()
	}
	c.save(marks)
	var column []string
	e := must(f.read(marks.Assignment.Students))
	for _, row := range filled.Rows {
		column = append(column, row[e.column])
	}
	return strings.Join(column, "|") + fmt.Sprint(advice)
}

func TestExportsAreFilledOnAKnownScale(t *testing.T) {
	const (
		moodle = "\nStudent,A,,a@example.edu,-\nStudent,B,,b@example.edu,-\n"
		canvas = "Student,ID,SIS User ID,Section,Week 1 (4711)\n,,,,Manual Posting\n    Points Possible,,,,10.00\n"
		// As Moodle 4.5 writes it.
		worksheet = `Identifier,"Full name","Email address",Status,Grade,"Maximum grade","Grade can be changed","Last modified (submission)","Last modified (grade)"` +
			"\nParticipant 2,Student A,a@example.edu,Submitted,,20.00,Yes,-,-\nParticipant 1,Student B,b@example.edu,Submitted,,20.00,Yes,-,-\n"
	)
	for _, test := range []struct {
		export  string
		filling Filling
		want    string
	}{
		{"First name,Last name,ID number,Email address,Assignment: Week 1 (Real)" + moodle, Filling{}, "--out-of 100"},
		{"First name,Last name,ID number,Email address,Assignment: Week 1 (Real)" + moodle, Filling{OutOf: 100}, "(Real)|87.5|100["},
		{"Etunimi,Sukunimi,Tunnistenumero,Sähköpostiosoite,Tehtävä: Week 1 (Pisteet)" + moodle, Filling{OutOf: 8}, "(Pisteet)|7|8["},
		{worksheet, Filling{}, "Grade|17.5|20["},
		{worksheet, Filling{OutOf: 100}, "is out of 20, and --out-of says 100"},
		{canvas + "\"A, Student\",1,007,S,\n\"B, Student\",2,ann,S,9.00\n", Filling{}, "|10.00|8.75|9.00["},
		{canvas + "\"B, Student\",2,ann,S,9.00\n", Filling{}, "ann Student B keeps the mark 9.00"},
		{canvas + "\"A, Student\",1,007,S,EX\n\"B, Student\",2,ann,S,9.00\n", Filling{Overwrite: true}, "|10.00|EX|10["},
	} {
		c := newCourse(t, "")
		if got := c.fill(must(c.run(paths(stored+"/sheets"), "")), test.export, test.filling); !strings.Contains(got, test.want) {
			t.Errorf("%q gives %q, want %q", test.export, got, test.want)
		}
	}
}

func TestAMarkThatWasImportedIsNotTakenForTheTeachersOwn(t *testing.T) {
	const canvas = "Student,ID,SIS User ID,Section,Week 1 (4711)\n    Points Possible,,,,10.00\nA,1,007,S,%s\nB,2,ann,S,%s\n"
	c := newCourse(t, "")
	c.fill(must(c.run(paths(stored+"/sheets"), "")), fmt.Sprintf(canvas, "", ""), Filling{})
	appealed := must(c.run(Job{}, "a.csv\n007,2,accept,appeal\nann,,excuse,ill"))
	if got := c.fill(appealed, fmt.Sprintf(canvas, "8.75", "10.00"), Filling{}); !strings.Contains(got, "|10.00|10|EX[") {
		t.Error(got)
	}
}
