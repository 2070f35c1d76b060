package inspect

import (
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
)

// Format is util.format, which makes the text of a call to console.log.
func (in *Inspector) Format(args []goja.Value, options Options) string {
	if len(args) == 0 {
		return ""
	}
	templated := goja.IsString(args[0])
	if templated && len(args) == 1 {
		return args[0].String()
	}
	var text strings.Builder
	if templated {
		args = in.fill(&text, args[0].String(), args[1:], options)
	}
	for i, arg := range args {
		if templated || i > 0 {
			text.WriteByte(' ')
		}
		_, isObject := arg.(*goja.Object)
		switch old := !in.CompactLayout; {
		case old && templated && (!isObject || sim.Callable(arg)):
			text.WriteString(in.toString(arg))
		case old || isObject:
			text.WriteString(in.Inspect(arg, options))
		default:
			text.WriteString(scalar(arg))
		}
	}
	return text.String()
}

// fill writes a template with its specifiers replaced, and returns the arguments that are left.
func (in *Inspector) fill(text *strings.Builder, template string, args []goja.Value, options Options) []goja.Value {
	specifiers := "sdifjoO"
	if in.CompactLayout {
		specifiers += "c"
	}
	for {
		at := strings.IndexByte(template, '%')
		if at < 0 || at == len(template)-1 {
			text.WriteString(template)
			return args
		}
		text.WriteString(template[:at])
		switch letter := template[at+1]; {
		case letter == '%':
			text.WriteByte('%')
		case len(args) > 0 && strings.IndexByte(specifiers, letter) >= 0:
			text.WriteString(in.specified(letter, args[0], options))
			args = args[1:]
		default:
			text.WriteString(template[at : at+2])
		}
		template = template[at+2:]
	}
}

func (in *Inspector) specified(letter byte, value goja.Value, options Options) string {
	switch letter {
	case 's':
		return in.asString(value, options)
	case 'd', 'i', 'f':
		return in.asNumber(letter, value)
	case 'j':
		return in.asJSON(value)
	case 'o':
		options.ShowHidden, options.Depth = true, 4
		return in.Inspect(value, options)
	case 'O':
		return in.Inspect(value, options)
	}
	return "" // %c styles text in a browser
}

// toString is the language's String function.
func (in *Inspector) toString(value goja.Value) string {
	return in.Call(in.builtin("String"), nil, value).String()
}

func (in *Inspector) asString(value goja.Value, options Options) string {
	object, isObject := value.(*goja.Object)
	switch {
	case !in.CompactLayout:
		return in.toString(value)
	case !isObject:
		return scalar(value)
	case sim.Callable(object) || in.wordsItself(object):
		return value.String()
	}
	options.Depth = 0
	return in.Inspect(value, options)
}

// wordsItself reports whether an object's conversion to a string is other than the language's.
func (in *Inspector) wordsItself(object *goja.Object) bool {
	for link := object; link != nil; link = link.Prototype() {
		if sim.Callable(in.property(link, in.VM.ToValue("toString")).value) || sim.Callable(in.property(link, goja.SymToPrimitive).value) {
			constructor := in.ownConstructor(link)
			return link == object || constructor == nil || !isLanguageClass(functionName(constructor))
		}
	}
	return false
}

func (in *Inspector) asNumber(letter byte, value goja.Value) string {
	if _, isSymbol := value.(*goja.Symbol); isSymbol && in.NamesSubclasses {
		return "NaN"
	}
	converter := "Number"
	switch {
	case letter == 'f':
		converter = "parseFloat"
	case goja.IsBigInt(value):
		return scalar(value)
	case letter == 'i':
		converter = "parseInt"
	}
	number := in.Call(in.builtin(converter), nil, value)
	if in.CompactLayout {
		return scalar(number)
	}
	return number.String()
}

func (in *Inspector) asJSON(value goja.Value) (text string) {
	thrown := in.Try(func() { text = in.Call(in.builtin("JSON").Get("stringify"), nil, value).String() })
	if thrown == nil {
		return text
	}
	in.Leniently(func() { text = thrown.String() })
	if !strings.Contains(text, "circular structure") {
		panic(thrown)
	}
	return "[Circular]"
}
