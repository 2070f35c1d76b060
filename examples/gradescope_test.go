package examples

import (
	"encoding/json"
	"os"
	"testing"
)

func TestGradescope(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	placeBuilt(t, m.path("source"))
	m.must(os.Chmod(m.path("source/loopquiz"), 0o666))
	m.write("source/assignment.yaml", m.read(stored+"/assignment.yaml"))
	m.write("source/setup.sh", m.read("gradescope/setup.sh"))
	m.write("run_autograder", m.read("gradescope/run_autograder"))
	m.succeed("bash source/setup.sh")

	for _, c := range []struct {
		email, sheet, says string
		score              float64
		tests              int
	}{
		{"A@example.edu", "007", "graded", 3.5, 3},
		{`b@example.edu"}, {"email": "a@example.edu`, "007", "graded", 3.5, 3}, // a group
		{"a@example.edu", "ann", "mismatch", 0, 0},
		{"stranger@example.edu", "007", "not on the roster", 0, 0},
		{"a@example.edu", "", "No sheet was found", 0, 0},
	} {
		m.write("submission_metadata.json", `{"id": 1, "users": [{"email": "`+c.email+`", "id": 1234, "name": "Student B"}], "assignment": {"total_points": "4.0"}}`)
		m.write("submission/notes.txt", "ann")
		if c.sheet == "" {
			m.must(os.Remove(m.path("submission/ann/answers.md")))
		} else {
			m.write("submission/ann/answers.md", m.read(stored+"/sheets/"+c.sheet+"/answers.md"))
		}
		m.succeed("./run_autograder")
		var results struct {
			Score        float64
			Output       string
			OutputFormat string `json:"output_format"`
			Tests        []json.RawMessage
		}
		m.must(json.Unmarshal([]byte(m.read(m.path("results/results.json"))), &results))
		m.expect(results.Output, c.says)
		if results.Score != c.score || len(results.Tests) != c.tests || results.OutputFormat != "text" {
			t.Errorf("%s handing in the sheet of %q: %+v", c.email, c.sheet, results)
		}
	}
}
