package realrun

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// anyObject stands for an object in what a page logged. A browser's console makes no text of one.
const anyObject = "\uFFFC"

// framePattern matches one line of a V8 stack, but not the bracket or comma that Node's layout puts after the last.
var framePattern = sync.OnceValue(func() *regexp.Regexp {
	const (
		bare    = `<anonymous>|[^\n(]+?:\d+:\d+`
		named   = `[^\n(]*\((?:[^\n()]|\([^\n()]*\))*\)`
		skipped = `\.\.\. (?:\d+ lines matching cause stack trace|collapsed \d+ duplicate lines[^\n]*?) ?\.\.\.`
	)
	return regexp.MustCompile(`\n {4,}(?:at (?:` + bare + `|` + named + `)|` + skipped + `)`)
})

// linesOf splits standard output into lines, leaving out the frames of stacks.
func linesOf(text string) []string {
	if text == "" {
		return []string{}
	}
	return strings.Split(framePattern().ReplaceAllString(strings.TrimSuffix(text, "\n"), ""), "\n")
}

func hasObjects(lines []string) bool {
	return slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, anyObject) })
}

// matcher returns a test of whether predicted lines are these real ones.
func matcher(lines []string) func(predicted []string) bool {
	// A program may print text of its own that looks like a frame.
	joined := func(lines []string) string { return framePattern().ReplaceAllString(strings.Join(lines, "\n"), "") }
	if !hasObjects(lines) {
		return func(predicted []string) bool {
			return (len(predicted) == 0) == (len(lines) == 0) && joined(predicted) == joined(lines)
		}
	}
	// The later lines of an object are indented, close a bracket, or draw a table.
	const object = `[^\n]*(?:\n[ \]}│├└][^\n]*)*`
	pattern, err := regexp.Compile("^" + strings.ReplaceAll(regexp.QuoteMeta(joined(lines)), anyObject, object) + "$")
	return func(predicted []string) bool { return err == nil && pattern.MatchString(joined(predicted)) }
}
