package model

// PromiseTraits are the ways in which JavaScript engines count microtask rounds.
type PromiseTraits struct {
	// AwaitWraps makes await resolve a new promise with its operand, even if that is a promise already.
	AwaitWraps bool
	// AdoptsSettled makes resolving with a settled, unmodified promise copy its state at once.
	AdoptsSettled bool
	// GeneratorsAwaitAll makes an async generator also await at its end, and each value that yield* passes on.
	GeneratorsAwaitAll bool
}

var (
	node8Promises   = PromiseTraits{AwaitWraps: true, AdoptsSettled: true}
	node10Promises  = PromiseTraits{AwaitWraps: true, GeneratorsAwaitAll: true}
	currentPromises = PromiseTraits{}
)
