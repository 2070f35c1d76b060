package sim

import (
	"cmp"
	"slices"

	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// noticeable is how many milliseconds code must run before a person counts them.
const noticeable = 5

type timerDepartures struct {
	hasTimers bool
	counted   float64 // the delay of the last timer that fired, which under DelaysFromStart is the time
	asked     float64 // the delay that the program gave to the timer being set
	overdue   map[*Job]float64

	looping             *Job // the last job that was seen in a loop
	loopBegan, loopedAt int
	turns               int
	interrupting        bool
}

// TimerDelay is how long a timeout waits, given the delay that the program asked for.
func (r *Run) TimerDelay(delay float64) float64 {
	t := &r.timing
	t.asked = 0
	now := float64(r.Clock.Millis(r.Clock.Now()))
	if r.Departs(model.DelaysFromStart) && delay > 1 {
		t.asked = delay
		if now > t.counted+4*noticeable { // code has kept the thread busy
			t.counted = now
		}
		return max(0, delay-t.counted)
	}
	if delay > 1 && now >= noticeable {
		r.Follows(model.DelaysFromStart)
	}
	return delay
}

// divertTimer takes a timeout whose time, counted from the start, is over before it is set.
func (r *Run) divertTimer(job *Job) bool {
	t := &r.timing
	t.hasTimers = t.hasTimers || job.Kind == trace.Timeout || job.Kind == trace.Interval
	asked, call := t.asked, job.Call
	if t.asked = 0; asked == 0 || job.Kind != trace.Timeout {
		return false
	}
	if asked >= t.counted {
		job.Call = func() {
			t.counted = max(t.counted, asked)
			call()
		}
		return false
	}
	if t.overdue == nil {
		t.overdue = map[*Job]float64{}
	}
	t.overdue[job] = asked
	at, _ := slices.BinarySearchFunc(r.late, asked, func(other *Job, asked float64) int {
		return cmp.Or(cmp.Compare(t.overdue[other], asked), -1)
	})
	r.late = slices.Insert(r.late, at, job)
	return true
}

// Interrupt lets timers break into a loop that has been running for a while, if the policy says that they do.
func (r *Run) Interrupt() {
	t := &r.timing
	if !t.hasTimers || t.interrupting {
		return
	}
	const seemsEndless = 8000 // iterations
	now := r.Clock.Millis(r.Clock.Now())
	if t.looping != r.running {
		t.looping, t.loopBegan, t.turns = r.running, now, 0
	}
	if t.turns++; t.turns > seemsEndless && r.Follows(model.LoopsTakeLong) {
		r.Clock.Advance(1)
	}
	if now == t.loopedAt || now < t.loopBegan+noticeable {
		return
	}
	t.loopedAt = now
	if r.Follows(model.TimersInterrupt) || r.Departs(model.LoopsTakeLong) {
		draining := r.draining
		t.interrupting, r.draining = true, true // microtasks still wait
		waiting := r.queue.Len()
		r.RunDueTimers()
		if r.queue.Len() > waiting && r.Follows(model.InterruptDrains) {
			var earlier []*Job
			for range waiting {
				earlier = append(earlier, r.queue.Pop())
			}
			r.draining = false
			r.DrainMicrotasks(nil)
			for _, job := range earlier {
				r.queue.Push(job)
			}
		}
		t.interrupting, r.draining = false, draining
	}
}
