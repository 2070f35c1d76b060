// Package console is the console of both hosts. Text is in Node's notation, with the browsers' beside it.
package console

import (
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/inspect"
	"loopquiz/engine/internal/script"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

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
	case name == "context", name == "createTask" && c.Model.Language.Console.CreateTask, name == "memory" && !inNode,
		inNode && (name == "Console" || name == "_stdout" || name == "_stderr"):
		c.Refuse("console." + name)
	case name != "table" && name != "dirxml" && name != "timeLog":
	case !c.Model.Language.Console.Tables && name != "timeLog": // Node 8 shows these only to a debugger
		return func([]goja.Value) {}
	case name == "table":
		return c.table
	case name == "dirxml":
		return c.log
	case c.Model.Language.Console.Tables:
		return c.timeLog
	}
	return nil
}

func (c *console) log(args []goja.Value) { c.show(trace.Log, c.Format(args, c.Defaults()), args) }

func (c *console) print(text string) { c.show(trace.Log, text, nil) }

func (c *console) warn(args []goja.Value) {
	text, ok := c.Attempt(func() string { return c.Format(args, c.Defaults()) })
	if !ok {
		words := make([]string, len(args))
		for i, arg := range args {
			words[i] = Describe(c.Realm, arg)
		}
		text = strings.Join(words, " ")
	}
	c.show(trace.Error, text, args)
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
	if !c.Model.Language.Console.Tables {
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
	c.show(trace.Log, c.Inspect(call.Argument(0), options), args[:min(1, len(args))])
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
	rest := ""
	if len(args) > 1 {
		rest = c.Format(append([]goja.Value{c.VM.ToValue("")}, args[1:]...), c.Defaults())
	}
	c.showDuration(name, c.Elapsed()-began, rest)
}

func (c *console) timeEnd(args []goja.Value) {
	c.timeLog(args[:min(1, len(args))])
	delete(c.timers, label(args))
}
