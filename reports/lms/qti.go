package lms

import (
	"crypto/sha256"
	"fmt"
	"io"
	"strconv"

	"loopquiz/classroom"
	"loopquiz/classroom/assignment"
)

// Canvas's Classic Quizzes have no ordering type.
var qtiTypes = []questionType{fullChoice, shortAnswer, anyChoice}

const responseID = "response1"

// qti writes a QTI 1.2 package as Canvas imports it: a manifest, the quiz, and the quiz's settings.
func (b Bank) qti(w io.Writer) error {
	section := parent("section").with("ident", "root_section")
	itemIDs := []string{b.Title}
	for group := range b.Groups {
		var items []element
		for variant, q := range group.Questions {
			// Canvas replaces a question that comes again under the same id, so the id stands for the content.
			id := ident(q.Exercise.ID, q.Exercise.Program.Source, q.Model.ID, string(b.Lang))
			items = append(items, b.qtiItem(id, q, typeFor(group, qtiTypes)).with("title", numbered(b.name(group), group, variant)))
			itemIDs = append(itemIDs, id)
		}
		if len(items) > 1 {
			items = []element{qtiGroup(items).with("ident", itemIDs[len(itemIDs)-1]+"_group").with("title", b.name(group))}
		}
		section.add(items...)
	}
	id := ident(itemIDs...)
	quizFile, settingsFile := id+"/"+id+".xml", id+"/assessment_meta.xml"
	assessment := parent("assessment", qtiMetadata(qtiField("cc_maxattempts", "1")), section).with("ident", id).with("title", b.Title)

	return writeZip(w, []classroom.File{
		{Path: "imsmanifest.xml", Render: qtiManifest(id, quizFile, settingsFile).write},
		{Path: quizFile, Render: parent("questestinterop", assessment).with("xmlns", "http://www.imsglobal.org/xsd/ims_qtiasiv1p2").write},
		{Path: settingsFile, Render: b.qtiSettings(id, len(section.Children)).write},
	})
}

// qtiGroup is what Canvas calls a question group: each student gets one of its items.
func qtiGroup(items []element) element {
	one := parent("selection", leaf("selection_number", "1"), parent("selection_extension", leaf("points_per_item", "1")))
	return parent("section", append([]element{parent("selection_ordering", one)}, items...)...)
}

func ident(parts ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", parts))
	return fmt.Sprintf("loopquiz_%x", sum[:12])
}

func qtiManifest(id, quizFile, settingsFile string) element {
	settingsID := id + "_settings"
	return parent("manifest",
		parent("metadata", leaf("schema", "IMS Content"), leaf("schemaversion", "1.1.3")),
		parent("organizations"),
		parent("resources",
			parent("resource", parent("file").with("href", quizFile), parent("dependency").with("identifierref", settingsID)).
				with("identifier", id).with("type", "imsqti_xmlv1p2"),
			parent("resource", parent("file").with("href", settingsFile)).
				with("identifier", settingsID).with("type", "associatedcontent/imscc_xmlv1p1/learning-application-resource").with("href", settingsFile),
		),
	).with("identifier", id+"_manifest").with("xmlns", "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1")
}

func (b Bank) qtiSettings(id string, points int) element {
	return parent("quiz",
		leaf("title", b.Title), leaf("description", ""), leaf("shuffle_answers", "true"), leaf("scoring_policy", "keep_highest"),
		leaf("quiz_type", "assignment"), leaf("points_possible", strconv.Itoa(points)),
		leaf("show_correct_answers", "true"), leaf("allowed_attempts", "1"), leaf("available", "false"),
	).with("identifier", id).with("xmlns", "http://canvas.instructure.com/xsd/cccv1p0")
}

func qtiMetadata(fields ...element) element { return parent("qtimetadata", fields...) }

func qtiField(label, entry string) element {
	return parent("qtimetadatafield", leaf("fieldlabel", label), leaf("fieldentry", entry))
}

func qtiMaterial(content string) element {
	return parent("material", leaf("mattext", content).with("texttype", "text/html"))
}

// qtiAnswer is what differs between the types of item.
type qtiAnswer struct {
	canvasType string
	response   element
	right      []string    // the responses that earn the point
	mistakes   [][2]string // a wrong response, and its feedback
}

func qtiShortAnswer(q *assignment.Worked) qtiAnswer {
	blank := parent("render_fib", parent("response_label").with("ident", "answer1").with("rshuffle", "No"))
	return qtiAnswer{canvasType: "short_answer_question", response: parent("response_str", blank), right: spellings(q)}
}

func (b Bank) qtiChoice(item string, q *assignment.Worked) qtiAnswer {
	answer := qtiAnswer{canvasType: "multiple_choice_question"}
	choices := parent("render_choice")
	for i, option := range q.Options {
		id := item + "_" + strconv.Itoa(i+1)
		choices.add(parent("response_label", qtiMaterial(b.output(option))).with("ident", id))
		if i == q.RightOption() {
			answer.right = []string{id}
		} else {
			answer.mistakes = append(answer.mistakes, [2]string{id, prose(q.Mistake(i, b.Lang))})
		}
	}
	answer.response = parent("response_lid", choices)
	return answer
}

func (b Bank) qtiItem(id string, q *assignment.Worked, t questionType) element {
	answer := b.qtiChoice(id, q)
	if t == shortAnswer {
		answer = qtiShortAnswer(q)
	}
	score := parent("decvar").with("maxvalue", "100").with("minvalue", "0").with("varname", "SCORE").with("vartype", "Decimal")
	processing := parent("resprocessing", parent("outcomes", score))
	var feedback []element
	addFeedback := func(id, content string, when element) {
		display := parent("displayfeedback").with("feedbacktype", "Response").with("linkrefid", id)
		processing.add(parent("respcondition", when, display).with("continue", "Yes"))
		feedback = append(feedback, parent("itemfeedback", parent("flow_mat", qtiMaterial(content))).with("ident", id))
	}
	addFeedback("general_fb", b.feedback(q), parent("conditionvar", parent("other")))
	for _, mistake := range answer.mistakes {
		addFeedback(mistake[0]+"_fb", mistake[1], responseIs(mistake[0]))
	}
	fullMarks := leaf("setvar", "100").with("action", "Set").with("varname", "SCORE")
	processing.add(parent("respcondition", responseIs(answer.right...), fullMarks).with("continue", "No"))

	item := parent("item",
		parent("itemmetadata", qtiMetadata(qtiField("question_type", answer.canvasType), qtiField("points_possible", "1"))),
		parent("presentation", qtiMaterial(b.prompt(q, t)), answer.response.with("ident", responseID).with("rcardinality", "Single")),
		processing,
	).with("ident", id)
	item.add(feedback...)
	return item
}

// responseIs holds for any of the responses, as Canvas reads it.
func responseIs(responses ...string) element {
	condition := parent("conditionvar")
	for _, response := range responses {
		condition.add(leaf("varequal", response).with("respident", responseID))
	}
	return condition
}
