package grader

import (
	"slices"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises/misconception"
	"loopquiz/internal/parallel"
)

// trial is the program under another runtime than the key's.
type trial struct {
	runtime *model.Model
	result  engine.Result // has no orders if the run failed
}

// rival is a wrong order, and the other runtime that prints it.
type rival struct {
	*trial
	order engine.Order
}

// rivals are the wrong orders that other runtimes print.
type rivals struct {
	trials []trial
	orders []rival
}

// Trial runs the key's program under misconceptions.
func (k *Key) Trial() *misconception.Trial { return k.believed() }

func (k *Key) newTrial() *misconception.Trial {
	return misconception.Try(k.engine, k.Program, k.Model, k.Result)
}

// isBelieved reports whether a learner with a misconception might have typed this very answer.
func (k *Key) isBelieved(v Verdict) bool {
	spells, _ := k.readAgainst(v, ordersOf(k.Trial().All()))
	return len(spells) > 0
}

func ordersOf(predictions []misconception.Prediction) []engine.Order {
	orders := make([]engine.Order, len(predictions))
	for i, p := range predictions {
		orders[i] = p.Order
	}
	return orders
}

// otherRuntimes lists those that the key is not for, unless running the program under them would take too long.
func (k *Key) otherRuntimes() []*model.Model {
	const mostSteps = 150_000 // of all the key's runs, which each other runtime would repeat
	if steps := k.Result.Steps + misconception.StepsPerEntry*len(k.Result.Orders[0].Entries); steps*k.Result.Runs > mostSteps {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(model.All), func(m *model.Model) bool { return m.Members != nil || slices.Contains(k.Model.Runtimes(), m) })
}

// glanceElsewhere finds the wrong orders that other runtimes usually print, which costs much less than all their orders.
func (k *Key) glanceElsewhere() (orders []engine.Order) {
	for result := range parallel.Map(k.otherRuntimes(), k.Trial().On) {
		orders = append(orders, result.Orders...)
	}
	return slices.DeleteFunc(orders, func(order engine.Order) bool { return !k.isRival(order) })
}

// isRival reports whether an order of another runtime is wrong here, and not just because that runtime lacks something.
func (k *Key) isRival(order engine.Order) bool {
	_, possible := k.Result.Find(order.Lines)
	return !possible && crashes(order) <= crashes(k.Result.Orders[0])
}

// printedElsewhere finds the other runtimes that print an answer, among all their orders.
func (k *Key) printedElsewhere(v Verdict) (printing []rival) {
	elsewhere := k.simple().orders
	orders := make([]engine.Order, len(elsewhere))
	for i, r := range elsewhere {
		orders[i] = r.order
	}
	spells, _ := k.readAgainst(v, orders)
	for _, i := range spells {
		printing = append(printing, elsewhere[i])
	}
	return printing
}

func (k *Key) runSimpleRivals() *rivals {
	r := &rivals{}
	for _, m := range k.otherRuntimes() {
		r.trials = append(r.trials, trial{runtime: m})
	}
	r.trials = slices.Collect(parallel.Map(r.trials, k.try))
	for i := range r.trials {
		for _, order := range r.trials[i].result.Orders {
			if k.isRival(order) {
				r.orders = append(r.orders, rival{&r.trials[i], order})
			}
		}
	}
	return r
}

// try runs a trial. One that fails is just no candidate.
func (k *Key) try(t trial) trial {
	const fewRuns, mostSteps = 12, 300_000                                           // where the key took more runs, rare orders elsewhere are not worth their cost
	if t.result = k.Trial().On(t.runtime); k.Result.Runs == 1 && t.result.Complete { // nothing in it is a matter of timing
		return t
	}
	explore := k.engine.Explore
	if k.Result.Runs > fewRuns {
		explore = func(program engine.Program, m *model.Model) (engine.Result, error) {
			return k.engine.Sample(program, m, mostSteps)
		}
	}
	if result, err := explore(k.Program, t.runtime); err == nil && result.Unpredictable == "" {
		t.result = result
	}
	return t
}

func crashes(order engine.Order) int { return misconception.Crashes(order) }
