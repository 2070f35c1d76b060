package model

import (
	"fmt"
	"slices"
)

// Misconception is a wrong rule that a learner may hold. The engine can run a program under it.
type Misconception uint8

// The misconceptions.
const (
	SourceOrder          Misconception = iota // callbacks run where they are written
	OneQueue                                  // tasks and microtasks wait in one line
	TasksFirst                                // due timers run before microtasks
	SyncThen                                  // then on a settled promise calls back at once
	LateExecutor                              // the function given to new Promise runs later
	LateAsyncBody                             // an async function starts later
	AwaitContinues                            // await on a ready value does not yield
	WholeChain                                // one then chain finishes before the next starts
	FreeAdoption                              // resolving with a promise costs no extra rounds
	NestedMicrotaskWaits                      // a microtask queued by a microtask waits for the next task
	PromiseBeforeTick                         // promises run before nextTick
	TickCutsIn                                // a tick queued by a microtask runs before the remaining microtasks
	DelayIgnored                              // timers fire in the order they were set
	TimerBeforeImmediate                      // a zero timer beats an immediate even inside an I/O callback
	AsyncDispatch                             // emit, dispatchEvent and click() call listeners later
	ScriptedClickDrains                       // microtasks run between the listeners of el.click()
	RealClickBatches                          // they do not between those of a real click
)

var misconceptionIDs = [...]string{
	SourceOrder:          "source-order",
	OneQueue:             "one-queue",
	TasksFirst:           "tasks-first",
	SyncThen:             "sync-then",
	LateExecutor:         "late-executor",
	LateAsyncBody:        "late-async-body",
	AwaitContinues:       "await-continues",
	WholeChain:           "whole-chain",
	FreeAdoption:         "free-adoption",
	NestedMicrotaskWaits: "nested-microtask-waits",
	PromiseBeforeTick:    "promise-before-tick",
	TickCutsIn:           "tick-cuts-in",
	DelayIgnored:         "delay-ignored",
	TimerBeforeImmediate: "timer-before-immediate",
	AsyncDispatch:        "async-dispatch",
	ScriptedClickDrains:  "scripted-click-drains",
	RealClickBatches:     "real-click-batches",
}

// String is the permanent id, such as "one-queue".
func (m Misconception) String() string { return misconceptionIDs[m] }

// MarshalText writes the id.
func (m Misconception) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads an id.
func (m *Misconception) UnmarshalText(id []byte) error {
	found, ok := MisconceptionByID(string(id))
	if !ok {
		return fmt.Errorf("unknown misconception %q", id)
	}
	*m = found
	return nil
}

// MisconceptionByID finds a misconception by its permanent id.
func MisconceptionByID(id string) (Misconception, bool) {
	i := slices.Index(misconceptionIDs[:], id)
	return Misconception(i), i >= 0
}

var oldPolicies = []Policy{
	RunsInPlace, TasksJoinMicrotasks, TimersBeforeMicrotasks, ThenCallsAtOnce, DefersExecutor, DefersAsyncBody, AwaitSkipsReady, FinishesChains, AdoptsAtOnce,
	PostponesNested, MicrotasksBeforeTicks, TicksBetweenMicrotasks, IgnoresDelays, TimersBeforeCheck, DefersListeners, DrainsInScriptedDispatch, BatchesInputListeners,
}

// Beliefs is being replaced by []misconception.ID.
type Beliefs = Policy

// AllBeliefs is being replaced by misconception.All.
const AllBeliefs = Beliefs(RunsInPlace | TasksJoinMicrotasks | TimersBeforeMicrotasks | ThenCallsAtOnce | DefersExecutor | DefersAsyncBody | AwaitSkipsReady | FinishesChains | AdoptsAtOnce |
	PostponesNested | MicrotasksBeforeTicks | TicksBetweenMicrotasks | IgnoresDelays | TimersBeforeCheck | DefersListeners | DrainsInScriptedDispatch | BatchesInputListeners)

// Believing makes a set.
func Believing(misconceptions ...Misconception) (set Beliefs) {
	for _, m := range misconceptions {
		set |= oldPolicies[m]
	}
	return set
}

// Has reports whether m is in the set.
func (p Policy) Has(m Misconception) bool { return p&Believing(m) != 0 }

// List returns the members.
func (p Policy) List() (list []Misconception) {
	for m := range Misconception(len(misconceptionIDs)) {
		if p.Has(m) {
			list = append(list, m)
		}
	}
	return list
}
