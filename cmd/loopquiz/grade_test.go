package main

import (
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/renderer/html"
)

// everyReport grades a form of the stored class as a GitHub job would, and returns all that was written.
func everyReport(t *testing.T, rows [][]string, flags ...string) map[string]string {
	t.Helper()
	class, err := filepath.Abs("../../classroom/testdata/format1")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	var form strings.Builder
	_ = csv.NewWriter(&form).WriteAll(append([][]string{{"id", "Q1", "Q2", "Q3"}}, rows...))
	if err := os.WriteFile(filepath.Join(dir, "form.csv"), []byte(form.String()), 0o666); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command("loopquiz", append([]string{
		"grade", class, "form.csv", "--no-record", "--lang=en", "--results=out.json", "--junit=out.xml", "--gradebook=out.csv", "--html=out.html", "--feedback-dir=.",
	}, flags...)...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GITHUB_ACTIONS=true", "GITHUB_STEP_SUMMARY=summary.md", "GITHUB_OUTPUT=outputs")
	log, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, log)
	}
	reports := map[string]string{"log": string(log)}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		content, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
		reports[entry.Name()] = string(content)
	}
	delete(reports, "form.csv")
	return reports
}

func TestFeedbackLevelsHoldInEveryReport(t *testing.T) {
	// The output is north, east, south, west. A then that called back at once would print south second.
	rows := [][]string{{"007", "", "north south east west", ""}}
	withFeedback := []string{"log", "out.json", "out.xml", "gradescope.json", "007.feedback.md", "summary.md"}
	for level, told := range map[string][]bool{"score": {false, false}, "first-difference": {true, false}, "full": {true, true}} {
		reports := everyReport(t, rows, "--feedback", level, "--student=007", "--gradescope=gradescope.json")
		delete(reports, "out.html") // the teacher's own
		for name, content := range reports {
			for i, secret := range []string{`\beast\b`, `\bwest\b|plum|sync-then`} {
				says := regexp.MustCompile(secret).MatchString(content)
				if want := told[i] && slices.Contains(withFeedback, name); says != want {
					t.Errorf("at level %s, %s says %s: %v\n%s", level, name, secret, says, content)
				}
			}
		}
	}
}

func TestStudentsTextStaysText(t *testing.T) {
	var rows [][]string
	for _, text := range []string{"=1+1", "<script>alert(1)</script>", "::error::pwned", "x\n::error::pwned", "##[error]pwned", "]]>", "\x1b[31mred", "`<script>", "```\n<script>"} {
		rows = append(rows, []string{text, "x", "", ""}, []string{"007", text, text + "\nnorth", "日\n" + text})
	}
	for _, last := range []int{1, 3, 5, 9, 13, 15, 17} { // the row that counts for 007
		reports := everyReport(t, append(rows, rows[last]), "--feedback=full")
		for name, content := range reports {
			if strings.ContainsRune(content, '\x1b') || name == "out.html" && strings.Contains(content, "<script") {
				t.Errorf("%s holds an escape code or a script:\n%s", name, content)
			}
		}
		if command := regexp.MustCompile(`(?m)^\s*::error::|##\[`).FindString(reports["log"]); command != "" {
			t.Errorf("the log holds %q:\n%s", command, reports["log"])
		}
		for _, name := range []string{"summary.md", "007.feedback.md"} {
			if strings.Contains(renderedMarkdown(t, reports[name]), "<script") {
				t.Errorf("%s holds a script:\n%s", name, reports[name])
			}
		}
		checkWellFormed(t, reports)
	}
}

func renderedMarkdown(t *testing.T, text string) string {
	var page strings.Builder
	if err := goldmark.New(goldmark.WithRendererOptions(html.WithUnsafe())).Convert([]byte(text), &page); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func checkWellFormed(t *testing.T, reports map[string]string) {
	t.Helper()
	var suites struct {
		Suites []struct{} `xml:"testsuite"`
	}
	if err := xml.Unmarshal([]byte(reports["out.xml"]), &suites); err != nil || len(suites.Suites) != strings.Count(reports["out.json"], "\n") {
		t.Errorf("%v\n%s", err, reports["out.xml"])
	}
	for line := range strings.Lines(reports["out.json"]) {
		if !json.Valid([]byte(line)) {
			t.Errorf("not JSON: %s", line)
		}
	}
	cells, err := csv.NewReader(strings.NewReader(reports["out.csv"])).ReadAll()
	if err != nil || cells[4][0] != "'=1+1" {
		t.Errorf("%v\n%s", err, reports["out.csv"])
	}
}

func TestTheSameInputGivesTheSameBytes(t *testing.T) {
	rows := [][]string{{"007", "plum fig", "north south east west", "月 日"}, {"ann", "fig", "north west east south", ""}, {"zed", "a", "", ""}}
	first := everyReport(t, rows, "--feedback=full")
	for name, content := range everyReport(t, rows, "--feedback=full") {
		if content != first[name] {
			t.Errorf("%s was\n%s\nand then\n%s", name, first[name], content)
		}
	}
}
