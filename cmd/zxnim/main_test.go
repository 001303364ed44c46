//go:build linux

package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
)

// shared is a folder for what the tests build once.
var shared string

func TestMain(m *testing.M) {
	var err error
	shared, err = os.MkdirTemp("", "zxnim-test-")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	_ = flag.Set("test.parallel", strconv.Itoa(2*runtime.GOMAXPROCS(0))) // much of a test is waiting for another process
	defer os.RemoveAll(shared)
	defer stopChromium()
	m.Run()
}

var buildPrograms = sync.OnceValue(func() error { return testrig.Build(shared+"/", "../...") })

// program returns a command for the real zxnim or zxshot. It has a folder of its
// own to work and save in, and no display or sound server.
func program(t testing.TB, name string, args ...string) *exec.Cmd {
	t.Helper()
	if err := buildPrograms(); err != nil {
		t.Fatal(err)
	}
	command := exec.Command(filepath.Join(shared, name), args...)
	command.Dir = t.TempDir()
	command.Env = append(os.Environ(),
		"ZXNIM_HOME="+command.Dir, "DISPLAY=", "PULSE_SERVER=unix:"+filepath.Join(shared, "no-server"))
	return command
}

// run waits for a command, which may fail, and returns what it did.
func run(t *testing.T, command *exec.Cmd, input string) (code int, stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(input), &out, &errs
	if err := command.Run(); command.ProcessState == nil {
		t.Fatal(err)
	}
	return command.ProcessState.ExitCode(), out.String(), errs.String()
}

var logTo, awaitText = testrig.LogTo, testrig.AwaitText
