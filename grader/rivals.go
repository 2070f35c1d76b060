package grader

import (
	"slices"
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/grader/internal/answer"
	"loopquiz/internal/parallel"
)

// narrowestFirst orders the misconceptions by how much of the event loop they get wrong.
var narrowestFirst = []model.Misconception{
	model.RealClickBatches, model.ScriptedClickDrains, model.TimerBeforeImmediate, model.TickCutsIn, model.FreeAdoption,
	model.PromiseBeforeTick, model.DelayIgnored, model.NestedMicrotaskWaits, model.WholeChain, model.LateExecutor,
	model.LateAsyncBody, model.AsyncDispatch, model.AwaitContinues, model.SyncThen, model.OneQueue, model.TasksFirst,
	model.SourceOrder,
}

// trial is the program under another runtime, or under the key's own with misconceptions.
type trial struct {
	runtime *model.Model
	beliefs []model.Misconception
	result  engine.Result // has no orders if the run failed
}

// rival is a wrong order, and the trial that prints it.
type rival struct {
	*trial
	order engine.Order
}

// rivals are the wrong orders that some trials print, the simplest cause first.
type rivals struct {
	trials []trial
	orders []rival
	reader *answer.Reader // of those orders
}

// spelledBy returns the rivals that an answer is.
func (r *rivals) spelledBy(typed string) []rival {
	if len(r.orders) == 0 {
		return nil
	}
	reading, _ := r.reader.Read(typed)
	found := make([]rival, len(reading.Spells))
	for i, spelled := range reading.Spells {
		found[i] = r.orders[spelled]
	}
	return found
}

// areTypedAlike reports whether a learner with a misconception might have typed this very answer.
func (r *rivals) areTypedAlike(typed string) bool {
	return slices.ContainsFunc(r.spelledBy(typed), func(found rival) bool { return found.beliefs != nil })
}

func (k *Key) runSimpleRivals() *rivals {
	var trials []trial
	for _, m := range narrowestFirst {
		if k.Result.Relevant.Has(m) {
			trials = append(trials, k.believing(m))
		}
	}
	for _, m := range model.All {
		if m.Members == nil && !slices.Contains(k.Model.Runtimes(), m) {
			trials = append(trials, trial{runtime: m})
		}
	}
	return k.runRivals(trials)
}

// runPairedRivals tries two misconceptions together where one of them gives the other a chance to matter.
func (k *Key) runPairedRivals() *rivals {
	relevantUnder := map[model.Misconception]model.Beliefs{}
	for _, t := range k.simple().trials {
		if t.beliefs != nil {
			relevantUnder[t.beliefs[0]] = t.result.Relevant
		}
	}
	var trials []trial
	for i, wider := range narrowestFirst {
		for _, narrower := range narrowestFirst[:i] {
			if k.mayCombine(wider, narrower, relevantUnder) {
				trials = append(trials, k.believing(narrower, wider))
			}
		}
	}
	return k.runRivals(trials)
}

// mayCombine is false if one of the two leaves the other no say: together they then print what the one does alone.
func (k *Key) mayCombine(a, b model.Misconception, relevantUnder map[model.Misconception]model.Beliefs) bool {
	hasSay := func(m, under model.Misconception) bool {
		if !k.Result.Relevant.Has(under) {
			return k.Result.Relevant.Has(m)
		}
		return relevantUnder[under].Has(m)
	}
	return hasSay(a, b) && hasSay(b, a)
}

func (k *Key) believing(beliefs ...model.Misconception) trial {
	return trial{runtime: k.Model.Runtimes()[0], beliefs: beliefs}
}

func (k *Key) runRivals(trials []trial) *rivals {
	trials = slices.Collect(parallel.Map(trials, k.try))
	r := &rivals{trials: trials}
	var outputs [][]string
	for i := range trials {
		for _, order := range trials[i].result.Orders {
			if k.isRival(&trials[i], order) {
				r.orders = append(r.orders, rival{&trials[i], order})
				outputs = append(outputs, order.Lines)
			}
		}
	}
	if len(outputs) > 0 {
		r.reader = k.newReader(outputs)
	}
	return r
}

// try runs a trial. One that fails is just no candidate.
func (k *Key) try(t trial) trial {
	if result, err := k.engine.Explore(k.Program, t.runtime, t.beliefs...); err == nil && result.Unpredictable == "" {
		t.result = result
	}
	return t
}

// isRival reports whether an order is wrong, and could be what a learner had in mind.
func (k *Key) isRival(t *trial, order engine.Order) bool {
	if _, possible := k.Result.Find(order.Lines); possible {
		return false
	}
	usual := k.Result.Orders[0]
	if t.beliefs != nil {
		return !order.Rare && len(order.Errors) <= len(usual.Errors) && crashes(order) <= crashes(usual)
	}
	return crashes(order) <= crashes(usual)
}

// crashes counts the uncaught errors of the sort that a missing name or method gives.
func crashes(order engine.Order) int {
	count := 0
	for _, text := range order.Errors {
		if strings.Contains(text, "ReferenceError") || strings.Contains(text, "TypeError") || strings.Contains(text, "Cannot find module") {
			count++
		}
	}
	return count
}
