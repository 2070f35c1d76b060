package engine

import (
	"slices"

	"loopquiz/engine/internal/explore"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// orders explores each of a model's runtimes.
func (c compiled) orders(m *model.Model, config sim.Config, budget explore.Budget) (Result, error) {
	result := Result{Complete: true}
	for i, runtime := range m.Runtimes() {
		config.Model = runtime
		found, err := explore.Orders(func(path []int) (sim.Outcome, error) {
			config := config
			config.Path = path
			return c.run(config)
		}, budget)
		if err != nil {
			return Result{}, err
		}
		orders := make([]Order, len(found.Found))
		for n, f := range found.Found {
			orders[n] = newOrder(f.Outcome)
			orders[n].Rare, orders[n].Causes, orders[n].Runtime, orders[n].Path = f.Rare, f.Causes, runtime.ID, f.Path
		}
		orders, unpredictable := c.distinct(config, orders, found.ReadClock && !found.Random && budget.Pauses > 0)
		if found.Random {
			unpredictable = UsesRandom
		}
		result.Complete = result.Complete && found.Complete && unpredictable == ""
		result.Unpredictable = max(result.Unpredictable, unpredictable)
		result.Consulted |= found.Consulted
		result.Runs += found.Runs
		if i == 0 {
			result.Orders, result.Steps = orders, found.Found[0].Steps
		} else {
			result.addBrowser(orders)
		}
		if !found.BrowserSpecific {
			break
		}
	}
	return result, nil
}

// addBrowser adds the orders of a later member of a family. An order that is ordinary in any member is ordinary.
func (r *Result) addBrowser(orders []Order) {
	for _, order := range orders {
		order.Causes = append([]trace.Cause{trace.WhichBrowser}, order.Causes...)
		if i := slices.IndexFunc(r.Orders, order.sameOutput); i >= 0 {
			if order.Rare || !r.Orders[i].Rare {
				r.Orders[i].absorb(order)
				continue
			}
			order.absorb(r.Orders[i])
			r.Orders = slices.Delete(r.Orders, i, i+1)
		}
		at := len(r.Orders)
		if !order.Rare {
			at = len(r.Ordinary())
		}
		r.Orders = slices.Insert(r.Orders, at, order)
	}
}
