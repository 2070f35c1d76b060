package classroom

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"loopquiz/classroom/assignment"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
)

// handIn is one submission as the record keeps it: a sheet, a form's row, a paper, or the file for one task.
type handIn struct {
	Task   string `json:"task,omitempty"` // the id that a file of code is named for
	Status Status `json:"status"`         // Graded if it has an answer
	Place
	Time        time.Time `json:"time,omitzero"`
	Late        bool      `json:"late,omitempty"`        // the platform says so, and gives no time
	Version     string    `json:"version,omitempty"`     // of a paper exam
	Participant string    `json:"participant,omitempty"` // Moodle's number
	Doubtful    bool      `json:"doubtful,omitempty"`    // it is not certain whose it is
	Duplicates  []Place   `json:"duplicates,omitempty"`
	Replaced    []string  `json:"replaced,omitempty"` // the digests of work from elsewhere that it took the place of

	questionsOf string // the member of a group whose sheet it is
	notes       []Note
	responses   []*response // one for each question of a sheet, or the one of a file
}

// response is one answer, and what it came to when it was last marked.
type response struct {
	Number     int    `json:"question"` // as printed
	Text       string `json:"text,omitempty"`
	Tick       string `json:"tick,omitempty"`   // the teacher's, on paper
	Ending     string `json:"ending,omitempty"` // of a file of code
	Unreadable bool   `json:"unreadable,omitempty"`
	Line       int    `json:"line,omitempty"`
	EndLine    int    `json:"endLine,omitempty"`

	Outcome        Outcome            `json:"outcome,omitempty"`
	Credit         float64            `json:"credit,omitempty"`
	Misconceptions []misconception.ID `json:"misconceptions,omitempty"`
}

func (r *response) isEmpty() bool { return r.Text == "" && r.Tick == "" }

func (r *response) isSameAs(other *response) bool {
	return r.Number == other.Number && r.Text == other.Text && r.Tick == other.Tick && r.Ending == other.Ending && r.Unreadable == other.Unreadable
}

func (h *handIn) note(line int, message i18n.Message) {
	place := h.Place
	place.Line = max(line, place.Line)
	h.notes = append(h.notes, Note{place, message})
}

// response is empty if there is none. The hand-in may be nil.
func (h *handIn) response(number int) *response {
	if h != nil {
		if i := slices.IndexFunc(h.responses, func(r *response) bool { return r.Number == number }); i >= 0 {
			return h.responses[i]
		}
	}
	return &response{}
}

// take sets the answers, and with them the status.
func (h *handIn) take(answers []*response) {
	h.responses, h.Status = answers, Blank
	if slices.ContainsFunc(answers, func(r *response) bool { return !r.isEmpty() }) {
		h.Status = Graded
	} else if slices.ContainsFunc(answers, func(r *response) bool { return r.Unreadable }) {
		h.Status = Unreadable
	}
}

// digest is the same for the same answers, wherever they were found.
func (h *handIn) digest() string {
	hash := sha256.New()
	fmt.Fprintf(hash, "%q", h.Version)
	for _, r := range h.responses {
		fmt.Fprintf(hash, "%q%q", r.Text, r.Tick)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:6])
}

// inherit keeps what an earlier run knew of the same answers: their time, and what each came to.
func (h *handIn) inherit(earlier *handIn) {
	if h.Time.IsZero() && h.digest() == earlier.digest() {
		h.Time, h.Late = earlier.Time, h.Late || earlier.Late
	}
	h.Participant = cmp.Or(h.Participant, earlier.Participant)
	for _, r := range h.responses {
		if old := earlier.response(r.Number); r.isSameAs(old) && h.Version == earlier.Version {
			r.Outcome, r.Credit, r.Misconceptions = old.Outcome, old.Credit, old.Misconceptions
		}
	}
}

// tasks are the questions that a student's sheet answers. The sheet may be nil.
func (h *handIn) tasks(a *assignment.Assignment, s *assignment.Student) []assignment.Task {
	switch {
	case h != nil && slices.Contains(a.Versions, h.Version):
		return a.Paper(h.Version)
	case len(a.Versions) > 0:
		return a.Paper(a.Versions[0])
	case h != nil && h.questionsOf != "":
		return a.Tasks(h.questionsOf)
	}
	return a.Tasks(s.ID)
}

// name says where a hand-in came from.
func (h *handIn) name() i18n.Message {
	if h.Path == "" {
		return i18n.M("the keyboard")
	}
	return i18n.Verbatim(h.String())
}
