package engine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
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
	Model    *model.Model
	ModelID  string // in place of a Model that is one of model.All, which is much to send
	Budget   explore.Budget
	MaxSteps int
	Suite    *suiteRequest
	Replay   *Order

	needsWorker *bool // see sim.Config
}

type reply struct {
	Result Result
	Trace  *trace.Trace
	Suite  *Suite
	Fault  *fault.Error
}

// ask has a request answered wherever its program may run.
func (e *Engine) ask(asked request) (answer reply, err error) {
	switch program := asked.Program; {
	case len(program.Source) > MaxSourceBytes:
		err = TooLarge(program.Name)
	case program.Trusted || e.Worker == nil:
		answer = e.local.answer(asked)
	case e.OneProgram && asked.Suite == nil && !e.needsWorker.Load():
		answer, err = e.askHere(asked)
	default:
		answer, err = e.askWorker(asked)
	}
	if answer.Fault != nil {
		err = answer.Fault
	}
	if err != nil {
		return reply{}, place(err, asked.Program)
	}
	return answer, nil
}

// askHere tries a request in this process. Once one has needed a worker, so does the trace of its order.
func (e *Engine) askHere(asked request) (reply, error) {
	watched := asked
	watched.needsWorker = new(bool)
	answer, err := worker.Here(func() reply { return e.local.answer(watched) })
	if err == nil && !*watched.needsWorker {
		return answer, nil
	}
	e.needsWorker.Store(true)
	if err != nil {
		return reply{}, err
	}
	return e.askWorker(asked)
}

func (e *Engine) askWorker(asked request) (reply, error) {
	if slices.Contains(model.All, asked.Model) {
		asked.Model, asked.ModelID = nil, asked.Model.ID
	}
	return e.workers.Ask(e.Worker, asked)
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
		answer.Trace, err = l.trace(asked.Program, *asked.Replay)
	default:
		config := sim.Config{MaxSteps: asked.MaxSteps, NeedsWorker: asked.needsWorker}
		answer.Result, err = l.compile(asked.Program).orders(cmp.Or(asked.Model, model.ByID(asked.ModelID)), config, asked.Budget)
	}
	errors.As(err, &answer.Fault)
	return answer
}
