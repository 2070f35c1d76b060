package worker

import (
	"bufio"
	"encoding/gob"
	"io"
	"os"
	"os/exec"
	"strings"

	"loopquiz/engine/fault"
)

const pipeSize = 64 << 10

// process is the parent's end of one worker.
type process struct {
	*exec.Cmd
	stdin    io.Closer
	requests *gob.Encoder
	replies  *gob.Decoder
	stderr   strings.Builder
}

func start(command []string) (*process, error) {
	p := &process{Cmd: exec.Command(command[0], command[1:]...)}
	// A worker has one thread, so that its processor time is the program's. A run keeps little of what it
	// allocates, so collecting less often saves much time for some memory.
	p.Env = append(os.Environ(), "GOMAXPROCS=1", "GOGC=800", "GOTRACEBACK=none")
	p.Stderr = &p.stderr
	stdin, err := p.StdinPipe()
	var stdout io.Reader
	if err == nil {
		stdout, err = p.StdoutPipe()
	}
	if err == nil {
		err = p.Start()
	}
	if err != nil {
		return nil, fault.Input("cannot start the process that runs programs: %s", err.Error())
	}
	p.stdin, p.requests, p.replies = stdin, gob.NewEncoder(stdin), gob.NewDecoder(bufio.NewReaderSize(stdout, pipeSize))
	return p, nil
}

// stop ends a worker that has nothing to do.
func (p *process) stop() {
	_ = p.stdin.Close()
	go func() { _ = p.Wait() }()
}

// causeOfDeath waits for a worker that has stopped answering, and says which limit it passed.
func (p *process) causeOfDeath() (passed limit, err *fault.Error) {
	_ = p.Process.Kill() // in case it only wrote nonsense
	_ = p.Wait()
	lastWords := p.stderr.String()
	says := func(words string) bool { return strings.Contains(lastWords, words) }
	passed = limit(p.ProcessState.ExitCode())
	switch {
	case says("stack overflow"), says("stack exceeds"):
		passed = outOfStack
	// The Go runtime has several ways to die when the system refuses it memory.
	case says("out of memory"), says("cannot allocate"), says("VirtualAlloc"), says("new OS thread"), says("SIGSEGV"):
		passed = outOfMemory
	}
	if err = passed.fault(); err == nil {
		first, _, _ := strings.Cut(lastWords+p.ProcessState.String(), "\n")
		err = fault.Bug(first)
	}
	return passed, err
}
