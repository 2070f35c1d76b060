package clock

import (
	"slices"
	"sort"

	"loopquiz/engine/trace"
)

// Agenda keeps items in the order that they fall due. Of two due together, the one added first comes first.
type Agenda[T comparable] struct {
	Entries []Entry[T]
}

// Entry is an item of an Agenda.
type Entry[T comparable] struct {
	Item T
	Due  Instant
}

// Add finds the item's place, which is a choice where deadlines are close.
func (a *Agenda[T]) Add(c *Clock, item T, due Instant) {
	precedes := func(i int) bool { return !c.NotAfter(a.Entries[i].Due, due, trace.TimerOrder) }
	at := len(a.Entries)
	if at > 0 && precedes(at-1) {
		at = sort.Search(at-1, precedes)
	}
	a.Entries = slices.Insert(a.Entries, at, Entry[T]{item, due})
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
