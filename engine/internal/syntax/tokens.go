package syntax

import (
	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// lexeme is one token of the program.
type lexeme struct {
	kind      js.TokenType
	text      string
	offset    int
	depth     int  // how many brackets are open around it
	afterLine bool // a line ends between it and the one before
}

func (t lexeme) end() int { return t.offset + len(t.text) }

// scan lists the tokens, without spaces and comments, up to the first that is illegal.
func scan(text string) []lexeme {
	lexer := js.NewLexer(parse.NewInputString(text))
	tokens := make([]lexeme, 0, len(text)/4)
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
		tokens = append(tokens, lexeme{kind, text[start:offset], start, len(opened), afterLine})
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

// Parsing and compiling recurse, so the depth of a program is limited.
const (
	MaxDepth      = 1000
	MaxBrackets   = 200
	maxChainItems = 20 * MaxDepth // tokens with no comma or end of statement between them
)

// tooDeep finds the place where the tokens could nest too deeply for the parser.
func tooDeep(tokens []lexeme) (offset int, found bool) {
	var chains [MaxBrackets + 1]int // the length of the chain at each depth
	total := 0
	for i, token := range tokens {
		if token.depth >= MaxBrackets {
			return token.offset, true
		}
		total -= chains[token.depth+1]
		chains[token.depth+1] = 0
		if i > 0 && breaksChain(tokens[i-1], token) {
			total -= chains[token.depth]
			chains[token.depth] = 0
		}
		chains[token.depth]++
		if total++; total > maxChainItems {
			return token.offset, true
		}
	}
	return 0, false
}

func breaksChain(previous, token lexeme) bool {
	switch {
	case token.kind == js.ElseToken:
		return false
	case previous.kind == js.SemicolonToken, previous.kind == js.CommaToken, previous.kind == js.TemplateMiddleToken:
		return true
	case previous.kind == js.CloseBraceToken:
		return js.IsIdentifierName(token.kind) || token.kind == js.OpenBraceToken
	}
	return token.afterLine && js.IsIdentifierName(token.kind) && (closes(previous.kind) || endsOperand(previous.kind, true))
}
