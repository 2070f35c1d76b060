package engine_test

import (
	"fmt"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

func ExampleEngine_Explore() {
	var e engine.Engine
	defer e.Close()
	program := engine.Program{Name: "race.js", Source: `
		setTimeout(() => console.log('timeout'), 0);
		setImmediate(() => console.log('immediate'));`}

	result, err := e.Explore(program, model.Node)
	if err != nil {
		panic(err)
	}
	for _, order := range result.Orders {
		fmt.Println(order.Lines)
	}
	// Output:
	// [immediate timeout]
	// [timeout immediate]
}

func ExampleEngine_Explore_changedModel() {
	var e engine.Engine
	defer e.Close()
	program := engine.Program{Name: "executor.js", Source: `
		new Promise(() => console.log('inside'));
		console.log('after');`}

	imagined := model.Browser.With(func(m *model.Model) { m.Policy = model.DefersExecutor })
	result, err := e.Explore(program, imagined)
	if err != nil {
		panic(err)
	}
	fmt.Println(result.Orders[0].Lines)
	// Output: [after inside]
}

func ExampleEngine_Trace() {
	var e engine.Engine
	defer e.Close()
	program := engine.Program{Name: "queues.js", Source: `setImmediate(() => {});
		process.nextTick(() => {});`}

	result, err := e.Explore(program, model.Node)
	if err != nil {
		panic(err)
	}
	run, err := e.Trace(program, result.Orders[0])
	if err != nil {
		panic(err)
	}
	for _, event := range run.Events {
		if event.Type == trace.Queued {
			fmt.Printf("line %d: %s joins the %s\n", event.Line, run.Job(event.Job).API, event.Queue)
		}
	}
	// Output:
	// line 1: setImmediate joins the immediates
	// line 2: process.nextTick joins the ticks
}
