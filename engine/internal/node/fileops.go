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

func (s *fileSystem) fileOperation(name string) (fileOperation, bool) {
	switch name {
	case "readFile":
		return fileOperation{perform: s.readFile}, true
	case "stat", "lstat":
		return fileOperation{perform: func(path string, _ goja.FunctionCall) goja.Value { return s.stats(s.existing(path, name)) }}, true
	case "access":
		return fileOperation{perform: func(path string, _ goja.FunctionCall) goja.Value {
			s.existing(path, name)
			return nil
		}}, true
	case "readdir":
		return fileOperation{perform: s.readFolder}, true
	case "writeFile", "appendFile":
		return fileOperation{writes: true, perform: func(path string, call goja.FunctionCall) goja.Value {
			s.writeFile(path, call, name == "appendFile")
			return nil
		}}, true
	case "unlink":
		return fileOperation{writes: true, perform: s.removeFile}, true
	case "mkdir":
		return fileOperation{writes: true, perform: s.makeFolder}, true
	}
	return fileOperation{}, false
}

func (s *fileSystem) readFile(path string, call goja.FunctionCall) goja.Value {
	f := s.existing(path, "open")
	if f.folder {
		s.throwFileError("EISDIR", "read", "")
	}
	if encoding := s.encoding(call.Argument(0)); !sim.Absent(encoding) {
		return s.VM.ToValue(s.lib.Decode(f.content, encoding))
	}
	return s.lib.NewBuffer(slices.Clone(f.content))
}

func (s *fileSystem) writeFile(path string, call goja.FunctionCall, appends bool) {
	data := call.Argument(0)
	encoding := s.encoding(call.Argument(1))
	content, isBytes := s.lib.Bytes(data)
	if goja.IsString(data) {
		content = s.lib.Encode(data.String(), encoding)
	} else if !isBytes {
		s.Refuse("fs.writeFile(path, " + data.String() + ")")
	}
	f := s.create(path, "open")
	if f.folder {
		s.throwFileError("EISDIR", "open", path)
	}
	if !appends {
		f.content = nil
	}
	f.content = append(f.content, content...)
}

func (s *fileSystem) removeFile(path string, _ goja.FunctionCall) goja.Value {
	f := s.existing(path, "unlink")
	if f.folder {
		s.throwFileError("EISDIR", "unlink", path)
	}
	f.exists, f.content = false, nil
	return nil
}

func (s *fileSystem) makeFolder(path string, call goja.FunctionCall) goja.Value {
	s.encoding(call.Argument(0))
	if s.fileAt(path).exists {
		s.throwFileError("EEXIST", "mkdir", path)
	}
	s.create(path, "mkdir").folder = true
	return nil
}

func (s *fileSystem) readFolder(path string, call goja.FunctionCall) goja.Value {
	s.encoding(call.Argument(0))
	if !s.existing(path, "scandir").folder {
		s.throwFileError("ENOTDIR", "scandir", path)
	}
	names := s.VM.NewArray()
	for _, name := range s.namesIn(path) {
		s.Call(names.Get("push"), names, s.VM.ToValue(name))
	}
	return names
}

func (s *fileSystem) stats(f *file) goja.Value {
	folder, size := f.folder, len(f.content)
	return s.Namespace(func(name string) goja.Value {
		switch {
		case name == "isFile" || name == "isDirectory":
			return s.Function(name, 0, func(goja.FunctionCall) goja.Value { return s.VM.ToValue(folder == (name == "isDirectory")) })
		case name == "size" && !folder:
			return s.VM.ToValue(size)
		}
		return s.lib.Unmodelled("fs.Stats.", statsMembers, name)
	})
}

// encoding reads the options of an operation, of which only the encoding is modelled.
func (s *fileSystem) encoding(options goja.Value) goja.Value {
	if object, ok := options.(*goja.Object); ok {
		for _, key := range object.Keys() {
			if key != "encoding" {
				s.Refuse("fs(path, {" + key + "})")
			}
		}
		options = object.Get("encoding")
	}
	return orUndefined(options)
}
