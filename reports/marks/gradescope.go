package marks

import (
	"encoding/json"
	"io"
	"strconv"
	"strings"

	"loopquiz/classroom"
	"loopquiz/exercises"
	"loopquiz/reports/terminal"
)

type gradescopeResults struct {
	Score  float64 `json:"score"`
	Output string  `json:"output"`
	// Gradescope's default for the output is HTML.
	OutputFormat     string           `json:"output_format"`
	TestOutputFormat string           `json:"test_output_format"`
	TestNameFormat   string           `json:"test_name_format"`
	Tests            []gradescopeTest `json:"tests"`
}

type gradescopeTest struct {
	Number   string  `json:"number"`
	Name     string  `json:"name"`
	Score    float64 `json:"score"`
	MaxScore float64 `json:"max_score"`
	Output   string  `json:"output"`
}

// Gradescope writes the results.json of one student's marks. All the members of a group get the first one's.
func Gradescope(w io.Writer, lang exercises.Lang, marks *classroom.Marks) error {
	r := marks.Results[0]
	about := append([]string{statusName(lang, r.Status) + " " + r.String()}, onResult(lang, r)...)
	results := gradescopeResults{
		Score: r.Score, Output: terminal.Clean(strings.Join(about, "\n")), Tests: []gradescopeTest{},
		OutputFormat: "text", TestOutputFormat: "text", TestNameFormat: "text",
	}
	for _, answer := range r.Answers {
		results.Tests = append(results.Tests, gradescopeTest{
			Number: strconv.Itoa(answer.Task.Number), Name: questionTitle(lang, answer.Task.Number), Score: answer.Score, MaxScore: answer.Max,
			Output: terminal.Clean(strings.TrimSpace(outcome(lang, answer) + "\n" + answerText(lang, answer))),
		})
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(results)
}
