package sim

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/file"

	"loopquiz/engine/trace"
)

// Place is a position in the program's file, as one number that grows along the text.
type Place int64

const columnBits = 24

// PlaceOf packs a position.
func PlaceOf(position file.Position) Place {
	return Place(position.Line)<<columnBits | Place(position.Column)
}

// Line is the line of the place.
func (p Place) Line() int { return int(p >> columnBits) }

// Outline is what the text of one script holds.
type Outline struct {
	Functions []Function
	Logs      []trace.LogCall
}

// Function is a function of the program, and where it stands.
type Function struct {
	trace.Function
	From, To Place
	Source   string
}

// These keep a hot loop from filling the trace.
const (
	maxVariables     = 2000
	maxChangesPerJob = 24
	maxReviewed      = 64 // the variables that are looked at again when a job ends
)

// symbols are the functions and variables of a traced run.
type symbols struct {
	functions []Function // by From
	variables []*variable
}

type variable struct {
	trace.Variable // without an id until it has a value to show
	get            goja.Callable
	shown          string
	promise        trace.PromiseID
	job, changes   int // how often it was looked at since that many jobs had started
}

// AddOutline tells a traced run about a script that is about to start.
func (r *Run) AddOutline(outline Outline) {
	if r.Traced {
		r.functions = append(r.functions, outline.Functions...)
		slices.SortFunc(r.functions, func(a, b Function) int { return cmp.Compare(a.From, b.From) })
		t := r.outcome.Trace
		t.Logs = append(t.Logs, outline.Logs...)
		slices.SortStableFunc(t.Logs, func(a, b trace.LogCall) int { return a.Line - b.Line })
	}
}

// functionAt is the innermost function around a place, or else an empty one.
func (r *Run) functionAt(place Place) *Function {
	after, _ := slices.BinarySearchFunc(r.functions, place+1, func(f Function, p Place) int { return cmp.Compare(f.From, p) })
	for i := after - 1; i >= 0; i-- {
		if place < r.functions[i].To {
			return &r.functions[i]
		}
	}
	return &Function{}
}

// EnterFunction counts a call. The first that a job makes is its callback.
func (r *Run) EnterFunction(place Place) {
	function := r.functionAt(place)
	function.Calls++
	if r.running == nil {
		return
	}
	job := &r.outcome.Trace.Jobs[r.running.ID-1]
	if job.Body == (trace.Span{}) && job.Kind != trace.Script && job.Kind != trace.Module && job.Kind != trace.Await {
		job.Body = function.Span
	}
}

// BodyOf gives the lines of a function of the program, if the run is traced. Of two with the same text, it takes the
// one nearest to the running line.
func (r *Run) BodyOf(callback goja.Value) (body trace.Span) {
	if !r.recording() || callback == nil || !Callable(callback) {
		return body
	}
	var source string
	if r.VM.Try(func() { source = callback.String() }) != nil {
		return body
	}
	line := r.Line()
	distance := func(s trace.Span) int { return max(s.From-line, line-s.From) }
	for _, f := range r.functions {
		if strings.TrimSpace(f.Source) == strings.TrimSpace(source) && (body.From == 0 || distance(f.Span) < distance(body)) {
			body = f.Span
		}
	}
	return body
}

// awaiting gives the lines of the function that is running.
func (r *Run) awaiting() trace.Span {
	for _, frame := range r.VM.CaptureCallStack(stackDepth, nil) {
		if r.ownLine(&frame) > 0 {
			return r.functionAt(PlaceOf(frame.Position())).Span
		}
	}
	return trace.Span{}
}

// Declare starts to watch one binding, and gives its handle. Handle 0 is watched by nobody.
func (r *Run) Declare(name, keyword string, get goja.Callable) (handle int) {
	if len(r.variables) >= maxVariables || !r.recording() {
		return 0
	}
	r.variables = append(r.variables, &variable{Variable: trace.Variable{Name: name, Keyword: keyword, Line: r.Line()}, get: get})
	return len(r.variables)
}

// Changed records the value of a variable, if it looks different now.
func (r *Run) Changed(handle int) {
	if handle == 0 {
		return
	}
	v := r.variables[handle-1]
	if v.job != r.started {
		v.job, v.changes = r.started, 0
	}
	if v.changes++; v.changes <= maxChangesPerJob {
		r.review(v)
	}
}

// Logging notes that the next console entry reads a variable.
func (r *Run) Logging(handle int) {
	if handle == 0 {
		return
	}
	v := r.variables[handle-1]
	if r.review(v); v.ID != 0 && !slices.Contains(r.reads, v.ID) {
		r.reads = append(r.reads, v.ID)
	}
}

// reviewVariables catches the changes that were made through another name, or too often to record each.
func (r *Run) reviewVariables() {
	for i, v := range r.variables {
		if v.ID != 0 && (i < maxReviewed/2 || i >= len(r.variables)-maxReviewed/2) {
			r.review(v)
		}
	}
}

func (r *Run) review(v *variable) {
	if !r.recording() {
		return
	}
	value, err := v.get(goja.Undefined()) // it throws before the declaration has run
	if err != nil || v.ID == 0 && Callable(value) {
		return
	}
	event := trace.Event{Type: trace.Assigned, Text: r.Preview(value), Promise: r.PromiseOf(value)}
	if v.ID != 0 && event.Text == v.shown && event.Promise == v.promise {
		return
	}
	if t := r.outcome.Trace; v.ID == 0 {
		v.ID = trace.VariableID(len(t.Variables) + 1)
		t.Variables = append(t.Variables, v.Variable)
	}
	event.Variable, v.shown, v.promise = v.ID, event.Text, event.Promise
	r.Record(event)
}
