// Package safefile writes files whole or not at all.
package safefile

import (
	"bytes"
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

// Write renders into memory, makes the folder if need be, and puts the file in place in one step.
func Write(path string, render func(io.Writer) error) error {
	var content bytes.Buffer
	if err := render(&content); err != nil {
		return err
	}
	return WriteBytes(path, content.Bytes())
}

// WriteBytes is Write for content that is ready.
func WriteBytes(path string, content []byte) error {
	mode := fs.FileMode(0o666)
	if info, err := os.Stat(path); err != nil {
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
	} else if mode = info.Mode(); !mode.IsRegular() {
		return os.WriteFile(path, content, mode) // a device or a pipe cannot be replaced
	}

	finishOnInterrupt()
	writing.RLock()
	defer writing.RUnlock()
	draft := filepath.Join(filepath.Dir(path), "."+rand.Text())
	err := os.WriteFile(draft, content, mode)
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err == nil {
		return nil
	}
	_ = os.Remove(draft)
	return &fs.PathError{Op: "write", Path: path, Err: errors.Unwrap(err)}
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
