package timeline

// listed is how many entries a List names at its front. It counts the rest.
const listed = 12

// List is part of a line of entries: its front, and those that the step changed.
type List struct {
	Entries []Entry `json:"entries,omitempty"`
	More    int     `json:"more,omitempty"`
}

// Len counts all of the line.
func (l List) Len() int { return len(l.Entries) + l.More }

// Entry is a job that waits, a call on the stack, a variable or a promise.
type Entry struct {
	Label   string   `json:"label"`
	Prints  string   `json:"prints,omitempty"`  // the first line that a job will print
	Value   string   `json:"value,omitempty"`   // of a variable or a promise
	State   string   `json:"state,omitempty"`   // of a promise: "pending", "fulfilled" or "rejected"
	Waiters []string `json:"waiters,omitempty"` // the jobs that wait for a promise
	Note    string   `json:"note,omitempty"`    // what holds a job; where a variable or a promise was made
	Mark    Mark     `json:"mark,omitempty"`
	Skipped int      `json:"skipped,omitempty"` // how many of List.More stand just before it
}

// Mark says what a step has to do with an entry.
type Mark int

// The marks.
const (
	Unchanged Mark = iota
	Changed        // since the step before
	Subject        // the step's sentence is about it
)

func markOf(isChanged, isSubject bool) Mark {
	switch {
	case isSubject:
		return Subject
	case isChanged:
		return Changed
	}
	return Unchanged
}

// Focus is the index of the entry that most needs to be seen: the last with the highest mark, or else the first.
func (l List) Focus() (focus int) {
	for i, entry := range l.Entries {
		if entry.Mark != Unchanged && entry.Mark >= l.Entries[focus].Mark {
			focus = i
		}
	}
	return focus
}

// list words the first items, and a few later ones that are marked.
func list[T any](items []T, mark func(T) Mark, word func(T) Entry) List {
	var l List
	skipped := 0
	for i, item := range items {
		if m := mark(item); i < listed || m == Subject || m == Changed && len(l.Entries) < 2*listed {
			entry := word(item)
			entry.Mark, entry.Skipped = m, skipped
			l.Entries = append(l.Entries, entry)
			skipped = 0
		} else {
			skipped++
		}
	}
	l.More = len(items) - len(l.Entries)
	return l
}
