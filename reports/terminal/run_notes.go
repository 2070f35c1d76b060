package terminal

import (
	"slices"
	"strings"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
	"loopquiz/grader/timeline"
)

// listedOrders is how many orders besides the usual one are listed for a model, unless all are asked for.
const listedOrders = 4

// runNotes says each thing once, with the models that it holds for.
func (p *Printer) runNotes(runs Runs, all bool) {
	var notes []string
	models := map[string][]string{}
	for _, run := range runs.Models {
		for _, note := range p.remarksOn(run) {
			if models[note] == nil {
				notes = append(notes, note)
			}
			models[note] = append(models[note], run.Model.ID)
		}
	}
	for _, note := range notes {
		p.runNote(p.T("%[1]s: %[2]s", strings.Join(models[note], ", "), note))
	}
	for _, run := range runs.Models {
		if run.Err == nil && run.Result.Unpredictable == "" {
			p.otherOrders(run.Model.ID, run.Result.Orders[1:], all)
		}
	}
	p.node11Note(runs)
}

func (p *Printer) remarksOn(run ModelRun) (notes []string) {
	if run.Err != nil {
		return []string{p.Lang.Error(run.Err)}
	}
	if name, suggested := run.Result.OtherHost(); suggested != nil {
		notes = append(notes, p.T("the program uses %s, so it is for another host. Run it with --model %s.", name, suggested.ID))
	}
	usual := run.usual()
	if usual.Endless != nil {
		notes = append(notes, p.endlessNote(usual.Endless))
	}
	if slices.ContainsFunc(usual.Entries, func(e trace.Entry) bool { return len(e.Readings) > 0 }) {
		notes = append(notes, p.T("~ marks an elapsed time, which varies by a few milliseconds from run to run."))
	}
	switch {
	case run.Result.Unpredictable == engine.UsesRandom:
		notes = append(notes, p.T("the output is unpredictable, because the program calls Math.random or the like. This is one sample, not a key."))
	case run.Result.Unpredictable == engine.PrintsClock:
		notes = append(notes, p.T("the output is unpredictable, because it depends on the date or on the machine's speed. This is one sample, not a key."))
	case !run.Result.Complete:
		notes = append(notes, p.T("the program has too many choices to try them all, so other orders may be possible."))
	}
	return notes
}

func (p *Printer) endlessNote(endless *trace.Endless) string {
	starved := p.T("the event loop")
	if job := endless.Starved; job != nil && job.Line > 0 {
		starved = p.T("the %s callback of line %d", job.API, job.Line)
	}
	switch {
	case endless.Starves == trace.ByLoop:
		return p.T("the loop at line %d never ends, and blocks %s.", endless.Line, starved)
	case endless.Starves == trace.ByTicks:
		return p.T("line %d queues nextTick callbacks for ever, which starves %s.", endless.Line, starved)
	case endless.Starves == trace.ByMicrotasks:
		return p.T("line %d queues microtasks for ever, which starves %s.", endless.Line, starved)
	case endless.Repeat == 0:
		return p.T("the program never ends, but prints nothing more.")
	case endless.Exact && endless.Repeat == 1:
		return p.T("the program never ends: the last line repeats.")
	case endless.Exact:
		return p.T("the program never ends: the last %d lines repeat.", endless.Repeat)
	}
	return p.T("the program never ends. This is how it starts.")
}

func (p *Printer) otherOrders(id string, orders []engine.Order, all bool) {
	previous := ""
	for i, order := range orders {
		if i == listedOrders && !all {
			p.runNote(p.N(len(orders)-i, "%[2]s has %[1]d more order. --all lists it.", "%[2]s has %[1]d more orders. --all lists them.", id))
			return
		}
		causes := make([]string, len(order.Causes))
		for n, cause := range order.Causes {
			causes[n] = p.Say(timeline.Cause(cause))
		}
		why := strings.Join(causes, p.T("; "))
		heading := p.T("%s, in a race (%s):", id, why)
		if order.Rare {
			heading = p.T("%s, rarely, if the clock ticks or the machine pauses in the middle of the code (%s):", id, why)
		}
		if heading != previous {
			p.runNote(heading)
		}
		previous = heading
		p.orderInline(order)
	}
}

func (p *Printer) node11Note(runs Runs) {
	i := slices.IndexFunc(runs.Models, func(run ModelRun) bool { return run.Model == model.Node })
	old := runs.Node11
	if old.Model == nil || old.Err != nil || old.Result.Unpredictable != "" || runs.Models[i].Err != nil {
		return
	}
	if uncaught := old.usual().Uncaught(); len(uncaught) > 0 && uncaught[0].Thrown.Builtin {
		return // it only lacks something
	}
	same := func(order engine.Order) bool {
		return slices.Equal(order.Lines, old.usual().Lines) || slices.EqualFunc(order.Entries, old.usual().Entries, alike)
	}
	if !slices.ContainsFunc(runs.Models[i].Result.Orders, same) {
		p.runNote(p.T("Node 11 itself differs from the later versions that `node` stands for. It prints:"))
		p.orderInline(old.usual())
	}
}

func (p *Printer) runNote(text string) {
	p.Line()
	p.styledParagraph(Clean(text), p.Note)
}

func (p *Printer) orderInline(order engine.Order) {
	var lines []string
	for _, entry := range order.Entries {
		if text := entry.Shown(); entry.Stream.IsOutput() {
			lines = append(lines, strings.Split(text, "\n")...)
		} else {
			lines = append(lines, "! "+text)
		}
	}
	if len(lines) == 0 {
		lines = []string{p.T("(no output)")}
	} else if order.Endless != nil && order.Endless.Repeat > 0 {
		lines = append(lines, "…")
	}
	p.hanging("  ", "    ", Clean(strings.Join(lines, " → ")))
}
