package worker

import (
	"encoding/json"
	"io"
	"strconv"
	"strings"
	"time"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/spawn"
)

// process is the parent's end of one worker.
type process struct {
	*spawn.Child
	requests *json.Encoder
	replies  *json.Decoder
}

func start() (*process, error) {
	child, err := spawn.Start()
	if err != nil {
		return nil, fault.Input("cannot start the process that runs programs: %s", err.Error())
	}
	requests := json.NewEncoder(child.Stdin)
	requests.SetEscapeHTML(false) // programs are full of =>
	return &process{Child: child, requests: requests, replies: json.NewDecoder(child.Stdout)}, nil
}

// exchange sends a request and reads the reply. After an error, the worker is gone.
func (p *process) exchange(request, reply any, limit time.Duration) error {
	deadline := time.AfterFunc(limit, p.kill)
	err := p.requests.Encode(request)
	if err == nil {
		err = p.replies.Decode(reply)
	}
	inTime := deadline.Stop()
	if inTime && err == nil {
		return nil
	}
	p.kill()
	lastWords, _ := io.ReadAll(io.LimitReader(p.Stderr, 4096))
	p.Reap()
	return causeOfDeath(inTime, string(lastWords))
}

func causeOfDeath(inTime bool, lastWords string) *fault.Error {
	says := func(words string) bool { return strings.Contains(lastWords, words) }
	switch {
	case !inTime:
		return fault.Limit("the program takes too long: stopped at the time limit of %s seconds", strconv.Itoa(int(TimeLimit.Seconds())))
	case says("stack overflow"), says("stack exceeds"):
		return fault.Limit("endless recursion: stopped at the stack limit of %s MB", strconv.Itoa(stackLimit>>20))
	case says(outOfMemory), says("cannot allocate memory"), says("VirtualAlloc"), says("failed to create new OS thread"):
		return fault.Limit("the program takes too much memory: stopped at the limit of %s MB", strconv.Itoa(MemoryLimit>>20))
	}
	first, _, _ := strings.Cut(lastWords, "\n")
	return fault.Unsupported("the engine failed on this program: %s", first)
}

func (p *process) kill() { _ = p.Kill() }
