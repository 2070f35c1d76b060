//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// job is a command at its usual size. Its prepare function makes the input for a size, and returns the arguments.
type job struct {
	name, unit string
	size       int
	prepare    func(size int) string
}

func (b bench) commands() {
	fresh := func() string { return filepath.Join(need(os.MkdirTemp(".", "out")), "new") }
	pack := func(size int) string {
		dir := fresh()
		b.own(fmt.Sprintf("generate --seed %s --count %d --out %s", b.seed, size, dir))
		return dir
	}
	jobs := []job{
		{"list", "exercises", 200, func(n int) string { return "list --pack " + pack(n) }},
		{"explain", "callbacks", 30, func(n int) string { return "explain --model node " + longProgram(n) }},
		{"generate", "exercises", 100, func(n int) string { return fmt.Sprintf("generate --seed %s --count %d --out %s", b.seed, n, fresh()) }},
		{"assign", "students, 10 questions", 300, func(n int) string { return b.assign(n, 10, fresh()) }},
		{"grade", "sheets, 20 questions", 1000, func(n int) string {
			dir := b.answered(n, 20, fresh())
			return fmt.Sprintf("grade %s/assignment.yaml %s/sheets --json --html %s.html", dir, dir, fresh())
		}},
		{"grade", "students, 5 tasks", 30, func(n int) string { return gradeSheets(b.handedIn(n, fresh())) }},
		{"term", "students, 3 assignments", 300, func(n int) string {
			line := "term --html " + fresh() + ".html --gradebook " + fresh() + ".xlsx"
			for range 3 {
				dir := b.answered(n, 5, fresh())
				b.own(gradeSheets(dir))
				line += " " + dir
			}
			return line
		}},
		{"mistakes", "entries", 30, func(n int) string {
			dir := pack(n)
			b.mistaken(dir, n)
			return "mistakes --pack " + dir
		}},
		{"worksheet", "personal sheets, 10 questions", 300, func(n int) string {
			dir := fresh()
			b.own(b.assign(n, 10, dir))
			return fmt.Sprintf("worksheet --assignment %s --out %s.html", dir, fresh())
		}},
		{"export moodle", "exercises", 200, func(n int) string { return fmt.Sprintf("export moodle --pack %s --out %s.xml", pack(n), fresh()) }},
		{"bank check", "exercises", 200, func(n int) string { return "bank check " + pack(n) }},
	}
	fmt.Println("| Command | Usual size | Time | Memory | Time at 10x | Memory at 10x |\n|---|---|--:|--:|--:|--:|")
	for _, j := range jobs {
		usual := median(3, func(int) sample { return b.own(j.prepare(j.size)) })
		large := b.own(j.prepare(10 * j.size))
		fmt.Printf("| `%s` | %d %s | %s | %d MB | %s | %d MB |\n", j.name, j.size, j.unit, show(usual.wall), usual.peakMB, show(large.wall), large.peakMB)
	}
}

func gradeSheets(dir string) string { return "grade " + dir + " " + dir + "/sheets" }

func longProgram(callbacks int) string {
	var source strings.Builder
	for i := range callbacks / 2 {
		fmt.Fprintf(&source, "setImmediate(() => {\n  console.log('i%d');\n  Promise.resolve().then(() => console.log('p%[1]d'));\n});\n", i)
	}
	must(os.WriteFile("long.js", []byte(source.String()), 0o600))
	return "long.js"
}

func writeRoster(students int) {
	roster := "id\n"
	for i := range students {
		roster += fmt.Sprintf("s%05d\n", i)
	}
	must(os.WriteFile("roster.csv", []byte(roster), 0o600))
}

func (b bench) assign(students, questions int, dir string) string {
	writeRoster(students)
	return fmt.Sprintf("assign --roster roster.csv --count %d --model node --feedback full --seed %s --out %s", questions, b.seed, dir)
}

var question = regexp.MustCompile("(?s)```js\n(.*?)```.*?```answer\n")

// answered assigns and fills the sheets. Every third answer has two lines swapped.
func (b bench) answered(students, questions int, dir string) string {
	b.own(b.assign(students, questions, dir))
	keys := map[string][]string{}
	answers := 0
	for _, path := range need(filepath.Glob(dir + "/sheets/*/answers.md")) {
		filled := question.ReplaceAllStringFunc(string(need(os.ReadFile(path))), func(text string) string {
			source := question.FindStringSubmatch(text)[1]
			if keys[source] == nil {
				must(os.WriteFile("question.js", []byte(source), 0o600))
				keys[source] = b.usualOrder("question.js")
			}
			lines := append([]string(nil), keys[source]...)
			if answers++; answers%3 == 0 {
				i, j := answers/3%len(lines), answers/7%len(lines)
				if i == j {
					j = (j + 1) % len(lines)
				}
				lines[i], lines[j] = lines[j], lines[i]
			}
			return text + strings.Join(lines, "\n") + "\n"
		})
		must(os.WriteFile(path, []byte(filled), 0o600))
	}
	return dir
}
