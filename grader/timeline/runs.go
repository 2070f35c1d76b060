package timeline

import (
	"slices"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
	"loopquiz/exercises"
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
func Explore(e *engine.Engine, program engine.Program, m *model.Model, lang exercises.Lang) (*Runs, error) {
	result, err := e.Explore(program, m)
	if err != nil {
		return nil, err
	}
	return &Runs{Program: program, Model: m, Result: result, engine: e, lang: lang}, nil
}

// Open traces one of a program's orders. For any other, such as the zero value, it traces the usual one.
func Open(e *engine.Engine, program engine.Program, m *model.Model, order engine.Order, lang exercises.Lang) (*Timeline, error) {
	runs, err := Explore(e, program, m, lang)
	if err != nil {
		return nil, err
	}
	isOrder := func(o engine.Order) bool { return o.Runtime == order.Runtime && slices.Equal(o.Path, order.Path) }
	return runs.Timeline(max(0, slices.IndexFunc(runs.Orders, isOrder)))
}

// Under explores the same program under another model.
func (r *Runs) Under(m *model.Model) (*Runs, error) { return Explore(r.engine, r.Program, m, r.lang) }

// Models lists those that a view offers to switch to: the main ones, and the one that was asked for.
func (r *Runs) Models() []*model.Model {
	if slices.Contains(model.Main, r.Model) {
		return model.Main
	}
	return slices.Concat(model.Main, []*model.Model{r.Model})
}

// Timeline traces the order with that index.
func (r *Runs) Timeline(index int) (*Timeline, error) {
	order := r.Orders[index]
	recorded, err := r.engine.Trace(r.Program, order)
	if err != nil {
		return nil, err
	}
	t := &Timeline{
		Run: Walk(recorded), Among: r, Program: r.Program, Model: r.Model, lang: r.lang, forks: r.forks(order, recorded),
		Order: index, Orders: len(r.Orders), Rare: order.Rare, Caveat: r.caveat(),
	}
	return t.cut(), nil
}

// WithAlternatives traces what a page offers: this timeline, among the first orders under each model that can run
// the program.
func (t *Timeline) WithAlternatives() (all []*Timeline, err error) {
	const mostOrders = 8
	for _, m := range t.Among.Models() {
		runs := t.Among
		if m != t.Model {
			if runs, err = runs.Under(m); err != nil {
				continue
			}
		}
		for i := range runs.Orders {
			if m == t.Model && i == t.Order {
				all = append(all, t)
			} else if i < mostOrders {
				other, err := runs.Timeline(i)
				if err != nil {
					return nil, err
				}
				all = append(all, other)
			}
		}
	}
	return all, nil
}

func (r *Runs) caveat() string {
	switch {
	case r.Unpredictable != "":
		return r.lang.T("The output depends on chance or on the clock, so this run is only a sample.")
	case !r.Complete:
		return r.lang.T("There are too many ways to run this program to try them all, so other orders may be possible.")
	}
	return ""
}

// forks finds the moments at which other orders part from one.
func (r *Runs) forks(own engine.Order, recorded *trace.Trace) map[int][]int {
	taken := func(path []int, choice int) int {
		if choice < len(path) {
			return path[choice]
		}
		return 0
	}
	var choices []int
	for at := range recorded.Events {
		if recorded.Events[at].Type == trace.Chose {
			choices = append(choices, at)
		}
	}
	forks := map[int][]int{}
	for i, other := range r.Orders {
		for choice, at := range choices[:min(len(choices), max(len(own.Path), len(other.Path)))] {
			if other.Runtime == own.Runtime && taken(own.Path, choice) != taken(other.Path, choice) {
				forks[at] = append(forks[at], i+1)
				break
			}
		}
	}
	return forks
}
