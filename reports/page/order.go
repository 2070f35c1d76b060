package page

import (
	"loopquiz/engine"
	"loopquiz/exercises"
)

// OrderLines is the output of an order as its console shows it, made visible as by Output.
func OrderLines(order engine.Order, lang exercises.Lang) []string {
	var lines []string
	for _, entry := range order.Entries {
		if entry.Stream.IsOutput() {
			lines = append(lines, entry.Shown())
		}
	}
	if order.Endless != nil && order.Endless.Repeat > 0 {
		lines = append(lines, "…")
	}
	return Output(lines, lang)
}
