package engine_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"loopquiz/engine"
	"loopquiz/engine/fault"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// recorded is a program with what real runtimes printed for it.
type recorded struct {
	program  engine.Program
	race     bool
	runtimes map[string]recording
}

type recording struct {
	Runs   int
	Orders []struct {
		Count int
		Lines []string
	}
}

var raceNote = regexp.MustCompile(`(?m)^(//|<!--) race`)

func corpus(tb testing.TB) []recorded {
	tb.Helper()
	paths, err := filepath.Glob("testdata/corpus/*/*")
	if err != nil {
		tb.Fatal(err)
	}
	var all []recorded
	for _, path := range paths {
		if filepath.Ext(path) == ".json" {
			continue
		}
		source, sourceErr := os.ReadFile(path)
		recordings, recordingsErr := os.ReadFile(strings.TrimSuffix(path, filepath.Ext(path)) + ".json")
		entry := recorded{program: engine.Program{Name: path, Source: string(source), Trusted: true}, race: raceNote.Match(source)}
		if err := errors.Join(sourceErr, recordingsErr, json.Unmarshal(recordings, &entry.runtimes)); err != nil {
			tb.Fatal(path, err)
		}
		all = append(all, entry)
	}
	return all
}

func (r recorded) under(m *model.Model) (recordings []recording) {
	for _, runtime := range m.Runtimes() {
		if found, ok := r.runtimes[runtime.ID]; ok {
			recordings = append(recordings, found)
		}
	}
	return recordings
}

// varied reports whether the runtimes printed more than one order between them.
func varied(recordings []recording) bool {
	return slices.ContainsFunc(recordings, func(r recording) bool {
		return len(r.Orders) > 1 || !slices.Equal(r.Orders[0].Lines, recordings[0].Orders[0].Lines)
	})
}

func checkPrediction(t *testing.T, entry recorded, recordings []recording, result engine.Result) {
	t.Helper()
	name := entry.program.Name
	if !result.Complete {
		t.Errorf("%s: the exploration is incomplete", name)
	}
	for _, real := range recordings {
		for _, order := range real.Orders {
			recurs := order.Count >= 2 || order.Count*3 >= real.Runs
			if _, predicted := result.Find(order.Lines); recurs && !predicted {
				t.Errorf("%s: the real order %q is not predicted; the first prediction is %q", name, order.Lines, result.Orders[0].Lines)
			}
		}
	}
	if usual := recordings[0].Orders[0].Lines; !entry.race && !slices.Equal(result.Orders[0].Lines, usual) {
		t.Errorf("%s: the usual order is %q, not %q", name, usual, result.Orders[0].Lines)
	}
}

func mayBeRefused(program engine.Program, err error) bool {
	var failure *fault.Error
	return errors.As(err, &failure) && failure.Kind == fault.KindUnsupported && strings.HasPrefix(filepath.Base(program.Name), "stream-")
}

func TestModelsPrintWhatRealRuntimesPrinted(t *testing.T) {
	all := corpus(t)
	for _, m := range model.All {
		t.Run(m.ID, func(t *testing.T) {
			t.Parallel()
			var e engine.Engine
			var stable, oneOrdinary, single int
			for _, entry := range all {
				recordings := entry.under(m)
				if len(recordings) == 0 {
					continue
				}
				result, err := e.Explore(entry.program, m)
				if err != nil {
					if !mayBeRefused(entry.program, err) {
						t.Error(err)
					}
					continue
				}
				checkPrediction(t, entry, recordings, result)
				if !entry.race && !varied(recordings) {
					stable++
					oneOrdinary += count(len(result.Ordinary()) == 1)
					single += count(result.Single())
				}
			}
			if oneOrdinary*100 < stable*95 || single*100 < stable*85 {
				t.Errorf("of %d programs that never varied, only %d have one ordinary order and %d no other", stable, oneOrdinary, single)
			}
		})
	}
}

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func TestTracesReplayTheirOrders(t *testing.T) {
	var e engine.Engine
	for _, entry := range corpus(t) {
		for _, m := range model.Main {
			result, err := e.Explore(entry.program, m)
			if err != nil || len(entry.under(m)) == 0 {
				continue
			}
			for _, order := range result.Orders[:min(4, len(result.Orders))] {
				run, err := e.Trace(entry.program, order)
				if err != nil {
					t.Fatal(err)
				}
				if printed := printedIn(run); !slices.Equal(printed, order.Lines) {
					t.Errorf("%s under %s: the trace of %q prints %q", entry.program.Name, m.ID, order.Lines, printed)
				}
			}
		}
	}
}

func printedIn(run *trace.Trace) (lines []string) {
	for _, event := range run.Events {
		if event.Type == trace.Printed {
			lines = append(lines, event.Text)
		}
	}
	return lines
}

func BenchmarkCorpus(b *testing.B) {
	for _, m := range model.Main {
		all := slices.DeleteFunc(corpus(b), func(r recorded) bool { return len(r.under(m)) == 0 })
		b.Run(m.ID, func(b *testing.B) {
			var e engine.Engine
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				_, _ = e.Explore(all[i%len(all)].program, m)
			}
		})
	}
}
