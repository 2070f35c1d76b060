package i18n

import "strings"

// Verbatim is text that stays as it is in every language, for a place that takes a Message.
func Verbatim(text string) Message { return Message{"%s", []any{text}} }

// List is Lang.Join for a language that is chosen later.
func List(words []string) Message {
	last := len(words) - 1
	if last < 1 {
		return Verbatim(strings.Join(words, ""))
	}
	list := Verbatim(words[0])
	for _, word := range words[1:last] {
		list = Message{"%s%s%s", []any{list, Message{format: ", "}, word}}
	}
	return Message{"%s and %s", []any{list, words[last]}}
}
