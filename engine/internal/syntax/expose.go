package syntax

import (
	"maps"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2/js"
)

// ExposeHook is the member of import.meta that an exposed module calls first, with its lookup function.
const ExposeHook = "expose"

const (
	lookupName  = "ĩlookup"
	defaultName = "ĩdefault"
)

// Names lists the identifiers and the strings in a text, without quotes, and those of them that may name a property
// that is read: a string, a name after a dot, or one in a pattern.
func Names(text string) (all, properties map[string]bool) {
	all, properties = map[string]bool{}, map[string]bool{}
	tokens := scan(text)
	pattern := -1 // the depth inside the pattern that the loop is in, going backwards
	for i, token := range slices.Backward(tokens) {
		if token.depth < pattern {
			pattern = -1
		}
		if pattern < 0 && token.kind == js.CloseBraceToken && i+1 < len(tokens) && tokens[i+1].kind == js.EqToken {
			pattern = token.depth + 1
		}
		if !js.IsIdentifierName(token.kind) && token.kind != js.StringToken {
			continue
		}
		all[unquote(token)] = true
		if pattern >= 0 || token.kind == js.StringToken || i > 0 && strings.HasSuffix(tokens[i-1].text, ".") {
			properties[unquote(token)] = true
		}
	}
	return all, properties
}

// Expose makes a valid file hand over a function that looks up its top-level variables and its exports, "default"
// among them, as far as they are wanted. A CommonJS file returns that function, and a module passes it to
// ExposeHook. Every line stays in place.
func Expose(text string, goal Goal, wanted map[string]bool) string {
	if strings.HasPrefix(text, "#!") {
		text = "//" + text[2:]
	}
	tokens := scan(text)
	locals := map[string]string{}
	for _, token := range tokens {
		// A declaration may destructure, one bracket deep. A name that turns out to be no variable throws.
		if token.depth <= 1 && wanted[token.text] && js.IsIdentifier(token.kind) && !isReserved(token.text) {
			locals[token.text] = token.text
		}
	}
	if goal == Module {
		text = nameExports(text, tokens, locals)
	}
	var lookup strings.Builder
	lookup.WriteString("function " + lookupName + "(ĩname) { switch (ĩname) {")
	for _, name := range slices.Sorted(maps.Keys(locals)) {
		lookup.WriteString(" case '" + name + "': return " + locals[name] + ";")
	}
	lookup.WriteString(" } }")
	if goal == Module {
		return "import.meta." + ExposeHook + "(" + lookupName + ");" + text + "\n;" + lookup.String()
	}
	return text + "\n;return " + lookup.String()
}

// isReserved reports whether the word can name a property, but not a variable in strict code.
func isReserved(word string) bool {
	return slices.Contains(strings.Fields("await yield let static implements interface package private protected public "+
		"arguments eval class const default delete do else export extends finally catch for function if import in "+
		"instanceof new return super switch throw try typeof var void while with case break continue enum debugger"), word)
}

// nameExports notes the variable behind each renamed or default export, and gives a default export one if it has none.
func nameExports(text string, tokens []lexeme, locals map[string]string) string {
	for i, token := range tokens {
		if token.kind != js.ExportToken || token.depth > 0 {
			continue
		}
		switch rest := tokens[i+1:]; rest[0].kind {
		case js.OpenBraceToken:
			for j := 1; rest[j].depth > 0; j++ {
				if rest[j].text == "as" && js.IsIdentifier(rest[j-1].kind) && js.IsIdentifierName(rest[j+1].kind) {
					locals[rest[j+1].text] = rest[j-1].text
				}
			}
		case js.DefaultToken:
			if locals["default"] = declaredName(rest[1:]); locals["default"] == "" {
				locals["default"] = defaultName
				between := text[token.end():rest[0].offset]
				text = text[:token.offset] + "var" + between + defaultName + " =" + text[rest[0].end():]
			}
		}
	}
	return text
}

// declaredName is the name of the function or class that the tokens start with, if it has one.
func declaredName(tokens []lexeme) string {
	declares := false
	for _, token := range tokens {
		switch {
		case token.kind == js.FunctionToken || token.kind == js.ClassToken:
			declares = true
		case declares && js.IsIdentifier(token.kind):
			return token.text
		case token.kind != js.AsyncToken && token.kind != js.MulToken:
			return ""
		}
	}
	return ""
}
