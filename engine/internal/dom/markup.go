package dom

import (
	"slices"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"loopquiz/engine/internal/sim"
)

const (
	voidTags    = "area base br col embed hr img input link meta source track wbr"
	rawTextTags = "script style noscript"
	unseenTags  = "head script style noscript title meta link template"
	blockTags   = "html body div p h1 h2 h3 h4 h5 h6 ul ol li dl dt dd section article aside header footer main nav " +
		"form blockquote figure figcaption address hr"
	// The text of these follows rules of its own.
	specialTextTags = "table pre select textarea details dialog fieldset svg"
)

// parseFragment reads markup as the content of an element. Scripts in it never run.
func (d *Document) parseFragment(markup string, context *html.Node) *html.Node {
	tag := "body"
	if context != nil && isElement(context) {
		tag = context.Data
	}
	parts, err := html.ParseFragment(strings.NewReader(markup), newElement(tag))
	if err != nil {
		d.api.Fail(tooDeep())
	}
	fragment := newFragment()
	for _, part := range parts {
		fragment.AppendChild(part)
	}
	for raw := range fragment.Descendants() {
		d.readAttributes(raw, startTag{})
		if raw.DataAtom == atom.Script {
			d.wrap(raw).started = true
		}
	}
	return fragment
}

// x/net/html renders markup that parses to the same tree, but not the text that browsers give, so this does.
func (d *Document) outerHTML(raw *html.Node) string {
	switch {
	case raw.Type == html.CommentNode:
		return "<!--" + raw.Data + "-->"
	case raw.Type == html.TextNode && raw.Parent != nil && sim.Among(rawTextTags, raw.Parent.Data):
		return raw.Data
	case raw.Type == html.TextNode:
		return escaped(raw.Data)
	}
	d.needExactStyles(raw)
	start := "<" + raw.Data
	for _, a := range raw.Attr {
		start += " " + a.Key + `="` + strings.ReplaceAll(escaped(a.Val), `"`, "&quot;") + `"`
	}
	if sim.Among(voidTags, raw.Data) {
		return start + ">"
	}
	return start + ">" + d.innerHTML(raw) + "</" + raw.Data + ">"
}

func (d *Document) innerHTML(raw *html.Node) string {
	var markup strings.Builder
	for child := range raw.ChildNodes() {
		markup.WriteString(d.outerHTML(child))
	}
	return markup.String()
}

func escaped(text string) string {
	if !strings.ContainsAny(text, "&<>\u00a0") {
		return text
	}
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "\u00a0", "&nbsp;").Replace(text)
}

func (n *Node) setInnerText(value goja.Value) {
	fragment := newFragment()
	for i, line := range strings.Split(nullAsBlank(value), "\n") {
		if i > 0 {
			fragment.AppendChild(newElement("br"))
		}
		if line != "" {
			fragment.AppendChild(newText(line))
		}
	}
	n.replaceAll(fragment)
}

func (n *Node) innerText() result {
	if !n.rendered() {
		return textOf(n.raw)
	}
	const (
		inheritedStyles = "visibility white-space text-transform"
		textStyles      = inheritedStyles + " display float position"
	)
	special := func(raw *html.Node) bool {
		return sim.Among(specialTextTags, raw.Data) || !unseen(raw) && restyled(raw, textStyles)
	}
	if n.find(special) != nil || sim.Among(specialTextTags, n.raw.Data) || n.doc.sheetsMention(inheritedStyles) ||
		n.raw.FirstChild != n.raw.LastChild && n.doc.sheetsMention(textStyles) {
		n.doc.api.Fail(needsLayout("innerText"))
	}
	return shownText(n.raw)
}

// VisibleText is roughly the text that a painted page shows.
func (d *Document) VisibleText() string { return shownText(d.raw) }

func unseen(raw *html.Node) bool {
	return sim.Among(unseenTags, raw.Data) || has(raw, "hidden") || styleOf(raw).value("display") == "none"
}

func (n *Node) rendered() bool { return n.connected() && n.closest(unseen) == nil }

// restyled reports whether the element's inline style has a property that begins with one of the words.
func restyled(raw *html.Node, words string) bool {
	return slices.ContainsFunc(styleOf(raw), func(d declaration) bool { return hasAny(d.property, words, strings.HasPrefix) })
}

func (d *Document) sheetsMention(words string) bool {
	return d.find(func(raw *html.Node) bool {
		return raw.DataAtom == atom.Style && hasAny(textOf(raw), words, strings.Contains)
	}) != nil
}

func hasAny(text, words string, has func(text, word string) bool) bool {
	return slices.ContainsFunc(strings.Fields(words), func(word string) bool { return has(text, word) })
}

func shownText(raw *html.Node) string {
	var flow textFlow
	flow.addChildren(raw)
	return flow.text.String()
}

// textFlow lays text out as a page without styles does: spaces collapse, and blocks start lines.
type textFlow struct {
	text    strings.Builder
	breaks  int // line ends owed before the next text
	space   bool
	midLine bool
}

func (f *textFlow) addChildren(raw *html.Node) {
	for child := range raw.ChildNodes() {
		switch {
		case child.Type == html.TextNode:
			f.addText(child.Data)
		case !isElement(child) || unseen(child):
		case child.DataAtom == atom.Br:
			f.space = false
			f.write('\n')
			f.midLine = false
		default:
			f.edge(child)
			f.addChildren(child)
			f.edge(child)
		}
	}
}

func (f *textFlow) edge(raw *html.Node) {
	if raw.DataAtom == atom.P {
		f.breaks = 2
	} else if sim.Among(blockTags, raw.Data) {
		f.breaks = max(f.breaks, 1)
	}
}

func (f *textFlow) addText(text string) {
	for _, r := range text {
		if strings.ContainsRune(" \t\n\f\r", r) {
			f.space = true
		} else {
			f.write(r)
		}
	}
}

func (f *textFlow) write(r rune) {
	if f.breaks > 0 && f.text.Len() > 0 {
		f.text.WriteString(strings.Repeat("\n", f.breaks))
	} else if f.space && f.midLine {
		f.text.WriteByte(' ')
	}
	f.text.WriteRune(r)
	f.breaks = 0
	f.space, f.midLine = false, true
}
