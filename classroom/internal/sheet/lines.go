package sheet

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const shortFence = 3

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

// Alphanumerics are a program's letters and digits, which no formatter changes.
func Alphanumerics(program string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, program)
}
