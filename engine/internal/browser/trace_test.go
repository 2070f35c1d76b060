package browser_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// story tells the usual run in a few words for each event of the given types.
func story(t *testing.T, source string, types ...trace.EventType) string {
	t.Helper()
	var e engine.Engine
	run, err := e.Trace(program(source), explore(t, model.Chromium, source).Orders[0])
	if err != nil {
		t.Fatal(err)
	}
	var told []string
	for _, event := range run.Events {
		if !slices.Contains(types, event.Type) {
			continue
		}
		words := fmt.Sprint(event.Type, " ", event.Holder, event.Queue, event.Phase, event.Text)
		if event.Job != 0 {
			job := run.Job(event.Job)
			words += fmt.Sprint(" ", job.Kind, ":", job.Line)
		}
		told = append(told, strings.Join(strings.Fields(words), " "))
	}
	return strings.Join(told, ", ")
}

func TestTraces(t *testing.T) {
	for _, test := range []struct {
		name, source string
		types        []trace.EventType
		want         string
	}{
		{
			"a timer is held, and queued once it is due",
			"setTimeout(() => {}, 30);\nsetTimeout(() => {}, 30);\nclearTimeout(setTimeout(() => {}, 60));",
			[]trace.EventType{trace.Held, trace.Queued, trace.Started, trace.Cancelled},
			"started script:0, held timer-thread timeout:1, held timer-thread timeout:2, held timer-thread timeout:3, cancelled timeout:3, " +
				"queued tasks timeout:1, queued tasks timeout:2, started timeout:1, started timeout:2",
		},
		{
			"several writes are painted once, and not every turn paints",
			"const show = (text) => { document.body.textContent = text; };\n" +
				"show('a'); setTimeout(show, 0, 'b'); setTimeout(() => {}, 40); setTimeout(show, 80, 'c');",
			[]trace.EventType{trace.Entered, trace.Wrote, trace.Painted},
			"entered script, wrote, entered task, wrote, entered render, painted b, entered task, entered task, wrote, entered render, painted c",
		},
		{
			"a frame paints after its callbacks",
			"requestAnimationFrame(() => document.body.append('a'));\nrequestIdleCallback(() => {});",
			[]trace.EventType{trace.Entered, trace.Queued, trace.Painted},
			"entered script, queued frame frame:1, queued idle idle:2, entered render, painted a, entered idle",
		},
		{
			"listeners and their microtasks nest in a real click",
			"<!-- user: click p -->\n<p onclick='queueMicrotask(() => {})'>Text</p>\n<script>\nonclick = () => {};</script>",
			[]trace.EventType{trace.Started, trace.Ended},
			"started script:3, ended script:3, started input:1, started listener:2, ended listener:2, " +
				"started microtask:2, ended microtask:2, started listener:4, ended listener:4, ended input:1",
		},
		{
			"handlers with the same code keep their own lines",
			"<!-- user: click p -->\n<div onclick='0'>\n<p onclick='0'>Text</p></div>",
			[]trace.EventType{trace.Started},
			"started input:1, started listener:3, started listener:2",
		},
	} {
		if got := story(t, test.source, test.types...); got != test.want {
			t.Errorf("%s:\n got %s\nwant %s", test.name, got, test.want)
		}
	}
}
