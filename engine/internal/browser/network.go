package browser

import (
	"net/url"
	"strings"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/clock"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// resource is the virtual server's answer.
type resource struct {
	url               string
	status            int
	statusText        string
	contentType, body string
}

// serve answers /data.json with a small object, and any other path with 404.
func (b *browser) serve(method, address string) resource {
	asked, err := url.Parse(address)
	if err != nil || asked.Scheme != "" && asked.Scheme+"://"+asked.Host != origin || asked.Scheme == "" && asked.Host != "" {
		b.Fail(otherOrigin(address))
	}
	asked = (&url.URL{Path: "/"}).ResolveReference(asked)
	answer := resource{url: origin + asked.RequestURI(), status: 404, statusText: "Not Found"}
	if asked.Path == "/data.json" {
		answer.status, answer.statusText, answer.contentType, answer.body = 200, "OK", "application/json", `{"ok":true}`
	}
	if strings.EqualFold(method, "HEAD") {
		answer.body = ""
	}
	return answer
}

func otherOrigin(address string) *fault.Error {
	return fault.Unsupported("%s is another origin, which programs cannot reach; the page's own server has /data.json", address)
}

// header knows only the content type.
func (b *browser) header(answer resource, name string) result {
	if !strings.EqualFold(name, "content-type") || answer.contentType == "" {
		b.Refuse("headers.get('" + name + "')")
	}
	return answer.contentType
}

// arrival is a step of a request that the network will bring. It may fall between any two tasks, since networking is
// a task source of its own (HTML 8.1.7.4 Generic task sources #networking-task-source).
type arrival struct {
	turn
	job *sim.Job
}

// expect makes a job that runs as a task of its own after a wait.
func (b *browser) expect(about trace.Job, wait clock.Span, step func()) *arrival {
	about.Kind = trace.Response
	a := &arrival{job: b.NewJob(about, step)}
	if b.Divert(a.job, false) {
		return a
	}
	b.Hold(a.job, trace.NetworkThread)
	a.turn = turn{due: b.Clock.After(b.Clock.Now(), wait), cause: trace.NetworkDelay, yields: b.sometimes, run: func() {
		b.arrivals.Remove(a)
		b.Queued(a.job, trace.Tasks)
		b.tasks.batch.open = false
		b.runTask(task{Job: a.job, dispatches: true})
	}}
	b.arrivals.Race(b.Clock, a, a.due, trace.NetworkDelay)
	return a
}

func (b *browser) abandon(a *arrival) {
	b.arrivals.Remove(a)
	b.Cancel(a.job)
}
