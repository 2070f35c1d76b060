package misconception

import (
	"cmp"
	"slices"
	"sync"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises/misconception/internal/rewrite"
	"loopquiz/internal/parallel"
)

// The bounds on a trial, in the engine's steps, so that the same beliefs are tried on every machine.
const (
	spareSteps = 20_000  // what a run under a belief may take beyond twice the real one
	totalSteps = 600_000 // what all the runs of All may take, at the real run's cost each
	// A larger program is not rewritten.
	maxRewrittenBytes = 16 << 10
)

// StepsPerEntry is about how many steps take as long as one entry of the console.
const StepsPerEntry = 10

// How the weight of a prediction falls for a reading that few have, and for each departure added to a reading.
const (
	unusualWeight = 0.4
	variantWeight = 0.85
)

// Prediction is a wrong output that a believer would give.
type Prediction struct {
	Beliefs []ID // one, or two held together
	Order   engine.Order
	// Weight is the belief's commonness, less for an unusual reading or order. Of two beliefs, it is the product.
	Weight float64

	from      supposition
	consulted model.Policy
}

// supposition is a program as someone imagines it.
type supposition struct {
	source  string // empty for the real one
	policy  model.Policy
	runtime *model.Model // nil for the trial's own
}

// Trial runs one program under misconceptions. It is safe for concurrent use, and makes each run only once.
type Trial struct {
	engine  *engine.Engine
	program engine.Program
	runtime *model.Model
	real    engine.Result
	steps   int // what a run is expected to take

	runs  memo[supposition, engine.Result]
	codes memo[string, *rewrite.Code]
	all   func() []Prediction
}

// Try prepares a trial of a program, given what it really prints under the model.
func Try(e *engine.Engine, program engine.Program, m *model.Model, result engine.Result) *Trial {
	t := &Trial{engine: e, program: program, runtime: m.Runtimes()[0], real: result, steps: result.Steps}
	if result.Orders[0].Endless != nil { // its steps only say how long it was watched
		t.steps = min(t.steps, spareSteps/4)
	}
	t.all = sync.OnceValue(func() []Prediction {
		var attempts []attempt
		for _, m := range all() {
			attempts = append(attempts, t.attempts(t.truth(), m)...)
		}
		predictions := t.run(attempts[:min(len(attempts), t.affords())])
		return slices.DeleteFunc(slices.Clone(predictions), func(p Prediction) bool { return slices.ContainsFunc(predictions, p.borrowsFrom) })
	})
	return t
}

// truth is the prediction of someone with no misconception.
func (t *Trial) truth() Prediction { return Prediction{Weight: 1, consulted: t.real.Consulted} }

// Predict lists the wrong outputs that a believer gives, the likeliest first.
func (t *Trial) Predict(id ID) []Prediction {
	return t.run(t.attempts(t.truth(), Of(id)))
}

// Catches reports whether a believer would give a wrong answer.
func (t *Trial) Catches(id ID) bool {
	return slices.ContainsFunc(t.attempts(t.truth(), Of(id)), func(a attempt) bool { return len(t.follow(a)) > 0 })
}

// Caught lists the misconceptions that lead to a wrong answer, the likeliest first.
func (t *Trial) Caught() (ids []ID) {
	for _, p := range t.All() {
		if !slices.Contains(ids, p.Beliefs[0]) {
			ids = append(ids, p.Beliefs[0])
		}
	}
	return ids
}

// TellsApart reports whether the answer shows which of two misconceptions is held: at least one leads to a wrong
// answer, and no wrong answer follows from both.
func (t *Trial) TellsApart(a, b ID) bool {
	first, second := t.Predict(a), t.Predict(b)
	return len(first)+len(second) > 0 && !slices.ContainsFunc(first, func(p Prediction) bool { return slices.ContainsFunc(second, p.PrintsAs) })
}

// PrintsAs reports whether two predictions are the same output.
func (p Prediction) PrintsAs(other Prediction) bool {
	return slices.Equal(p.Order.Lines, other.Order.Lines)
}

// borrowsFrom reports whether a prediction owes its output to a variant that is another belief by itself.
func (p Prediction) borrowsFrom(other Prediction) bool {
	isPart := other.from.source == "" && other.from != p.from && other.from.policy&^p.from.policy == 0
	return isPart && other.Beliefs[0] != p.Beliefs[0] && p.PrintsAs(other)
}

// All lists the wrong outputs under each misconception whose construct the program has, the likeliest first.
// Of a program that takes very long, only the commonest are tried.
func (t *Trial) All() []Prediction { return t.all() }

// Pairs lists the wrong outputs of someone who holds a second misconception besides that of a prediction.
func (t *Trial) Pairs(first Prediction, seconds []ID) []Prediction {
	var attempts []attempt
	for _, id := range seconds {
		if !slices.Contains(first.Beliefs, id) {
			attempts = append(attempts, t.attempts(first, Of(id))...)
		}
	}
	for i := range attempts {
		attempts[i].variants = 0
	}
	return slices.DeleteFunc(t.run(attempts[:min(len(attempts), t.affords()/4)]), first.PrintsAs)
}

// affords is how many runs of the program a diagnosis may make.
func (t *Trial) affords() int {
	return totalSteps / (t.steps + StepsPerEntry*len(t.real.Orders[0].Entries) + len(t.program.Source) + 1)
}

// isLarge reports whether the program takes so much that some beliefs may go untried, and runs go one at a time.
func (t *Trial) isLarge() bool { return t.affords() < 100 }

// attempt is a prediction that is still to be run.
type attempt struct {
	Prediction
	variants model.Policy
}

// attempts lists the readings of a misconception that can change what another prediction supposes.
func (t *Trial) attempts(base Prediction, m *Misconception) (attempts []attempt) {
	for _, r := range m.readings {
		from, applies := t.suppose(base, r)
		if !applies || slices.ContainsFunc(attempts, func(earlier attempt) bool { return earlier.from == from }) {
			continue
		}
		p := Prediction{Beliefs: slices.Concat(base.Beliefs, []ID{m.ID}), Weight: base.Weight * float64(m.Commonness), from: from}
		if r.unusual {
			p.Weight *= unusualWeight
		}
		attempts = append(attempts, attempt{p, r.variants})
	}
	return attempts
}

// suppose adds a reading to what a prediction supposes, and reports whether that can make a difference.
func (t *Trial) suppose(base Prediction, r reading) (from supposition, applies bool) {
	from = base.from
	from.policy |= r.policy
	switch {
	case r.onCrash && len(t.real.Orders[0].Uncaught()) == 0:
		return from, false
	case r.rewrite != nil:
		from.source = t.rewritten(from.source, r.rewrite)
		return from, from.source != ""
	case base.consulted&r.policy == 0:
		return from, r.onCrash
	case r.needs != nil:
		code := t.code(from.source)
		return from, code == nil || r.needs(code)
	}
	return from, true
}

func (t *Trial) run(attempts []attempt) (predictions []Prediction) {
	if t.isLarge() {
		for _, a := range attempts {
			predictions = append(predictions, t.follow(a)...)
		}
	} else {
		predictions = slices.Concat(slices.Collect(parallel.Map(attempts, t.follow))...)
	}
	slices.SortStableFunc(predictions, func(a, b Prediction) int { return cmp.Compare(b.Weight, a.Weight) })
	return predictions
}

// follow runs an attempt, and then each of its variants that the run asked about.
func (t *Trial) follow(a attempt) (predictions []Prediction) {
	result := t.sample(a.from)
	for i, order := range result.Orders {
		if t.isMistake(order) {
			p := a.Prediction
			p.Order, p.consulted = order, result.Consulted
			if i > 0 {
				p.Weight *= variantWeight
			}
			predictions = append(predictions, p)
		}
	}
	for asked := a.variants & result.Consulted &^ a.from.policy; asked != 0; asked &= asked - 1 {
		departure := asked & -asked // the lowest bit, which the loop then clears
		a.variants &^= departure
		variant := a
		variant.from.policy |= departure
		variant.Weight *= variantWeight
		predictions = append(predictions, t.follow(variant)...)
	}
	return predictions
}

// sample has no orders if the run failed, since nobody imagines that.
func (t *Trial) sample(s supposition) engine.Result {
	return t.runs.get(s, func() engine.Result {
		runtime := cmp.Or(s.runtime, t.runtime)
		if s.policy != 0 {
			runtime = runtime.With(func(m *model.Model) { m.Policy = s.policy })
		}
		explore := t.engine.Usual
		if len(t.real.Ordinary()) > 1 { // a believer may have either side of a race in mind
			explore = t.engine.Sample
		}
		result, err := explore(t.programWith(s.source), runtime, 2*t.steps+spareSteps)
		if err != nil || result.Unpredictable != "" {
			return engine.Result{}
		}
		return result
	})
}

// On has the ordinary outputs of the program on another runtime, as far as a cheap look finds them.
func (t *Trial) On(runtime *model.Model) engine.Result {
	return t.sample(supposition{runtime: runtime})
}

// isMistake reports whether an order is wrong, and could be what a learner had in mind.
func (t *Trial) isMistake(order engine.Order) bool {
	isSame := func(right engine.Order) bool {
		if right.Endless != nil && order.Endless != nil {
			shared := min(len(right.Lines), len(order.Lines))
			return slices.Equal(right.Lines[:shared], order.Lines[:shared])
		}
		return slices.Equal(right.Lines, order.Lines)
	}
	usual := t.real.Orders[0]
	return !slices.ContainsFunc(t.real.Orders, isSame) && Crashes(order) <= Crashes(usual) && (order.Endless == nil || usual.Endless != nil)
}

// Crashes counts the uncaught errors that the runtime itself threw, as for a missing name or method.
func Crashes(order engine.Order) (count int) {
	for _, entry := range order.Uncaught() {
		if entry.Thrown != nil && entry.Thrown.Builtin {
			count++
		}
	}
	return count
}

// Imagined is the program that the believer had in mind: valid code, edited from the real program's JavaScript,
// that the engine has run to the predicted output. It is empty if there is none.
func (t *Trial) Imagined(p Prediction) string {
	if p.from.policy == 0 {
		return p.from.source
	}
	m := Of(p.Beliefs[0])
	edits := slices.Clone(m.illustrations)
	for _, r := range m.readings {
		if r.policy == 0 {
			edits = append(edits, r.rewrite)
		}
	}
	for _, edit := range edits {
		if source := t.rewritten("", edit); source != "" {
			if order, prints := t.sample(supposition{source: source}).Find(p.Order.Lines); prints && t.isMistake(order) {
				return source
			}
		}
	}
	return ""
}

// ConstructsAt names what surrounds the console calls on some lines of the program, for IsAbout.
func (t *Trial) ConstructsAt(lines []int) []string {
	if code := t.code(""); code != nil {
		return code.Constructs(lines)
	}
	return nil
}

func (t *Trial) rewritten(source string, edit func(*rewrite.Editor)) string {
	if code := t.code(source); code != nil {
		return code.Apply(edit)
	}
	return ""
}

func (t *Trial) code(source string) *rewrite.Code {
	return t.codes.get(source, func() *rewrite.Code {
		if len(t.program.Source) > maxRewrittenBytes {
			return nil
		}
		return rewrite.Parse(t.programWith(source))
	})
}

func (t *Trial) programWith(source string) engine.Program {
	program := t.program
	program.Source = cmp.Or(source, program.Source)
	return program
}

// memo computes the value for each key once.
type memo[K comparable, V any] struct {
	mu     sync.Mutex
	values map[K]func() V
}

func (m *memo[K, V]) get(key K, compute func() V) V {
	m.mu.Lock()
	if m.values == nil {
		m.values = map[K]func() V{}
	}
	value := m.values[key]
	if value == nil {
		value = sync.OnceValue(compute)
		m.values[key] = value
	}
	m.mu.Unlock()
	return value()
}
