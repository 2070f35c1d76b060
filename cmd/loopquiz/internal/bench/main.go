//go:build linux

// Command bench times loopquiz beside the alternatives, on programs made from a fresh seed, and prints Markdown.
// .ci/bench builds the binary, installs the alternatives and runs it.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

type bench struct {
	loopquiz   string
	fakeTimers string
	seed       string
}

func main() {
	var b bench
	flag.StringVar(&b.loopquiz, "loopquiz", "", "the absolute path of the binary to time")
	flag.StringVar(&b.fakeTimers, "fake-timers", "", "the absolute path of @sinonjs/fake-timers")
	flag.StringVar(&b.seed, "seed", strconv.FormatInt(time.Now().Unix(), 10), "the seed of the programs")
	only := flag.String("only", "", "rivals or commands")
	flag.Parse()
	log.SetFlags(0)

	// Workers outlive their parent by a moment. Adopting them lets their memory be counted.
	must(unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0))
	work := need(os.MkdirTemp("", "loopquiz-bench-"))
	defer os.RemoveAll(work)
	must(os.Chdir(work))

	fmt.Printf("Seed %s\n\n", b.seed)
	if *only != "commands" {
		b.rivals()
	}
	if *only != "rivals" {
		b.commands()
	}
}

func must(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func need[T any](value T, err error) T {
	must(err)
	return value
}
