package classroom

import (
	"cmp"
	"encoding/json"
	"io"
	"slices"
	"strings"

	"loopquiz/classroom/assignment"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

// recordFormat is the version of the record that this release writes.
const recordFormat = 1

// recordLine is one line of the file, on which one field is set. A hand-in belongs to the mark above it,
// and an answer or a note to the hand-in above it. So a change to one answer is a change to one line.
type recordLine struct {
	Header     *recordHeader  `json:"record,omitempty"`
	Adjustment *adjustment    `json:"adjustment,omitempty"`
	Mark       *studentRecord `json:"mark,omitempty"`
	HandIn     *handIn        `json:"handIn,omitempty"`
	Answer     *response      `json:"answer,omitempty"`
	Note       *recordedNote  `json:"note,omitempty"`
}

type recordedNote struct {
	Place
	Text string `json:"text"`
}

// WriteRecord writes the record as this run leaves it. Notes are worded in a language.
func (m *Marks) WriteRecord(w io.Writer, lang exercises.Lang) (err error) {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	write := func(line recordLine) { err = cmp.Or(err, encoder.Encode(line)) }
	adjustments := map[string][]adjustment{}
	for _, a := range m.record.adjustments {
		adjustments[a.Student] = append(adjustments[a.Student], a)
	}
	writeAdjustments := func(id string) {
		for _, a := range adjustments[id] {
			write(recordLine{Adjustment: &a})
		}
	}
	write(recordLine{Header: &m.record.header})
	writeAdjustments("")
	for _, student := range m.record.students {
		_, failed := io.WriteString(w, "\n") // so that Git can merge changes to neighbours
		err = cmp.Or(err, failed)
		write(recordLine{Mark: student})
		writeAdjustments(student.Student)
		for _, h := range student.handIns {
			write(recordLine{HandIn: h})
			for _, r := range h.responses {
				write(recordLine{Answer: r})
			}
			for _, note := range h.notes {
				write(recordLine{Note: &recordedNote{note.Place, lang.Say(note.Message)}})
			}
		}
	}
	return err
}

// recordParser refuses whatever it does not understand: a line that was passed over would be a mark lost.
type recordParser struct {
	Record
	assignment *assignment.Assignment
	seen       map[string]bool
	student    *studentRecord
	handIn     *handIn
}

func parseRecord(path, text string, a *assignment.Assignment) (*Record, error) {
	p := &recordParser{assignment: a, seen: map[string]bool{}}
	number := 0
	for line := range strings.Lines(text) {
		number++
		if strings.TrimSpace(line) == "" {
			continue
		}
		if err := p.add(line); err != nil {
			return nil, i18n.Errorf("%s:%d: %v. Nothing was changed. Mend or restore the file, or start afresh with --fresh", path, number, err)
		}
	}
	return &p.Record, nil
}

func (p *recordParser) add(text string) error {
	var line recordLine
	switch err := json.Unmarshal([]byte(text), &line); {
	case strings.HasPrefix(text, "<<<<<<<"):
		return i18n.Errorf("the record holds Git's merge conflict markers")
	case line.Header != nil && line.Header.Format > recordFormat:
		return i18n.Errorf("the record is in format %d, which needs a newer loopquiz", line.Header.Format)
	case err != nil || (line.Header != nil) != p.IsEmpty():
	case line.Header != nil && line.Header.Assignment != p.assignment.Code():
		return i18n.Errorf("this is the record of another assignment")
	case p.take(line):
		return nil
	}
	return i18n.Errorf("this line of the record of marks is damaged, or out of place")
}

// take reports whether the line makes sense where it stands.
func (p *recordParser) take(line recordLine) bool {
	questions := len(p.assignment.Questions)
	switch {
	case line.Header != nil:
		p.header = *line.Header
		return p.header.Format > 0
	case line.Adjustment != nil:
		p.adjustments = append(p.adjustments, *line.Adjustment)
		return line.Adjustment.isSound(questions) && (line.Adjustment.Student == "" || p.seen[line.Adjustment.Student])
	case line.Mark != nil:
		isNew := !p.seen[line.Mark.Student] && (&assignment.Student{ID: line.Mark.Student}).Check() == nil
		p.student, p.handIn = line.Mark, nil
		p.seen[p.student.Student] = true
		p.students = append(p.students, p.student)
		return isNew && slices.Contains(Statuses, p.student.Status)
	case line.HandIn != nil && p.student != nil && p.student.handIn(line.HandIn.Task) == nil:
		p.handIn = line.HandIn
		p.student.handIns = append(p.student.handIns, p.handIn)
		return slices.Contains([]Status{Graded, Blank, Unreadable, Mismatch}, p.handIn.Status)
	case line.Answer != nil && p.handIn != nil:
		r, before := line.Answer, p.handIn.responses
		p.handIn.responses = append(p.handIn.responses, r)
		return r.Number >= 1 && r.Number <= questions && r.Credit >= 0 && r.Credit <= 1 && (before == nil || before[len(before)-1].Number < r.Number)
	case line.Note != nil && p.handIn != nil:
		p.handIn.notes = append(p.handIn.notes, Note{line.Note.Place, i18n.Verbatim(line.Note.Text)})
		return true
	}
	return false
}
