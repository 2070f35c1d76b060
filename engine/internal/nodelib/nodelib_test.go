package nodelib_test

import (
	"slices"
	"strings"
	"testing"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// What the library prints is tested on the recordings in the engine's corpus.

func program(source string) engine.Program {
	return engine.Program{Name: "p.js", Source: source, Trusted: true}
}

func TestAMemberIsRefusedOnlyWhereTheVersionHasIt(t *testing.T) {
	for _, c := range []struct {
		member     string
		has, lacks *model.Model
	}{
		{"require('util').parseArgs", model.Node22, model.Node11},
		{"require('util').isNumber", model.Node22, model.Node24},
		{"require('util').formatWithOptions", model.Node10, model.Node8},
		{"require('events').setMaxListeners", model.Node26, model.Node8},
		{"require('assert').CallTracker", model.Node24, model.Node26},
		{"require('path').matchesGlob", model.Node22, model.Node10},
		{"Buffer.copyBytesFrom", model.Node26, model.Node8},
	} {
		p := program("try { console.log(typeof " + c.member + ") } catch (e) {}")
		name := c.member[strings.LastIndex(c.member, "."):]
		if _, err := new(engine.Engine).Explore(p, c.has); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s under %s: got %v, want a refusal by name", c.member, c.has.ID, err)
		}
		if result, err := new(engine.Engine).Explore(p, c.lacks); err != nil || !slices.Equal(result.Orders[0].Lines, []string{"undefined"}) {
			t.Errorf("%s under %s: got %+v, %v, want undefined", c.member, c.lacks.ID, result.Orders, err)
		}
	}
}

const emits = `const bus = new (require('events'))();
bus.on('go', () => console.log('listener'));
process.on('exit', () => console.log('exit'));
bus.emit('go');
console.log('after');`

func TestAsyncDispatchDefersOnlyTheProgramsOwnEvents(t *testing.T) {
	result, err := new(engine.Engine).Explore(program(emits), model.Node.With(func(m *model.Model) { m.Policy = model.DefersListeners }))
	if want := []string{"after", "listener", "exit"}; err != nil || !slices.Equal(result.Orders[0].Lines, want) {
		t.Errorf("got %+v, %v, want %q", result.Orders, err, want)
	}
}

func TestAListenerIsAJobInsideTheOneThatEmits(t *testing.T) {
	e := new(engine.Engine)
	result, err := e.Explore(program(emits), model.Node)
	if err != nil {
		t.Fatal(err)
	}
	run, err := e.Trace(program(emits), result.Orders[0])
	if err != nil {
		t.Fatal(err)
	}
	printed := run.Events[slices.IndexFunc(run.Events, func(event trace.Event) bool { return event.Type == trace.Printed })]
	job := run.Job(printed.Running)
	if job.Kind != trace.Listener || job.Detail != "go" || job.Line != 2 || run.Job(job.Parent).Kind != trace.Script {
		t.Errorf("the first line was printed by %+v", job)
	}
}
