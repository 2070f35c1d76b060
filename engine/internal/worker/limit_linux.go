//go:build !race

package worker

import "golang.org/x/sys/unix"

// limitMemory makes one huge allocation fail at once. RLIMIT_AS would kill even a harmless Go process,
// which reserves far more address space than it uses.
func limitMemory() {
	const mapped = memoryLimit + 96<<20                                          // the runtime maps this much for tables that it hardly touches
	_ = unix.Setrlimit(unix.RLIMIT_DATA, &unix.Rlimit{Cur: mapped, Max: mapped}) // a lower limit stays
}
