package engine

import (
	"cmp"

	"loopquiz/engine/internal/browser"
	"loopquiz/engine/internal/syntax"
	"loopquiz/engine/trace"
)

// Format says how the program is loaded. One whose name has no known ending is a script.
func (p Program) Format() trace.Format {
	format, _ := trace.FormatOf(p.Name)
	return cmp.Or(format, trace.ClassicScript)
}

// IsPage reports whether the program is a whole HTML page, which only a browser can run.
func (p Program) IsPage() bool { return p.Format() == trace.Page }

// IsModule reports whether the program's name makes it an ES module.
func (p Program) IsModule() bool { return p.Format() == trace.ESModule }

// Language names the program's language as Markdown fences and highlighters do: "js", "ts" or "html".
func (p Program) Language() string {
	switch format, typeScript := trace.FormatOf(p.Name); {
	case format == trace.Page:
		return "html"
	case typeScript:
		return "ts"
	}
	return "js"
}

// NeedsConsole reports a script that awaits at its top level. A browser runs such code only in its console.
func (p Program) NeedsConsole() bool {
	if p.Format() != trace.ClassicScript {
		return false
	}
	_, failure := syntax.Parse(p.Name, p.JavaScript(), syntax.Script, syntax.Newest())
	return failure != nil && failure.Problem == syntax.TopLevelAwait
}

// Clicks lists what a user clicks in a browser: the selector of each "// user: click SELECTOR" line.
func (p Program) Clicks() []string { return browser.Clicks(p.Source) }

// JavaScript is the program's source with its types stripped, if it is TypeScript. Every line keeps its number.
func (p Program) JavaScript() string {
	_, typeScript := trace.FormatOf(p.Name)
	return syntax.JavaScript(p.Source, typeScript)
}
