package model

// PromiseTraits are the ways in which promises differ between JavaScript engines.
type PromiseTraits struct {
	// AwaitWraps makes await resolve a new promise with its operand, even if that is a promise already.
	AwaitWraps bool
	// AdoptsSettled makes resolving with a settled, unmodified promise copy its state at once.
	AdoptsSettled bool
	// GeneratorsAwaitAll makes an async generator also await at its end, and each value that yield* passes on.
	GeneratorsAwaitAll bool
	// ClosesSyncIterators has for await close an iterator that gives a rejected promise, or cannot be thrown into (ES2025).
	ClosesSyncIterators bool
	// NamesMissingNew has the error for a call of Promise without new say so.
	NamesMissingNew bool
	// MissingMethods are those of Promise that came later, with a space between them.
	MissingMethods string
}

var (
	node8Promises   = PromiseTraits{AwaitWraps: true, AdoptsSettled: true, MissingMethods: "finally allSettled any withResolvers try"}
	node10Promises  = PromiseTraits{AwaitWraps: true, GeneratorsAwaitAll: true, MissingMethods: "allSettled any withResolvers try"}
	node22Promises  = PromiseTraits{NamesMissingNew: true, MissingMethods: "try"}
	currentPromises = PromiseTraits{NamesMissingNew: true, ClosesSyncIterators: true}
)
