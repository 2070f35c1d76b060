package marks

import (
	_ "embed" // for the page's parts
	"fmt"
	"html/template"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"loopquiz/classroom"
	"loopquiz/engine/model"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
	"loopquiz/reports/highlight"
	"loopquiz/reports/internal/remarks"
	"loopquiz/reports/page"
	"loopquiz/reports/terminal"
)

var (
	//go:embed report.html
	reportHTML string
	//go:embed report.css
	reportCSS template.CSS
)

// How many misconceptions get a bar in the chart, and how many a worked example. A lecture has time for no more.
const barsShown, lessonsShown = 7, 3

// report is what the template draws from.
type report struct {
	i18n.Lang
	*classroom.Marks
	Stats classroom.Statistics
	Words words
	CSS   template.CSS
}

// ClassPage renders the page. It shows no question's answer, whatever the level of feedback.
func ClassPage(w io.Writer, lang i18n.Lang, marks *classroom.Marks) error {
	layout, err := template.New("").Funcs(template.FuncMap{
		"clean": terminal.Clean, "points": classroom.Points, "score": remarks.Score, "percent": percent,
		"status": func(status classroom.Status) string { return remarks.Status(lang, status) },
		"about":  func(r *classroom.Result) []string { return remarks.OnResult(lang, r) },
		"cells":  cells,
	}).Parse(reportHTML)
	if err != nil {
		return err
	}
	return layout.Execute(w, report{lang, marks, marks.Statistics(), wordsIn(lang), reportCSS})
}

func percent(share float64) string { return strconv.Itoa(int(math.Round(100*share))) + "%" }

func (r report) graded() int { return r.Stats.Counts[classroom.Graded] }

// OfGraded is a count of students as a fraction of those who were graded.
func (r report) OfGraded(count int) float64 { return float64(count) / float64(max(r.graded(), 1)) }

// Counts lists how many results have each status.
func (r report) Counts() string { return remarks.Counts(r.Lang, r.Stats.Counts) }

// tile is a headline figure.
type tile struct{ Figure, Unit, Label string }

// Tiles are the figures at the top.
func (r report) Tiles() []tile {
	outOf := "/ " + classroom.Points(r.Max)
	return []tile{
		{strconv.Itoa(r.graded()), "/ " + strconv.Itoa(len(r.Results)-r.Stats.Counts[classroom.Unknown]), r.T("Sheets graded")},
		{classroom.Points(r.Stats.Mean), outOf, r.T("Mean mark")},
		{classroom.Points(r.Stats.Median), outOf, r.T("Median mark")},
		{strconv.Itoa(r.Stats.Explained), "/ " + strconv.Itoa(r.Stats.Wrong), r.T("Wrong answers diagnosed")},
	}
}

// column is a bar of the histogram, in the units of its picture.
type column struct {
	X, Y, Height, Count int
	From                string
}

// Histogram places the bars in a picture of 400 by 200.
func (r report) Histogram() []column {
	const left, step, base, tallest = 20, 36, 176, 156
	most := max(slices.Max(r.Stats.Bands[:]), 1)
	columns := make([]column, len(r.Stats.Bands))
	for i, count := range r.Stats.Bands {
		height := (count*tallest + most - 1) / most
		columns[i] = column{left + i*step, base - height, height, count, percent(float64(i) / 10)}
	}
	return columns
}

type questionRow struct {
	classroom.QuestionStatistics
	Title, About string
	Mistake      template.HTML
}

// Questions are the rows of the chart of success by question.
func (r report) Questions() []questionRow {
	rows := make([]questionRow, len(r.Stats.Questions))
	for i, stats := range r.Stats.Questions {
		q := r.Assignment.Questions[stats.Number-1]
		rows[i] = questionRow{QuestionStatistics: stats, Title: remarks.Question(r.Lang, stats.Number), About: strings.TrimPrefix(q.Topic+" · "+q.ModelID, " · ")}
		for _, misconception := range stats.Commonest {
			rows[i].Mistake = r.belief(misconception)
		}
	}
	return rows
}

func (r report) belief(m model.Misconception) template.HTML {
	return page.Markdown(r.Say(grader.LessonFor(m).Belief))
}

type misconceptionRow struct {
	classroom.MisconceptionStatistics
	Belief, Rule     template.HTML
	Reach, Where     string
	Program          []template.HTML
	Believed, Really string
}

// Misconceptions are the rows of their chart, the commonest first.
func (r report) Misconceptions() []misconceptionRow {
	rows := make([]misconceptionRow, min(len(r.Stats.Misconceptions), barsShown))
	for i, stats := range r.Stats.Misconceptions[:len(rows)] {
		lesson := grader.LessonFor(stats.Misconception)
		numbers := make([]string, len(stats.Questions))
		for j, number := range stats.Questions {
			numbers[j] = strconv.Itoa(number)
		}
		rows[i] = misconceptionRow{
			MisconceptionStatistics: stats, Belief: r.belief(stats.Misconception), Rule: page.Markdown(r.Say(lesson.Rule)),
			Reach: r.N(stats.Students, "%d student", "%d students"), Where: r.T("Questions: %s", strings.Join(numbers, r.T(", "))),
			Believed: strings.Join(lesson.Believed, " → "), Really: strings.Join(lesson.Really, " → "),
		}
		for _, line := range highlight.Lines(lesson.Program) {
			rows[i].Program = append(rows[i].Program, page.Code(line))
		}
	}
	return rows
}

// Lessons are the misconceptions that are worth a lecture's time.
func (r report) Lessons() []misconceptionRow {
	return r.Misconceptions()[:min(len(r.Stats.Misconceptions), lessonsShown)]
}

// Remarks are what else the teacher should know about the whole class.
func (r report) Remarks() (list []string) {
	for _, warning := range r.Warnings {
		list = append(list, r.Say(warning))
	}
	for i := range r.Assignment.Questions {
		if reason := r.Dropped[i+1]; reason != "" {
			list = append(list, r.T("Question %d was dropped: %s", i+1, reason))
		}
	}
	if count := r.Stats.OtherRuntime; count > 0 {
		list = append(list, r.N(count, "%d wrong answer would be right in another runtime.", "%d wrong answers would be right in another runtime."))
	}
	return list
}

// Attention lists the results that the teacher should look at before publishing the marks.
func (r report) Attention() []*classroom.Result {
	return slices.DeleteFunc(slices.Clone(r.Results), func(result *classroom.Result) bool {
		return result.Status == classroom.Graded && result.Notes == nil && result.Override == ""
	})
}

// cells draws a square for each answer. A large class has too many for the template to be quick.
func cells(result *classroom.Result) template.HTML {
	var row []byte
	for _, answer := range result.Answers {
		shade := string(answer.Outcome)
		switch {
		case answer.Outcome == classroom.Dropped:
		case answer.Score == answer.Max:
			shade = string(classroom.Right)
		case answer.Score > 0:
			shade = "partly"
		}
		row = fmt.Appendf(row, `<i class="%s" title="%s">%d</i>`, shade, answer.Mark, answer.Number)
	}
	return template.HTML(row)
}

// words are the page's fixed texts.
type words struct {
	Report, Reteach, NoLesson, Believed, Really, Marks, MarksNote, ByQuestion, Right, Partly, Wrong, Blank string
	Question, AllRight, MeanShare, Mistake, Misconceptions, MisconceptionsNote, Attention, Students        string
	Student, Status, Score                                                                                 string
}

func wordsIn(l i18n.Lang) words {
	return words{
		Report: l.T("Class report"), Reteach: l.T("What to reteach"), NoLesson: l.T("No wrong answer follows from a known misconception."),
		Believed: l.T("They expect"), Really: l.T("It prints"),
		Marks: l.T("Spread of marks"), MarksNote: l.T("Students, by their share of the points"),
		ByQuestion: l.T("Success by question"), Right: l.T("right"), Partly: l.T("partly right"), Wrong: l.T("wrong"), Blank: l.T("not answered"),
		Question: l.T("Question"), AllRight: l.T("Fully right"), MeanShare: l.T("Points earned"), Mistake: l.T("Commonest mistaken belief"),
		Misconceptions: l.T("Commonest misconceptions"), MisconceptionsNote: l.T("Students with an answer that is exactly what the belief predicts"),
		Attention: l.T("Needs attention"), Students: l.T("Students"),
		Student: l.T("Student"), Status: l.T("Status"), Score: l.T("Score"),
	}
}
