// Package seeded gives the property tests that import it a fixed seed, unless RAPID_SEED or -rapid.seed names another.
package seeded

import (
	"cmp"
	"flag"
	"os"

	_ "pgregory.net/rapid" // defines the flag
)

func init() { _ = flag.Set("rapid.seed", cmp.Or(os.Getenv("RAPID_SEED"), "1")) }
