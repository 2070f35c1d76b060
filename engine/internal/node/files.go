package node

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/nodelib"
	"loopquiz/engine/internal/sim"
)

const (
	// systemDirs exist on real machines, with contents that nobody can predict.
	systemDirs      = "bin boot dev etc home lib mnt opt proc root run srv sys tmp usr var Users"
	unmodelledStats = "dev ino mode nlink uid gid rdev size blksize blocks atime mtime ctime birthtime atimeMs mtimeMs ctimeMs birthtimeMs " +
		"isSymbolicLink isSocket isFIFO isBlockDevice isCharacterDevice"
)

// file is what a path names, if anything. At first the disk holds only the program, in the working directory.
type file struct {
	exists, folder bool
	content        []byte

	// How many asynchronous operations are reading it, changing it, listing it, and changing something in it.
	readers, writers, listers, entryWriters int
}

func (s *fileSystem) filename() string { return nodelib.WorkDir + "/" + s.Name }

func (s *fileSystem) fileAt(name string) *file {
	full := nodelib.ResolvePath(name)
	if top, _, _ := strings.Cut(full[1:], "/"); top == "" || sim.Among(systemDirs, top) {
		s.Refuse(name)
	}
	return s.entry(full)
}

func (s *fileSystem) entry(full string) *file {
	if s.files == nil {
		s.files = map[string]*file{
			nodelib.WorkDir: {exists: true, folder: true},
			s.filename():    {exists: true, content: []byte(s.Source)},
		}
	}
	if s.files[full] == nil {
		s.files[full] = new(file)
	}
	return s.files[full]
}

// claims are the counts of a file that an asynchronous operation adds to while it lasts.
type claims []*int

func (c claims) add(n int) {
	for _, count := range c {
		*count += n
	}
}

// claim ends the run if the result of an operation would depend on the timing of one that is under way.
func (s *fileSystem) claim(operation, name string) claims {
	f, parent := s.fileAt(name), s.entry(nodelib.ResolvePath(name, ".."))
	own, rivals := claims{&f.readers}, f.writers+parent.writers
	if operation == "readdir" {
		own = append(own, &f.listers)
		rivals += f.entryWriters
	} else if sim.Among(fileWrites, operation) {
		own = claims{&f.writers, &parent.entryWriters}
		rivals += f.readers + f.entryWriters + parent.listers
	}
	if rivals > 0 {
		s.Fail(fault.Unsupported("%s is used while another operation changes it, so the output cannot be predicted", name))
	}
	return own
}

// perform returns the result of an operation, nil for none, or throws.
func (s *fileSystem) perform(operation string, call goja.FunctionCall) goja.Value {
	name := s.pathArgument(call)
	switch operation {
	case "exists":
		return s.VM.ToValue(s.fileAt(name).exists)
	case "stat", "lstat":
		return s.stats(s.existing(name, operation))
	case "readFile":
		return s.readFile(name, s.encoding(call.Argument(1)))
	case "readdir":
		s.encoding(call.Argument(1))
		return s.readFolder(name)
	case "access":
		s.existing(name, operation)
	case "writeFile", "appendFile":
		s.writeFile(name, s.lib.Data("fs."+operation, call.Argument(1), s.encoding(call.Argument(2))), operation == "appendFile")
	case "unlink":
		s.removeFile(name)
	case "mkdir":
		s.encoding(call.Argument(1))
		s.makeFolder(name)
	}
	return nil
}

// encoding reads the options of an operation, and refuses all but the encoding.
func (s *fileSystem) encoding(options goja.Value) goja.Value {
	object, ok := options.(*goja.Object)
	if !ok {
		return options
	}
	for _, key := range object.Keys() {
		if key != "encoding" {
			s.Refuse("fs(path, {" + key + "})")
		}
	}
	return object.Get("encoding")
}

func (s *fileSystem) readFile(name string, encoding goja.Value) goja.Value {
	f := s.existing(name, "open")
	if f.folder {
		panic(s.fileError("EISDIR", "read", ""))
	}
	return s.lib.Result(f.content, encoding)
}

func (s *fileSystem) writeFile(name string, content []byte, appends bool) {
	f := s.create(name, "open")
	if f.folder {
		panic(s.fileError("EISDIR", "open", name))
	}
	if !appends {
		f.content = nil
	}
	f.content = append(f.content, content...)
}

func (s *fileSystem) removeFile(name string) {
	f := s.existing(name, "unlink")
	if f.folder {
		panic(s.fileError("EISDIR", "unlink", name))
	}
	f.exists, f.content = false, nil
}

func (s *fileSystem) makeFolder(name string) {
	if s.fileAt(name).exists {
		panic(s.fileError("EEXIST", "mkdir", name))
	}
	s.create(name, "mkdir").folder = true
}

func (s *fileSystem) readFolder(name string) goja.Value {
	if !s.existing(name, "scandir").folder {
		panic(s.fileError("ENOTDIR", "scandir", name))
	}
	var entries []any
	for _, full := range slices.Sorted(maps.Keys(s.files)) {
		if s.files[full].exists && path.Dir(full) == nodelib.ResolvePath(name) {
			entries = append(entries, path.Base(full))
		}
	}
	return s.VM.NewArray(entries...)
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
		return s.lib.Unmodelled("fs.Stats.", unmodelledStats, name)
	})
}

// existing returns a file or folder, or throws.
func (s *fileSystem) existing(name, syscall string) *file {
	f := s.fileAt(name)
	if !f.exists {
		panic(s.missing(name, syscall))
	}
	return f
}

// create makes an empty file, unless the name is taken.
func (s *fileSystem) create(name, syscall string) *file {
	if !s.fileAt(nodelib.ResolvePath(name, "..")).folder {
		panic(s.missing(name, syscall))
	}
	f := s.fileAt(name)
	f.exists = true
	return f
}

// missing is the error for a path that leads nowhere.
func (s *fileSystem) missing(name, syscall string) goja.Value {
	if parent := s.entry(nodelib.ResolvePath(name, "..")); parent.exists && !parent.folder {
		return s.fileError("ENOTDIR", syscall, name)
	}
	return s.fileError("ENOENT", syscall, name)
}

func (s *fileSystem) fileError(code, syscall, name string) goja.Value {
	number, text := -2, "no such file or directory"
	switch code {
	case "EEXIST":
		number, text = -17, "file already exists"
	case "ENOTDIR":
		number, text = -20, "not a directory"
	case "EISDIR":
		number, text = -21, "illegal operation on a directory"
	}
	message := code + ": " + text + ", " + syscall
	if name != "" {
		message += " '" + name + "'"
	}
	err := s.NewError("Error", message)
	sim.Must(err.Set("errno", number))
	sim.Must(err.Set("code", code))
	sim.Must(err.Set("syscall", syscall))
	if name != "" {
		sim.Must(err.Set("path", name))
	}
	return err
}
