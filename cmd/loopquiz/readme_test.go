package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var (
	codeBlock = regexp.MustCompile("(?s)```(sh|console)\n(.*?)```")
	shownFile = regexp.MustCompile(`(?s)^\$ cat (\S+)\n(.*?\n)(\$ .*)`)
)

// TestTheReadmesCommandsWork runs each loopquiz command in the READMEs, and looks for each line of their transcripts.
func TestTheReadmesCommandsWork(t *testing.T) {
	dir := t.TempDir()
	for name, locale := range map[string]string{"README.md": "C", "README.zh-CN.md": "zh_CN.UTF-8"} {
		readme, err := os.ReadFile(filepath.Join("../..", name))
		if err != nil {
			t.Fatal(err)
		}
		script, files := "env LANG="+locale+"\n", "-- class.csv --\nid\ns1\ns2\n"
		for _, block := range codeBlock.FindAllStringSubmatch(string(readme), -1) {
			commands := block[2]
			if shown := shownFile.FindStringSubmatch(commands); shown != nil {
				files, commands = files+"-- "+shown[1]+" --\n"+shown[2], shown[3]
			}
			for line := range strings.SplitSeq(commands, "\n") {
				script += scriptLine(line, block[1] == "console") + "\n"
			}
		}
		if strings.Count(script, "exec loopquiz") < 10 {
			t.Fatalf("%s: too few commands were found:\n%s", name, script)
		}
		if err := os.WriteFile(filepath.Join(dir, name+".txtar"), []byte(script+files), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	testscript.Run(t, journeysIn(t, dir))
}

func scriptLine(line string, transcript bool) string {
	line = strings.Replace(line, "go run ./cmd/loopquiz", "loopquiz", 1)
	switch command, prompted := strings.CutPrefix(line, "$ "); {
	case strings.HasPrefix(command, "loopquiz check"):
		return "exits 1 " + command
	case prompted || !transcript && strings.HasPrefix(line, "loopquiz"):
		return "exec " + command
	case transcript && line != "" && line != "…":
		return "stdout '^" + strings.ReplaceAll(regexp.QuoteMeta(line), "'", "''") + "$'"
	}
	return ""
}
