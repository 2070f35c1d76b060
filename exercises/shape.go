package exercises

import (
	"strconv"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"

	"loopquiz/engine"
)

type token struct {
	kind js.TokenType
	text string
}

// shape is what is left of a program without its layout, its comments, its own names and the labels that it prints.
// Two programs of one shape are the same exercise.
func shape(program engine.Program, output []string) string {
	printed := map[string]bool{}
	for _, line := range output {
		printed[line] = true
		for word := range strings.FieldsSeq(line) {
			printed[word] = true
		}
	}
	_, ending := splitEnding(program.Name)
	parts := []string{ending}
	names := map[string]string{}
	list := tokens(program.Source)
	for i := 2; i < len(list)-1; i++ {
		before, t, after := list[i-1], list[i], list[i+1]
		quoted := t.kind == js.StringToken || t.kind == js.TemplateToken
		if quoted {
			t.text = strings.Trim(t.text, "'\"`")
		}
		switch {
		case list[i-2].text == "log" && after.text == ")" && (quoted || js.IsNumeric(t.kind)), quoted && printed[t.text]:
			t.text = "label"
		case t.kind == js.IdentifierToken && before.text != ".":
			if names[t.text] == "" {
				names[t.text] = standIn(before, t, after, len(names))
			}
			t.text = names[t.text]
		}
		parts = append(parts, t.text)
	}
	return strings.Join(parts, " ")
}

// standIn numbers a name at its first appearance. One that is used before it is declared is the host's, and stays.
func standIn(before, name, after token, number int) string {
	if before.text != "function" && (after.text == "(" || after.text == ".") {
		return name.text
	}
	return "#" + strconv.Itoa(number)
}

// tokens lists what matters in a source, between blanks that spare the reader any checks of bounds.
// It need not be exact, so a page is read as if it were a script.
func tokens(source string) []token {
	list := make([]token, 2)
	input := parse.NewInputString(source)
	for lexer := js.NewLexer(input); input.Err() == nil; {
		switch kind, text := lexer.Next(); kind {
		case js.WhitespaceToken, js.LineTerminatorToken, js.CommentToken, js.CommentLineTerminatorToken, js.SemicolonToken, js.CommaToken:
		default:
			list = append(list, token{kind, string(text)})
			if len(text) == 0 && input.Err() == nil {
				input.Move(1) // past a character that the lexer refuses
			}
		}
	}
	return append(list, token{})
}
