// Package highlight cuts a program into the tokens that reports colour.
package highlight

import (
	"html/template"
	"strings"

	"loopquiz/engine"
	"loopquiz/internal/tokens"
)

// Token is a run of text of one kind.
type Token struct {
	Kind tokens.Kind
	Text string
}

// Line is one line of a program, without its line end.
type Line []Token

// Text is the line as it was written.
func (l Line) Text() string {
	var text strings.Builder
	for _, token := range l {
		text.WriteString(token.Text)
	}
	return text.String()
}

// HTML renders the line. Each coloured token is a span whose class names its Kind.
func (l Line) HTML() template.HTML {
	classes := [...]string{tokens.Keyword: "keyword", tokens.String: "string", tokens.Number: "number", tokens.Comment: "comment"}
	var out strings.Builder
	for _, token := range l {
		text := template.HTMLEscapeString(token.Text)
		if token.Kind != tokens.Plain {
			text = `<span class="` + classes[token.Kind] + `">` + text + "</span>"
		}
		out.WriteString(text)
	}
	return template.HTML(out.String())
}

// Lines returns each line of the program. Text that does not lex is kept, as Plain.
func Lines(program engine.Program) []Line {
	source := strings.TrimRight(program.Source, " \t\n")
	kinds := tokens.Classify(source, program.IsPage())

	var lines []Line
	var line Line
	for start, end := 0, 0; start < len(source); start = end {
		if source[start] == '\n' {
			lines = append(lines, line)
			line, end = nil, start+1
			continue
		}
		for end < len(source) && source[end] != '\n' && kinds[end] == kinds[start] {
			end++
		}
		line = append(line, Token{kinds[start], source[start:end]})
	}
	return append(lines, line)
}

// HTML renders each of the lines.
func HTML(lines []Line) []template.HTML {
	rendered := make([]template.HTML, len(lines))
	for i, line := range lines {
		rendered[i] = line.HTML()
	}
	return rendered
}
