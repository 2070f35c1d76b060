//go:build unix

package worker

import (
	"time"

	"golang.org/x/sys/unix"
)

func processorTime() time.Duration {
	var used unix.Rusage
	_ = unix.Getrusage(unix.RUSAGE_SELF, &used) // it fails only on bad arguments
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}
