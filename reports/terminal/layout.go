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

// wrapHard is Wrap that also breaks a word which is wider than a line.
func wrapHard(text string, width int) []string {
	return strings.Split(ansi.Hardwrap(strings.Join(Wrap(text, width), "\n"), width, true), "\n")
}

// Hang breaks coloured text that is too wide, and indents the rest so that it does not look like a new item.
func Hang(cell string, width int) []string {
	if Width(cell) <= width {
		return []string{cell}
	}
	// Cutting each piece from the coloured text keeps its colour off the neighbouring columns.
	const longestCell = 2000
	cell = ansi.Truncate(cell, longestCell, "…")
	var lines []string
	plain, start := ansi.Strip(cell), 0
	for piece := range strings.SplitSeq(ansi.Wrap(plain, width-2, ""), "\n") {
		start += strings.Index(plain[start:], piece)
		left := Width(plain[:start])
		lines = append(lines, ansi.Cut(cell, left, left+Width(piece)))
		start += len(piece)
	}
	return prefixed("", "  ", lines)
}

// prefixed puts one prefix before the first line and another before the rest.
func prefixed(first, others string, lines []string) []string {
	for i, line := range lines {
		lines[i] = strings.TrimRight(first+line, " ")
		first = others
	}
	return lines
}

// narrowestText is the least width that prose is wrapped to, however small the terminal.
const narrowestText = 20

// Paragraph writes text wrapped to the printer's width, each line after the indent.
func (p *Printer) Paragraph(indent, text string) { p.hanging(indent, indent, text) }

// hanging is Paragraph with another prefix on the first line.
func (p *Printer) hanging(first, others, text string) {
	p.lines(prefixed(first, others, Wrap(text, max(narrowestText, p.Width-Width(others)))))
}

// styledParagraph styles each line apart, so that no style runs on past a line's end.
func (p *Printer) styledParagraph(text string, style func(string) string) {
	for _, line := range Wrap(text, p.Width) {
		p.Line(style(line))
	}
}
