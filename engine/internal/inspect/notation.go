package inspect

import (
	"slices"
	"strconv"
	"strings"

	"loopquiz/engine/internal/promise"
)

// Notation is the way that a browser's console writes a value on one line. The zero value is today's Chrome, with
// every level unfolded.
type Notation struct {
	Firefox bool
	Folded  bool // what is inside an inner object is left for a click
	Era     Era
}

// Era says how old a Chrome is. Blogs and books keep the older notations alive.
type Era int

// The eras.
const (
	Today    Era = iota
	Resolved     // Promise {<resolved>: "a"}
	Slots        // Promise {[[PromiseStatus]]: "resolved", [[PromiseValue]]: "a"}
)

// foldedProperties is how many properties Chrome shows of an object.
const foldedProperties = 5

// Line writes the arguments of one call of console.log.
func (n Notation) Line(values []View) string {
	words := make([]string, len(values))
	for i, v := range values {
		switch {
		case v.kind == quoted && (n.Firefox || values[0].kind == quoted):
			words[i] = v.text
		case n.Firefox:
			words[i] = n.firefox(v)
		default:
			words[i] = n.chrome(v)
		}
	}
	return strings.Join(words, " ")
}

func (v View) isList() bool  { return v.kind == Array || v.kind == TypedArray || v.kind == Arguments }
func (v View) sized() string { return "(" + strconv.Itoa(v.size) + ")" }

// chrome writes an argument of a call.
func (n Notation) chrome(v View) string {
	switch {
	case v.kind == window && n.Folded:
		return "Window {window: Window, self: Window, document: document, name: '', location: Location, …}"
	case v.kind == Function:
		source := strings.Join(strings.Fields(v.text), " ")
		if before, after, found := strings.Cut(source, "function"); found && (before == "" || before == "async ") {
			if !strings.HasPrefix(after, "*") {
				after = " " + strings.TrimSpace(after)
			}
			return before + "ƒ" + after
		}
		if head, _, _ := strings.Cut(source, "{"); !strings.Contains(head, "=>") && !strings.HasPrefix(source, "class") {
			return "ƒ " + source // a method
		}
		return source
	case v.kind == Array && v.class == "Array" && v.size > 1:
		return v.sized() + " " + n.unfold(v)
	}
	return n.unfold(v)
}

// inside writes a value that another holds.
func (n Notation) inside(v View) string {
	switch {
	case v.kind == Function && n.Firefox:
		return v.class + "()"
	case v.kind == Function:
		return "ƒ"
	case v.text != "" || v.kind == quoted || v.kind == window:
		return n.unfold(v)
	case !n.Folded && n.Firefox:
		return n.firefox(v)
	case !n.Folded:
		return n.unfold(v)
	case v.isList() && n.Firefox:
		return v.sized() + " […]"
	case v.kind == Promise && n.Firefox:
		return `Promise { "` + stateName(v.state) + `" }`
	case v.isList(), v.kind == Map, v.kind == Set:
		return v.class + v.sized()
	case v.class == "Object" || n.Firefox:
		return "{…}"
	}
	return v.class
}

func (n Notation) unfold(v View) string {
	switch {
	case v.kind == quoted:
		return n.quote(v.text)
	case v.text != "":
		return v.text
	case v.kind == window:
		return v.class
	case v.kind == Promise:
		return v.class + " {" + n.chromeState(v) + "}"
	case v.kind == Array && v.class == "Array":
		return "[" + n.items(v, "") + "]"
	case v.isList():
		return v.class + v.sized() + " [" + n.items(v, "") + "]"
	case (v.kind == Map || v.kind == Set) && v.size == 0:
		return v.class + "(0) {size: 0}"
	case v.kind == Map, v.kind == Set:
		return v.class + v.sized() + " {" + n.items(v, " => ") + "}"
	case v.class == "Object":
		return "{" + n.items(v, ": ") + "}"
	}
	return v.class + " {" + n.items(v, ": ") + "}"
}

func stateName(state promise.State) string {
	return [...]string{promise.Pending: "pending", promise.Fulfilled: "fulfilled", promise.Rejected: "rejected"}[state]
}

func (n Notation) chromeState(v View) string {
	state, result := stateName(v.state), "undefined"
	if v.state == promise.Fulfilled && n.Era != Today {
		state = "resolved"
	}
	if v.state != promise.Pending {
		result = n.inside(v.items[0])
	}
	switch {
	case n.Era == Slots:
		return `[[PromiseStatus]]: "` + state + `", [[PromiseValue]]: ` + result
	case v.state == promise.Pending:
		return "<pending>"
	}
	return "<" + state + ">: " + result
}

func (n Notation) firefox(v View) string {
	const longestUncounted = 3
	name := v.class
	if v.size > longestUncounted {
		name += v.sized()
	}
	switch {
	case v.kind == Function && strings.HasPrefix(v.text, "class"):
		return "class " + v.class + " {}"
	case v.kind == Function:
		return "function " + v.class + "()"
	case v.text != "" || v.kind == quoted || v.kind == window:
		return n.unfold(v)
	case v.kind == Promise:
		result := ""
		if v.state != promise.Pending {
			result = [...]string{promise.Fulfilled: ", <value>: ", promise.Rejected: ", <reason>: "}[v.state] + n.inside(v.items[0])
		}
		return `Promise { <state>: "` + stateName(v.state) + `"` + result + " }"
	case v.isList() && v.size == 0:
		return name + " []"
	case v.isList(), v.kind == Set:
		return name + " [ " + n.items(v, "") + " ]"
	case v.kind == Map:
		return name + " { " + n.items(v, " → ") + " }"
	}
	return "Object { " + n.items(v, ": ") + " }"
}

// chromePreview picks what Chrome shows of an object before a click: a few items, functions last, and no getters.
func chromePreview(v View) View {
	if v.kind == Arguments {
		v.items = append(slices.Clip(v.items), View{kind: primitive, text: "callee: ƒ, Symbol(Symbol.iterator): ƒ"})
	}
	if v.isList() {
		return v
	}
	var values, functions []View
	for _, item := range v.items {
		if item.kind == Function && v.kind == Plain {
			functions = append(functions, item)
		} else if item.kind != accessor {
			values = append(values, item)
		}
	}
	if v.items = slices.Concat(values, functions); len(v.items) > foldedProperties {
		v.items, v.cut = v.items[:foldedProperties], true
	}
	return v
}

func (n Notation) items(v View, between string) string {
	if n.Folded && !n.Firefox {
		v = chromePreview(v)
	}
	var words []string
	for i := 0; i < len(v.items); i++ {
		item := v.items[i]
		word, holes := n.inside(item), 1
		for item.kind == hole && i+1 < len(v.items) && v.items[i+1].kind == hole {
			i, holes = i+1, holes+1
		}
		switch {
		case item.kind == hole && n.Firefox:
			word = "<" + count(holes, "empty slot") + ">"
		case holes > 1:
			word += " × " + strconv.Itoa(holes)
		case item.key != nil && n.Firefox && item.key.kind == quoted:
			word = item.key.text + between + word
		case item.key != nil:
			word = n.inside(*item.key) + between + word
		}
		words = append(words, word)
	}
	if v.cut {
		words = append(words, "…")
	}
	return strings.Join(words, ", ")
}

func (n Notation) quote(text string) string {
	mark := `'`
	if n.Firefox || n.Era != Today || strings.Contains(text, mark) {
		mark = `"`
	}
	return mark + strings.ReplaceAll(text, "\n", `\n`) + mark
}
