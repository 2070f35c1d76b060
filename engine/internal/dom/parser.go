package dom

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/dop251/goja"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/web"
	"loopquiz/engine/trace"
)

// windowEventsOnBody are the events whose handlers on the body belong to the window.
const windowEventsOnBody = "load error message pageshow unhandledrejection rejectionhandled"

// Script is an inline script of the page.
type Script struct {
	script.Source
	Module bool
}

// parser holds back the markup that comes after a script until that has run. The whole page is parsed at once,
// taken apart, and put together again in order.
type parser struct {
	steps   []parsed
	sources []script.Source // of the script elements still to come
}

type parsed struct{ parent, node *html.Node }

// Open begins to parse a page.
func (d *Document) Open(page string) {
	root, err := html.Parse(strings.NewReader(page))
	if err != nil {
		d.api.Fail(tooDeep())
	}
	d.Node = d.wrap(&html.Node{Type: html.DocumentNode})
	d.parser.sources = scriptSources(page)
	for raw := range root.Descendants() {
		d.parser.steps = append(d.parser.steps, parsed{raw.Parent, raw})
	}
	for i, step := range d.parser.steps {
		step.parent.RemoveChild(step.node)
		if step.parent == root {
			d.parser.steps[i].parent = d.raw
		}
	}
}

// OpenAround makes the page of a bare program: a body with nothing but its script.
func (d *Document) OpenAround(program string) {
	d.Node = d.wrap(&html.Node{Type: html.DocumentNode})
	root, body, element := newElement("html"), newElement("body"), newElement("script")
	d.raw.AppendChild(&html.Node{Type: html.DoctypeNode, Data: "html"})
	d.raw.AppendChild(root)
	root.AppendChild(newElement("head"))
	root.AppendChild(body)
	body.AppendChild(element)
	element.AppendChild(newText(program))
	d.script = d.wrap(element)
	d.script.started = true
}

// scriptSources finds where the text of each script element stands in the file.
func scriptSources(page string) []script.Source {
	var sources []script.Source
	var at script.Source
	inScript := false
	for tokens := html.NewTokenizer(strings.NewReader(page)); ; {
		kind := tokens.Next()
		if kind == html.ErrorToken {
			return sources
		}
		at.Text = string(tokens.Raw())
		if inScript && kind == html.TextToken {
			sources[len(sources)-1] = at
		}
		name, _ := tokens.TagName()
		if inScript = kind != html.EndTagToken && string(name) == "script"; inScript {
			sources = append(sources, script.Source{Line: at.Line})
		}
		if lastBreak := strings.LastIndexByte(at.Text, '\n'); lastBreak >= 0 {
			at.Line, at.Column, at.Text = at.Line+strings.Count(at.Text, "\n"), 0, at.Text[lastBreak+1:]
		}
		at.Column += utf8.RuneCountInString(at.Text)
	}
}

// ScriptsLeft reports whether the parser has more scripts to reach.
func (d *Document) ScriptsLeft() bool { return len(d.parser.sources) > 0 }

// ParseToScript adds the markup up to the end of the next script, and returns that. It returns nil at the end.
func (d *Document) ParseToScript() *Script {
	d.script = nil
	for p := &d.parser; len(p.steps) > 0; {
		raw := d.parseStep()
		if raw.DataAtom != atom.Script || len(p.sources) == 0 {
			continue
		}
		n := d.wrap(raw)
		found := &Script{Source: p.sources[0], Module: scriptType(raw) == "module"}
		p.sources, n.started = p.sources[1:], true
		if len(p.steps) > 0 && p.steps[0].parent == raw {
			d.parseStep()
		}
		switch {
		case found.Module && has(raw, "async"):
			d.refuseTag(`<script type="module" async>`, "async")
		case found.Module:
			return found
		case isClassic(raw):
			d.script = n
			return found
		}
	}
	return nil
}

// EndScript notes that no script of the page is running.
func (d *Document) EndScript() { d.script = nil }

func (d *Document) parseStep() *html.Node {
	step := d.parser.steps[0]
	d.parser.steps = d.parser.steps[1:]
	d.refuseResource(step.node)
	d.readAttributes(step.node)
	after := step.parent.LastChild
	step.parent.AppendChild(step.node)
	d.notify(&mutation{kind: childList, target: step.parent, added: []*html.Node{step.node}, previous: after})
	return step.node
}

func scriptType(raw *html.Node) string {
	return strings.ToLower(strings.TrimSpace(attribute(raw, "type")))
}

func isClassic(raw *html.Node) bool {
	kind := scriptType(raw)
	return !has(raw, "nomodule") && (kind == "" || strings.HasSuffix(kind, "javascript") || strings.HasSuffix(kind, "ecmascript"))
}

// runInserted runs a script that the program put into the page, at once and inside the running script.
func (n *Node) runInserted() {
	d, code := n.doc, textOf(n.raw)
	if n.started || code == "" || !n.connected() {
		return
	}
	if scriptType(n.raw) == "module" {
		d.api.Refuse("script.type = 'module'")
	}
	if n.started = isClassic(n.raw); n.started {
		outer := d.script
		d.script = n
		d.host.Invoke(d.api.NewJob(trace.Job{Kind: trace.Script, API: "<script>"}, func() { d.api.Eval(code) }))
		d.script = outer
	}
}

// refuseResource refuses an element that loads something or has a tree of its own.
func (d *Document) refuseResource(raw *html.Node) {
	switch {
	case !isElement(raw):
	case sim.Among("iframe frameset object embed template", raw.Data):
		d.refuseTag("<"+raw.Data+">", "<"+raw.Data)
	case has(raw, "src") && sim.Among("script img audio video source input", raw.Data):
		d.refuseTag("<"+raw.Data+" src>", attribute(raw, "src"))
	case has(raw, "href") && raw.DataAtom == atom.Link && !strings.Contains(attribute(raw, "rel"), "icon"):
		d.refuseTag("<link href>", attribute(raw, "href"))
	case has(raw, "autofocus"):
		d.refuseTag("<"+raw.Data+" autofocus>", "autofocus")
	}
}

// refuseTag blames the line that is running or, while the parser works, the line that has the clue.
func (d *Document) refuseTag(what, clue string) {
	line := cmp.Or(d.api.Line(), d.lineOf(clue))
	d.api.Fail(fault.Unsupported("%s is not modelled, so the output cannot be predicted", what).At(line, 0))
}

// lineOf is the first line of the program's file that has the text, or 0.
func (d *Document) lineOf(text string) int {
	before, _, found := strings.Cut(d.api.Source, text)
	if !found {
		return 0
	}
	return strings.Count(before, "\n") + 1
}

func (d *Document) readAttributes(raw *html.Node) {
	for _, a := range raw.Attr {
		d.readAttribute(raw, a.Key, a.Val)
	}
}

// readAttribute sets the handler for an attribute such as onclick. Its code is compiled when it is first called,
// and sees the properties of the element and the document as variables.
func (d *Document) readAttribute(raw *html.Node, name, code string) {
	target, eventType := d.handlerAttribute(raw, name)
	if target == nil {
		return
	}
	var compiled goja.Value
	target.SetHandler(eventType, d.api.Function(name, 1, func(call goja.FunctionCall) goja.Value {
		if compiled == nil {
			scoped := d.api.Eval("(function () { with (arguments[0]) with (this) return function (event) {" + code + "\n} })")
			compiled = d.api.Call(scoped, target.Object, d.Object)
		}
		return d.api.Call(compiled, call.This, sim.Rest(call, 0)...)
	}), d.lineOf(code))
}

// handlerAttribute says whose handler an attribute sets, and for which event. The target is nil for other attributes.
func (d *Document) handlerAttribute(raw *html.Node, name string) (*web.Target, string) {
	eventType, ok := strings.CutPrefix(name, "on")
	switch {
	case ok && raw.DataAtom == atom.Body && sim.Among(windowEventsOnBody, eventType):
		return d.window, eventType
	case ok && web.Real("HTMLElement", name):
		return d.wrap(raw).Target, eventType
	}
	return nil, ""
}
