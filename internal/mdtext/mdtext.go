// Package mdtext puts users' text into Markdown so that it stays text.
package mdtext

import (
	"strings"
	"unicode"
)

// Inline escapes text for a heading, a table cell or the middle of a sentence.
func Inline(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		switch {
		case unicode.IsControl(r):
			escaped.WriteByte(' ')
		case r == '<':
			escaped.WriteString("&lt;")
		case strings.ContainsRune("\\`*_[]|&~$", r):
			escaped.WriteByte('\\')
			fallthrough
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

// Block fences text with at least that many backticks, and with more than any run of them in the text.
func Block(language, text string, least int) string {
	longest, run := 0, 0
	for _, r := range text {
		if run++; r != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	fence := strings.Repeat("`", max(least, longest+1))
	return fence + language + "\n" + strings.TrimSuffix(text, "\n") + "\n" + fence + "\n"
}

// Prose is Inline for a sentence whose code stands in backticks.
func Prose(text string) string {
	parts := strings.Split(text, "`")
	if len(parts)%2 == 0 || strings.Contains(text, "``") || strings.ContainsFunc(text, unicode.IsControl) {
		return Inline(text)
	}
	for i := 0; i < len(parts); i += 2 {
		parts[i] = Inline(parts[i])
	}
	return strings.Join(parts, "`")
}
