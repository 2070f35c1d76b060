package grader

import (
	"slices"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
	"loopquiz/exercises/misconception"
	"loopquiz/grader/timeline"
	"loopquiz/internal/i18n"
)

// releases are the versions of Node in order. Browsers count promise rounds as the last does.
var releases = []*model.Model{model.Node8, model.Node10, model.Node11, model.Node22, model.Node24, model.Node26}

// difference names the runtimes that print an answer, and says what they do otherwise than the key's model.
func (k *Key) difference(printing []engine.Order) Sentences {
	usual := slices.DeleteFunc(slices.Clone(printing), func(o engine.Order) bool { return o.Rare })
	var sentences Sentences
	switch {
	case len(usual) == 0:
		return Sentences{i18n.M("On a rare run, %s can print your order.", runtimeNames(printing))}
	case !slices.Equal(usual[0].Lines, k.resultUnder(usual[0].Model).Orders[0].Lines):
		sentences = Sentences{i18n.M("Your order is one that %s can print.", runtimeNames(usual))}
	case len(usual) == 1:
		sentences = Sentences{i18n.M("Your order is what %s prints.", runtimeNames(usual))}
	default:
		sentences = Sentences{i18n.M("Your order is what %s print.", runtimeNames(usual))}
	}
	own := k.Model.Runtimes()[0]
	distance := func(o engine.Order) int {
		steps := max(release(o.Model)-release(own), release(own)-release(o.Model))
		if o.Model.Host != own.Host {
			steps += len(releases)
		}
		return steps
	}
	nearest := slices.MinFunc(usual, func(a, b engine.Order) int { return distance(a) - distance(b) })
	return append(sentences, k.whatDiffers(own, nearest)...)
}

func release(runtime *model.Model) int {
	if runtime.Host == model.HostBrowser {
		return len(releases) - 1
	}
	return slices.Index(releases, runtime)
}

// runtimeNames lists runtimes as "Chromium, Firefox, Node 22 and 24".
func runtimeNames(printing []engine.Order) i18n.Message {
	var names, versions []string
	for _, m := range append([]*model.Model{model.Chromium, model.Firefox}, releases...) {
		switch {
		case !isPrintedBy(printing, m):
		case m.Host == model.HostBrowser:
			names = append(names, m.Name)
		case versions == nil:
			versions = []string{m.Name}
		default:
			versions = append(versions, m.Major())
		}
	}
	return i18n.List(append(names, versions...))
}

func (k *Key) whatDiffers(own *model.Model, other engine.Order) Sentences {
	usual := k.Result.Orders[0]
	_, usuallyAgrees := k.Result.Find(k.resultUnder(other.Model).Orders[0].Lines)
	switch {
	case misconception.Crashes(usual) > misconception.Crashes(other):
		return Sentences{i18n.M("Here the program uses something that this runtime does not have, and throws.")}
	case usual.ExitCode != other.ExitCode && own.Host != other.Model.Host:
		return Sentences{i18n.M("An uncaught error ends a Node process, but a browser reports it and carries on.")}
	case usual.ExitCode != other.ExitCode && own.Node.RejectionIsFatal != other.Model.Node.RejectionIsFatal:
		return Sentences{i18n.M("Since Node 15, an unhandled rejection ends the process; before, it only gave a warning.")}
	case usuallyAgrees:
		return Sentences{i18n.M("There it is a race, which cannot go that way here.")}
	}
	if sentences := k.changesBetween(release(own), release(other.Model)); sentences != nil {
		return sentences
	}
	switch {
	case !haveSameLines(usual.Lines, other.Lines):
		return Sentences{i18n.M("The program prints other lines there, since runtimes differ in what they offer and in how they show values.")}
	case own.Host != other.Model.Host:
		return Sentences{i18n.M("Node runs tasks in fixed phases, makes a zero delay 1 ms and groups timers by delay; " +
			"a browser takes tasks as they come and slows deeply nested timers to 4 ms.")}
	case own.Host == model.HostBrowser:
		return Sentences{i18n.M("The standard lets each browser choose between tasks of different kinds, and these two choose differently.")}
	}
	return Sentences{i18n.M("These versions of Node differ in a detail of the event loop.")}
}

func haveSameLines(a, b []string) bool {
	return len(a) == len(b) && slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// changesBetween describes the releases between two at which the program's output changes. It names a change
// only if a trace has a job that the change concerns.
func (k *Key) changesBetween(from, to int) Sentences {
	changesAfter := func(older *model.Model) bool {
		i := release(older)
		return min(from, to) <= i && i < max(from, to) && !sameOrders(k.resultUnder(older), k.resultUnder(releases[i+1]))
	}
	isAdoption := func(j *timeline.Job) bool { return j.Kind == trace.Adopt }
	isUrgent := func(j *timeline.Job) bool {
		return j.API != "" && (j.Kind == trace.Reaction || j.Kind == trace.Await || j.Kind == trace.Tick)
	}
	adoption := changesAfter(model.Node8) && k.hasJob(model.Node10, isAdoption)
	await := changesAfter(model.Node11) && k.hasJob(model.Node11, isAdoption)

	var sentences Sentences
	if changesAfter(model.Node10) && k.hasJob(model.Node10, isUrgent) {
		sentences = append(sentences, i18n.M("Since Node 11, as in browsers, microtasks run after each timer or immediate; before, they waited for the whole batch."))
	}
	switch {
	case adoption && await && sameOrders(k.resultUnder(model.Node8), k.resultUnder(model.Node22)):
		// Node 8's shortcut makes up for its slower await.
	case adoption && await:
		sentences = append(sentences, i18n.M("Node 8 counts microtask rounds differently: adopting a settled promise costs none, and `await` on a pending one costs more."))
	case await:
		sentences = append(sentences, i18n.M("Since Node 12, `await` takes one round, not three."))
	case adoption:
		sentences = append(sentences, i18n.M("Node 8 adopts a settled promise at once; later versions, like browsers, take two extra microtask rounds."))
	case changesAfter(model.Node8) && k.hasJob(model.Node8, func(j *timeline.Job) bool { return j.API == trace.RejectionTick }):
		sentences = append(sentences, i18n.M("In Node 8, rejecting a promise that has no handler yet makes the microtasks run ahead of any tick queued after it."))
	}
	if changesAfter(model.Node24) && k.hasJob(model.Node24, func(j *timeline.Job) bool { return j.Kind == trace.IO }) {
		sentences = append(sentences, i18n.M("In Node 26, `readFile` can finish in one turn of the loop; before, it took four."))
	}
	return sentences
}

// hasJob looks in the usual run of a runtime that can run the program.
func (k *Key) hasJob(runtime *model.Model, fits func(*timeline.Job) bool) bool {
	orders := k.resultUnder(runtime).Orders
	if len(orders) == 0 {
		return false
	}
	run, err := k.recorded(orders[0])
	return err == nil && run.FindJob(fits) != nil
}

// sameOrders counts a program that does not run, or crashes, as no evidence of a change.
func sameOrders(a, b engine.Result) bool {
	if len(a.Orders) == 0 || len(b.Orders) == 0 || misconception.Crashes(a.Orders[0]) != misconception.Crashes(b.Orders[0]) {
		return true
	}
	return slices.EqualFunc(a.Ordinary(), b.Ordinary(), func(a, b engine.Order) bool { return slices.Equal(a.Lines, b.Lines) })
}
