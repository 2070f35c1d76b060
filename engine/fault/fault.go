// Package fault describes why the engine has no answer for a program.
package fault

import "fmt"

// Kind is the class of an Error, as `run --json` prints it.
type Kind string

// The kinds of Error.
const (
	KindSyntax      Kind = "syntax"      // the runtime would not parse the program
	KindUnsupported Kind = "unsupported" // the runtime has something that the engine does not model
	KindLimit       Kind = "limit"       // the program ran away
	KindInput       Kind = "input"       // the program could not be read, or is not for this model
	KindBug         Kind = "bug"         // the engine itself failed
)

// Error keeps its message as a format and arguments, so that callers can translate it.
type Error struct {
	Kind   Kind
	Format string // English, with only %s verbs
	Args   []string

	Program    string
	Line       int // from 1; 0 where no line is to blame
	Column     int // from 1, in characters; 0 where unknown
	SourceLine string
}

// Syntax reports a program that does not parse.
func Syntax(format string, args ...string) *Error { return newError(KindSyntax, format, args) }

// Unsupported refuses something that the engine does not model.
func Unsupported(format string, args ...string) *Error {
	return newError(KindUnsupported, format, args)
}

// Limit reports a program that went past a limit.
func Limit(format string, args ...string) *Error { return newError(KindLimit, format, args) }

// Input reports a program that cannot be used at all.
func Input(format string, args ...string) *Error { return newError(KindInput, format, args) }

// Bug reports a failure of the engine itself, such as a panic. The program is not to blame.
func Bug(detail string) *Error {
	return &Error{Kind: KindBug, Format: "the engine failed, which is a bug in loopquiz (please report it with this program): %s", Args: []string{detail}}
}

func newError(kind Kind, format string, args []string) *Error {
	return &Error{Kind: kind, Format: format, Args: args}
}

// At places the error in the program.
func (e *Error) At(line, column int) *Error {
	e.Line, e.Column = line, column
	return e
}

// Place is "file:line:column", with as much of that as is known.
func (e *Error) Place() string {
	switch {
	case e.Column > 0:
		return fmt.Sprintf("%s:%d:%d", e.Program, e.Line, e.Column)
	case e.Line > 0:
		return fmt.Sprintf("%s:%d", e.Program, e.Line)
	}
	return e.Program
}

// Phrase gives the whole message as a format and its arguments, for translation.
func (e *Error) Phrase() (place, format string, args []any) {
	for _, arg := range e.Args {
		args = append(args, arg)
	}
	return e.Place(), e.Format, args
}

func (e *Error) Error() string {
	place, format, args := e.Phrase()
	if place != "" {
		place += ": "
	}
	return place + fmt.Sprintf(format, args...)
}
