// Package terminal renders for a terminal, or for a pipe when colour is off.
package terminal

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/fatih/color"

	"loopquiz/exercises"
)

// Printer writes in one language, with or without colour.
// It ignores write errors: give it a bufio.Writer, whose Flush reports the first.
type Printer struct {
	Out   io.Writer
	Color bool
	Width int // in columns
	exercises.Lang
}

// Line writes its parts and a line end.
func (p *Printer) Line(parts ...string) { fmt.Fprintln(p.Out, strings.Join(parts, "")) }

func (p *Printer) lines(lines []string) {
	for _, line := range lines {
		p.Line(line)
	}
}

// Bold marks a heading.
func (p *Printer) Bold(text string) string { return p.paint(text, color.Bold) }

// Faint marks a detail.
func (p *Printer) Faint(text string) string { return p.paint(text, color.Faint) }

// Good marks what is right.
func (p *Printer) Good(text string) string { return p.paint(text, color.FgGreen) }

// Bad marks what is wrong.
func (p *Printer) Bad(text string) string { return p.paint(text, color.FgRed) }

// Note marks what needs attention.
func (p *Printer) Note(text string) string { return p.paint(text, color.FgYellow) }

// Accent marks code and keys.
func (p *Printer) Accent(text string) string { return p.paint(text, color.FgCyan) }

func unstyled(text string) string { return text }

func (p *Printer) paint(text string, attribute color.Attribute) string {
	if !p.Color || text == "" {
		return text
	}
	style := color.New(attribute)
	style.EnableColor()
	return style.Sprint(text)
}

// Clean makes users' text safe to show: control characters other than line ends become visible escapes.
func Clean(text string) string {
	hidden := func(r rune) bool { return r != '\n' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) }
	if !strings.ContainsFunc(text, hidden) {
		return text
	}
	var clean strings.Builder
	for _, r := range text {
		switch {
		case r == '\t':
			clean.WriteString("    ")
		case hidden(r):
			clean.WriteString(strings.Trim(fmt.Sprintf("%+q", r), "'"))
		default:
			clean.WriteRune(r)
		}
	}
	return clean.String()
}
