package engine

import (
	"path/filepath"
	"slices"
	"sync"
	"time"

	"loopquiz/engine/internal/browser"
	"loopquiz/engine/internal/explore"
	"loopquiz/engine/internal/node"
	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/worker"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

var (
	fullBudget     = explore.Budget{Runs: 2000, Steps: 3_000_000}
	believedBudget = explore.Budget{Runs: 48, Steps: 60_000}
)

// exploreTime ends an exploration in time to answer before the worker is killed.
const exploreTime = worker.TimeLimit * 5 / 8

// local runs programs in this process.
type local struct {
	mu     sync.Mutex
	recent []compiled // diagnosis runs one program many times over
}

type compiled struct {
	program Program
	scripts *script.Cache
}

func (l *local) explore(program Program, m *model.Model, beliefs model.Beliefs) (Result, error) {
	budget := fullBudget
	if beliefs != 0 {
		budget = believedBudget
	}
	if !program.Trusted {
		budget.Deadline = time.Now().Add(exploreTime)
	}
	ready := l.compile(program)
	result := Result{Complete: true}
	for i, runtime := range m.Runtimes() {
		found, unpredictable, err := ready.explore(runtime, beliefs, budget)
		if err != nil {
			return Result{}, err
		}
		result.Complete = result.Complete && found.Complete && unpredictable == ""
		result.Unpredictable = max(result.Unpredictable, unpredictable)
		result.Relevant |= found.Consulted
		result.Runs += found.Runs
		result.merge(found.Found, runtime, i > 0)
		if !found.Peculiar {
			break
		}
	}
	return result, nil
}

func (c compiled) explore(runtime *model.Model, beliefs model.Beliefs, budget explore.Budget) (explore.Result, Unpredictable, error) {
	found, err := explore.Orders(func(path []int) (sim.Outcome, error) {
		return c.run(sim.Config{Model: runtime, Beliefs: beliefs, Path: path})
	}, budget)
	switch {
	case err != nil:
		return found, "", err
	case found.Random:
		return found, UsesRandom, nil
	case found.ReadClock && beliefs == 0:
		skewed, err := c.run(sim.Config{Model: runtime, Skewed: true})
		if err != nil || !found.Prints(skewed.Lines) {
			return found, PrintsClock, nil
		}
	}
	return found, "", nil
}

// merge adds one runtime's orders. An order that is ordinary in any runtime is ordinary.
func (r *Result) merge(found []explore.Found, runtime *model.Model, secondRuntime bool) {
	for _, f := range found {
		order := newOrder(f.Outcome)
		order.Rare, order.Causes, order.Runtime, order.Model, order.Path = f.Rare, f.Causes, runtime.ID, runtime, f.Path
		if !secondRuntime {
			r.Orders = append(r.Orders, order)
			continue
		}
		order.Causes = append([]trace.Cause{trace.WhichBrowser}, order.Causes...)
		switch i := slices.IndexFunc(r.Orders, func(o Order) bool { return slices.Equal(o.Lines, f.Lines) }); {
		case i >= 0 && (f.Rare || !r.Orders[i].Rare):
		case f.Rare:
			r.Orders = append(r.Orders, order)
		default:
			if i >= 0 {
				r.Orders = slices.Delete(r.Orders, i, i+1)
			}
			r.Orders = slices.Insert(r.Orders, len(r.Ordinary()), order)
		}
	}
}

func (l *local) trace(program Program, order Order) (*trace.Trace, error) {
	outcome, err := l.compile(program).run(sim.Config{Model: model.ByID(order.Runtime), Path: order.Path, Traced: true})
	return outcome.Trace, err
}

func (c compiled) run(config sim.Config) (sim.Outcome, error) {
	config.Name, config.Source, config.Format = filepath.Base(c.program.Name), c.program.Source, c.program.Format()
	return sim.Execute(config, func(r *sim.Run) {
		if r.Model.Host == model.HostBrowser {
			browser.Run(r, c.scripts)
		} else {
			node.Run(r, c.scripts)
		}
	})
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
	fresh := compiled{program, new(script.Cache)}
	if len(program.Source) <= largestKept {
		l.recent = append(l.recent[max(0, len(l.recent)-kept+1):], fresh)
	}
	return fresh
}
