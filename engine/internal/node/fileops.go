package node

import (
	"slices"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
)

// fileOperation is one function of fs, apart from how it gives its result.
type fileOperation struct {
	writes bool
	// perform takes the path and the arguments after it. It returns the result, nil for none, or throws.
	perform func(name string, call goja.FunctionCall) goja.Value
}

func (h *host) fileOperation(name string) (fileOperation, bool) {
	switch name {
	case "readFile":
		return fileOperation{perform: h.readFile}, true
	case "stat", "lstat":
		return fileOperation{perform: func(path string, _ goja.FunctionCall) goja.Value { return h.stats(h.existing(path, name)) }}, true
	case "access":
		return fileOperation{perform: func(path string, _ goja.FunctionCall) goja.Value {
			h.existing(path, name)
			return nil
		}}, true
	case "readdir":
		return fileOperation{perform: h.readFolder}, true
	case "writeFile", "appendFile":
		return fileOperation{writes: true, perform: func(path string, call goja.FunctionCall) goja.Value {
			h.writeFile(path, call, name == "appendFile")
			return nil
		}}, true
	case "unlink":
		return fileOperation{writes: true, perform: h.removeFile}, true
	case "mkdir":
		return fileOperation{writes: true, perform: h.makeFolder}, true
	}
	return fileOperation{}, false
}

func (h *host) readFile(path string, call goja.FunctionCall) goja.Value {
	f := h.existing(path, "open")
	if f.folder {
		h.throwFileError("EISDIR", "read", "")
	}
	if encoding := h.encoding(call.Argument(0)); !sim.Absent(encoding) {
		return h.VM.ToValue(h.lib.Decode(f.content, encoding))
	}
	return h.lib.NewBuffer(slices.Clone(f.content))
}

func (h *host) writeFile(path string, call goja.FunctionCall, appends bool) {
	data := call.Argument(0)
	encoding := h.encoding(call.Argument(1))
	content, isBytes := h.lib.Bytes(data)
	if goja.IsString(data) {
		content = h.lib.Encode(data.String(), encoding)
	} else if !isBytes {
		h.Refuse("fs.writeFile(path, " + data.String() + ")")
	}
	f := h.create(path, "open")
	if f.folder {
		h.throwFileError("EISDIR", "open", path)
	}
	if !appends {
		f.content = nil
	}
	f.content = append(f.content, content...)
}

func (h *host) removeFile(path string, _ goja.FunctionCall) goja.Value {
	f := h.existing(path, "unlink")
	if f.folder {
		h.throwFileError("EISDIR", "unlink", path)
	}
	f.exists, f.content = false, nil
	return nil
}

func (h *host) makeFolder(path string, call goja.FunctionCall) goja.Value {
	h.encoding(call.Argument(0))
	if h.fileAt(path).exists {
		h.throwFileError("EEXIST", "mkdir", path)
	}
	h.create(path, "mkdir").folder = true
	return nil
}

func (h *host) readFolder(path string, call goja.FunctionCall) goja.Value {
	h.encoding(call.Argument(0))
	if !h.existing(path, "scandir").folder {
		h.throwFileError("ENOTDIR", "scandir", path)
	}
	names := h.VM.NewArray()
	for _, name := range h.namesIn(path) {
		h.Call(names.Get("push"), names, h.VM.ToValue(name))
	}
	return names
}

func (h *host) stats(f *file) goja.Value {
	folder, size := f.folder, len(f.content)
	return h.Namespace(func(name string) goja.Value {
		switch {
		case name == "isFile" || name == "isDirectory":
			return h.Function(name, 0, func(goja.FunctionCall) goja.Value { return h.VM.ToValue(folder == (name == "isDirectory")) })
		case name == "size" && !folder:
			return h.VM.ToValue(size)
		}
		return h.unmodelled("fs.Stats.", statsMembers, name)
	})
}

// encoding reads the options of an operation, of which only the encoding is modelled.
func (h *host) encoding(options goja.Value) goja.Value {
	if object, ok := options.(*goja.Object); ok {
		for _, key := range object.Keys() {
			if key != "encoding" {
				h.Refuse("fs(path, {" + key + "})")
			}
		}
		options = object.Get("encoding")
	}
	return orUndefined(options)
}
