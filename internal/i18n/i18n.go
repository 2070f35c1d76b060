// Package i18n translates messages. The English text is the key, so a message reads in place;
// the catalogues beside this file hold the Chinese, and a test fails on any that is missing.
package i18n

import (
	"fmt"
	"strings"
)

// Lang is a language that the product speaks. The zero value speaks English.
type Lang string

// The languages.
const (
	English Lang = "en"
	Chinese Lang = "zh-CN"
)

// Parse reads a language tag or a locale, such as "zh-CN" or "zh_CN.UTF-8".
func Parse(tag string) (Lang, bool) {
	base := strings.ToLower(tag)
	if end := strings.IndexAny(base, "-_.:@"); end >= 0 {
		base = base[:end]
	}
	if base == "zh" {
		return Chinese, true
	}
	return English, base == "en"
}

// T translates a format and fills it in. Arguments that are Messages or errors are translated too.
// The format must be a string literal, so that the test can find it.
func (l Lang) T(format string, args ...any) string { return l.Say(Message{format, args}) }

// N is T for a count, which is the first argument of both formats. The catalogue translates the plural.
func (l Lang) N(n int, one, other string, args ...any) string {
	if n == 1 && l != Chinese {
		other = one
	}
	return l.Say(Message{other, append([]any{n}, args...)})
}

// Join lists words as a sentence does: "a, b and c".
func (l Lang) Join(words []string) string { return l.Say(List(words)) }

// Message is a text whose language is chosen later.
type Message struct {
	format string
	args   []any
}

// M makes a Message. The format must be a string literal.
func M(format string, args ...any) Message { return Message{format, args} }

// IsZero reports whether the message is empty.
func (m Message) IsZero() bool { return m.format == "" }

// String is the message in English.
func (m Message) String() string { return English.Say(m) }

// Say puts a message into this language.
func (l Lang) Say(m Message) string {
	format := m.format
	if l == Chinese {
		if translated, ok := chinese()[format]; ok {
			format = translated
		}
	}
	args := make([]any, len(m.args))
	for i, arg := range m.args {
		switch arg := arg.(type) {
		case Message:
			args[i] = l.Say(arg)
		case error:
			args[i] = l.Error(arg)
		default:
			args[i] = arg
		}
	}
	return fmt.Sprintf(format, args...)
}

// Errorf makes an error that Lang.Error can translate. It wraps any argument that is an error; write %v for it.
// The format must be a string literal.
func Errorf(format string, args ...any) error { return &messageError{Message{format, args}} }

type messageError struct{ message Message }

func (e *messageError) Error() string { return e.message.String() }

func (e *messageError) Unwrap() []error {
	var wrapped []error
	for _, arg := range e.message.args {
		if err, ok := arg.(error); ok {
			wrapped = append(wrapped, err)
		}
	}
	return wrapped
}

// Translatable reports whether Errorf made the error.
func Translatable(err error) bool {
	_, ours := err.(*messageError) //nolint:errorlint // as in Lang.Error
	return ours
}

// phrased is an error of the engine, which imports nothing of ours.
type phrased interface {
	Phrase() (place, format string, args []any)
}

// Error words an error in this language, as far as it was made to be translated.
func (l Lang) Error(err error) string {
	switch err := err.(type) { //nolint:errorlint // a wrapper has words of its own, which errors.As would drop
	case *messageError:
		return l.Say(err.message)
	case phrased:
		place, format, args := err.Phrase()
		if place == "" {
			return l.Say(Message{format, args})
		}
		return place + ": " + l.Say(Message{format, args})
	}
	return l.systemError(err)
}
