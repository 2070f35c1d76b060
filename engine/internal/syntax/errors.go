package syntax

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2/js"
)

// Problem is the sort of an Error.
type Problem int

// The problems.
const (
	Invalid     Problem = iota // the real runtime throws a SyntaxError
	NeedsModule                // so it does, but a module may contain this
	Unmodelled                 // the real runtime accepts it; the message names the feature
	TooDeep
)

// Error says why a text cannot run.
type Error struct {
	Problem      Problem
	Message      string
	Line, Column int

	offset int
}

func notModule(offset int, message string) *Error {
	return &Error{Problem: NeedsModule, Message: message, offset: offset}
}

const awaitOutsideAsync = "await is only valid in async functions and the top level bodies of modules"

func isWord(token lexeme) bool {
	return js.IsIdentifierName(token.kind) || token.kind == js.StringToken || token.kind == js.TemplateToken
}

// unexpected is the newest V8's message for a token.
func unexpected(token lexeme) string {
	switch kind := token.kind; {
	case kind == js.ErrorToken:
		return "Unexpected end of input"
	case kind == js.StringToken:
		return "Unexpected string"
	case kind == js.TemplateToken, kind == js.TemplateStartToken:
		return "Unexpected template string"
	case js.IsNumeric(kind):
		return "Unexpected number"
	case kind == js.EnumToken:
		return "Unexpected reserved word"
	case js.IsIdentifier(kind), kind == js.AwaitToken, kind == js.YieldToken, kind == js.PrivateIdentifierToken:
		return "Unexpected identifier '" + token.text + "'"
	}
	return "Unexpected token '" + token.text + "'"
}

// reword turns a message of goja's, or of the newest V8, into that of the tree's version.
func (t *Tree) reword(err *Error) *Error {
	switch {
	case err.Problem != Invalid:
	case strings.Contains(err.Message, "ILLEGAL"):
		err.Message = "Invalid or unexpected token"
	case strings.HasPrefix(err.Message, "Unexpected ") && !strings.Contains(err.Message, "strict"):
		t.explainUnexpected(err)
	default:
		err.Message = cmp.Or(renamed(err.Message), err.Message)
	}
	err.Message = t.dated(err.Message)
	return err
}

func (t *Tree) tokenAt(offset int) int {
	i, _ := slices.BinarySearchFunc(t.tokens, offset, func(token lexeme, offset int) int { return token.end() - 1 - offset })
	return i
}

func (t *Tree) token(i int) lexeme {
	if i < 0 || i >= len(t.tokens) {
		return lexeme{offset: len(t.text)}
	}
	return t.tokens[i]
}

func (t *Tree) explainUnexpected(err *Error) {
	i := t.tokenAt(err.offset)
	token, previous := t.token(i), t.token(i-1)
	inCall := t.followsArgument(i)
	switch {
	case token.kind == js.ErrorToken && err.offset < len(strings.TrimRight(t.text, " \t\r\n")):
		err.Message = "Invalid or unexpected token"
	case previous.text == "using" && js.IsIdentifier(token.kind) && t.release >= 24:
		*err = Error{Problem: Unmodelled, Message: "using", offset: previous.offset}
	case previous.kind == js.AwaitToken && t.Goal == Module:
		*err = Error{Message: "Unexpected reserved word", offset: previous.offset}
	case previous.kind == js.AwaitToken && inCall:
		*err = *notModule(previous.offset, "missing ) after argument list")
	case previous.kind == js.AwaitToken:
		*err = *notModule(previous.offset, awaitOutsideAsync)
	case token.kind == js.AwaitToken && previous.kind == js.ForToken:
		*err = *notModule(token.offset, "Unexpected reserved word")
	case inCall:
		err.Message, err.offset = "missing ) after argument list", previous.offset
	default:
		err.Message = unexpected(token)
	}
}

// followsArgument reports whether the token comes after a whole argument of a call.
func (t *Tree) followsArgument(i int) bool {
	previous := t.token(i - 1)
	if !endsOperand(previous.kind, true) && !closes(previous.kind) && previous.kind != js.AwaitToken {
		return false
	}
	for i--; i > 0; i-- {
		if t.tokens[i].depth < previous.depth {
			callee := t.tokens[i-1].kind
			return t.tokens[i].kind == js.OpenParenToken && (js.IsIdentifier(callee) || callee == js.CloseParenToken) &&
				callee != js.AsyncToken && t.token(i-2).kind != js.FunctionToken
		}
	}
	return false
}

func renamed(message string) string {
	switch message {
	case "Illegal continue statement":
		return "Illegal continue statement: no surrounding iteration statement"
	case "Already saw a default in switch":
		return "More than one default clause in switch statement"
	case "Not a valid left-value expression":
		return "Invalid left-hand side in assignment"
	case "Invalid left-hand side in for-in or for-of":
		return "Invalid left-hand side in for-loop"
	case "Invalid destructuring binding target":
		return "Invalid destructuring assignment target"
	case "Assignment to eval or arguments is not allowed in strict mode", "Catch variable may not be eval or arguments in strict mode":
		return "Unexpected eval or arguments in strict mode"
	case "Comma is not allowed here":
		return "Rest element must be last element"
	case "Invalid template literal on optional chain":
		return "Invalid tagged template on optional chain"
	case "for await is only valid with for-of":
		return "Unexpected token 'in'"
	case "Delete of an unqualified identifier in strict mode", "Octal literals are not allowed in strict mode",
		"Octal escape sequences are not allowed in strict mode", "Decimals with leading zeros are not allowed in strict mode":
		return message + "."
	}
	if label, found := strings.CutSuffix(message, "already exists"); found {
		return label + "has already been declared"
	}
	return ""
}

// dated gives the words that the tree's version had for a message.
func (t *Tree) dated(message string) string {
	switch token, isToken := strings.CutPrefix(message, "Unexpected token '"); {
	case t.release >= 12:
		return message
	case message == awaitOutsideAsync && t.release < 10, strings.HasPrefix(message, "Unexpected identifier"):
		return "Unexpected identifier"
	case message == awaitOutsideAsync:
		return "await is only valid in async function"
	case strings.HasPrefix(message, "Cannot use "):
		return "Unexpected token import"
	case isToken:
		return "Unexpected token " + strings.TrimSuffix(token, "'")
	}
	return message
}
