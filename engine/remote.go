package engine

import (
	"errors"
	"fmt"
	"time"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/explore"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/worker"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// Serve makes this process a worker for the Engine that started it, until standard input closes. See Engine.Worker.
func Serve() error {
	time.Local = time.UTC // goja's Date reads it, and an output must not depend on the machine
	return worker.Serve(new(local).answer)
}

// request asks for a program's orders or, if it names one, for that order's trace.
type request struct {
	Program  Program
	Model    *model.Model `json:",omitempty"`
	Beliefs  model.Beliefs
	Budget   explore.Budget
	MaxSteps int
	Suite    *suiteRequest `json:",omitempty"`
	Replay   *Order        `json:",omitempty"`
}

type reply struct {
	Result Result
	Trace  *trace.Trace `json:",omitempty"`
	Suite  *Suite       `json:",omitempty"`
	Fault  *fault.Error `json:",omitempty"`
}

// ask has a request answered wherever its program may run.
func (e *Engine) ask(asked request) (answer reply, err error) {
	switch program := asked.Program; {
	case len(program.Source) > MaxSourceBytes:
		err = TooLarge(program.Name)
	case program.Trusted || e.Worker == nil:
		answer = e.local.answer(asked)
	default:
		answer, err = e.workers.Ask(e.Worker, asked)
	}
	if answer.Fault != nil {
		err = answer.Fault
	}
	if err != nil {
		return reply{}, place(err, asked.Program)
	}
	return answer, nil
}

func (l *local) answer(asked request) (answer reply) {
	// A fault in the engine must cost one program its answer, not a whole batch.
	defer func() {
		if cause := recover(); cause != nil {
			answer = reply{Fault: fault.Bug(fmt.Sprint(cause))}
		}
	}()
	var err error
	switch {
	case asked.Suite != nil:
		answer.Suite, err = asked.Suite.answer(asked.Program)
	case asked.Replay != nil:
		asked.Replay.Model = asked.Model
		answer.Trace, err = l.trace(asked.Program, *asked.Replay)
	default:
		answer.Result, err = l.compile(asked.Program).orders(asked.Model, sim.Config{Beliefs: asked.Beliefs, MaxSteps: asked.MaxSteps}, asked.Budget)
	}
	errors.As(err, &answer.Fault)
	return answer
}
