package browser

import (
	"github.com/dop251/goja"

	"loopquiz/engine/internal/clock"
	"loopquiz/engine/internal/promise"
	"loopquiz/engine/internal/web"
	"loopquiz/engine/trace"
)

// response is the inside of a Response.
type response struct {
	resource
	signal *web.Signal
	used   bool
}

func (b *browser) fetch(call arguments) result {
	return b.promising(func(done *promise.Promise) {
		options := call.Argument(1)
		r := &response{resource: b.serve(web.Option(options, "method").String(), call.Argument(0).String()), signal: b.SignalIn(options)}
		b.settleLater(done, trace.Job{API: "fetch"}, responseHead, r.signal, func() goja.Value { return b.Wrap("Response", r) })
	})
}

// settleLater settles a promise from a task when the network delivers, or rejects it at once on an abort
// (Fetch 5.6 Fetch methods #fetch-method, and 5.3 Body mixin #body-mixin).
func (b *browser) settleLater(done *promise.Promise, about trace.Job, wait clock.Span, signal *web.Signal, value func() goja.Value) {
	if signal.Aborted() {
		panic(signal.Reason)
	}
	a := b.expect(about, wait, func() { b.settle(done, value) })
	signal.OnAbort(func() {
		b.abandon(a)
		done.Reject(signal.Reason)
	})
}

func (b *browser) responseClass() *web.Class {
	return &web.Class{
		Construct: b.unconstructed("new Response"),
		Members: web.Members[*response]{
			{Name: "ok", Get: func(r *response) result { return r.status == 200 }},
			{Name: "status", Get: func(r *response) result { return r.status }},
			{Name: "statusText", Get: func(r *response) result { return r.statusText }},
			{Name: "url", Get: func(r *response) result { return r.url }},
			{Name: "type", Get: func(*response) result { return "basic" }},
			{Name: "redirected", Get: func(*response) result { return false }},
			{Name: "bodyUsed", Get: func(r *response) result { return r.used }},
			{Name: "headers", Get: func(r *response) result { return b.Wrap("Headers", r.resource) }},
			{Name: "text", Call: func(r *response, _ arguments) result { return b.readBody(r, "text") }},
			{Name: "json", Call: func(r *response, _ arguments) result { return b.readBody(r, "json") }},
			{Name: "clone", Call: func(r *response, _ arguments) result {
				if r.used {
					panic(b.VM.NewTypeError("Failed to execute 'clone' on 'Response': Response body is already used"))
				}
				twin := *r
				return b.Wrap("Response", &twin)
			}},
		},
	}
}

func (b *browser) headersClass() *web.Class {
	return &web.Class{
		Construct: b.unconstructed("new Headers"),
		Members: web.Members[resource]{
			{Name: "get", Call: func(r resource, call arguments) result { return b.header(r, call.Argument(0).String()) }},
		},
	}
}

func (b *browser) readBody(r *response, as string) result {
	failed := "Failed to execute '" + as + "' on 'Response': "
	return b.promising(func(done *promise.Promise) {
		if r.used {
			panic(b.VM.NewTypeError(failed + "body stream already read"))
		}
		r.used = true
		b.settleLater(done, trace.Job{API: "response." + as}, responseBody, r.signal, func() goja.Value {
			switch {
			case as == "text":
				return b.VM.ToValue(r.body)
			case r.body == "":
				panic(b.NewError("SyntaxError", failed+"Unexpected end of JSON input"))
			}
			return b.parseJSON(r.body)
		})
	})
}

func (b *browser) parseJSON(text string) goja.Value {
	return b.Call(web.Option(b.Ambient.Get("JSON"), "parse"), nil, b.VM.ToValue(text))
}

// unconstructed is the constructor of a class whose instances are modelled only where the browser makes them.
func (b *browser) unconstructed(what string) func(*goja.Object, arguments) any {
	return func(*goja.Object, arguments) any {
		b.Refuse(what)
		return nil
	}
}
