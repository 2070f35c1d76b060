package node

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// ports are the message ports of the process. js/ports.js is their API.
type ports struct {
	*host
	mailboxes []*mailbox
}

// mailbox holds the messages of one port.
type mailbox struct {
	messages sim.Queue[message]
	started  bool
}

type message struct {
	job    *sim.Job
	urgent bool // the news that the other port has closed arrives even at a port that has not started
}

func (m *mailbox) ready() bool {
	return m.messages.Len() > 0 && (m.started || m.messages.Items()[0].urgent)
}

// deliver visits the ports in the order they were made (uv__async_io, in src/unix/async.c), and empties each before the
// next (MessagePort::OnMessage, in src/node_messaging.cc).
func (p *ports) deliver() {
	const mostAtOnce = 1000 // so that a port that feeds itself does not starve the loop
	for i := 0; i < len(p.mailboxes); i++ {
		box := p.mailboxes[i]
		for left := max(mostAtOnce, box.messages.Len()); left > 0 && box.ready(); left-- {
			job := box.messages.Pop().job
			p.Queued(job, trace.PollCallbacks)
			p.enterCallback(job)
		}
	}
}

// newMailbox returns an object with post(api, callback, urgent) and open(started).
func (p *ports) newMailbox(goja.FunctionCall) goja.Value {
	box := new(mailbox)
	p.mailboxes = append(p.mailboxes, box)
	object := p.VM.NewObject()
	sim.Define(object, "post", p.lib.Procedure("post", 3, func(call goja.FunctionCall) {
		callback := call.Argument(1)
		job := p.NewJob(trace.Job{Kind: trace.Message, API: call.Argument(0).String()}, func() { p.Call(callback, nil) })
		if !p.Divert(job, true) {
			p.Hold(job, trace.Kernel)
			box.messages.Push(message{job: job, urgent: call.Argument(2).ToBoolean()})
		}
	}))
	sim.Define(object, "open", p.lib.Procedure("open", 1, func(call goja.FunctionCall) { box.started = call.Argument(0).ToBoolean() }))
	return object
}
