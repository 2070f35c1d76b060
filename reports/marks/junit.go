package marks

import (
	"cmp"
	"encoding/xml"
	"io"
	"strings"

	"loopquiz/classroom"
	"loopquiz/internal/i18n"
	"loopquiz/reports/internal/remarks"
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
func JUnit(w io.Writer, lang i18n.Lang, marks *classroom.Marks) error {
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
	id, about := terminal.Clean(r.Student.ID), terminal.Clean(strings.Join(remarks.OnResult(lang, r), "\n"))
	suite := junitSuite{Name: terminal.Clean(r.Student.Label()), Output: about, Properties: []junitProperty{
		{"status", string(r.Status)}, {"score", classroom.Points(r.Score)}, {"max", classroom.Points(r.Max)},
	}}
	if r.Answers == nil {
		suite.Errors++
		suite.Cases = []junitCase{{Class: id, Name: id, Error: &junitProblem{string(r.Status), about}}}
	}
	for _, answer := range r.Answers {
		// GitLab counts only the first of the cases that share a name.
		c := junitCase{Class: id, Name: id + ": " + remarks.Question(lang, answer.Number)}
		problem := func() *junitProblem {
			headline := remarks.Headline(lang, answer)
			return &junitProblem{headline, terminal.Clean(strings.TrimSpace(headline + "\n" + remarks.Text(lang, answer)))}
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
