package inspect

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
)

// The frames of a real stack name files, so they cannot be predicted and are not printed. They do make the objects
// around an error break into lines, so a mark as long as a frame stands in for them until the layout is done.
const (
	frameStart = "\n    at"
	markPiece  = "\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"
	framesMark = frameStart + markPiece + markPiece + markPiece + markPiece + markPiece + "................................"
)

var (
	markPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\n +at\x00{80}\.{32}`) })
	// The engine's own frames start with a tab, and its stacks end in a line end.
	framePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\n\tat [^\n]*(\(\d+\)|native)\)?)+\n?`) })
)

func dropFramesMark(text string) string {
	if !strings.Contains(text, markPiece) {
		return text
	}
	return markPattern().ReplaceAllString(text, "")
}

// DropFrames takes the frames out of any stack that a text holds.
func DropFrames(text string) string {
	if !strings.Contains(text, "\n\tat ") {
		return text
	}
	return framePattern().ReplaceAllString(text, "")
}

// headline is Error.prototype.toString.
func (in *Inspector) headline(err *goja.Object) string {
	return in.callBuiltin(Error, "toString", err).String()
}

// stack is the text of an error's stack before its frames, and whether the real one would have any.
// It has none where no JavaScript was running, as for the error that fs hands to a callback.
func (p *printer) stack(err *goja.Object) (text string, framed bool) {
	stack := err.Get("stack")
	if sim.Absent(stack) || !stack.ToBoolean() {
		return "", false
	}
	text = stack.String()
	if start := strings.Index(text, frameStart); start >= 0 {
		return text[:start], true
	}
	text, frames, _ := strings.Cut(text, "\n\tat ")
	if frames == "" || text == "AggregateError: All promises were rejected" { // V8 gives Promise.any's error none
		return strings.TrimSuffix(text, "\n"), false
	}
	captured := err.ClassName() != "Error" // by the program, with Error.captureStackTrace
	return text, captured || strings.Count(frames, "\n") > strings.Count(frames, "native")
}

func (p *printer) shapeError(s *shape) {
	text, framed := p.stack(s.object)
	stackless := text == ""
	if stackless {
		text = p.headline(s.object)
	}
	if p.CompactLayout {
		p.errorKeys(s, text)
	}
	if p.NamesSubclasses {
		text = p.nameClass(*s, text)
	}
	switch {
	case framed, s.class.name == "DOMException":
		text += framesMark
	case stackless || p.NamesClasses && (p.NamesSubclasses || p.indent == 0):
		text = "[" + text + "]"
	}
	if p.NamesClasses {
		text = p.indented(text)
	}
	s.base = text
}

// errorKeys drops the properties that the stack shows already, and adds the hidden ones that matter.
func (p *printer) errorKeys(s *shape, stack string) {
	s.keys = slices.DeleteFunc(s.keys, func(key goja.Value) bool {
		switch name := key.String(); {
		case !goja.IsString(key):
			return false
		case name == "name", name == "message":
			value := s.object.Get(name)
			return !goja.IsString(value) || strings.Contains(stack, value.String())
		default:
			return name == "stack"
		}
	})
	for _, name := range []string{"cause", "errors"} {
		key := p.VM.ToValue(name)
		hidden := p.property(s.object, key)
		list, _ := hidden.value.(*goja.Object)
		if hidden.value != nil && !hidden.enumerable && (name == "cause" || list != nil && p.KindOf(list) == Array) {
			s.keys = append(s.keys, key)
		}
	}
}

// nameClass puts the name of a subclass where the stack has only the name that it inherits.
func (p *printer) nameClass(s shape, stack string) string {
	name := "Error"
	if value := s.object.Get("name"); !sim.Absent(value) {
		name = value.String()
	}
	rest, named := strings.CutPrefix(stack, name)
	if !named || !strings.HasSuffix(name, "Error") || rest != "" && rest[0] != ':' && rest[0] != '\n' {
		return stack
	}
	label := strings.TrimSpace(p.label(s.class, ""))
	if strings.Contains(label, name) {
		return label + rest
	}
	return label + " [" + name + "]" + rest
}
