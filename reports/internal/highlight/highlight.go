// Package highlight cuts a program into the tokens that reports colour.
package highlight

import (
	"html/template"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/html"
	"github.com/tdewolff/parse/v2/js"

	"loopquiz/engine"
)

// Kind is the class of a token. Pages use it as a CSS class.
type Kind string

// The kinds.
const (
	Plain   Kind = ""
	Keyword Kind = "keyword"
	String  Kind = "string"
	Number  Kind = "number"
	Comment Kind = "comment"
)

// Token is a run of text of one kind.
type Token struct {
	Kind Kind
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

// HTML renders the line. Each coloured token is a span whose class is its Kind.
func (l Line) HTML() template.HTML {
	var out strings.Builder
	for _, token := range l {
		text := template.HTMLEscapeString(token.Text)
		if token.Kind != Plain {
			text = `<span class="` + string(token.Kind) + `">` + text + "</span>"
		}
		out.WriteString(text)
	}
	return template.HTML(out.String())
}

// Lines returns each line of the program. Text that does not lex is kept, as Plain.
func Lines(program engine.Program) []Line {
	source := strings.TrimRight(program.Source, " \t\n")
	kinds := make([]Kind, len(source))
	if program.IsPage() {
		markPage(source, kinds)
	} else {
		markScript(source, kinds)
	}

	var lines []Line
	var line Line
	for start, end := 0, 0; start < len(source); start = end {
		if source[start] == '\n' {
			lines, line, end = append(lines, line), nil, start+1
			continue
		}
		for end < len(source) && source[end] != '\n' && kinds[end] == kinds[start] {
			end++
		}
		line = append(line, Token{kinds[start], source[start:end]})
	}
	return append(lines, line)
}

// markScript sets the kind of each byte of JavaScript.
func markScript(source string, kinds []Kind) {
	input := parse.NewInputString(source)
	lexer := js.NewLexer(input)
	previous := js.SemicolonToken
	for {
		start := input.Offset()
		token, _ := lexer.Next()
		if (token == js.DivToken || token == js.DivEqToken) && !endsValue(previous) {
			token, _ = lexer.RegExp()
		}
		if token == js.ErrorToken && input.Offset() <= start {
			return
		}
		kind := scriptKind(token, previous)
		mark(kinds, start, input.Offset(), kind)
		if kind != Comment && token != js.WhitespaceToken && token != js.LineTerminatorToken {
			previous = token
		}
	}
}

// endsValue reports whether a slash after the token divides, and so starts no regular expression.
func endsValue(token js.TokenType) bool {
	switch token {
	case js.CloseParenToken, js.CloseBracketToken, js.StringToken, js.TemplateToken, js.TemplateEndToken,
		js.ThisToken, js.IncrToken, js.DecrToken, js.PrivateIdentifierToken:
		return true
	}
	return js.IsIdentifier(token) || js.IsNumeric(token)
}

func scriptKind(token, previous js.TokenType) Kind {
	switch token {
	case js.CommentToken, js.CommentLineTerminatorToken:
		return Comment
	case js.StringToken, js.RegExpToken, js.TemplateToken, js.TemplateStartToken, js.TemplateMiddleToken, js.TemplateEndToken:
		return String
	}
	isProperty := previous == js.DotToken || previous == js.OptChainToken
	switch {
	case js.IsNumeric(token):
		return Number
	case !isProperty && (js.IsReservedWord(token) || token == js.AsyncToken || token == js.LetToken || token == js.OfToken):
		return Keyword
	}
	return Plain
}

func markPage(source string, kinds []Kind) {
	input := parse.NewInputString(source)
	lexer := html.NewLexer(input)
	inScript := false
	for {
		start := input.Offset()
		token, _ := lexer.Next()
		end := min(input.Offset(), len(source))
		switch token {
		case html.ErrorToken:
			return
		case html.CommentToken:
			mark(kinds, start, end, Comment)
		case html.StartTagToken, html.EndTagToken:
			inScript = token == html.StartTagToken && string(lexer.Text()) == "script"
			mark(kinds, start, end, Keyword)
		case html.DoctypeToken, html.StartTagCloseToken, html.StartTagVoidToken:
			mark(kinds, start, end, Keyword)
		case html.AttributeToken:
			mark(kinds, end-len(lexer.AttrVal()), end, String)
		case html.TextToken:
			if inScript {
				markScript(source[start:end], kinds[start:end])
			}
		}
	}
}

func mark(kinds []Kind, start, end int, kind Kind) {
	for i := start; i < min(end, len(kinds)); i++ {
		kinds[i] = kind
	}
}

// WithoutComments is Lines for a program that is set as a question, where a comment could give the answer away.
// Each line keeps its number, and a comment that stands for the user's click stays.
func WithoutComments(program engine.Program) []Line {
	lines := Lines(program)
	for i, line := range lines {
		var kept Line
		for _, token := range line {
			if token.Kind == Comment && !isUserAction(token.Text) {
				token = Token{Plain, " "}
			}
			kept = append(kept, token)
		}
		if len(kept) > 0 && !slices.Equal(kept, line) {
			lines[i] = trimmed(kept)
		}
	}
	return lines
}

func isUserAction(comment string) bool {
	action, found := strings.CutPrefix(strings.TrimLeft(comment, "/<!- \t"), "user:")
	return found && strings.HasPrefix(strings.TrimSpace(action), "click")
}

func trimmed(line Line) Line {
	for len(line) > 0 && line[len(line)-1].Kind == Plain {
		last := &line[len(line)-1]
		if last.Text = strings.TrimRight(last.Text, " \t"); last.Text != "" {
			break
		}
		line = line[:len(line)-1]
	}
	return line
}
