// Package console is the console of both hosts.
package console

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/script"
)

// New makes the console object.
func New(realm *script.Realm) *goja.Object {
	console := realm.VM.NewObject()
	realm.Method(console, "log", 0, func(call goja.FunctionCall) goja.Value {
		realm.Print(call.Argument(0).String())
		return goja.Undefined()
	})
	return console
}

// Describe words a thrown value in one line for standard error, such as "Error: no".
func Describe(_ *script.Realm, thrown goja.Value) string { return thrown.String() }
