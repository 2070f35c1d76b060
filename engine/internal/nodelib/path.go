package nodelib

import (
	"cmp"
	"path"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/model"
)

const unmodelledPath = "format parse relative win32 toNamespacedPath matchesGlob"

// pathMember is the path module of Linux and macOS.
func (l *Library) pathMember(name string) goja.Value {
	var operation func(parts []string) string
	switch name {
	case "sep":
		return l.VM.ToValue("/")
	case "delimiter":
		return l.VM.ToValue(":")
	case "posix":
		return l.Module("path")
	case "isAbsolute":
		return l.Function(name, 1, func(call goja.FunctionCall) goja.Value {
			return l.VM.ToValue(path.IsAbs(l.pathArgument(call.Argument(0))))
		})
	case "join", "normalize":
		operation = joinPath
	case "resolve":
		operation = l.resolvePath
	case "dirname":
		operation = dirname
	case "basename":
		operation = basename
	case "extname":
		operation = extname
	default:
		return l.Unmodelled("path.", unmodelledPath, name)
	}
	return l.Function(name, 1, func(call goja.FunctionCall) goja.Value {
		parts := make([]string, max(1, len(call.Arguments)))
		for i, argument := range call.Arguments {
			parts[i] = l.pathArgument(argument)
		}
		return l.VM.ToValue(operation(parts))
	})
}

func (l *Library) pathArgument(value goja.Value) string {
	if goja.IsString(value) {
		return value.String()
	}
	if l.Model.Library.Errors == model.PlainErrors {
		l.Refuse("path(" + typeOf(value) + ")")
	}
	panic(l.InvalidArgument("path", "string", value))
}

func joinPath(parts []string) string {
	joined := cmp.Or(path.Join(parts...), ".")
	if strings.HasSuffix(strings.Join(parts, ""), "/") && joined != "/" {
		return joined + "/"
	}
	return joined
}

func (l *Library) resolvePath(parts []string) string {
	for i := len(parts) - 1; i >= 0; i-- {
		if path.IsAbs(parts[i]) {
			return path.Join(parts[i:]...)
		}
	}
	process := l.builtin("process")
	return path.Join(l.Call(process.Get("cwd"), process).String(), path.Join(parts...))
}

func dirname(parts []string) string {
	directory, _ := path.Split(strings.TrimRight(parts[0], "/"))
	switch {
	case len(directory) > 1:
		return directory[:len(directory)-1]
	case path.IsAbs(parts[0]):
		return "/"
	}
	return "."
}

func basename(parts []string) string {
	_, name := path.Split(strings.TrimRight(parts[0], "/"))
	if len(parts) > 1 && (name != parts[1] || name == parts[0]) {
		return strings.TrimSuffix(name, parts[1])
	}
	return name
}

func extname(parts []string) string {
	name := basename(parts[:1])
	if name == ".." {
		return ""
	}
	return path.Ext(strings.TrimPrefix(name, "."))
}
