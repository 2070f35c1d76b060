package lms

import (
	"html"
	"io"
	"strconv"
	"strings"

	"loopquiz/classroom/exam"
	"loopquiz/reports/terminal"
)

var moodleTypes = []questionType{ordering, fullChoice, shortAnswer, anyChoice}

// moodle writes Moodle XML, with a category for each topic.
func (b Bank) moodle(w io.Writer) error {
	quiz := parent("quiz")
	for i, q := range b.Questions {
		if i == 0 || q.Exercise.Topic != b.Questions[i-1].Exercise.Topic {
			quiz.add(moodleCategory(b.Title, q.Exercise.Topic))
		}
		quiz.add(b.moodleQuestion(q))
	}
	return quiz.write(w)
}

func moodleCategory(names ...string) element {
	path := "$course$/top"
	for _, name := range names {
		if name != "" {
			path += "/" + strings.ReplaceAll(name, "/", "//") // a doubled slash is part of a name
		}
	}
	return parent("question", parent("category", leaf("text", path))).with("type", "category")
}

func moodleHTML(name, content string) element {
	return parent(name, leaf("text", content)).with("format", "html")
}

func (b Bank) moodleQuestion(q *exam.Question) element {
	t := typeFor(q, moodleTypes)
	question := parent("question",
		parent("name", leaf("text", b.name(q))),
		moodleHTML("questiontext", b.prompt(q, t)),
		moodleHTML("generalfeedback", b.feedback(q)),
		leaf("defaultgrade", "1"), leaf("penalty", "0.3333333"), leaf("hidden", "0"),
		leaf("idnumber", q.Exercise.ID),
	)
	switch t {
	case ordering:
		question = moodleOrdering(question, q.Answers[0].Lines())
	case shortAnswer:
		question = moodleShortAnswer(question, spellings(q))
	default:
		question = b.moodleChoice(question, q.Options)
	}
	tagged := parent("tags")
	for _, tag := range tags(q) {
		tagged.add(parent("tag", leaf("text", tag)))
	}
	question.add(tagged)
	return question
}

// moodleOrdering lists the lines in the right order. Without selecttype ALL, students would get only some.
func moodleOrdering(question element, lines []string) element {
	question.add(
		leaf("layouttype", "VERTICAL"), leaf("selecttype", "ALL"), leaf("selectcount", strconv.Itoa(len(lines))),
		leaf("gradingtype", "LONGEST_ORDERED_SUBSET"), // the nearest to loopquiz's own score
		leaf("showgrading", "SHOW"), leaf("numberingstyle", "none"),
	)
	question.add(combinedFeedback()...)
	for i, line := range lines {
		item := "<code>" + html.EscapeString(terminal.Clean(line)) + "</code>"
		question.add(moodleHTML("answer", item).with("fraction", strconv.Itoa(i+1)))
	}
	return question.with("type", "ordering")
}

func combinedFeedback() []element {
	return []element{moodleHTML("correctfeedback", ""), moodleHTML("partiallycorrectfeedback", ""), moodleHTML("incorrectfeedback", "")}
}

func moodleShortAnswer(question element, spellings []string) element {
	question.add(leaf("usecase", "0"))
	for _, spelling := range spellings {
		literal := strings.ReplaceAll(spelling, "*", `\*`) // a bare star matches anything
		question.add(parent("answer", leaf("text", literal), moodleHTML("feedback", "")).with("fraction", "100").with("format", "moodle_auto_format"))
	}
	return question.with("type", "shortanswer")
}

func (b Bank) moodleChoice(question element, options []exam.Option) element {
	question.add(leaf("single", "true"), leaf("shuffleanswers", "true"), leaf("answernumbering", "abc"))
	question.add(combinedFeedback()...)
	for _, option := range options {
		fraction := "0"
		if option.IsRight() {
			fraction = "100"
		}
		answer := moodleHTML("answer", b.output(option.Lines)).with("fraction", fraction)
		answer.add(moodleHTML("feedback", prose(option.Mistake(b.Lang))))
		question.add(answer)
	}
	return question.with("type", "multichoice")
}
