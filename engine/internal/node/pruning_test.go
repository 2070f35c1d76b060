package node

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"loopquiz/engine/internal/explore"
	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

var programs = flag.Int("programs", 20, "how many random programs test the pruning")

// racing writes a program whose timers, immediates and work in the thread pool fall close together.
func racing(dice *rand.Rand) string {
	var source strings.Builder
	labels := 0
	var statement func(depth int)
	statement = func(depth int) {
		delay := []int{0, 0, 0, 1, 2, 3, 5, 10, 20}[dice.IntN(9)]
		timer := [2]string{"setTimeout(() => {", fmt.Sprintf("}, %d);", delay)}
		around := [][2]string{
			timer, timer, timer, timer, timer, timer, {"", ""}, {"setImmediate(() => {", "});"}, {"setImmediate(() => {", "});"},
			{"Promise.resolve().then(() => {", "});"}, {"process.nextTick(() => {", "});"}, {"require('fs').stat('.', () => {", "});"},
			{"require('crypto').pbkdf2('a', 'b', 900, 8, 'md5', () => {", "});"},
		}[dice.IntN(13)]
		labels++
		fmt.Fprintf(&source, "%s console.log(%d); ", around[0], labels)
		for range dice.IntN(3 - depth) {
			statement(depth + 1)
		}
		source.WriteString(around[1] + "\n")
	}
	for range 2 + dice.IntN(2) {
		statement(0)
	}
	return source.String()
}

// ordersOf maps each order to whether it is rare. It is nil if there are too many.
func ordersOf(t *testing.T, source string, m *model.Model, unpruned bool) map[string]bool {
	t.Helper()
	choosesAlways = unpruned
	defer func() { choosesAlways = false }()
	var scripts script.Cache
	result, err := explore.Orders(func(path []int) (sim.Outcome, error) {
		config := sim.Config{Name: "race.js", Source: source, Format: trace.CommonJS, Model: m, Path: path}
		return sim.Execute(config, func(r *sim.Run) { Run(r, &scripts) })
	}, explore.Budget{Runs: 150, Steps: 1e6, Pauses: explore.MaxPauses})
	if err != nil {
		t.Fatal(err)
	}
	if !result.Complete {
		return nil
	}
	orders := map[string]bool{}
	for _, found := range result.Found {
		orders[strings.Join(found.Lines, " ")] = found.Rare
	}
	return orders
}

func TestPruningKeepsTheOrdinaryOrders(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	compared := 0
	for range *programs {
		source := racing(dice)
		for _, m := range []*model.Model{model.Node8, model.Node10, model.Node11, model.Node26} {
			all, pruned := ordersOf(t, source, m, true), ordersOf(t, source, m, false)
			if all == nil || pruned == nil {
				continue
			}
			compared++
			for order, rare := range all {
				// A rare order can need a millisecond more of its pauses, and so pass their limit.
				if _, found := pruned[order]; !found && !rare {
					t.Errorf("%s loses %s in\n%s", m.ID, order, source)
				}
			}
			for order, rare := range pruned {
				if _, found := all[order]; !found && !rare {
					t.Errorf("%s adds %s in\n%s", m.ID, order, source)
				}
			}
		}
	}
	if compared < *programs {
		t.Errorf("only %d explorations were complete", compared)
	}
}
