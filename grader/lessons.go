package grader

import (
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/internal/i18n"
)

// Lesson corrects one misconception.
type Lesson struct {
	Misconception model.Misconception
	Belief, Rule  i18n.Message // a sentence or two each, with code in backticks

	Program  engine.Program // the smallest one that shows the difference
	Model    *model.Model
	Believed []string // what it would print if the belief were true
	Really   []string
}

// LessonFor returns the lesson about a misconception.
func LessonFor(m model.Misconception) Lesson {
	sample := samples[m]
	lesson := Lesson{
		Misconception: m,
		Program:       engine.Program{Name: m.String() + ".js", Source: strings.TrimPrefix(sample.source, "\n") + "\n", Trusted: true},
		Believed:      strings.Fields(sample.believed),
		Really:        strings.Fields(sample.really),
	}
	lesson.Model = engine.LikelyModel(lesson.Program)
	lesson.Belief, lesson.Rule = beliefAndRule(m)
	return lesson
}

func beliefAndRule(m model.Misconception) (belief, rule i18n.Message) {
	switch m {
	case model.SourceOrder:
		return i18n.M("Callbacks run where they are written."),
			i18n.M("Passing a callback only schedules it. The running code finishes first, then the microtasks run, then the next task.")
	case model.OneQueue:
		return i18n.M("Tasks and microtasks wait in one line."),
			i18n.M("Microtasks have a queue of their own, which is emptied before every task, however early that task was queued.")
	case model.TasksFirst:
		return i18n.M("Timers that are due run before microtasks."),
			i18n.M("It is the other way round: even a timer that is due waits until the microtask queue is empty.")
	case model.SyncThen:
		return i18n.M("`then` on a settled promise calls back at once."),
			i18n.M("`then` never calls back at once. On a settled promise it queues a microtask, which runs when the call stack is empty.")
	case model.LateExecutor:
		return i18n.M("The function given to `new Promise` runs later."),
			i18n.M("That function, the executor, runs at once, before `new Promise` returns. Only `then`, `catch` and `finally` callbacks wait.")
	case model.LateAsyncBody:
		return i18n.M("An async function starts later."),
			i18n.M("It starts at once, like any function, and runs until its first `await`. Only the code after that `await` waits.")
	case model.AwaitContinues:
		return i18n.M("`await` on a value that is ready goes straight on."),
			i18n.M("`await` always pauses the function and returns to its caller. The rest runs as a microtask, even if the value is ready.")
	case model.WholeChain:
		return i18n.M("One `then` chain finishes before the next starts."),
			i18n.M("Each `then` callback joins the back of the queue only when the one before it has finished, so chains take turns, one step each.")
	case model.FreeAdoption:
		return i18n.M("Resolving with a promise, or returning one, costs no extra time."),
			i18n.M("It costs two hidden microtask rounds: one to call `then` on the inner promise, and one to pass its result on.")
	case model.NestedMicrotaskWaits:
		return i18n.M("A microtask queued by a microtask waits until after the next task."),
			i18n.M("The microtask queue runs until it is empty, new arrivals included. Only then does the next task start.")
	case model.PromiseBeforeTick:
		return i18n.M("Promise callbacks run before `process.nextTick` callbacks."),
			i18n.M("After a CommonJS script, and after each callback of the loop, Node empties the nextTick queue first and the microtask queue second.")
	case model.TickCutsIn:
		return i18n.M("A tick queued by a microtask runs before the remaining microtasks."),
			i18n.M("Once microtasks are running, Node empties their queue before it goes back to the nextTick queue.")
	case model.DelayIgnored:
		return i18n.M("Timers fire in the order they were set."),
			i18n.M("A timer fires when its delay is up. The order in which timers were set matters only if they are due together.")
	case model.TimerBeforeImmediate:
		return i18n.M("A zero timer always beats `setImmediate`."),
			i18n.M("An I/O callback runs in the poll phase. The check phase, with the immediates, comes next; timers wait for the next turn.")
	case model.AsyncDispatch:
		return i18n.M("`emit`, `dispatchEvent` and `click()` call the listeners later."),
			i18n.M("They are ordinary synchronous calls: every listener has run before they return.")
	case model.ScriptedClickDrains:
		return i18n.M("Microtasks run between the listeners of `el.click()`."),
			i18n.M("Microtasks need an empty call stack. The script that called `click()` is still on it, so they wait until that script ends.")
	default:
		return i18n.M("Microtasks wait until all the listeners of a real click have run."),
			i18n.M("For a real click the browser calls each listener on an empty call stack, so microtasks run after each one.")
	}
}

// samples hold the outputs so that showing a lesson runs nothing. A test compares them with the engine's.
var samples = [...]struct{ source, believed, really string }{
	model.SourceOrder: {`
setTimeout(() => console.log('timer'), 0);
console.log('script');`, "timer script", "script timer"},
	model.OneQueue: {`
setTimeout(() => console.log('timer'), 0);
Promise.resolve().then(() => console.log('then'));`, "timer then", "then timer"},
	model.TasksFirst: {`
Promise.resolve().then(() => console.log('then'));
setTimeout(() => console.log('timer'), 0);`, "timer then", "then timer"},
	model.SyncThen: {`
Promise.resolve().then(() => console.log('then'));
console.log('script');`, "then script", "script then"},
	model.LateExecutor: {`
new Promise(() => console.log('executor'));
console.log('script');`, "script executor", "executor script"},
	model.LateAsyncBody: {`
(async () => console.log('body'))();
console.log('script');`, "script body", "body script"},
	model.AwaitContinues: {`
(async () => { await 1; console.log('resumed'); })();
console.log('script');`, "resumed script", "script resumed"},
	model.WholeChain: {`
Promise.resolve().then(() => console.log('a1')).then(() => console.log('a2'));
Promise.resolve().then(() => console.log('b1'));`, "a1 a2 b1", "a1 b1 a2"},
	model.FreeAdoption: {`
new Promise((resolve) => resolve(Promise.resolve())).then(() => console.log('adopted'));
Promise.resolve().then(() => console.log('plain'));`, "adopted plain", "plain adopted"},
	model.NestedMicrotaskWaits: {`
setTimeout(() => console.log('timer'), 0);
queueMicrotask(() => queueMicrotask(() => console.log('nested')));`, "timer nested", "nested timer"},
	model.PromiseBeforeTick: {`
Promise.resolve().then(() => console.log('then'));
process.nextTick(() => console.log('tick'));`, "then tick", "tick then"},
	model.TickCutsIn: {`
Promise.resolve().then(() => process.nextTick(() => console.log('tick')));
Promise.resolve().then(() => console.log('then'));`, "tick then", "then tick"},
	model.DelayIgnored: {`
setTimeout(() => console.log('slow'), 100);
setTimeout(() => console.log('quick'), 30);`, "slow quick", "quick slow"},
	model.TimerBeforeImmediate: {`
require('fs').readFile(__filename, () => {
  setTimeout(() => console.log('timer'), 0);
  setImmediate(() => console.log('immediate'));
});`, "timer immediate", "immediate timer"},
	model.AsyncDispatch: {`
addEventListener('ping', () => console.log('listener'));
dispatchEvent(new Event('ping'));
console.log('script');`, "script listener", "listener script"},
	model.ScriptedClickDrains: {`
addEventListener('click', () => queueMicrotask(() => console.log('microtask')));
addEventListener('click', () => console.log('second'));
document.body.click();`, "microtask second", "second microtask"},
	model.RealClickBatches: {`
addEventListener('click', () => queueMicrotask(() => console.log('microtask')));
addEventListener('click', () => console.log('second'));
// user: click html`, "second microtask", "microtask second"},
}
