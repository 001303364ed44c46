//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/zxnim/zxnim/internal/testrig"
)

// measure runs the built program on some cores, and returns its time and its peak memory.
func measure(b *testing.B, program string, cores, wantCode int, args ...string) (took time.Duration, megabytes float64) {
	command := exec.Command(program, args...)
	command.Env = append(os.Environ(), fmt.Sprint("GOMAXPROCS=", cores))
	start := time.Now()
	out, _ := command.CombinedOutput()
	if command.ProcessState.ExitCode() != wantCode {
		b.Fatalf("%v: %.500s", command.ProcessState, out)
	}
	return time.Since(start), float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1000
}

func build(b *testing.B) (program, dir string) {
	dir = b.TempDir()
	program = filepath.Join(dir, "zxshot")
	if err := testrig.Build(program, "."); err != nil {
		b.Fatal(err)
	}
	return program, dir
}

// It compares the quickest runs, since whatever else is running takes the second core first.
func BenchmarkCheckOnTwoCores(b *testing.B) {
	program, dir := build(b)
	for i := range 1000 {
		testrig.Write(b, filepath.Join(dir, fmt.Sprint(i, ".zxs")), fmt.Sprint("start --game sticks --level easy --seed ", i, "\nsettle\nsnap board"))
	}
	measure(b, program, 2, 0, "check", "--update", dir)
	onOne, onTwo := time.Hour, time.Hour
	for b.Loop() {
		took, _ := measure(b, program, 1, 0, "check", dir)
		onOne = min(onOne, took)
		took, _ = measure(b, program, 2, 0, "check", dir)
		onTwo = min(onTwo, took)
	}
	b.ReportMetric(onTwo.Seconds(), "s-on-two")
	b.ReportMetric(onOne.Seconds()/onTwo.Seconds(), "times-faster")
}

// Each film is just inside its limits, or is refused.
func BenchmarkFilms(b *testing.B) {
	program, dir := build(b)
	// Going to and fro between the title and a board changes the whole screen.
	cuts := func(n int) string {
		return strings.Repeat("start\nwait 1\nstart --id sticks-9-3-l-x-y-1\nwait 1\n", n/2)
	}
	for _, c := range []struct {
		name, script, output, scale string
		code                        int
	}{
		{"longest WAV", strings.Repeat("type x\nwait 9\n", 2990), "a.wav", "1", 0},
		{"longest GIF", cuts(13_000) + "wait 16000", "a.gif", "1", 0},
		{"largest GIF", cuts(40), "a.gif", "16", 0},
		{"refused at scale 16", cuts(200), "a.gif", "16", 1},
		{"refused at scale 1", cuts(29_000), "a.gif", "1", 1},
		{"refused WAV", strings.Repeat("start --game stones --level hard\nsettle\n", 20_000), "a.wav", "1", 1},
	} {
		b.Run(c.name, func(b *testing.B) {
			script := testrig.Write(b, filepath.Join(dir, "s.zxs"), c.script)
			for b.Loop() {
				_, megabytes := measure(b, program, 2, c.code, "take", "--script", script, "--scale", c.scale, "-o", filepath.Join(dir, c.output))
				b.ReportMetric(megabytes, "peak-MB")
			}
		})
	}
}
