// Package tokens says what each byte of a script or a page belongs to, whether or not the program parses.
package tokens

import (
	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/html"
	"github.com/tdewolff/parse/v2/js"
)

// Kind is the class of a token.
type Kind uint8

// The kinds. Text that does not lex is Plain.
const (
	Plain Kind = iota
	Keyword
	String // also a template's text, a regular expression and an attribute's value
	Number
	Comment
)

// Classify returns the kind of each byte of a script, or of a page.
func Classify(source string, isPage bool) []Kind {
	kinds := make([]Kind, len(source))
	if isPage {
		markPage(source, kinds)
	} else {
		markScript(source, kinds)
	}
	return kinds
}

// markScript sets the kind of each byte of JavaScript.
func markScript(source string, kinds []Kind) {
	input := parse.NewInputString(source)
	lexer := js.NewLexer(input)
	previous := js.SemicolonToken
	for {
		start := input.Offset()
		if start >= len(source) { // after a last "#", the lexer is past the end
			return
		}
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
