package syntax

import (
	"cmp"
	"errors"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// Problem is the sort of an Error.
type Problem int

// The problems.
const (
	Invalid       Problem = iota // the real runtime throws a SyntaxError
	ModuleSyntax                 // so it does, for an import or export outside a module
	TopLevelAwait                // so it does, for an await that may be meant for a module
	Unmodelled                   // the real runtime accepts it; the message names the feature
	TooDeep
)

// Error says why a text cannot run.
type Error struct {
	Problem      Problem
	Message      string
	Line, Column int

	offset int
}

func moduleSyntax(offset int, message string) *Error {
	return &Error{Problem: ModuleSyntax, Message: message, offset: offset}
}

func misplacedAwait(offset int, message string) *Error {
	return &Error{Problem: TopLevelAwait, Message: message, offset: offset}
}

const (
	importOutsideModule = "Cannot use import statement outside a module"
	illegalToken        = "Invalid or unexpected token"
	namelessFunction    = "Function statements require a function name"
	awaitOutsideAsync   = "await is only valid in async functions and the top level bodies of modules"
)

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
	if err.Problem == Invalid {
		t.explain(err)
	}
	err.Message = t.dated(err.Message, t.token(t.tokenAt(err.offset)+1))
	return err
}

func (t *Tree) explain(err *Error) {
	token := t.token(t.tokenAt(err.offset))
	switch stray, message := t.strayBrace(), err.Message; {
	case stray < err.offset: // it has closed the wrapper
		err.Message, err.offset = "Unexpected token '}'", stray
	case strings.HasPrefix(message, "Maximum nesting"):
		err.Problem = TooDeep
	case strings.HasPrefix(message, "Compiler bug") && token.kind == js.PrivateIdentifierToken:
		err.Message = unexpected(token)
	case strings.HasPrefix(message, "Compiler bug"), strings.HasPrefix(strings.ToLower(message), "unsupported"), message == "Too many variables":
		err.Problem, err.Message = Unmodelled, token.text
	case strings.Contains(message, "ILLEGAL"):
		err.Message = illegalToken
	case strings.HasPrefix(message, "Unexpected ") && !strings.Contains(message, "strict"):
		t.explainUnexpected(err)
	case strings.HasPrefix(message, "Invalid regular expression ("):
		err.Message = invalidPattern(token, patternFault(message))
	case strings.HasPrefix(message, "Generators can only"):
		kind := "Generators"
		if token.kind == js.AsyncToken {
			kind = "Async functions"
		}
		err.Message = kind + " can only be declared at the top level or inside a block."
	default:
		err.Message = cmp.Or(renamed(message), message)
	}
}

// strayBrace is the offset of the first brace that closes nothing, or else past every offset.
func (t *Tree) strayBrace() int {
	for i, token := range t.tokens {
		if previous := t.token(i - 1); token.kind == js.CloseBraceToken && previous.depth == 0 && !opens(previous.kind) {
			return token.offset
		}
	}
	return math.MaxInt
}

func invalidPattern(literal lexeme, fault string) string {
	return "Invalid regular expression: " + strings.TrimSuffix(literal.text, regexpFlags(literal)) + ": " + fault
}

func patternFault(message string) string {
	for _, fault := range [...][2]string{
		{"missing closing )", "Unterminated group"},
		{"unexpected )", "Unmatched ')'"},
		{"repetition operator", "Nothing to repeat"},
		{"reverse order", "Range out of order in character class"},
	} {
		if strings.Contains(message, fault[0]) {
			return fault[1]
		}
	}
	return "Invalid escape"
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
	case token.kind == js.ErrorToken && t.illegalEnd():
		err.Message, err.offset = illegalToken, min(err.offset, t.lastEnd())
	case token.kind == js.OpenParenToken && previous.kind == js.FunctionToken:
		err.Message, err.offset = namelessFunction, previous.offset
	case token.kind == js.AwaitToken && t.Goal == Module:
		err.Message = "Unexpected reserved word"
	case previous.text == "using" && js.IsIdentifier(token.kind) && t.Using:
		*err = Error{Problem: Unmodelled, Message: "using", offset: previous.offset}
	case previous.kind == js.AwaitToken && t.Goal == Module:
		*err = Error{Message: "Unexpected reserved word", offset: previous.offset}
	case previous.kind == js.AwaitToken && inCall:
		*err = *misplacedAwait(previous.offset, "missing ) after argument list")
	case previous.kind == js.AwaitToken:
		*err = *misplacedAwait(previous.offset, awaitOutsideAsync)
	case token.kind == js.AwaitToken && previous.kind == js.ForToken:
		*err = *misplacedAwait(token.offset, "Unexpected reserved word")
	case inCall:
		err.Message, err.offset = "missing ) after argument list", previous.offset
	default:
		err.Message = unexpected(token)
	}
}

// illegalEnd reports whether the tokens stop at something that is no token, such as a comment that never ends.
func (t *Tree) illegalEnd() bool {
	lexer := js.NewLexer(parse.NewInputString(t.text[min(len(t.text), t.lastEnd()):]))
	for {
		if kind, _ := lexer.Next(); kind == js.ErrorToken {
			return !errors.Is(lexer.Err(), io.EOF)
		}
	}
}

func (t *Tree) lastEnd() int {
	if len(t.tokens) == 0 {
		return 0
	}
	return t.tokens[len(t.tokens)-1].end()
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
	if strings.HasPrefix(message, "Invalid flags supplied") {
		return "Invalid regular expression flags"
	}
	if label, found := strings.CutSuffix(message, "already exists"); found {
		return label + "has already been declared"
	}
	return ""
}

// dated gives the words that the tree's version had for a message about the token before next.
func (t *Tree) dated(message string, next lexeme) string {
	if t.QuotesTokens {
		return message
	}
	if message == importOutsideModule && t.ES2018 {
		message = unexpected(next) // import could have begun a call
	}
	switch token, isToken := strings.CutPrefix(message, "Unexpected token '"); {
	case strings.HasPrefix(message, "Unexpected identifier"):
		return "Unexpected identifier"
	case message == awaitOutsideAsync:
		return "await is only valid in async function"
	case message == namelessFunction:
		return "Unexpected token ("
	case strings.HasPrefix(message, "Cannot use ") && !t.ES2018:
		return "Unexpected token import"
	case isToken:
		return "Unexpected token " + strings.TrimSuffix(token, "'")
	}
	return message
}
