package model

// BrowserTraits are the ways in which browsers' event loops differ.
type BrowserTraits struct {
	// UnclampedDepth is how many timers in a chain run before the 4 ms minimum applies.
	UnclampedDepth int
}

var (
	chromiumLoop = BrowserTraits{UnclampedDepth: 6}
	firefoxLoop  = BrowserTraits{UnclampedDepth: 4}
)
