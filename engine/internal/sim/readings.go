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

// A skewed run reads another date, and sees each job a little later than the last, as a real run may.
const (
	epoch     = 1_700_000_000_000
	epochSkew = 34_829_713_457
	maxDrift  = 7
)

// A loop iteration takes a real engine between these many nanoseconds.
const (
	fastestIteration = 0.25
	usualIteration   = 1
	slowestIteration = 5
)

type readings struct {
	polls      int
	drift      int
	driftedAt  int
	iterations int // since time was last charged for them
	dice       *rand.Rand
}

// Elapsed is what performance.now reads: the milliseconds since the start.
func (r *Run) Elapsed() float64 {
	r.outcome.ReadClock = true
	r.polls++
	if r.polls > slowPolls || r.polls%pollsPerMillisecond == 0 {
		r.Clock.Advance(1)
	}
	fraction := float64(min(r.polls, slowPolls)%pollsPerMillisecond) / pollsPerMillisecond
	return float64(r.Clock.Millis(r.Clock.Now())) + fraction + r.skew()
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

func (r *Run) skew() float64 {
	if !r.Skewed {
		return 0
	}
	if moment := r.started + len(r.outcome.Lines); r.drift < maxDrift && (moment != r.driftedAt || r.polls == 2) {
		r.driftedAt = moment
		r.drift++
	}
	return float64(r.drift) * 1.03
}

func (r *Run) random() float64 {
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
