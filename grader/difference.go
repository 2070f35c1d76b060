package grader

import (
	"slices"
	"strconv"
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/internal/i18n"
)

// releases are the versions of Node in order. Browsers count promise rounds as the last does.
var releases = []*model.Model{model.Node8, model.Node10, model.Node11, model.Node22, model.Node24, model.Node26}

// difference names the runtimes that print an answer, and says what they do otherwise than the key's model.
func (k *Key) difference(elsewhere []rival) Sentences {
	usual := slices.DeleteFunc(slices.Clone(elsewhere), func(r rival) bool { return r.order.Rare })
	var sentences Sentences
	switch {
	case len(usual) == 0:
		return Sentences{i18n.M("On a rare run, %s can print your order.", runtimeNames(elsewhere))}
	case !slices.Equal(usual[0].order.Lines, usual[0].result.Orders[0].Lines):
		sentences = Sentences{i18n.M("Your order is one that %s can print.", runtimeNames(usual))}
	case len(usual) == 1:
		sentences = Sentences{i18n.M("Your order is what %s prints.", runtimeNames(usual))}
	default:
		sentences = Sentences{i18n.M("Your order is what %s print.", runtimeNames(usual))}
	}
	own := k.Model.Runtimes()[0]
	distance := func(r rival) int {
		steps := max(release(r.runtime)-release(own), release(own)-release(r.runtime))
		if r.runtime.Host != own.Host {
			steps += len(releases)
		}
		return steps
	}
	nearest := slices.MinFunc(usual, func(a, b rival) int { return distance(a) - distance(b) })
	return append(sentences, k.whatDiffers(own, nearest)...)
}

func release(runtime *model.Model) int {
	if runtime.Host == model.HostBrowser {
		return len(releases) - 1
	}
	return slices.Index(releases, runtime)
}

// runtimeNames lists runtimes as "Chromium, Firefox, Node 22 and 24".
func runtimeNames(found []rival) i18n.Message {
	var names, versions []string
	for _, m := range append([]*model.Model{model.Chromium, model.Firefox}, releases...) {
		switch {
		case !slices.ContainsFunc(found, func(r rival) bool { return r.runtime == m }):
		case m.Host == model.HostBrowser:
			names = append(names, m.Name)
		case versions == nil:
			versions = []string{m.Name}
		default:
			versions = append(versions, strconv.Itoa(m.Release))
		}
	}
	return i18n.List(append(names, versions...))
}

func (k *Key) whatDiffers(own *model.Model, other rival) Sentences {
	usual := k.Result.Orders[0]
	switch {
	case crashes(usual) > crashes(other.order):
		return Sentences{i18n.M("Here the program uses something that this runtime does not have, and throws.")}
	case usual.ExitCode != other.order.ExitCode && own.Host != other.runtime.Host:
		return Sentences{i18n.M("An uncaught error ends a Node process, but a browser reports it and carries on.")}
	case usual.ExitCode != other.order.ExitCode && own.Since(15) != other.runtime.Since(15):
		return Sentences{i18n.M("Since Node 15, an unhandled rejection ends the process; before, it only gave a warning.")}
	}
	sentences := k.changesBetween(release(own), release(other.runtime))
	switch {
	case sentences != nil:
		return sentences
	case own.Host != other.runtime.Host:
		return Sentences{i18n.M("Node and browsers schedule tasks differently: Node goes round fixed phases, and its shortest timer takes 1 ms.")}
	case own.Host == model.HostBrowser:
		return Sentences{i18n.M("The standard lets each browser choose between tasks of different kinds, and these two choose differently.")}
	}
	return Sentences{i18n.M("These versions of Node differ in a detail of the event loop.")}
}

// changesBetween describes the steps from one release to another at which the program's output changes.
func (k *Key) changesBetween(from, to int) Sentences {
	changesAt := func(i int) bool {
		return min(from, to) < i && i <= max(from, to) && !sameOrders(k.resultUnder(releases[i-1]), k.resultUnder(releases[i]))
	}
	uses := func(code string) bool { return strings.Contains(k.Program.Source, code) }
	at10, at11, at12, at26 := changesAt(1), changesAt(2), changesAt(3) && (uses("await") || uses("yield")), changesAt(5)

	var sentences Sentences
	if at11 {
		sentences = append(sentences, i18n.M("Since Node 11, as in browsers, microtasks run after each timer or immediate; before, they waited for the whole batch."))
	}
	switch {
	case at10 && at12 && sameOrders(k.resultUnder(model.Node8), k.resultUnder(model.Node22)):
		// Node 8's shortcut makes up for its slower await.
	case at10 && at12:
		sentences = append(sentences, i18n.M("Node 8 counts microtask rounds differently: adopting a settled promise costs none, and `await` on a pending one costs more."))
	case at12:
		sentences = append(sentences, i18n.M("Since Node 12, `await` takes one round, not three."))
	case at10 && uses("nextTick") && (uses("reject") || uses("throw")):
		sentences = append(sentences, i18n.M("In Node 8, a rejected promise lets microtasks run ahead of later ticks, and adopting a settled promise costs no extra rounds."))
	case at10 && (uses("Promise") || uses("async")):
		sentences = append(sentences, i18n.M("Node 8 adopts a settled promise at once; later versions, like browsers, take two extra microtask rounds."))
	}
	if at26 && uses("readFile") {
		sentences = append(sentences, i18n.M("In Node 26, `readFile` can finish in one turn of the loop; before, it took four."))
	}
	return sentences
}

// resultUnder has no orders if the runtime cannot run the program.
func (k *Key) resultUnder(runtime *model.Model) engine.Result {
	for _, t := range k.simple().trials {
		if t.beliefs == nil && t.runtime == runtime {
			return t.result
		}
	}
	return k.Result
}

// sameOrders counts a program that does not run, or crashes, as no evidence of a change.
func sameOrders(a, b engine.Result) bool {
	if len(a.Orders) == 0 || len(b.Orders) == 0 || crashes(a.Orders[0]) != crashes(b.Orders[0]) {
		return true
	}
	return slices.EqualFunc(a.Ordinary(), b.Ordinary(), func(a, b engine.Order) bool { return slices.Equal(a.Lines, b.Lines) })
}
