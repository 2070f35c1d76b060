package classroom

import (
	"archive/zip"
	"bytes"
	"fmt"
	"html"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/sheet"
	"loopquiz/engine"
)

// stored was written by the first release. Later ones must give it the same marks.
// Its right answers were printed by Node 26 and Node 8.
const stored = "testdata/format1"

var testEngine = new(engine.Engine)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func storedSheet(id string) string {
	return string(must(os.ReadFile(filepath.Join(stored, "sheets", id, sheet.FileName))))
}

func withoutStamp(text string) string {
	_, rest, _ := strings.Cut(text, "\n")
	return rest
}

type files map[string]string

func (f files) write(t testing.TB) (dir string) {
	dir = t.TempDir()
	for name, content := range f {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil || os.WriteFile(path, []byte(content), 0o666) != nil {
			t.Fatalf("cannot write %s", name)
		}
	}
	return dir
}

func (f files) zip() string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		must(must(archive.Create(name)).Write([]byte(f[name])))
	}
	archive.Close()
	return data.String()
}

// outline lists the results that are not missing, and then all their notes.
func outline(marks *Marks) (results, notes string) {
	var list []string
	for _, r := range marks.Results {
		if r.Status != Missing || r.HasMark() {
			list = append(list, fmt.Sprint(r.Student.ID, " ", r.Status, " ", Points(r.Score)))
		}
		for _, note := range r.Notes {
			notes += filepath.ToSlash(note.Place.String()) + ": " + note.Message.String() + "\n"
		}
	}
	return strings.Join(list, "; "), notes
}

func expect(t *testing.T, job *Job, want, wantNote string) {
	t.Helper()
	if job.Assignment == nil {
		job.Assignment = must(assignment.Load(stored))
	}
	marks, err := Grade(testEngine, job)
	if err != nil {
		t.Fatal(err)
	}
	if got, notes := outline(marks); got != want || !strings.Contains(notes, wantNote) || wantNote == "" && notes != "" {
		t.Errorf("got %q with notes %q\nwant %q with %q", got, notes, want, wantNote)
	}
}

func TestTheFirstFormatStillGrades(t *testing.T) {
	expect(t, &Job{Paths: []string{stored + "/sheets"}}, "007 graded 3.5; ann graded 4; 学生/甲 blank 0", "")
}

// The files in release1 were written by the first release, which gave the results beside them.
func TestTheFirstReleasesMarksStand(t *testing.T) {
	for _, c := range [][3]string{{"partial", "results.json"}, {"partial", "adjusted.json", "adjust.csv"}, {"exact", "results.json"}} {
		dir := filepath.Join("testdata/release1", c[0])
		job := &Job{Assignment: must(assignment.Load(dir)), Paths: []string{dir + "/sheets", dir + "/form.csv"}, Previous: must(ReadPrevious(filepath.Join(dir, c[1])))}
		if c[2] != "" {
			job.Adjustments = must(ReadAdjustments(filepath.Join(dir, c[2]), job.Encoding, job.Assignment))
		}
		for _, r := range must(Grade(testEngine, job)).Results {
			if r.Changed {
				t.Errorf("%v: %s had %v, and has %v", c, r.Student.ID, r.Before, r.Mark)
			}
		}
	}
}

func TestSubmissions(t *testing.T) {
	own, ann := storedSheet("007"), storedSheet("ann")
	empty := string(WriteSheet(must(assignment.Load(stored)), &assignment.Student{ID: "007"}))
	utf16 := must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(own, "\n", "\r\n")))
	gbk := must(simplifiedchinese.GBK.NewEncoder().String(own))
	const graded = "007 graded 3.5"
	for _, c := range []struct {
		name       string
		files      files
		want, note string
	}{
		{"saved by Notepad", files{"007/answers.md.txt": utf16}, graded, ""},
		{"with a byte order mark", files{"007/ANSWERS.MD": "\uFEFF" + own}, graded, ""},
		{"in a repository", files{"week1-student-a/src/answers.md": own, "week1-student-a/README.md": "hi", "week1-student-a/logo.png": "", "week1-student-a/.git/answers.md": ann}, graded, ""},
		{"named after the student", files{"007.md": own, "README.md": "hi"}, graded, ""},
		{"without leading zeros", files{"7/answers.md": own}, graded, ""},
		{"in another case", files{"late/ANN/answers.md": ann}, "ann graded 4", ""},
		{"inside a folder that looks like an id", files{"week-007/ann/answers.md": ann}, "ann graded 4", ""},
		{"zipped by macOS", files{"007.zip": files{"w1/answers.md": own, "__MACOSX/w1/._answers.md": "\x00"}.zip()}, graded, ""},
		{"zipped by Windows, twice", files{"all.zip": files{"007.zip": files{`w1\answers.md`: own}.zip()}.zip()}, graded, ""},
		{"from Canvas", files{"s.zip": files{"astudent_LATE_4711_90210_answers-1.md": own, "bstudent_4712_7_007.md": ann}.zip()}, graded + "; ann graded 4", ""},
		{"from Moodle", files{"s.zip": files{"Student B_7_assignsubmission_file_/007.zip": files{"answers.md": ann}.zip()}.zip()}, "ann graded 4", ""},
		{"typed into Moodle's text box", files{"Student A_1_assignsubmission_onlinetext_/onlinetext.html": "<p>" + strings.ReplaceAll(html.EscapeString(own), "\n", "</p>\n<p>")}, graded, ""},
		{"in a folder named like a Canvas file", files{"week_3_2027_late/007/answers.md": own}, graded, ""},
		{"from a stranger on Moodle", files{"Student Z_7_assignsubmission_file_/answers.md": ann}, "Student Z unknown 0", "not on the roster"},
		{"from a stranger", files{"007/answers.md": own, "zed/w1/answers.md": ann, "zed/me.png": ""}, graded + "; zed unknown 0", "no folder or file name"},
		{"swapped", files{"007/answers.md": ann, "ann/answers.md": own}, "007 mismatch 0; ann mismatch 0", `007/answers.md:1: this sheet was made for "ann"`},
		{"planted under a classmate's name", files{"007/ann/answers.md": ann}, "007 mismatch 0", "was made for"},
		{"planted in a repository", files{"w1-student-a/ann/answers.md": strings.Replace(ann, "fig", "x", 2), "ann/answers.md": ann}, "ann graded 4", "seems to be another student's"},
		{"of another assignment", files{"007/answers.md": strings.Replace(own, "assignment=", "assignment=0", 1)}, "007 mismatch 0", "another assignment"},
		{"of a later format", files{"007/answers.md": strings.Replace(own, "format=1", "format=2", 1)}, "007 unreadable 0", "newer loopquiz"},
		{"with more points and no stamp", files{"007/answers.md": strings.ReplaceAll(withoutStamp(own), "1 point", "9 points")}, graded, ""},
		{"with a program made to fit", files{"007/answers.md": strings.Replace(own, "Promise.resolve().then(() => console.log('south'))", "console.log('south')", 1)}, graded, ""},
		{"with a classmate's program and answer", files{"007/answers.md": strings.NewReplacer("日", "山", "月", "水").Replace(own)}, "007 graded 2.5", "another student's program"},
		{"copied, with the id changed", files{"007/answers.md": strings.NewReplacer("日", "山", "月", "水", "plum", "pear", "fig", "apple").Replace(own)}, "007 mismatch 0", "not the ones that 007 was given"},
		{"beside the empty original", files{"007/answers.md": empty, "007/answers.md.txt": own}, graded, "answers.md: duplicate"},
		{"twice, the better one not counting", files{"007/answers.md": own, "007/v2.md": strings.Replace(own, "south\neast", "east\nsouth", 1)}, graded, "it would score 4/4"},
		{"twice, the other too long to mark", files{"007/answers.md": own, "007/v2.md": strings.Replace(own, "fig\nplum", strings.Repeat("fig ", 500), 1)}, graded, "not counted. "},
		{"as a Word file", files{"007/week 1.docx": asWord(own)}, graded, ""},
		{"as a renamed Word file", files{"007/answers.md": asWord(own)}, graded, ""},
		{"as a damaged Word file", files{"007/answers.docx": asWord(own)[:99], "007/answers.md": empty}, "007 unreadable 0", "Word file is damaged"},
		{"as a PDF", files{"007/answers.pdf": "%PDF-", "007/answers.md": empty}, "007 unreadable 0", "a PDF"},
		{"as the page, not saved", files{"007/answers.html": `<meta name="generator" content="loopquiz">`}, "007 unreadable 0", "press Save"},
		{"beside the page", files{"007/answers.html": `<meta name="generator" content="loopquiz">`, "007/answers-007.md": own}, graded, ""},
		{"from Moodle, anonymously", files{"Participant_9_assignsubmission_file/answers.md": own}, graded, ""},
		{"from Canvas, anonymously", files{"LATE_anon_aB3xY_90210_answers.md": own, "anon_zzzzz_90211_answers.md": withoutStamp(ann)}, graded + "; anon_zzzzz_90211_answers unknown 0", "anonymous"},
		{"from Canvas's Test Student", files{"studenttest_1_2_answers.md": ann, "astudent_3_4_answers.md": own}, graded, ""},
		{"among too many files", flood(own, ann), graded + "; ann graded 4", "past the limit"},
		{"beside two million empty lines", files{"007/answers.md": own, "007/a.txt": strings.Repeat("\n", sheet.MaxBytes), "007/b.txt": ""}, graded, "past the limit"},
		{"as rich text that is nested without end", files{"007/answers.rtf": `{\rtf1` + strings.Repeat("{", 20_000)}, "007 unreadable 0", "nested past the limit"},
		{"with an answer that is too long", files{"007/answers.md": strings.Replace(own, "fig\nplum", strings.Repeat("fig ", 20_000), 1)}, "007 graded 2.5", "longer than the limit"},
		{"with a note beside each line", files{"ann/answers.md": strings.Replace(ann, "fig\nplum", "fig // sync\nplum (macrotask)", 1)}, "ann graded 4", ""},
		{"with prose that cannot be read", files{"ann/answers.md": strings.Replace(ann, "fig\nplum", "fig runs after plum", 1)}, "ann graded 3", "question 1: cannot tell how to read"},
		{"run together on one line", files{"007/answers.md": strings.ReplaceAll(own, "\n", " ")}, "007 unreadable 0", "line breaks"},
		{"as prose", files{"007/answers.md": "I did not get to it."}, "007 unreadable 0", "no ```answer block"},
		{"as an empty file", files{"007/answers.md": ""}, "007 blank 0", "not in the sheet"},
		{"not at all", files{"007/README.md": "hi"}, "", ""},
		{"in a legacy encoding", files{"007/answers.md": gbk}, "007 graded 2.5", "--encoding"},
		{"too large", files{"007.zip": files{"answers.md": own + strings.Repeat(" ", sheet.MaxBytes)}.zip(), "ann/answers.md": ann}, "007 unreadable 0; ann graded 4", "larger than the limit"},
		{"in a broken zip", files{"007.zip": "PK", "ann/answers.md": ann}, "007 unreadable 0; ann graded 4", "damaged"},
		{"in too many zips", files{"007.zip": files{"a.zip": files{"b.zip": files{"c.zip": files{"answers.md": own}.zip()}.zip()}.zip()}.zip()}, "007 unreadable 0", "nested"},
	} {
		t.Run(c.name, func(t *testing.T) { expect(t, &Job{Paths: []string{c.files.write(t)}}, c.want, c.note) })
	}
}

func asWord(text string) string {
	paragraphs := strings.ReplaceAll(html.EscapeString(text), "\n", `</w:t></w:r></w:p><w:p><w:del><w:r><w:delText>old</w:delText></w:r></w:del><w:r><w:t>`)
	return files{"word/document.xml": `<w:document xmlns:w="w"><w:body><w:p><w:r><w:t>` + paragraphs + `</w:t></w:r></w:p></w:body></w:document>`}.zip()
}

// flood is a student's zip that unpacks past the limit, with a classmate's name inside it.
func flood(own, classmates string) files {
	inside := files{"answers.md": own}
	for i := range 10 {
		inside[fmt.Sprint("ann/notes", i, ".txt")] = strings.Repeat("x", sheet.MaxBytes)
	}
	return files{"007.zip": inside.zip(), "ann/answers.md": classmates}
}

func TestLegacyNamesAndSheetsBesideUnicodeOnes(t *testing.T) {
	gbk := simplifiedchinese.GBK.NewEncoder()
	dir := files{"s.zip": files{
		must(gbk.String("学生甲_1_assignsubmission_file_/answers.md")): storedSheet("学生_甲_4827bd"),
		"007/answers.md": must(gbk.String(storedSheet("007"))),
		"ann/answers.md": storedSheet("ann"),
	}.zip()}.write(t)
	job := &Job{Paths: []string{filepath.Join(dir, "s.zip")}}
	expect(t, job, "007 graded 2.5; ann graded 4; 学生/甲 blank 0", "--encoding")
	must(0, job.Encoding.Set("gbk"))
	expect(t, job, "007 graded 3.5; ann graded 4; 学生/甲 blank 0", "")
}

func TestLinksAreNotFollowed(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("making a link needs privileges")
	}
	elsewhere, dir := must(filepath.Abs(stored+"/sheets")), files{"007/README.md": ""}.write(t)
	must(0, os.Symlink(elsewhere+"/007/answers.md", dir+"/007/answers.md"))
	must(0, os.Symlink(elsewhere+"/ann", dir+"/ann"))
	expect(t, &Job{Paths: []string{dir}}, "007 unreadable 0; ann unreadable 0", "links are not followed")
	expect(t, &Job{Paths: []string{dir + "/007/answers.md"}}, "007 unreadable 0", "links are not followed")
	expect(t, &Job{Paths: []string{dir + "/ann"}}, "ann unreadable 0", "end its name with /")
	expect(t, &Job{Paths: []string{dir + "/ann/"}}, "ann graded 4", "")
}

func TestWorkPlantedInAFolderThatIsNamedDoesNotCount(t *testing.T) {
	ann := storedSheet("ann")
	dir := files{"ann/answers.md": ann, "student-a/ann/answers.md": strings.Replace(ann, "fig", "x", 2)}.write(t)
	expect(t, &Job{Paths: []string{dir + "/ann", dir + "/student-a"}}, "ann graded 4", "seems to be another student's (007)")
}

func TestOneStudentsFilesShareAnAllowanceHoweverTheyAreNamed(t *testing.T) {
	work := files{"007/answers.md": storedSheet("007")}
	for _, name := range []string{"007", "ann", "student-a", "Student B", "a", "b", "c", "d", "e", "f"} {
		work["ann/"+name+".txt"] = strings.Repeat("x", sheet.MaxBytes)
	}
	dir := work.write(t)
	for _, pattern := range []string{"*", "*/*"} {
		results, notes := outline(must(Grade(testEngine, &Job{Assignment: must(assignment.Load(stored)), Paths: must(filepath.Glob(filepath.Join(dir, pattern)))})))
		if !strings.HasPrefix(results, "007 graded 3.5") || !strings.Contains(notes, "past the limit") {
			t.Errorf("%s gives %s, with %s", pattern, results, notes)
		}
	}
}

func TestNamesakes(t *testing.T) {
	a := must(assignment.Load(stored))
	a.Students[1].Name = a.Students[0].Name
	own := storedSheet("007")
	dir := files{"Student A_1_assignsubmission_file_/answers.md": own}.write(t)
	expect(t, &Job{Assignment: a, Paths: []string{dir}}, "007 graded 3.5", "The id in the sheet decided")
	dir = files{"Student A_1_assignsubmission_file_/answers.md": withoutStamp(own)}.write(t)
	expect(t, &Job{Assignment: a, Paths: []string{dir}}, "Student A unknown 0", "fits several students (007, ann)")
}

func TestForms(t *testing.T) {
	const right, graded = `"fig` + "\n" + `plum","north, east, south, west",日 月`, "007 graded 4"
	for _, c := range []struct{ name, text, want, note string }{
		{"Google Sheets", "Timestamp,Email Address,Score,Question 1,Question 2,Question 3\nt,A@example.edu,0 / 3," + right, graded, ""},
		{"Google Forms", "Username,Q1 [Score],Q1 [Feedback],Q1,Q2,Q3\na@example.edu,-- / 1,," + right, graded, ""},
		{"Microsoft Forms", "ID,Start time,Email,Name,Points - Question 1,timer-last,promise-first,tick-first\n7,t,b@example.edu,,0,fig plum,,", "ann graded 1", ""},
		{"Microsoft Forms in German", "ID,Startzeit,Fertigstellungszeit,E-Mail-Adresse,Q1,Punkte - Q1,Q2,Q3\n7,01.03.2027 09:00,01.03.2027 09:05,b@example.edu,fig plum,0,,", "ann graded 1", ""},
		{"the later time counts", "Timestamp,id,1,2,3\n3/14/2027 1:00:00 PM,007," + right + "\n3/14/2027 9:00:00 AM,007,fig plum,,", graded, "form.csv:4: duplicate"},
		{"a tick that a student typed", "id,Q1,Q2,Q3\n007,✓,y,1", "007 graded 0", ""},
		{"a Chinese survey", "序号,1、您的学号：,2、第1题,3、第2题,4、第3题\n1,7," + right, graded, ""},
		{"the later row counts", "id,1,2,3\n007," + right + "\n007,fig plum,,", "007 graded 1", "form.csv:2: duplicate"},
		{"a classmate's id", "Email,Student ID,Q1,Q2,Q3\nb@example.edu,007," + right, "b@example.edu unknown 0", "different students"},
		{"a mistyped id", "id,name,Q1,Q2,Q3\n070,Student A," + right, graded, "matched by its name"},
		{"unquoted commas", "id,Q1,Q2,Q3\n007,fig,plum,north,east\nann,,,", "007 unreadable 0; ann blank 0", "form.csv:2: the row has 5 cells"},
	} {
		t.Run(c.name, func(t *testing.T) {
			expect(t, &Job{Paths: []string{filepath.Join(files{"form.csv": c.text}.write(t), "form.csv")}}, c.want, c.note)
		})
	}
	// The workbook was written by excelize, with a cover sheet, a title row, and the id 7 as a number.
	expect(t, &Job{Paths: []string{"testdata/form.xlsx"}}, "007 graded 4; ann graded 3", "")
}

func TestOnlyAClassHasMissingStudents(t *testing.T) {
	dir := files{"all/007/answers.md": storedSheet("007"), "answers.md": storedSheet("007")}.write(t)
	for _, c := range []struct {
		path    string
		from    [][]string
		results int
	}{{"all", nil, 3}, {"all/007", nil, 1}, {"all/007/answers.md", nil, 1}, {"answers.md", nil, 1}, {"answers.md", [][]string{{"student-a"}}, 1}} {
		marks := must(Grade(testEngine, &Job{Assignment: must(assignment.Load(stored)), Paths: []string{filepath.Join(dir, c.path)}, From: Sender{Members: c.from}})).Personal()
		if len(marks.Results) != c.results {
			t.Errorf("%s gives %d results, want %d", c.path, len(marks.Results), c.results)
		}
	}
}

func TestStatisticsCountMisconceptionsThatStudentsAreNotTold(t *testing.T) {
	a := must(assignment.Load(stored))
	a.Feedback = assignment.ScoreOnly
	marks := must(Grade(testEngine, &Job{Assignment: a, Paths: []string{stored + "/sheets"}, Diagnose: true}))
	s := marks.Statistics()
	if got := fmt.Sprint(s.Mean, s.Median, s.Bands, s.Questions[1].MeanShare, s.Questions[1].Commonest, s.Misconceptions); got != "3.75 3.75 [0 0 0 0 0 0 0 0 1 1] 0.875 [sync-then] [{sync-then 1 1 [2]}]" {
		t.Error(got)
	}
	if f := marks.Results[0].Answers[1].Feedback; f != nil {
		t.Errorf("the student is told %+v", f)
	}
}
