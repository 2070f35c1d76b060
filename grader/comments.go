package grader

import (
	"strings"

	"loopquiz/engine"
	"loopquiz/internal/tokens"
)

// WithoutComments is a program as it is set as a question, where a comment could give the answer away.
// Each line keeps its number, and a comment that stands for the user's click stays.
func WithoutComments(program engine.Program) engine.Program {
	kinds := tokens.Classify(program.Source, program.IsPage())
	var source strings.Builder
	for line := range strings.Lines(program.Source) {
		text := strings.TrimRight(line, "\r\n")
		source.WriteString(uncommented(text, kinds) + line[len(text):])
		kinds = kinds[len(line):]
	}
	program.Source = source.String()
	return program
}

func uncommented(line string, kinds []tokens.Kind) string {
	var kept strings.Builder
	endsInCode := false
	for start, end := 0, 0; start < len(line); start = end {
		for end < len(line) && kinds[end] == kinds[start] {
			end++
		}
		if endsInCode = kinds[start] != tokens.String; kinds[start] == tokens.Comment && !isUserAction(line[start:end]) {
			kept.WriteByte(' ')
		} else {
			kept.WriteString(line[start:end])
		}
	}
	if endsInCode && kept.String() != line {
		return strings.TrimRight(kept.String(), " \t")
	}
	return kept.String()
}

func isUserAction(comment string) bool {
	action, found := strings.CutPrefix(strings.TrimLeft(comment, "/<!- \t"), "user:")
	return found && strings.HasPrefix(strings.TrimSpace(action), "click")
}
