package classroom

import (
	"math"
	"slices"
	"strconv"
	"time"

	"loopquiz/classroom/assignment"
	"loopquiz/exercises"
	"loopquiz/grader"
)

// Marks is the state of a class after one run of grading.
type Marks struct {
	Assignment *assignment.Assignment
	Feedback   assignment.Feedback // the level that holds in this run
	Results    []*Result           // in the roster's order, and then the unknown ones
	WholeClass bool                // every student has a result; otherwise they are one person's, or one group's
	Compared   bool                // with an earlier run
	Max        float64
	Dropped    map[int]string // the reason for each dropped question, by its number
	SameCode   []SameCode
	Warnings   []exercises.Message // about the run as a whole

	personal []*Result // nil unless only one person's work was given
	record   *Record
}

// Personal narrows the marks to the one person whose work was given. If a class's was given, it changes nothing.
func (m *Marks) Personal() *Marks {
	if m.personal == nil {
		return m
	}
	narrow := *m
	narrow.Results, narrow.WholeClass, narrow.SameCode = m.personal, false, nil
	return &narrow
}

// CountUnder counts the results that fall short of a mark. One without a mark has no points, unless it is excused.
func (m *Marks) CountUnder(least assignment.Amount) (count int) {
	for _, r := range m.Results {
		if r.Status != Excused && r.Score < tidy(least.Of(r.Max)) {
			count++
		}
	}
	return count
}

// SameCode are students whose code for a question differs only in comments, layout and names.
type SameCode struct {
	Number   int
	Students []*assignment.Student
}

// Status says what became of a student's work.
type Status string

// The statuses.
const (
	Graded     Status = "graded"
	Missing    Status = "missing"    // nothing was handed in
	Blank      Status = "blank"      // the sheet has no answers
	Unreadable Status = "unreadable" // something was handed in, and no answer could be read from it
	Unknown    Status = "unknown"    // it is from no one on the roster
	Mismatch   Status = "mismatch"   // it is someone else's sheet, or another assignment's
	Excused    Status = "excused"    // the assignment does not count for this student
)

// Statuses lists them all.
var Statuses = []Status{Graded, Blank, Missing, Excused, Unreadable, Mismatch, Unknown}

// Result is one student's mark.
type Result struct {
	Student *assignment.Student // for Unknown, one whose id is what the submission was called
	Status  Status
	Mark
	Place      Place     // of the submission that counts
	Time       time.Time // when the platform received it, if that is known
	Version    string    // of a paper exam
	Answers    []Answer  // as they were printed; nil if nothing was there to mark, and the teacher gave no points for a question
	Notes      []Note
	Duplicates []Place // the student's other submissions
	Override   string  // the teacher's reasons for changing the total
	DaysLate   int
	Penalty    float64 // the points that lateness cost

	Before  *Mark  // the earlier mark, if this run or an adjustment has changed it
	Was     Status // the earlier status, if that had no mark
	Changed bool   // since the last run
	Kept    bool   // the work is from an earlier run

	untimed    bool // some of the work that counts has no time
	markedLate bool // by the platform, which gave no time
}

// HasMark tells a mark that was earned or given from the 0 of work that could not be marked.
func (r *Result) HasMark() bool {
	return r.Status == Graded || r.Status == Blank || r.isSetByTeacher()
}

// isSetByTeacher reports whether the teacher has set some of the points.
func (r *Result) isSetByTeacher() bool {
	return r.Status != Excused && (r.Override != "" || slices.ContainsFunc(r.Answers, func(a Answer) bool { return a.Override != "" && a.Outcome != Dropped }))
}

// Mark is a score out of a maximum.
type Mark struct{ Score, Max float64 }

func (m Mark) String() string { return Points(m.Score) + "/" + Points(m.Max) }

// Share is the score as a fraction of the maximum.
func (m Mark) Share() float64 {
	if m.Max == 0 {
		return 0
	}
	return m.Score / m.Max
}

// Points writes a number of points as gradebooks keep it: to two decimals at most.
func Points(points float64) string {
	return strconv.FormatFloat(math.Round(points*100)/100, 'f', -1, 64)
}

// tidy removes the noise of adding binary fractions.
func tidy(points float64) float64 { return math.Round(points*1e9) / 1e9 }

// Place is a file, or a line of one.
type Place struct {
	Path   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
	Packed bool   `json:"packed,omitempty"` // the file is inside a zip
}

func (p Place) String() string {
	if p.Line == 0 {
		return p.Path
	}
	return p.Path + ":" + strconv.Itoa(p.Line)
}

// Note is something about a submission that its student or the teacher should know. It says nothing about the key.
type Note struct {
	Place   Place
	Message exercises.Message
}

// Outcome says how one answer fared.
type Outcome string

// The outcomes.
const (
	Right      Outcome = "right"
	Wrong      Outcome = "wrong"
	Unanswered Outcome = "blank"
	Illegible  Outcome = "unreadable"
	Dropped    Outcome = "dropped" // for everyone, or for this student
)

// Answer is the mark of one question.
type Answer struct {
	Task    assignment.Task
	Outcome Outcome
	Mark
	Place    Place
	EndLine  int
	Override string    // the teacher's reasons for changing the score or dropping the question
	Feedback *Feedback // nil where there is nothing to say, or nothing may be said

	verdict  *verdict  // for the class's statistics, whatever the level of feedback
	response *response // in the record; nil if nothing was handed in
	accepted bool      // as one of a group
}

// Feedback is what a student may learn about an answer that is not right. Equal answers share one.
type Feedback struct {
	InOrder, FirstDifference exercises.Message
	Code                     *grader.CodeVerdict // with nothing of the hidden scenarios

	// The rest is only for full feedback.
	Given, Expected []string
	Reason          grader.Sentences
	grader.Diagnosis
}
