package marks

import (
	"encoding/json"
	"io"
	"time"

	"loopquiz/classroom"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
)

type mark struct {
	Score float64 `json:"score"`
	Max   float64 `json:"max"`
}

type student struct {
	Student string           `json:"student"`
	Name    string           `json:"name,omitempty"`
	Status  classroom.Status `json:"status"`
	mark
	Previous   *mark      `json:"previous,omitempty"`
	Adjustment string     `json:"adjustment,omitempty"`
	File       string     `json:"file,omitempty"`
	Submitted  time.Time  `json:"submitted,omitzero"`
	DaysLate   int        `json:"daysLate,omitempty"`
	Penalty    float64    `json:"penalty,omitempty"`
	Version    string     `json:"version,omitempty"`
	Duplicates []string   `json:"duplicates,omitempty"`
	Notes      []note     `json:"notes,omitempty"`
	Questions  []question `json:"questions,omitempty"`
}

type note struct {
	File    string `json:"file"`
	Line    int    `json:"line,omitempty"`
	Message string `json:"message"`
}

type question struct {
	Question int               `json:"question"`
	Outcome  classroom.Outcome `json:"outcome"`
	mark
	Line            int                `json:"line,omitempty"`
	Adjustment      string             `json:"adjustment,omitempty"`
	FirstDifference string             `json:"firstDifference,omitempty"`
	Expected        []string           `json:"expected,omitempty"`
	Explanation     string             `json:"explanation,omitempty"`
	Misconceptions  []misconception.ID `json:"misconceptions,omitempty"`
	RightOn         []string           `json:"rightOn,omitempty"`
	Failures        []failure          `json:"failures,omitempty"`
}

type failure struct {
	Scenario string `json:"scenario"`
	Message  string `json:"message"`
}

// JSON writes one object for each result.
func JSON(w io.Writer, lang exercises.Lang, marks *classroom.Marks) error {
	encoder := json.NewEncoder(w)
	for _, r := range marks.Results {
		record := student{
			Student: r.Student.ID, Name: r.Student.Name, Status: r.Status, mark: mark(r.Mark), Previous: (*mark)(r.Before),
			Adjustment: r.Override, File: r.Place.Path, Notes: notes(lang, r.Notes),
			Submitted: r.Time, DaysLate: r.DaysLate, Penalty: r.Penalty, Version: r.Version,
		}
		for _, place := range r.Duplicates {
			record.Duplicates = append(record.Duplicates, place.String())
		}
		for _, answer := range r.Answers {
			record.Questions = append(record.Questions, newQuestion(lang, answer))
		}
		if err := encoder.Encode(record); err != nil {
			return err
		}
	}
	return nil
}

func newQuestion(lang i18n.Lang, answer classroom.Answer) question {
	q := question{Question: answer.Task.Number, Outcome: answer.Outcome, mark: mark(answer.Mark), Line: answer.Place.Line, Adjustment: answer.Override}
	if f := answer.Feedback; f != nil {
		q.FirstDifference, q.Expected, q.Explanation = lang.Say(f.FirstDifference), f.Expected, f.Reason.In(lang)
		q.Misconceptions, q.RightOn = f.Misconceptions, model.IDs(f.RightOn)
	}
	if f := answer.Feedback; f != nil && f.Code != nil {
		q.Explanation = f.Code.Summary(lang)
		for _, failed := range f.Code.Failures {
			q.Failures = append(q.Failures, failure{failed.Scenario.In(lang), failed.Message(lang)})
		}
	}
	return q
}

func notes(lang i18n.Lang, list []classroom.Note) []note {
	var records []note
	for _, n := range list {
		records = append(records, note{n.Place.Path, n.Place.Line, lang.Say(n.Message)})
	}
	return records
}

// FormatChecksJSON writes one object for each sheet. None has a score.
func FormatChecksJSON(w io.Writer, lang exercises.Lang, checks []classroom.FormatCheck) error {
	type check struct {
		Student   string           `json:"student"`
		Status    classroom.Status `json:"status"`
		File      string           `json:"file"`
		Answered  int              `json:"answered"`
		Questions int              `json:"questions"`
		Notes     []note           `json:"notes,omitempty"`
	}
	encoder := json.NewEncoder(w)
	for _, c := range checks {
		if err := encoder.Encode(check{c.Student, c.Status, c.Place.Path, c.Answered, c.Questions, notes(lang, c.Notes)}); err != nil {
			return err
		}
	}
	return nil
}
