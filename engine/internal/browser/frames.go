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
	requests []*sim.Job
	byID     ids[*sim.Job]
	stamp    goja.Value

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
		f.requests = append(f.requests, job)
		b.WantFrame()
	}
	return id
}

func (b *browser) cancelAnimationFrame(call arguments) {
	if job, found := b.frames.byID.find(call.Argument(0)); found {
		b.Cancel(job)
	}
}

// WantFrame sets the time of the next frame, and how it fares against tasks once it is overdue.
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
	case b.handlingInput:
		wait, yields = clock.Span{}, b.sometimes
	case f.streak > 1:
		from, wait, yields = f.last, framePeriod, b.mostly
	case f.streak == 1 && b.Traits().EagerFirstFrame:
		from, wait, yields = f.last, eagerSecondFrame, b.mostly
	case f.streak == 1:
		from, wait, yields = f.last, secondFrame, b.mostly
	case b.justLoaded():
		wait, yields = firstFrameOfPage, b.sometimes
	case b.Traits().EagerFirstFrame:
		wait = eagerFrame
	}
	f.next = turn{due: b.Clock.After(from, wait), take: b.render, cause: trace.FrameTiming, yields: yields}
}

func (b *browser) frameTurn() *turn {
	f := &b.frames
	for len(f.requests) > 0 && f.requests[0].Cancelled {
		f.requests = f.requests[1:]
	}
	if f.wanted = f.wanted && (len(f.requests) > 0 || b.page.needsFrame()); !f.wanted {
		return nil
	}
	return &f.next
}

// render is HTML's "update the rendering": the callbacks requested before it began, then resize observers, then the paint.
func (b *browser) render() {
	f := &b.frames
	b.Enter(trace.PhaseRender)
	requests := f.requests
	f.requests, f.stamp, f.wanted, f.last, f.rendering = nil, nil, false, b.Clock.Now(), true
	f.streak++
	b.tasks.batch.open = false
	for _, job := range requests {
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
			f.dirty, f.paintAt = true, (b.Clock.Millis(b.Clock.Now())/framePeriod.Usual+1)*framePeriod.Usual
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
