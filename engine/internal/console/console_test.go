package console_test

import (
	"errors"
	"slices"
	"testing"

	"loopquiz/engine"
	"loopquiz/engine/fault"
	"loopquiz/engine/model"
)

// What the console prints is tested on the recordings in the engine's corpus. These tests cover what it must not print.

func explore(source string, m *model.Model) (engine.Result, error) {
	return new(engine.Engine).Explore(engine.Program{Name: "p.js", Source: source, Trusted: true}, m)
}

func TestHostObjectsAreRefusedAsOutputButNotOnStandardError(t *testing.T) {
	for value, m := range map[string]*model.Model{
		"process":                     model.Node,
		"{ nested: [require('fs')] }": model.Node8,
		"setTimeout(() => {})":        model.Node,
		"new AbortController()":       model.Node,
		"new Map([[1, 2]]).keys()":    model.Node,
		"new Set([1]).values()":       model.Node8,
		"new Proxy({}, {})":           model.Node10,
		"document.body":               model.Browser,
	} {
		var refusal *fault.Error
		if _, err := explore("console.log("+value+")", m); !errors.As(err, &refusal) || refusal.Kind != fault.KindUnsupported {
			t.Errorf("console.log(%s) under %s: got %v, want a refusal", value, m.ID, err)
		}
		result, err := explore("console.error("+value+"); console.log('on')", m)
		if err != nil || !slices.Equal(result.Orders[0].Lines, []string{"on"}) || len(result.Orders[0].Entries) != 2 {
			t.Errorf("console.error(%s) under %s: got %+v, %v", value, m.ID, result.Orders, err)
		}
	}
}

func BenchmarkLog(b *testing.B) {
	for name, arguments := range map[string]string{"words": "'step', i", "object": "{ id: i, tags: ['a', 'b'] }"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := explore("for (let i = 0; i < 1000; i++) console.log("+arguments+")", model.Chromium); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
