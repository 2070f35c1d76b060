package engine

import (
	"slices"

	"loopquiz/engine/internal/sim"
)

// distinct turns the runs that one runtime's exploration found into the orders that people tell apart.
func (c compiled) distinct(config sim.Config, found []Order, readClock bool) ([]Order, Unpredictable) {
	var unpredictable Unpredictable
	if readClock && config.Beliefs == 0 {
		config.Skewed = true
		skewed, err := c.run(config)
		if _, same := (Result{Orders: found}).Find(skewed.Lines); err != nil || !same {
			unpredictable = PrintsClock
		}
	}
	var orders []Order
	for _, order := range found {
		if i := slices.IndexFunc(orders, order.sameOutput); i >= 0 {
			orders[i].absorb(order)
		} else {
			orders = append(orders, order)
		}
	}
	return orders, unpredictable
}

func (o Order) sameOutput(other Order) bool { return slices.Equal(o.Lines, other.Lines) }

// absorb takes in an order with the same output.
func (o *Order) absorb(other Order) { o.Variants = append(o.Variants, other.Entries) }
