package realrun

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
	"loopquiz/internal/i18n"
	"loopquiz/internal/textfile"
)

// maxOutputBytes is well above what the engine lets a program print.
const maxOutputBytes = 32 << 20

// calmMillis is the most that a run may wait for a processor and still count as undisturbed.
const calmMillis = 2

//go:embed pauses.js
var pauseWatcher []byte

// Node is an installed Node.
type Node struct {
	path     string
	identity Identity
}

// openNode asks a Node for its version.
func openNode(ctx context.Context, name string) (*Node, error) {
	path, err := lookPath(name)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, 20*time.Second)
	defer cancel()
	output, err := exec.CommandContext(ctx, path, "--version").Output()
	if err != nil {
		return nil, i18n.Errorf("%s did not start: %v", name, err)
	}
	version, _, _ := strings.Cut(string(output), "\n")
	version = strings.TrimSpace(version)
	var major int
	if _, err := fmt.Sscanf(version, "v%d.", &major); err != nil {
		return nil, i18n.Errorf("%s is not Node: it gives its version as %q", name, version)
	}
	if major < majorOf(model.Node8) {
		return nil, i18n.Errorf("%s is Node %s, and the oldest model is of Node 8", name, version)
	}
	identity := Identity{ID: "node" + strconv.Itoa(major), Name: "Node " + version[1:], Version: version, Model: nodeModel(major)}
	return &Node{path: path, identity: identity}, nil
}

// lookPath gives a path that holds in any folder.
func lookPath(name string) (string, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return "", i18n.Errorf("%s is not a program that can be run", name)
	}
	return filepath.Abs(path)
}

func majorOf(m *model.Model) int {
	major, _ := strconv.Atoi(strings.Split(m.Version, ".")[0])
	return major
}

// nodeModel is the model of a version, or else of the next one that has a model.
func nodeModel(major int) *model.Model {
	found := model.Node26
	for _, m := range model.All {
		if m.Host == model.HostNode && m.Members == nil && majorOf(m) >= major && majorOf(m) < majorOf(found) {
			found = m
		}
	}
	return found
}

// Identity says which Node it is.
func (n *Node) Identity() Identity { return n.identity }

// Close does nothing: no process outlives its run.
func (n *Node) Close() {}

// Run executes a program in a new folder that holds nothing else, to its end or that of the excerpt.
func (n *Node) Run(ctx context.Context, program engine.Program, excerpt Excerpt) (Output, error) {
	root, err := os.MkdirTemp("", "loopquiz-")
	if err != nil {
		return Output{}, err
	}
	defer os.RemoveAll(root)
	// The nearest package.json decides whether a .js file is a module, so one of our own shields it from any above.
	file := filepath.Join(root, "quiz", fileName(program))
	if err := errors.Join(
		os.WriteFile(filepath.Join(root, "package.json"), []byte(`{}`), 0o600),
		os.WriteFile(filepath.Join(root, "pauses.js"), pauseWatcher, 0o600),
		os.Mkdir(filepath.Dir(file), 0o700),
		os.WriteFile(file, []byte(program.JavaScript()), 0o600),
	); err != nil {
		return Output{}, err
	}
	output, err := n.execute(ctx, file, excerpt)
	millis, _ := os.ReadFile(filepath.Join(root, "paused")) // without it, no pause is known
	output.Paused = isPause(string(millis))
	return output, err
}

func isPause(millis string) bool {
	waited, err := strconv.ParseFloat(millis, 64)
	return err == nil && waited > calmMillis
}

func fileName(program engine.Program) string {
	name := filepath.Base(program.Name)
	if format, _ := trace.FormatOf(name); format != "" {
		name = strings.TrimSuffix(name, filepath.Ext(name))
	}
	return name + ending(program)
}

func (n *Node) execute(ctx context.Context, file string, excerpt Excerpt) (Output, error) {
	cmd := exec.CommandContext(ctx, n.path, file)
	cmd.Dir = filepath.Dir(file)
	cmd.Env = slices.DeleteFunc(cmd.Environ(), func(variable string) bool {
		return strings.HasPrefix(variable, "NODE_") || strings.HasPrefix(variable, "FORCE_COLOR=")
	})
	cmd.Env = append(cmd.Env, "NODE_OPTIONS=--require ../pauses.js")
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return Output{}, err
	}
	if err := cmd.Start(); err != nil {
		return Output{}, i18n.Errorf("%s did not start: %v", n.path, err)
	}
	defer context.AfterFunc(ctx, func() { _ = stdout.Close() })() // a launcher's child may hold the pipe open
	if excerpt.For > 0 {
		defer time.AfterFunc(excerpt.For, func() { _ = stdout.Close() }).Stop()
		printed := excerpt.read(stdout)
		_ = cmd.Process.Kill()
		_ = cmd.Wait() // it reports the kill
		return Output{Lines: excerpt.cut(linesOf(printed))}, ctx.Err()
	}
	printed, readErr := textfile.Bytes(stdout, "stdout", maxOutputBytes)
	if readErr != nil {
		_ = cmd.Process.Kill()
	}
	err = cmd.Wait()
	if readErr != nil || cmd.ProcessState == nil || !cmd.ProcessState.Exited() || ctx.Err() != nil {
		return Output{}, stopped(ctx, cmp.Or(readErr, err, ctx.Err()))
	}
	return Output{Lines: linesOf(string(printed)), ExitCode: cmd.ProcessState.ExitCode()}, nil
}
