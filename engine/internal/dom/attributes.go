package dom

import (
	"slices"
	"strings"
	"unicode"

	"github.com/dop251/goja"
	"golang.org/x/net/html"

	"loopquiz/engine/internal/web"
)

func indexOf(raw *html.Node, name string) int {
	return slices.IndexFunc(raw.Attr, func(a html.Attribute) bool { return a.Key == name })
}

func has(raw *html.Node, name string) bool { return indexOf(raw, name) >= 0 }

// attribute is empty for one that the element lacks.
func attribute(raw *html.Node, name string) string {
	if i := indexOf(raw, name); i >= 0 {
		return raw.Attr[i].Val
	}
	return ""
}

func (n *Node) getAttribute(name string) goja.Value {
	if !has(n.raw, name) {
		return goja.Null()
	}
	if name == "style" {
		n.doc.needExactStyles(n.raw)
	}
	return n.doc.api.VM.ToValue(attribute(n.raw, name))
}

// setAttribute makes a mutation record even if the value stays the same.
func (n *Node) setAttribute(name, value string) {
	change := &mutation{kind: attributes, target: n.raw, attribute: name}
	if i := indexOf(n.raw, name); i >= 0 {
		old := n.raw.Attr[i].Val
		change.oldValue = &old
		n.raw.Attr[i].Val = value
	} else {
		n.raw.Attr = append(n.raw.Attr, html.Attribute{Key: name, Val: value})
	}
	n.doc.changed(change)
	n.doc.readAttribute(n.raw, name, value, startTag{})
	if name == "src" || name == "href" {
		n.doc.refuseResource(n.raw, startTag{})
	}
}

func (n *Node) removeAttribute(name string) {
	i := indexOf(n.raw, name)
	if i < 0 {
		return
	}
	old := n.raw.Attr[i].Val
	n.raw.Attr = slices.Delete(n.raw.Attr, i, i+1)
	n.doc.changed(&mutation{kind: attributes, target: n.raw, attribute: name, oldValue: &old})
	if target, eventType := n.doc.handlerAttribute(n.raw, name); target != nil {
		target.SetHandler(eventType, goja.Null(), 0)
	}
}

func (n *Node) toggleAttribute(call args) result {
	name := lowered(call)
	wanted := toggled(has(n.raw, name), call)
	if wanted != has(n.raw, name) {
		n.setFlag(name, wanted)
	}
	return wanted
}

// toggled is the new state after a toggle method, whose second argument can force one.
func toggled(state bool, call args) bool {
	if force := call.Argument(1); !goja.IsUndefined(force) {
		return force.ToBoolean()
	}
	return !state
}

func (n *Node) setFlag(name string, on bool) {
	if on {
		n.setAttribute(name, "")
	} else {
		n.removeAttribute(name)
	}
}

// textAttribute is a property that mirrors an attribute.
func textAttribute(property, name string) member {
	return member{
		Name: property,
		Get:  func(n *Node) result { return attribute(n.raw, name) },
		Set:  func(n *Node, v goja.Value) { n.setAttribute(name, v.String()) },
	}
}

// flagAttribute is a property that says whether an attribute is there.
func flagAttribute(name string) member {
	return member{
		Name: name,
		Get:  func(n *Node) result { return has(n.raw, name) },
		Set:  func(n *Node, v goja.Value) { n.setFlag(name, v.ToBoolean()) },
	}
}

func classes(raw *html.Node) []string { return with(nil, strings.Fields(attribute(raw, "class"))) }

// with adds the tokens that the set lacks.
func with(set, tokens []string) []string {
	for _, token := range tokens {
		if !slices.Contains(set, token) {
			set = append(set, token)
		}
	}
	return set
}

func without(set, tokens []string) []string {
	return slices.DeleteFunc(set, func(token string) bool { return slices.Contains(tokens, token) })
}

func (n *Node) classList() result {
	return n.part("classList", func() *goja.Object {
		return n.doc.exotic("DOMTokenList", &list{
			length: func() int { return len(classes(n.raw)) },
			at:     func(i int) goja.Value { return n.doc.api.VM.ToValue(classes(n.raw)[i]) },
			owner:  n,
		})
	})
}

func (d *Document) tokenListClass() *web.Class {
	return d.listClass(web.Members[*list]{
		{Name: "value", Get: func(l *list) result { return attribute(l.owner.raw, "class") }, Set: func(l *list, v goja.Value) { l.owner.setClassName(v) }},
		{Name: "toString", Call: func(l *list, _ args) result { return attribute(l.owner.raw, "class") }},
		{Name: "contains", Call: func(l *list, call args) result {
			return slices.Contains(classes(l.owner.raw), call.Argument(0).String())
		}},
		{Name: "add", Do: func(l *list, call args) { l.owner.setClasses(with(classes(l.owner.raw), d.tokens(call.Arguments...))) }},
		{Name: "remove", Do: func(l *list, call args) {
			l.owner.setClasses(without(classes(l.owner.raw), d.tokens(call.Arguments...)))
		}},
		{Name: "toggle", Call: func(l *list, call args) result { return l.owner.toggleClass(call) }},
		{Name: "replace", Call: func(l *list, call args) result { return l.owner.replaceClass(call) }},
	}, iterationMethods)
}

func (d *Document) tokens(values ...goja.Value) []string {
	tokens := make([]string, len(values))
	for i, value := range values {
		switch tokens[i] = value.String(); {
		case tokens[i] == "":
			d.throw("SyntaxError", "The token provided must not be empty.")
		case strings.ContainsAny(tokens[i], " \t\n\f\r"):
			d.throw("InvalidCharacterError", "The token provided ('"+tokens[i]+"') contains HTML space characters, which are not valid in tokens.")
		}
	}
	return tokens
}

func (n *Node) setClassName(value goja.Value) { n.setAttribute("class", value.String()) }

func (n *Node) setClasses(set []string) {
	if len(set) > 0 || has(n.raw, "class") {
		n.setAttribute("class", strings.Join(set, " "))
	}
}

func (n *Node) toggleClass(call args) bool {
	set, token := classes(n.raw), n.doc.tokens(call.Argument(0))
	present := slices.Contains(set, token[0])
	wanted := toggled(present, call)
	if wanted && !present {
		n.setClasses(with(set, token))
	} else if present && !wanted {
		n.setClasses(without(set, token))
	}
	return wanted
}

func (n *Node) replaceClass(call args) bool {
	set, tokens := classes(n.raw), n.doc.tokens(call.Argument(0), call.Argument(1))
	i := slices.Index(set, tokens[0])
	if i >= 0 {
		set[i] = tokens[1]
		n.setClasses(with(nil, set))
	}
	return i >= 0
}

// dataset shows an element's data- attributes as properties.
type dataset struct{ owner *Node }

const dataPrefix = "data-"

func (n *Node) dataset() result {
	return n.part("dataset", func() *goja.Object { return n.doc.exotic("DOMStringMap", dataset{n}) })
}

func (s dataset) Has(key string) bool { return has(s.owner.raw, dataPrefix+dashed(key)) }

func (s dataset) Get(key string) goja.Value {
	if !s.Has(key) {
		return nil
	}
	return s.owner.getAttribute(dataPrefix + dashed(key))
}

func (s dataset) Set(key string, value goja.Value) bool {
	s.owner.setAttribute(dataPrefix+dashed(key), value.String())
	return true
}

func (s dataset) Delete(key string) bool {
	s.owner.removeAttribute(dataPrefix + dashed(key))
	return true
}

func (s dataset) Keys() []string {
	var keys []string
	for _, a := range s.owner.raw.Attr {
		if name, ok := strings.CutPrefix(a.Key, dataPrefix); ok {
			keys = append(keys, camelCased(name))
		}
	}
	return keys
}

func dashed(name string) string {
	var text strings.Builder
	for _, r := range name {
		if 'A' <= r && r <= 'Z' {
			text.WriteByte('-')
			r = unicode.ToLower(r)
		}
		text.WriteRune(r)
	}
	return text.String()
}

func camelCased(name string) string {
	words := strings.Split(name, "-")
	for i, word := range words[1:] {
		if word != "" && 'a' <= word[0] && word[0] <= 'z' {
			words[i+1] = strings.ToUpper(word[:1]) + word[1:]
		} else {
			words[i+1] = "-" + word
		}
	}
	return strings.Join(words, "")
}
