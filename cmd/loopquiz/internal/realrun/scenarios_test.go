//go:build real

package realrun

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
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
	node, err := OpenNode(t.Context(), paths[len(paths)-1])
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
			codes := []engine.Program{{Name: "solution.js", Source: task.Task.Solution}, {Name: "starter.js", Source: task.Program.Source}}
			for _, code := range keptSolutions(t, task.ID) {
				if !strings.Contains(code.Source, "log(await ") { // the real runner loads a solution as CommonJS
					codes = append(codes, code)
				}
			}
			if report := checker.checkSolutions(t.Context(), node, task.ID, task.Task.Scenarios, codes); report.Status != Agreed {
				var text strings.Builder
				report.Print(&terminal.Printer{Out: &text, Lang: i18n.English})
				t.Error(text.String())
			}
		})
	}
}

// aplusRunner runs the official suite up to its first failure. Its timers of up to 150 ms run on the real clock, in order,
// and its tests get all the time that a busy machine needs.
const aplusRunner = `
const MyPromise = new Function(require('fs').readFileSync(process.argv[1], 'utf8') + '; return MyPromise;')();
function deferred() {
  const made = {};
  made.promise = new MyPromise((resolve, reject) => Object.assign(made, { resolve, reject }));
  return made;
}
require('promises-aplus-tests')({ deferred }, { bail: true, timeout: 10000, reporter: 'min' }, (error) => process.exit(error ? 1 : 0));`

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
	// The official suite mostly waits, so all of them run at once.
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
