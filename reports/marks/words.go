// Package marks renders a class's marks: for a terminal, a gradebook, a CI system, each student, and the teacher.
// This file words them, so that every report says the same thing.
package marks

import (
	"slices"
	"strings"

	"loopquiz/classroom"
	"loopquiz/classroom/assignment"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
)

// statusWords are a status's name for people, and what it means. Graded needs no such sentence.
func statusWords(status classroom.Status) (name, meaning i18n.Message) {
	switch status {
	case classroom.Graded:
		return i18n.M("graded"), meaning
	case classroom.Missing:
		return i18n.M("missing"), i18n.M("No sheet was found.")
	case classroom.Blank:
		return i18n.M("blank"), i18n.M("The sheet has no answers in it.")
	case classroom.Unknown:
		return i18n.M("unknown"), i18n.M("This was not marked, because it is not clear whose it is.")
	case classroom.Excused:
		return i18n.M("excused"), i18n.M("This assignment does not count for this student.")
	case classroom.Mismatch:
		return i18n.M("mismatch"), i18n.M("This was not marked, because it is the wrong sheet.")
	}
	return i18n.M("unreadable"), i18n.M("No answer could be read.")
}

func statusName(lang i18n.Lang, status classroom.Status) string {
	name, _ := statusWords(status)
	return lang.Say(name)
}

func meaning(lang i18n.Lang, status classroom.Status) string {
	_, meaning := statusWords(status)
	return lang.Say(meaning)
}

// counts lists how many results have each status, as in "28 graded, 2 missing".
func counts(lang i18n.Lang, byStatus map[classroom.Status]int) string {
	var parts []string
	for _, status := range classroom.Statuses {
		if byStatus[status] > 0 {
			parts = append(parts, lang.T("%[1]d %[2]s", byStatus[status], statusName(lang, status)))
		}
	}
	return strings.Join(parts, lang.T(", "))
}

// score is a result's mark, or a dash if it has none.
func score(r *classroom.Result) string {
	if !r.HasMark() {
		return "–"
	}
	return r.String()
}

func questionTitle(lang i18n.Lang, number int) string { return lang.T("Question %d", number) }

// outcome says in a word or two how an answer fared.
func outcome(lang i18n.Lang, answer classroom.Answer) string {
	switch {
	case answer.Outcome == classroom.Dropped:
		return lang.T("dropped")
	case answer.Override != "":
		return lang.T("adjusted")
	case answer.Outcome == classroom.Right:
		return lang.T("right")
	case answer.Outcome == classroom.Unanswered:
		return lang.T("not answered")
	case answer.Outcome == classroom.Illegible:
		return lang.T("unreadable")
	case answer.Score > 0:
		return lang.T("partly right")
	}
	return lang.T("wrong")
}

// headline is an answer's title, mark and outcome.
func headline(lang i18n.Lang, answer classroom.Answer) string {
	return lang.T("%s: %s, %s", questionTitle(lang, answer.Task.Number), answer.Mark, outcome(lang, answer))
}

// placed is a note with its place.
func placed(lang i18n.Lang, note classroom.Note) string {
	if note.Place.Path == "" {
		return lang.Say(note.Message)
	}
	return note.Place.String() + ": " + lang.Say(note.Message)
}

// onResult is what there is to say about a result as a whole, a paragraph at a time.
func onResult(lang i18n.Lang, r *classroom.Result) []string {
	paragraphs := []string{meaning(lang, r.Status), lateness(lang, r), override(lang, r.Override)}
	for _, note := range r.Notes {
		paragraphs = append(paragraphs, placed(lang, note))
	}
	return withoutEmpty(paragraphs)
}

// onAnswer is the prose of an answer's feedback, a paragraph at a time. Code in it stands in backticks.
func onAnswer(lang i18n.Lang, answer classroom.Answer) []string {
	paragraphs := []string{override(lang, answer.Override)}
	if answer.Outcome == classroom.Unanswered && answer.Task.IsCode() {
		paragraphs = append(paragraphs, lang.T("No file `%s.js` was found, or it is still the starter.", answer.Task.Exercise))
	}
	if f := answer.Feedback; f != nil {
		paragraphs = append(paragraphs, lang.Say(f.InOrder), lang.Say(f.FirstDifference), f.Reason.In(lang), f.Difference.In(lang), f.Sentences().In(lang))
	}
	return withoutEmpty(paragraphs)
}

// onCode tells how code fails, in plain text: the first rules that it breaks, each with its schedule.
func onCode(lang i18n.Lang, answer classroom.Answer) (paragraphs []string) {
	const mostTold = 3
	if answer.Feedback == nil || answer.Feedback.Code == nil {
		return nil
	}
	v, hidden := answer.Feedback.Code, 0
	paragraphs = []string{lang.T("%d of %d scenarios pass.", v.Passed(), len(v.Scenarios))}
	told := map[string]bool{}
	for _, f := range v.Failures {
		if f.Hidden && f.Breach.Kind == "" {
			hidden++
		} else if finding := f.Finding(lang); len(told) < mostTold && !told[finding] {
			paragraphs = append(paragraphs, grader.CodeVerdict{Failures: []grader.CodeFailure{f}}.Summary(lang))
			told[finding] = true
		}
	}
	if hidden > 0 {
		paragraphs = append(paragraphs, lang.N(hidden, "%d hidden scenario fails.", "%d hidden scenarios fail."))
	}
	return paragraphs
}

// answerText is all of an answer's feedback as plain text.
func answerText(lang i18n.Lang, answer classroom.Answer) string {
	paragraphs := append(onAnswer(lang, answer), onCode(lang, answer)...)
	if f := answer.Feedback; f != nil && f.Expected != nil {
		paragraphs = append(paragraphs, lang.T("The program prints:")+"\n    "+strings.Join(f.Expected, "\n    "))
	}
	return strings.Join(paragraphs, "\n")
}

// fullText is answerText under its headline.
func fullText(lang i18n.Lang, answer classroom.Answer) string {
	return strings.TrimSpace(headline(lang, answer) + "\n" + answerText(lang, answer))
}

// lateness is empty for work that came in time.
func lateness(lang i18n.Lang, r *classroom.Result) string {
	switch {
	case r.DaysLate == 0:
		return ""
	case r.Penalty == 0:
		return lang.N(r.DaysLate, "%d day late.", "%d days late.")
	}
	return lang.N(r.DaysLate, "%d day late, which cost %s of the points.", "%d days late, which cost %s of the points.", classroom.Points(r.Penalty))
}

// change words the two sides of a changed mark.
func change(lang i18n.Lang, r *classroom.Result) (before, after string) {
	before, after = r.Before.String(), r.String()
	if r.Was != "" {
		before = statusName(lang, r.Was)
	}
	if !r.HasMark() {
		after = statusName(lang, r.Status)
	}
	return before, after
}

// coverage says whom the mean covers, unless that is everyone.
func coverage(lang i18n.Lang, s classroom.Statistics) string {
	if s.Covered == 0 || s.Covered == s.Enrolled {
		return ""
	}
	return lang.T("The mean and the median cover the %d whose work was marked. Over all %d who are not excused, with 0 for the rest, the mean is %s.",
		s.Covered, s.Enrolled, classroom.Points(s.MeanOfAll))
}

func sameCode(lang i18n.Lang, group classroom.SameCode) string {
	return lang.T("Question %d: the same code, but for comments, layout and names, came from %s", group.Number, ids(lang, group.Students))
}

func ids(lang i18n.Lang, students []*assignment.Student) string {
	list := make([]string, len(students))
	for i, s := range students {
		list[i] = s.ID
	}
	return strings.Join(list, lang.T(", "))
}

func override(lang i18n.Lang, reason string) string {
	if reason == "" {
		return ""
	}
	return lang.T("The teacher's decision: %s", reason)
}

func withoutEmpty(paragraphs []string) []string {
	return slices.DeleteFunc(paragraphs, func(paragraph string) bool { return paragraph == "" })
}
