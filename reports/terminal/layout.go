package terminal

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/rivo/uniseg"
)

// Width is how many columns text takes, colour codes aside.
func Width(text string) int { return ansi.StringWidth(text) }

// Pad fills text with spaces up to width.
func Pad(text string, width int) string { return text + strings.Repeat(" ", max(0, width-Width(text))) }

// Fit cuts or pads text to exactly width.
func Fit(text string, width int) string { return Pad(ansi.Truncate(text, width, "…"), width) }

// Fold breaks text that is too wide into lines, wherever the width ends.
func Fold(text string, width int) []string {
	return strings.Split(ansi.Hardwrap(text, width, true), "\n")
}

// Wrap breaks text into lines of at most width, at spaces and between Chinese characters.
func Wrap(text string, width int) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		var line strings.Builder
		used := 0
		for _, word := range words(paragraph) {
			if used > 0 && used+Width(strings.TrimRight(word, " ")) > width {
				lines = append(lines, strings.TrimRight(line.String(), " "))
				line.Reset()
				used = 0
			}
			line.WriteString(word)
			used += Width(word)
		}
		lines = append(lines, strings.TrimRight(line.String(), " "))
	}
	return lines
}

// words cuts text where Unicode lets a line break, but never inside a run of ASCII, which may be a flag or a path.
// Each word keeps the spaces after it.
func words(text string) []string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return strings.SplitAfter(text, " ")
	}
	var list []string
	start, end, state := 0, 0, -1
	for rest := maskStyles(text); rest != ""; {
		var segment string
		segment, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
		end += len(segment)
		if rest == "" || text[end-1] == ' ' || text[end-1] >= utf8.RuneSelf || text[end] >= utf8.RuneSelf {
			list, start = append(list, text[start:end]), end
		}
	}
	return list
}

// maskStyles turns colour codes into control characters, which take no part in breaking lines.
func maskStyles(text string) string {
	masked, inCode := []byte(text), false
	for i, b := range masked {
		if inCode = inCode || b == ansi.ESC; inCode {
			masked[i], inCode = ansi.SOH, b != 'm'
		}
	}
	return string(masked)
}

// Paragraph writes text wrapped to the printer's width, each line after the indent.
func (p *Printer) Paragraph(indent, text string) {
	for _, line := range Wrap(text, max(20, p.Width-Width(indent))) {
		p.Line(indent, line)
	}
}

// Table writes rows in columns that line up, two spaces apart.
func (p *Printer) Table(indent string, rows [][]string) {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], Width(cell))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString(Pad(cell, widths[i]+2))
		}
		p.Line(strings.TrimRight(indent+line.String(), " "))
	}
}
