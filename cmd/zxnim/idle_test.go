//go:build linux

package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/zxnim/zxnim/internal/testrig"
)

// BenchmarkIdle leaves windows alone side by side, and reports each one's share of
// a core. The Fuse emulator joins them if it is installed, and so does another
// build of zxnim if $ZXNIM_COMPARE is its path.
func BenchmarkIdle(b *testing.B) {
	windows, displays := map[string]int{}, map[string]*testrig.Xvfb{}
	open := func(name, title string, command *exec.Cmd, keys string) {
		x := testrig.StartXvfb(b)
		x.Launch(command, title)
		time.Sleep(2 * time.Second)
		x.Type(keys)
		windows[name], displays[name] = command.Process.Pid, x
	}
	pulse := testrig.NewPulse(b)
	pulse.Start()
	pulse.AddSpeaker()
	for build, path := range map[string]string{"": program(b, "zxnim").Path, "other-": os.Getenv("ZXNIM_COMPARE")} {
		for _, c := range []struct{ name, args, keys string }{
			{"board", "--id sticks-22-5-l-x-y-1 --mute", ""},
			{"after-sound", "--id sticks-22-5-l-x-y-1", "1\n"},
			{"flashing", "--id sticks-2-2-l-x-y-1 --mute", "1\n"},
		} {
			if command := program(b, "zxnim", strings.Fields(c.args+" --scale 3")...); path != "" {
				command.Path, command.Env = path, append(command.Env, "PULSE_SERVER="+pulse.Server)
				open(build+c.name, "zxnim", command, c.keys)
			}
		}
	}
	if path, err := exec.LookPath("fuse-gtk"); err == nil {
		fuse := exec.Command(path, "--no-sound", "--graphics-filter", "3x")
		fuse.Env = []string{"HOME=" + b.TempDir(), "NO_AT_BRIDGE=1"}
		open("fuse", "Fuse", fuse, "")
	}
	time.Sleep(10 * time.Second) // for moves and tunes to end
	phase := displays["flashing"].Screenshot()
	testrig.Await(b, func() error {
		if testrig.SamePixels(phase, displays["flashing"].Screenshot()) {
			return errors.New("the result does not flash")
		}
		return nil
	})

	before := map[string]time.Duration{}
	for name, pid := range windows {
		before[name] = cpuTime(b, pid)
	}
	for b.Loop() {
		time.Sleep(time.Second)
	}
	b.ReportMetric(0, "ns/op")
	for name, pid := range windows {
		b.ReportMetric(100*float64(cpuTime(b, pid)-before[name])/float64(b.Elapsed()), "%-"+name)
	}
}

// cpuTime adds up a process's threads, which the kernel counts in nanoseconds.
func cpuTime(b *testing.B, pid int) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	for _, thread := range threads {
		var used time.Duration
		if _, err := fmt.Sscan(testrig.Read(b, thread), &used); err != nil {
			b.Fatal(err)
		}
		total += used
	}
	return total
}
