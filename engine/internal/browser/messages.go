package browser

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/web"
	"loopquiz/engine/trace"
)

// postToWindow clones the data now, and queues a task (HTML 9.3.3 Posting messages #window-post-message-steps).
// Firefox departs from that while the page loads.
func (b *browser) postToWindow(call arguments) {
	target := call.Argument(1)
	if _, isOptions := target.(*goja.Object); isOptions {
		target = web.Option(target, "targetOrigin")
	}
	b.refuseTransfer(call.Argument(2), web.Option(call.Argument(1), "transfer"))
	if !goja.IsUndefined(target) && !sim.Among("* / "+origin, target.String()) {
		b.Fail(otherOrigin(target.String()))
	}
	data := b.CloneFor("Failed to execute 'postMessage' on 'Window': ", call.Argument(0))
	job := b.NewJob(trace.Job{Kind: trace.Message, API: "postMessage"}, func() {
		b.window.Dispatch(b.messageEvent(data).With("origin", origin).With("source", b.Ambient))
	})
	switch {
	case b.Divert(job, true):
	case b.page.state != complete && b.BrowserTraits().HoldsMessagesUntilLoad:
		b.Hold(job, trace.ClosedPort)
		b.page.held = append(b.page.held, job)
		b.watchLoading()
	default:
		b.queueDispatch(job)
	}
}

func (b *browser) messageEvent(data goja.Value) *web.Event {
	return b.NewEvent("MessageEvent", "message").With("data", data)
}

func (b *browser) refuseTransfer(lists ...goja.Value) {
	for _, list := range lists {
		if web.Option(list, "length").ToBoolean() {
			b.Refuse("postMessage(data, transfer)")
		}
	}
}

// port is the inside of a MessagePort. The standard fixes only the order of one port's messages
// (HTML 9.4.4 Message ports #port-message-queue). In browsers only the first that waits has a task; the others get
// theirs when that has been delivered.
type port struct {
	*web.Target
	browser         *browser
	other           *port
	backlog         sim.Queue[*sim.Job]
	queued          int // messages that have a task, or are being delivered
	started, closed bool
}

type channel [2]*port

func (b *browser) channelClass() *web.Class {
	return &web.Class{
		Construct: func(*goja.Object, arguments) any {
			ports := channel{{browser: b}, {browser: b}}
			for i, p := range ports {
				p.Target, p.other = b.NewTarget("MessagePort", p), ports[1-i]
			}
			return ports
		},
		Members: web.Members[channel]{
			{Name: "port1", Get: func(c channel) result { return c[0] }},
			{Name: "port2", Get: func(c channel) result { return c[1] }},
		},
	}
}

func (b *browser) portClass() *web.Class {
	return &web.Class{Parent: "EventTarget", Members: web.Members[*port]{
		{Name: "postMessage", Do: (*port).post},
		{Name: "start", Do: func(p *port, _ arguments) { p.start() }},
		{Name: "close", Do: func(p *port, _ arguments) { p.closed = true }},
	}}
}

// Listening starts the port when onmessage is set, even to null (HTML 9.4.4 Message ports #message-ports).
// addEventListener does not.
func (p *port) Listening(eventType string, byHandler bool) {
	if byHandler && eventType == "message" {
		p.start()
	}
}

func (p *port) start() {
	p.started = true
	if p.queued == 0 {
		p.release(1)
	}
}

func (p *port) post(call arguments) {
	b, to := p.browser, p.other
	b.refuseTransfer(call.Argument(1), web.Option(call.Argument(1), "transfer"))
	data := b.CloneFor("Failed to execute 'postMessage' on 'MessagePort': ", call.Argument(0))
	if p.closed || to.closed {
		return
	}
	job := b.NewJob(trace.Job{Kind: trace.Message, API: "port.postMessage"}, func() { to.deliver(data) })
	if to.started && b.Divert(job, true) {
		return
	}
	to.backlog.Push(job)
	if to.started && to.queued == 0 {
		to.release(1)
	} else {
		b.Hold(job, trace.ClosedPort)
	}
}

// release gives tasks to that many of the waiting messages.
func (p *port) release(count int) {
	for range min(count, p.backlog.Len()) {
		p.queued++
		p.browser.queueDispatch(p.backlog.Pop())
	}
}

// deliver drops a message for a port that has been closed since, as Chromium does and the standard does not.
func (p *port) deliver(data goja.Value) {
	b := p.browser
	if !p.closed || b.BrowserTraits().ClosedPortsDeliver {
		p.Dispatch(b.messageEvent(data))
	}
	p.queued = max(0, p.queued-1)
	switch waiting := p.backlog.Len(); {
	case waiting > 0 && waiting+p.queued > 1 && b.BrowserTraits().PortsQueueBacklog:
		p.release(waiting)
	case p.queued == 0:
		p.release(1)
	}
}
