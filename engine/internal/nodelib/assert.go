package nodelib

import (
	_ "embed"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/script"
)

// AssertSource is the text of node:assert.
//
//go:embed assert.js
var AssertSource string

var assertSource = &script.Library{Name: "node:assert", Text: AssertSource}

// FailedAssertion is what an assertion found. A value that it does not have is nil.
type FailedAssertion struct {
	Operator                  string
	Actual, Expected, Message goja.Value
}

// NewAssert makes another node:assert, which calls failed in place of throwing. That must end the run.
// The members that it lacks go to refuse.
func (l *Library) NewAssert(failed func(FailedAssertion), refuse func(owner, names, name string) goja.Value) *goja.Object {
	report := l.Function("failed", 1, func(call goja.FunctionCall) goja.Value {
		f := call.Argument(0).ToObject(l.VM)
		failed(FailedAssertion{f.Get("operator").String(), f.Get("actual"), f.Get("expected"), f.Get("message")})
		return nil
	})
	made := l.Call(l.Load(assertSource), nil, l.bindings(), report)
	return l.guardAssert(made.ToObject(l.VM), refuse)
}

func (l *Library) guardAssert(assert *goja.Object, refuse func(owner, names, name string) goja.Value) *goja.Object {
	for _, variant := range []goja.Value{assert, assert.Get("strict")} {
		if object, ok := variant.(*goja.Object); ok {
			l.Extend(object, func(name string) goja.Value {
				return refuse("assert.", "Assert partialDeepStrictEqual CallTracker", name)
			})
		}
	}
	return assert
}
