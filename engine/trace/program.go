package trace

import (
	"path/filepath"
	"strings"
)

// Format says how a runtime loads a program.
type Format string

// The formats.
const (
	// ClassicScript is a script in a browser and CommonJS in Node, unless only a module could hold its code.
	ClassicScript Format = "script"
	CommonJS      Format = "commonjs" // never taken for a module
	ESModule      Format = "module"
	Page          Format = "page"
)

// FormatOf decides, from the ending of a file's name, what the file is. It is empty for a file that is no program.
func FormatOf(name string) (format Format, typeScript bool) {
	switch ending := strings.ToLower(filepath.Ext(name)); ending {
	case ".js", ".ts":
		return ClassicScript, ending == ".ts"
	case ".cjs", ".cts":
		return CommonJS, ending == ".cts"
	case ".mjs", ".mts":
		return ESModule, ending == ".mts"
	case ".html", ".htm":
		return Page, false
	}
	return "", false
}
