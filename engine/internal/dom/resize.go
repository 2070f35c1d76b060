package dom

import (
	"math"
	"slices"

	"github.com/dop251/goja"
	"golang.org/x/net/html"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/web"
	"loopquiz/engine/trace"
)

// layout holds the observers that a frame serves.
type layout struct {
	resizers, intersecters []*layoutObserver
	laidOut                int // the document's version at the last frame; -1 if a frame is owed anyway
}

type layoutObserver struct {
	observer
	watches []*watch
}

// watch is what an observer was last told about an element.
type watch struct {
	node    *Node
	told    bool
	size    box
	shape   string
	visible bool
}

// NeedsFrame reports whether an observer may have something to hear in the next frame.
func (d *Document) NeedsFrame() bool {
	watching := func(o *layoutObserver) bool { return len(o.watches) > 0 }
	return d.laidOut != d.version && (slices.ContainsFunc(d.resizers, watching) || slices.ContainsFunc(d.intersecters, watching))
}

func (d *Document) layoutObserverClass(class string, all *[]*layoutObserver) *web.Class {
	return &web.Class{
		Construct: func(this *goja.Object, call args) any {
			o := &layoutObserver{observer: d.newObserver(class, this, call)}
			if class == "IntersectionObserver" && !goja.IsUndefined(web.Option(call.Argument(1), "root")) {
				d.api.Refuse("IntersectionObserver.root")
			}
			*all = append(*all, o)
			return o
		},
		Members: web.Members[*layoutObserver]{
			{Name: "observe", Do: func(o *layoutObserver, call args) { d.watch(o, d.elementFor(class, call)) }},
			{Name: "unobserve", Do: func(o *layoutObserver, call args) {
				o.watches = slices.DeleteFunc(o.watches, d.elementFor(class, call).isWatchedBy)
			}},
			{Name: "disconnect", Do: func(o *layoutObserver, _ args) { o.watches = nil }},
		},
	}
}

func (d *Document) elementFor(class string, call args) *Node {
	n, ok := web.Inside[*Node](d.api, call.Argument(0))
	if !ok || !isElement(n.raw) {
		panic(d.api.VM.NewTypeError("Failed to execute 'observe' on '%s': parameter 1 is not of type 'Element'.", class))
	}
	return n
}

func (n *Node) isWatchedBy(w *watch) bool { return w.node == n }

func (d *Document) watch(o *layoutObserver, n *Node) {
	if !slices.ContainsFunc(o.watches, n.isWatchedBy) {
		o.watches = append(o.watches, &watch{node: n})
		d.laidOut = -1
		d.host.WantFrame()
	}
}

// LayOut is the step of a frame after its callbacks. Resize observers are called now, and again for as long as they
// resize deeper elements. Then intersections are found (HTML 8.1.7.3 Processing model #update-the-rendering).
func (d *Document) LayOut() {
	for deeperThan := -1; ; {
		shallowest, skipped := d.deliverResizes(deeperThan)
		if shallowest < math.MaxInt {
			deeperThan = shallowest
			continue
		}
		d.laidOut = d.version
		d.queueIntersections()
		if skipped {
			d.laidOut = -1
			d.host.ReportMessage("ResizeObserver loop completed with undelivered notifications.")
		}
		return
	}
}

// deliverResizes finds all changes before it calls any observer
// (Resize Observer 3.4.1 #gather-active-observations-h and 3.4.5 #broadcast-resize-notifications-h).
func (d *Document) deliverResizes(deeperThan int) (shallowest int, skipped bool) {
	shallowest = math.MaxInt
	active := make([][]*watch, len(d.resizers))
	for i, o := range d.resizers {
		for _, w := range o.watches {
			switch level := depth(w.node.raw); {
			case !w.resized(o.line):
			case level > deeperThan:
				active[i] = append(active[i], w)
				shallowest = min(shallowest, level)
			default:
				skipped = true
			}
		}
	}
	for i, watches := range active {
		o := d.resizers[i]
		var entries []*goja.Object
		for _, w := range watches {
			if slices.Contains(o.watches, w) {
				w.told = true
				w.size, w.shape = w.node.box(), w.node.shape()
				entries = append(entries, d.api.Wrap("ResizeObserverEntry", *w))
			}
		}
		if entries != nil {
			d.host.Invoke(d.api.NewJob(trace.Job{Kind: trace.Resize, API: "ResizeObserver", Line: o.line}, func() { d.tell(o.observer, entries) }))
		}
	}
	return shallowest, skipped
}

func (w *watch) resized(line int) bool {
	size := w.node.box()
	unknown := false
	for i := range size {
		if math.IsNaN(size[i] + w.size[i]) {
			unknown = true
		} else if size[i] != w.size[i] {
			return true
		}
	}
	if w.told && unknown && w.shape != w.node.shape() {
		w.node.doc.api.Fail(needsLayout("ResizeObserver").At(line, 0))
	}
	return !w.told
}

func (d *Document) resizeEntryClass() *web.Class {
	sizes := func(w watch) result { return d.api.VM.NewArray(d.api.Wrap("ResizeObserverSize", w.size)) }
	return &web.Class{Members: web.Members[watch]{
		{Name: "target", Get: func(w watch) result { return w.node }},
		{Name: "contentRect", Get: func(w watch) result { return d.api.Wrap("DOMRectReadOnly", w.size) }},
		{Name: "contentBoxSize", Get: sizes},
		{Name: "borderBoxSize", Get: sizes},
	}}
}

// queueIntersections leaves the callbacks to tasks. The standard has the observers in the order that they were made
// (Intersection Observer 3.2.5 Notify Intersection Observers #notify-intersection-observers-algo).
func (d *Document) queueIntersections() {
	var jobs []*sim.Job
	for _, o := range d.intersecters {
		var entries []*goja.Object
		for _, w := range o.watches {
			if visible := w.node.inView(o.line); !w.told || visible != w.visible {
				w.told, w.visible = true, visible
				entries = append(entries, d.api.Wrap("IntersectionObserverEntry", *w))
			}
		}
		if entries != nil {
			jobs = append(jobs, d.api.NewJob(trace.Job{Kind: trace.Intersection, API: "IntersectionObserver", Line: o.line}, func() {
				if len(o.watches) > 0 || !d.api.BrowserTraits().LooseIntersections {
					d.tell(o.observer, entries)
				}
			}))
		}
	}
	for len(jobs) > 0 {
		next := 0
		if len(jobs) > 1 && d.api.BrowserTraits().LooseIntersections {
			next = d.api.Choose(trace.FrameTiming, len(jobs))
		}
		d.host.QueueTask(jobs[next])
		jobs = slices.Delete(jobs, next, next+1)
	}
}

// inView is known only for a page so short and plain that all of it fits any window.
func (n *Node) inView(line int) bool {
	const lineHeight, shortestWindow, longestText = 40, 480, 400
	if !n.rendered() {
		return false
	}
	const moving = "margin padding position transform translate min- font line-height overflow"
	d, tall := n.doc, 0.0
	for raw := range d.matching(func(raw *html.Node) bool { return !unseen(raw) }) {
		tall += lineHeight
		if restyled(raw, moving) {
			tall = math.NaN()
		} else if styleOf(raw).value("height") != "" {
			tall += d.wrap(raw).box()[height]
		}
	}
	if !(tall <= shortestWindow) || len(d.VisibleText()) > longestText || d.sheetsMention(moving+" height display") {
		d.api.Fail(needsLayout("IntersectionObserver").At(line, 0))
	}
	return true
}

func intersectionEntryClass() *web.Class {
	return &web.Class{Members: web.Members[watch]{
		{Name: "target", Get: func(w watch) result { return w.node }},
		{Name: "isIntersecting", Get: func(w watch) result { return w.visible }},
	}}
}
