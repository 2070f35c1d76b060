package model

import (
	"slices"
)

// Misconception is being replaced by misconception.ID.
type Misconception string

// Being replaced by the constants of package misconception.
const (
	SourceOrder          Misconception = "source-order"
	OneQueue             Misconception = "one-queue"
	TasksFirst           Misconception = "tasks-first"
	SyncThen             Misconception = "sync-then"
	LateExecutor         Misconception = "late-executor"
	LateAsyncBody        Misconception = "late-async-body"
	AwaitContinues       Misconception = "await-continues"
	WholeChain           Misconception = "whole-chain"
	FreeAdoption         Misconception = "free-adoption"
	NestedMicrotaskWaits Misconception = "nested-microtask-waits"
	PromiseBeforeTick    Misconception = "promise-before-tick"
	TickCutsIn           Misconception = "tick-cuts-in"
	DelayIgnored         Misconception = "delay-ignored"
	TimerBeforeImmediate Misconception = "timer-before-immediate"
	AsyncDispatch        Misconception = "async-dispatch"
	ScriptedClickDrains  Misconception = "scripted-click-drains"
	RealClickBatches     Misconception = "real-click-batches"
)

var oldIDs = []Misconception{
	SourceOrder, OneQueue, TasksFirst, SyncThen, LateExecutor, LateAsyncBody, AwaitContinues, WholeChain, FreeAdoption,
	NestedMicrotaskWaits, PromiseBeforeTick, TickCutsIn, DelayIgnored, TimerBeforeImmediate, AsyncDispatch, ScriptedClickDrains, RealClickBatches,
}

var oldPolicies = []Policy{
	RunsInPlace, TasksJoinMicrotasks, TimersBeforeMicrotasks, ThenCallsAtOnce, DefersExecutor, DefersAsyncBody, AwaitSkipsReady, FinishesChains, AdoptsAtOnce,
	PostponesNested, MicrotasksBeforeTicks, TicksBetweenMicrotasks, IgnoresDelays, TimersBeforeCheck, DefersListeners, DrainsInScriptedDispatch, BatchesInputListeners,
}

// String is the permanent id.
func (m Misconception) String() string { return string(m) }

// MisconceptionByID is being replaced by misconception.Find.
func MisconceptionByID(id string) (Misconception, bool) {
	return Misconception(id), slices.Contains(oldIDs, Misconception(id))
}

// Beliefs is being replaced by []misconception.ID.
type Beliefs = Policy

// AllBeliefs is being replaced by misconception.All.
const AllBeliefs = Beliefs(RunsInPlace | TasksJoinMicrotasks | TimersBeforeMicrotasks | ThenCallsAtOnce | DefersExecutor | DefersAsyncBody | AwaitSkipsReady | FinishesChains | AdoptsAtOnce |
	PostponesNested | MicrotasksBeforeTicks | TicksBetweenMicrotasks | IgnoresDelays | TimersBeforeCheck | DefersListeners | DrainsInScriptedDispatch | BatchesInputListeners)

// Believing makes a set.
func Believing(misconceptions ...Misconception) Beliefs {
	var set Beliefs
	for _, m := range misconceptions {
		if i := slices.Index(oldIDs, m); i >= 0 {
			set |= oldPolicies[i]
		}
	}
	return set
}

// Has reports whether m is in the set.
func (p Policy) Has(m Misconception) bool { return p&Believing(m) != 0 }

// List returns the members.
func (p Policy) List() []Misconception {
	var list []Misconception
	for _, m := range oldIDs {
		if p.Has(m) {
			list = append(list, m)
		}
	}
	return list
}
