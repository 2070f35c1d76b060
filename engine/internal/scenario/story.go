package scenario

import (
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/inspect"
	"loopquiz/engine/internal/promise"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

const (
	maxMoments = 200
	maxShown   = 200 // characters of one value
	ellipsis   = "…"
)

// story is what a narrated run has seen so far.
type story struct {
	narrated   bool
	moments    []trace.Moment
	callOf     map[*promise.Promise]string // the watched call that gave each promise
	rejectedAt map[*promise.Promise]int    // the line that left each promise unhandled
}

// narrate starts the story.
func (r *run) narrate() {
	r.narrated = true
	r.callOf = map[*promise.Promise]string{}
	r.rejectedAt = map[*promise.Promise]int{}
	r.Promises.Settled = r.noteSettled
	noteUnhandled := r.Promises.Unhandled
	r.Promises.Unhandled = func(p *promise.Promise) {
		r.rejectedAt[p] = r.Line()
		noteUnhandled(p)
	}
}

func (r *run) note(kind trace.MomentKind, call string, value goja.Value) {
	if !r.began || len(r.moments) == maxMoments {
		return
	}
	moment := trace.Moment{At: r.elapsed(), Kind: kind, Call: call}
	if !sim.Absent(value) || kind == trace.MomentRejected {
		moment.Value = r.show(value)
	}
	r.moments = append(r.moments, moment)
	if r.Traced { // the stepper's console shows what the scenario did
		signs := map[trace.MomentKind]string{trace.MomentFulfilled: "✓", trace.MomentRejected: "✗", trace.MomentThrow: "✗"}
		r.Print(strings.Join(strings.Fields("▸ "+call+" "+signs[kind]+" "+moment.Value), " "))
	}
}

// narrateCall makes a call that a scenario watches.
func (r *run) narrateCall(name string, function, this goja.Value, args []goja.Value) (result goja.Value) {
	if !r.narrated {
		return r.Call(function, this, args...)
	}
	call := r.showCall(name, args)
	r.note(trace.MomentCall, call, nil)
	if thrown := r.Try(func() { result = r.Call(function, this, args...) }); thrown != nil {
		r.note(trace.MomentThrow, call, thrown)
		panic(thrown)
	}
	if p := r.Promises.Of(result); p != nil && r.callOf[p] == "" {
		r.callOf[p] = call
		if p.State != promise.Pending {
			r.noteSettled(p)
		}
	}
	return result
}

// noteSettled tells of the promises that watched calls gave, and of those to which a timer gives an awaited value.
func (r *run) noteSettled(p *promise.Promise) {
	job := r.Running()
	byTimer := job != nil && job.Kind == trace.Timeout && r.elapsed() > 0
	if r.callOf[p] == "" && (!byTimer || p.State == promise.Fulfilled && (!p.Handled || sim.Absent(p.Result))) {
		return
	}
	kind := trace.MomentFulfilled
	if p.State == promise.Rejected {
		kind = trace.MomentRejected
	}
	r.note(kind, r.callOf[p], p.Result)
}

func (r *run) showCall(name string, args []goja.Value) string {
	shown := make([]string, len(args))
	for i, arg := range args {
		shown[i] = r.show(arg)
	}
	return name + "(" + strings.Join(shown, ", ") + ")"
}

// show gives a value in one short line. Nothing that it meets can end the run.
func (r *run) show(value goja.Value) string {
	if value == nil {
		return "undefined"
	}
	text := ellipsis
	r.Try(func() {
		if object, ok := value.(*goja.Object); ok && (object.ClassName() == "Error" || sim.IsOpaque(object)) {
			text = value.String()
			return
		}
		options := r.inspector.Defaults()
		options.BreakLength, options.Compact, options.Depth, options.CustomInspect = inspect.Unlimited, inspect.Unlimited, 4, false
		if shown, ok := r.inspector.Attempt(func() string { return r.inspector.Inspect(value, options) }); ok {
			text = inspect.DropFrames(shown)
		}
	})
	if !goja.IsString(value) { // whose spaces may be the very difference
		text = strings.Join(strings.Fields(strings.NewReplacer("[ ", "[", " ]", "]").Replace(text)), " ")
	}
	if letters := []rune(text); len(letters) > maxShown {
		return string(letters[:maxShown]) + ellipsis
	}
	return text
}
