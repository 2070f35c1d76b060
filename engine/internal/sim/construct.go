package sim

import "github.com/dop251/goja"

// CalledWithoutNew reports whether the native constructor of that name, which is running, was called as a plain
// function. It looks at the stack, since goja gives a frame to a plain call and none to new.
func (r *Run) CalledWithoutNew(name string) bool {
	var top [2]goja.StackFrame
	frames := r.VM.CaptureCallStack(1, top[:0])
	return len(frames) > 0 && frames[0].FuncName() == name && frames[0].SrcName() == "<native>"
}
