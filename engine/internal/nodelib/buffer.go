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
	unmodelledBufferModule = "INSPECT_MAX_BYTES constants kMaxLength kStringMaxLength transcode"
	unmodelledBufferClass  = "allocUnsafe allocUnsafeSlow compare isEncoding of poolSize"
	// buffer and byteOffset would show the pool that Node cuts small buffers from.
	unmodelledBuffer = "buffer byteOffset compare copy fill inspect lastIndexOf offset parent swap16 swap32 swap64"
)

// NewBuffer makes a Buffer that holds a copy of the bytes.
func (l *Library) NewBuffer(content []byte) *goja.Object {
	return bufferModule{l}.construct(l.VM.ToValue(l.VM.NewArrayBuffer(slices.Clone(content))))
}

// bytesOf returns the content of a Buffer or another Uint8Array, and refuses anything else.
func (l *Library) bytesOf(value goja.Value) []byte {
	if !isBytes(value) {
		l.Refuse("Buffer(" + typeOf(value) + ")")
	}
	return value.Export().([]byte)
}

func isBytes(value goja.Value) bool { return value.ExportType() == reflect.TypeFor[[]byte]() }

// Data reads an argument that is a Buffer, or a string in an encoding. For anything else it refuses the API.
func (l *Library) Data(api string, value, encoding goja.Value) []byte {
	if goja.IsString(value) {
		return l.encode(value.String(), encoding)
	}
	if !isBytes(value) {
		l.Refuse(api + "(" + typeOf(value) + ")")
	}
	return l.bytesOf(value)
}

// Result gives bytes as text in an encoding, or without one as a Buffer.
func (l *Library) Result(content []byte, encoding goja.Value) goja.Value {
	if sim.Absent(encoding) {
		return l.NewBuffer(content)
	}
	return l.VM.ToValue(l.decode(content, encoding))
}

func (l *Library) newUint8Array(args ...goja.Value) *goja.Object {
	array, err := l.VM.New(l.builtin("Uint8Array"), args...)
	sim.Must(err)
	return array
}

// bufferModule is buffer. A Buffer is a Uint8Array with another prototype.
type bufferModule struct{ *Library }

func (b bufferModule) member(name string) goja.Value {
	if name == "Buffer" {
		return b.class()
	}
	return b.Unmodelled("buffer.", unmodelledBufferModule, name)
}

func (b bufferModule) class() *goja.Object {
	return b.Once("Buffer", func() *goja.Object {
		class, prototype := b.newClass("Buffer", func(call goja.ConstructorCall) *goja.Object {
			if goja.IsNumber(call.Argument(0)) {
				return b.construct(call.Argument(0))
			}
			return b.from(goja.FunctionCall{Arguments: call.Arguments}).(*goja.Object)
		})
		sim.Must(class.SetPrototype(b.builtin("Uint8Array")))
		sim.Must(prototype.SetPrototype(b.builtin("Uint8Array").Get("prototype").ToObject(b.VM)))
		sim.Must(prototype.SetSymbol(b.inspector.Custom(), b.inspect))
		b.addFunctions(class, "Buffer.", b.static, unmodelledBufferClass)
		b.addFunctions(prototype, "Buffer.prototype.", b.method, unmodelledBuffer)
		return class
	})
}

// addFunctions gives an object a function for each name that find knows, and refuses the others.
func (b bufferModule) addFunctions(object *goja.Object, owner string, find func(name string) sim.Native, others string) {
	b.Extend(object, func(name string) goja.Value {
		if body := find(name); body != nil {
			return b.Function(name, 0, body)
		}
		return b.Unmodelled(owner, others, name)
	})
}

// construct takes the arguments of Uint8Array.
func (b bufferModule) construct(args ...goja.Value) *goja.Object {
	array := b.newUint8Array(args...)
	sim.Must(array.SetPrototype(b.class().Get("prototype").ToObject(b.VM)))
	return array
}

func (b bufferModule) static(name string) sim.Native {
	switch name {
	case "from":
		return b.from
	case "alloc":
		return b.alloc
	case "concat":
		return b.concat
	case "byteLength":
		return func(call goja.FunctionCall) goja.Value {
			return b.VM.ToValue(len(b.Data("Buffer.byteLength", call.Argument(0), call.Argument(1))))
		}
	case "isBuffer":
		return func(call goja.FunctionCall) goja.Value {
			return b.VM.ToValue(b.VM.InstanceOf(call.Argument(0), b.class()))
		}
	}
	return nil
}

func (b bufferModule) from(call goja.FunctionCall) goja.Value {
	source := call.Argument(0)
	if object, ok := source.(*goja.Object); ok && b.inspector.KindOf(object) != inspect.Plain {
		return b.construct(call.Arguments...)
	}
	return b.NewBuffer(b.Data("Buffer.from", source, call.Argument(1)))
}

// pattern is Data, or a number that stands for one byte.
func (b bufferModule) pattern(value, encoding goja.Value) []byte {
	if goja.IsNumber(value) {
		return []byte{byte(value.ToInteger())}
	}
	return b.Data("Buffer", value, encoding)
}

func (b bufferModule) alloc(call goja.FunctionCall) goja.Value {
	size := call.Argument(0)
	if !goja.IsNumber(size) || size.ToInteger() < 0 {
		b.Refuse("Buffer.alloc(" + size.String() + ")")
	}
	buffer := b.construct(size)
	if !sim.Absent(call.Argument(1)) {
		pattern := b.pattern(call.Argument(1), call.Argument(2))
		for rest := b.bytesOf(buffer); len(rest) > 0 && len(pattern) > 0; {
			rest = rest[copy(rest, pattern):]
		}
	}
	return buffer
}

func (b bufferModule) concat(call goja.FunctionCall) goja.Value {
	var joined []byte
	b.VM.ForOf(call.Argument(0), func(part goja.Value) bool {
		joined = append(joined, b.bytesOf(part)...)
		return true
	})
	if !goja.IsNumber(call.Argument(1)) {
		return b.NewBuffer(joined)
	}
	buffer := b.construct(call.Argument(1))
	copy(b.bytesOf(buffer), joined)
	return buffer
}

func (b bufferModule) method(name string) sim.Native {
	switch name {
	case "toString", "toLocaleString":
		return b.toString
	case "toJSON":
		return b.toJSON
	case "write":
		return b.write
	case "slice": // unlike an array's, it shares memory
		return func(call goja.FunctionCall) goja.Value {
			return b.Call(call.This.ToObject(b.VM).Get("subarray"), call.This, call.Arguments...)
		}
	case "equals":
		return func(call goja.FunctionCall) goja.Value {
			return b.VM.ToValue(bytes.Equal(b.bytesOf(call.This), b.bytesOf(call.Argument(0))))
		}
	case "indexOf":
		return func(call goja.FunctionCall) goja.Value { return b.VM.ToValue(b.indexOf(call)) }
	case "includes":
		return func(call goja.FunctionCall) goja.Value { return b.VM.ToValue(b.indexOf(call) >= 0) }
	}
	if strings.HasPrefix(name, "read") || strings.HasPrefix(name, "write") || strings.HasSuffix(name, "Slice") || strings.HasSuffix(name, "Write") {
		b.Refuse("Buffer.prototype." + name)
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

func (b bufferModule) toString(call goja.FunctionCall) goja.Value {
	content := b.bytesOf(call.This)
	end := position(call.Argument(2), len(content), len(content))
	return b.VM.ToValue(b.decode(content[position(call.Argument(1), 0, end):end], call.Argument(0)))
}

func (b bufferModule) toJSON(call goja.FunctionCall) goja.Value {
	record, array := b.VM.NewObject(), b.builtin("Array")
	sim.Must(record.Set("type", "Buffer"))
	sim.Must(record.Set("data", b.Call(array.Get("from"), array, call.This)))
	return record
}

func (b bufferModule) write(call goja.FunctionCall) goja.Value {
	room, text := b.bytesOf(call.This), b.Data("buffer.write", call.Argument(0), nil)
	if len(call.Arguments) > 1 || len(text) > len(room) {
		b.Refuse("buffer.write(text, offset, length)")
	}
	return b.VM.ToValue(copy(room, text))
}

func (b bufferModule) indexOf(call goja.FunctionCall) int {
	if len(call.Arguments) > 1 {
		b.Refuse("buffer.indexOf(value, offset)")
	}
	return bytes.Index(b.bytesOf(call.This), b.pattern(call.Argument(0), nil))
}

func (b bufferModule) inspect(call goja.FunctionCall) goja.Value {
	const shown = 50
	content := b.bytesOf(call.This)
	if len(content) > shown && !b.Model.Library.CountsHiddenBytes {
		return b.VM.ToValue("<Buffer " + inspect.Hex(content[:shown], shown) + " ... >")
	}
	return b.VM.ToValue("<Buffer " + inspect.Hex(content, shown) + ">")
}
