package browser

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/clock"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// frames decides when a frame falls only while the program can tell: when it has asked for one, or observes sizes.
// Frames that merely paint are put into the trace at the usual times, and cost no choices.
type frames struct {
	requests sim.Queue[*sim.Job]
	byID     ids[*sim.Job]
	stamp    goja.Value // the time that all callbacks of one frame are given

	wanted    bool
	next      turn
	last      clock.Instant // when the last frame began
	streak    int           // how many frames have followed one another
	rendering bool

	dirty   bool
	paintAt int // when the changes are painted, unless a wanted frame does it
}

func (b *browser) requestAnimationFrame(call arguments) result {
	f := &b.frames
	job := b.callback(trace.Job{Kind: trace.AnimationFrame, API: "requestAnimationFrame"}, call.Argument(0), func() goja.Value {
		if f.stamp == nil {
			f.stamp = b.VM.ToValue(b.Elapsed())
		}
		return f.stamp
	})
	id := f.byID.add(job)
	if !b.Divert(job, false) {
		b.Queued(job, trace.FrameCallbacks)
		f.requests.Push(job)
		b.WantFrame()
	}
	return id
}

func (b *browser) cancelAnimationFrame(call arguments) {
	if job, found := b.frames.byID.find(call.Argument(0)); found {
		b.Cancel(job)
	}
}

// WantFrame sets the time of the next frame, and how it fares against tasks once it is overdue. The standard leaves
// both to the browser (HTML 8.1.7.3 Processing model #rendering-opportunity), so these are measured.
func (b *browser) WantFrame() {
	f := &b.frames
	if f.wanted {
		return
	}
	f.wanted = true
	if !f.rendering && b.since(f.last) >= framePeriod.Usual {
		f.streak = 0
	}
	from, wait, yields := b.Clock.Now(), firstFrame, b.Rarely
	switch {
	case b.tasks.running.Job != nil && b.tasks.running.Kind == trace.Input:
		wait, yields = clock.Span{}, b.sometimes
	case f.streak > 1:
		from, wait, yields = f.last, framePeriod, b.mostly
	case f.streak == 1 && b.BrowserTraits().EagerFirstFrame:
		from, wait, yields = f.last, eagerSecondFrame, b.mostly
	case f.streak == 1:
		from, wait, yields = f.last, secondFrame, b.mostly
	case b.justLoaded():
		wait, yields = firstFrameOfPage, b.sometimes
	case b.BrowserTraits().EagerFirstFrame:
		wait = eagerFrame
	}
	f.next = turn{due: b.Clock.After(from, wait), run: b.render, cause: trace.FrameTiming, yields: yields}
}

func (b *browser) frameTurn() *turn {
	f := &b.frames
	for f.requests.Len() > 0 && f.requests.Items()[0].Cancelled {
		f.requests.Pop()
	}
	f.wanted = f.wanted && (f.requests.Len() > 0 || b.page.needsFrame())
	if !f.wanted {
		return nil
	}
	return &f.next
}

// render runs the frame callbacks, then the observers of layout, and then paints
// (HTML 8.1.7.3 Processing model #update-the-rendering). A callback that is requested meanwhile waits for the next
// frame (HTML 8.12 Animation frames #run-the-animation-frame-callbacks).
func (b *browser) render() {
	f := &b.frames
	b.Enter(trace.PhaseRender)
	f.wanted, f.rendering = false, true
	f.stamp = nil
	f.last = b.Clock.Now()
	f.streak++
	b.tasks.batch.open = false
	for _, job := range f.requests.Take() {
		b.Invoke(job)
	}
	if b.page.needsFrame() {
		b.page.document.LayOut()
	}
	if b.page.needsFrame() {
		b.WantFrame()
	}
	f.rendering = false
	b.showPage()
}

// Changed notes a write to the page. The program sees it at once; only painting waits.
func (b *browser) Changed() {
	if b.page.needsFrame() && !b.frames.rendering {
		b.WantFrame()
	}
	if f := &b.frames; b.Traced {
		b.Record(trace.Event{Type: trace.Wrote})
		if !f.dirty {
			f.dirty = true
			f.paintAt = (b.Clock.Millis(b.Clock.Now())/framePeriod.Usual + 1) * framePeriod.Usual
		}
	}
}

// paintBefore paints if the next frame falls before the turn that is due then.
func (b *browser) paintBefore(due clock.Instant) {
	if f := &b.frames; !f.wanted && f.paintAt <= max(b.Clock.Millis(due), b.Clock.Millis(b.Clock.Now())) {
		b.paint()
	}
}

// paint is a frame in which none of the program's code runs.
func (b *browser) paint() {
	if b.frames.dirty {
		b.Enter(trace.PhaseRender)
		b.showPage()
	}
}

func (b *browser) showPage() {
	if b.frames.dirty {
		b.frames.dirty = false
		b.Record(trace.Event{Type: trace.Painted, Text: b.page.document.VisibleText()})
	}
}
