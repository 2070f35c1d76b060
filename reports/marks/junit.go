package marks

import (
	"cmp"
	"encoding/xml"
	"io"
	"strings"

	"loopquiz/classroom"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
	"loopquiz/reports/terminal"
)

type junitSuite struct {
	XMLName    xml.Name        `xml:"testsuite"`
	Name       string          `xml:"name,attr"`
	Tests      int             `xml:"tests,attr"`
	Failures   int             `xml:"failures,attr"`
	Errors     int             `xml:"errors,attr"`
	Skipped    int             `xml:"skipped,attr"`
	Properties []junitProperty `xml:"properties>property"`
	Cases      []junitCase     `xml:"testcase"`
	Output     string          `xml:"system-out,omitempty"`
}

type junitProperty struct {
	Name  string `xml:"name,attr"`
	Value string `xml:"value,attr"`
}

type junitCase struct {
	Class   string        `xml:"classname,attr"`
	Name    string        `xml:"name,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
	Skipped *junitProblem `xml:"skipped"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"` // GitLab shows only this
}

// JUnit writes a suite for each student and a case for each question. It holds no times, so that it is reproducible.
func JUnit(w io.Writer, lang exercises.Lang, marks *classroom.Marks) error {
	encoder := xml.NewEncoder(w)
	encoder.Indent("", " ")
	root := xml.StartElement{Name: xml.Name{Local: "testsuites"}, Attr: []xml.Attr{{Name: xml.Name{Local: "name"}, Value: terminal.Clean(marks.Assignment.Title)}}}
	_, err := io.WriteString(w, xml.Header)
	err = cmp.Or(err, encoder.EncodeToken(root))
	for _, r := range marks.Results {
		err = cmp.Or(err, encoder.Encode(newSuite(lang, r)))
	}
	return cmp.Or(err, encoder.EncodeToken(root.End()), encoder.EncodeToken(xml.CharData("\n")), encoder.Close())
}

func newSuite(lang i18n.Lang, r *classroom.Result) junitSuite {
	id, about := terminal.Clean(r.Student.ID), terminal.Clean(strings.Join(onResult(lang, r), "\n"))
	suite := junitSuite{Name: terminal.Clean(r.Student.Label()), Output: about, Properties: []junitProperty{
		{"status", string(r.Status)}, {"score", classroom.Points(r.Score)}, {"max", classroom.Points(r.Max)},
	}}
	if r.Answers == nil || !r.HasMark() {
		whole, problem := junitCase{Class: id, Name: id}, &junitProblem{string(r.Status), about}
		if r.Status == classroom.Excused {
			whole.Skipped, suite.Skipped = problem, 1
		} else {
			whole.Error, suite.Errors = problem, 1
		}
		suite.Cases, suite.Tests = []junitCase{whole}, 1
		return suite
	}
	for _, answer := range r.Answers {
		// GitLab counts only the first of the cases that share a name.
		c := junitCase{Class: id, Name: id + ": " + questionTitle(lang, answer.Task.Number)}
		problem := func() *junitProblem {
			return &junitProblem{headline(lang, answer), terminal.Clean(fullText(lang, answer))}
		}
		if answer.Outcome == classroom.Dropped {
			c.Skipped = problem()
			suite.Skipped++
		} else if answer.Score < answer.Max {
			c.Failure = problem()
			suite.Failures++
		}
		suite.Cases = append(suite.Cases, c)
	}
	suite.Tests = len(suite.Cases)
	return suite
}
