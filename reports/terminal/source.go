package terminal

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/fatih/color"

	"loopquiz/engine"
	"loopquiz/internal/tokens"
	"loopquiz/reports/internal/highlight"
)

// Source writes a program with line numbers.
func (p *Printer) Source(program engine.Program) {
	lines := p.CodeLines(program)
	digits := len(strconv.Itoa(len(lines)))
	for i, line := range lines {
		p.numberedLine(strconv.Itoa(i+1), digits, line)
	}
}

func (p *Printer) numberedLine(number string, digits int, line string) {
	p.Line(strings.TrimRight(p.Faint(fmt.Sprintf("  %*s │", digits, number))+" "+line, " "))
}

// CodeLines colours each line of a program, and makes it safe to show.
func (p *Printer) CodeLines(program engine.Program) []string {
	var lines []string
	for _, line := range highlight.Lines(program) {
		lines = append(lines, p.code(line))
	}
	return lines
}

func (p *Printer) code(line highlight.Line) string {
	var code strings.Builder
	for _, token := range line {
		text := Clean(token.Text)
		switch token.Kind {
		case tokens.Keyword:
			text = p.paint(text, color.FgMagenta)
		case tokens.String:
			text = p.Good(text)
		case tokens.Number:
			text = p.Note(text)
		case tokens.Comment:
			text = p.Faint(text)
		}
		code.WriteString(text)
	}
	return code.String()
}
