package script_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"loopquiz/engine"
	"loopquiz/engine/fault"
	"loopquiz/engine/internal/inspect"
	"loopquiz/engine/internal/node"
	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
)

func inFunction(body string) string {
	return `var L=console.log,u,n=null,o={a:{},n:1,s:"s",f(){}},k="k";function f(){};function E(e){L(e.name+": "+e.message)};` +
		"(async function(){\n" + body + "\n})().catch(E)"
}

func TestErrorMessages(t *testing.T) { checkRecorded(t, "errors.txt", inFunction) }
func TestFeatures(t *testing.T)      { checkRecorded(t, "features.txt", inFunction) }
func TestRoundCounts(t *testing.T)   { checkRecorded(t, "rounds.txt", inFunction) }
func TestSyntax(t *testing.T) {
	checkRecorded(t, "syntax.txt", func(text string) string { return text })
}

func checkRecorded(t *testing.T, name string, wrap func(string) string) {
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	for _, block := range strings.Split(strings.TrimSpace(string(text)), "\n\n")[1:] {
		lines := strings.Split(block, "\n")
		program := engine.Program{Name: "a.js", Source: wrap(strings.ReplaceAll(lines[0], "⏎", "\n")), Trusted: true}
		if strings.HasPrefix(lines[0], "/*module*/") {
			program.Name = "a.mjs"
		}
		if name != "syntax.txt" {
			checkInstruments(t, program)
		}
		for _, recording := range lines[1:] {
			releases, want, _ := strings.Cut(recording, ":")
			releases, mayRefuse := strings.CutSuffix(releases, " or refused")
			for release := range strings.FieldsSeq(releases) {
				got, refused := printed(program, model.ByID("node"+release))
				if got != strings.TrimPrefix(want, " ") && (!refused || !mayRefuse) {
					t.Errorf("%s\nNode %s prints:%s\nthe engine: %s", lines[0], release, want, got)
				}
			}
		}
	}
}

// checkInstruments makes sure that tracing and probing a program change nothing that it prints.
func checkInstruments(t *testing.T, program engine.Program) {
	config := sim.Config{Name: program.Name, Source: program.Source, Format: program.Format(), Model: model.Node26}
	run := func() string {
		outcome, err := sim.Execute(config, func(r *sim.Run) { node.Run(r, &script.Cache{Previews: inspect.Previews}) })
		return fmt.Sprint(outcome.Lines, err)
	}
	plain := run()
	if strings.Contains(plain, "SyntaxError") { // only a program that has run is traced or probed
		return
	}
	config.Traced = true
	traced := run()
	config.Traced, config.Horizon.Search = false, sim.Probe
	if probed := run(); traced != plain || probed != plain {
		t.Errorf("%s\nplain: %s\ntraced: %s\nprobed: %s", program.Source, plain, traced, probed)
	}
}

// printed is the usual output with | for line ends, or the error.
func printed(program engine.Program, m *model.Model) (text string, refused bool) {
	result, err := new(engine.Engine).Explore(program, m)
	var failure *fault.Error
	switch {
	case !errors.As(err, &failure):
		return strings.Join(result.Orders[0].Lines, "|"), false
	case failure.Kind == fault.KindSyntax:
		return "SyntaxError: " + failure.Args[0], false
	}
	return failure.Error(), failure.Kind == fault.KindUnsupported
}
