package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// layers are the folders in the order of docs/architecture.md. Each may import those before it.
var layers = []string{"engine", "leaf", "exercises", "grader", "classroom", "reports", "cmd"}

var leaves = []string{"i18n", "mdtext", "parallel", "safefile", "seeded", "suggest", "textfile"}

func layerOf(path string) int {
	parts := strings.Split(path, "/")
	if parts[1] == "internal" && slices.Contains(leaves, parts[2]) {
		return slices.Index(layers, "leaf")
	}
	return slices.Index(layers, parts[1])
}

func TestImportsRunOneWay(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "loopquiz/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		for _, imported := range paths[1:] {
			if strings.HasPrefix(imported, "loopquiz/") && layerOf(imported) > layerOf(paths[0]) {
				t.Errorf("%s imports %s", paths[0], imported)
			}
		}
	}
}
