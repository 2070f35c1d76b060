// Package classroom hands an assignment out to a class and grades what comes back.
// Its results hold only what the level of feedback allows, so no report can show more.
package classroom

import (
	"math"
	"strconv"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/roster"
	"loopquiz/engine/model"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
)

// Marks is the outcome of one run of grading.
type Marks struct {
	Assignment *assignment.Assignment
	Results    []*Result // in the roster's order, and then the unknown ones
	WholeClass bool      // every student of the roster has a result; otherwise only one person's work was given
	Compared   bool      // with an earlier run
	Max        float64
	Dropped    map[int]string // the reason for each dropped question, by its number
	Warnings   []i18n.Message // about the run as a whole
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
)

// Statuses lists them all.
var Statuses = []Status{Graded, Blank, Missing, Unreadable, Mismatch, Unknown}

// Result is one student's mark.
type Result struct {
	Student *roster.Student // for Unknown, one whose id is what the submission was called
	Status  Status
	Mark
	Place      Place    // of the submission that counts
	Answers    []Answer // nil unless a sheet or a row was marked, or the teacher gave points for a question
	Notes      []Note
	Duplicates []Place // the student's other submissions
	Override   string  // the teacher's reason for setting the total
	Before     *Mark   // the earlier mark, if a regrade or an adjustment has changed it
}

// HasMark tells a mark that was earned or given from the 0 of work that could not be marked.
func (r *Result) HasMark() bool { return r.Answers != nil || r.Override != "" }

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
	Path   string
	Line   int
	Packed bool // the file is inside a zip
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
	Message i18n.Message
}

// Outcome says how one answer fared.
type Outcome string

// The outcomes.
const (
	Right      Outcome = "right"
	Wrong      Outcome = "wrong"
	Unanswered Outcome = "blank"
	Illegible  Outcome = "unreadable"
	Dropped    Outcome = "dropped"
)

// Answer is the mark of one question.
type Answer struct {
	Number  int
	Outcome Outcome
	Mark
	Line, EndLine int
	Override      string    // the teacher's reason for setting the score or dropping the question
	Feedback      *Feedback // nil where there is nothing to say, or nothing may be said

	misconceptions model.Beliefs // for the class's statistics, whatever the level of feedback
	otherRuntime   bool
}

// Feedback is what a student may learn about an answer that is not right. Equal answers share one.
type Feedback struct {
	FirstDifference i18n.Message

	// The rest is only for full feedback.
	Given, Expected []string
	Reason          grader.Sentences
	grader.Diagnosis
}
