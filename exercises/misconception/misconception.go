// Package misconception holds the wrong rules that learners believe, one record each, and runs programs under them.
package misconception

import (
	"slices"
	"strings"
	"sync"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises/misconception/internal/rewrite"
	"loopquiz/internal/i18n"
)

// ID names a misconception for good: scripts, packs and stored progress use it.
type ID string

// Misconception is a wrong rule that learners hold.
type Misconception struct {
	ID ID
	// Commonness is how often it is the cause where it could be, from 1 to 10. It is an estimate, not a count.
	Commonness   int
	Belief, Rule Message // the wrong rule and the real one, with code in backticks
	Example      Example

	// constructs are those that it is about, in the words of rewrite.Code.Constructs.
	constructs string
	readings   []reading
	// illustrations are rewrites that do in valid code what a reading does by a policy. They are only shown.
	illustrations []func(*rewrite.Editor)
}

// Example is a small program that tells a belief from the real rule. A test compares its outputs with the engine's.
type Example struct {
	Source           string
	Believed, Really []string
}

// reading is one way in which people fill in a belief: a policy of the loop, a rewrite of the program, or both.
type reading struct {
	policy  model.Policy
	rewrite func(*rewrite.Editor)
	// variants are further departures that some believers add. Each is tried if a run asks about it.
	variants model.Policy
	unusual  bool // few believers read it so
	// needs, if set, reports whether a program has a construct that the run cannot see.
	needs   func(*rewrite.Code) bool
	onCrash bool // it matters only to a program with an uncaught error
}

var all = sync.OnceValue(func() []*Misconception {
	list := slices.Concat(aboutQueues(), aboutTimers(), aboutCallbacks(), aboutPromises(), aboutChains(), aboutErrors(), aboutAwait(), aboutLoops())
	slices.SortStableFunc(list, func(a, b *Misconception) int { return b.Commonness - a.Commonness })
	return list
})

// IDs lists every misconception, the commonest first.
func IDs() []ID {
	ids := make([]ID, len(all()))
	for i, m := range all() {
		ids[i] = m.ID
	}
	return ids
}

// Find reports whether a text is the id of a misconception.
func Find(text string) (ID, bool) {
	return ID(text), slices.ContainsFunc(all(), func(m *Misconception) bool { return m.ID == ID(text) })
}

// Of returns the record of a misconception. An unknown id, as a later version may have stored, gets one that only names it.
func Of(id ID) *Misconception {
	if i := slices.IndexFunc(all(), func(m *Misconception) bool { return m.ID == id }); i >= 0 {
		return all()[i]
	}
	return &Misconception{ID: id, Belief: i18n.Verbatim(string(id))}
}

// IsAbout reports whether the misconception concerns one of the constructs that Trial.ConstructsAt names.
func (id ID) IsAbout(constructs []string) bool {
	return slices.ContainsFunc(constructs, func(name string) bool { return rewrite.Among(Of(id).constructs, name) })
}

// Program is the example as a program to run or show.
func (m *Misconception) Program() engine.Program {
	return engine.Program{Name: string(m.ID) + ".js", Source: m.Example.Source, Trusted: true}
}

// example takes a source that starts on a new line, and outputs with a comma between their lines.
func example(source, believed, really string) Example {
	return Example{strings.TrimPrefix(source, "\n") + "\n", strings.Split(believed, ", "), strings.Split(really, ", ")}
}

// Message is a text whose language is chosen later. It is exercises.Message, which this package cannot import.
type Message = i18n.Message
