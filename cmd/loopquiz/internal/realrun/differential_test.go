//go:build real

package realrun

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"loopquiz/cmd/loopquiz/internal/chrome"
	"loopquiz/engine"
	"loopquiz/engine/fault"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
	"loopquiz/reports/terminal"
)

const (
	batchSize = 100
	// Of this many programs, one runs in a process of its own, where a cold start changes the timing.
	coldShare = 25
	// A page takes this many times longer than a program in a batch.
	pageCost = 10
)

func setting(t *testing.T, name string, usual int) int {
	t.Helper()
	if os.Getenv(name) == "" {
		return usual
	}
	value, err := strconv.Atoi(os.Getenv(name))
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return value
}

// onEachRuntime runs a subtest for each Node in LOOPQUIZ_NODES and for Chromium.
func onEachRuntime(t *testing.T, test func(*testing.T, Runtime)) {
	browser, err := chrome.Find()
	if err != nil {
		t.Fatal(err)
	}
	nodes := filepath.SplitList(os.Getenv("LOOPQUIZ_NODES"))
	if len(nodes) == 0 || browser == "" {
		t.Fatal("these tests need Chromium on PATH, and a list of Node binaries in LOOPQUIZ_NODES")
	}
	runtimes, err := Open(t.Context(), Wanted{Nodes: nodes, Chromium: browser})
	if err != nil {
		t.Fatal(err)
	}
	for _, runtime := range runtimes {
		t.Run(runtime.Identity().ID, func(t *testing.T) {
			// Only in Node can a pause be told from a miss, so Chromium has the machine to itself.
			if _, isNode := runtime.(*Node); isNode {
				t.Parallel()
			}
			defer runtime.Close()
			test(t, runtime)
		})
	}
}

// confirm checks a program, and checks it afresh after a miss: among thousands, even a recurring pause will happen.
func confirm(t *testing.T, runtime Runtime, program engine.Program, runs int) Report {
	t.Helper()
	checker := Checker{Engine: new(engine.Engine), Runs: runs, Timeout: time.Minute}
	defer checker.Engine.Close()
	report := checker.check(t.Context(), runtime, program.Name, program)
	if report.Status == Missed {
		checker.Runs = extraRuns
		report = checker.check(t.Context(), runtime, program.Name, program)
	}
	if report.Status == Missed || report.Status == Failed {
		var text strings.Builder
		report.Print(&terminal.Printer{Out: &text, Lang: i18n.English})
		t.Errorf("\n%s\n%s", text.String(), program.Source)
	}
	return report
}

func TestRealBank(t *testing.T) {
	bank, err := exercises.Builtin().All()
	if err != nil {
		t.Fatal(err)
	}
	onEachRuntime(t, func(t *testing.T, runtime Runtime) {
		for _, exercise := range bank {
			if exercise.Task != nil || !suits(exercise, runtime) {
				continue
			}
			// Node 11 is too old for much of what "node" stands for.
			report := confirm(t, runtime, exercise.Program, 1)
			named := slices.ContainsFunc(exercise.Models, func(m *model.Model) bool { return slices.Contains(m.Runtimes(), report.Runtime.Model) })
			if report.Status == Skipped && named {
				t.Errorf("%s: %v", exercise.ID, report.Reason)
			}
		}
	})
}

// TestRealPrograms takes its size from LOOPQUIZ_PROGRAMS, which counts those for each Node, and its seed from LOOPQUIZ_SEED.
func TestRealPrograms(t *testing.T) {
	count, seed := setting(t, "LOOPQUIZ_PROGRAMS", 400), setting(t, "LOOPQUIZ_SEED", 1)
	onEachRuntime(t, func(t *testing.T, runtime Runtime) {
		_, isNode := runtime.(*Node)
		programs := make([]engine.Program, count)
		if !isNode {
			programs = programs[:(count+pageCost-1)/pageCost]
		}
		for i := range programs {
			source := randomProgram(runtime.Identity().Model, uint64(seed), i)
			programs[i] = engine.Program{Name: fmt.Sprintf("random-%d-%d.js", seed, i), Source: source, Trusted: true}
		}
		round := round{t: t, runtime: runtime}
		for batch := range slices.Chunk(programs, batchSize) {
			round.compare(batch)
		}
		t.Logf("seed %d: %+v", seed, round.counts)
		if round.Incomplete*20 > round.Programs {
			t.Errorf("exploration was incomplete for %d of %d programs", round.Incomplete, round.Programs)
		}
	})
}

// round is the comparison on one runtime.
type round struct {
	t       *testing.T
	runtime Runtime
	counts
}

type counts struct {
	Programs, Missed int
	Single           int // programs with just one predicted order
	Incomplete       int // those with too many orders to list
	Alone            int // those that ran in a process or page of their own
	Undecided        int // those of them that could not be compared, for pauses or too many orders
}

type trial struct {
	engine.Program
	orders []engine.Order
}

// compare accepts a program whose output in a batch was predicted. One that a pause disturbed joins another batch.
// Any other program runs alone, and so does a sample of all.
func (r *round) compare(programs []engine.Program) {
	node, isNode := r.runtime.(*Node)
	var waiting []trial
	for _, program := range programs {
		result, err := new(engine.Engine).Explore(program, r.runtime.Identity().Model)
		if refused, ok := errors.AsType[*fault.Error](err); ok && strings.HasPrefix(refused.Format, "%s ends while an uncaught exception") {
			continue // docs/models.md lists this refusal
		} else if err != nil {
			r.t.Errorf("%v\n%s", err, program.Source)
			continue
		}
		r.count(result)
		if !isNode || r.Programs%coldShare == 0 {
			r.runAlone(program, 1)
		} else {
			waiting = append(waiting, trial{program, result.Orders})
		}
	}
	for attempt := 1; len(waiting) > 0; attempt++ {
		trials := waiting
		waiting = nil
		for i, output := range runBatch(r.t, node, trials) {
			switch {
			case isPredicted(output.Lines, trials[i].orders):
			case output.Paused && attempt < extraRuns:
				waiting = append(waiting, trials[i])
			default:
				r.t.Logf("%s printed %v in a batch, paused: %t\n%s", trials[i].Name, output.Lines, output.Paused, trials[i].Source)
				r.runAlone(trials[i].Program, 3)
			}
		}
	}
}

func (r *round) count(result engine.Result) {
	r.Programs++
	if result.Single() {
		r.Single++
	} else if !result.Complete {
		r.Incomplete++
	}
}

func (r *round) runAlone(program engine.Program, runs int) {
	r.Alone++
	switch confirm(r.t, r.runtime, program, runs).Status {
	case Missed:
		r.Missed++
	case Skipped:
		r.Undecided++
	}
}

// runBatch runs programs in one process, and starts another whenever a program ends it.
func runBatch(t *testing.T, node *Node, trials []trial) []Output {
	driver, err := os.ReadFile("testdata/batch.js")
	if err != nil {
		t.Fatal(err)
	}
	var outputs []Output
	for len(outputs) < len(trials) {
		source := "const programs = [];\n"
		for _, trial := range trials[len(outputs):] {
			source += "programs.push(() => {\n" + trial.Source + "});\n"
		}
		all, err := runUnlessStuck(t.Context(), node, engine.Program{Name: "batch.js", Source: source + string(driver)})
		if err != nil || !slices.ContainsFunc(all.Lines, func(line string) bool { return strings.HasPrefix(line, "\f") }) {
			t.Fatalf("the batch did not run: %v", err)
		}
		var lines []string
		for _, line := range all.Lines {
			if millis, ended := strings.CutPrefix(line, "\f"); ended {
				outputs, lines = append(outputs, Output{Lines: lines, Paused: isPause(millis)}), nil
			} else {
				lines = append(lines, line)
			}
		}
	}
	return outputs
}

// runUnlessStuck tries again after a minute: once in a long while, a real Node hangs as it exits.
func runUnlessStuck(ctx context.Context, node *Node, program engine.Program) (output Output, err error) {
	for range 3 {
		attempt, cancel := context.WithTimeout(ctx, time.Minute)
		output, err = node.Run(attempt, program, Excerpt{})
		stuck := attempt.Err() != nil
		cancel()
		if !stuck {
			break
		}
	}
	return output, err
}
