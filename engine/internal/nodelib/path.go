package nodelib

import (
	"cmp"
	"path"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/model"
)

// WorkDir is the process's working directory.
const WorkDir = "/quiz"

// pathModule is path, as on Linux and macOS.
type pathModule struct{ *Library }

func (p pathModule) member(name string) goja.Value {
	var operation func(parts ...string) string
	switch name {
	case "sep":
		return p.VM.ToValue("/")
	case "delimiter":
		return p.VM.ToValue(":")
	case "posix":
		return p.Module("path")
	case "isAbsolute":
		return p.Function(name, 1, func(call goja.FunctionCall) goja.Value {
			return p.VM.ToValue(path.IsAbs(p.argument(call.Argument(0))))
		})
	case "join", "normalize":
		operation = joinPath
	case "resolve":
		operation = ResolvePath
	case "dirname":
		operation = dirname
	case "basename":
		operation = basename
	case "extname":
		operation = extname
	default:
		return p.Unmodelled("path.", "format parse relative win32", name)
	}
	return p.Function(name, 1, func(call goja.FunctionCall) goja.Value {
		arguments := call.Arguments
		switch {
		case name == "join" || name == "resolve":
		case name == "basename" && !goja.IsUndefined(call.Argument(1)):
			arguments = arguments[:2]
		default: // the others ignore more arguments, such as those that map passes
			arguments = []goja.Value{call.Argument(0)}
		}
		var parts []string
		for _, argument := range arguments {
			parts = append(parts, p.argument(argument))
		}
		return p.VM.ToValue(operation(parts...))
	})
}

func (p pathModule) argument(value goja.Value) string {
	if goja.IsString(value) {
		return value.String()
	}
	if p.Model.Library.Errors == model.PlainErrors {
		p.Refuse("path(" + typeOf(value) + ")")
	}
	panic(p.invalidArgument("path", "string", value))
}

func joinPath(parts ...string) string {
	joined := cmp.Or(path.Join(parts...), ".")
	if strings.HasSuffix(strings.Join(parts, ""), "/") && joined != "/" {
		return joined + "/"
	}
	return joined
}

// ResolvePath is path.resolve.
func ResolvePath(parts ...string) string {
	resolved := WorkDir
	for _, part := range parts {
		if path.IsAbs(part) {
			resolved = "/"
		}
		resolved = path.Join(resolved, part)
	}
	return resolved
}

func dirname(parts ...string) string {
	directory, _ := path.Split(strings.TrimRight(parts[0], "/"))
	switch {
	case len(directory) > 1:
		return directory[:len(directory)-1]
	case path.IsAbs(parts[0]):
		return "/"
	}
	return "."
}

func basename(parts ...string) string {
	_, name := path.Split(strings.TrimRight(parts[0], "/"))
	if len(parts) > 1 && (name != parts[1] || name == parts[0]) {
		return strings.TrimSuffix(name, parts[1])
	}
	return name
}

func extname(parts ...string) string {
	name := basename(parts[0])
	if name == ".." {
		return ""
	}
	return path.Ext(strings.TrimPrefix(name, "."))
}
