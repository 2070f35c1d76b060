// Package remarks words a class's marks, so that every report says the same thing.
package remarks

import (
	"slices"
	"strings"

	"loopquiz/classroom"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
)

// Status names a status for people.
func Status(lang i18n.Lang, status classroom.Status) string {
	switch status {
	case classroom.Graded:
		return lang.T("graded")
	case classroom.Missing:
		return lang.T("missing")
	case classroom.Blank:
		return lang.T("blank")
	case classroom.Unknown:
		return lang.T("unknown")
	case classroom.Mismatch:
		return lang.T("mismatch")
	}
	return lang.T("unreadable")
}

// Meaning says what a status means. It is empty for Graded.
func Meaning(lang i18n.Lang, status classroom.Status) string {
	switch status {
	case classroom.Missing:
		return lang.T("No sheet was found.")
	case classroom.Blank:
		return lang.T("The sheet has no answers in it.")
	case classroom.Unreadable:
		return lang.T("No answer could be read.")
	case classroom.Unknown:
		return lang.T("This was not marked, because it is not clear whose it is.")
	case classroom.Mismatch:
		return lang.T("This was not marked, because it is the wrong sheet.")
	}
	return ""
}

// Counts lists how many results have each status, as in "28 graded, 2 missing".
func Counts(lang i18n.Lang, counts map[classroom.Status]int) string {
	var parts []string
	for _, status := range classroom.Statuses {
		if counts[status] > 0 {
			parts = append(parts, lang.T("%[1]d %[2]s", counts[status], Status(lang, status)))
		}
	}
	return strings.Join(parts, lang.T(", "))
}

// Score is a result's mark, or a dash if it has none.
func Score(r *classroom.Result) string {
	if !r.HasMark() {
		return "–"
	}
	return r.String()
}

// Question is the title of a question.
func Question(lang i18n.Lang, number int) string { return lang.T("Question %d", number) }

// Outcome says in a word or two how an answer fared.
func Outcome(lang i18n.Lang, answer classroom.Answer) string {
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

// Headline is an answer's title, mark and outcome.
func Headline(lang i18n.Lang, answer classroom.Answer) string {
	return lang.T("%s: %s, %s", Question(lang, answer.Number), answer.Mark, Outcome(lang, answer))
}

// Note is a note with its place.
func Note(lang i18n.Lang, note classroom.Note) string {
	return note.Place.String() + ": " + lang.Say(note.Message)
}

// OnResult is what there is to say about a result as a whole, a paragraph at a time.
func OnResult(lang i18n.Lang, r *classroom.Result) []string {
	paragraphs := []string{Meaning(lang, r.Status), override(lang, r.Override)}
	for _, note := range r.Notes {
		paragraphs = append(paragraphs, Note(lang, note))
	}
	return withoutEmpty(paragraphs)
}

// OnAnswer is the prose of an answer's feedback, a paragraph at a time. Code in it stands in backticks.
func OnAnswer(lang i18n.Lang, answer classroom.Answer) []string {
	paragraphs := []string{override(lang, answer.Override)}
	if f := answer.Feedback; f != nil {
		paragraphs = append(paragraphs, lang.Say(f.FirstDifference), f.Reason.In(lang), f.Difference.In(lang))
		for _, misconception := range f.Misconceptions {
			lesson := grader.LessonFor(misconception)
			paragraphs = append(paragraphs, lang.T("The answer follows from a misconception (%s): “%s” %s", misconception, lesson.Belief, lesson.Rule))
		}
	}
	return withoutEmpty(paragraphs)
}

// Text is all of an answer's feedback as plain text.
func Text(lang i18n.Lang, answer classroom.Answer) string {
	paragraphs := OnAnswer(lang, answer)
	if f := answer.Feedback; f != nil && f.Expected != nil {
		paragraphs = append(paragraphs, lang.T("The program prints:")+"\n    "+strings.Join(f.Expected, "\n    "))
	}
	return strings.Join(paragraphs, "\n")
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
