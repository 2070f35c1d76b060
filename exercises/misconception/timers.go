package misconception

import (
	"loopquiz/engine/model"
	"loopquiz/exercises/misconception/internal/rewrite"
	"loopquiz/internal/i18n"
)

// The misconceptions about timers.
const (
	DelayIgnored         ID = "delay-ignored"
	DelayFromStart       ID = "delay-from-start"
	TimerInterrupts      ID = "timer-interrupts"
	IntervalFiresAtOnce  ID = "interval-fires-at-once"
	TimerBeforeImmediate ID = "timer-before-immediate"
)

func aboutTimers() []*Misconception {
	return []*Misconception{{
		ID: DelayIgnored, Commonness: 4, constructs: "setTimeout then async",
		Belief: i18n.M("Timers fire in the order they were set."),
		Rule:   i18n.M("Each timer falls due after its own delay, so a short one can fire before a long one that was set earlier."),
		Example: example(`
setTimeout(() => console.log('slow'), 100);
setTimeout(() => console.log('quick'), 30);`, "slow, quick", "quick, slow"),
		readings: []reading{{policy: model.IgnoresDelays}},
	}, {
		ID: DelayFromStart, Commonness: 7, constructs: "setTimeout then async",
		Belief: i18n.M("A nested timer's delay counts from the start of the program."),
		Rule:   i18n.M("A delay counts from the call of `setTimeout`. For a timer that is set inside another, the two delays add up."),
		Example: example(`
setTimeout(() => setTimeout(() => console.log('nested'), 120), 100);
setTimeout(() => console.log('plain'), 170);`, "nested, plain", "plain, nested"),
		readings: []reading{{policy: model.DelaysFromStart}},
	}, {
		ID: TimerInterrupts, Commonness: 6, constructs: "setTimeout setInterval",
		Belief: i18n.M("A timer that falls due interrupts the running code."),
		Rule:   i18n.M("No timer interrupts running code. One that falls due waits until the call stack is empty, so its delay is only a minimum."),
		Example: example(`
setTimeout(() => console.log('timer'), 30);
for (const end = Date.now() + 100; Date.now() < end; );
console.log('loop');`, "timer, loop", "loop, timer"),
		readings: []reading{{policy: model.TimersInterrupt, variants: model.InterruptDrains}, {policy: model.LoopsTakeLong, variants: model.InterruptDrains}},
	}, {
		ID: IntervalFiresAtOnce, Commonness: 6, constructs: "setInterval",
		Belief: i18n.M("`setInterval` makes its first call at once."),
		Rule:   i18n.M("The first call comes after one whole period, as with `setTimeout`. To start at once, call the function yourself as well."),
		Example: example(`
const id = setInterval(() => console.log('tick'), 100);
setTimeout(() => { clearInterval(id); console.log('stop'); }, 150);`, "tick, tick, stop", "tick, stop"),
		readings: []reading{
			{rewrite: startIntervals("callback(...args);")},
			{rewrite: startIntervals("setTimeout(callback, 0, ...args);")},
		},
	}, {
		ID: TimerBeforeImmediate, Commonness: 6, constructs: "setImmediate",
		Belief: i18n.M("A zero timer always beats `setImmediate`."),
		Rule:   i18n.M("Immediates run in the check phase, right after the I/O callbacks of the poll phase. A timer that is set in an I/O callback waits for the next timers phase, which comes later."),
		Example: example(`
require('fs').readFile(__filename, () => {
  setTimeout(() => console.log('timer'), 0);
  setImmediate(() => console.log('immediate'));
});`, "timer, immediate", "immediate, timer"),
		readings: []reading{{policy: model.TimersBeforeCheck}},
	}}
}

// startIntervals makes each interval do something first.
func startIntervals(first string) func(*rewrite.Editor) {
	return func(e *rewrite.Editor) {
		for call := range e.CallsOf("setInterval") {
			e.Declare("function setIntervalFromNow(callback, delay, ...args) {\n  "+first+"\n  return setInterval(callback, delay, ...args);\n}", call.Node)
			e.Replace(call.Callee.Start, call.Callee.End, "setIntervalFromNow")
		}
	}
}
