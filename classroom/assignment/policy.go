package assignment

import (
	"strconv"
	"strings"
	"time"

	"loopquiz/classroom/internal/table"
	"loopquiz/internal/i18n"
)

// Policy is how an assignment counts. The zero value has no deadline, and the usual weight.
type Policy struct {
	Due         Deadline `yaml:"due,omitempty"`
	LatePenalty Amount   `yaml:"late-penalty,omitempty"` // for each day that has begun since
	Weight      float64  `yaml:"weight,omitempty"`       // in the term; 0 leaves it open
}

func (p Policy) check() error {
	if !(p.Weight >= 0 && p.Weight <= maxPoints) {
		return i18n.Errorf("the weight must be from 0 to a million")
	}
	return nil
}

// Deadline is a moment with its time zone. The zero value is none. It serves as a flag.
type Deadline struct{ time.Time }

// Set reads a date, with or without a time and a zone. A date alone lasts to its end, and the zone is this computer's.
func (d *Deadline) Set(text string) (err error) {
	d.Time, err = table.Deadline(text, time.Local)
	return err
}

func (d Deadline) String() string {
	if d.IsZero() {
		return ""
	}
	return d.Format("2006-01-02 15:04:05 -07:00")
}

// Type is the placeholder of the flag's value.
func (d *Deadline) Type() string { return "TIME" }

// MarshalText writes the zone too, so that a grader elsewhere means the same moment.
func (d Deadline) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText is Set.
func (d *Deadline) UnmarshalText(text []byte) error { return d.Set(string(text)) }

// Amount is a number of points, or a percentage of the maximum. It serves as a flag.
type Amount struct {
	given, percent bool
	number         float64
}

// Set reads "7.5" or "60%".
func (a *Amount) Set(text string) error {
	digits, percent := strings.CutSuffix(strings.TrimSpace(text), "%")
	number, err := table.Points(strings.TrimSpace(digits))
	if err != nil {
		return i18n.Errorf("write a number of points, such as 7.5, or a percentage, such as 60%%")
	}
	*a = Amount{true, percent, number}
	return nil
}

func (a Amount) String() string {
	text := strconv.FormatFloat(a.number, 'f', -1, 64)
	switch {
	case !a.given:
		return ""
	case a.percent:
		return text + "%"
	}
	return text
}

// Type is the placeholder of the flag's value.
func (a *Amount) Type() string { return "SCORE" }

// IsZero reports whether no amount was given.
func (a Amount) IsZero() bool { return !a.given }

// MarshalText is String.
func (a Amount) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText is Set.
func (a *Amount) UnmarshalText(text []byte) error { return a.Set(string(text)) }

// Of is the amount in points, where the maximum is known.
func (a Amount) Of(maximum float64) float64 {
	if a.percent {
		return a.number * maximum / 100
	}
	return a.number
}

// Feedback says how much a student learns about a wrong answer. It serves as a flag.
type Feedback string

// The levels of feedback.
const (
	ScoreOnly       Feedback = "score"
	FirstDifference Feedback = "first-difference" // also the first line that is wrong
	Full            Feedback = "full"             // also the output, the reason and the misconception
)

// Set reads a level of feedback.
func (f *Feedback) Set(text string) error {
	*f = Feedback(strings.ReplaceAll(strings.ToLower(text), " ", "-"))
	if *f != ScoreOnly && *f != FirstDifference && *f != Full {
		return i18n.Errorf("feedback is score, first-difference or full, not %q", text)
	}
	return nil
}

func (f *Feedback) String() string { return string(*f) }

// Type is the placeholder of the flag's value.
func (f *Feedback) Type() string { return "LEVEL" }
