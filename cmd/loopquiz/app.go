package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
	"loopquiz/reports/terminal"
)

// app is what every command shares.
type app struct {
	i18n.Lang
	engine *engine.Engine
	stdout *bufio.Writer     // flushed when the command returns
	out    *terminal.Printer // writes to stdout
	stderr *terminal.Printer

	langFlag string // --lang
	json     bool   // --json
	pack     string // --pack

	openedBank *exercises.Bank
}

func newApp(args []string) *app {
	a := &app{Lang: language(args), engine: new(engine.Engine)}
	a.out, a.stderr = printerFor(os.Stdout, a.Lang), printerFor(os.Stderr, a.Lang)
	if os.Getenv("GITHUB_ACTIONS") == "true" { // the runner must take none of a user's text for a command
		a.out.Out = &terminal.JobLog{Out: os.Stdout, JSON: slices.Contains(args, "--json") || slices.Contains(args, "--json=true")}
		a.stderr.Out = &terminal.JobLog{Out: os.Stderr}
	}
	a.stdout = bufio.NewWriter(a.out.Out)
	a.out.Out = a.stdout
	return a
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

func printerFor(file *os.File, lang i18n.Lang) *terminal.Printer {
	const usualWidth, widestProse = 80, 110
	p := &terminal.Printer{Out: file, Lang: lang, Width: usualWidth}
	if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
		p.Width = min(width, widestProse)
	}
	p.Color = os.Getenv("NO_COLOR") == "" && enableColor(file)
	return p
}

// bank is the pack named by --pack, or else the built-in bank.
func (a *app) bank() (*exercises.Bank, error) {
	var err error
	switch {
	case a.openedBank != nil:
	case a.pack == "":
		return exercises.Builtin(), nil
	default:
		a.openedBank, err = exercises.OpenPack(a.pack)
	}
	return a.openedBank, err
}

// emit writes one line of --json output.
func emit[T any](a *app, record T) error {
	encoder := json.NewEncoder(a.stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(record)
}

// emitEach writes a line for each item.
func emitEach[T, R any](a *app, items []T, record func(T) R) error {
	for _, item := range items {
		if err := emit(a, record(item)); err != nil {
			return err
		}
	}
	return nil
}

// language finds --lang before the flags are parsed, because help texts and flag errors need it too.
func language(args []string) i18n.Lang {
	tag := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), systemLanguage())
	for i, arg := range args {
		if value, ok := strings.CutPrefix(arg, "--lang="); ok {
			tag = value
		} else if arg == "--lang" && i+1 < len(args) {
			tag = args[i+1]
		}
	}
	lang, _ := i18n.Parse(tag)
	return lang
}
