package sheet_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"loopquiz/classroom"
	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/sheet"
	"loopquiz/internal/i18n"
	_ "loopquiz/internal/seeded"
)

var programs = []string{"console.log('a');\n", "console.log('b');\n", "console.log('c');\n"}

func blank(lang i18n.Lang, title, id string, sources []string) string {
	a := &assignment.Assignment{Title: title, Language: lang, Salt: "salt"}
	for _, source := range sources {
		a.Questions = append(a.Questions, &assignment.Question{ModelID: "node", Points: 1, Variants: []*assignment.Variant{{File: "q.js", Source: source}}})
	}
	return string(classroom.WriteSheet(a, &assignment.Student{ID: id}))
}

func fill(text string, answers ...string) string {
	parts := strings.Split(text, "\n```answer\n```\n")
	for i, answer := range answers {
		parts[i] += "\n```answer\n" + answer + "\n```\n"
	}
	return strings.Join(parts, "")
}

// read sums up a sheet: its answers between bars, with "?" for an unreadable one, and its problems.
func read(text string) (summary, problems string) {
	answers, found := sheet.Parse(text, true).Answers(programs, nil)
	var texts []string
	for _, answer := range answers {
		if answer.Unreadable {
			answer.Text += "?"
		}
		texts = append(texts, answer.Text)
	}
	for _, problem := range found {
		problems += fmt.Sprintf("%d: %s\n", problem.Line, problem.Message)
	}
	return strings.Join(texts, "|"), problems
}

func TestDamagedSheets(t *testing.T) {
	const second, heading, program = "```answer\ntwo\n```\n", `## Question 2.*\n`, "```js\n.*'b'.*\n```\n"
	for _, c := range []struct {
		name          string
		edits         []string // patterns and their replacements
		want, problem string
	}{
		{"untouched", nil, "one|two|three", ""},
		{"typed under the fence", []string{second, "```answer\n```\ntwo\n"}, "one|two|three", "29: the answer to question 2 is outside"},
		{"typed above the fence", []string{second, "two\n```answer\n```\n"}, "one|two|three", "outside"},
		{"typed on the opening line", []string{second, "```answer two\n```\n"}, "one|two|three", ""},
		{"typed before the closing marks", []string{second, "```answer\ntwo```\n"}, "one|two|three", ""},
		{"typed after the closing marks", []string{second, "```answer\n```two\n"}, "one|two|three", "outside"},
		{"a fence pasted into the fence", []string{second, "```answer\n```\ntwo\n```\n```\n"}, "one|two|three", "outside"},
		{"a remark under an answer", []string{second, second + "I am not sure.\n"}, "one|two|three", ""},
		{"notes under their own heading", []string{second, "```answer\n```\n### Notes\nhard\n"}, "one||three", ""},
		{"the fence deleted", []string{second, "two\n"}, "one|two|three", "outside"},
		{"the fence renamed", []string{second, "```text\ntwo\n```\n"}, "one|two|three", "outside"},
		{"an unclosed answer", []string{second, "```answer\ntwo\n"}, "one|two|three", "not closed"},
		{"an unclosed last answer", []string{"three\n```\n", "three"}, "one|two|three", "not closed"},
		{"an unclosed program", []string{"'b'.*\n```", "'b');"}, "one|two|three", ""},
		{"the program deleted", []string{program, ""}, "one|two|three", ""},
		{"the program edited", []string{"'b'", "'two'"}, "one|two|three", ""},
		{"scratch code before the answer", []string{second, "```js\ntry(1)\n```\n" + second}, "one|two|three", ""},
		{"a heading deleted", []string{heading, ""}, "one|two|three", "by its program"},
		{"a heading and its program deleted", []string{heading, "", program, ""}, "one|two|three", "by its place"},
		{"only the fences left", []string{`(?m)^#.*`, "", "```js\n.*\n```", ""}, "one|two|three", "by its place"},
		{"two fences for three questions", []string{`(?m)^#.*`, "", "```js\n.*\n```", "", second, ""}, "?|?|?", "cannot tell which"},
		{"a heading misnumbered", []string{"Question 2", "Question 1"}, "one|two|three", "by its program"},
		{"a question deleted", []string{heading, "", program, "", second, ""}, "one||three", "question 2 is not in the sheet"},
		{"questions reordered", []string{`(?s)(## Question 1.*)(## Question 3.*)`, "$2$1"}, "one|two|three", ""},
		{"a question added", []string{`\z`, "## Question 4\n```answer\nfour\n```\n"}, "one|two|three", "no question 4"},
		{"the same answer twice", []string{second, second + second}, "one|two|three", ""},
		{"a second fence below the empty one", []string{second, "```answer\n```\n" + second}, "one|two|three", ""},
		{"two different answers", []string{second, second + "```answer\n2\n```\n"}, "one|?|three", "two different answers"},
		{"a question twice with different answers", []string{`\z`, "## Question 2\n```answer\n2\n```\n"}, "one|?|three", "two different answers"},
		{"merge markers", []string{"two", "<<<<<<< HEAD\ntwo\n=======\n2\n>>>>>>> main"}, "one|?|three", "28: the answer to question 2 holds Git's merge"},
		{"merge markers round the fences", []string{second, "<<<<<<< HEAD\n" + second + "=======\n```answer\n2\n```\n>>>>>>> main\n"}, "one|?|three", "merge"},
		{"lost bytes", []string{"two", "tw\uFFFD"}, "one|?|three", "not UTF-8"},
		{"tildes", []string{"```", "~~~"}, "one|two|three", ""},
		{"underlined headings", []string{`## (.*)`, "$1\n-----"}, "one|two|three", ""},
		{"bold headings", []string{`## (.*)`, "**$1**"}, "one|two|three", ""},
		{"a wrapped heading", []string{`Node 11\+, `, "Node 11+,\n"}, "one|two|three", ""},
		{"pandoc's fences", []string{"```(answer|js)", "``` {.$1}"}, "one|two|three", ""},
		{"escaped backticks", []string{"`", "\\`"}, "one|two|three", ""},
		{"indented", []string{`(?m)^`, "    "}, "one|two|three", ""},
		{"copied from the rendered page", []string{"(?m)^(```.*|<!--.*)\n", "", "(?m)^#+ ", ""}, "one|two|three", ""},
		{"without fences, and a heading wrapped", []string{"```.*\n", "", `Node 11\+, `, "Node 11+,\n"}, "one|two|three", ""},
		{"without its backticks", []string{"`", ""}, "one|two|three", ""},
		{"without fences, and the program wrapped", []string{"```.*\n", "", `log\(`, "log(\n  "}, "one|two|three", ""},
		{"without fences, and one not answered", []string{"```.*\n", "", "two\n", ""}, "one||three", ""},
		{"without fences, and another program", []string{"```.*\n", "", "'b'", "'z'"}, "one|?|three", "cannot be told from the program"},
		{"without fences, but with labels", []string{"```answer\n", "Answer: ", "```.*\n", "", "'b'", "'z'"}, "one|two|three", ""},
		{"typed from nothing", []string{`(?s).*`, "Q1: one\n第2题\ntwo\nQuestion 3. three"}, "one|two|three", ""},
		{"no empty lines", []string{`\n+`, "\n"}, "one|two|three", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			text := fill(blank(i18n.English, "Quiz", "s1", programs), "one", "two", "three")
			for edit := range slices.Chunk(c.edits, 2) {
				text = regexp.MustCompile(edit[0]).ReplaceAllString(text, edit[1])
			}
			got, problems := read(text)
			if got != c.want || !strings.Contains(problems, c.problem) || c.problem == "" && problems != "" {
				t.Errorf("read %q with problems %q; want %q with %q\n%s", got, problems, c.want, c.problem, text)
			}
		})
	}
}

func TestAnUntouchedSheetIsBlankWhateverItsTitle(t *testing.T) {
	for _, lang := range []i18n.Lang{i18n.English, i18n.Chinese} {
		for _, title := range []string{"Quiz", "Question 1 (hard)", "Q2 exam", "Q9", "第 3 题", "```answer"} {
			if got, problems := read(blank(lang, title, "s1", programs)); got != "||" || problems != "" {
				t.Errorf("%s, %q: read %q with problems %q", lang, title, got, problems)
			}
		}
	}
}

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	tricky := rapid.SampledFrom([]string{"```", "```answer x", "~~~js", "## Question 2", "````", "log(`a`)", "", "<<<<<<< x", "x ```"})
	program := rapid.Map(rapid.SliceOfN(tricky, 1, 5), func(lines []string) string { return "go()\n" + strings.Join(lines, "\n") + "\n" })
	rapid.Check(t, func(t *rapid.T) {
		sources := rapid.SliceOfN(program, 3, 3).Draw(t, "programs")
		// No q, since "##q1" is a heading.
		typed := rapid.SliceOfN(rapid.StringMatching(`[a-p0-9好=<#-]{1,4}(\n[a-z0-9 ]{0,4}[a-z])*`), 3, 3).Draw(t, "answers")
		id := rapid.StringN(1, 20, -1).Draw(t, "id")
		s := sheet.Parse(fill(blank(rapid.SampledFrom([]i18n.Lang{i18n.English, i18n.Chinese}).Draw(t, "lang"), "Quiz", id, sources), typed...), true)
		answers, problems := s.Answers(sources, nil)
		for i, answer := range answers {
			if answer.Text != typed[i] || problems != nil || s.Stamp.Student != id {
				t.Fatalf("read %+v and %+v with problems %v", s.Stamp, answers, problems)
			}
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add(fill(blank(i18n.English, "Quiz", "s1", programs), "one", "two", "three"))
	f.Add(blank(i18n.Chinese, "作业", "学生", programs))
	f.Add("```answer\n<<<<<<< a\n~~~js\n**Q2**\n\\`\\`\\`\n## 第 3 题\nx```")
	f.Add("Question 1 (x)\njs\nconsole.log('a');\nanswer: a\nQ2: b")
	f.Fuzz(func(t *testing.T, text string) {
		answers, problems := sheet.Parse(text, true).Answers(programs, nil)
		lines := strings.Count(text, "\n") + 1
		used := map[int]bool{}
		for _, answer := range answers {
			if answer.Unreadable && (problems == nil || answer.Text != "") {
				t.Errorf("unreadable with no problem, or with text: %+v", answer)
			}
			if answer.Text != "" && (answer.Line < 1 || answer.EndLine < answer.Line || answer.EndLine > lines || used[answer.Line]) {
				t.Errorf("out of place, or given to two questions: %+v", answer)
			}
			used[answer.Line] = used[answer.Line] || answer.Text != ""
		}
	})
}
