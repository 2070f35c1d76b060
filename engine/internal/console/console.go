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

type method func(args []goja.Value)

func (c *console) method(name string) method {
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
		return ignore
	case "table":
		return c.sinceTables(c.table, ignore) // Node 8 shows these two only to a debugger
	case "dirxml":
		return c.sinceTables(c.log, ignore)
	case "timeLog":
		return c.sinceTables(c.timeLog, nil)
	}
	if c.hasUnmodelled(name) {
		c.Refuse("console." + name)
	}
	return nil
}

func ignore([]goja.Value) {}

func (c *console) sinceTables(now, before method) method {
	if c.Tables {
		return now
	}
	return before
}

func (c *console) hasUnmodelled(name string) bool {
	switch inNode := c.Model.Host == model.HostNode; name {
	case "createTask":
		return c.CreateTask
	case "memory":
		return !inNode
	case "Console", "_stdout", "_stderr":
		return inNode
	}
	return name == "context"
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
	if !c.Tables {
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
