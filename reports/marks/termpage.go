package marks

import (
	"fmt"
	"html/template"
	"io"
	"math"
	"strings"

	"loopquiz/classroom"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

// termReport is what the term's template draws from.
type termReport struct {
	i18n.Lang
	*classroom.Term
	Words words
}

// TermPage renders the teacher's page on a term: how each misconception rose or fell, and each student's total.
func TermPage(w io.Writer, lang exercises.Lang, term *classroom.Term) error {
	return render(w, lang, "term.html", termReport{lang, term, wordsIn(lang)})
}

// Key says how the totals came about.
func (r termReport) Key() string { return termKey(r.Lang, r.Term) }

// Mark words one cell of the table of students.
func (r termReport) Mark(m classroom.TermMark) string { return termMark(r.Lang, m) }

// About says how an assignment went.
func (r termReport) About(part *classroom.TermPart) string {
	return r.T("Weight %s. The %d graded earned %s of the points.", classroom.Points(part.Weight), part.Graded, percent(part.MeanShare))
}

// trendRow is one misconception's line chart, in a picture of 300 by 110.
type trendRow struct {
	Belief          template.HTML
	Course, Verdict string // a class for the style sheet, and its words
	Path            string
	Points          []trendPoint
}

type trendPoint struct {
	X, Y, Number int
	Share        string // empty where no question could show the misconception
}

// Charts share one scale, so that they can be compared.
func (r termReport) Charts() []trendRow {
	const left, width, base, height, notable = 24, 252, 88, 66, 0.05
	share := func(trend classroom.Trend, i int) float64 {
		return float64(trend.Students[i]) / float64(max(r.Parts[i].Graded, 1))
	}
	most := notable
	for _, trend := range r.Trends {
		for i := range r.Parts {
			most = max(most, share(trend, i))
		}
	}
	rows := make([]trendRow, len(r.Trends))
	for at, trend := range r.Trends {
		row := trendRow{Belief: belief(r.Lang, trend.Misconception)}
		var path []string
		var shares []float64
		for i, students := range trend.Students {
			point := trendPoint{X: left + width*(2*i+1)/(2*len(r.Parts)), Number: i + 1}
			if students >= 0 {
				shares = append(shares, share(trend, i))
				point.Y, point.Share = base-int(math.Round(height*share(trend, i)/most)), percent(share(trend, i))
				path = append(path, fmt.Sprint(point.X, ",", point.Y))
			}
			row.Points = append(row.Points, point)
		}
		first, last := shares[0], shares[len(shares)-1]
		row.Path = strings.Join(path, " ")
		switch {
		case len(shares) == 1:
			row.Verdict = r.T("Tested once: %s", percent(first))
		case last-first <= -notable:
			row.Course, row.Verdict = "fell", r.T("Fell from %s to %s", percent(first), percent(last))
		case last-first >= notable:
			row.Course, row.Verdict = "rose", r.T("Rose from %s to %s", percent(first), percent(last))
		default:
			row.Verdict = r.T("Much the same: %s, then %s", percent(first), percent(last))
		}
		rows[at] = row
	}
	return rows
}
