package model

// PromiseTraits are the ways in which JavaScript engines count microtask rounds.
type PromiseTraits struct {
	// AwaitWraps makes await resolve a new promise with its operand, even if that is a promise already.
	AwaitWraps bool
	// AdoptsSettled makes resolving with a settled, unmodified promise copy its state at once.
	AdoptsSettled bool
}

var (
	node8Promises   = PromiseTraits{AwaitWraps: true, AdoptsSettled: true}
	node10Promises  = PromiseTraits{AwaitWraps: true}
	currentPromises = PromiseTraits{}
)
