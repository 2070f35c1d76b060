package clock

import (
	"slices"
	"sort"

	"loopquiz/engine/trace"
)

// Agenda keeps items in the order that they fall due.
type Agenda[T comparable] struct {
	Entries []Entry[T]
	ranks   int
}

// Entry is an item of an Agenda.
type Entry[T comparable] struct {
	Item T
	Due  Instant
	rank int
}

// NextRank gives a rank behind all that it has given.
func (a *Agenda[T]) NextRank() int {
	a.ranks++
	return a.ranks
}

// Add finds the item's place, which is a choice where deadlines are close. Of two due together, the lower rank is first.
func (a *Agenda[T]) Add(c *Clock, item T, due Instant, rank int) {
	a.insert(Entry[T]{item, due, rank}, func(other Entry[T]) bool {
		if rank < other.rank {
			return c.NotAfter(due, other.Due, trace.TimerOrder)
		}
		return !c.NotAfter(other.Due, due, trace.TimerOrder)
	})
}

// Race adds an item that does not wait for the clock to tick: of two due together, either can be first.
func (a *Agenda[T]) Race(c *Clock, item T, due Instant, cause trace.Cause) {
	a.insert(Entry[T]{Item: item, Due: due}, func(other Entry[T]) bool { return !c.Beats(other.Due, due, cause) })
}

func (a *Agenda[T]) insert(entry Entry[T], precedes func(Entry[T]) bool) {
	at := len(a.Entries)
	if at > 0 && precedes(a.Entries[at-1]) {
		at = sort.Search(at-1, func(i int) bool { return precedes(a.Entries[i]) })
	}
	a.Entries = slices.Insert(a.Entries, at, entry)
}

// Remove takes the item off, if it is there.
func (a *Agenda[T]) Remove(item T) {
	switch at := slices.IndexFunc(a.Entries, func(e Entry[T]) bool { return e.Item == item }); {
	case at == 0:
		a.Entries = a.Entries[1:]
	case at > 0:
		a.Entries = slices.Delete(a.Entries, at, at+1)
	}
}

// First returns the entry that is due first.
func (a *Agenda[T]) First() (Entry[T], bool) {
	if len(a.Entries) == 0 {
		return Entry[T]{}, false
	}
	return a.Entries[0], true
}
