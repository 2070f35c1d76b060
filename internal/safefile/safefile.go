// Package safefile writes files whole or not at all.
package safefile

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"syscall"
)

// File is a file to write. Render may run beside those of other files.
type File struct {
	Path   string
	Render func(io.Writer) error
}

// Lazy is a File whose content is made when its turn comes, so that thousands are never in memory together.
func Lazy(path string, content func() []byte) File {
	return File{path, func(w io.Writer) error {
		_, err := w.Write(content())
		return err
	}}
}

// Holding is a File whose content is ready.
func Holding(path string, content []byte) File { return Lazy(path, func() []byte { return content }) }

// Write is WriteAll for one file.
func Write(path string, render func(io.Writer) error) error { return WriteAll(File{path, render}) }

// WriteBytes is Write for content that is ready.
func WriteBytes(path string, content []byte) error { return WriteAll(Holding(path, content)) }

// WriteAll renders each file into a draft beside it, making folders if need be, and only then puts the drafts in place.
// After an error or Ctrl-C, every file is as it was. If the process is killed, each file is whole, old or new, and the
// next write to the same place finishes the job. A link is followed, and a read-only file is refused.
func WriteAll(files ...File) error {
	var regular []File
	for _, file := range files {
		info, err := os.Stat(file.Path)
		switch stream := standardStream(info); {
		case errors.Is(err, fs.ErrNotExist):
			regular, err = append(regular, file), nil
		case err != nil:
		case stream != nil:
			err = file.Render(stream)
		case !info.Mode().IsRegular():
			err = file.fill(file.Path, 0, 0) // a device or a pipe cannot be replaced
		case info.Mode().Perm()&0o200 == 0:
			err = &fs.PathError{Op: "write", Path: file.Path, Err: fs.ErrPermission}
		default:
			regular = append(regular, file)
		}
		if err != nil {
			return err
		}
	}
	if len(regular) == 0 {
		return nil
	}
	var err error
	interrupted := Interruptible(context.Background(), func(ctx context.Context) error {
		err = replace(ctx, regular)
		return nil
	})
	if err == nil { // Ctrl-C came too late to matter
		return nil
	}
	return cmp.Or(interrupted, err)
}

// ErrInterrupted is the error of work that Ctrl-C stopped. It needs no message.
var ErrInterrupted = errors.New("interrupted")

// Interruptible is for work that must tidy up after itself. While it runs, Ctrl-C ends its context and not the process.
func Interruptible(ctx context.Context, work func(context.Context) error) error {
	ctx, release := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer release()
	if err := work(ctx); ctx.Err() == nil {
		return err
	}
	return ErrInterrupted
}

// standardStream is the stream that already writes to a file, as when /dev/stdout leads to it, or else nil.
func standardStream(info fs.FileInfo) *os.File {
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if open, err := stream.Stat(); err == nil && info != nil && os.SameFile(info, open) {
			return stream
		}
	}
	return nil
}

func (f File) fill(path string, flags int, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|flags, mode)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriter(file)
	return cmp.Or(f.Render(buffered), buffered.Flush(), file.Close())
}
