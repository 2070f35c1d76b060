package syntax

import (
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// lexeme is one token of the program.
type lexeme struct {
	text      string
	offset    int
	depth     int // how many brackets are open around it
	kind      js.TokenType
	afterLine bool // a line ends between it and the one before
}

func (t lexeme) end() int { return t.offset + len(t.text) }

// scan lists the tokens, without spaces and comments, up to the first that is illegal.
func scan(text string) []lexeme {
	lexer := js.NewLexer(parse.NewInputString(text))
	tokens := make([]lexeme, 0, len(text)*2/5)
	var opened []js.TokenType // for each open bracket, the token before it
	var previous js.TokenType
	offset, afterLine, operandEnded := 0, false, false
	for {
		kind, bytes := lexer.Next()
		if (kind == js.DivToken || kind == js.DivEqToken) && !operandEnded {
			kind, bytes = lexer.RegExp()
		}
		start := offset
		offset += len(bytes)
		switch kind {
		case js.ErrorToken:
			return tokens
		case js.LineTerminatorToken, js.CommentLineTerminatorToken:
			afterLine = true
			continue
		case js.WhitespaceToken, js.CommentToken:
			continue
		}
		if js.IsIdentifierName(kind) && (previous == js.DotToken || previous == js.OptChainToken) {
			kind = js.IdentifierToken
		}
		operandEnded = endsOperand(kind, operandEnded)
		if last := len(opened) - 1; closes(kind) && last >= 0 {
			operandEnded = closesOperand(kind, opened[last])
			opened = opened[:last]
		}
		tokens = append(tokens, lexeme{text[start:offset], start, len(opened), kind, afterLine})
		if opens(kind) {
			opened = append(opened, previous)
		}
		previous, afterLine = kind, false
	}
}

func opens(kind js.TokenType) bool {
	return kind == js.OpenParenToken || kind == js.OpenBracketToken || kind == js.OpenBraceToken || kind == js.TemplateStartToken
}

func closes(kind js.TokenType) bool {
	return kind == js.CloseParenToken || kind == js.CloseBracketToken || kind == js.CloseBraceToken || kind == js.TemplateEndToken
}

// endsOperand reports whether a slash after the token divides, and does not start a regular expression.
func endsOperand(kind js.TokenType, afterOperand bool) bool {
	switch kind {
	case js.StringToken, js.TemplateToken, js.RegExpToken, js.PrivateIdentifierToken,
		js.ThisToken, js.NullToken, js.TrueToken, js.FalseToken:
		return true
	case js.IncrToken, js.DecrToken:
		return afterOperand
	case js.OfToken:
		return !afterOperand
	}
	return js.IsIdentifier(kind) || js.IsNumeric(kind)
}

// closesOperand is endsOperand for a closing bracket, given the token before the opening one.
func closesOperand(kind, before js.TokenType) bool {
	switch kind {
	case js.CloseParenToken:
		return before != js.IfToken && before != js.WhileToken && before != js.ForToken && before != js.WithToken
	case js.CloseBraceToken:
		return js.IsOperator(before) || before == js.OpenParenToken || before == js.CommaToken
	}
	return true
}

// FreeNames lists the variables that a text uses and does not seem to declare, and the modules that it imports.
// It goes by tokens, so it takes TypeScript too, and is good only for a guess.
func FreeNames(text string) (names []string) {
	t := Tree{tokens: scan(text)}
	declared := map[string]bool{}
	for i, token := range t.tokens {
		switch previous := t.token(i - 1).kind; {
		case token.kind == js.StringToken && (previous == js.FromToken || previous == js.ImportToken || t.token(i-2).kind == js.ImportToken):
			names = append(names, "node:"+strings.TrimPrefix(strings.Trim(token.text, `'"`), "node:"))
		case token.kind != js.IdentifierToken, previous == js.DotToken, previous == js.OptChainToken, previous == js.TypeofToken,
			t.token(i+1).kind == js.ColonToken:
		case previous == js.FunctionToken, previous == js.ConstToken, previous == js.LetToken, previous == js.VarToken, previous == js.ClassToken:
			declared[token.text] = true
		default:
			names = append(names, token.text)
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return declared[name] })
}
