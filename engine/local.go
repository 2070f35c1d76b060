package engine

import (
	"path/filepath"
	"slices"
	"sync"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/browser"
	"loopquiz/engine/internal/inspect"
	"loopquiz/engine/internal/node"
	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// local runs programs in this process.
type local struct {
	mu     sync.Mutex
	recent []compiled // diagnosis runs one program many times over
}

type compiled struct {
	program  Program
	scripts  *script.Cache
	horizons *horizons
}

// compile finds the program among the recent ones. Its code is compiled when a run first needs it.
func (l *local) compile(program Program) compiled {
	const kept, largestKept = 32, 32 << 10
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, c := range l.recent {
		if c.program == program {
			return c
		}
	}
	fresh := compiled{program, &script.Cache{Previews: inspect.Previews}, new(horizons)}
	if len(program.Source) <= largestKept {
		l.recent = append(l.recent[max(0, len(l.recent)-kept+1):], fresh)
	}
	return fresh
}

func (l *local) trace(program Program, order Order) (*trace.Trace, error) {
	config := sim.Config{Model: order.Model, Path: order.Path, Traced: true}
	config.Horizon = sim.Horizon{Search: sim.Replay, Endless: order.Endless, Entries: len(order.Entries)}
	outcome, err := l.compile(program).execute(config)
	if err != nil {
		return nil, err
	}
	if order.Entries == nil { // only its choices were kept
		return outcome.Trace, nil
	}
	lines := order.Lines
	if outcome.Unfinished {
		lines = lines[:min(len(lines), len(outcome.Lines))]
	}
	if !slices.Equal(outcome.Lines, lines) || !outcome.Unfinished && len(outcome.Entries) != len(order.Entries) {
		return nil, fault.Bug("a replay printed something else")
	}
	t := outcome.Trace
	t.ExitCode, t.Endless = order.ExitCode, order.Endless
	for i := range min(len(t.Console), len(order.Entries)) {
		t.Console[i].Readings = order.Entries[i].Readings
	}
	return t, nil
}

func (c compiled) execute(config sim.Config) (sim.Outcome, error) {
	config.Name, config.Source, config.Format = filepath.Base(c.program.Name), c.program.Source, c.program.Format()
	return sim.Execute(config, func(r *sim.Run) {
		if r.Model.Host == model.HostBrowser {
			browser.Run(r, c.scripts)
		} else {
			node.Run(r, c.scripts)
		}
	})
}
