// Command loopquiz teaches and grades the JavaScript event loop.
package main

import (
	"errors"
	"os"

	_ "loopquiz/engine/headstart"
	"loopquiz/internal/safefile"
)

// The exit codes of the command contract.
const (
	exitDone   = 0
	exitNo     = 1
	exitFailed = 2

	exitInterrupted = 130 // as a shell reports Ctrl-C
)

// errNo ends a command that did its job and has already said that the answer is no:
// a wrong answer, a low mark, or problems found.
var errNo = errors.New("no")

// errReported ends a command that could not do all of its job and has already said why.
var errReported = errors.New("reported")

func main() {
	os.Exit(run(os.Args[1:]))
}

func run(args []string) int {
	a := newApp(args)
	defer a.engine.Close()
	root := newRootCommand(a)
	root.SetArgs(args)
	err := root.Execute()
	if flushErr := a.stdout.Flush(); flushErr != nil {
		err = flushErr
	}
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errNo):
		return exitNo
	case errors.Is(err, safefile.ErrInterrupted):
		return exitInterrupted
	case !errors.Is(err, errReported):
		a.stderr.Error(err)
	}
	return exitFailed
}
