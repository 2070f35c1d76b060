//go:build real

package realrun

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"loopquiz/engine"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
	"loopquiz/reports/terminal"
)

// newestNode is the last of LOOPQUIZ_NODES, or else the one on PATH.
func newestNode(t *testing.T) *Node {
	t.Helper()
	paths := append([]string{"node"}, filepath.SplitList(os.Getenv("LOOPQUIZ_NODES"))...)
	node, err := openNode(t.Context(), paths[len(paths)-1])
	if err != nil {
		t.Fatal(err)
	}
	return node
}

// keptSolutions are the grader's right and wrong solutions to a task, named so.
func keptSolutions(t *testing.T, id string) (codes []engine.Program) {
	t.Helper()
	archive, err := txtar.ParseFile("../../../../grader/testdata/solutions/" + id + ".txtar")
	if errors.Is(err, os.ErrNotExist) {
		return nil
	} else if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		codes = append(codes, engine.Program{Name: file.Name + ".js", Source: string(file.Data)})
	}
	return codes
}

func TestRealTasksPassAndFailAsInTheEngine(t *testing.T) {
	node, checker := newestNode(t), Checker{Engine: new(engine.Engine), Timeout: 5 * time.Minute}
	all, err := exercises.Builtin().All()
	if err != nil {
		t.Fatal(err)
	}
	for _, task := range all {
		if task.Task == nil {
			continue
		}
		t.Run(task.ID, func(t *testing.T) {
			t.Parallel()
			if report := checker.checkTask(t.Context(), node, task); report.Status != Agreed {
				var text strings.Builder
				report.Print(&terminal.Printer{Out: &text, Lang: i18n.English})
				t.Error(text.String())
			}
			confirmLabels(t, node, task)
		})
	}
}

// confirmLabels holds the kept solutions to their names. The real runner loads none with a top-level await.
func confirmLabels(t *testing.T, node *Node, task *exercises.Exercise) {
	t.Helper()
	var codes []engine.Program
	for _, code := range keptSolutions(t, task.ID) {
		if source, err := asCommonJS(code); err == nil {
			codes = append(codes, engine.Program{Name: code.Name, Source: source})
		} else if !strings.Contains(err.Error(), "Top-level await") {
			t.Error(err)
		}
	}
	if len(codes) == 0 {
		return
	}
	results, err := runScenarios(t.Context(), node, task.Task.Scenarios, codes)
	if err != nil {
		t.Fatal(err)
	}
	for i, result := range results {
		if strings.HasPrefix(codes[i].Name, "right") == slices.Contains(result.Passed, false) {
			t.Errorf("%s: scenarios passed: %v", codes[i].Name, result.Passed)
		}
	}
}

// aplusRunner runs the official suite up to its first failure. Mocha has taken the real timers for itself by the
// time that the tests get virtual ones, which a busy machine cannot upset.
const aplusRunner = `
const runSuite = require('promises-aplus-tests');
const timers = [];
let now = 0;
function fire() {
  const timer = timers.sort((a, b) => a.due - b.due).shift();
  now = timer.due;
  if (timers.length > 0) setImmediate(fire);
  timer.callback();
}
globalThis.setTimeout = (callback, ms) => timers.push({ callback, due: now + (ms || 1) }) === 1 && setImmediate(fire);
const MyPromise = new Function(require('fs').readFileSync(process.argv[1], 'utf8') + '; return MyPromise;')();
function deferred() {
  const made = {};
  made.promise = new MyPromise((resolve, reject) => Object.assign(made, { resolve, reject }));
  return made;
}
runSuite({ deferred }, { bail: true, timeout: 5000, reporter: 'min' }, (error) => process.exit(error ? 1 : 0));`

func TestRealPromisesAPlusSuiteAgreesWithTheTask(t *testing.T) {
	node, folder := newestNode(t), t.TempDir()
	install := exec.CommandContext(t.Context(), "npm", "install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", "promises-aplus-tests@2.1.2")
	if output, err := install.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	task, err := exercises.Builtin().Find("write-promise")
	if err != nil {
		t.Fatal(err)
	}
	codes := append(keptSolutions(t, task.ID), engine.Program{Name: "solution.js", Source: task.Task.Solution})
	// A wrong promise may make the official suite wait, so all of them run at once.
	runs := make([]*exec.Cmd, len(codes))
	for i, code := range codes {
		file := filepath.Join(t.TempDir(), "promise.js")
		runs[i] = exec.CommandContext(t.Context(), node.path, "--eval", aplusRunner, file)
		runs[i].Dir = folder
		if err := errors.Join(os.WriteFile(file, []byte(code.Source), 0o600), runs[i].Start()); err != nil {
			t.Fatal(err)
		}
	}
	for i, code := range codes {
		suite, err := new(engine.Engine).CheckUntilBreach(task.Task.Scenarios, code)
		if err != nil {
			t.Fatal(err)
		}
		ours, theirs := suite.Scenarios[len(suite.Scenarios)-1].Breach == nil, runs[i].Wait() == nil
		if ours != theirs {
			t.Errorf("%s: passes our scenarios: %v; passes promises-aplus-tests: %v", code.Name, ours, theirs)
		}
	}
}
