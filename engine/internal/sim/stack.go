package sim

import (
	"github.com/dop251/goja"

	"loopquiz/engine/trace"
)

// stackDepth is how many frames are looked at, the engine's own among them.
const stackDepth = 32

// Stack lists the program's functions that are running, innermost first.
func (r *Run) Stack() []trace.Frame { return r.OwnFrames(r.VM.CaptureCallStack(stackDepth, nil)) }

// Line is the line of the program that is running, or else the line that asked for the running job.
func (r *Run) Line() int {
	if line := r.innermostLine(); line > 0 {
		return line
	}
	if r.running != nil {
		return r.running.Line
	}
	return 0
}

// innermostLine looks at the top of the stack first, where the program nearly always is.
func (r *Run) innermostLine() int {
	for _, depth := range [...]int{2, stackDepth} {
		r.frames = r.VM.CaptureCallStack(depth, r.frames[:0])
		for i := range r.frames {
			if line := r.ownLine(&r.frames[i]); line > 0 {
				return line
			}
		}
	}
	return 0
}

// OwnFrames picks the program's functions out of a stack.
func (r *Run) OwnFrames(stack []goja.StackFrame) []trace.Frame {
	var frames []trace.Frame
	for i, frame := range stack {
		if line := r.ownLine(&frame); line > 0 {
			name := frame.FuncName()
			if name == "<anonymous>" {
				name = ""
			}
			inside := r.functionAt(PlaceOf(frame.Position()))
			frames = append(frames, trace.Frame{Function: name, Line: line, Async: inside.Async, Executor: inside.Executor, Via: builtinName(stack[i+1:])})
		}
	}
	return frames
}

// builtinName names the method of an array or the like that is on top of a stack, if one is.
func builtinName(stack []goja.StackFrame) string {
	const callers = "forEach map flatMap filter reduce reduceRight find findIndex some every sort from replace"
	if len(stack) > 0 && stack[0].SrcName() == "<native>" && Among(callers, stack[0].FuncName()) {
		return stack[0].FuncName()
	}
	return ""
}

// ownLine is 0 for a frame that is not in the program's text.
func (r *Run) ownLine(frame *goja.StackFrame) int {
	if frame.SrcName() != r.Name {
		return 0
	}
	return frame.Position().Line
}

// CalledWithoutNew reports whether the native constructor of that name, which is running, was called as a plain
// function. It looks at the stack, since goja gives a frame to a plain call and none to new.
func (r *Run) CalledWithoutNew(name string) bool {
	var top [2]goja.StackFrame
	frames := r.VM.CaptureCallStack(1, top[:0])
	return len(frames) > 0 && frames[0].FuncName() == name && frames[0].SrcName() == "<native>"
}
