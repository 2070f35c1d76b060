// Package safefile writes files whole or not at all.
package safefile

import (
	"bufio"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"loopquiz/internal/parallel"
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
// So neither a full disk nor Ctrl-C changes any file, or leaves a new key beside an old worksheet.
func WriteAll(files ...File) error {
	var drafts []draft
	for _, file := range files {
		info, err := os.Stat(file.Path)
		if err != nil {
			drafts = append(drafts, newDraft(file, 0o666))
			continue
		}
		switch stream := standardStream(info); {
		case stream != nil:
			err = file.Render(stream)
		case info.Mode().IsRegular():
			drafts = append(drafts, newDraft(file, info.Mode()))
		default:
			err = file.fill(file.Path, 0, 0) // a device or a pipe cannot be replaced
		}
		if err != nil {
			return err
		}
	}
	return Interruptible(context.Background(), func(ctx context.Context) error { return replace(ctx, drafts) })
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
		if open, err := stream.Stat(); err == nil && os.SameFile(info, open) {
			return stream
		}
	}
	return nil
}

// draft is a file under a hidden name.
type draft struct {
	File
	name string
	mode fs.FileMode
}

func newDraft(file File, mode fs.FileMode) draft {
	return draft{file, filepath.Join(filepath.Dir(file.Path), "."+rand.Text()), mode}
}

func replace(ctx context.Context, drafts []draft) error {
	ctx, giveUp := context.WithCancel(ctx)
	defer giveUp()
	var failure error
	for err := range parallel.Map(drafts, func(d draft) error { return d.write(ctx) }) {
		if failure == nil && err != nil {
			failure = err
			giveUp()
		}
	}
	failure = cmp.Or(failure, ctx.Err())
	for _, d := range drafts {
		if failure == nil {
			failure = d.blame(os.Rename(d.name, d.Path))
		}
		if failure != nil {
			_ = os.Remove(d.name)
		}
	}
	return failure
}

func (d draft) write(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(d.name), 0o777); err != nil {
		return err
	}
	return d.blame(d.fill(d.name, os.O_CREATE|os.O_EXCL, d.mode))
}

// blame makes an error name the file that the user asked for, and not its draft.
func (d draft) blame(err error) error {
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return &fs.PathError{Op: failed.Op, Path: d.Path, Err: failed.Err}
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok && failed.Path == d.name {
		failed.Path = d.Path
	}
	return err
}

func (f File) fill(path string, flags int, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|flags, mode)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriter(file)
	return cmp.Or(f.Render(buffered), buffered.Flush(), file.Close())
}
