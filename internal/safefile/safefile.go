// Package safefile writes files whole or not at all.
package safefile

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"sync"
	"syscall"
)

// Write makes the folder if need be, renders into a draft there, and puts it in place in one step.
func Write(path string, render func(io.Writer) error) error {
	mode := fs.FileMode(0o666)
	if info, err := os.Stat(path); err != nil {
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
	} else if mode = info.Mode(); !mode.IsRegular() {
		return fill(path, 0, mode, render) // a device or a pipe cannot be replaced
	}

	finishOnInterrupt()
	writing.RLock()
	defer writing.RUnlock()
	draft := filepath.Join(filepath.Dir(path), "."+rand.Text())
	err := fill(draft, os.O_CREATE|os.O_EXCL, mode, render)
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err == nil {
		return nil
	}
	_ = os.Remove(draft)
	if failed := (*fs.PathError)(nil); errors.As(err, &failed) && failed.Path == draft {
		failed.Path = path
	}
	return err
}

// WriteBytes is Write for content that is ready.
func WriteBytes(path string, content []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

func fill(path string, flags int, mode fs.FileMode, render func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|flags, mode)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriter(file)
	return cmp.Or(render(buffered), buffered.Flush(), file.Close())
}

var writing sync.RWMutex

// finishOnInterrupt lets writes that are under way finish after Ctrl-C, so that no draft is left behind.
var finishOnInterrupt = sync.OnceFunc(func() {
	const interrupted = 130
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		<-signals
		writing.Lock()
		os.Exit(interrupted)
	}()
})
