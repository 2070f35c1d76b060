package wording

import (
	"fmt"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
)

// Use is something that a program does with a value, and that fails for some values.
type Use int

// The uses.
const (
	Read     Use = iota + 1 // a property is read
	Written                 // a property is set
	Looped                  // by for-of, or spread in an array
	Spread                  // in the arguments of a call
	Declared                // an array pattern in a declaration takes it apart
	Assigned                // an array pattern in an assignment does
	Unpacked                // an object pattern does
)

// Attempt is a use that is about to happen. It holds what V8's message would name and goja's leaves out.
type Attempt struct {
	Use   Use
	Value goja.Value
	Text  string     // the expression, as V8 quotes it
	Key   goja.Value // the property, if it is known
}

// words is V8's message if the attempt caused that one of goja's, and otherwise empty.
func (a Attempt) words(run *sim.Run, message string) string {
	absent := a.Use != 0 && sim.Absent(a.Value)
	switch a.Use {
	case Read:
		if property, ok := between(message, "Cannot read property '", "' of undefined"); ok {
			return a.cannotRead(run.Model, property)
		}
	case Written:
		if message == notCoercible && a.Key != nil {
			return cannot(run.Model, "set", "setting", a.Value.String(), Value(a.Key))
		}
	case Unpacked:
		if absent && message == "Value is not object coercible" {
			return a.cannotUnpack(run.Model)
		}
	case Looped, Spread, Declared, Assigned:
		if absent && message == notCoercible ||
			!absent && message == notIterable && !sim.Callable(a.Value.ToObject(run.VM).GetSymbol(goja.SymIterator)) {
			return a.cannotIterate(run.Model)
		}
	}
	return ""
}

func (a Attempt) cannotRead(m *model.Model, property string) string {
	if a.Key != nil {
		property = Value(a.Key)
	}
	if strings.Contains(property, "Symbol.") {
		return ""
	}
	return CannotRead(m, a.Value.String(), property)
}

func (a Attempt) cannotUnpack(m *model.Model) string {
	switch {
	case a.Key == nil || a.Text == "":
		return ""
	case m.Language.Messages.NamesCauses:
		return fmt.Sprintf("Cannot destructure property '%s' of '%s' as it is %s.", a.Key, a.Text, a.Value)
	}
	return fmt.Sprintf("Cannot destructure property `%s` of 'undefined' or 'null'.", a.Key)
}

func (a Attempt) cannotIterate(m *model.Model) string {
	callee, called := strings.CutSuffix(a.Text, "(...)")
	switch {
	case a.Text == "" || strings.ContainsAny(callee, "(?") || a.Use == Spread && (called || !m.Language.Messages.NamesCauses):
		return ""
	case a.Use == Spread && sim.Absent(a.Value):
		return fmt.Sprintf("%s is not iterable (cannot read property %s)", a.Text, a.Value)
	case a.Use == Spread:
		return "Spread syntax requires ...iterable[Symbol.iterator] to be a function"
	case m.Language.Messages.NamesCauses && (a.Use == Assigned || a.Use == Declared && !called && strings.ContainsAny(a.Text, ".[")):
		return NotIterable(m, a.Value)
	case called && m.Language.Messages.NamesCauses:
		return callee + " is not a function or its return value is not iterable"
	case called:
		return ""
	}
	return a.Text + " is not iterable"
}

// NotAsyncIterable is the message of a for await loop over the value of an expression.
func NotAsyncIterable(m *model.Model, value goja.Value, text string) string {
	switch {
	case sim.Absent(value):
		return CannotRead(m, value.String(), "Symbol(Symbol.asyncIterator)")
	case text == "" || strings.ContainsAny(strings.TrimSuffix(text, "(...)"), "(?"):
		return notIterable
	case strings.HasSuffix(text, "(...)"):
		return text + " is not a function or its return value is not async iterable"
	}
	return text + " is not async iterable"
}

func between(text, before, after string) (string, bool) {
	rest, found := strings.CutPrefix(text, before)
	end := strings.LastIndex(rest, after)
	if !found || end < 0 {
		return "", false
	}
	return rest[:end], true
}
