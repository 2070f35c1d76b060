package i18n

import (
	"unicode"
	"unicode/utf8"
)

// Capitalize puts the first character of a text in upper case, whatever its script.
func Capitalize(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if !unicode.IsLower(first) {
		return text
	}
	return string(unicode.ToTitle(first)) + text[size:]
}
