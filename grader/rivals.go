package grader

import (
	"slices"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/parallel"
)

// elsewhere is the program under the other runtimes than the key's.
type elsewhere struct {
	results map[*model.Model]engine.Result // one has no orders if the run failed
	rivals  candidates
}

// otherRuntimes lists those that the key is not for, unless running the program under them would take too long.
func (k *Key) otherRuntimes() []*model.Model {
	const mostSteps = 150_000 // of all the key's runs, which each other runtime would repeat
	if steps := k.Result.Steps + misconception.StepsPerEntry*len(k.Result.Orders[0].Entries); steps*k.Result.Runs > mostSteps {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(model.All), func(m *model.Model) bool { return m.Members != nil || slices.Contains(k.Model.Runtimes(), m) })
}

// rivalsIn picks the orders of other runtimes that are wrong here, and not just because a runtime lacks something.
func (k *Key) rivalsIn(results []engine.Result) (rivals []engine.Order) {
	for _, result := range results {
		for _, order := range result.Orders {
			_, possible := k.Result.Find(order.Lines)
			if !possible && misconception.Crashes(order) <= misconception.Crashes(k.Result.Orders[0]) {
				rivals = append(rivals, order)
			}
		}
	}
	return rivals
}

// usualRivals are those that other runtimes usually print, which cost much less to find than all of them.
func (k *Key) usualRivals() []engine.Order {
	return k.rivalsIn(slices.Collect(parallel.Map(k.otherRuntimes(), k.Trial().On)))
}

func (k *Key) exploreElsewhere() elsewhere {
	runtimes := k.otherRuntimes()
	results := slices.Collect(parallel.Map(runtimes, k.exploreOn))
	found := elsewhere{map[*model.Model]engine.Result{}, k.newCandidates(k.rivalsIn(results))}
	for i, runtime := range runtimes {
		found.results[runtime] = results[i]
	}
	return found
}

// exploreOn finds the orders of another runtime. Where the key took many runs, rare ones are not worth their cost.
func (k *Key) exploreOn(runtime *model.Model) engine.Result {
	const fewRuns, mostSteps = 12, 300_000
	usual := k.Trial().On(runtime)
	var result engine.Result
	var err error
	switch {
	case k.Result.Runs == 1 && usual.Complete: // nothing in it is a matter of timing
		return usual
	case k.Result.Runs <= fewRuns:
		result, err = k.engine.Explore(k.Program, runtime)
	default:
		result, err = k.engine.Sample(k.Program, runtime, mostSteps)
	}
	if err != nil || result.Unpredictable != "" {
		return usual
	}
	return result
}

// resultUnder has no orders if the runtime cannot run the program.
func (k *Key) resultUnder(runtime *model.Model) engine.Result {
	if result, isOther := k.elsewhere().results[runtime]; isOther {
		return result
	}
	return k.Result
}

// rightElsewhere finds the other runtimes that print an answer, among all their orders.
func (k *Key) rightElsewhere(v Verdict) (d Diagnosis) {
	rivals := k.elsewhere().rivals
	spells, _ := k.readAgainst(v, rivals)
	var printing []engine.Order // the likeliest of each runtime
	for _, i := range spells {
		if order := rivals.orders[i]; !isPrintedBy(printing, order.Model) {
			printing = append(printing, order)
			d.RightElsewhere = d.RightElsewhere || !order.Rare
		}
	}
	if printing == nil {
		return d
	}
	for _, m := range model.All {
		if isPrintedBy(printing, m.Runtimes()...) {
			d.RightOn = append(d.RightOn, m)
		}
	}
	d.Difference = k.difference(printing)
	return d
}

func isPrintedBy(orders []engine.Order, runtimes ...*model.Model) bool {
	return slices.ContainsFunc(orders, func(order engine.Order) bool { return slices.Contains(runtimes, order.Model) })
}
