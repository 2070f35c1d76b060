package engine

import (
	"errors"
	"time"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/spawn"
	"loopquiz/engine/internal/worker"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// A worker is this same binary. Taking over here, not in main, spares it the initialisers of later packages,
// and makes any binary that imports the engine able to contain programs.
func init() {
	if spawn.IsWorker() {
		time.Local = time.UTC // goja's Date reads it, and an output must not depend on the machine
		// Initialisers run locked to one thread, which would make each wait in the worker a switch of threads.
		go worker.Serve(new(local).answer)
		select {}
	}
}

// request asks for a program's orders or, if it names one, for that order's trace.
type request struct {
	Program Program
	Model   string
	Beliefs model.Beliefs
	Replay  *Order `json:",omitempty"`
}

type reply struct {
	Result Result
	Trace  *trace.Trace `json:",omitempty"`
	Fault  *fault.Error `json:",omitempty"`
}

func (l *local) answer(asked request) (answer reply) {
	var err error
	if asked.Replay != nil {
		answer.Trace, err = l.trace(asked.Program, *asked.Replay)
	} else {
		answer.Result, err = l.explore(asked.Program, model.ByID(asked.Model), asked.Beliefs)
	}
	errors.As(err, &answer.Fault)
	return answer
}
