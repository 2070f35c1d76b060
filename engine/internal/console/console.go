// Package console is the console of both hosts. Browsers' consoles are interactive, so they print as Node does.
package console

import (
	"fmt"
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

type console struct {
	*inspect.Inspector
	indent string
	counts map[string]int
	timers map[string]float64 // when each began
}

// New makes the console object.
func New(realm *script.Realm) *goja.Object {
	c := &console{Inspector: inspect.New(realm)}
	return realm.Namespace(func(name string) goja.Value {
		method := c.method(name)
		if method == nil {
			return nil
		}
		return realm.Function(name, 0, func(call goja.FunctionCall) goja.Value {
			method(call.Arguments)
			return goja.Undefined()
		})
	})
}

// Describe words a thrown value in one line for standard error, such as "Error: no".
func Describe(realm *script.Realm, thrown goja.Value) string {
	text := unprintable
	realm.Leniently(func() { realm.Try(func() { text = describe(inspect.New(realm), thrown) }) })
	return text
}

// Uncaught reports an exception that the program did not catch, after a heading such as "Uncaught ".
// The host says whether it is a Rejection and whether it is Fatal.
func Uncaught(realm *script.Realm, heading string, thrown goja.Value, how trace.Thrown) {
	realm.Show(trace.Entry{Stream: trace.Uncaught, Text: heading + Describe(realm, thrown), Thrown: &how})
}

// Alert shows a dialog, which is output.
func Alert(realm *script.Realm, call goja.FunctionCall) {
	entry := trace.Entry{Stream: trace.Alert}
	if len(call.Arguments) > 0 {
		entry.Text = call.Arguments[0].ToString().String()
	}
	realm.Show(entry)
}

// describe never refuses, since what goes to standard error is no part of an answer.
func describe(in *inspect.Inspector, value goja.Value) string {
	object, ok := value.(*goja.Object)
	if !ok {
		return in.Format([]goja.Value{value}, in.Defaults())
	}
	if kind := in.KindOf(object); kind == inspect.Error || kind == inspect.Function {
		return value.String()
	}
	if text, ok := in.Attempt(func() string {
		options := in.Defaults()
		options.BreakLength = inspect.Unlimited
		return in.Inspect(value, options)
	}); ok {
		return text
	}
	return unprintable
}

func (c *console) method(name string) func([]goja.Value) {
	switch name {
	case "log", "info", "debug":
		return c.log
	case "warn", "error":
		return c.warn
	case "trace":
		return func(args []goja.Value) { c.warn(c.prefixed("Trace", args)) }
	case "assert":
		return c.assert
	case "dir":
		return c.dir
	case "group", "groupCollapsed":
		return c.group
	case "groupEnd":
		return func([]goja.Value) { c.indent = strings.TrimSuffix(c.indent, "  ") }
	case "count":
		return c.count
	case "countReset":
		return func(args []goja.Value) { delete(c.counts, label(args)) }
	case "time":
		return c.time
	case "timeEnd":
		return c.timeEnd
	case "clear", "profile", "profileEnd", "timeStamp": // these print nothing to a pipe
		return func([]goja.Value) {}
	}
	return c.newerMethod(name)
}

func (c *console) newerMethod(name string) func([]goja.Value) {
	switch inNode := c.Model.Host == model.HostNode; {
	case name == "context", name == "createTask" && c.Model.Since(22), name == "memory" && !inNode,
		inNode && (name == "Console" || name == "_stdout" || name == "_stderr"):
		c.Refuse("console." + name)
	case name != "table" && name != "dirxml" && name != "timeLog":
	case !c.Model.Since(10) && name != "timeLog": // Node 8 shows these only to a debugger
		return func([]goja.Value) {}
	case name == "table":
		return c.table
	case name == "dirxml":
		return c.log
	case c.Model.Since(10):
		return c.timeLog
	}
	return nil
}

func (c *console) log(args []goja.Value) { c.print(c.Format(args, c.Defaults())) }

func (c *console) print(text string) { c.Print(c.indented(text)) }

func (c *console) warn(args []goja.Value) {
	text, ok := c.Attempt(func() string { return c.Format(args, c.Defaults()) })
	if !ok {
		words := make([]string, len(args))
		for i, arg := range args {
			words[i] = Describe(c.Realm, arg)
		}
		text = strings.Join(words, " ")
	}
	c.Warn(c.indented(text))
}

func (c *console) indented(text string) string {
	text = inspect.DropFrames(text)
	if c.indent == "" {
		return text
	}
	return c.indent + strings.ReplaceAll(text, "\n", "\n"+c.indent)
}

// prefixed puts a heading before the arguments, keeping a template first.
func (c *console) prefixed(heading string, args []goja.Value) []goja.Value {
	if len(args) > 0 && goja.IsString(args[0]) {
		heading, args = heading+": "+args[0].String(), args[1:]
	}
	return append([]goja.Value{c.VM.ToValue(heading)}, args...)
}

func (c *console) assert(args []goja.Value) {
	if len(args) > 0 && args[0].ToBoolean() {
		return
	}
	args = args[min(1, len(args)):]
	if !c.Model.Since(10) {
		c.Refuse("console.assert(false)") // it throws an AssertionError there
	}
	c.warn(c.prefixed("Assertion failed", args))
}

func (c *console) dir(args []goja.Value) {
	call := goja.FunctionCall{Arguments: args}
	options := c.Defaults()
	options.CustomInspect = false
	if given, ok := call.Argument(1).(*goja.Object); ok {
		options = c.Override(options, given)
	}
	c.print(c.Inspect(call.Argument(0), options))
}

func (c *console) group(args []goja.Value) {
	if len(args) > 0 {
		c.log(args)
	}
	c.indent += "  "
}

func label(args []goja.Value) string {
	if len(args) == 0 || goja.IsUndefined(args[0]) {
		return "default"
	}
	return args[0].String()
}

func (c *console) count(args []goja.Value) {
	if c.counts == nil {
		c.counts = map[string]int{}
	}
	name := label(args)
	c.counts[name]++
	c.print(name + ": " + strconv.Itoa(c.counts[name]))
}

func (c *console) time(args []goja.Value) {
	if c.timers == nil {
		c.timers = map[string]float64{}
	}
	if _, running := c.timers[label(args)]; !running {
		c.timers[label(args)] = c.Elapsed()
	}
}

func (c *console) timeLog(args []goja.Value) {
	name := label(args)
	began, running := c.timers[name]
	if !running {
		c.Warn("Warning: No such label '" + name + "'")
		return
	}
	duration := c.Elapsed() - began
	if c.Skewed {
		duration++ // no two real runs print the same duration
	}
	line := c.VM.ToValue(fmt.Sprintf("%s: %.3fms", name, duration))
	c.log(append([]goja.Value{c.VM.ToValue("%s"), line}, sim.Rest(goja.FunctionCall{Arguments: args}, 1)...))
}

func (c *console) timeEnd(args []goja.Value) {
	c.timeLog(args[:min(1, len(args))])
	delete(c.timers, label(args))
}
