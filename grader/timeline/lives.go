package timeline

import "loopquiz/engine/trace"

// Promise is the life of a promise.
type Promise struct {
	trace.Promise
	Created, Resolved, Settled int    // moments, or Never; it is resolved when it begins to follow another
	Feeder                     *Job   // the first job whose result goes to it; the runtime if there is none
	Waiters                    []*Job // all that subscribe to it
}

// Variable is the life of a variable.
type Variable struct {
	trace.Variable
	Assigned []int // moments
}

// AssignedBy is the moment of the variable's latest assignment up to a moment, or Never.
func (v *Variable) AssignedBy(at int) int {
	if n := upTo(v.Assigned, at); n > 0 {
		return v.Assigned[n-1]
	}
	return Never
}

// listValues gives each promise and variable its place, before the walk.
func (r *Run) listValues() {
	r.Promises = make([]Promise, len(r.Trace.Promises)+1)
	r.Variables = make([]Variable, len(r.Trace.Variables)+1)
	for id := range r.Promises {
		r.Promises[id] = Promise{Created: Never, Resolved: Never, Settled: Never, Feeder: &r.Jobs[0]}
	}
	for _, about := range r.Trace.Promises {
		r.Promises[about.ID].Promise = about
	}
	for _, about := range r.Trace.Variables {
		r.Variables[about.ID].Variable = about
	}
	for id := range r.Jobs {
		j := &r.Jobs[id]
		if p := &r.Promises[j.Promise]; p.ID != 0 && j.Kind != trace.Adopt {
			p.Waiters = append(p.Waiters, j)
		}
		if p := &r.Promises[j.Settles]; p.ID != 0 && p.Feeder.ID == 0 {
			p.Feeder = j
		}
	}
}

// Awaited is the promise that a job subscribed to. Its id is 0 if there is none.
func (r *Run) Awaited(j *Job) *Promise { return &r.Promises[j.Promise] }

// IsRejected reports whether a promise is ever rejected.
func (r *Run) IsRejected(p *Promise) bool { return r.Event(p.Settled).Rejected }
