package script

import (
	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"

	"loopquiz/engine/internal/lower"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/wording"
)

// Leniently runs code that formats errors for standard error, which is not output. Only there can it read a
// message for which V8's words are not known; anywhere else that refuses the program.
func (r *Realm) Leniently(format func()) { r.errors.Leniently(format) }

// Origin gives the line where an error was made, and whether the runtime made it for want of something.
func (r *Realm) Origin(err *goja.Object) (line int, builtin bool) { return r.errors.Origin(err) }

func (r *Realm) siteAt(position file.Position) ast.Node {
	for _, u := range r.started {
		if u.name == position.Filename {
			if site := u.sites()[position]; site != nil {
				return site
			}
		}
	}
	return nil
}

func (r *Realm) errorHelper(name lower.Helper) sim.Native {
	switch name {
	case lower.Caught:
		return passing(func(call goja.FunctionCall) { r.errors.Caught(call.Argument(0)) })
	case lower.Attempt:
		return passing(func(call goja.FunctionCall) {
			r.errors.Attempt = wording.Attempt{Value: call.Argument(0), Use: wording.Use(call.Argument(1).ToInteger()), Text: call.Argument(2).String()}
			if len(call.Arguments) > 3 {
				r.errors.Attempt.Key = call.Argument(3)
			}
		})
	case lower.ReadStack:
		return passing(func(call goja.FunctionCall) { r.errors.GuardStack(call.Argument(0)) })
	case lower.Recurse:
		const overflow = 1000
		depth := 0
		return sim.Procedure(func(goja.FunctionCall) {
			if depth = (depth + 1) % overflow; depth == 0 {
				panic(r.NewError("RangeError", "Maximum call stack size exceeded"))
			}
		})
	}
	return nil
}
