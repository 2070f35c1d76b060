package lms

import (
	"cmp"
	"encoding/xml"
	"html"
	"io"
	"slices"
	"strconv"
	"strings"

	"loopquiz/classroom/assignment"
	"loopquiz/reports/terminal"
)

var moodleTypes = []questionType{ordering, fullChoice, shortAnswer, anyChoice}

// moodle writes Moodle XML, with a category for each topic. In it, each group of variants has its own,
// from which a quiz can draw a random question.
func (b Bank) moodle(w io.Writer) error {
	quiz := xml.StartElement{Name: xml.Name{Local: "quiz"}}
	return writeXML(w, func(encoder *xml.Encoder) error {
		err := encoder.EncodeToken(quiz)
		var current []string
		for group := range b.Groups {
			path := []string{b.Title, group.Exercise.Topic}
			if len(group.Questions) > 1 {
				path = append(path, group.Exercise.ID)
			}
			if !slices.Equal(path, current) {
				current = path
				err = cmp.Or(err, encoder.Encode(moodleCategory(path...)))
			}
			for variant := range group.Questions {
				err = cmp.Or(err, encoder.Encode(b.moodleQuestion(group, variant)))
			}
		}
		return cmp.Or(err, encoder.EncodeToken(quiz.End()))
	})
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

func (b Bank) moodleQuestion(group assignment.Group, variant int) element {
	q, t := group.Questions[variant], typeFor(group, moodleTypes)
	question := parent("question",
		parent("name", leaf("text", numbered(b.name(group), group, variant))),
		moodleHTML("questiontext", b.prompt(q, t)),
		moodleHTML("generalfeedback", b.feedback(q)),
		leaf("defaultgrade", "1"), leaf("penalty", "0.3333333"), leaf("hidden", "0"),
		leaf("idnumber", numbered(q.Exercise.ID, group, variant)),
	)
	switch t {
	case ordering:
		question = moodleOrdering(question, q.Keys[0].Usual())
	case shortAnswer:
		question = moodleShortAnswer(question, spellings(q))
	default:
		question = b.moodleChoice(question, q)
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
		leaf("gradingtype", "ALL_OR_NOTHING"), // every other type pays for a shuffle
		leaf("showgrading", "SHOW"), leaf("numberingstyle", "none"),
		leaf("shownumcorrect", "1"), // without it, Moodle 4.5 imports no question at all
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

func (b Bank) moodleChoice(question element, q *assignment.Worked) element {
	question.add(leaf("single", "true"), leaf("shuffleanswers", "true"), leaf("answernumbering", "abc"))
	question.add(combinedFeedback()...)
	for i, option := range q.Options {
		fraction := "0"
		if i == q.RightOption() {
			fraction = "100"
		}
		answer := moodleHTML("answer", b.output(option)).with("fraction", fraction)
		answer.add(moodleHTML("feedback", prose(q.Mistake(i, b.Lang))))
		question.add(answer)
	}
	return question.with("type", "multichoice")
}
