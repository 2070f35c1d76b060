package nodelib

import (
	"bytes"
	"reflect"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/inspect"
	"loopquiz/engine/internal/sim"
)

const (
	unmodelledBufferModule = "INSPECT_MAX_BYTES constants kMaxLength kStringMaxLength transcode SlowBuffer Blob File atob btoa isAscii " +
		"isUtf8 resolveObjectURL"
	unmodelledBufferClass = "allocUnsafe allocUnsafeSlow compare isEncoding of poolSize copyBytesFrom"
	// buffer and byteOffset would show the pool that Node cuts small buffers from.
	unmodelledBuffer = "buffer byteOffset compare copy fill inspect lastIndexOf offset parent swap16 swap32 swap64"
)

// NewBuffer makes a Buffer that holds a copy of the bytes.
func (l *Library) NewBuffer(content []byte) *goja.Object {
	return l.asBuffer(l.newUint8Array(slices.Clone(content)))
}

// Bytes returns the content of a Buffer or another Uint8Array.
func (l *Library) Bytes(value goja.Value) ([]byte, bool) {
	if object, ok := value.(*goja.Object); !ok || object.ExportType() != reflect.TypeFor[[]byte]() {
		return nil, false
	}
	return value.Export().([]byte), true
}

func (l *Library) mustBytes(value goja.Value) []byte {
	content, ok := l.Bytes(value)
	if !ok {
		l.Refuse("Buffer(" + typeOf(value) + ")")
	}
	return content
}

func (l *Library) newUint8Array(content []byte) *goja.Object {
	return l.constructUint8Array(l.VM.ToValue(l.VM.NewArrayBuffer(content)))
}

func (l *Library) constructUint8Array(args ...goja.Value) *goja.Object {
	array, err := l.VM.New(l.builtin("Uint8Array"), args...)
	sim.Must(err)
	return array
}

func (l *Library) asBuffer(array *goja.Object) *goja.Object {
	sim.Must(array.SetPrototype(l.bufferClass().Get("prototype").ToObject(l.VM)))
	return array
}

func (l *Library) class(name string, construct func(goja.ConstructorCall) *goja.Object) *goja.Object {
	class := l.VM.ToValue(construct).ToObject(l.VM)
	sim.Must(class.DefineDataProperty("name", l.VM.ToValue(name), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	return class
}

func (l *Library) bufferModuleMember(name string) goja.Value {
	if name == "Buffer" {
		return l.bufferClass()
	}
	return l.Unmodelled("buffer.", unmodelledBufferModule, name)
}

func (l *Library) bufferClass() *goja.Object {
	return l.part("Buffer", func() *goja.Object {
		class := l.class("Buffer", func(call goja.ConstructorCall) *goja.Object { return l.bufferFrom(call.Arguments) })
		prototype := class.Get("prototype").ToObject(l.VM)
		sim.Must(class.SetPrototype(l.builtin("Uint8Array")))
		sim.Must(prototype.SetPrototype(l.builtin("Uint8Array").Get("prototype").ToObject(l.VM)))
		sim.Must(prototype.SetSymbol(l.inspector.Custom(), l.inspectBuffer))
		l.Extend(class, l.members("Buffer", l.bufferFunction, unmodelledBufferClass))
		l.Extend(prototype, l.members("Buffer.prototype", l.bufferMethod, unmodelledBuffer))
		return class
	})
}

// members makes a function of each name that find knows.
func (l *Library) members(owner string, find func(name string) sim.Native, others string) sim.Members {
	return func(name string) goja.Value {
		if body := find(name); body != nil {
			return l.Function(name, 0, body)
		}
		return l.Unmodelled(owner+".", others, name)
	}
}

func (l *Library) bufferFrom(args []goja.Value) *goja.Object {
	call := goja.FunctionCall{Arguments: args}
	if goja.IsString(call.Argument(0)) {
		return l.NewBuffer(l.Encode(call.Argument(0).String(), call.Argument(1)))
	}
	if source, ok := call.Argument(0).(*goja.Object); !goja.IsNumber(call.Argument(0)) && (!ok || l.inspector.KindOf(source) == inspect.Plain) {
		l.Refuse("Buffer.from(" + typeOf(call.Argument(0)) + ")")
	}
	return l.asBuffer(l.constructUint8Array(args...))
}

func (l *Library) bufferFunction(name string) sim.Native {
	switch name {
	case "from":
		return func(call goja.FunctionCall) goja.Value {
			if goja.IsNumber(call.Argument(0)) {
				l.Refuse("Buffer.from(number)")
			}
			return l.bufferFrom(call.Arguments)
		}
	case "alloc":
		return l.allocBuffer
	case "concat":
		return l.concatBuffers
	case "byteLength":
		return func(call goja.FunctionCall) goja.Value {
			return l.VM.ToValue(len(l.content(call.Argument(0), call.Argument(1))))
		}
	case "isBuffer":
		return func(call goja.FunctionCall) goja.Value {
			return l.VM.ToValue(l.VM.InstanceOf(call.Argument(0), l.bufferClass()))
		}
	}
	return nil
}

// content is the bytes of a string, a Buffer or a number that stands for one byte.
func (l *Library) content(value, encoding goja.Value) []byte {
	switch {
	case goja.IsString(value):
		return l.Encode(value.String(), encoding)
	case goja.IsNumber(value):
		return []byte{byte(value.ToInteger())}
	}
	return l.mustBytes(value)
}

func (l *Library) allocBuffer(call goja.FunctionCall) goja.Value {
	if !goja.IsNumber(call.Argument(0)) || call.Argument(0).ToInteger() < 0 {
		l.Refuse("Buffer.alloc(" + call.Argument(0).String() + ")")
	}
	buffer := l.bufferFrom(call.Arguments[:1])
	if !sim.Absent(call.Argument(1)) {
		pattern := l.content(call.Argument(1), call.Argument(2))
		for rest := l.mustBytes(buffer); len(rest) > 0 && len(pattern) > 0; {
			rest = rest[copy(rest, pattern):]
		}
	}
	return buffer
}

func (l *Library) concatBuffers(call goja.FunctionCall) goja.Value {
	var joined []byte
	l.VM.ForOf(call.Argument(0), func(part goja.Value) bool {
		joined = append(joined, l.mustBytes(part)...)
		return true
	})
	if !goja.IsNumber(call.Argument(1)) {
		return l.NewBuffer(joined)
	}
	buffer := l.bufferFrom(call.Arguments[1:2])
	copy(l.mustBytes(buffer), joined)
	return buffer
}

func (l *Library) bufferMethod(name string) sim.Native {
	switch name {
	case "toString", "toLocaleString":
		return l.bufferText
	case "toJSON":
		return l.bufferJSON
	case "write":
		return l.writeBuffer
	case "slice": // unlike an array's, it shares memory
		return func(call goja.FunctionCall) goja.Value {
			return l.Call(call.This.ToObject(l.VM).Get("subarray"), call.This, call.Arguments...)
		}
	case "equals":
		return func(call goja.FunctionCall) goja.Value {
			return l.VM.ToValue(bytes.Equal(l.mustBytes(call.This), l.mustBytes(call.Argument(0))))
		}
	case "indexOf":
		return func(call goja.FunctionCall) goja.Value { return l.VM.ToValue(l.searchBuffer(call)) }
	case "includes":
		return func(call goja.FunctionCall) goja.Value { return l.VM.ToValue(l.searchBuffer(call) >= 0) }
	}
	if strings.HasPrefix(name, "read") || strings.HasPrefix(name, "write") || strings.HasSuffix(name, "Slice") || strings.HasSuffix(name, "Write") {
		l.Refuse("Buffer.prototype." + name)
	}
	return nil
}

// position reads an index into content of that size.
func position(value goja.Value, otherwise, size int) int {
	if goja.IsUndefined(value) {
		return otherwise
	}
	return int(max(0, min(value.ToInteger(), int64(size))))
}

func (l *Library) bufferText(call goja.FunctionCall) goja.Value {
	content := l.mustBytes(call.This)
	end := position(call.Argument(2), len(content), len(content))
	return l.VM.ToValue(l.Decode(content[position(call.Argument(1), 0, end):end], call.Argument(0)))
}

func (l *Library) bufferJSON(call goja.FunctionCall) goja.Value {
	record, array := l.VM.NewObject(), l.builtin("Array")
	sim.Must(record.Set("type", "Buffer"))
	sim.Must(record.Set("data", l.Call(array.Get("from"), array, call.This)))
	return record
}

func (l *Library) writeBuffer(call goja.FunctionCall) goja.Value {
	room, text := l.mustBytes(call.This), l.content(call.Argument(0), nil)
	if len(call.Arguments) > 1 || len(text) > len(room) {
		l.Refuse("buffer.write(text, offset, length)")
	}
	return l.VM.ToValue(copy(room, text))
}

func (l *Library) searchBuffer(call goja.FunctionCall) int {
	if len(call.Arguments) > 1 {
		l.Refuse("buffer.indexOf(value, offset)")
	}
	return bytes.Index(l.mustBytes(call.This), l.content(call.Argument(0), nil))
}

func (l *Library) inspectBuffer(call goja.FunctionCall) goja.Value {
	const shown = 50
	content := l.mustBytes(call.This)
	if len(content) > shown && !l.Model.Library.CountsHiddenBytes {
		return l.VM.ToValue("<Buffer " + inspect.Hex(content[:shown], shown) + " ... >")
	}
	return l.VM.ToValue("<Buffer " + inspect.Hex(content, shown) + ">")
}
