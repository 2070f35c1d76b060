//go:build linux

package main

import (
	"context"
	_ "embed"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/chromedp/chromedp"

	"loopquiz/cmd/loopquiz/internal/chrome"
)

var (
	//go:embed warm.js
	warmNode []byte
	//go:embed mixed.js
	mixedPrograms []byte
)

const (
	batchSize   = 2000
	singleRuns  = 41
	browserSize = 300
	// The rivals never have to wait: these topics need no I/O, and a fake clock skips their timers.
	nodeTopics = "--model node --topic timers,promises,async-await,ticks"
)

func (b bench) rivals() {
	programs := b.programs(10*singleRuns, nodeTopics)
	// A real Node would sleep through a timer, which is no cost of running the program.
	untimed := slices.DeleteFunc(slices.Clone(programs), func(path string) bool {
		source := string(need(os.ReadFile(path)))
		return strings.Contains(source, "setTimeout") || strings.Contains(source, "setInterval")
	})
	each := func(run func(program string) sample) time.Duration {
		return median(singleRuns, func(i int) sample { return run(untimed[i%len(untimed)]) }).wall
	}
	node, nodeTime := fastest(func(node string) time.Duration { return each(func(p string) sample { return measure(node, p) }) })

	fmt.Println("| Work | loopquiz | Beside | Its time | Ratio | Target |\n|---|--:|---|--:|--:|--:|")
	row := func(work string, ours time.Duration, rival string, theirs time.Duration, target int) {
		fmt.Printf("| %s | %s | %s | %s | %.1fx | %dx |\n", work, show(ours), rival, show(theirs), theirs.Seconds()/ours.Seconds(), target)
	}
	node += " on the file"
	row("`run FILE --model node`", each(func(p string) sample { return b.own("run --model node", p) }), node, nodeTime, 3)
	row("`check`, wrong answer, full diagnosis", each(b.checkWrongly), node, nodeTime, 2)
	row("first quiz screen", each(func(string) sample { return b.own("quiz") }), node, nodeTime, 2)

	must(os.WriteFile("empty.test.js", nil, 0o600))
	runner, runnerTime := fastest(func(node string) time.Duration {
		return median(5, func(int) sample { return measure(node, "--test", "empty.test.js") }).wall
	})
	row("`check --code`, all schedules", b.checkSolutions().wall, "`node --test` of "+runner+" on an empty file", runnerTime, 2)
	row("`grade`, 300 students, 5 tasks", b.own(gradeSheets(b.handedIn(300, "class"))).wall, "the same for each file", 1500*runnerTime, 10)

	must(os.WriteFile("warm.js", warmNode, 0o600))
	must(os.WriteFile("mixed.js", mixedPrograms, 0o600))
	programs = strings.Fields(string(measure("node", "mixed.js", "mixed", strconv.Itoa(batchSize), b.seed).stdout))
	warm, warmTime := fastest(func(node string) time.Duration { return b.warmNode(node, programs) })
	ours := median(5, func(int) sample { return b.own("run --json --model node", programs...) })
	row(fmt.Sprintf("`run --json`, %d mixed programs, all orders", len(programs)), ours.wall, "warm "+warm+", fake timers", warmTime, 4)

	pages := b.programs(browserSize, "--model browser --topic promises,async-await")
	ours = median(5, func(int) sample { return b.own("run --json --model browser", pages...) })
	row(fmt.Sprintf("`run --model browser`, %d programs", len(pages)), ours.wall, "warm headless Chromium", warmChromium(pages), 20)
	fmt.Println()
}

// checkWrongly answers with the lines backwards, which no misconception explains, so that every one is tried.
func (b bench) checkWrongly(program string) sample {
	lines := b.usualOrder(program)
	slices.Reverse(lines)
	return b.own("check --model node", program, "--answer="+strings.Join(lines, "\n"))
}

// fastest tries the Node on PATH and those in LOOPQUIZ_NODES. Old versions cannot run the programs.
func fastest(timeOf func(node string) time.Duration) (name string, best time.Duration) {
	nodes := filepath.SplitList(os.Getenv("LOOPQUIZ_NODES"))
	if node, err := exec.LookPath("node"); err == nil {
		nodes = append(nodes, node)
	}
	for _, node := range nodes {
		var major int
		need(fmt.Sscanf(string(measure(node, "--version").stdout), "v%d", &major))
		if major < 18 {
			continue
		}
		if took := timeOf(node); name == "" || took < best {
			name, best = fmt.Sprint("Node ", major), took
		}
	}
	if name == "" {
		log.Panic("no Node 18 or later was found")
	}
	return name, best
}

// warmNode is the time that the script reports, which leaves out Node's start and a first pass to warm it.
func (b bench) warmNode(node string, programs []string) time.Duration {
	return need(time.ParseDuration(string(measure(slices.Concat([]string{node, "warm.js", b.fakeTimers}, programs)...).stdout)))
}

// warmChromium loads each program as a page in one open tab, and reads what it has logged by then.
// It does not wait for timers.
func warmChromium(programs []string) time.Duration {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if source, err := os.ReadFile(r.URL.Path[1:]); err == nil {
			w.Header().Set("Content-Type", "text/html")
			fmt.Fprintf(w, "<script>var logged = []; console.log = (...a) => logged.push(a.join(' '))</script><script>%s</script>", source)
		}
	}))
	defer server.Close()
	tab, stop, err := chrome.Start(context.Background(), need(chrome.Find()))
	must(err)
	defer stop()
	load := func(programs []string) time.Duration {
		start := time.Now()
		for _, program := range programs {
			must(chromedp.Do(tab, chromedp.Navigate(server.URL+"/"+program)))
			need(chromedp.Run(tab, chromedp.Evaluate[[]string]("logged")))
		}
		return time.Since(start)
	}
	load(programs[:20])
	return load(programs)
}
