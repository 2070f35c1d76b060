package safefile

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"loopquiz/internal/parallel"
)

// replacement is one file on its way: the path that it is to have, and the hidden names of its new and old content.
type replacement struct{ target, draft, backup string }

func replace(ctx context.Context, files []File) error {
	targets := make([]string, len(files))
	for i, file := range files {
		targets[i] = followLinks(file.Path)
	}
	j, err := openJournal(targets)
	if err != nil {
		return blame(err, files[slices.Index(targets, topmost(targets))])
	}
	defer j.close()
	if err := writeDrafts(ctx, files, j.replacements); err != nil {
		return err
	}
	if err := j.markReady(); err != nil {
		return err
	}
	for i, r := range j.replacements {
		if err := cmp.Or(r.commit(), ctx.Err()); err != nil {
			for _, done := range slices.Backward(j.replacements[:i+1]) {
				done.undo()
			}
			return blame(err, files[i])
		}
	}
	return nil
}

// followLinks is where a write to the path would go, even if nothing is there yet.
func followLinks(path string) string {
	const mostLinks = 40
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil && !filepath.IsAbs(target) {
			target = filepath.Join(folder, target)
		}
		path = target
	}
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

func writeDrafts(ctx context.Context, files []File, replacements []replacement) error {
	ctx, giveUp := context.WithCancel(ctx)
	defer giveUp()
	indexes := make([]int, len(files))
	for i := range indexes {
		indexes[i] = i
	}
	var failure error
	for err := range parallel.Map(indexes, func(i int) error {
		if ctx.Err() != nil {
			return nil
		}
		return replacements[i].write(files[i])
	}) {
		if failure == nil && err != nil {
			failure = err
			giveUp()
		}
	}
	return cmp.Or(failure, ctx.Err())
}

func (r replacement) write(file File) error {
	if err := os.MkdirAll(filepath.Dir(r.draft), 0o777); err != nil {
		return err
	}
	mode := fs.FileMode(0o666)
	if old, err := os.Stat(r.target); err == nil {
		mode = old.Mode()
	}
	err := file.fill(r.draft, os.O_CREATE|os.O_EXCL, mode)
	if failed, ok := errors.AsType[*fs.PathError](err); ok && failed.Path == r.draft {
		return blame(err, file)
	}
	return err
}

// commit puts the draft in place, and keeps the old content until all the files are.
func (r replacement) commit() error {
	// A second link never leaves the path empty, but some file systems have none.
	if err := os.Link(r.target, r.backup); err != nil && !errors.Is(err, fs.ErrNotExist) {
		if info, missing := os.Stat(r.target); missing == nil && !info.IsDir() {
			if err := os.Rename(r.target, r.backup); err != nil {
				return err
			}
		}
	}
	return os.Rename(r.draft, r.target)
}

func (r replacement) undo() {
	if err := os.Rename(r.backup, r.target); errors.Is(err, fs.ErrNotExist) && !exists(r.draft) {
		_ = os.Remove(r.target)
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// blame makes an error name the file that the user asked for, and not a hidden one.
func blame(err error, file File) error {
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return &fs.PathError{Op: failed.Op, Path: file.Path, Err: failed.Err}
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return &fs.PathError{Op: failed.Op, Path: file.Path, Err: failed.Err}
	}
	return err
}
