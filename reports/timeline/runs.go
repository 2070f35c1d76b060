package timeline

import (
	"slices"
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
	"loopquiz/internal/i18n"
)

// Runs are the ways that a program can run under one model: one for each possible order.
type Runs struct {
	Program engine.Program
	Model   *model.Model
	engine.Result

	engine *engine.Engine
	lang   i18n.Lang
}

// Explore finds the runs of a program, whose timelines will speak the given language.
func Explore(e *engine.Engine, program engine.Program, m *model.Model, lang i18n.Lang) (*Runs, error) {
	result, err := e.Explore(program, m)
	if err != nil {
		return nil, err
	}
	return &Runs{Program: program, Model: m, Result: result, engine: e, lang: lang}, nil
}

// Models lists those that a view offers to switch to: the main ones, and the one that was asked for.
func Models(asked *model.Model) []*model.Model {
	if slices.Contains(model.Main, asked) {
		return model.Main
	}
	return slices.Concat(model.Main, []*model.Model{asked})
}

// Timeline traces the order with that index.
func (r *Runs) Timeline(order int) (*Timeline, error) {
	recorded, err := r.engine.Trace(r.Program, r.Orders[order])
	if err != nil {
		return nil, err
	}
	return r.replayed(order, recorded), nil
}

// Of is the timeline of a trace that stands alone. It knows of no other order.
func Of(recorded *trace.Trace, order engine.Order, lang i18n.Lang) *Timeline {
	return (&Runs{Result: engine.Result{Orders: []engine.Order{order}}, lang: lang}).replayed(0, recorded)
}

func (r *Runs) replayed(order int, recorded *trace.Trace) *Timeline {
	t := &Timeline{Runs: r, Order: order, Runtime: model.ByID(recorded.Model), trace: recorded}
	t.replay()
	return t
}

// OrderName is how a list of orders shows one of them.
func (r *Runs) OrderName(order int) string {
	if r.Orders[order].Rare {
		return r.lang.T("order %d of %d (rare)", order+1, len(r.Orders))
	}
	return r.lang.T("order %d of %d", order+1, len(r.Orders))
}

// Caveat says why the orders may not be all that there are. It is empty where they are.
func (r *Runs) Caveat() string {
	switch {
	case r.Unpredictable != "":
		return r.lang.T("The output depends on chance or on the clock, so this run is only a sample.")
	case !r.Complete:
		return r.lang.T("There are too many ways to run this program to try them all, so other orders may be possible.")
	}
	return ""
}

// Caption names the runtime, and the order if there are several.
func (t *Timeline) Caption() string {
	parts := []string{t.Runtime.Name}
	if len(t.Orders) > 1 {
		parts = append(parts, t.OrderName(t.Order))
	}
	return strings.Join(parts, " · ")
}

// forks maps the number of a choice to the other orders, counted from 1, that part from this one there.
func (t *Timeline) forks() map[int][]int {
	taken := func(path []int, choice int) int {
		if choice < len(path) {
			return path[choice]
		}
		return 0
	}
	own, forks := t.Orders[t.Order], map[int][]int{}
	for i, other := range t.Orders {
		if other.Runtime != own.Runtime {
			continue
		}
		for choice := range max(len(own.Path), len(other.Path)) {
			if taken(own.Path, choice) != taken(other.Path, choice) {
				forks[choice] = append(forks[choice], i+1)
				break
			}
		}
	}
	return forks
}
