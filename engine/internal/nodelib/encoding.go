package nodelib

import (
	"encoding/base64"
	"encoding/hex"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/text/encoding/unicode"

	"loopquiz/engine/internal/sim"
)

func encodingName(value goja.Value) string {
	if sim.Absent(value) {
		return "utf8"
	}
	return strings.Replace(strings.ToLower(value.String()), "utf-", "utf", 1)
}

// encode turns text into bytes. An absent encoding is UTF-8.
func (l *Library) encode(text string, encoding goja.Value) []byte {
	var content []byte
	var err error
	switch name := encodingName(encoding); name {
	case "utf8":
		return []byte(text)
	case "hex":
		content, _ = hex.DecodeString(text) // like Node, it stops at the first pair that is no byte
	case "base64":
		content, err = base64.RawStdEncoding.DecodeString(strings.TrimRight(text, "="))
	case "latin1", "binary", "ascii":
		for _, letter := range text {
			content = append(content, byte(letter))
		}
	default:
		l.Refuse("Buffer.from(text, '" + name + "')")
	}
	if err != nil {
		l.Refuse("Buffer.from('" + text + "', 'base64')")
	}
	return content
}

// decode turns bytes into text. An absent encoding is UTF-8.
func (l *Library) decode(content []byte, encoding goja.Value) string {
	name := encodingName(encoding)
	switch name {
	case "utf8":
		text, _ := unicode.UTF8.NewDecoder().Bytes(content) // it replaces bad bytes and never fails
		return string(text)
	case "hex":
		return hex.EncodeToString(content)
	case "base64":
		return base64.StdEncoding.EncodeToString(content)
	case "latin1", "binary", "ascii":
		letters := make([]rune, len(content))
		for i, b := range content {
			if name == "ascii" {
				b &= 0x7F
			}
			letters[i] = rune(b)
		}
		return string(letters)
	}
	l.Refuse("buffer.toString('" + name + "')")
	return ""
}

// textCodec makes TextEncoder or TextDecoder, for UTF-8 and whole texts only.
func (l *Library) textCodec(name, method string, convert func(goja.Value) goja.Value) *goja.Object {
	class, prototype := l.newClass(name, func(call goja.ConstructorCall) *goja.Object {
		if encodingName(call.Argument(0)) != "utf8" || len(call.Arguments) > 1 {
			l.Refuse("new " + name + "(encoding, options)")
		}
		return nil
	})
	sim.Define(prototype, "encoding", l.VM.ToValue("utf-8"))
	l.Method(prototype, method, 0, func(call goja.FunctionCall) goja.Value {
		if len(call.Arguments) != 1 {
			l.Refuse(name + "." + method + "(input, options)")
		}
		return convert(call.Argument(0))
	})
	l.guard(prototype, name+".", "encodeInto fatal ignoreBOM")
	return class
}

func (l *Library) newTextEncoder() *goja.Object {
	return l.textCodec("TextEncoder", "encode", func(text goja.Value) goja.Value {
		return l.newUint8Array(l.VM.ToValue(l.VM.NewArrayBuffer([]byte(text.String()))))
	})
}

func (l *Library) newTextDecoder() *goja.Object {
	return l.textCodec("TextDecoder", "decode", func(input goja.Value) goja.Value {
		return l.VM.ToValue(strings.TrimPrefix(l.decode(l.bytesOf(input), nil), "\uFEFF"))
	})
}
