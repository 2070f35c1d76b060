package safefile

import (
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"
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

func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	entries, _ := os.ReadDir(dir)
	found := map[string]string{}
	for _, entry := range entries {
		content, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
		found[entry.Name()] = string(content)
	}
	return found
}

func TestAFailedRenamePutsTheEarlierFilesBack(t *testing.T) {
	dir := t.TempDir()
	old, fresh, last := filepath.Join(dir, "old"), filepath.Join(dir, "fresh"), filepath.Join(dir, "last")
	if err := WriteBytes(old, []byte("old")); err != nil {
		t.Fatal(err)
	}
	blocked := File{last, func(io.Writer) error { return os.MkdirAll(filepath.Join(last, "in the way"), 0o777) }}
	if err := WriteAll(Holding(old, []byte("new")), Holding(fresh, []byte("new")), blocked); err == nil || !strings.Contains(err.Error(), last) {
		t.Errorf("the error is %v", err)
	}
	if got := contents(t, dir); !maps.Equal(got, map[string]string{"old": "old", "last": ""}) {
		t.Errorf("the folder holds %v", got)
	}
}

func TestTheNextWriteFinishesOneThatWasKilled(t *testing.T) {
	for stage, want := range map[string]string{"drafting": "old", "renaming": "new"} {
		dir := t.TempDir()
		files := []File{Holding(filepath.Join(dir, "marks"), []byte("new")), Holding(filepath.Join(dir, "feedback"), []byte("new"))}
		err := WriteAll(Holding(files[0].Path, []byte("old")), Holding(files[1].Path, []byte("old")))
		j, openErr := openJournal([]string{files[0].Path, files[1].Path})
		err = errors.Join(err, openErr, writeDrafts(t.Context(), files, j.replacements))
		if stage == "renaming" {
			err = errors.Join(err, j.markReady(), j.replacements[0].commit())
		}
		if err := errors.Join(err, WriteBytes(filepath.Join(dir, "other"), nil)); err != nil || !exists(j.replacements[1].draft) {
			t.Fatalf("%s: a live write was disturbed: %v", stage, err)
		}
		if err := errors.Join(j.lock.Close(), WriteBytes(filepath.Join(dir, "other"), nil)); err != nil {
			t.Fatal(err)
		}
		if got := contents(t, dir); !maps.Equal(got, map[string]string{"marks": want, "feedback": want, "other": ""}) {
			t.Errorf("%s: the folder holds %v", stage, got)
		}
	}
}

func TestALinkIsFollowedAndAReadOnlyFileIsKept(t *testing.T) {
	dir := t.TempDir()
	link, target := filepath.Join(dir, "link"), filepath.Join(dir, "target")
	if err := os.Symlink("target", link); err != nil {
		t.Skip(err)
	}
	if err := errors.Join(WriteBytes(link, []byte("first")), WriteBytes(link, []byte("second")), os.Chmod(target, 0o444)); err != nil {
		t.Fatal(err)
	}
	if err := WriteBytes(target, []byte("third")); !errors.Is(err, os.ErrPermission) {
		t.Errorf("the error is %v", err)
	}
	if to, _ := os.Readlink(link); to != "target" || contents(t, dir)["target"] != "second" {
		t.Errorf("the link leads to %q, and the folder holds %v", to, contents(t, dir))
	}
}
