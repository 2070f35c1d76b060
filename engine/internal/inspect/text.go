package inspect

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/dop251/goja"
	"golang.org/x/text/width"
)

func (p *printer) primitive(value goja.Value) string {
	text, ok := value.(goja.String)
	if !ok {
		return scalar(value)
	}
	shown := make([]uint16, min(text.Length(), p.MaxStringLength))
	for i := range shown {
		shown[i] = text.CharAt(i)
	}
	quoted := p.quoteLines(shown)
	if rest := text.Length() - len(shown); rest > 0 {
		quoted += "... " + count(rest, "more character")
	}
	return quoted
}

// scalar prints a primitive without quotes.
func scalar(value goja.Value) string {
	if symbol, ok := value.(*goja.Symbol); ok {
		return symbolText(symbol)
	}
	switch text := value.String(); {
	case goja.IsBigInt(value):
		return text + "n"
	case text == "0" && goja.IsNumber(value) && math.Signbit(value.ToFloat()):
		return "-0"
	default:
		return text
	}
}

func symbolText(symbol *goja.Symbol) string { return "Symbol(" + symbol.String() + ")" }

// quoteLines writes a long string as the sum of its lines.
func (p *printer) quoteLines(text []uint16) string {
	const neverSplit = 16
	if p.Compact == hugging || len(text) <= max(neverSplit, p.BreakLength-p.indent-4) {
		return p.quote(text)
	}
	var lines []string
	for len(text) > 0 {
		end := slices.Index(text, '\n') + 1
		if end == 0 {
			end = len(text)
		}
		lines = append(lines, p.quote(text[:end]))
		text = text[end:]
	}
	return strings.Join(lines, " +\n"+spaces(p.indent+2))
}

// quote picks, since Node 11, a quotation mark that needs no escaping.
func (p *printer) quote(text []uint16) string {
	mark := '\''
	switch {
	case !p.NamesSubclasses || !slices.Contains(text, '\''):
	case !slices.Contains(text, '"'):
		mark = '"'
	case !slices.Contains(text, '`') && !strings.Contains(string(utf16.Decode(text)), "${"):
		mark = '`'
	}
	return string(mark) + p.escape(text, mark) + string(mark)
}

func (p *printer) escape(text []uint16, mark rune) string {
	const controls, letters = "\b\t\n\f\r", "btnfr"
	var escaped strings.Builder
	for i := 0; i < len(text); i++ {
		r := rune(text[i])
		if i+1 < len(text) && utf16.DecodeRune(r, rune(text[i+1])) != unicode.ReplacementChar {
			i++
			r = utf16.DecodeRune(r, rune(text[i]))
		}
		switch named := strings.IndexRune(controls, r); {
		case r == mark || r == '\\':
			escaped.WriteString(`\` + string(r))
		case named >= 0:
			escaped.WriteString(`\` + letters[named:named+1])
		case p.CompactLayout && unicode.IsControl(r):
			fmt.Fprintf(&escaped, `\x%02X`, r)
		case r < ' ', p.CompactLayout && utf16.IsSurrogate(r):
			fmt.Fprintf(&escaped, `\u%04x`, r)
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

func units(text string) []uint16 { return utf16.Encode([]rune(text)) }

// length is the length of a text in JavaScript.
func length(text string) int {
	n := 0
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
}

// Measure is the width of a text as this version of Node counts it.
func (in *Inspector) Measure(text string) int {
	if in.CompactLayout {
		return columnsOf(text)
	}
	return length(text)
}

// columnsOf is how many columns Node takes a text to fill. It counts code points, not whole characters.
func columnsOf(text string) int {
	const softHyphen = 0xAD
	columns := 0
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case r != softHyphen && unicode.In(r, unicode.Cc, unicode.Cf, unicode.Me, unicode.Mn):
		case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
			columns += 2
		default:
			columns++
		}
	}
	return columns
}
