//go:build !race

package worker

import "golang.org/x/sys/unix"

// limitMemory makes one huge allocation fail at once. RLIMIT_AS would kill even a harmless Go process,
// which reserves far more address space than it uses.
func limitMemory() {
	_ = unix.Setrlimit(unix.RLIMIT_DATA, &unix.Rlimit{Cur: memoryLimit, Max: memoryLimit}) // a lower limit stays
}
