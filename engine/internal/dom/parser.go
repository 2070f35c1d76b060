package dom

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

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
	tags    []startTag
	scripts int // how many are still to come
}

// startTag is where an element stands in the file.
type startTag struct {
	script.Source
	content script.Source // the text that follows it
}

// tagNumber is the attribute by which an element keeps the number of its start tag through parsing.
const tagNumber = "loopquiz-tag"

type parsed struct{ parent, node *html.Node }

// Open begins to parse a page.
func (d *Document) Open(page string) {
	root, err := html.Parse(strings.NewReader(d.parser.numberTags(page)))
	if err != nil {
		d.api.Fail(tooDeep())
	}
	d.Node = d.wrap(&html.Node{Type: html.DocumentNode})
	for raw := range root.Descendants() {
		d.parser.steps = append(d.parser.steps, parsed{raw.Parent, raw})
		if raw.DataAtom == atom.Script {
			d.parser.scripts++
		}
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

// numberTags lists the start tags and writes its number into each, since x/net/html gives no positions.
func (p *parser) numberTags(page string) string {
	var numbered strings.Builder
	var at script.Source
	afterTag := false
	tokens := html.NewTokenizer(strings.NewReader(page))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		at.Text = string(tokens.Raw())
		if afterTag && kind == html.TextToken {
			p.tags[len(p.tags)-1].content = at
		}
		afterTag = kind == html.StartTagToken || kind == html.SelfClosingTagToken
		if nameEnd := strings.IndexAny(at.Text, " \t\n\f\r/>"); afterTag {
			fmt.Fprintf(&numbered, `%s %s="%d"%s`, at.Text[:nameEnd], tagNumber, len(p.tags), at.Text[nameEnd:])
			p.tags = append(p.tags, startTag{Source: at, content: script.Source{Line: at.Line}})
		} else {
			numbered.WriteString(at.Text)
		}
		at = after(at)
	}
	return numbered.String()
}

// after is the position at the end of a text.
func after(text script.Source) script.Source {
	line, column := text.Line, text.Column
	for _, r := range text.Text {
		if column++; r == '\n' {
			line++
			column = 0
		}
	}
	return script.Source{Line: line, Column: column}
}

// takeTag takes the number off an element, and gives its start tag. One that the markup only implies has none.
func (p *parser) takeTag(raw *html.Node) startTag {
	number, err := strconv.Atoi(attribute(raw, tagNumber))
	if err != nil {
		return startTag{}
	}
	raw.Attr = slices.DeleteFunc(raw.Attr, func(a html.Attribute) bool { return a.Key == tagNumber })
	return p.tags[number]
}

// ScriptsLeft reports whether the parser has more scripts to reach.
func (d *Document) ScriptsLeft() bool { return d.parser.scripts > 0 }

// ParseToScript adds the markup up to the end of the next script, and returns that. It returns nil at the end.
func (d *Document) ParseToScript() *Script {
	d.script = nil
	for p := &d.parser; len(p.steps) > 0; {
		raw, tag := d.parseStep()
		if raw.DataAtom != atom.Script {
			continue
		}
		p.scripts--
		n := d.wrap(raw)
		n.started = true
		if len(p.steps) > 0 && p.steps[0].parent == raw {
			d.parseStep()
		}
		switch module := scriptType(raw) == "module"; {
		case module && has(raw, "async"):
			d.refuseAt(`<script type="module" async>`, tag.lineOf("async"))
		case module:
			return &Script{Source: tag.content, Module: true}
		case isClassic(raw):
			d.script = n
			return &Script{Source: tag.content}
		}
	}
	return nil
}

// EndScript notes that no script of the page is running.
func (d *Document) EndScript() { d.script = nil }

func (d *Document) parseStep() (*html.Node, startTag) {
	step := d.parser.steps[0]
	d.parser.steps = d.parser.steps[1:]
	tag := d.parser.takeTag(step.node)
	d.refuseResource(step.node, tag)
	d.readAttributes(step.node, tag)
	last := step.parent.LastChild
	step.parent.AppendChild(step.node)
	d.notify(&mutation{kind: childList, target: step.parent, added: []*html.Node{step.node}, previous: last})
	return step.node, tag
}

func scriptType(raw *html.Node) string {
	return strings.ToLower(strings.TrimSpace(attribute(raw, "type")))
}

func isClassic(raw *html.Node) bool {
	kind := scriptType(raw)
	return !has(raw, "nomodule") && (kind == "" || strings.HasSuffix(kind, "javascript") || strings.HasSuffix(kind, "ecmascript"))
}

// runInserted runs a script that the program put into the page, at once and inside the running script
// (HTML 4.12.1.1 Processing model #prepare-the-script-element).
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
func (d *Document) refuseResource(raw *html.Node, tag startTag) {
	switch {
	case !isElement(raw):
	case sim.Among("iframe frameset object embed template", raw.Data):
		d.refuseAt("<"+raw.Data+">", tag.lineOf(""))
	case has(raw, "src") && sim.Among("script img audio video source input", raw.Data):
		d.refuseAt("<"+raw.Data+" src>", tag.lineOf("src"))
	case has(raw, "href") && raw.DataAtom == atom.Link && !strings.Contains(attribute(raw, "rel"), "icon"):
		d.refuseAt("<link href>", tag.lineOf("href"))
	case has(raw, "autofocus"):
		d.refuseAt("<"+raw.Data+" autofocus>", tag.lineOf("autofocus"))
	}
}

// refuseAt blames a line, or the running one if that is 0.
func (d *Document) refuseAt(what string, line int) {
	d.api.Fail(fault.Unsupported("%s is not modelled, so the output cannot be predicted", what).At(line, 0))
}

// lineOf is the line of an attribute in the file, and 0 for an element that a script made.
func (t startTag) lineOf(name string) int {
	if t.Text == "" {
		return 0
	}
	before := t.Text[:max(0, strings.Index(t.Text, name))]
	return t.Line + strings.Count(before, "\n") + 1
}

func (d *Document) readAttributes(raw *html.Node, tag startTag) {
	for _, a := range raw.Attr {
		d.readAttribute(raw, a.Key, a.Val, tag)
	}
}

// readAttribute sets the handler for an attribute such as onclick. Its code is compiled when it is first called,
// and sees the properties of the element and the document as variables.
func (d *Document) readAttribute(raw *html.Node, name, code string, tag startTag) {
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
	}), cmp.Or(tag.lineOf(name), d.api.Line()))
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
