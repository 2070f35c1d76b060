package safefile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

// expectNoChange writes a good key and then a sheet that fails, over an old pair.
func expectNoChange(t *testing.T, want error, fail func() error) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "new")
	key, sheet := filepath.Join(dir, "key"), filepath.Join(dir, "sheet")
	if err := WriteAll(Holding(key, []byte("old")), Holding(sheet, []byte("old"))); err != nil {
		t.Fatal(err)
	}
	err := WriteAll(Holding(key, []byte("new")), File{sheet, func(w io.Writer) error {
		_, _ = io.WriteString(w, "half")
		return fail()
	}})
	if !errors.Is(err, want) {
		t.Errorf("got %v, want %v", err, want)
	}
	for _, path := range []string{key, sheet} {
		if content, _ := os.ReadFile(path); string(content) != "old" {
			t.Errorf("%s holds %q", path, content)
		}
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 2 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestAFailedWriteLeavesTheOldFilesAndNothingElse(t *testing.T) {
	broken := errors.New("broken")
	expectNoChange(t, broken, func() error { return broken })
}

func TestAnInterruptLeavesTheOldFilesAndNothingElse(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot send itself Ctrl-C")
	}
	expectNoChange(t, ErrInterrupted, func() error {
		self, _ := os.FindProcess(os.Getpid())
		err := self.Signal(os.Interrupt)
		time.Sleep(500 * time.Millisecond) // the signal arrives on another goroutine
		return err
	})
}

func TestTheFileBehindStandardOutputIsAddedToAndNotReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	log, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	_, _ = log.WriteString("before ")
	stdout := os.Stdout
	os.Stdout = log
	err = WriteBytes(path, []byte("marks"))
	os.Stdout = stdout
	_, _ = log.WriteString(" after")
	if content, _ := os.ReadFile(path); err != nil || string(content) != "before marks after" {
		t.Errorf("the file holds %q, and the error is %v", content, err)
	}
}
