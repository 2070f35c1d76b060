//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// classTasks are the five that a class hands in.
const classTasks = "write-all,write-retry,write-debounce,write-map-limit,write-scheduler"

type task struct{ ID, Ask, Source, Solution string }

func (b bench) task(id string) (t task) {
	must(json.Unmarshal(b.own("show --json --solution", id).stdout, &t))
	return t
}

// checkSolutions checks the solution of each task in the bank, and returns the median.
func (b bench) checkSolutions() sample {
	var ids []string
	for line := range strings.Lines(string(b.own("list --json --topic write,fix").stdout)) {
		var listed task
		must(json.Unmarshal([]byte(line), &listed))
		ids = append(ids, listed.ID)
	}
	return median(len(ids), func(i int) sample {
		must(os.WriteFile("solution.js", []byte(b.task(ids[i]).Solution), 0o600))
		return b.own("check --code solution.js", ids[i])
	})
}

// handedIn assigns the five tasks and gives each student files of their own. Every fourth is wrong.
func (b bench) handedIn(students int, dir string) string {
	writeRoster(students)
	b.own("assign --roster roster.csv --id " + classTasks + " --out " + dir)
	files := 0
	for id := range strings.SplitSeq(classTasks, ",") {
		t := b.task(id)
		for _, path := range need(filepath.Glob(dir + "/sheets/*/" + id + ".js")) {
			code := t.Solution
			if files++; files%4 == 0 {
				code = t.Source
			}
			must(os.WriteFile(path, fmt.Appendf(nil, "%s\nconst version = %d;\n", code, files), 0o600))
		}
	}
	return dir
}

// mistaken fills a mistake book for a pack with wrong answers.
func (b bench) mistaken(pack string, exercises int) {
	measureWith(strings.Repeat("(nothing)\n", exercises), b.loopquiz, "--pack", pack)
}
