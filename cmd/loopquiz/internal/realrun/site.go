package realrun

import (
	"io"
	"net"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"time"

	"loopquiz/engine"
)

// ownOriginOnly keeps a page from reaching anything but the server that it came from.
const ownOriginOnly = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; form-action 'self'"

var scriptEndPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)<(/script)`) })

// pageOf is the program as a page: a script stands at the end of an empty body.
func pageOf(program engine.Program) string {
	opening := "<script>"
	switch {
	case program.IsPage():
		return program.Source
	case program.IsModule():
		opening = `<script type="module">`
	case program.NeedsConsole():
		return "<!doctype html>"
	}
	source := scriptEndPattern().ReplaceAllString(program.JavaScript(), `<\$1`)
	return "<!doctype html><html><head></head><body>" + opening + source + "\n</script></body></html>"
}

// serve puts a program's page on the loopback interface, beside /data.json.
func serve(program engine.Program) (address string, stop func() error, err error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", nil, err
	}
	server := &http.Server{Handler: site(pageOf(program)), ReadHeaderTimeout: time.Minute}
	go func() { _ = server.Serve(listener) }() // it returns only when stopped
	return "http://" + listener.Addr().String() + "/", server.Close, nil
}

type site string

func (page site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	switch {
	case r.URL.Path == "/" && strings.Contains(r.Header.Get("Accept"), "text/html"):
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Content-Security-Policy", ownOriginOnly)
		_, _ = io.WriteString(w, string(page))
	case r.URL.Path == "/data.json":
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"ok":true}`)
	default:
		w.WriteHeader(http.StatusNotFound)
	}
}
