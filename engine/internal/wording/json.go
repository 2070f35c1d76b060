package wording

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"loopquiz/engine/model"
)

const endOfJSON = "Unexpected end of JSON input"

// JSONFailure is the message of JSON.parse for a text that is not JSON, or empty if it is not known.
func JSONFailure(m *model.Model, text string) string {
	// With a byte after the end, the decoder says what it was looking for there too.
	var failure *json.SyntaxError
	if !errors.As(json.Unmarshal([]byte(text+"\x00"), new(json.RawMessage)), &failure) || strings.Contains(failure.Error(), "depth") {
		return ""
	}
	f := jsonFailure{text: text, offset: int(failure.Offset) - 1, context: failure.Error()}
	f.position = len(utf16.Encode([]rune(text[:f.offset])))
	if m.Language.Messages.NamesCauses {
		return f.current()
	}
	if words := f.unexpectedKind(); words != "" {
		return fmt.Sprintf("%s in JSON at position %d", words, f.position)
	}
	if f.offset == len(text) {
		return endOfJSON
	}
	return fmt.Sprintf("Unexpected token %c in JSON at position %d", f.character(), f.position)
}

type jsonFailure struct {
	text     string
	offset   int // in bytes
	position int // in UTF-16 units
	context  string
}

func (f jsonFailure) character() rune {
	character, _ := utf8.DecodeRuneInString(f.text[f.offset:])
	return character
}

func (f jsonFailure) unexpectedKind() string {
	switch character := f.character(); {
	case character == '"':
		return "Unexpected string"
	case character == '-' || '0' <= character && character <= '9':
		return "Unexpected number"
	}
	return ""
}

// current gives the messages that came with V8 11.4.
func (f jsonFailure) current() string {
	before := f.text[:f.offset]
	place := fmt.Sprintf(" JSON at position %d (line %d column %d)", f.position, strings.Count(before, "\n")+1,
		len(utf16.Encode([]rune(before[strings.LastIndexByte(before, '\n')+1:])))+1)
	if strings.Contains(before, "\r") {
		return ""
	}
	if f.afterLeadingZero() {
		return "Unexpected number in" + place
	}
	if expectation := f.expectation(); expectation != "" {
		return expectation + place
	}
	if words := f.unexpectedKind(); words != "" {
		return words + " in" + place
	}
	switch {
	case f.offset == len(f.text):
		return endOfJSON
	case f.text == "undefined", f.text == "NaN", f.text == "Infinity", f.text == "[object Object]":
		return `"` + f.text + `" is not valid JSON`
	}
	return fmt.Sprintf("Unexpected token '%c', %s is not valid JSON", f.character(), f.excerpt())
}

func (f jsonFailure) afterLeadingZero() bool {
	character := f.character()
	return '0' <= character && character <= '9' && strings.HasSuffix(f.text[:f.offset], "0") && strings.Contains(f.context, " after ")
}

func (f jsonFailure) expectation() string {
	ended := f.offset == len(f.text)
	switch has := func(context string) bool { return strings.Contains(f.context, context) }; {
	case has("beginning of object key") && strings.HasSuffix(strings.TrimSpace(f.text[:f.offset]), "{"):
		return "Expected property name or '}' in"
	case has("beginning of object key"):
		return "Expected double-quoted property name in"
	case has("after object key:value"):
		return "Expected ',' or '}' after property value in"
	case has("after object key"):
		return "Expected ':' after property name in"
	case has("after array element"):
		return "Expected ',' or ']' after array element in"
	case has("after top-level value"):
		return "Unexpected non-whitespace character after"
	case has("in string literal") && ended:
		return "Unterminated string in"
	case has("in string literal"):
		return "Bad control character in string literal in"
	case has("in string escape") && !ended:
		return "Bad escaped character in"
	case has("hexadecimal character escape"):
		return "Bad Unicode escape in"
	case has("after decimal point"):
		return "Unterminated fractional number in"
	case has("in exponent"):
		return "Exponent part is missing a number in"
	case has("in numeric literal"):
		return "No number after minus sign in"
	}
	return ""
}

// excerpt quotes a short text whole, and of a long one the part around the failure.
func (f jsonFailure) excerpt() string {
	const margin = 10
	units := utf16.Encode([]rune(f.text))
	quote := func(from, to int) string { return `"` + string(utf16.Decode(units[from:to])) + `"` }
	switch length := len(units); {
	case length <= 2*margin:
		return quote(0, length)
	case f.position < margin:
		return quote(0, f.position+margin) + "..."
	case f.position < length-margin:
		return "..." + quote(f.position-margin, f.position+margin) + "..."
	default:
		return "..." + quote(f.position-margin, length)
	}
}
