package window

import (
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
)

// module is a temporary folder outside the checkout, where testdata/etch is built.
var module string

func TestMain(m *testing.M) {
	var err error
	module, err = os.MkdirTemp("", "etch-")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(module)
	m.Run()
}

// buildEtch starts from this module's requirements, so that nothing is downloaded.
var buildEtch = sync.OnceValue(func() error {
	const path = "github.com/zxnim/zxnim"
	checkout, err := filepath.Abs("../..")
	if err := errors.Join(err, os.CopyFS(module, os.DirFS("testdata/etch"))); err != nil {
		return err
	}
	for _, name := range []string{"go.mod", "go.sum"} {
		data, err := os.ReadFile(filepath.Join(checkout, name))
		if err := errors.Join(err, os.WriteFile(filepath.Join(module, name), data, 0o666)); err != nil {
			return err
		}
	}
	return errors.Join(
		goInModule("mod", "edit", "-module=example.com/etch", "-require="+path+"@v0.0.0", "-replace="+path+"="+checkout),
		goInModule("build", "-ldflags=-s", "-o", "etch"))
})

func goInModule(args ...string) error {
	command := exec.Command("go", args...)
	command.Dir, command.Env = module, append(os.Environ(), "CGO_ENABLED=0", "GOWORK=off")
	if out, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("go %s: %w\n%s", args[0], err, out)
	}
	return nil
}

// etchCommand returns the program with a folder of its own, and no display or sound server.
func etchCommand(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	testrig.Need(t, "go")
	if err := buildEtch(); err != nil {
		t.Fatal(err)
	}
	command := exec.Command(filepath.Join(module, "etch"), args...)
	command.Dir = t.TempDir()
	command.Env = append(os.Environ(), "ETCH_HOME="+command.Dir, "DISPLAY=", "WAYLAND_DISPLAY=",
		"PULSE_SERVER=unix:"+filepath.Join(module, "no-server"))
	return command
}

// etch is the program in a real window. Its recording tells what it has been sent.
type etch struct {
	*testrig.Xvfb
	*exec.Cmd
	t      *testing.T
	stderr func() string
	seen   int // lines of the recording that have been checked
}

// The middles of the controls, in a window at a scale of 1.
var red, blue = image.Pt(32+40, 24+172), image.Pt(32+120, 24+172)

// launchEtch opens the window, after any changes to its command.
func launchEtch(t *testing.T, x *testrig.Xvfb, changes ...func(*exec.Cmd)) *etch {
	t.Helper()
	e := &etch{Xvfb: x, Cmd: etchCommand(t, "--scale=1", "--record", "run.zxs"), t: t}
	for _, change := range changes {
		change(e.Cmd)
	}
	e.stderr = x.Launch(e.Cmd, "Etch")
	testrig.Await(t, func() error {
		if border := x.Screenshot().RGBAAt(0, 0); border.G == 0 {
			return errors.New("nothing has been drawn")
		}
		return nil
	})
	return e
}

func (e *etch) read(name string) string { return testrig.Read(e.t, filepath.Join(e.Dir, name)) }

// events returns the recording without its times, and with each key's name alone.
// A key may be a tap, or held and released, as the machine is quick or slow.
func (e *etch) events() (events []string) {
	for line := range strings.Lines(e.read("run.zxs")) {
		switch verb, rest, _ := strings.Cut(strings.TrimSpace(line), " "); verb {
		case "key", "type", "hold":
			events = append(events, rest)
		case "click", "notice", "set":
			events = append(events, verb+" "+rest)
		}
	}
	return events
}

// gets waits for as many new events as are wanted, and compares them.
func (e *etch) gets(want ...string) {
	e.t.Helper()
	var got []string
	testrig.Await(e.t, func() error {
		got = e.events()[e.seen:]
		if len(got) < len(want) {
			return fmt.Errorf("got %q, want %q", got, want)
		}
		return nil
	})
	e.seen += len(got)
	if !slices.Equal(got, want) {
		e.t.Errorf("got %q, want %q", got, want)
	}
}

// stall stops the process while the player does something.
func (e *etch) stall(during func()) {
	testrig.Freeze(e.t, e.Process, during)
}

func (e *etch) shows(frame image.Image, scale int) {
	e.t.Helper()
	testrig.Await(e.t, func() error {
		if shot := e.Screenshot(); !testrig.Shows(shot, frame, scale) {
			return fmt.Errorf("a window of %v does not show the frame at a scale of %d", shot.Rect.Size(), scale)
		}
		return nil
	})
}
