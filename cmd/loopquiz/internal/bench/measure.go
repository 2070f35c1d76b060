//go:build linux

package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
)

// sample is one run of a command.
type sample struct {
	wall   time.Duration
	peakMB int64 // the peaks of the process and of its workers, added up
	stdout []byte
}

// measure runs a command with an all but empty environment, and no input.
func measure(command ...string) sample { return measureWith("", command...) }

func measureWith(input string, command ...string) sample {
	cmd := exec.Command(command[0], command[1:]...)
	if input != "" {
		cmd.Stdin = strings.NewReader(input)
	}
	cmd.Env = []string{"XDG_DATA_HOME=" + need(filepath.Abs("data"))}
	// Files, not pipes: a worker holds no end of them, and nothing has to be copied while the clock runs.
	stdout, stderr := need(os.Create("stdout")), need(os.Create("stderr"))
	defer stdout.Close()
	defer stderr.Close()
	cmd.Stdout, cmd.Stderr = stdout, stderr

	start := time.Now()
	err := cmd.Run()
	result := sample{wall: time.Since(start), stdout: need(os.ReadFile("stdout"))}
	if err != nil && cmd.ProcessState.ExitCode() != 1 {
		log.Panicf("%.200s: %v\n%s", strings.Join(command, " "), err, bytes.TrimSpace(need(os.ReadFile("stderr"))))
	}
	peakKB := cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	for {
		var usage syscall.Rusage
		if _, err := syscall.Wait4(-1, nil, 0, &usage); err != nil {
			break
		}
		peakKB += usage.Maxrss
	}
	result.peakMB = peakKB >> 10
	return result
}

// median takes n samples and returns the middle one by time.
func median(n int, take func(i int) sample) sample {
	samples := make([]sample, n)
	for i := range samples {
		samples[i] = take(i)
	}
	slices.SortFunc(samples, func(a, b sample) int { return cmp.Compare(a.wall, b.wall) })
	return samples[n/2]
}

func show(d time.Duration) string {
	switch ms := d.Seconds() * 1000; {
	case ms >= 1000:
		return fmt.Sprintf("%.2f s", d.Seconds())
	case ms >= 100:
		return fmt.Sprintf("%.0f ms", ms)
	default:
		return fmt.Sprintf("%.1f ms", ms)
	}
}

// own measures loopquiz with the words of line, and then the further arguments.
func (b bench) own(line string, more ...string) sample {
	return measure(slices.Concat([]string{b.loopquiz}, strings.Fields(line), more)...)
}

func (b bench) usualOrder(program string) []string {
	var result struct{ Orders []struct{ Lines []string } }
	must(json.Unmarshal(b.own("run --json --model node", program).stdout, &result))
	return result.Orders[0].Lines
}

// programs generates n programs into a new folder.
func (b bench) programs(n int, flags string) []string {
	dir := need(os.MkdirTemp(".", "programs"))
	b.own(fmt.Sprintf("generate --seed %s --count %d --out %s %s", b.seed, n, dir, flags))
	var files []string
	must(filepath.WalkDir(dir, func(path string, _ os.DirEntry, err error) error {
		if filepath.Ext(path) == ".js" {
			files = append(files, path)
		}
		return err
	}))
	return files
}
