// Package safefile writes files whole or not at all.
package safefile

import (
	"bytes"
	"io"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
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
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(content))
}
