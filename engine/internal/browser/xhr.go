package browser

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/clock"
	"loopquiz/engine/internal/web"
	"loopquiz/engine/trace"
)

// The values of an XMLHttpRequest's readyState.
const (
	unsent = iota
	opened
	headersReceived
	receiving
	finished
)

// request is the inside of an XMLHttpRequest.
type request struct {
	*web.Target
	browser *browser

	state           int
	method, address string
	synchronous     bool
	responseType    string
	timeout         int64

	transfer *transfer // nil unless it has been sent and has not ended
	received resource  // as much as has arrived
	parsed   goja.Value
}

// transfer is one sending. A listener that aborts or reopens the request ends it.
type transfer struct {
	answer resource
	line   int
	next   *arrival
}

func (b *browser) requestClass() *web.Class {
	return &web.Class{
		Parent:  "XMLHttpRequestEventTarget",
		Statics: b.Constants(unsent, "UNSENT", "OPENED", "HEADERS_RECEIVED", "LOADING", "DONE"),
		Construct: func(this *goja.Object, _ arguments) any {
			r := &request{browser: b}
			r.Target = b.TargetFor(this, r)
			return r
		},
		Members: web.Members[*request]{
			{Name: "readyState", Get: func(r *request) result { return r.state }},
			{Name: "status", Get: func(r *request) result { return r.received.status }},
			{Name: "statusText", Get: func(r *request) result { return r.received.statusText }},
			{Name: "responseURL", Get: func(r *request) result { return r.received.url }},
			{Name: "responseText", Get: (*request).responseText},
			{Name: "response", Get: (*request).response},
			{Name: "responseType", Get: func(r *request) result { return r.responseType }, Set: (*request).setResponseType},
			{Name: "timeout", Get: func(r *request) result { return r.timeout }, Set: (*request).setTimeout},
			{Name: "open", Do: (*request).open},
			{Name: "send", Do: (*request).send},
			{Name: "abort", Do: (*request).abort},
			{Name: "setRequestHeader", Do: func(r *request, _ arguments) { r.mustBeOpen("setRequestHeader") }},
			{Name: "getResponseHeader", Call: func(r *request, call arguments) result { return b.header(r.received, call.Argument(0).String()) }},
		},
	}
}

func (r *request) responseText() result {
	if r.responseType == "json" {
		panic(r.browser.NewException("InvalidStateError", "Failed to read the 'responseText' property from 'XMLHttpRequest': "+
			"The value is only accessible if the object's 'responseType' is '' or 'text' (was 'json')."))
	}
	return r.received.body
}

func (r *request) response() result {
	switch {
	case r.responseType != "json":
		return r.received.body
	case r.state != finished || r.received.body == "":
		return goja.Null()
	case r.parsed == nil:
		r.parsed = r.browser.parseJSON(r.received.body)
	}
	return r.parsed
}

func (r *request) setResponseType(value goja.Value) {
	if r.responseType = value.String(); r.responseType != "" && r.responseType != "text" && r.responseType != "json" {
		r.browser.Refuse("responseType = '" + r.responseType + "'")
	}
}

// setTimeout accepts a limit that no response reaches.
func (r *request) setTimeout(value goja.Value) {
	if r.timeout = value.ToInteger(); r.timeout > 0 && r.timeout < int64(2*responseHead.Max) {
		r.browser.Refuse("XMLHttpRequest.timeout = " + value.String())
	}
}

func (r *request) open(call arguments) {
	r.reset()
	r.method, r.address = call.Argument(0).String(), call.Argument(1).String()
	r.synchronous = len(call.Arguments) > 2 && !call.Argument(2).ToBoolean()
	if r.state != opened {
		r.enter(opened)
	}
}

// reset ends the transfer, if there is one, and drops what has arrived.
func (r *request) reset() {
	if r.transfer != nil && r.transfer.next != nil {
		r.browser.abandon(r.transfer.next)
	}
	r.transfer, r.received, r.parsed = nil, resource{}, nil
}

func (r *request) mustBeOpen(method string) {
	if r.state != opened || r.transfer != nil {
		panic(r.browser.NewException("InvalidStateError", "Failed to execute '"+method+"' on 'XMLHttpRequest': The object's state must be OPENED."))
	}
}

// send fires loadstart at once, and the other events from tasks (XHR 3.5.6 The send() method #the-send()-method).
func (r *request) send(arguments) {
	r.mustBeOpen("send")
	b := r.browser
	t := &transfer{answer: b.serve(r.method, r.address), line: b.Line()}
	r.transfer = t
	if r.synchronous {
		b.Clock.Pass(responseHead)
		r.finish(t)
		return
	}
	r.progress("loadstart")
	r.then(t, responseHead, r.receiveHeaders)
}

// then makes the next step of a transfer a task of its own.
func (r *request) then(t *transfer, wait clock.Span, step func(*transfer)) {
	if r.transfer == t {
		t.next = r.browser.expect(trace.Job{API: "XMLHttpRequest", Line: t.line}, wait, func() { step(t) })
	}
}

func (r *request) receiveHeaders(t *transfer) {
	r.received = t.answer
	r.received.body = ""
	r.enter(headersReceived)
	if t.answer.body == "" {
		r.then(t, requestStep, r.finish)
	} else {
		r.then(t, requestStep, r.receiveBody)
	}
}

func (r *request) receiveBody(t *transfer) {
	r.received = t.answer
	r.enter(receiving)
	if r.transfer == t {
		r.progress("progress")
	}
	r.then(t, requestStep, r.finish)
}

func (r *request) finish(t *transfer) {
	r.transfer, r.received = nil, t.answer
	r.enter(finished)
	if r.state == finished {
		r.progress("load")
		r.progress("loadend")
	}
}

// abort fires its events at once (XHR 3.5.7 The abort() method #the-abort()-method).
func (r *request) abort(arguments) {
	sent := r.transfer != nil
	r.reset()
	if sent {
		r.enter(finished)
		r.progress("abort")
		r.progress("loadend")
	}
	if r.state == finished {
		r.state = unsent
	}
}

func (r *request) enter(state int) {
	r.state = state
	r.Fire("readystatechange")
}

func (r *request) progress(eventType string) {
	size := len(r.received.body)
	e := r.browser.NewEvent("ProgressEvent", eventType).With("loaded", size)
	r.Dispatch(e.With("total", size).With("lengthComputable", size > 0))
}
