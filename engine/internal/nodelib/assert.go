package nodelib

import (
	_ "embed"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/script"
)

//go:embed assert.js
var assertText string

var assertSource = &script.Library{Name: "node:assert", Text: assertText}

var unmodelledAssert = unmodelled{
	{since: 22, names: "Assert partialDeepStrictEqual"},
	{since: 22, until: 24, names: "CallTracker"},
}

func (l *Library) newAssert() *goja.Object {
	assert := l.load(assertSource)
	for _, variant := range []goja.Value{assert, assert.Get("strict")} {
		if object, ok := variant.(*goja.Object); ok {
			l.Extend(object, func(name string) goja.Value { return l.refuse("assert", name, unmodelledAssert) })
		}
	}
	return assert
}
