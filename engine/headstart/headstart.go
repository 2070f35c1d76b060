// Package headstart is imported for its effect: when the command line names a program file, it starts the engine's
// worker at once. Most of a short run is the start-up of the two processes, and this lets them do it side by side.
//
// Go initialises a package soon after its imports, so this one must import nothing more.
package headstart

import (
	"os"

	"loopquiz/engine/internal/spawn"
)

func init() {
	for _, arg := range os.Args[1:] {
		if arg == "-" || endsWith(arg, "js") || endsWith(arg, ".html") {
			spawn.Ahead()
			return
		}
	}
}

func endsWith(text, ending string) bool {
	return len(text) > len(ending) && text[len(text)-len(ending):] == ending
}
