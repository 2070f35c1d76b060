package safefile

import (
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/gofrs/flock"
)

const (
	journalPrefix = ".loopquiz-writing-"
	lockName      = "lock"
	targetsName   = "targets"
	readyName     = "ready" // there once every draft is whole
)

// journal is a hidden folder that lists the files of one write, so that a later one can tidy up if this one is killed.
// Its writer holds the lock in it, which the system releases however the process ends.
type journal struct {
	folder       string
	lock         *flock.Flock
	replacements []replacement
}

func newJournal(folder string, targets []string) *journal {
	j := &journal{folder: folder, lock: flock.New(filepath.Join(folder, lockName))}
	for i, target := range targets {
		hidden := filepath.Join(filepath.Dir(target), filepath.Base(folder)+"."+strconv.Itoa(i))
		j.replacements = append(j.replacements, replacement{target, hidden + ".new", hidden + ".old"})
	}
	return j
}

// openJournal starts a journal beside the topmost file, once it has finished the work of any that was left there.
func openJournal(targets []string) (*journal, error) {
	parent := filepath.Dir(topmost(targets))
	if err := os.MkdirAll(parent, 0o777); err != nil {
		return nil, err
	}
	finishAbandoned(parent)
	j := newJournal(filepath.Join(parent, journalPrefix+rand.Text()), targets)
	if err := os.Mkdir(j.folder, 0o777); err != nil {
		return nil, err
	}
	_ = j.lock.Lock() // where files cannot be locked, no journal counts as abandoned
	if err := os.WriteFile(filepath.Join(j.folder, targetsName), []byte(strings.Join(targets, "\x00")), 0o666); err != nil {
		j.close()
		return nil, err
	}
	return j, nil
}

func topmost(paths []string) string {
	const separator = string(filepath.Separator)
	return slices.MinFunc(paths, func(a, b string) int { return strings.Count(a, separator) - strings.Count(b, separator) })
}

func (j *journal) markReady() error {
	return os.WriteFile(filepath.Join(j.folder, readyName), nil, 0o666)
}

// close removes every hidden file.
func (j *journal) close() {
	_ = os.Remove(filepath.Join(j.folder, readyName))
	for _, r := range j.replacements {
		_, _ = os.Remove(r.draft), os.Remove(r.backup)
	}
	_ = errors.Join(j.lock.Close(), os.RemoveAll(j.folder))
}

func finishAbandoned(parent string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), journalPrefix) {
			continue
		}
		folder := filepath.Join(parent, entry.Name())
		// The list is written under the lock, so a journal without one may belong to a writer that has just begun.
		if list, err := os.Lstat(filepath.Join(folder, targetsName)); err != nil || !list.Mode().IsRegular() {
			continue
		}
		targets, _ := os.ReadFile(filepath.Join(folder, targetsName))
		j := newJournal(folder, strings.Split(string(targets), "\x00"))
		if abandoned, _ := j.lock.TryLock(); abandoned {
			j.finish()
			j.close()
		}
	}
}

// finish puts the remaining drafts in place, if all were whole. A file that has changed since is left alone.
func (j *journal) finish() {
	ready, err := os.Stat(filepath.Join(j.folder, readyName))
	if err != nil {
		return
	}
	for _, r := range j.replacements {
		if present, err := os.Stat(r.target); err != nil || !present.ModTime().After(ready.ModTime()) {
			_ = os.Rename(r.draft, r.target)
		}
	}
}
