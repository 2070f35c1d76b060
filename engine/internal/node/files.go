package node

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
)

// workDir is the folder that holds the program, and nothing else at first.
const workDir = "/quiz"

// systemDirs exist on real machines, with contents that nobody can predict.
const systemDirs = "bin boot dev etc home lib mnt opt proc root run srv sys tmp usr var Users"

// fileSystem is the fs module, over the virtual disk of one run.
type fileSystem struct {
	*host
	files map[string]*file // by absolute path
}

type file struct {
	folder  bool
	content []byte
	writers int // asynchronous operations that are changing it, and
	users   int // those that are using it in any way
	exists  bool
}

func (s *fileSystem) filename() string { return workDir + "/" + s.Name }

// fileAt returns the entry for a path, whether or not it exists.
func (s *fileSystem) fileAt(name string) *file {
	if s.files == nil {
		s.files = map[string]*file{
			workDir:      {folder: true, exists: true},
			s.filename(): {content: []byte(s.Source), exists: true},
		}
	}
	full := absolute(name)
	if top, _, _ := strings.Cut(full[1:], "/"); top == "" || sim.Among(systemDirs, top) {
		s.Refuse(name)
	}
	if s.files[full] == nil {
		s.files[full] = new(file)
	}
	return s.files[full]
}

func absolute(name string) string {
	if path.IsAbs(name) {
		return path.Clean(name)
	}
	return path.Join(workDir, name)
}

// existing returns a file or folder, or throws ENOENT.
func (s *fileSystem) existing(name, syscall string) *file {
	f := s.fileAt(name)
	if !f.exists {
		s.throwFileError("ENOENT", syscall, name)
	}
	return f
}

// create makes an empty file or folder, unless the name is taken.
func (s *fileSystem) create(name, syscall string) *file {
	if !s.fileAt(path.Dir(absolute(name))).folder {
		s.throwFileError("ENOENT", syscall, name)
	}
	f := s.fileAt(name)
	f.exists = true
	return f
}

func (s *fileSystem) namesIn(folder string) []string {
	var names []string
	for _, full := range slices.Sorted(maps.Keys(s.files)) {
		if s.files[full].exists && path.Dir(full) == absolute(folder) {
			names = append(names, path.Base(full))
		}
	}
	return names
}

func (s *fileSystem) throwFileError(code, syscall, name string) {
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
	set := func(key string, value goja.Value) { sim.Must(err.Set(key, value)) }
	set("errno", s.VM.ToValue(number))
	set("code", s.VM.ToValue(code))
	set("syscall", s.VM.ToValue(syscall))
	if name != "" {
		set("path", s.VM.ToValue(name))
	}
	panic(err)
}
