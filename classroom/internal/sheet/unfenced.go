package sheet

import (
	"slices"
	"strings"
)

// unfence takes the program out of a section that has lost its fences, as one does that is copied from a rendered page.
// What is left is the answer. It reports false if some other program seems to stand there, whose end cannot be told.
func (s *section) unfence(program string) bool {
	if s.program.lines != nil || s.fences != nil || s.loose.lines == nil {
		return true
	}
	lines := s.loose.lines
	start := slices.IndexFunc(lines, func(line string) bool { return !isCodeLabel(line) })
	if start < 0 {
		start = len(lines)
	}
	end := start + programLength(lines[start:], program)
	if label := slices.IndexFunc(lines[end:], isAnswerLabel); label == 0 || label > 0 && end == start && looksLikeCode(lines[:end+label]) {
		end += label
		s.program.lines = lines[start:end]
		if _, typed, _ := strings.Cut(strings.ReplaceAll(lines[end], "：", ":"), ":"); strings.TrimSpace(typed) != "" {
			lines = slices.Concat(lines[:end], []string{strings.TrimSpace(typed)}, lines[end+1:])
		} else {
			end++
		}
	} else if end == start && looksLikeCode(lines) {
		return false
	}
	answer := block{line: min(s.loose.line+end, s.loose.endLine), endLine: s.loose.endLine, conflict: s.loose.conflict}
	if end < len(lines) {
		answer.lines = lines[end:]
	}
	s.fences, s.loose = []block{answer}, block{}
	return true
}

// programLength counts the lines at the start that are the program, however it was wrapped, or is 0.
func programLength(lines []string, program string) int {
	own := strings.Split(program, "\n")
	for i, line := range own {
		own[i] = strings.TrimSpace(line)
	}
	own = slices.DeleteFunc(own, isDecoration)
	left := Alphanumerics(strings.Join(own, ""))
	closing := 0 // the lines after its last letter, such as "});"
	for closing < len(own) && Alphanumerics(own[len(own)-1-closing]) == "" {
		closing++
	}
	for i, line := range lines {
		switch letters := Alphanumerics(line); {
		case left == "" && (closing == 0 || letters != ""):
			return i
		case left == "":
			closing--
		case strings.HasPrefix(left, letters):
			left = left[len(letters):]
		default:
			return 0
		}
	}
	if left != "" {
		return 0
	}
	return len(lines)
}

// isCodeLabel knows what is left of a program's fence, and the words that a page puts above code.
func isCodeLabel(line string) bool {
	return slices.Contains([]string{"js", "javascript", "ts", "html", "copy", "copy code", "复制", "复制代码"}, strings.ToLower(strings.Trim(line, "`'‘’ ")))
}

func isAnswerLabel(line string) bool {
	label, _, _ := strings.Cut(strings.ReplaceAll(line, "：", ":"), ":")
	return slices.Contains([]string{"answer", "my answer", "答案", "答"}, strings.ToLower(strings.Trim(label, "`'‘’* ")))
}

func looksLikeCode(lines []string) bool {
	return slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, "console.log(") })
}

// bareHeading reads "Question 2", "Q2: a b" or "第 2 题" in a sheet that has no other heading, and returns what follows.
func bareHeading(line string) (number int, rest string) {
	number, rest = QuestionNumber(line)
	if number == 0 || rest != "" && !strings.ContainsRune(":：.、)", []rune(rest)[0]) {
		return 0, ""
	}
	return number, strings.TrimSpace(strings.TrimLeft(rest, ":：.、)"))
}
