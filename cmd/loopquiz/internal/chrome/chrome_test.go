package chrome

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestTheSettingNamesTheBrowser(t *testing.T) {
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv(Setting, program)
	if path, err := Find(); path != program || err != nil {
		t.Errorf("got %q, %v", path, err)
	}
	t.Setenv(Setting, filepath.Join(t.TempDir(), "missing"))
	if path, err := Find(); err == nil {
		t.Errorf("a wrong setting was passed over for %q", path)
	}
}

func TestEachSystemsOwnFoldersAreSearched(t *testing.T) {
	t.Setenv("ProgramFiles(x86)", "programs")
	for system, path := range map[string]string{
		"darwin":  filepath.Join("/", "Applications", "Google Chrome.app", "Contents", "MacOS", "Google Chrome"),
		"windows": filepath.Join("programs", `Microsoft\Edge\Application\msedge.exe`),
	} {
		if !slices.Contains(candidates(system), path) {
			t.Errorf("%s: no %s in %q", system, path, candidates(system))
		}
	}
}
