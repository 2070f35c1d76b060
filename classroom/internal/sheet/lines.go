package sheet

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const shortFence = 3

// Stamp is the comment at the top of a sheet. A student can edit it, so it may confirm who they are but never decides.
type Stamp struct {
	Format     int
	Assignment string
	Student    string
	Questions  int
	Code       []int // the numbers of the questions that are answered with code
}

// findStamp returns the zero Stamp if there is none. An editor may have wrapped it or changed its dashes.
func findStamp(text string) Stamp {
	const longest = 1024
	_, rest, _ := strings.Cut(text, "loopquiz sheet format=")
	rest, _, _ = strings.Cut(rest[:min(len(rest), longest)], ">")
	fields, _ := url.ParseQuery("format=" + strings.Join(strings.Fields(strings.ReplaceAll(rest, `\`, "")), "&"))
	stamp := Stamp{Assignment: fields.Get("assignment"), Student: fields.Get("student")}
	stamp.Format, _ = strconv.Atoi(fields.Get("format"))
	stamp.Questions, _ = strconv.Atoi(fields.Get("questions"))
	for _, text := range fields["code"] {
		number, _ := strconv.Atoi(text)
		stamp.Code = append(stamp.Code, number)
	}
	return stamp
}

// QuestionNumber reads "Question 3", "Q3" or "第 3 题" at the start of a title, and returns what follows.
func QuestionNumber(title string) (number int, rest string) {
	for _, word := range []string{"question", "q", "answer", "第", "题目", "问题", "题"} {
		if len(title) > len(word) && strings.EqualFold(title[:len(word)], word) {
			digits := strings.TrimLeft(title[len(word):], " \u00a0#_-.")
			rest = strings.TrimLeft(digits, "0123456789")
			number, _ = strconv.Atoi(digits[:len(digits)-len(rest)])
			return number, strings.TrimPrefix(strings.TrimSpace(rest), "题")
		}
	}
	return 0, title
}

// headingNumber is 0 unless the line is the heading of a question, with or without its marks.
func headingNumber(line string) int {
	number, rest := QuestionNumber(strings.Trim(line, "#*_\\ \t\u00a0"))
	marked := strings.HasPrefix(line, "#") || strings.HasPrefix(line, "**")
	if marked || len(rest) > len("()") && (rest[0] == '(' || strings.HasPrefix(rest, "（")) {
		return number
	}
	return 0
}

type fenceKind int

const (
	plainFence fenceKind = iota
	programFence
	answerFence
)

// fence is a line of backticks or tildes.
type fence struct {
	marks string
	kind  fenceKind
	rest  string // what was typed after the marks and the name of the kind
}

func readFence(line string) (fence, bool) {
	if strings.HasPrefix(line, "\\`") { // a word processor's export
		line = strings.ReplaceAll(line, "\\`", "`")
	}
	if !strings.HasPrefix(line, "```") && !strings.HasPrefix(line, "~~~") {
		return fence{}, false
	}
	info := strings.TrimLeft(line, line[:1])
	f := fence{marks: line[:len(line)-len(info)], rest: strings.TrimSpace(info)}
	name := strings.ToLower(strings.Trim(f.rest, "{.}"))
	switch {
	case name == "answer" || name == "answers":
		f.kind, f.rest = answerFence, ""
	case strings.HasPrefix(strings.ToLower(f.rest), "answer"):
		f.kind, f.rest = answerFence, strings.TrimLeft(f.rest[len("answer"):], ": ")
	case slices.Contains([]string{"js", "javascript", "mjs", "html"}, name):
		f.kind, f.rest = programFence, ""
	case slices.Contains([]string{"text", "txt", "plaintext", "console", "output", "sh", "bash"}, name):
		f.rest = ""
	}
	return f, true
}

// startsAnotherPart reports whether a line shows that the fence before it was never closed.
func startsAnotherPart(line string) bool {
	line = strings.TrimSpace(line)
	if f, ok := readFence(line); ok {
		return f.kind != plainFence
	}
	return strings.HasPrefix(line, "##") && headingNumber(line) > 0
}

// isMergeMarker leaves out "=======", which a program may print and which never comes without the other two.
func isMergeMarker(line string) bool {
	for _, marker := range []string{"<<<<<<<", ">>>>>>>"} {
		if rest, found := strings.CutPrefix(line, marker); found {
			return rest == "" || rest[0] == ' '
		}
	}
	return false
}

// isDecoration reports whether a line outside the fences is a rule, an underline or a comment.
func isDecoration(line string) bool {
	return strings.Trim(line, "-=*_ ") == "" || strings.HasPrefix(line, "<!--")
}

// Gist is what is left of a program after a formatter has been over it: its letters and digits.
func Gist(program string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, program)
}
