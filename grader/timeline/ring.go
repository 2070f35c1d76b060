package timeline

import (
	"slices"

	"loopquiz/engine/trace"
)

// Stage is a stop on the ring: a phase, or one of the browser's steps.
type Stage = trace.Phase

const (
	stageMicrotasks Stage = "microtasks"
	stagePaint      Stage = "paint"
)

// Stop is a stage with its name.
type Stop struct {
	Stage  Stage  `json:"stage"`
	Name   string `json:"name"`
	InLoop bool   `json:"inLoop"` // it comes round again
}

// NodePhases are one turn of Node's loop.
func NodePhases() []trace.Phase {
	return []trace.Phase{trace.PhaseTimers, trace.PhasePending, trace.PhaseIdlePrepare, trace.PhasePoll, trace.PhaseCheck, trace.PhaseClose}
}

// Ring lists the stages of the runtime's loop, with what comes before and after it.
func (t *Timeline) Ring() []Stop {
	stages := []Stage{trace.PhaseScript, trace.PhaseTask, stageMicrotasks, trace.PhaseRender, stagePaint, trace.PhaseIdle}
	if t.InNode() {
		stages = slices.Concat(stages[:1], NodePhases(), []Stage{trace.PhaseExit})
	}
	var ring []Stop
	for _, stage := range stages {
		ring = append(ring, Stop{stage, t.lang.Say(stageName(stage)), stage != trace.PhaseScript && stage != trace.PhaseExit})
	}
	return ring
}

func (t *Timeline) stage(at int) Stage {
	switch {
	case at == len(t.Trace.Events):
		return ""
	case t.Event(at).Type == trace.Painted:
		return stagePaint
	case !t.InNode() && t.draining(at) != "":
		return stageMicrotasks // in Node, draining is no stage of the ring but happens between any two callbacks
	}
	phase, _ := t.PhaseAt(at)
	return phase
}

// draining is the queue that is being emptied, if a tick or a microtask is running or has just ended.
func (t *Timeline) draining(at int) trace.Queue {
	j := t.Running(at)
	if event := t.Event(at); event.Type == trace.Ended {
		j = &t.Jobs[event.Job]
	}
	for j.ID != 0 && !j.IsUrgent() {
		j = j.Outer
	}
	return j.Queue
}
