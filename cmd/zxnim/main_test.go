//go:build linux

package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/zxnim/zxnim/internal/rig"
)

// shared is a folder for what the tests build once.
var shared string

func TestMain(m *testing.M) {
	var err error
	if shared, err = os.MkdirTemp("", "zxnim-test-"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(shared)
	m.Run()
}

var buildPrograms = sync.OnceValue(func() error { return rig.Build(shared+"/", "../...") })

// program returns a command for the real zxnim or zxshot. It has a folder of its
// own to work and save in, and no display or sound server.
func program(t *testing.T, name string, args ...string) *exec.Cmd {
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

// logTo sends a stream to a file, and returns a function that reads what it has so far.
func logTo(t *testing.T, stream *io.Writer) func() string {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = file.Close() })
	*stream = file
	return func() string { return rig.Read(t, file.Name()) }
}

// awaitText waits until some text holds what is wanted.
func awaitText(t *testing.T, text func() string, want string) {
	t.Helper()
	rig.Await(t, func() error {
		if got := text(); !strings.Contains(got, want) {
			return fmt.Errorf("%q never came in %q", want, got)
		}
		return nil
	})
}
