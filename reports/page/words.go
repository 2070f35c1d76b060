package page

import (
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/reports/terminal"
)

// ModelName is a model's name in a language.
func ModelName(m *model.Model, lang exercises.Lang) string {
	if m == model.Browser {
		return lang.T("Browser")
	}
	return m.Name
}

// Setting says where a program runs and, unless it is a plain script, what kind of file it is.
func Setting(runtimes string, program engine.Program, lang exercises.Lang) string {
	switch {
	case program.IsModule():
		return runtimes + " · " + lang.T("ES module")
	case program.IsPage():
		return runtimes + " · " + lang.T("web page")
	}
	return runtimes
}

// AskAbout adds to a question what the one comment that stays in a program means, if it has that comment.
func AskAbout(question string, program engine.Program, lang exercises.Lang) string {
	if len(program.Clicks()) > 0 {
		return lang.T("%s “user: click” is a real click, after the page has loaded.", question)
	}
	return question
}

// Output makes all of an output visible: control characters, empty lines, and the lack of any line.
func Output(lines []string, lang exercises.Lang) []string {
	if len(lines) == 0 {
		return []string{lang.T("(prints nothing)")}
	}
	shown := make([]string, len(lines))
	for i, line := range lines {
		if shown[i] = terminal.Clean(line); strings.TrimSpace(line) == "" {
			shown[i] = lang.T("(empty line)")
		}
	}
	return shown
}

// OrderLines is the output of an order as its console shows it, made visible as by Output.
func OrderLines(order engine.Order, lang exercises.Lang) []string {
	var lines []string
	for _, entry := range order.Entries {
		if entry.Stream.IsOutput() {
			lines = append(lines, entry.Shown())
		}
	}
	if order.Endless != nil && order.Endless.Repeat > 0 {
		lines = append(lines, "…")
	}
	return Output(lines, lang)
}
