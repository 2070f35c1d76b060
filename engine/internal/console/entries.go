package console

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/inspect"
	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// unprintable stands on standard error for an object of the host.
const unprintable = "[object]"

// show puts the text of a call on the console, with the other ways to write its arguments.
func (c *console) show(stream trace.Stream, text string, args []goja.Value) {
	entry := trace.Entry{Stream: stream, Text: c.indented(text)}
	if hasNotations(args) {
		c.addNotations(&entry, args)
	}
	c.Show(entry)
}

// hasNotations reports whether consoles can differ on the arguments. Chrome quotes strings unless one comes first.
func hasNotations(args []goja.Value) bool {
	if len(args) == 0 || goja.IsString(args[0]) && len(args) > 1 && strings.Contains(args[0].String(), "%") {
		return false
	}
	return slices.ContainsFunc(args, func(arg goja.Value) bool {
		_, isObject := arg.(*goja.Object)
		return isObject || goja.IsString(arg) && !goja.IsString(args[0])
	})
}

func (c *console) addNotations(entry *trace.Entry, args []goja.Value) {
	views := make([]inspect.View, len(args))
	for i, arg := range args {
		views[i] = c.View(arg)
		if object, ok := arg.(*goja.Object); ok && c.KindOf(object) == inspect.Error {
			entry.Thrown = new(trace.Thrown)
			entry.Thrown.Name, entry.Thrown.Message = c.ErrorWords(object)
		}
	}
	notations := []inspect.Notation{{}, {Firefox: true}, {Era: inspect.Resolved}, {Era: inspect.Slots}}
	inBrowser := c.Model.Host == model.HostBrowser
	if inBrowser { // only there can the console itself have hidden a value
		notations = append(notations, inspect.Notation{Folded: true}, inspect.Notation{Folded: true, Firefox: true},
			inspect.Notation{Folded: true, Era: inspect.Resolved})
	}
	for i, notation := range notations {
		if text := c.indented(notation.Line(views)); text != entry.Text && !slices.Contains(entry.Also, text) {
			entry.Also = append(entry.Also, text)
			if i == 0 && inBrowser {
				entry.Browser = text
			}
		}
	}
}

// showDuration prints a time that console.time has measured, and then the rest of the line.
func (c *console) showDuration(name string, millis float64, rest string) {
	const second, minute = 1000, 60_000
	before, text := c.indent+name+": ", fmt.Sprintf("%.3fms", millis)
	switch {
	case !c.ScalesDurations:
	case millis >= minute:
		text = fmt.Sprintf("%d:%06.3f (m:ss.mmm)", int(millis/minute), (millis-float64(int(millis/minute)*minute))/second)
	case millis >= second:
		text = fmt.Sprintf("%.3fs", millis/second)
	default:
		text = strconv.FormatFloat(float64(int(millis*second))/second, 'f', -1, 64) + "ms"
	}
	reading := trace.Reading{Text: text, Offset: len(before), Nominal: millis, Min: millis, Max: millis, Unit: "ms"}
	c.Show(trace.Entry{Text: before + text + rest, Readings: []trace.Reading{reading}})
}

// Alert shows a dialog, which is output.
func Alert(realm *script.Realm, call goja.FunctionCall) {
	entry := trace.Entry{Stream: trace.Alert}
	if len(call.Arguments) > 0 {
		entry.Text = call.Arguments[0].ToString().String()
	}
	realm.Show(entry)
}

// Uncaught reports a value that the program did not catch, after a heading such as "Uncaught ".
// The host says whether it is a Rejection and whether it is Fatal.
func Uncaught(realm *script.Realm, heading string, thrown goja.Value, how trace.Thrown) {
	in := inspect.New(realm)
	how.Message = Describe(realm, thrown)
	entry := trace.Entry{Stream: trace.Uncaught, Text: heading + how.Message, Thrown: &how}
	if err, ok := thrown.(*goja.Object); ok && in.KindOf(err) == inspect.Error {
		how.Name, _ = in.ErrorWords(err)
		how.Message = strings.TrimPrefix(strings.TrimPrefix(how.Message, how.Name), ": ")
		entry.Line, how.Builtin = realm.Origin(err)
		if name, found := strings.CutSuffix(how.Message, " is not defined"); found && how.Builtin {
			how.Undefined = name
		}
	}
	realm.Show(entry)
}

// Describe words a thrown value in one line, such as "Error: no". It never refuses, since what goes to standard error
// is no part of an answer.
func Describe(realm *script.Realm, thrown goja.Value) string {
	in := inspect.New(realm)
	describe := func() string {
		if object, ok := thrown.(*goja.Object); ok && (in.KindOf(object) == inspect.Error || sim.Callable(object)) {
			return thrown.String()
		}
		options := in.Defaults()
		options.BreakLength = inspect.Unlimited
		return in.Format([]goja.Value{thrown}, options)
	}
	text, ok := "", false
	realm.Try(func() { text, ok = in.Attempt(describe) })
	if !ok {
		return unprintable
	}
	return text
}
