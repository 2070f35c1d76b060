package dom

import (
	"cmp"
	"slices"

	"github.com/dop251/goja"
	"golang.org/x/net/html"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/web"
	"loopquiz/engine/trace"
)

// The kinds of mutation, which are also the names of the options that ask for them.
const (
	childList     = "childList"
	attributes    = "attributes"
	characterData = "characterData"
)

type mutation struct {
	kind           string
	target         *html.Node
	added, removed []*html.Node
	previous, next *html.Node
	attribute      string
	oldValue       *string
}

type mutations struct {
	observers int
	pending   []*mutationObserver // those with records, or with transient registrations
	queued    bool                // the one microtask that delivers to all observers
}

type mutationObserver struct {
	observer
	number        int
	records       []*goja.Object
	registrations []*registration
	pending       bool // for the next delivery
	waiting       bool // for its turn in the delivery that is running
}

// observer is what the three kinds of observer share.
type observer struct {
	object   *goja.Object
	callback goja.Value
	line     int
}

func (d *Document) newObserver(class string, this *goja.Object, call args) observer {
	if !sim.Callable(call.Argument(0)) {
		panic(d.api.VM.NewTypeError("Failed to construct '%s': parameter 1 is not of type 'Function'.", class))
	}
	return observer{this, call.Argument(0), d.api.Line()}
}

func (d *Document) tell(o observer, entries []*goja.Object) {
	d.api.Call(o.callback, o.object, web.Array(d.api, entries), o.object)
}

// registration is one observer's interest in one node.
type registration struct {
	interest
	observer  *mutationObserver
	node      *Node
	transient bool // it follows a node that left an observed subtree, until the next delivery
}

type interest struct {
	kinds, oldValues []string
	subtree          bool
	filter           []string // of attributes; nil lets all through
}

func (i interest) covers(m *mutation, at *html.Node) bool {
	return (at == m.target || i.subtree) && slices.Contains(i.kinds, m.kind) &&
		(m.kind != attributes || i.filter == nil || slices.Contains(i.filter, m.attribute))
}

// changed is told of each write that the program makes.
func (d *Document) changed(m *mutation) {
	d.notify(m)
	if contains(d.raw, m.target) {
		d.checkFocus(m.target)
		d.host.Changed()
	}
}

// notify gives each interested observer one record (DOM 4.3.2 Queuing a mutation record #queueing-a-mutation-record).
func (d *Document) notify(m *mutation) {
	d.version++
	if d.observers == 0 {
		return
	}
	var interested []*mutationObserver
	wantsOld := map[*mutationObserver]bool{}
	d.eachRegistration(m.target, func(r *registration) {
		if !r.covers(m, r.node.raw) {
			return
		}
		if _, seen := wantsOld[r.observer]; !seen {
			interested = append(interested, r.observer)
		}
		wantsOld[r.observer] = wantsOld[r.observer] || slices.Contains(r.oldValues, m.kind)
	})
	for _, o := range interested {
		record := *m
		if !wantsOld[o] {
			record.oldValue = nil
		}
		o.records = append(o.records, d.api.Wrap("MutationRecord", &record))
		d.queueDelivery(o)
	}
}

// eachRegistration visits those of a node and its ancestors.
func (d *Document) eachRegistration(from *html.Node, visit func(*registration)) {
	for raw := from; raw != nil; raw = raw.Parent {
		if n := d.nodes[raw]; n != nil {
			for _, r := range n.registrations {
				visit(r)
			}
		}
	}
}

// keepObserving lets the observers of a subtree follow a node that is about to leave it.
func (d *Document) keepObserving(leaving *html.Node) {
	if d.observers == 0 {
		return
	}
	d.eachRegistration(leaving.Parent, func(r *registration) {
		if r.subtree {
			r.observer.register(&registration{interest: r.interest, node: d.wrap(leaving), transient: true})
			d.queueDelivery(r.observer)
		}
	})
}

// queueDelivery queues one microtask for all observers, at the first change
// (DOM 4.3 Mutation observers #queue-a-mutation-observer-compound-microtask).
func (d *Document) queueDelivery(o *mutationObserver) {
	if o.waiting && d.api.BrowserTraits().WaitingObserversJoin {
		return
	}
	if !o.pending {
		o.pending = true
		d.pending = append(d.pending, o)
	}
	if d.queued {
		return
	}
	d.queued = true
	if job := d.api.NewJob(trace.Job{Kind: trace.Mutation, API: "MutationObserver"}, d.deliver); !d.api.Divert(job, false) {
		d.api.QueueMicrotask(job)
	}
}

// deliver calls all observers inside one microtask (DOM 4.3 Mutation observers #notify-mutation-observers). The standard
// has them in the order of their first records; browsers, in the order that they were made.
func (d *Document) deliver() {
	observers := d.pending
	d.pending, d.queued = nil, false
	slices.SortFunc(observers, func(a, b *mutationObserver) int { return cmp.Compare(a.number, b.number) })
	for _, o := range observers {
		o.pending, o.waiting = false, true
	}
	for _, o := range observers {
		o.waiting = false
		o.unregister(func(r *registration) bool { return r.transient })
		if records := o.take(); len(records) > 0 {
			if thrown := d.api.Try(func() { d.tell(o.observer, records) }); thrown != nil {
				d.api.Uncaught(thrown)
			}
		}
	}
}

func (o *mutationObserver) take() []*goja.Object {
	records := o.records
	o.records = nil
	return records
}

func (o *mutationObserver) register(r *registration) {
	r.observer = o
	o.registrations = append(o.registrations, r)
	r.node.registrations = append(r.node.registrations, r)
}

func (o *mutationObserver) unregister(match func(*registration) bool) {
	o.registrations = slices.DeleteFunc(o.registrations, func(r *registration) bool {
		if !match(r) {
			return false
		}
		r.node.registrations = slices.DeleteFunc(r.node.registrations, func(other *registration) bool { return other == r })
		return true
	})
}

func (d *Document) mutationObserverClass() *web.Class {
	return &web.Class{
		Construct: func(this *goja.Object, call args) any {
			d.observers++
			return &mutationObserver{observer: d.newObserver("MutationObserver", this, call), number: d.observers}
		},
		Members: web.Members[*mutationObserver]{
			{Name: "observe", Do: d.observeMutations},
			{Name: "takeRecords", Call: func(o *mutationObserver, _ args) result { return web.Array(d.api, o.take()) }},
			{Name: "disconnect", Do: func(o *mutationObserver, _ args) {
				o.take()
				o.unregister(func(*registration) bool { return true })
			}},
		},
	}
}

func (d *Document) observeMutations(o *mutationObserver, call args) {
	const failed = "Failed to execute 'observe' on 'MutationObserver': "
	n, ok := web.Inside[*Node](d.api, call.Argument(0))
	if !ok {
		panic(d.api.VM.NewTypeError(failed + "parameter 1 is not of type 'Node'."))
	}
	wanted := d.readInterest(call.Argument(1))
	if len(wanted.kinds) == 0 {
		panic(d.api.VM.NewTypeError(failed + "The options object must set at least one of 'attributes', 'characterData', or 'childList' to true."))
	}
	if i := slices.IndexFunc(n.registrations, func(r *registration) bool { return r.observer == o && !r.transient }); i >= 0 {
		n.registrations[i].interest = wanted
		return
	}
	o.register(&registration{interest: wanted, node: n})
}

func (d *Document) readInterest(options goja.Value) interest {
	wanted := interest{subtree: web.Option(options, "subtree").ToBoolean()}
	if filter := web.Option(options, "attributeFilter"); !goja.IsUndefined(filter) {
		wanted.filter = []string{}
		for _, name := range d.api.Items(filter) {
			wanted.filter = append(wanted.filter, name.String())
		}
	}
	oldOptions := map[string]string{attributes: "attributeOldValue", characterData: "characterDataOldValue"}
	for _, kind := range []string{childList, attributes, characterData} {
		asked, old := web.Option(options, kind), web.Option(options, oldOptions[kind])
		implied := !goja.IsUndefined(old) || kind == attributes && wanted.filter != nil
		if asked.ToBoolean() || goja.IsUndefined(asked) && implied {
			wanted.kinds = append(wanted.kinds, kind)
		}
		if old.ToBoolean() {
			wanted.oldValues = append(wanted.oldValues, kind)
		}
	}
	return wanted
}

func (d *Document) mutationRecordClass() *web.Class {
	return &web.Class{Members: web.Members[*mutation]{
		{Name: "type", Get: func(m *mutation) result { return m.kind }},
		{Name: "target", Get: func(m *mutation) result { return d.wrap(m.target) }},
		{Name: "addedNodes", Get: func(m *mutation) result { return d.nodeList(m.added) }},
		{Name: "removedNodes", Get: func(m *mutation) result { return d.nodeList(m.removed) }},
		{Name: "previousSibling", Get: func(m *mutation) result { return d.wrap(m.previous) }},
		{Name: "nextSibling", Get: func(m *mutation) result { return d.wrap(m.next) }},
		{Name: "attributeName", Get: func(m *mutation) result {
			if m.kind != attributes {
				return goja.Null()
			}
			return m.attribute
		}},
		{Name: "oldValue", Get: func(m *mutation) result {
			if m.oldValue == nil {
				return goja.Null()
			}
			return *m.oldValue
		}},
	}}
}
