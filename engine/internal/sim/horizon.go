package sim

import (
	"loopquiz/engine/internal/worker"
	"loopquiz/engine/trace"
)

// Horizon says how far to follow a run that may never end. The zero value follows it to the limits.
type Horizon struct {
	Search Search
	// Endless is what a probe found. With it, a run stops once it has shown that many Entries.
	Endless *trace.Endless
	Entries int
}

// Search is a reason to stop a run before its end.
type Search int

// The reasons, after none.
const (
	Glance Search = iota + 1 // stop as Unfinished once the run is longer than nearly any that ends
	Probe                    // watch the program's decisions, and stop as Endless if they lead nowhere; it may give up as Unfinished
	Replay                   // stop as Unfinished once the trace is full
)

const (
	glanceWork   = 4096
	turnsPerWork = 128 // iterations of a loop that count as one job or entry

	// A run that prints no more shows this much of how it goes on.
	silentJobs  = 12
	silentTurns = 100_000
)

// progress is how far a run has come.
type progress struct {
	turns                     int
	jobsAtEntry, turnsAtEntry int // at the last entry
	probe
}

func (r *Run) effort() int {
	return int(r.made) + r.started + len(r.outcome.Entries) + r.turns/turnsPerWork
}

func (r *Run) beforeEntry() {
	if r.Horizon.Endless != nil && len(r.outcome.Entries) >= r.Horizon.Entries {
		r.stopEndless(r.Horizon.Endless)
	}
	r.jobsAtEntry, r.turnsAtEntry = r.started, r.turns
}

func (r *Run) beforeJob(job *Job) {
	if r.Horizon.Search == Probe {
		r.noteStarted(job)
	}
	endless := r.Horizon.Endless
	if endless != nil && r.running == nil && endless.Starves != trace.ByLoop && len(r.outcome.Entries) >= r.Horizon.Entries &&
		(endless.Repeat > 0 || r.started-r.jobsAtEntry >= silentJobs) {
		r.stopEndless(endless)
	}
	r.search()
}

func (r *Run) beforeTurn() {
	r.turns++
	if r.turns%iterationsPerProgress == 0 {
		worker.Progress()
	}
	endless := r.Horizon.Endless
	if endless != nil && endless.Starves == trace.ByLoop && len(r.outcome.Entries) >= r.Horizon.Entries &&
		(endless.Repeat > 0 || r.turns-r.turnsAtEntry >= silentTurns || r.made > glanceWork) {
		r.stopEndless(endless)
	}
	r.search()
}

func (r *Run) search() {
	switch r.Horizon.Search {
	case Glance:
		if r.effort() >= glanceWork {
			r.stopUnfinished()
		}
	case Replay:
		if !r.recording() {
			r.stopUnfinished()
		}
	case Probe:
		if r.effort() >= max(glanceWork/2, 2*r.window.from.work) {
			r.closeWindow()
		}
	}
}

func (r *Run) stopUnfinished() {
	r.outcome.Unfinished = true
	panic(stop{})
}

func (r *Run) stopEndless(endless *trace.Endless) {
	r.outcome.Endless = endless
	r.unfinished.Reset()
	panic(stop{})
}
