//go:build unix

package exercises

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"loopquiz/engine"
	"loopquiz/internal/textfile"
)

func replaceWithPipe(t *testing.T, path string) {
	t.Helper()
	_ = os.Remove(path)
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestANamedPipeIsReportedAndNeverOpened(t *testing.T) {
	for _, name := range []string{"pack.yaml", "t/a.js", "t/a.md", "t/README.md", "t/q.card.md", "x.track.md"} {
		dir := folderOf(t, map[string]string{"t/a.js": program, "t/a.md": prose})
		pipe := filepath.Join(dir, name)
		replaceWithPipe(t, pipe)
		checkup, err := CheckPack(new(engine.Engine), dir)
		if err != nil || !slices.ContainsFunc(checkup.Problems, func(p Problem) bool { return p.File == pipe && p.Kind == Unreadable }) {
			t.Errorf("%s: %v, %v", name, checkup.Problems, err)
		}
		if err := writeNew(dir, []packFile{{name, "new"}}); !errors.Is(err, textfile.ErrNotOrdinary) {
			t.Errorf("writing over %s: %v", name, err)
		}
	}
}
