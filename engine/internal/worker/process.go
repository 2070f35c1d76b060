package worker

import (
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"loopquiz/engine/fault"
)

// process is the parent's end of one worker.
type process struct {
	cmd      *exec.Cmd
	input    io.WriteCloser
	requests *json.Encoder
	replies  *json.Decoder
	stderr   io.Reader
}

func start() (*process, error) {
	p, err := launch()
	if err != nil {
		return nil, fault.Input("cannot start the process that runs programs: %s", err.Error())
	}
	return p, nil
}

func launch() (*process, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	p := &process{cmd: exec.Command(self)}
	// Without a traceback, a dying worker's last words fit in the pipe, so nothing need read it until then.
	p.cmd.Env = append(os.Environ(), marker+"=1", "GOTRACEBACK=none")
	if p.input, err = p.cmd.StdinPipe(); err != nil {
		return nil, err
	}
	output, err := p.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if p.stderr, err = p.cmd.StderrPipe(); err != nil {
		return nil, err
	}
	p.requests, p.replies = json.NewEncoder(p.input), json.NewDecoder(output)
	return p, p.cmd.Start()
}

// exchange sends a request and reads the reply. After an error, the worker is gone.
func (p *process) exchange(request, reply any) error {
	deadline := time.AfterFunc(TimeLimit, p.kill)
	err := p.requests.Encode(request)
	if err == nil {
		err = p.replies.Decode(reply)
	}
	inTime := deadline.Stop()
	if inTime && err == nil {
		return nil
	}
	p.kill()
	lastWords, _ := io.ReadAll(io.LimitReader(p.stderr, 4096))
	_ = p.cmd.Wait()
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

func (p *process) kill() { _ = p.cmd.Process.Kill() }

// dismiss lets an idle worker exit by itself, without waiting for it.
func (p *process) dismiss() {
	_ = p.input.Close()
	go p.cmd.Wait() //nolint:errcheck // only reaps it
}
