// Package spawn starts a copy of this process as a worker. It imports only os, so that it is ready to do that
// before the other packages have been initialised.
package spawn

import (
	"os"
	"sync/atomic"
)

// marker is the environment variable that makes a process a worker.
const marker = "LOOPQUIZ_WORKER"

// Child is a worker, with the parent's ends of its standard streams.
type Child struct {
	*os.Process
	Stdin, Stdout, Stderr *os.File
}

var ahead atomic.Pointer[Child]

// IsWorker reports whether this process was started to be a worker.
func IsWorker() bool { return os.Getenv(marker) != "" }

// Ahead starts the worker that the next call of Start returns.
func Ahead() {
	child, _ := Start() // that call tries again, and reports the error
	ahead.Store(child)
}

// Start starts a worker.
func Start() (*Child, error) {
	if child := ahead.Swap(nil); child != nil {
		return child, nil
	}
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	var readers, writers [3]*os.File
	for i := range readers {
		if readers[i], writers[i], err = os.Pipe(); err != nil {
			return nil, err
		}
	}
	theirs := []*os.File{readers[0], writers[1], writers[2]}
	// Without a traceback, a dying worker's last words fit in the pipe, so nothing need read it until then.
	// A run keeps little of what it allocates, so collecting less often saves much time for some memory.
	env := append([]string{marker + "=1", "GOTRACEBACK=none", "GOGC=500"}, os.Environ()...)
	process, err := os.StartProcess(self, []string{self}, &os.ProcAttr{Env: env, Files: theirs})
	for _, end := range theirs {
		_ = end.Close()
	}
	if err != nil {
		return nil, err
	}
	return &Child{Process: process, Stdin: writers[0], Stdout: readers[1], Stderr: readers[2]}, nil
}

// Reap waits for the worker to end, and closes its streams.
func (c *Child) Reap() {
	_ = c.Stdin.Close()
	_, _ = c.Wait()
	_ = c.Stdout.Close()
	_ = c.Stderr.Close()
}
