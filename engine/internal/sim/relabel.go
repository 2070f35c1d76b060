package sim

import "loopquiz/engine/trace"

// Relabel changes the kind of a job that has been waiting. What a reaction does depends on how its promise settles.
func (r *Run) Relabel(job *Job, kind trace.Kind) {
	job.Kind = kind
	if r.Traced {
		r.outcome.Trace.Jobs[job.ID-1].Kind = kind
	}
}
