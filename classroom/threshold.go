package classroom

import (
	"strings"

	"loopquiz/classroom/internal/table"
	"loopquiz/internal/i18n"
)

// Threshold is a least mark, in points or as a percentage. Every mark reaches the zero value. It serves as a flag.
type Threshold struct {
	text  string
	least float64
}

// Set reads "7.5" or "60%".
func (t *Threshold) Set(text string) error {
	least, err := table.Points(strings.TrimSuffix(text, "%"))
	if err != nil {
		return i18n.Errorf("write a number of points, such as 7.5, or a percentage, such as 60%%")
	}
	*t = Threshold{text, least}
	return nil
}

func (t *Threshold) String() string { return t.text }

// Type is the placeholder of the flag's value.
func (t *Threshold) Type() string { return "SCORE" }

// CountUnder counts the results that fall short. One without a mark has no points.
func (t *Threshold) CountUnder(marks *Marks) (count int) {
	least := t.least
	if strings.HasSuffix(t.text, "%") {
		least = tidy(least * marks.Max / 100)
	}
	for _, r := range marks.Results {
		if r.Score < least {
			count++
		}
	}
	return count
}
