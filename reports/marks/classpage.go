package marks

import (
	"cmp"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strconv"
	"strings"

	"loopquiz/classroom"
	"loopquiz/exercises"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/i18n"
	"loopquiz/reports/internal/highlight"
	"loopquiz/reports/page"
)

// How many misconceptions get a bar in the chart, and how many a worked example. A lecture has time for no more.
const barsShown, lessonsShown = 7, 3

// groupsShown bounds the wrong answers that are listed for one question.
const groupsShown = 40

// report is what the template draws from.
type report struct {
	i18n.Lang
	*classroom.Marks
	Stats      classroom.Statistics
	Words      words
	topicTitle func(id string) string
}

// ClassPage renders the teacher's report on a class. It shows no question's key, whatever the level of feedback.
// The function gives a topic's title, or "" if it has none.
func ClassPage(w io.Writer, lang exercises.Lang, marks *classroom.Marks, topicTitle func(id string) string) error {
	return render(w, lang, "class.html", report{lang, marks, marks.Statistics(), wordsIn(lang), topicTitle})
}

func (r report) graded() int { return r.Stats.Counts[classroom.Graded] }

// Coverage says whom the mean covers.
func (r report) Coverage() string { return coverage(r.Lang, r.Stats) }

// OfGraded is a count of students as a fraction of those who were graded.
func (r report) OfGraded(count int) float64 { return float64(count) / float64(max(r.graded(), 1)) }

// Counts lists how many results have each status.
func (r report) Counts() string { return counts(r.Lang, r.Stats.Counts) }

// tile is a headline figure.
type tile struct{ Figure, Unit, Label string }

// Tiles are the figures at the top.
func (r report) Tiles() []tile {
	outOf := "/ " + classroom.Points(r.Max)
	return []tile{
		{strconv.Itoa(r.graded()), "/ " + strconv.Itoa(r.Stats.Enrolled), r.T("Sheets graded")},
		{classroom.Points(r.Stats.Mean), outOf, r.T("Mean of the %d marked", r.Stats.Covered)},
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
	Shown        []groupRow
	More         string
}

// Questions are the rows of the chart of success by question.
func (r report) Questions() []questionRow {
	rows := make([]questionRow, len(r.Stats.Questions))
	for i, stats := range r.Stats.Questions {
		q := r.Assignment.Questions[stats.Number-1]
		rows[i] = questionRow{QuestionStatistics: stats, Title: questionTitle(r.Lang, stats.Number), About: page.ModelName(q.Model(), r.Lang)}
		if topic := cmp.Or(r.topicTitle(q.Topic), q.Topic); topic != "" {
			rows[i].About = topic + " · " + rows[i].About
		}
		for _, id := range stats.Commonest {
			rows[i].Mistake = belief(r.Lang, id)
		}
		for _, group := range stats.Groups[:min(len(stats.Groups), groupsShown)] {
			rows[i].Shown = append(rows[i].Shown, r.group(stats.Number, group))
		}
		if more := len(stats.Groups) - groupsShown; more > 0 {
			rows[i].More = r.N(more, "%d rarer answer is not shown.", "%d rarer answers are not shown.")
		}
	}
	return rows
}

// RightShare is the share of the question's answers that earned all its points.
func (q questionRow) RightShare() float64 {
	return float64(q.Right) / float64(max(1, q.Marked()))
}

// HasGroups reports whether any answer was wrong.
func (r report) HasGroups() bool {
	return slices.ContainsFunc(r.Stats.Questions, func(q classroom.QuestionStatistics) bool { return q.Groups != nil })
}

// GroupCount sums up a question's groups.
func (r report) GroupCount(q questionRow) string {
	return r.N(len(q.Groups), "%d answer that is not right; the commonest came from %d", "%d different answers that are not right; the commonest came from %d", len(q.Groups[0].Students))
}

type groupRow struct {
	Reach, Answer, Who, Fate, Row string
	Belief                        template.HTML
}

func (r report) group(number int, group *classroom.AnswerGroup) groupRow {
	const longest = 400
	row := groupRow{
		Reach: r.N(len(group.Students), "%d student", "%d students"), Who: ids(r.Lang, group.Students), Answer: shorten(strings.Join(group.Lines, " → "), longest),
		Fate: group.Mark.String(), Row: fmt.Sprintf("%s%s,%d,accept,", classroom.GroupPrefix, group.Name, number),
	}
	if group.Adjusted {
		row.Fate += " · " + r.T("adjusted")
	} else if group.Outcome == classroom.Illegible {
		row.Fate += " · " + r.T("unreadable")
	}
	for _, id := range group.Misconceptions {
		row.Belief += belief(r.Lang, id)
	}
	return row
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
		lesson := misconception.Of(stats.Misconception)
		numbers := make([]string, len(stats.Questions))
		for j, number := range stats.Questions {
			numbers[j] = strconv.Itoa(number)
		}
		rows[i] = misconceptionRow{
			MisconceptionStatistics: stats, Belief: belief(r.Lang, stats.Misconception), Rule: page.Markdown(r.Say(lesson.Rule)),
			Reach: r.N(stats.Students, "%d student", "%d students"), Where: r.T("Questions: %s", strings.Join(numbers, r.T(", "))),
			Program:  highlight.HTML(highlight.Lines(lesson.Program())),
			Believed: strings.Join(lesson.Example.Believed, " → "), Really: strings.Join(lesson.Example.Really, " → "),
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
		list = append(list, r.T("%s.", i18n.Capitalize(r.Say(warning))))
	}
	for i := range r.Assignment.Questions {
		if reason := r.Dropped[i+1]; reason != "" {
			list = append(list, r.T("Question %d was dropped: %s", i+1, reason))
		}
	}
	for _, group := range r.SameCode {
		list = append(list, sameCode(r.Lang, group))
	}
	if count := r.Stats.OtherRuntime; count > 0 {
		list = append(list, r.N(count, "%d wrong answer would be right in another runtime.", "%d wrong answers would be right in another runtime."))
	}
	return list
}

// Attention lists the results that the teacher should look at before publishing the marks.
func (r report) Attention() []*classroom.Result {
	return slices.DeleteFunc(slices.Clone(r.Results), func(result *classroom.Result) bool {
		return result.Status == classroom.Graded && result.Notes == nil && result.Override == "" && result.DaysLate == 0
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
		row = fmt.Appendf(row, `<i class="%s" title="%s">%d</i>`, shade, answer.Mark, answer.Task.Number)
	}
	return template.HTML(row)
}
