// Package seeded is imported by property tests for its effect: it fixes rapid's seed, so that a run can be repeated.
// RAPID_SEED, or the flag -rapid.seed, chooses another.
package seeded

import (
	"flag"
	"os"

	_ "pgregory.net/rapid" // defines the flag
)

func init() {
	if os.Getenv("RAPID_SEED") == "" {
		_ = flag.Set("rapid.seed", "1")
	}
}
