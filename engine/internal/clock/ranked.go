package clock

import (
	"slices"
	"sort"

	"loopquiz/engine/trace"
)

// AddRanked is Add for an item that goes ahead of some others that are due together with it.
func (a *Agenda[T]) AddRanked(c *Clock, item T, due Instant, outranks func(other T) bool) {
	at := sort.Search(len(a.Entries), func(i int) bool {
		other := a.Entries[i]
		if outranks(other.Item) {
			return c.NotAfter(due, other.Due, trace.TimerOrder)
		}
		return !c.NotAfter(other.Due, due, trace.TimerOrder)
	})
	a.Entries = slices.Insert(a.Entries, at, Entry[T]{item, due})
}
