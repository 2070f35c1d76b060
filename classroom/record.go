package classroom

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"loopquiz/classroom/assignment"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/textfile"
)

// Record is what grading has learnt of an assignment: each student's answers and mark, and the teacher's adjustments.
// The zero value is empty.
type Record struct {
	header      recordHeader
	adjustments []adjustment
	students    []*studentRecord
}

// recordHeader is the first line of the file.
type recordHeader struct {
	Format     int                `json:"format"`
	Assignment string             `json:"assignment"` // its code
	Max        float64            `json:"max"`
	Rules      string             `json:"rules,omitempty"`  // those that the marks were worked out by
	Tested     []misconception.ID `json:"tested,omitempty"` // those that give a wrong answer to one of the questions
}

// rulesOf stands for what a teacher can edit in an assignment that changes its marks.
func rulesOf(a *assignment.Assignment) string {
	rules := fmt.Sprintf("%s; due %s; penalty %v; points", string(a.Scoring), a.Due.UTC().Format(time.RFC3339), a.LatePenalty.Of(100))
	for _, q := range a.Questions {
		rules += " " + Points(q.Points)
	}
	return rules
}

// studentRecord is one student's part of the record.
type studentRecord struct {
	Student string    `json:"student"`
	Name    string    `json:"name,omitempty"`
	Aliases []string  `json:"also,omitempty"` // kept where the assignment has no roster of its own
	Status  Status    `json:"status"`
	Score   float64   `json:"score"`
	Max     float64   `json:"max"`
	Marked  bool      `json:"marked,omitempty"` // see Result.HasMark
	Filled  []float64 `json:"filled,omitempty"` // what was written into exports, and so is not the teacher's own

	handIns []*handIn // at most one sheet, and one file for each task
}

func (s *studentRecord) handIn(task string) *handIn {
	if i := slices.IndexFunc(s.handIns, func(h *handIn) bool { return h.Task == task }); i >= 0 {
		return s.handIns[i]
	}
	return nil
}

// answerTo returns the answer to a question, and where it is. A file of code counts before code in the sheet,
// unless the sheet is known to be later.
func (s *studentRecord) answerTo(number int, q *assignment.Question) (*handIn, *response) {
	sheet, file := s.handIn(""), s.handIn(q.Exercise)
	switch inSheet := sheet.response(number); {
	case !q.IsCode() || file == nil:
		return sheet, inSheet
	case !inSheet.isEmpty() && (file.Status == Blank || !file.Time.IsZero() && sheet.Time.After(file.Time)):
		return sheet, inSheet
	case file.responses == nil:
		return file, &response{Unreadable: true}
	}
	return file, file.responses[0]
}

func (s *studentRecord) put(h *handIn) {
	s.handIns = append(slices.DeleteFunc(s.handIns, func(old *handIn) bool { return old.Task == h.Task }), h)
	slices.SortFunc(s.handIns, func(x, y *handIn) int { return strings.Compare(x.Task, y.Task) })
}

func (r *Record) byStudent() map[string]*studentRecord {
	byID := make(map[string]*studentRecord, len(r.students))
	for _, s := range r.students {
		byID[s.Student] = s
	}
	return byID
}

// RecordPath is where an assignment's record lies: week1/assignment.yaml has week1/assignment.marks.jsonl.
func RecordPath(a *assignment.Assignment) string {
	return strings.TrimSuffix(a.Path, filepath.Ext(a.Path)) + ".marks.jsonl"
}

// ReadRecord reads an assignment's record, which is empty if nothing has been graded.
// A paper exam that was set without a roster gets back the students that it was graded with.
func ReadRecord(a *assignment.Assignment) (*Record, error) {
	const maxBytes = 256 << 20
	path := RecordPath(a)
	text, err := textfile.ReadFile(path, maxBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return &Record{}, nil
	} else if err != nil {
		return nil, err
	}
	r, err := parseRecord(path, text, a)
	if err == nil && len(a.Versions) > 0 {
		listed := make([]*assignment.Student, len(r.students))
		for i, s := range r.students {
			listed[i] = &assignment.Student{ID: s.Student, Name: s.Name, Aliases: s.Aliases}
		}
		Enrol(a, listed)
	}
	return r, err
}

// IsEmpty reports whether nothing has been graded.
func (r *Record) IsEmpty() bool { return r.header.Format == 0 }

// LockRecord keeps other graders waiting from before the record is read until after it is written.
// It calls waiting if another has it.
func LockRecord(a *assignment.Assignment, waiting func()) (unlock func(), err error) {
	folder, name := filepath.Split(RecordPath(a))
	lock := flock.New(filepath.Join(folder, "."+name+".lock"), flock.SetPermissions(0o666), flock.SetFlag(os.O_CREATE|os.O_RDWR))
	locked, err := lock.TryLock()
	if err == nil && !locked {
		waiting()
		err = lock.Lock()
	}
	return func() { _ = lock.Unlock() }, err
}
