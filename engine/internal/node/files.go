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

// files is the virtual disk of one run, by absolute path.
type files map[string]*file

type file struct {
	folder  bool
	content []byte
	writers int // asynchronous operations that are changing it, and
	users   int // those that are using it in any way
	exists  bool
}

func (h *host) filename() string { return workDir + "/" + h.Name }

// fileAt returns the entry for a path, whether or not it exists.
func (h *host) fileAt(name string) *file {
	if h.files == nil {
		h.files = files{
			workDir:      {folder: true, exists: true},
			h.filename(): {content: []byte(h.Source), exists: true},
		}
	}
	full := absolute(name)
	if top, _, _ := strings.Cut(full[1:], "/"); top == "" || sim.Among(systemDirs, top) {
		h.Refuse(name)
	}
	if h.files[full] == nil {
		h.files[full] = new(file)
	}
	return h.files[full]
}

func absolute(name string) string {
	if path.IsAbs(name) {
		return path.Clean(name)
	}
	return path.Join(workDir, name)
}

// existing returns a file or folder, or throws ENOENT.
func (h *host) existing(name, syscall string) *file {
	f := h.fileAt(name)
	if !f.exists {
		h.throwFileError("ENOENT", syscall, name)
	}
	return f
}

// create makes an empty file or folder, unless the name is taken.
func (h *host) create(name, syscall string) *file {
	if !h.fileAt(path.Dir(absolute(name))).folder {
		h.throwFileError("ENOENT", syscall, name)
	}
	f := h.fileAt(name)
	f.exists = true
	return f
}

func (h *host) namesIn(folder string) []string {
	var names []string
	for _, full := range slices.Sorted(maps.Keys(h.files)) {
		if h.files[full].exists && path.Dir(full) == absolute(folder) {
			names = append(names, path.Base(full))
		}
	}
	return names
}

func (h *host) throwFileError(code, syscall, name string) {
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
	err := h.NewError("Error", message)
	set := func(key string, value goja.Value) { sim.Must(err.Set(key, value)) }
	set("errno", h.VM.ToValue(number))
	set("code", h.VM.ToValue(code))
	set("syscall", h.VM.ToValue(syscall))
	if name != "" {
		set("path", h.VM.ToValue(name))
	}
	panic(err)
}
