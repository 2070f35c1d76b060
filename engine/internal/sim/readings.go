package sim

import (
	"math/rand/v2"
	"time"

	"loopquiz/engine/internal/clock"
)

// Polling the clock moves it on, so that a busy-wait ends: slowly at first, since a program that merely takes
// timestamps must not be delayed, and then by a millisecond a poll.
const (
	pollsPerMillisecond = 64
	slowPolls           = 2048
)

// A skewed run reads another date, and polls the clock at another pace.
const (
	epoch     = 1_700_000_000_000
	epochSkew = 34_829_713_457
)

// Reading is a way for a run to read the clock. Comparing them shows which of its output is an elapsed time.
type Reading int

// The ways, after the usual one.
const (
	Drifting Reading = iota + 1 // each job sees a little more delay than the last, as in nearly any real run
	Shifted                     // the process took longer to start
	Prompt                      // nothing but waiting takes time
	Early                       // timers fire within the millisecond before they are due
	Late                        // each step takes its longest
)

// A loop iteration takes a real engine between these many nanoseconds.
const (
	fastestIteration = 0.25
	usualIteration   = 1
	slowestIteration = 5
)

type readings struct {
	polls      int
	moments    int // between which the program has read the clock
	moment     int
	polledAt   int
	waiting    bool // a loop has turned or a job has started since the reading before
	last       float64
	iterations int // since time was last charged for them
	dice       *rand.Rand
}

// Elapsed is what performance.now reads: the milliseconds since the start.
func (r *Run) Elapsed() float64 {
	r.outcome.ReadClock = true
	pace := pollsPerMillisecond
	if r.Reading == Shifted {
		pace /= 2
	}
	waited := r.waiting
	r.waiting, r.polledAt = r.turns+r.started != r.polledAt, r.turns+r.started
	if r.polls++; r.polls > slowPolls && r.waiting || r.polls%pace == 0 {
		r.Clock.Advance(1)
	}
	if moment := r.started + len(r.outcome.Entries); moment != r.moment || r.polls == 2 || waited && !r.waiting && r.polls > pace {
		r.moment = moment
		r.moments++
	}
	r.last = max(r.last, r.millis()+float64(min(r.polls, slowPolls)%pace)/pollsPerMillisecond)
	return r.last
}

func (r *Run) millis() float64 {
	const (
		maxDrift, drift = 7, 1.03
		startUp         = 32
		slack, maxSlack = 100, 20 // a kernel lets a timer be late by a share of its delay
	)
	usual := r.Clock.Millis(r.Clock.Now())
	earliest, latest := r.Clock.Bounds(r.Clock.Now())
	switch r.Reading {
	case Drifting:
		return float64(usual) + float64(min(r.moments, maxDrift))*drift
	case Shifted:
		return float64(usual + startUp)
	case Prompt:
		return float64(earliest)
	case Early:
		if r.polls > 1 {
			return float64(earliest + 1 - r.moments)
		}
	case Late:
		return float64(latest + r.moments*clock.MaxPause + min(latest/slack, maxSlack))
	}
	return float64(usual)
}

// Epoch is the date of the start, in milliseconds.
func (r *Run) Epoch() int64 {
	r.outcome.ReadClock = true
	if r.Skewed {
		return epoch + epochSkew
	}
	return epoch
}

// Idled tells the run that the loop slept, so that any busy-wait is over.
func (r *Run) Idled() { r.polls %= pollsPerMillisecond }

func (r *Run) date() time.Time { return time.UnixMilli(r.Epoch() + int64(r.Elapsed())) }

// Random is what Math.random gives. A run that calls it is unpredictable.
func (r *Run) Random() float64 {
	r.outcome.Random = true
	if r.dice == nil {
		r.dice = rand.New(rand.NewPCG(1, 2))
	}
	return r.dice.Float64()
}

// Iterate counts one iteration of one of the program's loops.
func (r *Run) Iterate() {
	r.countStep()
	r.beforeTurn()
	r.SkipIterations(1)
	r.Interrupt()
}

// SkipIterations lets the time pass that a real engine would spend on n iterations.
func (r *Run) SkipIterations(n int) {
	const million = 1_000_000
	if r.iterations += n; r.iterations < million {
		return
	}
	millions := float64(r.iterations / million)
	r.iterations %= million
	r.Clock.Pass(clock.Span{
		Min:   int(millions * fastestIteration),
		Usual: int(millions * usualIteration),
		Max:   int(millions * slowestIteration),
	})
}
