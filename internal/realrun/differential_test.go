//go:build real

package realrun

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/internal/chrome"
	"loopquiz/internal/i18n"
	"loopquiz/reports/terminal"
)

const (
	batchSize = 100
	// Of this many programs, one also runs in a process of its own, where a cold start changes the timing.
	coldShare = 20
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
			t.Parallel()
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
	first := checker.Check(t.Context(), runtime, program.Name, program)
	report := first
	if first.Status == Missed {
		checker.Runs = 2 * extraRuns
		report = checker.Check(t.Context(), runtime, program.Name, program)
	}
	again := slices.ContainsFunc(report.Misses(), func(miss Seen) bool {
		return len(report.Seen) == len(report.unpredicted()) ||
			slices.ContainsFunc(first.Seen, func(seen Seen) bool { return slices.Equal(seen.Lines, miss.Lines) })
	})
	if report.Status == Missed && !again {
		report.Status = Agreed
	}
	if report.Status == Missed || report.Status == Failed {
		var text strings.Builder
		report.Print(&terminal.Printer{Out: &text, Lang: i18n.English})
		t.Errorf("\n%s\n%s", text.String(), program.Source)
	}
	return report
}

func TestBank(t *testing.T) {
	bank, err := exercises.Builtin().All()
	if err != nil {
		t.Fatal(err)
	}
	onEachRuntime(t, func(t *testing.T, runtime Runtime) {
		for _, exercise := range bank {
			if !Suits(exercise, runtime) {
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

// TestRandomPrograms takes its size from LOOPQUIZ_PROGRAMS, which counts those for each Node, and its seed from LOOPQUIZ_SEED.
func TestRandomPrograms(t *testing.T) {
	count, seed := setting(t, "LOOPQUIZ_PROGRAMS", 400), setting(t, "LOOPQUIZ_SEED", 1)
	onEachRuntime(t, func(t *testing.T, runtime Runtime) {
		node, isNode := runtime.(*Node)
		programs := make([]engine.Program, count)
		if !isNode {
			programs = programs[:(count+pageCost-1)/pageCost]
		}
		for i := range programs {
			source := randomProgram(runtime.Identity().Model, uint64(seed), i)
			programs[i] = engine.Program{Name: fmt.Sprintf("random-%d-%d.js", seed, i), Source: source, Trusted: true}
		}
		var round round
		for batch := range slices.Chunk(programs, batchSize) {
			outputs := make([]*Output, len(batch))
			if isNode {
				outputs = runBatch(t, node, batch)
			}
			for i, program := range batch {
				round.compare(t, runtime, program, outputs[i])
			}
		}
		t.Logf("seed %d: %+v", seed, round)
		if round.Incomplete*20 > round.Programs {
			t.Errorf("exploration was incomplete for %d of %d programs", round.Incomplete, round.Programs)
		}
	})
}

// round counts the comparisons on one runtime.
type round struct {
	Programs, Missed int
	Single           int // programs with just one predicted order
	Incomplete       int // those with too many orders to list
	Undecided        int // incomplete ones whose real order was not among those found
	Strays           int // unpredicted orders that did not recur
}

// compare accepts an output from a batch if it was predicted. Otherwise the program runs by itself.
func (r *round) compare(t *testing.T, runtime Runtime, program engine.Program, batched *Output) {
	r.Programs++
	result, err := new(engine.Engine).Explore(program, runtime.Identity().Model)
	if err != nil {
		t.Errorf("%v\n%s", err, program.Source)
		return
	}
	if result.Single() {
		r.Single++
	} else if !result.Complete {
		r.Incomplete++
	}
	runs := 1
	stray := batched != nil && !isPredicted(*batched, result.Orders)
	if stray {
		runs = 3
	} else if batched != nil && r.Programs%coldShare != 0 {
		return
	}
	switch report := confirm(t, runtime, program, runs); {
	case report.Status == Missed:
		r.Missed++
	case report.Status == Skipped:
		r.Undecided++
	case stray || len(report.unpredicted()) > 0:
		r.Strays++
	}
}

// runBatch runs programs in one process, and starts another whenever a program ends it.
func runBatch(t *testing.T, node *Node, programs []engine.Program) []*Output {
	dir := t.TempDir()
	save := func(name, content string) error { return os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600) }
	driver, err := os.ReadFile("testdata/batch.js")
	err = errors.Join(err, save("batch.js", string(driver)), save("package.json", "{}"))
	for i, program := range programs {
		err = errors.Join(err, save(strconv.Itoa(i)+".js", program.Source))
	}
	var outputs []*Output
	for len(outputs) < len(programs) {
		err = errors.Join(err, save("first", strconv.Itoa(len(outputs))))
		all, runErr := node.execute(t.Context(), filepath.Join(dir, "batch.js"))
		if err = errors.Join(err, runErr); err != nil || len(all.Lines) == 0 {
			t.Fatalf("the batch did not run: %v", err)
		}
		for _, line := range all.Lines {
			if line == "\f" {
				outputs = append(outputs, new(Output))
			} else {
				last := outputs[len(outputs)-1]
				last.Lines = append(last.Lines, line)
			}
		}
	}
	return outputs
}
