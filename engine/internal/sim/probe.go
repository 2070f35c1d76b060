package sim

import (
	"math"
	"slices"
	"strconv"

	"github.com/dop251/goja"

	"loopquiz/engine/fault"
	"loopquiz/engine/trace"
)

// A program can stop going round only through a decision that comes out differently, a loop that runs out of
// elements, or a job that has been waiting. A probe watches all three in windows of doubling length, and calls the
// run endless when one window shows nothing nearer to such an end than the last did.

// A decision on something other than a number or a string does not show how near it is to changing, so a run that
// has one is followed this far.
const (
	unclearWork  = 1 << 17
	unclearTurns = 1 << 21
)

type probe struct {
	window, previous window
	lefts            map[Place]goja.Value // the left operands of comparisons under way
	finite           map[Place]bool       // the loops over a collection
	tasks            []*Job               // those that had not run when the window began, and those made since
}

type mark struct {
	work, started, entries, turns int
	made                          trace.JobID
}

type window struct {
	from      mark
	decisions map[Place]*decision
	loops     map[Place]bool // those that turned, and whether each also began
	lines     map[int]bool   // that asked for jobs
	oldest    trace.JobID    // of the jobs that ran
	last      *Job           // the last job with a line
	ticks     bool           // all its jobs were nextTick callbacks
}

// decision is the history of one condition, as the distance of its value from the one that would change it.
type decision struct {
	least, most, last float64
	fell, rose        bool
	unclear           bool
}

// outlook is what a window says about the end of the run, from the least hopeful.
type outlook int

const (
	never outlook = iota
	unclear
	erratic
	nearer
)

func put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}

// BeginLoop notes that a loop starts, and whether it goes through a collection.
func (r *Run) BeginLoop(loop Place, finite bool) {
	put(&r.finite, loop, finite)
	put(&r.window.loops, loop, true)
}

// TurnLoop notes one turn of a loop.
func (r *Run) TurnLoop(loop Place) {
	if _, known := r.window.loops[loop]; !known {
		put(&r.window.loops, loop, false)
	}
}

// LeftOperand keeps a value for Decide.
func (r *Run) LeftOperand(at Place, value goja.Value) { put(&r.lefts, at, value) }

// Decide notes a condition, or the right operand of a comparison.
func (r *Run) Decide(at Place, value goja.Value) {
	distance, known := magnitude(value)
	if left, compared := r.lefts[at]; compared {
		other, alsoKnown := magnitude(left)
		distance, known = distance-other, known && alsoKnown
	}
	distance = math.Abs(distance)
	d := r.window.decisions[at]
	if d == nil {
		d = &decision{least: distance, most: distance, last: distance}
		put(&r.window.decisions, at, d)
	}
	d.fell, d.rose = d.fell || distance < d.last, d.rose || distance > d.last
	d.least, d.most, d.last = min(d.least, distance), max(d.most, distance), distance
	d.unclear = d.unclear || !known
}

func magnitude(value goja.Value) (size float64, known bool) {
	if text, ok := value.(goja.String); ok {
		return float64(text.Length()), true
	}
	if (goja.IsNumber(value) || goja.IsBigInt(value)) && !goja.IsNaN(value) {
		return value.ToNumber().ToFloat(), true
	}
	return 0, false
}

func (r *Run) noteMade(job *Job) {
	if r.Horizon.Search != Probe {
		return
	}
	put(&r.window.lines, job.Line, true)
	if !isMicrotask(job.Kind) {
		r.tasks = append(r.tasks, job)
	}
}

func (r *Run) noteStarted(job *Job) {
	w := &r.window
	w.oldest, w.ticks = min(w.oldest, job.ID), w.ticks && job.Kind == trace.Tick
	if job.Line > 0 {
		w.last = job
	}
}

func (r *Run) closeWindow() {
	r.tasks = slices.DeleteFunc(r.tasks, func(job *Job) bool { return job.Cancelled || job.Call == nil })
	if endless := r.judge(); endless != nil {
		r.stopEndless(endless)
	}
	r.refuseLongLoop()
	if prospect, _ := r.outlook(); prospect == nearer && r.turns >= unclearTurns/2 { // watching a heavy loop is slow
		r.stopUnfinished()
	}
	r.previous = r.window
	r.window = window{from: mark{r.effort(), r.started, len(r.outcome.Entries), r.turns, r.made}, oldest: math.MaxInt, ticks: true}
}

// refuseLongLoop spares the wait for the limit, if all that could end the running job draws nearer at a steady pace,
// and too slowly.
func (r *Run) refuseLongLoop() {
	w, before := &r.window, &r.previous
	if w.from.work == 0 || r.started != w.from.started || r.inFiniteLoop() {
		return
	}
	var line int
	for at, d := range w.decisions {
		earlier := before.decisions[at]
		switch d.since(earlier) {
		case never:
			continue
		case unclear, erratic:
			return
		}
		const steady = 1.5
		pace := d.pace(r.turns - w.from.turns)
		if earlier == nil || d.rose || pace > steady*earlier.pace(w.from.turns-before.from.turns) || d.last/pace <= maxSteps {
			return
		}
		line = max(line, max(at, -at).Line())
	}
	if line > 0 {
		r.Fail(fault.Limit("the loop needs more than the limit of %s iterations", strconv.Itoa(maxSteps)).At(line, 0))
	}
}

// inFiniteLoop reports whether a loop over a collection has gone on since before the window.
func (r *Run) inFiniteLoop() bool {
	for loop, began := range r.window.loops {
		if !began && r.finite[loop] {
			return true
		}
	}
	return false
}

// pace is how far the value moved in each of that many turns.
func (d *decision) pace(turns int) float64 { return (d.most - d.least) / float64(turns) }

// judge describes the run if it is endless.
func (r *Run) judge() *trace.Endless {
	w := &r.window
	prospect, spinning := r.outlook()
	long := r.effort() >= unclearWork || r.turns >= unclearTurns
	endless := &trace.Endless{}
	switch {
	case w.from.work == 0, prospect == nearer, prospect > never && !long:
		return nil
	case r.started == w.from.started || w.last == nil || r.running != nil && r.running.ID <= w.from.made && spinning > 0:
		if spinning == 0 || prospect == erratic {
			return nil
		}
		endless.Starves, endless.Line = trace.ByLoop, spinning.Line()
	case r.made == w.from.made:
		return nil
	case r.lastTask <= w.from.started:
		endless.Starves, endless.Line = trace.ByMicrotasks, w.last.Line
		if w.ticks {
			endless.Starves = trace.ByTicks
		}
	case len(r.tasks) > 0 && r.tasks[0].ID <= w.from.made:
		return nil // a timer has yet to fire
	default:
		endless.Line = w.last.Line
	}
	if endless.Starves != "" && r.Waiting != nil {
		if job := r.Waiting(); job != nil && job.Call != nil {
			endless.Starved = &job.Job
		}
	}
	if len(r.outcome.Entries) > w.from.entries {
		endless.Repeat = 1 // the caller finds the true length
	}
	return endless
}

// outlook also gives the last loop in the text that has been turning all through the window, or 0.
func (r *Run) outlook() (prospect outlook, spinning Place) {
	w, before := &r.window, &r.previous
	if w.oldest <= before.from.made || w.oldest < w.from.made/2 || r.inFiniteLoop() {
		return nearer, 0 // it is working through a backlog or a collection
	}
	for line := range w.lines {
		if !before.lines[line] {
			return nearer, 0
		}
	}
	for loop, began := range w.loops {
		if !began {
			spinning = max(spinning, loop)
		}
	}
	for at, d := range w.decisions {
		prospect = max(prospect, d.since(before.decisions[at]))
	}
	return prospect, spinning
}

func (d *decision) since(before *decision) outlook {
	switch {
	case d.fell && d.rose && d.most <= 1 && d.least > 0: // a toss of Math.random
		return erratic
	case before == nil || d.least < before.least:
		return nearer
	case d.unclear:
		return unclear
	case d.least == before.least && d.most == before.most:
		return never
	case d.fell:
		return erratic
	}
	return unclear // it moves away, but a remainder may wrap round
}
