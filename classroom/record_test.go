package classroom

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"loopquiz/classroom/assignment"
	"loopquiz/internal/i18n"
)

// course is the stored class in a folder of its own, graded run after run.
type course struct {
	*testing.T
	dir string
}

// newCourse takes settings to add to the assignment.
func newCourse(t *testing.T, settings string) course {
	return course{t, files{"assignment.yaml": settings + string(must(os.ReadFile(stored+"/assignment.yaml")))}.write(t)}
}

func (c course) file(name, content string) string {
	return filepath.Join(files{name: content}.write(c), name)
}

func (c course) run(job Job, adjustments string) (marks *Marks, err error) {
	job.Assignment = must(assignment.Load(c.dir))
	job.Record = must(ReadRecord(job.Assignment))
	if adjustments != "" {
		name, rows, _ := strings.Cut(adjustments, "\n")
		if job.Adjustments, err = ReadAdjustments(c.file(name, "student,question,score,reason\n"+rows), job.Encoding, job.Assignment); err != nil {
			return nil, err
		}
	}
	if marks, err = Grade(testEngine, &job); err == nil && !job.Alone {
		c.save(marks)
	}
	return marks, err
}

func (c course) save(marks *Marks) {
	var text strings.Builder
	must(0, marks.WriteRecord(&text, i18n.English))
	must(0, os.WriteFile(RecordPath(marks.Assignment), []byte(text.String()), 0o666))
}

// expect takes the adjustments as a file's name and then its rows. It marks each changed result with a star.
func (c course) expect(job Job, adjustments, want string) *Marks {
	c.Helper()
	marks, err := c.run(job, adjustments)
	if err != nil {
		if !strings.Contains(err.Error(), want) {
			c.Errorf("%q gives %v, want %q", adjustments, err, want)
		}
		return nil
	}
	var list []string
	for _, r := range marks.Results {
		text := string(r.Status)
		if r.HasMark() {
			text = r.String()
		}
		if r.Changed {
			text += "*"
		}
		list = append(list, text)
	}
	if got := strings.Join(list, " "); got != want {
		c.Errorf("%v with %q gives %q, want %q", job.Paths, adjustments, got, want)
	}
	return marks
}

func paths(list ...string) Job { return Job{Paths: list} }

func TestNoRunLosesAMark(t *testing.T) {
	c, all := newCourse(t, ""), paths(stored+"/sheets")
	mended := c.file("007.md", strings.Replace(storedSheet("007"), "south\neast", "east\nsouth", 1))
	c.expect(paths(stored+"/sheets/ann"), "", "missing 4/4 missing")
	c.expect(paths(stored+"/sheets/007"), "", "3.5/4* 4/4 missing")
	c.expect(all, "a.csv\nann,,-1,late", "3.5/4 3/4* 0/4*")
	c.expect(all, "", "3.5/4 3/4 0/4")
	c.expect(paths(mended), "", "4/4* 3/4 0/4")
	c.expect(all, "", "4/4 3/4 0/4") // the first download does not undo the later sheet
	c.expect(paths(c.file("007.md", "")), "", "4/4 3/4 0/4")
	c.expect(paths(stored+"/sheets/007/answers.md"), "", "3.5/4* 3/4 0/4") // unless it is asked for
	c.expect(Job{}, "", "3.5/4 3/4 0/4")
	c.expect(Job{Paths: []string{mended}, Fresh: true}, "", "4/4* missing* missing*")
}

func TestEditedPointsReachTheRecordedAnswers(t *testing.T) {
	c := newCourse(t, "")
	c.expect(paths(stored+"/sheets"), "", "3.5/4 4/4 0/4")
	path := filepath.Join(c.dir, "assignment.yaml")
	must(0, os.WriteFile(path, []byte(strings.NewReplacer("points: 2", "points: 4", "partial", "exact").Replace(string(must(os.ReadFile(path))))), 0o666))
	c.expect(Job{}, "", "2/6* 6/6* 0/6*")
}

func TestAStudentsOwnRunHasOnlyTheirAdjustments(t *testing.T) {
	c := newCourse(t, "")
	c.expect(paths(stored+"/sheets"), "a.csv\n007,,-1,late", "2.5/4* 4/4 0/4")
	own := Job{Paths: []string{stored + "/sheets/007"}, From: Sender{Members: [][]string{{"007"}}}, Alone: true, Repeatable: true}
	if f := c.expect(own, "", "2.5/4*").Results[0].Answers[1].Feedback; f != nil {
		t.Errorf("a student who can try again is told %+v", f)
	}
	own.Paths, own.From.Members = []string{t.TempDir()}, [][]string{{"ann"}}
	c.expect(own, "", "missing")
}

func TestAGroupSharesItsSheetsMark(t *testing.T) {
	group := Job{Paths: []string{stored + "/sheets/007"}, From: Sender{Members: [][]string{{"b@example.edu"}, {"zed"}, {"a@example.edu"}}}, Alone: true}
	newCourse(t, "").expect(group, "", "3.5/4 3.5/4")
}

func TestAdjustments(t *testing.T) {
	for rows, want := range map[string]string{
		",2,drop,unclear":                    "2/2* 2/2* 0/2*",
		"7,Q2,\"1,75\",typo\nann,,3,late":    "3.75/4* 3/4* 0/4",
		",2,2,free points":                   "4/4* 4/4 0/4",
		"007,,+0.25,a\nann,,-1,b\nann,,扣1,c": "3.75/4* 2/4* 0/4",
		"007,2,add 5,generous":               "4/4* 4/4 0/4",
		",,-0.5,all":                         "3/4* 3.5/4* 0/4",
		"007,,excuse,ill\nann,2,excuse,ill":  "excused 2/2* 0/4",
		"ann,,3,":                            ":2: an adjustment needs a reason",
		"zed,,3,x":                           `"zed" is not on the roster`,
		"ann,4,1,x":                          "no question",
		"ann,1,drop,x":                       "leave the student empty",
		"ann,,35,x":                          ":2: the score 35 is above the maximum of 4",
		"ann,,3,x\n,2,drop,y":                "above the maximum of 2",
		"ann,2,1,x\n,2,drop,y":               "question 2 is dropped",
		"ann,,3,x\nANN,,2,y":                 ":3: line 2 already adjusts",
		"ann,,NaN,x":                         "must be points",
		"ann,,2027-03-01,x":                  "needs an assignment with a deadline",
		"answer:0,2,accept,x":                "no wrong answer is in the group",
	} {
		newCourse(t, "").expect(paths(stored+"/sheets"), "a.csv\n"+rows, want)
	}
}

func TestAdjustmentsAddUpOverRunsButNeverTwice(t *testing.T) {
	c := newCourse(t, "")
	c.expect(paths(stored+"/sheets"), "a.csv\nann,,-1,late", "3.5/4 3/4* 0/4")
	c.expect(Job{}, "a.csv\nann,,-1,late", "3.5/4 3/4 0/4")
	c.expect(Job{}, "a.csv\nann,,-1,came late", "3.5/4 3/4 0/4")
	c.expect(Job{}, "b.csv\nann,,-0.5,untidy", "3.5/4 2.5/4* 0/4")
	c.expect(Job{}, "b.csv\nann,,2,final", "3.5/4 2/4* 0/4")
	c.expect(Job{}, "c.csv\nann,,undo,", "3.5/4 4/4* 0/4")
	if warnings := fmt.Sprint(c.expect(Job{}, "d.csv\nann,,+1,bonus", "3.5/4 4/4 0/4").Warnings); !strings.Contains(warnings, "would make the score 5") {
		t.Error(warnings)
	}
}

func TestAScoreThatWasSetKeepsItsShare(t *testing.T) {
	c := newCourse(t, "")
	c.expect(paths(stored+"/sheets"), "a.csv\nann,,3,paper", "3.5/4 3/4* 0/4")
	c.expect(paths(), "b.csv\n,2,drop,unclear", "2/2* 1.5/2* 0/2*")
}

func TestAGroupOfEqualAnswersIsAcceptedAtOnce(t *testing.T) {
	c := newCourse(t, "")
	// The first question's variants differ only in their words.
	form := c.file("form.csv", "id,Q1,Q2,Q3\n007,plum fig,north south east west,\nann,\"plum, fig\",\"north, south, east, west\",\n")
	groups := must(c.run(paths(form), "")).Statistics().Questions[1].Groups
	if len(groups) != 1 || len(groups[0].Students) != 2 {
		t.Fatalf("the groups are %+v", groups)
	}
	s := c.expect(Job{}, "a.csv\n"+GroupPrefix+groups[0].Name+",2,accept,taught so", "2.5/4* 2.5/4* missing").Statistics()
	if got := fmt.Sprint(s.Questions[1].Right, s.Covered, s.Mean, s.Enrolled, Points(s.MeanOfAll)); got != "2 2 2.5 31.67" {
		t.Error(got)
	}
}

func TestLateWork(t *testing.T) {
	c := newCourse(t, "due: 2027-03-01 23:59 +08:00\nlate-penalty: 10%\n")
	const header, answers = "Timestamp,id,Q1,Q2,Q3\n", ",fig plum,north east south west,\n"
	form := c.file("form.csv", header+"2027/03/01 11:59:30 PM GMT+8,007"+answers+"2027/03/02 4:00:01 PM GMT+0,ann"+answers)
	c.expect(paths(form), "", "3/4 2.2/4 missing")
	c.expect(paths(c.file("f.csv", "id,Q1,Q2,Q3\nann"+answers)), "", "3/4 2.2/4 missing") // the same answers keep their time
	c.expect(Job{}, "a.csv\nann,,until 2027-03-02,ill", "3/4 2.6/4* missing")
	c.expect(paths(c.file("f.csv", header+"2027-02-28 10:00,ann,fig,,")), "", "3/4 2.6/4 missing") // earlier work does not replace later
	c.expect(paths(c.file("f.csv", header+"02/03/2027 10:00,007"+answers)), "", "2.6/4* 2.6/4 missing")
	c.expect(paths(c.file("f.csv", header+"05/06/2027 10:00,007"+answers)), "", `f.csv:2: cannot tell when "05/06/2027 10:00" is`)
}

func TestADamagedRecordIsRefused(t *testing.T) {
	c := newCourse(t, "")
	a := must(c.run(paths(stored+"/sheets"), "")).Assignment
	whole := string(must(os.ReadFile(RecordPath(a))))
	for text, want := range map[string]string{
		whole[:len(whole)-9]:     "damaged",
		whole + whole:            "out of place",
		"<<<<<<< HEAD\n" + whole: ":1: the record holds Git's merge",
		strings.Replace(whole, a.Code(), "00000000", 1):        "another assignment",
		strings.Replace(whole, `"format":1`, `"format":99`, 1): "newer loopquiz",
	} {
		if _, err := parseRecord("r", text, a); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// FuzzRecord holds that a record is refused, or else can be graded from and read again with the same marks.
func FuzzRecord(f *testing.F) {
	a := must(assignment.Load(stored))
	job := &Job{Assignment: a}
	written := func(record *Record) (string, error) {
		var text strings.Builder
		job.Record = record
		marks, err := Grade(testEngine, job)
		if err == nil {
			marks.Statistics()
			err = marks.WriteRecord(&text, i18n.English)
		}
		return text.String(), err
	}
	job.Paths = []string{stored + "/sheets"}
	f.Add(must(written(&Record{adjustments: []adjustment{{target: target{Student: "ann", Question: 2}, Action: addScore, Points: -1, Reason: "late"}}})))
	job.Paths = nil
	f.Fuzz(func(t *testing.T, text string) {
		record, err := parseRecord("r", text, a)
		if err != nil {
			return
		}
		if text, err = written(record); err != nil {
			return // it drops every question
		}
		if again := must(written(must(parseRecord("r", text, a)))); again != text {
			t.Errorf("the record was\n%s\nand then\n%s", text, again)
		}
	})
}
