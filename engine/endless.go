package engine

import (
	"sync"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// horizons remembers how far to follow a long program under each model, so that only one run has to probe it.
type horizons struct {
	mu    sync.Mutex
	known map[*model.Model]probed
}

type probed struct {
	sim.Horizon
	steps int
}

// run makes one run. If the program never ends, the outcome is how it starts.
func (c compiled) run(config sim.Config) (sim.Outcome, error) {
	found, known := c.horizons.find(config.Model)
	if !known {
		config.Horizon = sim.Horizon{Search: sim.Glance}
		if outcome, err := c.execute(config); !outcome.Unfinished {
			return outcome, err
		}
		usual := config
		usual.Path, usual.Horizon = nil, sim.Horizon{Search: sim.Probe}
		outcome, err := c.execute(usual)
		if found = (probed{horizonOf(outcome), outcome.Steps}); err == nil && !config.Skewed && config.Reading == 0 {
			c.horizons.keep(config.Model, found)
		}
		if outcome.Endless == nil && !outcome.Unfinished && len(config.Path) == 0 {
			return outcome, err
		}
	}
	config.Horizon = found.Horizon
	outcome, err := c.execute(config)
	if outcome.Endless == nil {
		return outcome, err
	}
	own := *outcome.Endless
	own.Exact = own.Exact && repeatsFrom(outcome.Entries, own.Repeat, sameText) <= own.Prefix
	if outcome.Endless = &own; len(config.Path) == 0 {
		outcome.Steps += found.steps // a budget that is sized by this run has to cover the probe
	}
	return outcome, err
}

func (h *horizons) find(m *model.Model) (probed, bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	found, known := h.known[m]
	return found, known
}

func (h *horizons) keep(m *model.Model, found probed) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.known == nil || len(h.known) > len(model.All) {
		h.known = map[*model.Model]probed{}
	}
	h.known[m] = found
}

// The start of an endless run has this many rounds, and a counter's at least this many entries.
const (
	shownRounds  = 3
	shownEntries = 20
	longestRound = 100
)

func sameText(a, b trace.Entry) bool { return a.Text == b.Text && a.Stream == b.Stream }
func sameCall(a, b trace.Entry) bool { return a.Line == b.Line }

// horizonOf finds the round in what a probe printed.
func horizonOf(outcome sim.Outcome) sim.Horizon {
	endless, entries := outcome.Endless, outcome.Entries
	switch {
	case endless == nil:
		return sim.Horizon{}
	case endless.Repeat == 0:
		endless.Prefix = len(entries)
		return sim.Horizon{Endless: endless, Entries: len(entries)}
	}
	if endless.Prefix, endless.Repeat = round(entries, sameText); endless.Repeat > 0 {
		endless.Exact = true
		return sim.Horizon{Endless: endless, Entries: endless.Prefix + shownRounds*endless.Repeat}
	}
	// Two timers that drift against each other have no round, but their start does.
	for _, start := range []int{len(entries), longestRound, shownEntries} {
		if endless.Prefix, endless.Repeat = round(entries[:min(start, len(entries))], sameCall); endless.Repeat > 0 {
			break
		}
	}
	if endless.Repeat == 0 {
		endless.Repeat = shownEntries / shownRounds
	}
	return sim.Horizon{Endless: endless, Entries: min(len(entries), endless.Prefix+max(shownEntries, shownRounds*endless.Repeat))}
}

// round finds the shortest round that fills the second half of the entries. Its length is 0 if there is none.
func round(entries []trace.Entry, same func(a, b trace.Entry) bool) (prefix, length int) {
	for length = 1; length <= longestRound; length++ {
		if prefix = repeatsFrom(entries, length, same); prefix <= len(entries)/2 && prefix+shownRounds*length <= len(entries) {
			return prefix, length
		}
	}
	return 0, 0
}

// repeatsFrom is the index from which each entry is the same as the one a round later.
func repeatsFrom(entries []trace.Entry, length int, same func(a, b trace.Entry) bool) int {
	from := max(0, len(entries)-length)
	for from > 0 && same(entries[from-1], entries[from-1+length]) {
		from--
	}
	return from
}
