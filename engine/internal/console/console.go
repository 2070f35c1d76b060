// Package console is the console of both hosts.
package console

import (
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/script"
)

// New makes the console object.
func New(realm *script.Realm) *goja.Object {
	console := realm.VM.NewObject()
	realm.Method(console, "log", 0, func(call goja.FunctionCall) goja.Value {
		words := make([]string, len(call.Arguments))
		for i, value := range call.Arguments {
			words[i] = value.String()
		}
		realm.Print(strings.Join(words, " "))
		return goja.Undefined()
	})
	return console
}

// Describe words a thrown value in one line for standard error, such as "Error: no".
func Describe(_ *script.Realm, thrown goja.Value) string { return thrown.String() }
