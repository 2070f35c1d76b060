// Command loopquiz teaches and grades the JavaScript event loop.
package main

import (
	"errors"
	"log"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"

	"loopquiz/engine"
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

// workerFlag, as the only argument, starts a process that runs programs for another.
const workerFlag = "--engine-worker"

func main() {
	if len(os.Args) == 2 && os.Args[1] == workerFlag {
		if err := engine.Serve(); err != nil {
			log.Fatal(err)
		}
		return
	}
	os.Exit(run(os.Args[1:]))
}

// isolate keeps programs from outside the binary under limits on time and memory. They run in copies of this
// process, but a command that runs one program and ends can watch itself, which saves it a second start.
func isolate(e *engine.Engine, cmd *cobra.Command, args []string) {
	self, _ := os.Executable() // where that is unknown, starting a worker fails and says so
	e.Worker = []string{self, workerFlag}
	e.OneProgram = len(args) == 1 && (cmd.CommandPath() == "loopquiz run" || cmd.CommandPath() == "loopquiz check")
	if e.OneProgram {
		time.Local = time.UTC // as in a worker, since the program's Date reads it
	}
}

func afterFirstCollection(do func()) {
	runtime.AddCleanup(new(*int), func(struct{}) { do() }, struct{}{})
}

func run(args []string) int {
	usualPace := debug.SetGCPercent(400) // a short command is then over before the first collection
	a := newApp(args)
	defer a.engine.Close()
	root := newRootCommand(a, args)
	root.SetArgs(args)
	prepare := root.PersistentPreRunE
	root.PersistentPreRunE = func(cmd *cobra.Command, args []string) error {
		isolate(a.engine, cmd, args)
		if !a.engine.OneProgram && cmd.Name() != "run" { // the others may keep much
			afterFirstCollection(func() { debug.SetGCPercent(usualPace) })
		}
		return prepare(cmd, args)
	}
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
