// Package realrun runs programs on an installed Node or Chromium, and compares what they print with the engine's orders.
package realrun

import (
	"context"
	"errors"
	"os/exec"
	"slices"

	"loopquiz/cmd/loopquiz/internal/chrome"
	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

// Runtime is a real runtime. It runs one program at a time.
type Runtime interface {
	Identity() Identity
	Run(ctx context.Context, program engine.Program, excerpt Excerpt) (Output, error)
	Close()
}

// Identity says which runtime it is.
type Identity struct {
	ID      string       // as a model would be named: "node20", "chromium"
	Name    string       // "Node 20.20.2"
	Version string       // as the runtime gives it
	Model   *model.Model // the model of that version, or else the nearest
}

// Output is what one real run printed, without the frames of stacks.
type Output struct {
	Lines    []string
	ExitCode int
	Paused   bool // the system is known to have kept the runtime waiting
}

// Wanted names the runtimes to use. With no paths, they are looked for.
type Wanted struct {
	Nodes    []string
	Chromium string
	Model    *model.Model // if set, only the runtimes of this model
}

// Open finds the runtimes. The caller closes them.
func Open(ctx context.Context, wanted Wanted) ([]Runtime, error) {
	if len(wanted.Nodes) == 0 && wanted.Chromium == "" {
		if path, err := exec.LookPath("node"); err == nil {
			wanted.Nodes = []string{path}
		}
		var err error
		if wanted.Chromium, err = chrome.Find(); err != nil {
			return nil, err
		}
	}
	var runtimes []Runtime
	for _, path := range wanted.Nodes {
		node, err := openNode(ctx, path)
		if err != nil {
			return nil, err
		}
		runtimes = append(runtimes, node)
	}
	if wanted.Chromium != "" {
		browser, err := openChromium(ctx, wanted.Chromium)
		if err != nil {
			return nil, err
		}
		runtimes = append(runtimes, browser)
	}
	if len(runtimes) == 0 {
		return nil, i18n.Errorf("found neither Node nor Chromium. Put one on PATH, or name it with --node or --chromium")
	}
	if wanted.Model == nil {
		return runtimes, nil
	}
	runtimes = slices.DeleteFunc(runtimes, func(r Runtime) bool { return !covers(wanted.Model, r.Identity().Model) })
	if len(runtimes) == 0 {
		return nil, i18n.Errorf("found no runtime for the model %s. Name one with --node or --chromium", wanted.Model.ID)
	}
	return runtimes, nil
}

// covers reports whether a model that people name stands for a runtime's model. "node" is Node 11 and later.
func covers(named, runtime *model.Model) bool {
	if named == model.Node {
		return runtime.Host == model.HostNode && runtime.Node.DrainsEachCallback
	}
	return slices.Contains(named.Runtimes(), runtime)
}

// suits reports whether an exercise is meant for a runtime: by its models, or for a bare program by what it uses.
func suits(exercise *exercises.Exercise, runtime Runtime) bool {
	actual := runtime.Identity().Model
	switch {
	case exercise.Task != nil:
		return actual.Host == model.HostNode
	case len(exercise.Models) > 0:
		return slices.ContainsFunc(exercise.Models, func(named *model.Model) bool { return covers(named, actual) })
	case actual.Host == model.HostNode:
		return !exercise.Program.IsPage()
	}
	return engine.LikelyModel(exercise.Program).Host == model.HostBrowser
}

// ending is the ending that tells a runtime what the engine takes the program for.
func ending(program engine.Program) string {
	switch program.Format() {
	case trace.Page:
		return ".html"
	case trace.ESModule:
		return ".mjs"
	case trace.CommonJS:
		return ".cjs"
	}
	return ".js"
}

// stopped explains an error that came of a run's context ending.
func stopped(ctx context.Context, err error) error {
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return i18n.Errorf("the real run did not end in time; --timeout allows longer")
	}
	return err
}
