package i18n

import (
	"errors"
	"io/fs"
	"syscall"
)

// systemError words the file errors that users meet most, without the name of the system call.
func (l Lang) systemError(err error) string {
	var file *fs.PathError
	if !errors.As(err, &file) {
		return err.Error()
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return l.T("%s: no such file or folder", file.Path)
	case errors.Is(err, fs.ErrPermission):
		return l.T("%s: permission denied", file.Path)
	case errors.Is(err, syscall.EISDIR):
		return l.T("%s: is a folder, not a file", file.Path)
	case errors.Is(err, syscall.ENOSPC):
		return l.T("%s: the disk is full", file.Path)
	}
	return file.Path + ": " + file.Err.Error()
}
